- id: sampled
  path: top_k
  fires: {request: {model: claude-example-9, top_k: 5}}
  passes: {request: {model: claude-example-9, top_k: 5}, context: {betas: [example-beta]}}
