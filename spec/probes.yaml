# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/ProbesFile
# What `thinkspec probe` sends. `thinkspec test` puts the same requests to the generated rules.
# Each `about` follows the API's recorded words in errors.yaml.

# max_tokens is just above the smallest thinking budget.
control:
  max_tokens: 1100
  messages: [&question {role: user, content: Reply with the one word OK.}]

# A gateway that drops or mends such fields would make every other answer a 200 too.
must_refuse:
  temperature-out-of-range: {temperature: 7}
  budget-too-small: {thinking: {type: enabled, budget_tokens: 1}}

own_hosts: [api.anthropic.com, "*.amazonaws.com", "*.api.aws", "*.googleapis.com", "*.azure.com"]

versions: {bedrock: bedrock-2023-05-31, vertex: vertex-2023-10-16}

about_a_beta: Extra inputs are not permitted|anthropic.beta|\bbeta\b

about_the_account: >-
  credit|billing|usage limit|spend|quota|rate.limit|organi[sz]ation|workspace|account|permission|retention|access to

puzzle: What is the smallest prime above 211 whose digits add up to a prime? Think, then give it.

probes:
  effort:
    fact: effort.levels
    each: efforts
    send: {output_config: {effort: $value}}
    nonsense: nonsense
    about: effort
    unless: when thinking is

  thinking:
    fact: thinking.types
    each: thinking_types
    send: {thinking: {type: $value}}
    send_for: &budget {enabled: {thinking: {budget_tokens: 1024}}}
    about: thinking.*$value|$value.*thinking
    unless: when thinking is|budget_tokens. (Input|Field)

  effort-cap:
    fact: thinking.types
    each: thinking_types
    on_each: effort
    send: {thinking: {type: $value}}
    send_for: *budget
    about: effort.*(when thinking is|or below)

  display:
    fact: display.values
    each: displays
    on: [thinking/adaptive, thinking/enabled]
    send: {thinking: {display: $value}}
    betas:
      updates: thinking-display-updates-2026-08-18
      titles: thinking-display-titles-2026-12-01
    nonsense: nonsense
    about: display

  temperature:
    fact: sampling.values
    on: &thinking_off [thinking/disabled, thinking/between_tools, control]
    send: {temperature: 0.5}
    about: temperature
    unless: when thinking is
    accepted: free
    refused: fixed

  temperature-with-top-p:
    fact: sampling.temperature_with_top_p
    on: [temperature]
    send: {top_p: 0.9}
    about: top_p
    unless: when thinking is

  prefill:
    fact: requests.prefill
    on: *thinking_off
    send: {messages: [*question, {role: assistant, content: O}]}
    about: prefill|must end with a user

  own-tool:
    on: *thinking_off
    send: {tools: [{name: note, input_schema: {type: object}}]}
    input_tokens: 1500

  forced-tool:
    fact: requests.forced_tools
    on: [own-tool]
    send: {tool_choice: {type: any}}
    shows: tool_call
    about: tool_choice
    unless: thinking may not

  output-limit:
    fact: output.max_tokens
    send: {max_tokens: 99999999}
    about: (?:max_tokens. \d+ >|model limit of) (\d+)
    accepted: null

  system-message:
    fact: system_messages.supported
    send: {messages: [*question, {role: system, content: Be brief.}]}
    about: role .?system

  structured-output:
    fact: features.structured_outputs
    send:
      output_config:
        format:
          type: json_schema
          schema: {type: object, properties: {word: {type: string}}, required: [word], additionalProperties: false}
    shows: json
    about: output.(config.)?format|structured output
    input_tokens: 1500

  tool:
    fact: tools.accepted
    each: tools
    # It needs a server of the user's.
    skip: [mcp_toolset]
    send: {tools: [$value]}
    send_for:
      computer_2*: {display_width_px: 1024, display_height_px: 768}
      web_*: {allowed_callers: [direct], max_uses: 1}
      advisor_*: {model: $model, max_uses: 1}
    about: not support tool types?\W+$value\b|Input tag .$value.|$value.{0,20} not supported
    input_tokens: 15000
