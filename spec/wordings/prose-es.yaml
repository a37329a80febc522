# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/WordingFile
# The Spanish for the terms of prose-en.yaml. The names of fields are matched there.
terms:
  prefill: ['(pre-?llen|pre-?rellen)\w+']
  sampling: ['temperaturas?', 'par[aá]metros de muestreo']
  forced_tools: ['uso forzado de herramientas', 'forzar (el uso de |una )?herramientas?', any y tool]
  type=enabled: ['pensamiento (extendido\)? )?manual', 'presupuestos? de pensamiento', 'con (un valor de )?budget_tokens']
  type=adaptive: [pensamiento adaptativo]
  type=disabled: ['desactivar el pensamiento(?= (solo )?(se|devuelve|est[aá]|requiere))', 'pensamiento(?= (no |solo )?se puede desactivar)']
  extended: [pensamiento extendido]
  effort: ['((nivel|par[aá]metro) de )?esfuerzo']
  all_levels: [niveles de esfuerzo]
  output: ['tokens de salida', 'salida m[aá]xima', 'l[ií]mite de salida']
  context: [ventana de contexto]
  specifications: ['mismas especificaciones( y precios?)?']

  refuses: ['rechazan?', '(ya )?no (admiten?|aceptan?|permiten?|soportan?)', 'no puedes']
  accepts: ['(tambi[eé]n )?(admiten?|aceptan?|permiten?|soportan?)']
  has: ['tienen?', 'ofrecen?']
  is_refused:
    - (devuelven?|devolver[aá]n?|producen?|generan?) un (error( http)?( 400)?|400)
    - (ya )?no (es|son|est[aá]n?) (compatibles?|disponibles?|admitid[oa]s?|permitid[oa]s?)
    - (ya )?no se (admiten?|aceptan?|permiten?|puede desactivar)
    - se (rechazan?|eliminan?|elimin[oó]|eliminaron)
  is_accepted: ['se (admiten?|aceptan?|permiten?|puede desactivar)', '(es|son|est[aá]n?) (compatibles?|disponibles?)', 'funcionan?']
  is_deprecated: ['(est[aá]n? )?obsolet[oa]s?']
  always_on: ['pensamiento (siempre est[aá]|est[aá] siempre) activ(ad)?o', '(?<=adaptativo )(siempre est[aá]|est[aá] siempre) activ(ad)?o']
  on_by_default:
    - pensamiento (est[aá] )?activado (de forma predeterminada|por defecto)
    - (?<=adaptativo )(est[aá] )?activado (de forma predeterminada|por defecto)
    - pensamiento ya est[aá] activado
  off_by_default:
    - pensamiento (est[aá] )?desactivado (de forma predeterminada|por defecto)
    - pensamiento est[aá] desactivado (hasta|a menos) que[^.;]*
  only_mode: ['(es )?el [uú]nico modo( de pensamiento)?']
  turns_off: ['para desactivar el pensamiento( inicial)?']
  omitted_by_default: ['campo thinking est[aá] vac[ií]o de forma predeterminada', 'pensamiento se omite (de forma predeterminada|por defecto)']
  keeps_thinking: ['conserva[rn]? todos los turnos anteriores']
  strips_thinking: ['conserva[rn]? solo el [uú]ltimo turno']
  reads: ['leen?']
  reads_not: ['no leen?']
  blocks: ['bloques( de pensamiento)?']
  no_other: ['ning[uú]n otro modelo']

  default: ['(valor )?(predeterminad[oa]|por defecto)', de forma predeterminada]
  is_the: ['(es|son)( el| la| de)?']
  of: [de]
  at_most: [o (inferior|menor|menos)]
  up_to: ['hasta(?! claude)']
  above: [superior a, por encima de]
  needs: [requiere]
  so_does: ['al igual que(?! en| claude)']
  only: ['s[oó]lo', '[uú]nicamente']
  both: [tanto, a la vez, 'junt[oa]s']

  condition:
    - (si|cuando|mientras|siempre que|a menos que|antes de|despu[eé]s de)
    - (era|eran|anteriormente|podr[ií]an?|incompatibles?|lotes?|por mensaje|ejemplos?)
    - esos niveles( de esfuerzo)?
    - versi[oó]n (de (la )?api )?\d{4}-\d\d-\d\d
  with: [con, sin]
  "not": [ni, nunca, 'no(?= (se|es|son|est[aá]|de|los|las|devuelve)\b)']
  advice: ['^(usa|elimina|establece|configura|consulta|env[ií]a|deja|migra)', '(?<=[;:,] )(usa|elimina|establece|consulta|env[ií]a)', 'recom(end|iend)\w+']
  filler:
    - (el|l[oa]s?|una?|tambi[eé]n)
    - (valor(es)? )?no predeterminados?
    - distint[oa]s? de(l valor predeterminado| 1)
    - con un error 400
    - solicitud(es)? con
    - independientemente de si se usa el pensamiento
    - est[eé] o no activado el pensamiento
    - incluso (cuando|con) el pensamiento (est[aá] )?desactivado
    - (en )?(estos|esos|ambos) modelos

  break: ['(,? )?(pero|porque|aunque|por lo que|as[ií] que|mientras que)']
  which: [', (que|donde)']
  and: ["y", o, 'incluid[oa]s?']
  this: ['este(?= es)']
  "on": [en, para]
  aside: [a diferencia de, desde, en lugar de, frente a, '(comparado|en comparaci[oó]n) con']
  same: ['(al )?igual que', como, 'que(?= (en )?claude)']
  except: [excepto, salvo]
  since: [a partir de]
  later: ['y (modelos )?(\w+ )?(posteriores|superiores)', en adelante]
  earlier: ['y (modelos )?anteriores']
  through: ['hasta(?= claude)']
  model_word: ['(l[oa]s |el )?modelos?( de claude)?']
  vague:
    - (algunos|otros|muchos|todos los|la mayor[ií]a de los|cada|un) modelos?
    - modelos (anteriores|m[aá]s \w+|que|con|donde)
  following: [los (siguientes modelos|modelos siguientes)]

  platform=claude_api: [api de claude]

  rule: ['(deben?|requieren?|l[ií]mite|m[aá]ximo|m[ií]nimo|obligatori[oa])']
  no_fact: ['precios?']
