format: 3
version: "2026.12.6"
digest: h8ee9f6b5376
