thinking_types:
  adaptive: {source: notes@2031-01, thinks: true, fields: [display]}
  disabled: {source: notes@2031-01, thinks: false}
displays: {omitted: {source: notes@2031-01}}
efforts:
  low: {source: notes@2031-01, budget: 1024}
  high: {source: notes@2031-01, budget: 16000}
versions: {"2023-06-01": {source: notes@2031-01, default: true}}
limits:
  max_tool_name_length: {source: notes@2031-01, value: 128}
  max_batch_requests: {source: notes@2031-01, value: 100000}
  max_custom_id_length: {source: notes@2031-01, value: 64}
fields:
  thinking: {type: object}
  thinking.type: {type: string, values: thinking_types}
  top_k: {type: number}
item_fields: {type: {type: string}}
terms: {thinking_on: mode == "adaptive"}
