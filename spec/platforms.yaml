# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Platforms
# `reads_when_unnamed` answers for a pair of models that the pages limit to other
# platforms. The pages set their named platforms against Bedrock, Vertex and Foundry, and
# are silent on the two that Anthropic runs inside AWS and Google Cloud.
claude_api:
  name: Claude API
  about: Anthropic's own API, at api.anthropic.com.
  keywords: [anthropic, first party, direct]
  source: [preserved-thinking@2026-11-21, sdk@2026-12,
           vision@2026-11-21, errors@2026-11-21, api-guide@2026-12]
  account: organization
  reads_when_unnamed: false
  hosts: [api.anthropic.com]
  sdk_client: Anthropic
  features:
    url_sources: true
    file_sources: true
    max_image_length: 10485760
    max_request_bytes: 134217728
    automatic_caching: true
    mcp: true
    skills: true
    programmatic_calls: true
    threads: true
    task_budgets: true
    fallbacks: true
    fast_mode: true
    inference_geo: true
    batches: true
    diagnostics: true
claude_aws:
  name: Claude Platform on AWS
  about: Anthropic's API, billed through AWS. It is not Bedrock.
  keywords: [amazon]
  source: [preserved-thinking@2026-11-21, sdk@2026-12,
           vision@2026-11-21, errors@2026-11-21, api-guide@2026-12]
  account: organization
  reads_when_unnamed: not_documented
  hosts: ["aws-external-anthropic*", "*.aws-external-anthropic*"]
  sdk_client: AnthropicAWS
  features:
    url_sources: true
    file_sources: true
    max_image_length: 10485760
    max_request_bytes: 33554432
    automatic_caching: true
    mcp: true
    skills: true
    programmatic_calls: true
    threads: true
    task_budgets: true
    fast_mode: false
    inference_geo: true
    batches: true
claude_google:
  name: Google Cloud (Anthropic managed)
  about: Anthropic's API, billed through Google Cloud. It is not Vertex AI.
  keywords: [gcp]
  source: [preserved-thinking@2026-11-21, sdk@2026-12,
           vision@2026-11-21, errors@2026-11-21, api-guide@2026-12]
  account: organization
  reads_when_unnamed: not_documented
  hosts: ["claude.*googleapis.com"]
  sdk_client: AnthropicGoogleCloud
  features:
    url_sources: true
    file_sources: true
    max_image_length: 10485760
    max_request_bytes: 33554432
    automatic_caching: true
    mcp: true
    skills: true
    programmatic_calls: true
    threads: true
    task_budgets: true
    fallbacks: true
    fast_mode: true
    inference_geo: true
    batches: true
bedrock:
  name: Amazon Bedrock
  about: Bedrock's InvokeModel and Converse operations, on the host bedrock-runtime.
  keywords: [aws, converse, invoke, runtime]
  source: [preserved-thinking@2026-11-21, bedrock-runtime@2026-11-21, sdk@2026-12,
           vision@2026-11-21, errors@2026-11-21, api-guide@2026-12]
  account: AWS account
  reads_when_unnamed: false
  inference_profiles: true
  usual_profile: global
  hosts: ["*bedrock-runtime*"]
  id_marks: [anthropic.claude, "arn:aws"]
  sdk_client: AnthropicBedrock
  features:
    url_sources: false
    file_sources: false
    max_image_length: 5242880
    max_request_bytes: 20971520
    automatic_caching: false
    mcp: false
    skills: false
    programmatic_calls: false
    threads: false
    task_budgets: false
    fallbacks: false
    fast_mode: false
    inference_geo: false
    batches: false
    diagnostics: false
    documents_count_as_images: true
    vendors_dates: false
bedrock_mantle:
  name: Amazon Bedrock (Messages API)
  about: Bedrock's endpoint in Anthropic's own format, on the host bedrock-mantle.
  keywords: [aws, mantle]
  source: [preserved-thinking@2026-11-21, bedrock-mantle@2026-11-21, sdk@2026-12,
           vision@2026-11-21, errors@2026-11-21, api-guide@2026-12]
  account: AWS account
  reads_when_unnamed: false
  hosts: ["*bedrock-mantle*"]
  id_marks: [anthropic.claude]
  sdk_client: AnthropicBedrockMantle
  features:
    url_sources: false
    file_sources: false
    max_image_length: 5242880
    max_request_bytes: 20971520
    automatic_caching: true
    mcp: false
    skills: false
    programmatic_calls: false
    threads: false
    task_budgets: false
    fallbacks: false
    fast_mode: false
    inference_geo: false
    batches: false
    diagnostics: false
    documents_count_as_images: true
    vendors_dates: false
vertex:
  name: Google Cloud Vertex AI
  about: Claude as Google serves it, through rawPredict.
  keywords: [gcp, agent platform]
  source: [preserved-thinking@2026-11-21, vertex@2026-11-21, sdk@2026-12,
           vision@2026-11-21, errors@2026-11-21, api-guide@2026-12]
  account: Google Cloud project
  reads_when_unnamed: false
  hosts: ["*aiplatform.*googleapis.com"]
  id_marks: ["@20", "@default", "@latest", publishers/anthropic/]
  sdk_client: AnthropicVertex
  features:
    url_sources: false
    file_sources: false
    max_image_length: 10485760
    max_request_bytes: 31457280
    automatic_caching: true
    mcp: false
    skills: false
    programmatic_calls: false
    threads: false
    task_budgets: true
    fallbacks: false
    fast_mode: true
    inference_geo: false
    batches: false
    diagnostics: false
    documents_count_as_images: true
    vendors_dates: false
foundry:
  name: Microsoft Foundry
  about: Claude on Azure.
  keywords: [azure]
  source: [preserved-thinking@2026-11-21, foundry@2026-11-21, sdk@2026-12,
           vision@2026-11-21, errors@2026-11-21, api-guide@2026-12]
  account: organization
  reads_when_unnamed: false
  hosts: ["*.services.ai.azure.com", "*.cognitiveservices.azure.com", "*.openai.azure.com"]
  sdk_client: AnthropicFoundry
  features:
    url_sources: true
    file_sources: true
    max_image_length: 10485760
    max_request_bytes: 33554432
    automatic_caching: true
    mcp: true
    skills: true
    programmatic_calls: true
    threads: true
    task_budgets: true
    fallbacks: false
    fast_mode: false
    inference_geo: false
    batches: false
