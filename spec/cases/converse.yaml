# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Cases

- id: converse-tool-config-missing
  severity: error
  path: toolConfig
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{text: Hi}]}
        - {role: assistant, content: [{toolUse: {toolUseId: t1, name: search, input: {}}}]}
        - {role: user, content: [{toolResult: {toolUseId: t1, content: [{text: Hi}]}}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{text: Hi}]}
        - {role: assistant, content: [{toolUse: {toolUseId: t1, name: search, input: {}}}]}
        - {role: user, content: [{toolResult: {toolUseId: t1, content: [{text: Hi}]}}]}
      toolConfig: {tools: [{toolSpec: {name: search, inputSchema: {json: {type: object}}}}]}

- id: converse-results-split
  severity: error
  path: messages.2.content
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{text: Hi}]}
        - {role: assistant, content: [{toolUse: {toolUseId: t1, name: search, input: {}}},
           {toolUse: {toolUseId: t2, name: search, input: {}}}]}
        - {role: user, content: [{toolResult: {toolUseId: t1, content: [{text: Hi}]}}]}
        - {role: user, content: [{toolResult: {toolUseId: t2, content: [{text: Hi}]}}]}
      toolConfig: {tools: [{toolSpec: {name: search, inputSchema: {json: {type: object}}}}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{text: Hi}]}
        - {role: assistant, content: [{toolUse: {toolUseId: t1, name: search, input: {}}},
           {toolUse: {toolUseId: t2, name: search, input: {}}}]}
        - {role: user, content: [{toolResult: {toolUseId: t1, content: [{text: Hi}]}},
           {toolResult: {toolUseId: t2, content: [{text: Hi}]}}]}
      toolConfig: {tools: [{toolSpec: {name: search, inputSchema: {json: {type: object}}}}]}

- id: converse-message-empty
  severity: error
  path: messages.1.content
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{text: Hi}]}
        - {role: assistant, content: []}
        - {role: user, content: [{text: Hi}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{text: Hi}]}
        - {role: assistant, content: [{text: Hi}]}
        - {role: user, content: [{text: Hi}]}

- id: converse-block-not-one-member
  severity: error
  path: messages.0.content.0
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages: [{role: user, content: [{text: Hi, cachePoint: {type: default}}]}]
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages: [{role: user, content: [{text: Hi}, {cachePoint: {type: default}}]}]
  warns:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi,
       note: 1}]}]}

- id: converse-block-unsupported
  severity: error
  path: messages.0.content.0.video
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{video: {format: mp4, source: {bytes: AAAA}}}, {text: Hi}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{image: {format: png,
           source: {bytes: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}}, {text: Hi}]}

- id: converse-s3-source
  severity: error
  path: messages.0.content.0.image.source.s3Location
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{image: {format: png,
           source: {s3Location: {uri: "s3://bucket/a.png"}}}}, {text: Hi}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{image: {format: png,
           source: {bytes: iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB}}}, {text: Hi}]}
  warns:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: search,
       inputSchema: {json: {type: object}}}}]}, messages: [{role: user, content: [{text: Hi}]},
       {role: assistant, content: [{toolUse: {toolUseId: t1, name: search, input: {}}}]},
       {role: user, content: [{toolResult: {toolUseId: t1, content: [{document: {format: txt,
       name: a, source: {s3Location: {uri: "s3://bucket/a.txt"}}}}]}}]}]}

- id: converse-cache-point-after-reasoning
  severity: error
  path: messages.1.content.1
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{text: Hi}]}
        - {role: assistant, content: [{reasoningContent: {reasoningText: {text: "",
           signature: s1}}}, {cachePoint: {type: default}}, {text: Hi}]}
        - {role: user, content: [{text: Hi}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{text: Hi}]}
        - {role: assistant, content: [{reasoningContent: {reasoningText: {text: "",
           signature: s1}}}, {text: Hi}, {cachePoint: {type: default}}]}
        - {role: user, content: [{text: Hi}]}

- id: converse-cache-point-first
  severity: warning
  path: system.0
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      system: [{cachePoint: {type: default}}, {text: Hi}]
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      system: [{text: Hi}, {cachePoint: {type: default}}]

- id: converse-document-name-invalid
  severity: error
  path: messages.0.content.0.document.name
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{document: {format: txt, name: notes.txt,
           source: {bytes: "SGk="}}}, {text: Hi}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{document: {format: txt, name: "shade_notes (2)",
           source: {bytes: "SGk="}}}, {text: Hi}]}

- id: converse-document-name-repeated
  severity: error
  path: messages.0.content.1.document.name
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{document: {format: txt, name: notes, source: {bytes: "SGk="}}},
           {document: {format: txt, name: notes, source: {bytes: "SGk="}}}, {text: Hi}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{document: {format: txt, name: notes, source: {bytes: "SGk="}}},
           {document: {format: txt, name: other, source: {bytes: "SGk="}}}, {text: Hi}]}

- id: converse-documents-too-many
  severity: error
  path: messages.0.content.5.document
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{document: {format: txt, name: d0, source: {bytes: "SGk="}}},
           {document: {format: txt, name: d1, source: {bytes: "SGk="}}}, {document: {format: txt,
           name: d2, source: {bytes: "SGk="}}}, {document: {format: txt, name: d3,
           source: {bytes: "SGk="}}}, {document: {format: txt, name: d4,
           source: {bytes: "SGk="}}}, {document: {format: txt, name: d5,
           source: {bytes: "SGk="}}}, {text: Hi}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{document: {format: txt, name: d0, source: {bytes: "SGk="}}},
           {document: {format: txt, name: d1, source: {bytes: "SGk="}}}, {document: {format: txt,
           name: d2, source: {bytes: "SGk="}}}, {document: {format: txt, name: d3,
           source: {bytes: "SGk="}}}, {document: {format: txt, name: d4,
           source: {bytes: "SGk="}}}, {text: Hi}]}

- id: converse-document-without-text
  severity: error
  path: messages.0.content
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{document: {format: txt, name: notes, source: {bytes: "SGk="}}}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{document: {format: txt, name: notes, source: {bytes: "SGk="}}},
           {text: Hi}]}
  warns:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: search,
       inputSchema: {json: {type: object}}}}]}, messages: [{role: user, content: [{text: Hi}]},
       {role: assistant, content: [{toolUse: {toolUseId: t1, name: search, input: {}}}]},
       {role: user, content: [{toolResult: {toolUseId: t1, content: [{text: Done}]}},
       {document: {format: txt, name: a, source: {bytes: "SGk="}}}]}]}

- id: converse-document-from-assistant
  severity: error
  path: messages.1.content.0.document
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{text: Hi}]}
        - {role: assistant, content: [{document: {format: txt, name: notes,
           source: {bytes: "SGk="}}}, {text: Hi}]}
        - {role: user, content: [{text: Hi}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      messages:
        - {role: user, content: [{document: {format: txt, name: notes, source: {bytes: "SGk="}}},
           {text: Hi}]}

- id: converse-tool-not-one-member
  severity: error
  path: toolConfig.tools.0
  fires:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: search,
                inputSchema: {json: {type: object}}}, cachePoint: {type: default}}]}}
  passes:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: search,
                inputSchema: {json: {type: object}}}}, {cachePoint: {type: default}}]}}
  warns:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: a,
       inputSchema: {json: {type: object}}}, note: 1}]}}

- id: converse-choice-not-one-member
  severity: error
  path: toolConfig.toolChoice
  fires:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: search,
                inputSchema: {json: {type: object}}}}], toolChoice: {}}}
  passes:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: search,
                inputSchema: {json: {type: object}}}}], toolChoice: {auto: {}}}}
  warns:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: a,
       inputSchema: {json: {type: object}}}}], toolChoice: {auto: {}, note: 1}}}

- id: converse-choice-unknown-tool
  severity: error
  path: toolConfig.toolChoice
  fires:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      toolConfig:
        tools: [{toolSpec: {name: search, inputSchema: {json: {type: object}}}}]
        toolChoice: {tool: {name: memory}}
      additionalModelRequestFields: {tools: [{type: memory_20250818, name: memory}]}
  passes:
    request:
      modelId: us.anthropic.claude-sonnet-4-6
      toolConfig:
        tools: [{toolSpec: {name: search, inputSchema: {json: {type: object}}}}]
        toolChoice: {tool: {name: search}}
      additionalModelRequestFields: {tools: [{type: memory_20250818, name: memory}]}

- id: converse-source-not-one-member
  severity: error
  path: messages.0.content.1.document.source
  fires:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi},
              {document: {name: notes, format: txt, source: {}}}]}]}
  passes:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi},
              {document: {name: notes, format: txt, source: {bytes: SGk=}}}]}]}
  warns:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi},
       {document: {format: txt, name: a, source: {bytes: "YQ==", note: 1}}}]}]}

- id: converse-block-misplaced
  severity: warning
  path: messages.0.content.0
  fires:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{json: {}}]}]}
  passes:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: search,
                inputSchema: {json: {type: object}}}}]}, messages: [{role: user, content: [{text: Hi}]},
          {role: assistant, content: [{toolUse: {toolUseId: t1, name: search, input: {}}}]}, {role: user,
            content: [{toolResult: {toolUseId: t1, content: [{json: {}}]}}]}]}

- id: converse-call-name-invalid
  severity: error
  path: messages.1.content.0.toolUse.name
  fires:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: search,
                inputSchema: {json: {type: object}}}}]}, messages: [{role: user, content: [{text: Hi}]},
          {role: assistant, content: [{toolUse: {toolUseId: t1, name: web.search, input: {}}}]},
          {role: user, content: [{toolResult: {toolUseId: t1, content: [{text: Hi}]}}]}]}
  passes:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, toolConfig: {tools: [{toolSpec: {name: search,
                inputSchema: {json: {type: object}}}}]}, messages: [{role: user, content: [{text: Hi}]},
          {role: assistant, content: [{toolUse: {toolUseId: t1, name: search, input: {}}}]}, {role: user,
            content: [{toolResult: {toolUseId: t1, content: [{text: Hi}]}}]}]}

- id: converse-document-size
  severity: error
  path: messages.0.content.1.document.source.bytes
  fires:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi},
              {document: {name: notes, format: txt, source: {bytes: ''}}}]}]}
  passes:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi},
              {document: {name: notes, format: txt, source: {bytes: SGk=}}}]}]}

- id: converse-response-path-invalid
  severity: error
  path: additionalModelResponseFieldPaths
  fires:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, additionalModelResponseFieldPaths: [stop_sequence]}
  passes:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, additionalModelResponseFieldPaths: [/stop_sequence]}

- id: converse-managed-prompt-field
  severity: warning
  path: system
  fires:
    request:
      {modelId: 'arn:aws:bedrock:us-east-1:111122223333:prompt/PROMPT12345:1', system: [{text: Hi}]}
  passes:
    request:
      {modelId: global.anthropic.claude-sonnet-4-6, system: [{text: Hi}]}

- id: converse-cache-point-alone
  severity: error
  path: messages.1.content.0
  fires:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi}]},
       {role: assistant, content: [{cachePoint: {type: default}}]}, {role: user,
       content: [{text: Hi}]}]}
  passes:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi}]},
       {role: assistant, content: [{text: Hi}, {cachePoint: {type: default}}]}, {role: user,
       content: [{text: Hi}]}]}

- id: converse-cache-point-after-document
  severity: warning
  path: messages.0.content.2
  fires:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi},
       {document: {format: md, name: a, source: {bytes: "YQ=="}}}, {cachePoint: {type: default}}]}]}
  passes:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, messages: [{role: user,
       content: [{document: {format: md, name: a, source: {bytes: "YQ=="}}}, {text: Hi},
       {cachePoint: {type: default}}]}]}

- id: converse-json-result-not-an-object
  severity: error
  path: messages.2.content.0.toolResult.content.0.json
  fires:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi}]},
       {role: assistant, content: [{toolUse: {toolUseId: t1, name: a, input: {}}}]}, {role: user,
       content: [{toolResult: {toolUseId: t1, content: [{json: [1, 2]}]}}]}],
       toolConfig: {tools: [{toolSpec: {name: a, inputSchema: {json: {type: object}}}}]}}
  passes:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi}]},
       {role: assistant, content: [{toolUse: {toolUseId: t1, name: a, input: {}}}]}, {role: user,
       content: [{toolResult: {toolUseId: t1, content: [{json: {result: [1, 2]}}]}}]}],
       toolConfig: {tools: [{toolSpec: {name: a, inputSchema: {json: {type: object}}}}]}}

- id: converse-citations-with-json-output
  severity: error
  path: messages.0.content.1.document.citations
  fires:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi},
       {document: {format: txt, name: a, source: {bytes: "YQ=="}, citations: {enabled: true}}}]}],
       outputConfig: {textFormat: {type: json_schema,
       structure: {jsonSchema: {schema: "{\"type\": \"object\", \"properties\": {\"a\": {\"type\": \"string\"}}, \"required\": [\"a\"], \"additionalProperties\": false}"}}}}}
  passes:
    request:
      {modelId: us.anthropic.claude-sonnet-4-6, messages: [{role: user, content: [{text: Hi},
       {document: {format: txt, name: a, source: {bytes: "YQ=="}, citations: {enabled: true}}}]}]}
