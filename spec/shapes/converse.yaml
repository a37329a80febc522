# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/Shapes
# What Bedrock itself demands. What Claude demands is judged on the Messages form of the
# request; see ../converse.yaml.

ConverseRequest:
  source: botocore@2026-12
  ignores_foreign: true
  fields:
    modelId: string
    inferenceConfig: InferenceConfig
    toolConfig: ToolConfig
    system: "ConverseBlock[]"
    messages: "ConverseMessage[]"
    additionalModelRequestFields: object
    outputConfig: ConverseOutputConfig
    additionalModelResponseFieldPaths: {type: "string[]", max: 10}
    guardrailConfig: object
    performanceConfig: PerformanceConfig
    promptVariables: object
    requestMetadata: object
    serviceTier: ServiceTier
    projectIdentifier: string
  foreign:
    model: Send modelId.
    max_tokens: &max_tokens Send inferenceConfig.maxTokens.
    maxTokens: *max_tokens
    temperature: Move it into inferenceConfig.
    top_p: Send inferenceConfig.topP.
    stop_sequences: Send inferenceConfig.stopSequences.
    tools: Send toolConfig.tools.
    tool_choice: Send toolConfig.toolChoice.
    thinking: &passed_on Move it into additionalModelRequestFields.
    output_config: *passed_on
    top_k: *passed_on
    anthropic_beta: *passed_on

InferenceConfig:
  source: botocore@2026-12
  ignores_foreign: true
  fields:
    maxTokens: {type: integer, min: 1}
    temperature: number
    topP: number
    stopSequences: "string[]"
  foreign:
    max_tokens: Send maxTokens.
    top_p: Send topP.
    stop_sequences: Send stopSequences.
    topK: &top_k Send additionalModelRequestFields.top_k.
    top_k: *top_k

PerformanceConfig:
  source: botocore@2026-12
  fields: {latency: "'standard' | 'optimized'"}

ToolConfig:
  source: botocore@2026-12
  fields:
    tools: {type: "ConverseTool[]!", min: 1}
    toolChoice: ConverseToolChoice

ConverseTool:
  source: botocore@2026-12
  ignores_foreign: true
  fields: {toolSpec: ToolSpec, cachePoint: CachePoint, systemTool: object}
  foreign: {name: &tool_spec Put the tool inside toolSpec., function: *tool_spec}

ToolSpec:
  source: botocore@2026-12
  ignores_foreign: true
  fields:
    name: {type: string!, max: 64}
    inputSchema: ToolSpecSchema!
    description: {type: string, min: 1}
    strict: boolean
  foreign: {input_schema: Send inputSchema.json.}

ToolSpecSchema:
  source: botocore@2026-12
  fields: {json: object!}

ConverseToolChoice:
  source: botocore@2026-12
  ignores_foreign: true
  fields: {auto: object, any: object, tool: object}
  foreign:
    none: Leave toolChoice out; Converse cannot forbid tool use.
    type: 'Send one member, such as {"auto": {}}.'

ConverseMessage:
  source: botocore@2026-12
  fields:
    role: "'user' | 'assistant' | 'system'!"
    content: "ConverseBlock[]!"

ConverseBlock:
  source: botocore@2026-12
  ignores_foreign: true
  fields:
    text: string
    toolUse: ConverseToolUse
    toolResult: ConverseToolResult
    reasoningContent: ReasoningContent
    cachePoint: CachePoint
    json: any
    image: ConverseImage
    document: ConverseDocument
    video: object
    audio: object
    guardContent: object
    citationsContent: object
    searchResult: object
    toolAddition: object
    toolRemoval: object
  foreign:
    type: 'Remove it; a Converse block is named by its one member, as in {"text": "..."}.'
    cache_control: Send a cachePoint block after this one.

ConverseToolUse:
  source: botocore@2026-12
  fields:
    toolUseId: {type: string!, max: 64}
    name: {type: string!, max: 64}
    input: any!
    type: string

ConverseToolResult:
  source: botocore@2026-12
  fields:
    toolUseId: {type: string!, max: 64}
    content: "ConverseBlock[]!"
    status: "'success' | 'error'"
    type: string

ReasoningContent:
  source: botocore@2026-12
  fields: {reasoningText: object, redactedContent: any}

CachePoint:
  source: botocore@2026-12
  fields: {type: "'default'!", ttl: "'5m' | '1h'"}

ConverseImage:
  source: botocore@2026-12
  fields: {format: "'png' | 'jpeg' | 'gif' | 'webp'!", source: ConverseSource!, error: object}

ConverseDocument:
  source: botocore@2026-12
  fields:
    name: {type: string!, min: 1, max: 200}
    source: ConverseSource!
    format: "'pdf' | 'csv' | 'doc' | 'docx' | 'xls' | 'xlsx' | 'html' | 'txt' | 'md'"
    context: string
    citations: Citations

ConverseSource:
  source: botocore@2026-12
  fields: {bytes: any, s3Location: object, text: string, content: array}

ConverseOutputConfig:
  source: botocore@2026-12
  fields: {textFormat: TextFormat, effort: string}

TextFormat:
  source: botocore@2026-12
  fields: {type: "'json_schema'!", structure: TextStructure!}

TextStructure:
  source: botocore@2026-12
  fields: {jsonSchema: JsonSchemaText!}

JsonSchemaText:
  source: botocore@2026-12
  fields: {schema: string!, name: string, description: string}

ServiceTier:
  source: botocore@2026-12
  fields: {type: "'priority' | 'default' | 'flex' | 'reserved'!"}
