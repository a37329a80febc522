format: 3
version: "2026.12.5"
digest: h052df18284b
