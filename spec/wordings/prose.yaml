# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/WordingFile
# How the vendor's sentences state facts, in any language. A sentence is first cut into the terms
# of prose-en.yaml and prose-es.yaml, and then into clauses. A pattern is a run of terms in one
# clause: `a|b` is either, `..` skips up to three words, and `...` up to fourteen.

grammar:
  # What a clause can be about.
  subjects: [prefill, sampling, forced_tools, type, extended, display, shown, effort, output, context]
  # What it can say: `verbs` stand before their subject, and `predicates` after it.
  verbs: [accepts, refuses, reads, reads_not]
  predicates:
    [is_accepted, is_refused, is_deprecated, on_by_default, off_by_default, always_on, only_mode,
     keeps_thinking, strips_thinking, omitted_by_default, summarized_by_default]
  # With one of these, a clause states nothing, unless a pattern lists it under `despite`.
  conditions: [condition, with, "not", advice, beta]

# The terms that make a sentence worth showing beside an open fact. `reads_blocks` is `reads` or
# `reads_not` together with `blocks`.
topics:
  thinking.types: [type=$type]
  thinking.default: [on_by_default, off_by_default, always_on, type=adaptive]
  thinking.default_display: [display, shown, omitted_by_default, summarized_by_default]
  thinking.keeps_prior_turns: [keeps_thinking, strips_thinking]
  effort.levels: [effort]
  effort.default: [effort]
  output.max_tokens: [output]
  context.window: [context]
  sampling.values: [sampling]
  requests.prefill: [prefill]
  requests.forced_tools: [forced_tools]
  reads.others: [reads_blocks]

patterns:
  prefill-refused:
    says: [prefill ... is_refused, refuses ... prefill, is_refused ... so_does .. prefill]
    states: {requests.prefill: false}
  prefill-accepted:
    says: [prefill ... is_accepted, accepts ... prefill]
    unless: [only, same]
    states: {requests.prefill: true}

  sampling-refused:
    says: [sampling ... is_refused, refuses ... sampling, is_refused ... so_does .. sampling]
    unless: [both, number]
    states: {sampling.values: fixed}
  sampling-at-its-default:
    says: [accepts only .. default .. sampling, only accepts .. default .. sampling, sampling ... only ... default]
    states: {sampling.values: fixed}
  sampling-accepted:
    says: [sampling ... is_accepted, accepts ... sampling]
    unless: [only, default, number, same]
    states: {sampling.values: free}
  sampling-one-at-a-time:
    says: [one_of_two]
    despite: [advice, "not"]
    weak: true
    states: {sampling.values: free}

  forced-tools-refused:
    says: [forced_tools ... is_refused, refuses ... forced_tools, is_refused ... so_does .. forced_tools]
    states: {requests.forced_tools: false}
  forced-tools-accepted:
    says: [forced_tools ... is_accepted, accepts ... forced_tools]
    unless: [only, same]
    general: true
    states: {requests.forced_tools: true}

  type-refused:
    says: [$type ... is_refused, refuses ... $type]
    unless: [level, forced_tools, count, number]
    states: {thinking.types.$type: rejected}
  # "Extended thinking" once meant any thinking, so only its refusal is clear.
  extended-thinking-refused:
    says: [extended .. is_refused, refuses .. extended]
    states: {thinking.types.enabled: rejected}
  type-accepted:
    says: [$type ... is_accepted, accepts ... $type]
    unless: [level]
    states: {thinking.types.$type: accepted}
  type-deprecated:
    says: [$type ... is_deprecated]
    states: {thinking.types.$type: deprecated}
  type-capped:
    says:
      - $type ... is_accepted ... $level .. at_most
      - accepts ... $type ... $level .. at_most
      - $type .. needs .. $level .. at_most
      - $type ... is_accepted ... up_to .. $level
      - accepts ... $type ... up_to .. $level
      - $type .. capped .. $level
    despite: [condition, with]
    states: {thinking.types.$type: accepted up to $level}
  type-refused-at-high-levels:
    says: [$type ... $level ... is_refused, $type .. is_refused ... $level, refuses ... $type ... $level]
    unless: [at_most, above]
    despite: [condition, with]
    states: {thinking.types.$type: accepted up to $below}
  type-refused-above-a-level:
    says: [$type ... above .. $level ... is_refused, $type .. is_refused ... above .. $level, refuses ... $type ... above .. $level]
    despite: [condition, with]
    states: {thinking.types.$type: accepted up to $level}
  adaptive-alone:
    says: [type=adaptive .. only_mode, only_mode ... type=adaptive, accepts only type=adaptive, only accepts type=adaptive]
    states: {thinking.types.adaptive: accepted, thinking.types.enabled: rejected}
  turned-off:
    says: [turns_off ... $type, $type .. turns_off]
    unless: [level]
    despite: [advice, with]
    states: {thinking.types.$type: accepted}

  always-on:
    says: [always_on]
    unless: [level]
    states: {thinking.default: adaptive, thinking.types.disabled: rejected}
  on-by-default:
    says: [on_by_default]
    despite: [with]
    states: {thinking.default: adaptive}
  off-by-default:
    says: [off_by_default]
    despite: [with]
    general: true
    states: {thinking.default: disabled, thinking.types.disabled: accepted}

  display-default:
    says: [default ... $shown, $shown .. default]
    states: {thinking.default_display: $shown}
  omitted-by-default:
    says: [omitted_by_default]
    states: {thinking.default_display: omitted}
  summarized-by-default:
    says: [summarized_by_default]
    despite: [condition, with]
    states: {thinking.default_display: summarized}

  keeps-thinking:
    says: [keeps_thinking]
    states: {thinking.keeps_prior_turns: true}
  strips-thinking:
    says: [strips_thinking]
    states: {thinking.keeps_prior_turns: false}

  effort-default:
    says: [default ... $level, $level default, $level effort default, $level is_the default]
    near: effort
    unless: [type, shown]
    general: true
    states: {effort.default: $level}
  effort-levels:
    says: [accepts ... $levels, all_levels .. $levels]
    unless: [type]
    states: {effort.levels: $levels}
  effort-level-refused:
    says: [$level is_refused, $level effort is_refused, refuses $level, refuses .. $level effort, refuses .. effort $level]
    unless: [type, above]
    near: effort
    states: {effort.levels.$level: false}
  no-effort:
    says: [effort is_refused, refuses effort, refuses word effort]
    unless: [level, type]
    states: {effort.levels: []}

  output-limit:
    says: [accepts|has ... $count output, output .. is_the|up_to|of $count, output .. models .. $count]
    despite: [with]
    states: {output.max_tokens: $count}
  context-window:
    says: [accepts|has ... $count context, context .. is_the|of $count, context .. models is_the $count]
    despite: [with]
    # A cloud's page names the window of a beta without saying so.
    on_platforms: false
    states: {context.window: $count}

  same-prefill: {says: [prefill ... same], copies: [requests.prefill]}
  same-sampling: {says: [sampling ... same], copies: [sampling.values]}
  same-forced-tools: {says: [forced_tools ... same], copies: [requests.forced_tools]}
  same-display: {says: [display ... same], copies: [thinking.default_display]}
  same-default-effort: {says: [default effort .. same, effort default .. same], copies: [effort.default]}
  same-effort-levels: {says: [all_levels .. same], copies: [effort.levels]}
  same-output-limit: {says: [output .. same], unless: [count, no_fact], copies: [output.max_tokens]}
  same-context-window: {says: [context .. same], unless: [count], copies: [context.window]}
  same-model:
    says: [specifications .. same]
    copies: [thinking, effort, output, context, sampling, requests]
