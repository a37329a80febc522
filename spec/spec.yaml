format: 3
version: "2026.12.10"
digest: h67bb6c57eef
code_digest: h2d593bfb939
