# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Sources
# A source's id ends in the date of the copy that was read.

# The vendor's pages
thinking@2026-11-21:
  title: Thinking
  url: https://platform.claude.com/docs/en/build-with-claude/thinking
thinking-troubleshooting@2026-11-21:
  title: Troubleshooting thinking
  url: https://platform.claude.com/docs/en/build-with-claude/thinking-troubleshooting
preserved-thinking@2026-11-21:
  title: Preserved thinking
  url: https://platform.claude.com/docs/en/build-with-claude/preserved-thinking
  cited_for: [binding, reads, ids]
model-deprecations@2026-11-21:
  title: Model deprecations
  url: https://platform.claude.com/docs/en/about-claude/model-deprecations
models-overview@2026-08-22:
  title: Models overview
  url: https://platform.claude.com/docs/en/about-claude/models/overview
effort@2026-08-13:
  title: Effort
  url: https://platform.claude.com/docs/en/build-with-claude/effort
extended-thinking@2026-08-13:
  title: Extended thinking
  url: https://platform.claude.com/docs/en/build-with-claude/extended-thinking
thinking-es@2026-10:
  title: Thinking (Spanish)
  url: https://platform.claude.com/docs/es/build-with-claude/thinking
  note: The copy is undated; the month is inferred from the models that it names.
preserved-thinking-es@2026-10:
  title: Preserved thinking (Spanish)
  url: https://platform.claude.com/docs/es/build-with-claude/preserved-thinking
  note: The copy is undated; the month is inferred from the models that it names.
primer-es@2026-09:
  title: API primer (Spanish)
  url: https://platform.claude.com/docs/es/claude_api_primer
  note: The copy is undated; the month is inferred from the models that it names.
structured-outputs@2026-08-22:
  title: Structured outputs
  url: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
strict-tool-use@2026-08-21:
  title: Strict tool use
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/strict-tool-use
prompt-caching@2026-08-22:
  title: Prompt caching
  url: https://platform.claude.com/docs/en/build-with-claude/prompt-caching
  cited_for: [features.cache_lifetimes, features.min_cache_tokens]
task-budgets@2026-08-13:
  title: Task budgets
  url: https://platform.claude.com/docs/en/build-with-claude/task-budgets
context-editing@2026-08-22:
  title: Context editing
  url: https://platform.claude.com/docs/en/build-with-claude/context-editing
compaction@2026-08-22:
  title: Compaction
  url: https://platform.claude.com/docs/en/build-with-claude/compaction
mcp-connector@2026-08-22:
  title: MCP connector
  url: https://platform.claude.com/docs/en/agents-and-tools/mcp-connector
vision@2026-08-22:
  title: Vision
  url: https://platform.claude.com/docs/en/build-with-claude/vision
pdf-support@2026-08-22:
  title: PDF support
  url: https://platform.claude.com/docs/en/build-with-claude/pdf-support
  cited_for: [features.input_types]
citations@2026-08-22:
  title: Citations
  url: https://platform.claude.com/docs/en/build-with-claude/citations
search-results@2026-08-21:
  title: Search results
  url: https://platform.claude.com/docs/en/build-with-claude/search-results
web-search-tool@2026-08-20:
  title: Web search tool
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/web-search-tool
tool-reference@2026-08-22:
  title: Tool reference
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference
tool-search-tool@2026-08-22:
  title: Tool search tool
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
server-tools@2026-08-21:
  title: Server tools
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/server-tools
handle-tool-calls@2026-08-21:
  title: Handle tool calls
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
programmatic-tool-calling@2026-08-21:
  title: Programmatic tool calling
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
advisor-tool@2026-08-15:
  title: Advisor tool
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/advisor-tool
  cited_for: [tools.accepted, tools.advisors, tools.refused_advisors]
computer-use-tool@2026-08-22:
  title: Computer use tool
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool
code-execution-tool@2026-08-22:
  title: Code execution tool
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/code-execution-tool
fast-mode@2026-08-22:
  title: Fast mode (research preview)
  url: https://platform.claude.com/docs/en/build-with-claude/fast-mode
data-residency@2026-08-20:
  title: Data residency
  url: https://platform.claude.com/docs/en/manage-claude/data-residency
  cited_for: [features.inference_geo]
define-tools@2026-08-21:
  title: Define tools
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
beta-headers@2026-08-22:
  title: Beta headers
  url: https://platform.claude.com/docs/en/api/beta-headers
errors@2026-08-21:
  title: Claude API errors
  url: https://platform.claude.com/docs/en/api/errors
files@2026-08-22:
  title: Files API
  url: https://platform.claude.com/docs/en/build-with-claude/files
release-notes-overview@2026-08-14:
  title: Release notes
  url: https://platform.claude.com/docs/en/release-notes/overview
  note: No fact rests on it. It is watched, since it announces each model and links to its pages.

# The vendor's pages, known through model-compiled notes on them
primer@2026-11-21:
  title: API primer
  url: https://platform.claude.com/docs/en/claude_api_primer
  second_hand: true
models-overview@2026-11-21:
  title: Models overview
  url: https://platform.claude.com/docs/en/models/overview
  second_hand: true
models-overview@2026-01:
  title: Models overview
  url: https://platform.claude.com/docs/en/about-claude/models/overview
  second_hand: true
  note: Copies from November 2025 to January 2026, for the legacy models.
effort@2026-11-21:
  title: Effort
  url: https://platform.claude.com/docs/en/build-with-claude/effort
  second_hand: true
effort-per-message@2026-11-13:
  title: Per-message effort
  url: https://platform.claude.com/docs/en/build-with-claude/effort-per-message
  second_hand: true
mid-conversation-system-messages@2026-11-21:
  title: Mid-conversation system messages
  url: https://platform.claude.com/docs/en/build-with-claude/mid-conversation-system-messages
  second_hand: true
prefix-checks@2026-11-21:
  title: Prefix checks on thinking blocks
  url: https://platform.claude.com/docs/en/build-with-claude/preserved-thinking/prefix-checks
  second_hand: true
compaction-thinking-blocks@2026-11-21:
  title: Compaction and thinking blocks
  url: https://platform.claude.com/docs/en/build-with-claude/compaction-thinking-blocks
  second_hand: true
batch-processing@2026-11-21:
  title: Batch processing
  url: https://platform.claude.com/docs/en/build-with-claude/batch-processing
  second_hand: true
api-version@2026-11-04:
  title: Migrating to API version 2026-10-21
  url: https://platform.claude.com/docs/en/api/migration-2026-10-21
  second_hand: true
bedrock-runtime@2026-11-21:
  title: Claude on Amazon Bedrock (InvokeModel and Converse)
  url: https://platform.claude.com/docs/en/build-with-claude/claude-on-amazon-bedrock-legacy
  second_hand: true
bedrock-mantle@2026-08-21:
  title: Claude in Amazon Bedrock
bedrock-mantle@2026-11-21:
  title: Claude in Amazon Bedrock
  url: https://platform.claude.com/docs/en/build-with-claude/claude-in-amazon-bedrock
  second_hand: true
vertex@2026-08-21:
  title: Claude on Google Cloud
vertex@2026-11-21:
  title: Claude on Google Cloud (Google managed)
  url: https://platform.claude.com/docs/en/build-with-claude/claude-models-on-google-cloud/google-managed
  second_hand: true
foundry@2026-11-21:
  title: Claude in Microsoft Foundry
  url: https://platform.claude.com/docs/en/build-with-claude/claude-in-microsoft-foundry
  second_hand: true
titles@2026-12:
  title: Thinking titles
  url: https://platform.claude.com/docs/en/build-with-claude/thinking/titles
  second_hand: true
  note: Only an undated opening excerpt was available.
  cited_for: [display.values]
fable-5-2@2026-12:
  title: What's new in Claude Fable 5.2
  url: https://platform.claude.com/docs/en/models/fable-5-2/whats-new-fable-5-2
  second_hand: true
  note: Only an undated opening excerpt was available.
opus-5-6@2026-12:
  title: Model pages of Claude Opus 5.6
  url: https://platform.claude.com/docs/en/models/opus-5-6/overview
  second_hand: true
  note: Only an undated opening excerpt was available.
sonnet-5-6@2026-12:
  title: Model pages of Claude Sonnet 5.6
  url: https://platform.claude.com/docs/en/models/sonnet-5-6/overview
  second_hand: true
  note: Only an undated opening excerpt was available.
structured-outputs@2026-11-21:
  title: Structured outputs
  url: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
  second_hand: true
  cited_for:
    [features.structured_outputs, features.schema_rules, features.max_strict_tools,
     features.max_optional_parameters, features.max_union_parameters]
vision@2026-11-21:
  title: Vision
  url: https://platform.claude.com/docs/en/build-with-claude/vision
  second_hand: true
  cited_for:
    [features.max_images, features.high_resolution, features.input_types, platform]
prompt-caching@2026-11-21:
  title: Prompt caching
  url: https://platform.claude.com/docs/en/build-with-claude/prompt-caching
  second_hand: true
  cited_for: [features.cache_lifetimes, features.min_cache_tokens]
computer-use-tool@2026-11-21:
  title: Computer use tool
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool
  second_hand: true
  cited_for: [tools.accepted, tools.refused]
fast-mode@2026-11-21:
  title: Fast mode (research preview)
  url: https://platform.claude.com/docs/en/build-with-claude/fast-mode
  second_hand: true
  cited_for: [features.fast_mode, ids.platforms.foundry]
task-budgets@2026-11-21:
  title: Task budgets
  url: https://platform.claude.com/docs/en/build-with-claude/task-budgets
  second_hand: true
  cited_for: [features.task_budgets]
errors@2026-11-21:
  title: Claude API errors
  url: https://platform.claude.com/docs/en/api/errors
  second_hand: true
  cited_for: [tools.refused, platform.max_request_bytes]
compaction-on-demand@2026-11-21:
  title: On-demand compaction
  url: https://platform.claude.com/docs/en/build-with-claude/compaction-on-demand
  second_hand: true
  cited_for: [features.compaction]
troubleshooting-tool-use@2026-11-21:
  title: Troubleshooting tool use
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/troubleshooting-tool-use
  second_hand: true
aws-guide@2026-10:
  title: Amazon Bedrock User Guide
  url: https://docs.aws.amazon.com/bedrock/latest/userguide/conversation-inference.html
  second_hand: true
  note: The copies are undated; the month is inferred from the models that they name.
aws-lifecycle@2026-10:
  title: Amazon Bedrock's model lifecycle
  url: https://docs.aws.amazon.com/bedrock/latest/userguide/model-lifecycle-legacy.html
  second_hand: true
  note: >-
    The copy is undated; the month is inferred from its dates. AWS's "Legacy" is our "deprecated".
    Where regions differ, the end is that of the last commercial one.
aws-model-cards@2026-12:
  title: Amazon Bedrock's model cards
  url: https://docs.aws.amazon.com/bedrock/latest/userguide/model-lifecycle.html
  second_hand: true
  note: Known from undated excerpts.
google-lifecycle@2026-12:
  title: Google Cloud's pages on partner models and their deprecations
  url: https://docs.cloud.google.com/gemini/platform/models/deprecations/partner-models
  second_hand: true
  note: Known from undated excerpts.
model-pages@2026-12:
  title: Each model's own page
  url: https://platform.claude.com/docs/en/models/overview
  second_hand: true
  note: Known from undated excerpts.
  cited_for: [lifecycle.released]

# Weaker than the pages
openapi@2026-07-28:
  title: Anthropic's OpenAPI description
  url: https://platform.claude.com/docs/en/api/messages
botocore@2026-12:
  title: The service model of Bedrock's runtime in botocore 1.45.8
  url: https://github.com/boto/botocore
  watched: false
reports@2026-12:
  title: Public bug reports that quote the API's error
  url: https://platform.claude.com/docs/en/api/errors
  second_hand: true
  note: The link is to the vendor's page on errors.
sdk@2026-12:
  title: Anthropic's Python SDK 2.25.0
  url: https://github.com/anthropics/anthropic-sdk-python
  watched: false
  cited_for: [tools, lifecycle.status, lifecycle.retires, platform]
vercel-sdk@2026-12:
  title: Vercel's Anthropic provider 3.0.146, which sends these betas
  url: https://github.com/vercel/ai
  watched: false
  second_hand: true
browser-use-tool@2026-08-22:
  title: Browser use tool
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/browser-use-tool
api-guide@2026-12:
  title: Anthropic's published API guide
  url: https://github.com/anthropics/skills
  watched: false
  second_hand: true
peers@2026-12:
  title: The model tables of other frameworks (LangChain, LiteLLM, models.dev and pi-ai)
  second_hand: true
claude-code@2026-12:
  title: The requests that Claude Code 2.1 sends
  url: https://code.claude.com/docs/en/llm-gateway-protocol
  second_hand: true
report-tool-pairing@2026-12:
  title: Bug report on an unanswered tool call
  url: https://github.com/anomalyco/opencode/issues/3230
  second_hand: true
report-signature@2026-12:
  title: Bug report on a missing signature
  url: https://github.com/dirge-code/dirge/issues/821
  second_hand: true
report-cache-control@2026-12:
  title: Bug report on cache_control in a thinking block
  url: https://github.com/router-for-me/CLIProxyAPI/issues/512
  second_hand: true
report-clear-thinking@2026-12:
  title: Bug report on clear_thinking with thinking off
  url: https://github.com/router-for-me/CLIProxyAPI/issues/4957
  second_hand: true
report-null-temperature@2026-12:
  title: Bug report on a null temperature
  url: https://github.com/getzep/graphiti/pull/1797
  second_hand: true

# Stronger than the pages
probes@2026-10:
  title: Public live probes of October 2026
  url: https://platform.claude.com/docs/en/api/messages
  second_hand: true
  note: Other people's requests to the live API, with its answers; the link is to the endpoint.
recorded-traffic@2026-12:
  title: Recorded API traffic, 2026
  url: https://platform.claude.com/docs/en/api/messages
  note: HTTP recordings in public test suites; the link is to the endpoint.
models-api@2026-08-02:
  title: A recorded reply of the Models API
  url: https://platform.claude.com/docs/en/api/models/list
  note: From the test suite of tidyverse/ellmer.

mythos-5-1-overview@2026-11-21:
  title: Claude Mythos 5.1
  url: https://platform.claude.com/docs/en/models/mythos-5-1/overview
opus-4-6-overview@2026-11-21:
  title: Claude Opus 4.6
  url: https://platform.claude.com/docs/en/models/opus-4-6/overview

mythos-5-2-overview@2026-11-21:
  title: Claude Mythos 5.2
  url: https://platform.claude.com/docs/en/models/mythos-5-2/overview

thinking-tool-workflows@2026-10:
  title: thinking-tool-workflows
