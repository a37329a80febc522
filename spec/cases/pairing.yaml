# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: tool-result-not-first
  severity: error
  path: messages.2.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: text, text: Hi}, {type: tool_result, tool_use_id: t1}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1}, {type: text, text: Hi}]}

- id: tool-use-id-repeated
  severity: error
  path: messages.1.content.1.id
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: tool_use, id: t1, name: a, input: {}}, {type: tool_use, id: t1, name: a,
       input: {}}]}, {role: user, content: [{type: tool_result, tool_use_id: t1, content: ok}]}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: tool_use, id: t1, name: a, input: {}}, {type: tool_use, id: t2, name: a,
       input: {}}]}, {role: user, content: [{type: tool_result, tool_use_id: t1, content: ok},
       {type: tool_result, tool_use_id: t2, content: ok}]}]}
  warns:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: tool_use, id: t1, name: a, input: {}}]}, {role: user,
       content: [{type: tool_result, tool_use_id: t1, content: ok}]}, {role: assistant,
       content: [{type: tool_use, id: t1, name: a, input: {}}]}, {role: user,
       content: [{type: tool_result, tool_use_id: t1, content: ok}]}]}

- id: tool-result-repeated
  severity: error
  path: messages.2.content.1
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1}, {type: tool_result,
           tool_use_id: t1}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, status: running},
           {type: tool_result, tool_use_id: t1}]}

- id: tool-use-id-invalid
  severity: error
  path: messages.1.content.0.id
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: "f.a:0", name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: "f.a:0"}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: f-a_0, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: f-a_0}]}
  warns:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: search,
       inputSchema: {json: {type: object}}}}]}, messages: [{role: user, content: [{text: Hi}]},
       {role: assistant, content: [{toolUse: {toolUseId: "f.a:0", name: search, input: {}}}]},
       {role: user, content: [{toolResult: {toolUseId: "f.a:0", content: [{text: Done}]}}]}]}

- id: server-call-id-invalid
  severity: error
  path: messages.1.content.0.id
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: server_tool_use, id: call_1, name: web_search,
           input: {}}, {type: web_search_tool_result, tool_use_id: call_1, content: []},
           {type: text, text: Hi}]}
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_search,
           input: {}}, {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []},
           {type: text, text: Hi}]}
        - {role: user, content: Hi}

- id: server-call-unanswered
  severity: error
  path: messages.1.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_search,
           input: {}}]}
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_search,
           input: {}}, {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}]}
        - {role: user, content: Hi}

- id: server-result-orphaned
  severity: error
  path: messages.1.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: web_search_tool_result, tool_use_id: srvtoolu_1,
           content: []}, {type: text, text: Hi}]}
        - {role: user, content: Hi}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_search,
           input: {}}, {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []},
           {type: text, text: Hi}]}
        - {role: user, content: Hi}
  warns:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}},
       {type: web_search_tool_result, tool_use_id: other, content: []}]}, {role: user,
       content: Hi}]}

- id: server-tool-gone
  severity: error
  path: messages.1.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_search,
           input: {}}, {type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1}]}
      tools: [{name: search, input_schema: {type: object}}]
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_search,
           input: {}}, {type: tool_use, id: t1, name: search, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1}]}
      tools:
        - {name: search, input_schema: {type: object}}
        - {type: web_search_20250305, name: web_search}

- id: programmatic-result-without-container
  severity: error
  path: messages.2.content.0
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {},
           caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1}]}
      tools: [{type: code_execution_20260120, name: code_execution}]
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {},
           caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1}]}
      tools: [{type: code_execution_20260120, name: code_execution}]
      container: c1

- id: programmatic-result-not-text
  severity: error
  path: messages.2.content.0.content
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {},
           caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: image,
           source: {type: base64, media_type: image/png,
           data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}]}]}
      tools: [{type: code_execution_20260120, name: code_execution}]
      container: c1
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {},
           caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: text,
           text: Hi}]}]}
      tools: [{type: code_execution_20260120, name: code_execution}]
      container: c1

- id: toolset-result-unnamed
  severity: error
  path: messages.2.content.0.toolset_name
  fires:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {},
           toolset_name: computer}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1}]}
  passes:
    request:
      model: claude-opus-5-5
      messages:
        - {role: user, content: Hi}
        - {role: assistant, content: [{type: tool_use, id: t1, name: search, input: {},
           toolset_name: computer}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: computer}]}

- id: running-result-without-wait
  severity: warning
  path: messages.2.content.0.status
  fires:
    request:
      {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object}}], messages: [
          {role: user, content: Hi}, {role: assistant, content: [{type: tool_use, id: t1, name: search,
                input: {}}]}, {role: user, content: [{type: tool_result, tool_use_id: t1, status: running}]}]}
  passes:
    request:
      {model: claude-opus-5-5, tools: [{name: search, input_schema: {type: object}}, {type: wait_20261101,
            name: wait}], messages: [{role: user, content: Hi}, {role: assistant, content: [{type: tool_use,
                id: t1, name: search, input: {}}]}, {role: user, content: [{type: tool_result, tool_use_id: t1,
                status: running}]}]}

- id: server-call-id-repeated
  severity: warning
  path: messages.1.content.2
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: server_tool_use, id: srvtoolu_a, name: web_search, input: {}},
       {type: web_search_tool_result, tool_use_id: srvtoolu_a, content: []}, {type: server_tool_use,
       id: srvtoolu_a, name: web_search, input: {}}, {type: web_search_tool_result,
       tool_use_id: srvtoolu_a, content: []}]}, {role: user, content: Hi}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: server_tool_use, id: srvtoolu_a, name: web_search, input: {}},
       {type: web_search_tool_result, tool_use_id: srvtoolu_a, content: []}, {type: server_tool_use,
       id: srvtoolu_b, name: web_search, input: {}}, {type: web_search_tool_result,
       tool_use_id: srvtoolu_b, content: []}]}, {role: user, content: Hi}]}

- id: text-after-tool-use
  severity: warning
  path: messages.1.content.1
  fires:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: tool_use, id: t1, name: a, input: {}}, {type: text, text: "One moment."}]},
       {role: user, content: [{type: tool_result, tool_use_id: t1, content: ok}]}]}
  passes:
    request:
      {model: claude-opus-5-5, messages: [{role: user, content: Hi}, {role: assistant,
       content: [{type: text, text: "One moment."}, {type: tool_use, id: t1, name: a, input: {}}]},
       {role: user, content: [{type: tool_result, tool_use_id: t1, content: ok}]}]}
