format: 3
version: "2026.12.8"
digest: h15fae61fb8f
code_digest: h49c947757eb
