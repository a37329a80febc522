# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Platforms
# `reads_when_unnamed` answers for a pair of models that the pages limit to other
# platforms. The pages set their named platforms against Bedrock, Vertex and Foundry, and
# are silent on the two that Anthropic runs inside AWS and Google Cloud.
claude_api:
  name: Claude API
  source: [preserved-thinking@2026-11-21, sdk@2026-12]
  account: organization
  reads_when_unnamed: false
  hosts: [api.anthropic.com]
  sdk_client: Anthropic
claude_aws:
  name: Claude Platform on AWS
  source: [preserved-thinking@2026-11-21, sdk@2026-12]
  account: organization
  reads_when_unnamed: not_documented
  hosts: ["aws-external-anthropic.*"]
  sdk_client: AnthropicAWS
claude_google:
  name: Google Cloud (Anthropic managed)
  source: [preserved-thinking@2026-11-21, sdk@2026-12]
  account: organization
  reads_when_unnamed: not_documented
  hosts: ["claude.*googleapis.com"]
  sdk_client: AnthropicGoogleCloud
bedrock:
  name: Amazon Bedrock (runtime)
  source: [preserved-thinking@2026-11-21, bedrock-runtime@2026-11-21, sdk@2026-12]
  account: AWS account
  reads_when_unnamed: false
  inference_profiles: true
  hosts: ["*bedrock-runtime*"]
  sdk_client: AnthropicBedrock
bedrock_mantle:
  name: Amazon Bedrock (mantle)
  source: [preserved-thinking@2026-11-21, bedrock-mantle@2026-11-21, sdk@2026-12]
  account: AWS account
  reads_when_unnamed: false
  hosts: ["*bedrock-mantle*"]
  sdk_client: AnthropicBedrockMantle
vertex:
  name: Google Cloud Vertex AI
  source: [preserved-thinking@2026-11-21, vertex@2026-11-21, sdk@2026-12]
  account: Google Cloud project
  reads_when_unnamed: false
  hosts: ["*aiplatform.*googleapis.com"]
  sdk_client: AnthropicVertex
foundry:
  name: Microsoft Foundry
  source: [preserved-thinking@2026-11-21, foundry@2026-11-21, sdk@2026-12]
  account: organization
  reads_when_unnamed: false
  hosts: ["*.azure.com"]
  sdk_client: AnthropicFoundry
