format: 3
version: "2026.12.8"
digest: h946693bb833
code_digest: h1ee722daa7a
