# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/WordingFile
# The terms that prose.yaml is written in, as regular expressions. They match whole words of a
# sentence without its markup, in any letter case. Where two overlap, the longer wins.
# $efforts, $displays and $thinking_types stand for the names in api.yaml.
terms:
  # Subjects
  prefill:
    - (assistant[- ])?(message |response )?pre-?fill(s|ing|ed)?
    - end(s|ing)? (with|in|on) an assistant (turn|message)
  sampling: ['temperatures?', top_p, top_k, 'sampling([- ](parameters?|settings?|values?|fields?))?']
  forced_tools:
    - forc(ed|ing|e) (a )?tool[ _](use|choices?|calls?|calling)
    - 'tool_choice(:| of| set to| to| values?| types?)? ?(\{ ?"?type"?: ?)?"?(any|tool)"?( ?\}|, [^{}]{0,30}\})?'
    - '\{ ?"?type"?: ?"(any|tool)"[^{}]{0,30}\}'
    - forced tool_choice
    - any and tool
  type:
    - '(thinking ?[:=] ?)?\{ ?"?type"?: ?"$thinking_types"[^{}]{0,60}\}'
    - '(thinking\.)?type(:| of| set to| =)? ?"$thinking_types"'
    - '"$thinking_types"'
  type=enabled:
    - manual (extended )?thinking( budgets?| mode)?
    - manual (mode|budgets?|configuration)
    - (extended )?thinking (token )?budgets?
    - (with )?(a )?budget_tokens
  type=adaptive: ['adaptive( thinking| mode)?']
  type=between_tools: [between_tools]
  type=disabled: [disabling thinking, turning (thinking off|off thinking), 'thinking(?= (can|cannot|can.t|can no longer|can only) be (disabled|turned off))']
  extended: [extended thinking]
  display: ['(thinking\.)?display']
  shown: ['"$displays"', '(?<=defaults to )$displays', '(?<=default is )$displays', '(?<=display is )$displays']
  effort: ['(output_config\.)?effort( parameter| level| setting)?']
  all_levels: ['full ladder( is available:)?', 'effort levels']
  level: ['"?$efforts"?(?!-)']
  output:
    - (max(imum)? )?output tokens
    - tokens of output
    - max(imum)? output( limit| length)?
    - output (token )?(limit|ceiling)
  context: [context window, tokens of context]
  specifications: ['same (specifications|specs|model|api surface)( and pricing)?']

  # What is said of them
  refuses:
    - (rejects?|refuses?|removes|drops support for)
    - (does not|doesn't|do not|don't|no longer|cannot|can't|will not|won't) (supports?|accepts?|allows?|takes?)
    - returns? (a |an )?(http )?400( error)? (for|on)(?! claude| opus| sonnet| haiku| fable| mythos| th| every| all| any request| both| amazon| google)
    - (supports?|accepts?) neither
    - you (cannot|can't|can no longer)( use| set| send)?
  accepts: ['(still |also |now )?(supports?|accepts?|allows?|takes)', 'you can (still )?(use|set|send)']
  has: [has, have, serves, serve, provides, offers]
  is_refused:
    - (will |now |also |still )?(returns?|returning|gets?|results? in|fails? with|causes?|produces?|triggers?|is|are) (a |an )?(http )?400( error| invalid_request_error)?
    - (will |now )?(returns?|results? in) an error
    - ((is|are|remains?) )?(now |also |still )?(not|no longer) (supported|accepted|allowed|available|permitted)
    - ((is|are|was|were|has been|have been|remains?) )?(now |also |still )?(rejected|refused|unsupported|removed)
    - (?<=prefill )removal
    - (cannot|can't|can no longer) be (used|set|changed|disabled|turned off)
    - no longer works?
  is_accepted:
    - ((is|are|remains?) )?(now |also |still |currently |fully )?(supported|accepted|allowed|available|functional|valid)( again)?
    - (still )?works?
    - can (only |still )?be (used|set|disabled|turned off)
  is_deprecated: ['((is|are) )?(now )?deprecated']
  always_on:
    - thinking is always[- ]on
    - always[- ]on (adaptive )?thinking
    - always (has|have) thinking (enabled|on)
    - always thinks?
    - (?<=adaptive thinking )is always on
  on_by_default:
    - thinking (is )?(now |also |already )?(on|enabled) by default
    - (?<=adaptive thinking )(is )?(now )?(on |enabled )?by default
    - (?<=adaptive thinking )is the default( mode)?
    - thinking is already on
    - thinks? by default
    - defaults? to adaptive( thinking)?
    - (same requests|requests (without a|with no|that omit the) thinking field) (now )?runs? with (adaptive )?thinking
  off_by_default:
    - thinking (is )?(still |also )?(off|disabled) by default
    - (?<=adaptive thinking )(is )?off by default
    - thinking is off (unless|until) you[^.;]*
    - (?<=adaptive thinking )is off (unless|until) you[^.;]*
    - requests? (without a|with no|that omit the) thinking field runs? without thinking
    - requests run without thinking( unless you[^.;]*)?
    - (does not|doesn't) think (by default|unless you[^.;]*)
    - disabled \| omit thinking parameter
  only_mode: ['(is )?the only (supported )?(thinking(-on)? )?mode']
  turns_off: ['to (turn (off (up-front )?thinking|thinking off|it off)|disable thinking)', 'turns (off (up-front )?thinking|thinking off)']
  omitted_by_default:
    - thinking (content|text) (is )?(omitted|hidden)( from the response)? by default
    - omits thinking (content|text)( from the response)? by default
    - thinking field is empty by default
  summarized_by_default:
    - returns? a summary of claude's full thinking process
    - returns? summarized thinking by default
    - thinking (content |text )?is summarized by default
  keeps_thinking:
    - keeps? all prior turns
    - (keeps?|preserves?) (all )?(previous|prior|earlier)( turns')? thinking blocks
    - thinking blocks( from (previous|prior|earlier)( assistant)? turns)? are (preserved|kept)( in model context| across turns)? by default
  strips_thinking:
    - keeps? only the (last turn|turn in progress)
    - (strips?|removes?) (all )?(previous|prior|earlier|older)( turns')? thinking blocks
  one_of_two: [use only temperature or top_p]
  reads: ['(can |also )?(?<!are )(?<!is )(?<!when )(?<!cache )reads?']
  reads_not: ["(doesn't|does not|don't|do not|can't|cannot) read"]
  blocks: ["(thinking )?blocks"]
  each_other: ["each other('s)?"]
  no_other: [no other model]
  does_so: [do so, does so]
  there: ['there(?=,)', 'on those (two |three )?platforms']

  default: ['(by )?defaults?( to)?']
  is_the: ['(is|are|remains)( now| still)?( the)?']
  of: [of]
  at_most: [(or|and) (below|lower|less)]
  up_to: [up to, at most]
  above: [above, higher than, greater than]
  needs: [requires, needs]
  capped: [is capped at, is limited to]
  so_does: [as does, as do, so does, so do]
  only: [only]
  both: ['both(?! models)', together, at the same time]

  # What narrows a clause
  condition:
    - (if|when|whenever|while|unless|until|after|before|during|inside)
    - (combin\w+|incompatible|alongside|outside|below(?= \d)|less than|more than)
    - at (those|these|that|higher|high|some|certain) (effort )?levels?
    - (was|were|previously|formerly|used to|had|ran|may|might|could|would|will be|planned)
    - (api )?versions? \d{4}-\d\d-\d\d
    - (message )?batch(es)?( api)?
    - (count_tokens|token counting|fast mode|priority tier|per-message|programmatic\w*|interleav\w+|advisor|compaction|per million|streaming requests)
    - (examples?|for example)
  with: [with, without, using]
  "not": ["(not|never|no longer|neither|cannot|\\w+n't)"]
  beta: [beta, 'anthropic-beta']
  advice:
    - ^(\[ \] )?(use|set|remove|replace|migrate|switch|audit|review|update|apply|start|keep|pass|send|omit|test|try|consider|see|verify|check|learn|step|lower|raise|understand)
    - (?<=[;:,] )(use|set|remove|replace|migrate|switch|pass|send|omit|see|keep)
    - recommend\w*( default| effort)?
    - should
  filler:
    - (the|an?|also|now)
    - ((when|if) )?(set to |to )?(a |any )?non-default( values?)?
    - (any value )?other than (the default|its default|their defaults?|1(\.0)?)
    - with (a |an )?(http )?400( error)?
    - requests? (with|using)
    - (regardless of )?whether (or not )?thinking is (on|used|enabled)( or (off|not))?
    - even (when|with) thinking (is )?(off|disabled)
    - at (any|every) effort( level)?
    - with no (beta header|long-context premium)
    - both the default and the maximum
    - ', including on models where [^,]*,'
    - (on|across) (all|every) (surfaces?|platforms?)(, including[^.;]*)?
    - (on )?(these|both|those) models

  # How clauses and models are joined
  break: ['(,? )?(but|whereas|because|however|although|though|so(?! do))', ', (while|since)']
  which: [', (which|where)']
  and: [and, or, nor, 'as well as', including, 'such as']
  it: [it, they, them, their, its, "it's"]
  this: [this]
  "on": ["on", in, for, by, to]
  aside:
    - (unlike|than|from|over|versus|vs\.?|replaces|instead of|in place of|rather than)
    - (compared|relative|in contrast|as opposed) (to|with)
    - (up|down) from
    - (successor|upgrade|replacement) (to|of|for|over)
    - (builds|built|improves) on
    - (introduced|added) (on|in|with)
  same: ['(works? )?(the )?same as', as, like, matching, '(unchanged|inherited|carr(y|ies|ied) over) from']
  except: [except, excluding, apart from, other than]
  since: [(starting|beginning) (with|from|in), since, as of]
  later: ['(and|or) (all )?(later|newer|higher|above|subsequent)', 'onwards?']
  earlier: ['((and|or) (from )?)?(earlier|older)']
  through: [through]
  model_word: ['(claude )?models?']
  vague:
    - (some|most|many|other|newer|newest|later|latest|previous|prior|current|legacy|future|all|every|any|each|a) (current )?(claude )?models?
    - models? (that|with|where|which|without|using|marked|whose|before)
  following: ['(the )?following( claude)? models']

  platform=claude_api: ['(claude|anthropic|messages) api']
  platform=bedrock: ['(claude (in|on) )?(amazon |aws )?bedrock', aws, invokemodel, converse]
  platform=claude_aws: [claude platform on aws]
  platform=vertex: ["(google cloud('s)? |google |gcp )?vertex( ai)?", '(claude models on )?google cloud( \(google managed\))?', agent platform]
  platform=claude_google: ['(claude models on )?google cloud \(anthropic managed\)']
  platform=foundry: ['(microsoft )?foundry', azure]
  platform=other: [claude code, 'claude\.ai', '(claude )?managed agents', console, 'sdks?', (some|certain|partner|other) platforms]

  # Words that make a changed passage worth reading
  rule:
    - (must|required?|limits?|limited|maximum|minimum|at least|exceeds?|invalid|ignore[sd]?|errors?|400|no effect)
    - (retire[sd]?|retiring|retirement|launched|released)
  # Words that make it not worth reading, unless it speaks of a refusal
  no_fact: ['\$\d[\d.,]*', 'pric(e|es|ed|ing)', mtok, '(this|these|following) examples?', examples on this page]
