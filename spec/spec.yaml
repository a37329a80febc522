format: 3
version: "2026.12.1"
digest: he06bcd0ae86
