# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: cache-marks-too-many
  severity: error
  path: system.4.cache_control
  fires:
    request:
      model: claude-opus-5-5
      system:
        - {type: text, text: Hi, cache_control: {type: ephemeral}}
        - {type: text, text: Hi, cache_control: {type: ephemeral}}
        - {type: text, text: Hi, cache_control: {type: ephemeral}}
        - {type: text, text: Hi, cache_control: {type: ephemeral}}
        - {type: text, text: Hi, cache_control: {type: ephemeral}}
  passes:
    request:
      model: claude-opus-5-5
      system:
        - {type: text, text: Hi, cache_control: {type: ephemeral}}
        - {type: text, text: Hi, cache_control: {type: ephemeral}}
        - {type: text, text: Hi, cache_control: {type: ephemeral}}
        - {type: text, text: Hi, cache_control: {type: ephemeral}}
  warns:
    request:
      {model: claude-opus-5-5, cache_control: {type: ephemeral}, messages: [{role: user,
       content: [{type: text, text: a, cache_control: {type: ephemeral}}, {type: text, text: b,
       cache_control: {type: ephemeral}}, {type: text, text: c, cache_control: {type: ephemeral}},
       {type: text, text: d, cache_control: {type: ephemeral}}]}]}

- id: cache-ttl-order
  severity: error
  path: system.1.cache_control.ttl
  fires:
    request:
      model: claude-opus-5-5
      system:
        - {type: text, text: Hi, cache_control: {type: ephemeral}}
        - {type: text, text: Hi, cache_control: {type: ephemeral, ttl: "1h"}}
  passes:
    request:
      model: claude-opus-5-5
      system:
        - {type: text, text: Hi, cache_control: {type: ephemeral, ttl: "1h"}}
        - {type: text, text: Hi, cache_control: {type: ephemeral}}

- id: cache-ttl-differs-from-last-block
  severity: error
  path: cache_control
  fires:
    request:
      model: claude-opus-5-5
      cache_control: {type: ephemeral}
      messages:
        - {role: user, content: [{type: text, text: Hi, cache_control: {type: ephemeral,
           ttl: "1h"}}]}
  passes:
    request:
      model: claude-opus-5-5
      cache_control: {type: ephemeral, ttl: "1h"}
      messages:
        - {role: user, content: [{type: text, text: Hi, cache_control: {type: ephemeral,
           ttl: "1h"}}]}

- id: cache-mark-on-empty-text
  severity: error
  path: messages.2.content.0.content.0.cache_control
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: text,
           text: "", cache_control: {type: ephemeral}}]}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: text,
           text: ""}]}]}

- id: cache-mark-on-deferred-tool
  severity: error
  path: tools.1.cache_control
  fires:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object}}
        - {name: other, input_schema: {type: object}, defer_loading: true,
           cache_control: {type: ephemeral}}
  passes:
    request:
      model: claude-opus-5-5
      tools:
        - {name: search, input_schema: {type: object}, cache_control: {type: ephemeral}}
        - {name: other, input_schema: {type: object}, defer_loading: true}

- id: cache-mark-inside-result
  severity: warning
  path: messages.2.content.0.content.0.cache_control
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: text,
           text: Hi, cache_control: {type: ephemeral}}]}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1,
           cache_control: {type: ephemeral}}]}

- id: automatic-caching-unsupported
  severity: error
  path: cache_control
  fires:
    request: {model: us.anthropic.claude-sonnet-4-6, cache_control: {type: ephemeral}}
    context: {platform: bedrock}
  passes:
    request: {model: claude-opus-5-5, cache_control: {type: ephemeral}}
  warns:
    request: {model: global.anthropic.claude-opus-5-5, cache_control: {type: ephemeral}}
    context: {platform: bedrock}

- id: cache-warming-with-output
  severity: error
  path: max_tokens
  fires:
    request: {model: claude-opus-5-5, max_tokens: 0, stream: true}
  passes:
    request: {model: claude-opus-5-5, max_tokens: 0}

- id: cache-prefix-too-short
  severity: warning
  path: system.0.cache_control
  fires:
    request:
      {model: claude-opus-5-5, system: [{type: text, text: "Be brief.",
       cache_control: {type: ephemeral}}]}
  passes:
    request:
      {model: claude-opus-5-5, system: [{type: text, text: "Be brief.",
       cache_control: {type: ephemeral}}], tools: [{name: a, input_schema: {type: object}}]}

- id: cache-scope-needs-beta
  severity: warning
  path: system.0.cache_control.scope
  fires:
    request:
      {model: claude-opus-5-5, system: [{type: text, text: "Be brief.",
       cache_control: {type: ephemeral, scope: global}}]}
  passes:
    request:
      {model: claude-opus-5-5, system: [{type: text, text: "Be brief.",
       cache_control: {type: ephemeral, scope: global}}]}
    context: {betas: [prompt-caching-scope-2026-01-05]}
