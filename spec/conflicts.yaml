# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Conflicts
# Where sources disagree. `kept` is what the spec says. With `fact` and `lost.value`,
# `thinkspec verify` shows a page that still makes the losing claim as known.

forced-tools-with-thinking:
  subject: Forced tool use with thinking
  kept: {source: thinking@2026-11-21, claim: Refused only with manual thinking.}
  lost: {source: primer-es@2026-09, claim: Refused with any thinking.}

forced-tools-with-adaptive-thinking:
  subject: Forced tool use with adaptive thinking
  kept: {source: thinking@2026-11-21, claim: "Accepted, as in the later recordings."}
  lost: {source: recorded-traffic@2026-12, claim: Four requests of May 2026 were refused.}
  reason: The API changed, so the finding is a warning.

models-without-forced-tools:
  subject: Models that always refuse forced tool use
  models: [claude-opus-5-5, claude-sonnet-5-5]
  fact: requests.forced_tools
  kept: {source: thinking@2026-11-21, claim: These two refuse it as well.}
  lost: {source: primer-es@2026-09, claim: Only the 5.1 models refuse it.}

temperature-one-with-thinking:
  subject: A temperature of 1 with thinking, on 4.6 and earlier
  kept: {source: recorded-traffic@2026-12, claim: "Accepted, as the primer also says."}
  lost: {source: thinking@2026-11-21, claim: No temperature goes with thinking.}

temperature-with-top-p:
  subject: temperature together with top_p, thinking off
  models: [claude-sonnet-4]
  fact: sampling.temperature_with_top_p
  kept: {source: recorded-traffic@2026-12, claim: Accepted.}
  lost: {source: api-guide@2026-12, claim: Refused on every Claude 4 model.}

sampling-by-api-version:
  subject: Sampling fields under API version 2026-10-21
  kept: {source: thinking@2026-11-21, claim: Refused on every model.}
  lost: {source: thinking-es@2026-10, claim: Older models take them; no version is named.}

interleaving-on-haiku-4-5:
  subject: Interleaved thinking
  models: [claude-haiku-4-5]
  fact: interleaving.manual
  kept: {source: thinking@2026-11-21, claim: Not supported.}
  lost: {source: primer-es@2026-09, claim: Every 4.5 model has it with the beta.}

manual-thinking-on-mythos-preview:
  subject: Manual thinking
  models: [claude-mythos-preview]
  fact: thinking.types.enabled
  kept: {source: thinking@2026-11-21, claim: Accepted.}
  lost: {source: primer-es@2026-09, claim: Only the models from 4 to 4.6 have it.}

tool-turn-without-thinking:
  subject: A manual-mode tool turn that opens without a thinking block
  kept: {source: thinking@2026-11-21, claim: The API turns thinking off and answers.}
  lost: {source: thinking@2026-11-21, claim: The API requires the block.}
  reason: One page says both, so the finding is a warning.

omitting-earlier-thinking:
  subject: Leaving out earlier thinking
  kept: {source: preserved-thinking-es@2026-10, claim: Allowed if it leaves no gap.}
  lost: {source: thinking-es@2026-10, claim: Allowed freely outside a tool turn.}

what-drop-block-drops:
  subject: What drop_block drops after a failing block
  kept:
    source: recorded-traffic@2026-12
    claim: Each block that fails; one made while an earlier one was dropped stays.
  lost: {source: preserved-thinking-es@2026-10, claim: Every later block.}

opus-5-5-reads-sonnet-5-5:
  subject: Reading Claude Sonnet 5.5's thinking
  models: [claude-opus-5-5]
  kept: {source: thinking@2026-11-21, claim: It does on the Claude API and Vertex.}
  lost: {source: thinking-es@2026-10, claim: One of the page's two lists leaves it out.}

last-message-role:
  subject: The last message of a request
  kept:
    source: mid-conversation-system-messages@2026-11-21
    claim: It may be a system message.
  lost: {source: primer-es@2026-09, claim: It must be a user message.}

prefix-check-on-mythos-5-1:
  subject: The prefix check
  models: [claude-mythos-5-1]
  fact: binding.prefix_check
  kept: {source: preserved-thinking@2026-11-21, claim: The model runs it.}
  lost: {source: preserved-thinking-es@2026-10, claim: The model does not run it.}

prefix-check-by-account-age:
  subject: Which accounts get a 400 from the prefix check by default
  kept:
    source: preserved-thinking-es@2026-10
    claim: Those made on or after 2026-08-31; a recording shows an older one let through.
  lost: {source: prefix-checks@2026-11-21, claim: Some do and some do not; no date.}
  reason: The ledger assumes a new account unless legacy_account is set.

tool-name-length:
  subject: The longest tool name
  kept: {source: primer@2026-11-21, claim: 128 characters.}
  lost: {source: primer-es@2026-09, claim: 64 characters.}

block-binding-with-thinking-off:
  subject: block_binding with thinking off
  kept: {source: prefix-checks@2026-11-21, claim: Refused on every model.}
  lost: {source: preserved-thinking-es@2026-10, claim: Refused on two models.}

platform-limits-on-reading:
  subject: Platform limits on reading another model's thinking
  kept: {source: thinking@2026-11-21, claim: Some pairs hold only on named platforms.}
  lost: {source: api-guide@2026-12, claim: Those limits are out of date.}

reading-mythos-preview:
  subject: Reading Claude Mythos Preview's thinking
  models: [claude-fable-5-1, claude-mythos-5-1]
  kept: {source: thinking@2026-11-21, claim: They do not.}
  lost: {source: preserved-thinking-es@2026-10, claim: They read every earlier model.}

inline-tools-platforms:
  subject: Where tools may be defined inside a message
  kept:
    source: mid-conversation-system-messages@2026-11-21
    claim: Everywhere but Bedrock and Vertex.
  lost: {source: preserved-thinking-es@2026-10, claim: On the Claude API.}

tool-changes-on-bedrock-runtime:
  subject: Tool changes by reference on Bedrock's InvokeModel
  kept:
    source: mid-conversation-system-messages@2026-11-21
    claim: Available on all platforms.
  lost: {source: api-guide@2026-12, claim: Not available there.}
  reason: The finding is a warning.

message-effort-on-haiku-5-5:
  subject: Where per-message effort works
  models: [claude-haiku-5-5]
  kept: {source: effort-per-message@2026-11-13, claim: Everywhere but Bedrock.}
  lost: {source: preserved-thinking-es@2026-10, claim: On the Claude API and Google Cloud.}

altered-thinking-turn:
  subject: Which turns the altered-thinking error covers
  kept: {source: thinking@2026-11-21, claim: The latest assistant message.}
  lost: {source: thinking-troubleshooting@2026-11-21, claim: Any assistant turn.}
  reason: Old turns may be stripped unread, so an earlier turn gets a warning.

budget-meaning:
  subject: What budget_tokens means
  kept: {source: extended-thinking@2026-08-13, claim: A target.}
  lost: {source: primer-es@2026-09, claim: A maximum.}
  reason: The later English pages agree with the first.

stripping-on-a-model-switch:
  subject: Removing thinking on a model switch
  kept: {source: preserved-thinking@2026-11-21, claim: Never remove it.}
  lost: {source: thinking-es@2026-10, claim: Removing it can save tokens.}

streaming-threshold:
  subject: The max_tokens above which the SDK demands streaming
  models: [claude-opus-4, claude-opus-4-1]
  kept: {source: thinking@2026-11-21, claim: "21,333."}
  lost: {source: sdk@2026-12, claim: "8,192 for some of these models' ids."}

between-tools-in-troubleshooting:
  subject: between_tools on the models that do not list it
  kept: {source: thinking@2026-11-21, claim: Refused.}
  lost:
    source: thinking-troubleshooting@2026-11-21
    claim: The table counts every value that it does not list as accepted.

mythos-5-1-on-aws:
  subject: Claude Platform on AWS
  models: [claude-mythos-5-1]
  kept: {source: preserved-thinking@2026-11-21, claim: Offered there.}
  lost: {source: api-guide@2026-12, claim: Not offered there.}

opus-4-5-status:
  subject: Lifecycle
  models: [claude-opus-4-5]
  fact: lifecycle.status
  kept: {source: sdk@2026-12, claim: "Deprecated, ending on 2027-01-22."}
  lost: {source: model-deprecations@2026-11-21, claim: Active., value: active}
  reason: The SDK is the later source, and a lifecycle only moves forward.

sonnet-4-5-status:
  subject: Lifecycle
  models: [claude-sonnet-4-5]
  fact: lifecycle.status
  kept: {source: api-guide@2026-12, claim: Retired on 2026-11-30.}
  lost: {source: model-deprecations@2026-11-21, claim: Deprecated., value: deprecated}
  reason: The page is from before the date that it announces.

sonnet-4-context-window:
  subject: Context window
  models: [claude-sonnet-4-5, claude-sonnet-4]
  fact: context.window
  kept: {source: models-overview@2026-11-21, claim: "200,000 tokens."}
  lost: {source: models-api@2026-08-02, claim: "1,000,000 tokens.", value: 1000000}
  reason: The reply is a listing, not a request that was served. No rule uses this fact.

readers-of-the-5-2-models:
  subject: Reading the thinking of Claude Fable 5.2 and Claude Mythos 5.2
  models: [claude-opus-5-6]
  kept: {source: api-guide@2026-12, claim: It does.}
  lost: {source: thinking@2026-11-21, claim: Only those two read each other.}
  reason: The page is older than the model.

platforms-of-5-2-reading:
  subject: Where these models read other models' thinking
  models: [claude-fable-5-2, claude-mythos-5-2]
  kept: {source: thinking@2026-11-21, claim: On the Claude API and Vertex.}
  lost: {source: api-guide@2026-12, claim: One passage calls that limit out of date.}

mythos-5-2-on-aws:
  subject: Claude Platform on AWS
  models: [claude-mythos-5-2]
  kept: {source: preserved-thinking@2026-11-21, claim: Offered there.}
  lost: {source: models-overview@2026-11-21, claim: The model's own page leaves it out.}
  reason: Two feature pages list it.

mythos-preview-status:
  subject: Lifecycle
  models: [claude-mythos-preview]
  fact: lifecycle.status
  kept: {source: sdk@2026-12, claim: "Retired, says the changelog of 2026-12-09."}
  lost: {source: model-deprecations@2026-11-21, claim: Deprecated., value: deprecated}
  reason: The changelog reports an event after the page's date.

prefill-with-thinking:
  subject: A prefill with thinking on
  kept: {source: probes@2026-10, claim: "Accepted, and thinking is skipped."}
  lost: {source: thinking@2026-11-21, claim: It cannot be used.}

edited-thinking-text:
  subject: A thinking block whose text was edited, with its signature kept
  kept: {source: probes@2026-10, claim: Accepted on four models.}
  lost: {source: thinking@2026-11-21, claim: A changed block is refused.}

string-length-in-strict-schemas:
  subject: minLength in a strict schema
  kept: {source: probes@2026-10, claim: Accepted.}
  lost: {source: structured-outputs@2026-11-21, claim: String lengths are not supported.}

opus-4-5-deprecation-date:
  subject: The date of deprecation
  models: [claude-opus-4-5]
  fact: lifecycle.deprecated
  kept: {source: reports@2026-12, claim: "2026-11-23, says a third party."}
  lost: {source: model-deprecations@2026-11-21, claim: No date., value: not_documented}
  reason: The page is older than that date.

sonnet-3-7-on-vertex:
  subject: Whether Vertex has the model
  models: [claude-3-7-sonnet]
  fact: ids.platforms.vertex
  kept: {source: vertex@2026-11-21, claim: It is no longer listed.}
  lost: {source: vertex@2026-08-21, claim: It is listed., value: claude-3-7-sonnet@20250219}
  reason: The later page counts, and the finding is a warning.

haiku-3-5-on-vertex:
  subject: Whether Vertex has the model
  models: [claude-3-5-haiku]
  fact: ids.platforms.vertex
  kept: {source: vertex@2026-11-21, claim: It is no longer listed.}
  lost: {source: vertex@2026-08-21, claim: It is listed., value: claude-3-5-haiku@20241022}
  reason: The later page counts, and the finding is a warning.

mythos-preview-on-bedrock:
  subject: Whether Bedrock has the model
  models: [claude-mythos-preview]
  fact: ids.platforms.bedrock_mantle
  kept: {source: bedrock-mantle@2026-11-21, claim: It is no longer listed.}
  lost: {source: bedrock-mantle@2026-08-21, claim: It is listed., value: anthropic.claude-mythos-preview}
  reason: The later page counts, and the finding is a warning.

message-effort-on-bedrock:
  subject: Per-message effort on Bedrock
  models: [claude-haiku-5-5, claude-sonnet-5-5, claude-mythos-5-1]
  kept: {source: aws-guide@2026-10, claim: The request is answered.}
  lost: {source: effort-per-message@2026-11-13, claim: Not available there.}
  reason: The vendor and the cloud disagree about that cloud, so the finding is a warning.

fast-mode-on-vertex:
  subject: Fast mode on Vertex
  models: [claude-opus-5-5, claude-opus-5]
  kept: {source: fast-mode@2026-11-21, claim: Vertex is among its platforms.}
  lost: {source: api-guide@2026-12, claim: Vertex has it only for the 5.2 models.}
  reason: The finding is a warning.

sonnet-4-output-on-bedrock:
  subject: The output limit on Bedrock
  models: [claude-sonnet-4]
  kept: {source: reports@2026-12, claim: "65,536, in an error that Bedrock gave."}
  lost: {source: models-overview@2026-01, claim: "64,000 on every platform."}

effort-in-last-system-message:
  subject: A last system message that changes the effort while thinking is off
  kept: {source: recorded-traffic@2026-12, claim: Accepted.}
  lost: {source: thinking-troubleshooting@2026-11-21, claim: Refused wherever it stands.}

tool-use-id-in-two-turns:
  subject: One tool_use id in two turns
  kept: {source: recorded-traffic@2026-12, claim: Accepted in August 2026.}
  lost: {source: reports@2026-12, claim: Refused.}

xhigh-on-bedrock:
  subject: The effort xhigh on Bedrock
  models: [claude-opus-4-6]
  kept: {source: effort@2026-11-21, claim: The model lacks it.}
  lost: {source: aws-guide@2026-10, claim: The model has it.}
  reason: The vendor and the cloud disagree about that cloud, so the finding is a warning.

haiku-4-5-in-japan:
  subject: Bedrock's jp profile for Claude Haiku 4.5
  models: [claude-haiku-4-5]
  fact: ids.bedrock_profiles
  kept: {source: peers@2026-12, claim: Two gateways list it.}
  lost: {source: bedrock-runtime@2026-11-21, claim: There is none., value: [global, us, eu]}
  reason: A profile that we wrongly doubt gives a warning on every call.

forced-tools-on-mythos-preview:
  subject: Forced tool use
  models: [claude-mythos-preview]
  fact: requests.forced_tools
  kept: {source: thinking@2026-11-21, claim: It is not among the models that refuse it.}
  lost: {source: define-tools@2026-08-21, claim: Refused., value: false}

foundry-retirement-dates:
  subject: Retirement dates on Microsoft Foundry
  models: [claude-opus-4-5, claude-haiku-4-5, claude-sonnet-4-5]
  kept: {source: model-deprecations@2026-11-21, claim: Anthropic's dates hold there.}
  lost:
    source: peers@2026-12
    claim: Opus 4.5 and Haiku 4.5 end on 2027-02-22, and Sonnet 4.5 on 2026-12-01.
  reason: LiteLLM cites a page of Microsoft's that we have not read.

mythos-5-1-on-bedrock:
  subject: Mythos 5.1 on Bedrock's InvokeModel and Converse
  models: [claude-mythos-5-1]
  kept: {source: bedrock-runtime@2026-11-21, claim: It is not listed.}
  lost: {source: peers@2026-12, claim: LiteLLM has it with the prefixes global and us.}
