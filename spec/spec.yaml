format: 3
version: "2026.12.0"
digest: h8f4714d9d24
