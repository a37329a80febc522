format: 3
version: "2026.12.7"
digest: hbccddc6b635
code_digest: he90766cef98
