name: Claude Example 9
sampling: {source: not_documented, values: not_documented}
requests:
  prefill: true
  forced_tools: disputed
  platforms:
    set.bedrock: {prefill: false}
tools: {accepted: [set.our_tools]}
reads: {others: not_documented, unread_by: [claude-opus-5-5]}
