format: 3
version: "2026.12.3"
digest: h08e7069ae3d
