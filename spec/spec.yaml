format: 3
version: "2026.12.11"
digest: h67bb6c57eef
code_digest: h83722f9fa40
