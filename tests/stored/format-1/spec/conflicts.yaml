window:
  subject: Context window
  models: [claude-example-9]
  fact: context.window
  kept: {source: notes@2031-01, claim: Large.}
  lost: {source: notes@2031-01, claim: Small., value: 5}
  reason: An example.
