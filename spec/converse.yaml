# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/ConverseFile
# How a Converse request reads as a Messages one, so that no rule is written twice.
platform: bedrock
markers: [modelId, inferenceConfig, toolConfig, additionalModelRequestFields]
passed_on: additionalModelRequestFields

# An opaque name may stand for any vendor's model. Any other name is not Claude's.
model_names:
  claude: "anthropic|claude"
  # An id that starts with its vendor. Bedrock's invoke endpoint takes such a model's own body.
  with_vendor: '(^|/)[a-z][a-z0-9-]*\.[a-z]'
  opaque: "application-inference-profile|provisioned-model|custom-model|:prompt|^[a-z0-9]+$"

# A node takes the first form whose `when` it has. Each field is a Messages name with its
# Converse path. A node without a form is passed over.
forms:
  request:
    - fields:
        model: modelId
        max_tokens: inferenceConfig.maxTokens
        temperature: inferenceConfig.temperature
        top_p: inferenceConfig.topP
        stop_sequences: inferenceConfig.stopSequences
        thinking: {path: additionalModelRequestFields.reasoning_config, usual: false}
        output_config.effort: {path: outputConfig.effort, usual: false}
        output_config.format: {path: outputConfig.textFormat, form: format, usual: false}
        tools: {path: toolConfig.tools, each: tool, joins_passed_on: true}
        tool_choice: {path: toolConfig.toolChoice, form: tool_choice}
        system: {path: system, each: block}
        messages: {path: messages, each: message}
  format:
    - when: structure.jsonSchema.schema
      constants: {type: json_schema}
      fields: {schema: {path: structure.jsonSchema.schema, parse: true}}
  message:
    - fields: {role: role, content: {path: content, each: block}}
  tool_choice:
    - {when: auto, constants: {type: auto}}
    - {when: any, constants: {type: any}}
    - {when: tool, constants: {type: tool}, fields: {name: tool.name}}
  tool:
    - when: toolSpec
      fields:
        name: toolSpec.name
        description: toolSpec.description
        input_schema: toolSpec.inputSchema.json
        strict: toolSpec.strict
    - &cache_point
      when: cachePoint
      marks: cache_control
      constants: {type: ephemeral}
      fields: {ttl: cachePoint.ttl}
  block:
    - {when: text, constants: {type: text}, fields: {text: text}}
    - *cache_point
    - when: toolUse
      constants: {type: tool_use}
      fields: {id: toolUse.toolUseId, name: toolUse.name, input: toolUse.input}
    - when: toolResult
      constants: {type: tool_result}
      fields:
        tool_use_id: toolResult.toolUseId
        content: {path: toolResult.content, each: block}
        is_error: {path: toolResult.status, values: {error: true}}
    - when: reasoningContent.reasoningText
      constants: {type: thinking}
      fields:
        thinking: reasoningContent.reasoningText.text
        signature: reasoningContent.reasoningText.signature
    - when: reasoningContent.redactedContent
      constants: {type: redacted_thinking}
      fields: {data: reasoningContent.redactedContent}
    - when: image.source.bytes
      constants: {type: image, source.type: base64}
      fields:
        source.data: image.source.bytes
        source.media_type:
          path: image.format
          values: {png: image/png, jpeg: image/jpeg, gif: image/gif, webp: image/webp}
    - when: document.source.bytes
      only: {document.format: pdf}
      constants: {type: document, source.type: base64, source.media_type: application/pdf}
      fields: {source.data: document.source.bytes, citations: document.citations}
    - when: searchResult
      constants: {type: search_result}
      fields:
        source: searchResult.source
        title: searchResult.title
        content: {path: searchResult.content, each: block}
        citations: searchResult.citations
    - when: toolAddition.tool.name
      constants: {type: tool_addition, tool.type: tool_reference}
      fields: {tool.name: toolAddition.tool.name}
    - when: toolRemoval.tool.name
      constants: {type: tool_removal, tool.type: tool_reference}
      fields: {tool.name: toolRemoval.tool.name}

# Words of a finding that Converse spells otherwise.
spellings:
  max_tokens: maxTokens
  top_p: topP
  stop_sequences: stopSequences
  tool_choice: toolChoice
  tool_use_id: toolUseId
  tool_use: toolUse
  tool_result: toolResult
  input_schema: inputSchema
  cache_control: cachePoint
  media_type: format
  is_error: 'the status "error"'
  output_config.format: outputConfig.textFormat
  the anthropic-beta header or Bedrock's anthropic_beta: additionalModelRequestFields.anthropic_beta
