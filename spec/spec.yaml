format: 3
version: "2026.12.4"
digest: hec920ee30b7
