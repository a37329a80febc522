# What the sources state outside the tables in this folder, for the tests to compare with.
# It is a second reading of the sources: never fill it in from the models' files.
# Every entry is second-hand, from model-compiled notes on the source that it names.

- source: opus-5-6@2026-12
  second_hand: true
  rows:
    - {fact: max_output_tokens, is: 128000, models: [claude-opus-5-6]}
    - {fact: has_batch_ceiling, is: false, models: [claude-opus-5-6]}
    - {fact: default_thinking, is: adaptive, models: [claude-opus-5-6]}
    - {fact: thinking_types, has: [adaptive], models: [claude-opus-5-6]}
    - {fact: rejected_thinking_types, has: [enabled, between_tools, disabled], models:
       [claude-opus-5-6]}
    - {fact: default_effort, is: medium, models: [claude-opus-5-6]}
    - {fact: sampling, is: fixed, models: [claude-opus-5-6]}
    - {fact: forced_tools, is: false, models: [claude-opus-5-6]}
    - {fact: prefix_check_all_accounts, is: true, models: [claude-opus-5-6]}

- source: sonnet-5-6@2026-12
  second_hand: true
  rows:
    - {fact: max_output_tokens, is: 128000, models: [claude-sonnet-5-6]}
    - {fact: has_batch_ceiling, is: false, models: [claude-sonnet-5-6]}
    - {fact: default_thinking, is: adaptive, models: [claude-sonnet-5-6]}
    - {fact: thinking_types, has: [adaptive], models: [claude-sonnet-5-6]}
    - {fact: rejected_thinking_types, has: [enabled, between_tools, disabled], models:
       [claude-sonnet-5-6]}
    - {fact: default_effort, is: medium, models: [claude-sonnet-5-6]}
    - {fact: sampling, is: fixed, models: [claude-sonnet-5-6]}
    - {fact: forced_tools, is: false, models: [claude-sonnet-5-6]}
    - {fact: prefix_check_all_accounts, is: true, models: [claude-sonnet-5-6]}

- source: fable-5-2@2026-12
  second_hand: true
  rows:
    - {fact: max_output_tokens, is: 128000, models: [claude-fable-5-2, claude-mythos-5-2]}
    - {fact: has_batch_ceiling, is: false, models: [claude-fable-5-2, claude-mythos-5-2]}
    - {fact: default_thinking, is: adaptive, models: [claude-fable-5-2, claude-mythos-5-2]}
    - {fact: thinking_types, has: [adaptive], models: [claude-fable-5-2, claude-mythos-5-2]}
    - {fact: rejected_thinking_types, has: [enabled, between_tools, disabled], models:
       [claude-fable-5-2, claude-mythos-5-2]}
    - {fact: default_effort, is: high, models: [claude-fable-5-2, claude-mythos-5-2]}
    - {fact: sampling, is: fixed, models: [claude-fable-5-2, claude-mythos-5-2]}
    - {fact: forced_tools, is: false, models: [claude-fable-5-2, claude-mythos-5-2]}
    - {fact: prefix_check_all_accounts, is: true, models: [claude-fable-5-2, claude-mythos-5-2]}

- source: api-guide@2026-12
  second_hand: true
  rows:
    - {fact: effort_levels, is: [low, medium, high, xhigh, max], models: [claude-opus-5-6,
       claude-sonnet-5-6]}
    - {fact: message_effort, is: true, models: [claude-opus-5-6, claude-sonnet-5-6]}
    - {fact: prefill, is: false, models: [claude-opus-5-6, claude-sonnet-5-6]}
    - {fact: system_messages, is: true, models: [claude-opus-5-6, claude-sonnet-5-6]}
    - {fact: prefix_check, is: true, models: [claude-opus-5-6, claude-sonnet-5-6]}
    - {fact: temperature_with_top_p, is: false, models: [claude-opus-5-6, claude-sonnet-5-6,
       claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5,
       claude-opus-4-1]}
    - {fact: schema_rules, is: later, models: [claude-opus-5-6, claude-sonnet-5-6]}
    - {fact: max_strict_tools, is: 256, models: [claude-opus-5-6, claude-sonnet-5-6]}
    - {fact: structured_outputs, is: true, models: [claude-opus-5-6, claude-sonnet-5-6]}
    - {fact: refused_tool_types, has: [computer_20251124], models: [claude-opus-5-6,
       claude-sonnet-5-6]}
    - {fact: effort_levels, is: [], models: [claude-sonnet-4-5, claude-haiku-4-5]}
    - {fact: platform.mcp, is: false, on: [bedrock, bedrock_mantle, vertex]}
    - {fact: platform.mcp, is: true, on: [claude_api, claude_aws, claude_google, foundry]}
    - {fact: platform.programmatic_calls, is: false, on: [bedrock, bedrock_mantle, vertex]}
    - {fact: platform.programmatic_calls, is: true, on: [claude_api, claude_aws, claude_google,
       foundry]}
    - {fact: platform.skills, is: false, on: [bedrock, bedrock_mantle, vertex]}
    - {fact: platform.skills, is: true, on: [claude_api, claude_aws, claude_google, foundry]}
    - {fact: platform.inference_geo, is: false, on: [bedrock, bedrock_mantle, vertex, foundry]}
    - {fact: platform.inference_geo, is: true, on: [claude_api, claude_aws, claude_google]}
    - {fact: platform.task_budgets, is: false, on: [bedrock, bedrock_mantle]}
    - {fact: platform.task_budgets, is: true, on: [claude_api, claude_aws, claude_google,
       vertex, foundry]}
    - {fact: platform.fallbacks, is: false, on: [bedrock, bedrock_mantle, vertex, foundry]}
    - {fact: platform.fallbacks, is: true, on: [claude_api, claude_google]}
    - {fact: platform.fast_mode, is: false, on: [claude_aws, bedrock, bedrock_mantle, foundry]}
    - {fact: platform.fast_mode, is: true, on: [claude_api, claude_google, vertex]}
    - {fact: platform.refused_tool_types, has: [web_fetch_20250910, web_fetch_20260209,
       web_fetch_20260309, web_fetch_20260318, web_search_20260209, web_search_20260318,
       code_execution_20250522, code_execution_20250825, code_execution_20260120,
       code_execution_20260521, advisor_20260301, mcp_toolset], lacks: [bash_20250124,
       text_editor_20250728, memory_20250818, tool_search_tool_regex_20251119,
       tool_search_tool_bm25_20251119], on: [bedrock, bedrock_mantle, vertex]}
    - {fact: platform.refused_tool_types, has: [web_search_20250305], on: [bedrock,
       bedrock_mantle]}
    - {fact: platform.refused_tool_types, lacks: [web_search_20250305], on: [vertex]}
    - {fact: platform.refused_tool_types, is: [], on: [claude_api, claude_aws, claude_google,
       foundry]}
    - {fact: min_cache_tokens, is: 512, models: [claude-opus-5, claude-opus-5-5,
       claude-opus-5-6, claude-fable-5, claude-fable-5-1, claude-fable-5-2, claude-mythos-5,
       claude-mythos-5-1, claude-mythos-5-2, claude-sonnet-5-5, claude-sonnet-5-6,
       claude-haiku-5-5]}
    - {fact: min_cache_tokens, is: 1024, models: [claude-opus-4, claude-opus-4-1,
       claude-opus-4-8, claude-sonnet-4, claude-sonnet-4-5, claude-sonnet-4-6, claude-sonnet-5]}
    - {fact: min_cache_tokens, is: 2048, models: [claude-opus-4-7, claude-mythos-preview,
       claude-3-5-haiku]}
    - {fact: min_cache_tokens, is: 4096, models: [claude-opus-4-5, claude-opus-4-6,
       claude-haiku-4-5]}
    - {fact: fast_mode, is: rejected, models: [claude-opus-5-6, claude-sonnet-5-6]}
    - {fact: fallback_models, is: [claude-opus-5-5, claude-opus-5, claude-opus-4-8],
       models: [claude-opus-5-6]}
    - {fact: fallback_models, is: [claude-sonnet-5-5, claude-sonnet-5],
       models: [claude-sonnet-5-6]}
    - {fact: fallbacks, is: false, models: [claude-haiku-5-5]}
    - {fact: fallbacks, is: true, models: [claude-opus-5-6, claude-sonnet-5-6]}
    - {fact: platform.diagnostics, is: false, on: [bedrock, bedrock_mantle, vertex]}
    - {fact: tool_changes, is: true, models: [claude-opus-5-6, claude-sonnet-5-6]}
    - {fact: advisors, has: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5, claude-opus-5-5,
       claude-opus-5-6, claude-sonnet-5-6, claude-sonnet-5-5, claude-opus-4-7, claude-opus-4-8,
       claude-sonnet-5, claude-haiku-5-5, claude-opus-4-6, claude-sonnet-4-6],
       models: [claude-haiku-4-5, claude-sonnet-4-6]}
    - {fact: refused_advisors, has: [claude-haiku-4-5, claude-opus-4-5, claude-sonnet-4-5],
       models: [claude-haiku-4-5, claude-sonnet-4-6]}
    - {fact: advisors, has: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5, claude-opus-5-5,
       claude-opus-5-6, claude-sonnet-5-6, claude-sonnet-5-5, claude-opus-4-7, claude-opus-4-8,
       claude-sonnet-5, claude-haiku-5-5], models: [claude-sonnet-5, claude-haiku-5-5]}
    - {fact: refused_advisors, has: [claude-opus-4-6, claude-sonnet-4-6, claude-haiku-4-5,
       claude-opus-4-5, claude-sonnet-4-5], models: [claude-sonnet-5, claude-haiku-5-5]}
    - {fact: advisors, has: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5, claude-opus-5-5,
       claude-opus-5-6, claude-sonnet-5-6, claude-sonnet-5-5, claude-opus-4-7, claude-opus-4-8,
       claude-sonnet-5, claude-haiku-5-5, claude-opus-4-6], models: [claude-opus-4-6]}
    - {fact: refused_advisors, has: [claude-sonnet-4-6, claude-haiku-4-5, claude-opus-4-5,
       claude-sonnet-4-5], models: [claude-opus-4-6]}
    - {fact: advisors, has: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5, claude-opus-5-5,
       claude-opus-5-6, claude-sonnet-5-6, claude-sonnet-5-5, claude-opus-4-7, claude-opus-4-8],
       models: [claude-opus-4-7, claude-opus-4-8]}
    - {fact: refused_advisors, has: [claude-sonnet-5, claude-haiku-5-5, claude-opus-4-6,
       claude-sonnet-4-6, claude-haiku-4-5, claude-opus-4-5, claude-sonnet-4-5],
       models: [claude-opus-4-7, claude-opus-4-8]}
    - {fact: advisors, has: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5, claude-opus-5-5,
       claude-opus-5-6, claude-sonnet-5-6, claude-sonnet-5-5], models: [claude-sonnet-5-5]}
    - {fact: refused_advisors, has: [claude-opus-4-7, claude-opus-4-8, claude-sonnet-5,
       claude-haiku-5-5, claude-opus-4-6, claude-sonnet-4-6, claude-haiku-4-5, claude-opus-4-5,
       claude-sonnet-4-5], models: [claude-sonnet-5-5]}
    - {fact: advisors, has: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5, claude-opus-5-5,
       claude-opus-5-6, claude-sonnet-5-6], models: [claude-sonnet-5-6]}
    - {fact: refused_advisors, has: [claude-sonnet-5-5, claude-opus-4-7, claude-opus-4-8,
       claude-sonnet-5, claude-haiku-5-5, claude-opus-4-6, claude-sonnet-4-6, claude-haiku-4-5,
       claude-opus-4-5, claude-sonnet-4-5], models: [claude-sonnet-5-6]}
    - {fact: advisors, has: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5, claude-opus-5-5,
       claude-opus-5-6], models: [claude-opus-5, claude-opus-5-5, claude-opus-5-6,
       claude-fable-5, claude-mythos-5]}
    - {fact: refused_advisors, has: [claude-sonnet-5-6, claude-sonnet-5-5, claude-opus-4-7,
       claude-opus-4-8, claude-sonnet-5, claude-haiku-5-5, claude-opus-4-6, claude-sonnet-4-6,
       claude-haiku-4-5, claude-opus-4-5, claude-sonnet-4-5], models: [claude-opus-5,
       claude-opus-5-5, claude-opus-5-6, claude-fable-5, claude-mythos-5]}
    - {fact: advisors, has: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1], models: [claude-fable-5-1, claude-mythos-5-1]}
    - {fact: refused_advisors, has: [claude-fable-5, claude-mythos-5, claude-opus-5,
       claude-opus-5-5, claude-opus-5-6, claude-sonnet-5-6, claude-sonnet-5-5, claude-opus-4-7,
       claude-opus-4-8, claude-sonnet-5, claude-haiku-5-5, claude-opus-4-6, claude-sonnet-4-6,
       claude-haiku-4-5, claude-opus-4-5, claude-sonnet-4-5], models: [claude-fable-5-1,
       claude-mythos-5-1]}
    - {fact: advisors, has: [claude-fable-5-2, claude-mythos-5-2], models: [claude-fable-5-2,
       claude-mythos-5-2]}
    - {fact: refused_advisors, has: [claude-fable-5-1, claude-mythos-5-1, claude-fable-5,
       claude-mythos-5, claude-opus-5, claude-opus-5-5, claude-opus-5-6, claude-sonnet-5-6,
       claude-sonnet-5-5, claude-opus-4-7, claude-opus-4-8, claude-sonnet-5, claude-haiku-5-5,
       claude-opus-4-6, claude-sonnet-4-6, claude-haiku-4-5, claude-opus-4-5,
       claude-sonnet-4-5], models: [claude-fable-5-2, claude-mythos-5-2]}
    - {fact: refused_advisors, has: [claude-opus-5-6, claude-fable-5-2, claude-sonnet-4-6],
       models: [claude-3-5-haiku, claude-3-7-sonnet, claude-3-haiku, claude-mythos-preview,
       claude-opus-4-1, claude-opus-4-5, claude-opus-4, claude-sonnet-4-5, claude-sonnet-4]}
    - {fact: task_budgets, is: true, models: [claude-sonnet-5-6]}

- source: models-overview@2026-01
  second_hand: true
  rows:
    - {fact: max_output_tokens, is: 32000, models: [claude-opus-4-1, claude-opus-4]}
    - {fact: max_output_tokens, is: 64000, models: [claude-sonnet-4, claude-3-7-sonnet]}
    - {fact: max_output_tokens, is: 8192, models: [claude-3-5-haiku]}
    - {fact: max_output_tokens, is: 4096, models: [claude-3-haiku]}
    - {fact: long_output_tokens, is: 128000, models: [claude-3-7-sonnet]}
    - {fact: has_batch_ceiling, is: false, models: [claude-opus-4-1, claude-opus-4,
       claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}
    - {fact: effort_levels, is: [], models: [claude-opus-4-1, claude-opus-4, claude-sonnet-4,
       claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}
    - {fact: rejected_thinking_types, has: [adaptive, between_tools], models: [claude-opus-4-1,
       claude-opus-4, claude-sonnet-4, claude-3-7-sonnet]}
    - {fact: rejected_thinking_types, has: [adaptive, enabled, between_tools], models:
       [claude-3-5-haiku, claude-3-haiku]}
    - {fact: default_thinking, is: disabled, models: [claude-opus-4-1, claude-opus-4,
       claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}

- source: effort@2026-11-21
  second_hand: true
  rows:
    - {fact: effort_levels, is: [low, medium, high, xhigh, max], models: [claude-fable-5-2,
       claude-mythos-5-2, claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5,
       claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5, claude-sonnet-5,
       claude-opus-4-8, claude-opus-4-7]}
    - {fact: effort_levels, is: [low, medium, high, max], models: [claude-mythos-preview,
       claude-opus-4-6, claude-sonnet-4-6]}
    - {fact: effort_levels, is: [low, medium, high], models: [claude-opus-4-5]}
    - {fact: default_effort, is: medium, models: [claude-opus-5-5, claude-haiku-5-5]}
    - {fact: default_effort, is: high, models: [claude-fable-5-1, claude-mythos-5-1,
       claude-fable-5, claude-mythos-5, claude-mythos-preview, claude-opus-5, claude-sonnet-5,
       claude-opus-4-8, claude-opus-4-7, claude-opus-4-6, claude-sonnet-4-6, claude-sonnet-5-5,
       claude-opus-4-5]}

- source: effort-per-message@2026-11-13
  second_hand: true
  rows:
    - {fact: message_effort, is: true, models: [claude-fable-5-2, claude-mythos-5-2,
       claude-fable-5-1, claude-mythos-5-1, claude-opus-5-5, claude-sonnet-5-5,
       claude-haiku-5-5, claude-opus-5]}
    - {fact: message_effort, is: false, models: [claude-fable-5, claude-mythos-5,
       claude-mythos-preview, claude-sonnet-5, claude-opus-4-8, claude-opus-4-7,
       claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5,
       claude-opus-4-1, claude-opus-4, claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku,
       claude-3-haiku]}
    - {fact: message_effort, is: false, on: [bedrock, bedrock_mantle], models: [claude-opus-5]}
    - {fact: message_effort, is: false, on: [bedrock_mantle], models: [claude-sonnet-5-5,
       claude-haiku-5-5]}
    - {fact: message_effort, is: true, on: [bedrock, bedrock_mantle], models: [claude-fable-5-1,
       claude-opus-5-5]}
    - {fact: effort_locked_types, is: [between_tools], models: [claude-sonnet-5-5]}
    - {fact: effort_locked_types, is: [disabled], models: [claude-haiku-5-5]}

- source: thinking@2026-11-21
  second_hand: true
  rows:
    - {fact: sampling, is: fixed, models: [claude-fable-5-1, claude-mythos-5-1, claude-fable-5,
       claude-mythos-5, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5,
       claude-sonnet-5, claude-opus-4-8, claude-opus-4-7, claude-mythos-preview]}
    - {fact: sampling, is: free, models: [claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5,
       claude-sonnet-4-5, claude-haiku-4-5, claude-opus-4-1, claude-opus-4, claude-sonnet-4,
       claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}
    - {fact: temperature_with_top_p, is: false, models: [claude-fable-5-2, claude-mythos-5-2,
       claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5-5,
       claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5, claude-sonnet-5, claude-opus-4-8,
       claude-opus-4-7, claude-mythos-preview]}
    - {fact: prefill, is: false, models: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5-5, claude-sonnet-5-5,
       claude-haiku-5-5, claude-opus-5, claude-sonnet-5, claude-opus-4-8, claude-opus-4-7,
       claude-mythos-preview, claude-opus-4-6, claude-sonnet-4-6]}
    - {fact: prefill, is: true, models: [claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5,
       claude-opus-4-1, claude-opus-4, claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku,
       claude-3-haiku]}
    - {fact: forced_tools, is: false, models: [claude-fable-5-1, claude-mythos-5-1,
       claude-opus-5-5, claude-sonnet-5-5]}
    - {fact: forced_tools, is: true, models: [claude-fable-5, claude-mythos-5,
       claude-mythos-preview, claude-haiku-5-5, claude-opus-5, claude-sonnet-5, claude-opus-4-8,
       claude-opus-4-7, claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5, claude-sonnet-4-5,
       claude-haiku-4-5, claude-opus-4-1, claude-opus-4, claude-sonnet-4, claude-3-7-sonnet,
       claude-3-5-haiku, claude-3-haiku]}
    - {fact: limit.default_top_p, is: 0.99}
    - {fact: limit.min_top_p_with_thinking, is: 0.95}
    - {fact: limit.default_temperature, is: 1}
    - {fact: limit.min_budget_tokens, is: 1024}

- source: recorded-traffic@2026-12
  second_hand: true
  rows:
    - {fact: temperature_with_top_p, is: true, models: [claude-sonnet-4, claude-3-haiku]}

- source: mid-conversation-system-messages@2026-11-21
  second_hand: true
  rows:
    - {fact: system_messages, is: true, models: [claude-fable-5-2, claude-mythos-5-2,
       claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5-5,
       claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5, claude-opus-4-8]}
    - {fact: system_messages, is: false, models: [claude-mythos-preview, claude-opus-4-7,
       claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5,
       claude-opus-4-1, claude-opus-4, claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku,
       claude-3-haiku]}
    - {fact: system_messages, is: false, on: [bedrock], models: [claude-mythos-5-1,
       claude-mythos-5]}
    - {fact: tool_changes, is: true, models: [claude-fable-5-2, claude-mythos-5-2,
       claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5-5,
       claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5, claude-opus-4-8]}

- source: preserved-thinking@2026-11-21
  second_hand: true
  rows:
    - {fact: prefix_check, is: true, models: [claude-fable-5-2, claude-mythos-5-2,
       claude-fable-5-1, claude-mythos-5-1, claude-opus-5-5, claude-sonnet-5-5,
       claude-haiku-5-5]}
    - {fact: prefix_check, is: false, models: [claude-fable-5, claude-mythos-5,
       claude-mythos-preview, claude-opus-5, claude-sonnet-5, claude-opus-4-8, claude-opus-4-7,
       claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5,
       claude-opus-4-1, claude-opus-4, claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku,
       claude-3-haiku]}
    - {fact: prefix_check_all_accounts, is: false, models: [claude-fable-5-1, claude-mythos-5-1,
       claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5]}

- source: structured-outputs@2026-11-21
  second_hand: true
  rows:
    - {fact: structured_outputs, is: true, models: [claude-fable-5-2, claude-mythos-5-2,
       claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5-5,
       claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5, claude-sonnet-5, claude-opus-4-8,
       claude-opus-4-7, claude-mythos-preview, claude-opus-4-6, claude-sonnet-4-6,
       claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5]}
    - {fact: structured_outputs, is: false, models: [claude-opus-4, claude-sonnet-4,
       claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}
    - {fact: schema_rules, is: earlier, models: [claude-fable-5-2, claude-mythos-5-2,
       claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5-5,
       claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5, claude-sonnet-5, claude-opus-4-8,
       claude-opus-4-7, claude-mythos-preview, claude-opus-4-6, claude-sonnet-4-6,
       claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5]}
    - {fact: max_strict_tools, is: 20, models: [claude-fable-5-2, claude-mythos-5-2,
       claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5-5,
       claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5, claude-sonnet-5, claude-opus-4-8,
       claude-opus-4-7, claude-mythos-preview, claude-opus-4-6, claude-sonnet-4-6,
       claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5]}
    - {fact: limit.max_optional_parameters, is: 24}
    - {fact: limit.max_union_parameters, is: 16}
    - {fact: set.strict_formats, is: [date-time, time, date, duration, email, hostname, uri,
       ipv4, ipv6, uuid]}

- source: vision@2026-11-21
  second_hand: true
  rows:
    - {fact: max_images, is: 600, models: [claude-opus-5-6, claude-sonnet-5-6, claude-fable-5-2,
       claude-mythos-5-2, claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5,
       claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5, claude-sonnet-5,
       claude-opus-4-8, claude-opus-4-7, claude-mythos-preview, claude-opus-4-6,
       claude-sonnet-4-6]}
    - {fact: max_images, is: 100, models: [claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5,
       claude-opus-4-1, claude-opus-4, claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku,
       claude-3-haiku]}
    - {fact: high_resolution_images, is: true, models: [claude-opus-5-6, claude-sonnet-5-6,
       claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1, claude-mythos-5-1, claude-fable-5,
       claude-mythos-5, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5,
       claude-sonnet-5, claude-opus-4-8, claude-opus-4-7]}
    - {fact: high_resolution_images, is: false, models: [claude-opus-4-6, claude-sonnet-4-6,
       claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5, claude-opus-4-1, claude-opus-4,
       claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}
    - {fact: platform.max_image_length, is: 5242880, on: [bedrock, bedrock_mantle]}
    - {fact: platform.max_image_length, is: 10485760, on: [claude_api, claude_aws,
       claude_google, vertex, foundry]}
    - {fact: platform.documents_count_as_images, is: true, on: [bedrock, bedrock_mantle,
       vertex]}
    - {fact: platform.documents_count_as_images, is: false, on: [claude_api, claude_aws,
       claude_google, foundry]}
    - {fact: platform.url_sources, is: false, on: [bedrock, bedrock_mantle, vertex]}
    - {fact: platform.url_sources, is: true, on: [claude_api, claude_aws, claude_google,
       foundry]}
    - {fact: platform.file_sources, is: false, on: [bedrock, bedrock_mantle, vertex]}
    - {fact: platform.file_sources, is: true, on: [claude_api, claude_aws, claude_google,
       foundry]}
    - {fact: limit.max_image_side, is: 8000}
    - {fact: limit.max_unscaled_side, is: 2576}
    - {fact: limit.max_unscaled_tokens, is: 4784}
    - {fact: limit.standard_unscaled_side, is: 1568}
    - {fact: limit.standard_unscaled_tokens, is: 1568}
    - {fact: limit.patch_side, is: 28}
    - {fact: limit.fewest_images_allowed, is: 100}
    - {fact: limit.many_images, is: 20}
    - {fact: limit.max_side_among_many, is: 3000}
    - {fact: limit.earlier_max_side_among_many, is: 2000}

- source: errors@2026-11-21
  second_hand: true
  rows:
    - {fact: platform.max_request_bytes, is: 134217728, on: [claude_api]}
    - {fact: platform.max_request_bytes, is: 33554432, on: [claude_aws, claude_google, foundry]}
    - {fact: platform.max_request_bytes, is: 31457280, on: [vertex]}
    - {fact: platform.max_request_bytes, is: 20971520, on: [bedrock, bedrock_mantle]}
    - {fact: limit.least_request_bytes, is: 20971520}

- source: data-residency@2026-08-20
  second_hand: true
  rows:
    - {fact: inference_geo, is: true, models: [claude-opus-5-6, claude-sonnet-5-6,
       claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1, claude-mythos-5-1, claude-fable-5,
       claude-mythos-5, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5,
       claude-sonnet-5, claude-opus-4-8, claude-opus-4-7, claude-mythos-preview,
       claude-opus-4-6, claude-sonnet-4-6]}
    - {fact: inference_geo, is: false, models: [claude-opus-4-5, claude-sonnet-4-5,
       claude-haiku-4-5, claude-opus-4-1, claude-opus-4, claude-sonnet-4, claude-3-7-sonnet,
       claude-3-5-haiku, claude-3-haiku]}

- source: fast-mode@2026-11-21
  second_hand: true
  rows:
    - {fact: fast_mode, is: accepted, models: [claude-fable-5-2, claude-mythos-5-2,
       claude-opus-5-5]}
    - {fact: fast_mode, is: with_beta, models: [claude-opus-5]}
    - {fact: fast_mode, is: ignored, models: [claude-opus-4-6]}
    - {fact: fast_mode, is: rejected, on: [claude_google], models: [claude-opus-4-6]}
    - {fact: fast_mode, is: rejected, models: [claude-fable-5-1, claude-mythos-5-1,
       claude-fable-5, claude-mythos-5, claude-mythos-preview, claude-sonnet-5-5,
       claude-haiku-5-5, claude-sonnet-5, claude-opus-4-8, claude-opus-4-7, claude-sonnet-4-6,
       claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5, claude-opus-4-1, claude-opus-4,
       claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}

- source: task-budgets@2026-11-21
  second_hand: true
  rows:
    - {fact: task_budgets, is: true, models: [claude-fable-5-2, claude-mythos-5-2,
       claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5-5,
       claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5-6, claude-opus-5, claude-opus-4-8,
       claude-opus-4-7]}
    - {fact: task_budgets, is: false, models: [claude-sonnet-5, claude-opus-4-6,
       claude-sonnet-4-6, claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5, claude-opus-4-1,
       claude-opus-4, claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}

- source: compaction-on-demand@2026-11-21
  second_hand: true
  rows:
    - {fact: compaction, is: true, models: [claude-opus-5-6, claude-sonnet-5-6,
       claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1, claude-mythos-5-1, claude-fable-5,
       claude-mythos-5, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5,
       claude-sonnet-5, claude-opus-4-8, claude-opus-4-7, claude-mythos-preview,
       claude-opus-4-6, claude-sonnet-4-6]}
    - {fact: compaction, is: false, models: [claude-opus-4-5, claude-sonnet-4-5,
       claude-haiku-4-5, claude-opus-4-1, claude-opus-4, claude-sonnet-4, claude-3-7-sonnet,
       claude-3-5-haiku, claude-3-haiku]}
    - {fact: limit.min_compaction_trigger, is: 50000}

- source: computer-use-tool@2026-11-21
  second_hand: true
  rows:
    - {fact: refused_tool_types, has: [computer_20251124], on: [claude_api, claude_aws,
       claude_google, vertex, foundry], models: [claude-fable-5-2, claude-mythos-5-2,
       claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5]}
    - {fact: tool_types, has: [computer_20251124], on: [bedrock, bedrock_mantle], models:
       [claude-fable-5-2, claude-mythos-5-2, claude-opus-5-5, claude-sonnet-5-5,
       claude-haiku-5-5]}
    - {fact: tool_types, has: [computer_20251124], models: [claude-fable-5-1, claude-mythos-5-1,
       claude-fable-5, claude-mythos-5, claude-opus-5, claude-sonnet-5, claude-opus-4-8,
       claude-opus-4-7, claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5]}
    - {fact: refused_tool_types, has: [computer_20251124], models: [claude-sonnet-4-5,
       claude-haiku-4-5, claude-opus-4-1, claude-opus-4, claude-sonnet-4, claude-3-7-sonnet,
       claude-3-5-haiku, claude-3-haiku]}
    - {fact: tool_types, has: [computer_20250124], models: [claude-sonnet-4-5, claude-haiku-4-5,
       claude-opus-4-1, claude-opus-4, claude-sonnet-4]}
    - {fact: refused_tool_types, has: [computer_20250124], models: [claude-opus-5-6,
       claude-sonnet-5-6, claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5-5, claude-sonnet-5-5,
       claude-haiku-5-5, claude-opus-5, claude-sonnet-5, claude-opus-4-8, claude-opus-4-7,
       claude-mythos-preview, claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5]}
    - {fact: tool_types, has: [computer_toolset_20260801], models: [claude-opus-5-6,
       claude-sonnet-5-6, claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1,
       claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5-5, claude-sonnet-5-5,
       claude-haiku-5-5, claude-mythos-preview, claude-opus-5, claude-sonnet-5,
       claude-opus-4-8]}
    - {fact: refused_tool_types, has: [computer_toolset_20260801, browser_toolset_20260801,
       wait_20261101], models: [claude-opus-4-7, claude-opus-4-6, claude-sonnet-4-6,
       claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5, claude-opus-4-1, claude-opus-4,
       claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}
    - {fact: limit.computer_members, is: 17}

- source: code-execution-tool@2026-08-22
  second_hand: true
  rows:
    - {fact: tool_types, has: [bash_20250124, text_editor_20250728, web_search_20250305,
       code_execution_20250825, code_execution_20260120, code_execution_20260521,
       tool_search_tool_regex_20251119], models: [claude-opus-5-6, claude-sonnet-5-6,
       claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1, claude-mythos-5-1, claude-fable-5,
       claude-mythos-5, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5,
       claude-sonnet-5, claude-opus-4-8, claude-opus-4-7, claude-mythos-preview,
       claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5, claude-sonnet-4-5,
       claude-haiku-4-5]}
    - {fact: programmatic_calls, is: true, models: [claude-opus-5-6, claude-sonnet-5-6,
       claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1, claude-mythos-5-1, claude-fable-5,
       claude-mythos-5, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5,
       claude-sonnet-5, claude-opus-4-8, claude-opus-4-7, claude-mythos-preview,
       claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5, claude-sonnet-4-5]}
    - {fact: programmatic_calls, is: false, models: [claude-haiku-4-5, claude-opus-4-1,
       claude-opus-4, claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}

- source: api-version@2026-11-04
  second_hand: true
  rows:
    - {fact: older_bedrock_stack, is: true, models: [claude-opus-4-6, claude-sonnet-4-6,
       claude-opus-4-5, claude-sonnet-4-5, claude-haiku-4-5, claude-opus-4-1, claude-opus-4,
       claude-sonnet-4, claude-3-7-sonnet, claude-3-5-haiku, claude-3-haiku]}
    - {fact: older_bedrock_stack, is: false, models: [claude-opus-5-6, claude-sonnet-5-6,
       claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1, claude-mythos-5-1, claude-fable-5,
       claude-mythos-5, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-5,
       claude-sonnet-5, claude-opus-4-8, claude-opus-4-7, claude-mythos-preview]}

- source: prompt-caching@2026-11-21
  second_hand: true
  rows:
    - {fact: limit.max_cache_marks, is: 4}
    - {fact: platform.automatic_caching, is: false, on: [bedrock]}
    - {fact: platform.automatic_caching, is: true, on: [claude_api, claude_aws, claude_google,
       bedrock_mantle, vertex, foundry]}

- source: batch-processing@2026-11-21
  second_hand: true
  rows:
    - {fact: platform.batches, is: false, on: [bedrock, bedrock_mantle, vertex, foundry]}
    - {fact: platform.batches, is: true, on: [claude_api, claude_aws, claude_google]}
    - {fact: limit.max_batch_requests, is: 100000}
    - {fact: limit.max_custom_id_length, is: 64}

- source: primer@2026-11-21
  second_hand: true
  rows:
    - {fact: limit.max_tool_name_length, is: 128}

- source: tool-search-tool@2026-08-22
  second_hand: true
  rows:
    - {fact: limit.max_deferred_tools, is: 10000}

- source: aws-guide@2026-10
  second_hand: true
  rows:
    - {fact: limit.max_converse_documents, is: 5}
    - {fact: limit.max_converse_document_length, is: 6291456}

- source: reports@2026-12
  second_hand: true
  rows:
    - {fact: fallbacks, is: false, models: [claude-sonnet-5, claude-haiku-4-5]}
    - {fact: tool_changes, is: false, models: [claude-sonnet-5]}
    - {fact: max_output_tokens, is: 65536, on: [bedrock], models: [claude-sonnet-4]}

- source: probes@2026-10
  second_hand: true
  rows:
    - {fact: fallbacks, is: true, models: [claude-opus-5-5]}

- source: models-api@2026-08-02
  second_hand: true
  rows:
    - {fact: structured_outputs, is: true, models: [claude-opus-4-1]}

- source: models-overview@2026-11-21
  second_hand: true
  rows:
    - fact: context_window
      is: 1000000
      models: [claude-fable-5-1, claude-mythos-5]
    - fact: ids
      on: [claude_aws]
      has: ["{id}"]
      models: [claude-fable-5-1, claude-fable-5, claude-opus-5-5, claude-opus-5, claude-opus-4-8, claude-opus-4-7, claude-sonnet-5-5, claude-sonnet-5, claude-haiku-5-5, claude-mythos-5, claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5, claude-haiku-4-5]
    - fact: ids
      on: [claude_google]
      has: ["{id}"]
      models: [claude-fable-5-1, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5]
    - fact: ids
      on: [foundry]
      has: ["{id}"]
      models: [claude-fable-5-1, claude-fable-5, claude-opus-5-5, claude-opus-5, claude-opus-4-8, claude-opus-4-7, claude-sonnet-5-5, claude-sonnet-5, claude-haiku-5-5, claude-mythos-5-1, claude-mythos-5, claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5, claude-haiku-4-5]
    - fact: ids
      on: [vertex]
      has: ["{id}"]
      models: [claude-fable-5-1, claude-fable-5, claude-opus-5-5, claude-opus-5, claude-opus-4-8, claude-opus-4-7, claude-sonnet-5-5, claude-sonnet-5, claude-haiku-5-5, claude-mythos-5-1, claude-mythos-5, claude-opus-4-6, claude-sonnet-4-6]
    - fact: ids
      on: [claude_api]
      has: ["{id}"]
      models: [claude-fable-5-1, claude-fable-5, claude-opus-5-5, claude-opus-5, claude-opus-4-8, claude-opus-4-7, claude-sonnet-5-5, claude-sonnet-5, claude-haiku-5-5, claude-mythos-5-1, claude-mythos-5, claude-opus-4-6, claude-sonnet-4-6]
    - fact: ids
      on: [bedrock_mantle]
      has: ["anthropic.{id}"]
      models: [claude-fable-5-1, claude-fable-5, claude-opus-5-5, claude-opus-5, claude-opus-4-8, claude-opus-4-7, claude-sonnet-5-5, claude-sonnet-5, claude-haiku-5-5, claude-mythos-5-1, claude-mythos-5, claude-haiku-4-5]
    - fact: ids
      on: [bedrock]
      has: ["anthropic.{id}"]
      models: [claude-fable-5-1, claude-fable-5, claude-opus-5-5, claude-opus-5, claude-opus-4-8, claude-opus-4-7, claude-sonnet-5-5, claude-sonnet-5, claude-haiku-5-5, claude-sonnet-4-6]
    - fact: ids
      on: [vertex]
      has: [claude-haiku-4-5@20251001]
      models: [claude-haiku-4-5]
    - fact: ids
      on: [vertex]
      has: [claude-opus-4-5@20251101]
      models: [claude-opus-4-5]
    - fact: ids
      on: [bedrock]
      has: ["anthropic.claude-haiku-4-5-20251001-v1:0"]
      models: [claude-haiku-4-5]
    - fact: ids
      on: [bedrock]
      has: ["anthropic.claude-opus-4-5-20251101-v1:0"]
      models: [claude-opus-4-5]

- source: thinking@2026-11-21
  second_hand: true
  rows:
    - fact: ids
      on: [claude_api, claude_google, vertex, foundry]
      has: ["{id}"]
      models: [claude-fable-5-2, claude-mythos-5-2]
    - fact: ids
      on: [claude_aws]
      has: ["{id}"]
      models: [claude-fable-5-2]
    - fact: ids
      on: [bedrock]
      has: ["anthropic.{id}"]
      models: [claude-fable-5-2, claude-mythos-5-2]
    - fact: reads
      has: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-4-8, claude-opus-4-7, claude-opus-4-6, claude-opus-4-5, claude-sonnet-5, claude-sonnet-4-6, claude-haiku-4-5]
      models: [claude-fable-5-2, claude-mythos-5-2]
    - fact: reads
      lacks: [claude-fable-5-2, claude-mythos-5-2, claude-opus-5-6, claude-sonnet-5-6]
      models: [claude-fable-5-1, claude-fable-5, claude-opus-5-5, claude-opus-5, claude-opus-4-8, claude-opus-4-7, claude-sonnet-5-5, claude-sonnet-5, claude-haiku-5-5, claude-mythos-5-1, claude-mythos-5, claude-opus-4-6, claude-sonnet-4-6, claude-opus-4-5, claude-haiku-4-5]
    - fact: reads
      on: [claude_api, vertex]
      has: [claude-haiku-5-5]
      models: [claude-sonnet-5-5]
    - fact: reads
      on: [bedrock, foundry]
      lacks: [claude-haiku-5-5]
      models: [claude-sonnet-5-5]
    - fact: reads
      on: [bedrock, foundry]
      lacks: [claude-haiku-5-5, claude-sonnet-5-5]
      models: [claude-opus-5-5]

- source: api-guide@2026-12
  second_hand: true
  rows:
    - fact: context_window
      is: 1000000
      models: [claude-opus-5-6, claude-sonnet-5-6]
    - fact: ids
      on: [claude_api, claude_aws, claude_google, vertex, foundry]
      has: ["{id}"]
      models: [claude-opus-5-6]
    - fact: ids
      on: [claude_api, claude_google]
      has: ["{id}"]
      models: [claude-sonnet-5-6]
    - fact: ids
      on: [bedrock]
      has: ["anthropic.{id}"]
      models: [claude-opus-5-6, claude-sonnet-5-6]
    - fact: reads
      has: [claude-opus-5, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5, claude-opus-4-8, claude-opus-4-7, claude-opus-4-6, claude-opus-4-5, claude-sonnet-5, claude-sonnet-4-6, claude-haiku-4-5]
      models: [claude-opus-5-6, claude-sonnet-5-6]
    - fact: reads
      has: [claude-sonnet-5-6, claude-fable-5-2, claude-mythos-5-2]
      models: [claude-opus-5-6]
    - fact: reads
      lacks: [claude-opus-5-6]
      models: [claude-sonnet-5-6, claude-fable-5-2, claude-mythos-5-2]
    - fact: reads
      lacks: [claude-sonnet-5-6]
      models: [claude-fable-5-2, claude-mythos-5-2]

- source: aws-lifecycle@2026-10
  second_hand: true
  rows:
    - fact: lifecycle
      on: [bedrock]
      is: deprecated
      models: [claude-opus-4-1, claude-sonnet-4-5]
    - fact: retires_on
      on: [bedrock]
      is: "2027-01-08"
      models: [claude-opus-4-1]
    - fact: retires_on
      on: [bedrock]
      is: "2027-04-08"
      models: [claude-sonnet-4-5]
    - fact: retires_on
      on: [bedrock]
      is: "2026-10-14"
      models: [claude-sonnet-4]

- source: model-pages@2026-12
  second_hand: true
  rows:
    - fact: released_on
      is: "2026-04-16"
      models: [claude-opus-4-7]
    - fact: released_on
      is: "2026-06-09"
      models: [claude-fable-5, claude-mythos-5]
    - fact: released_on
      is: "2026-06-30"
      models: [claude-sonnet-5]

- source: preserved-thinking@2026-11-21
  second_hand: true
  rows:
    - fact: ids
      on: [claude_aws]
      has: ["{id}"]
      models: [claude-mythos-5-1, claude-mythos-5-2]
    - fact: reads
      has: [claude-opus-4-8, claude-opus-4-7, claude-opus-4-6, claude-opus-4-5, claude-sonnet-5, claude-sonnet-4-6, claude-haiku-4-5]
      models: [claude-opus-5-5, claude-fable-5-1, claude-mythos-5-1]
    - fact: reads
      on: [bedrock, foundry]
      lacks: [claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5, claude-opus-5, claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5]
      models: [claude-fable-5-2, claude-mythos-5-2]

- source: sonnet-5-6@2026-12
  second_hand: true
  rows:
    - fact: ids
      on: [claude_aws]
      has: ["{id}"]
      models: [claude-sonnet-5-6]
    - fact: reads
      lacks: [claude-fable-5-2, claude-mythos-5-2, claude-fable-5-1, claude-mythos-5-1, claude-fable-5, claude-mythos-5]
      models: [claude-sonnet-5-6]
