format: 3
version: "2026.12.9"
digest: haaf29bc651b
code_digest: h87297a56ffb
