- id: sampled
  severity: error
  summary: No sampling.
  each: [top_k]
  condition: given(field) and model.sampling == "fixed" and not beta("example-beta")
  message: "{model.name} does not accept {field}."
  fix: Remove {path}.
  wordings: [{when: thinking_on, fix: Remove it.}]
  source: notes@2031-01
  also_count_tokens: true
  repairs:
    - {when: top_k > 1, set: {top_k: "{min(top_k, 1)}"}}
    - {remove: [here], changes_meaning: false}
- {id: prefilled, severity: warning, at: prefill, condition: item.type == "other", message: A prefill.}
- {id: thinking-unseen, severity: warning, raised_by: ledger, message: "Never seen: {count}."}
