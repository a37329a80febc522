# yaml-language-server: $schema=../../generated/jsonschema/spec.schema.json#/$defs/WordingFile
columns:
  model: [modelo, modelos, nombre del modelo en la api, modelo de origen]
  former_model: [modelo obsoleto]
  platforms: [plataformas en la nube, plataformas]
  default: [sin campo thinking, sin campo, sin thinking, omitido, predeterminado, valor predeterminado]
  type_summary: [tipos de pensamiento]
  rejected_types: [rechazado con 400, rechazados con 400]
  max_tokens: [tokens de salida máximos, máximo de tokens de salida, salida máxima]
  batch_max_tokens: [límite beta de lotes, límite de lotes]
  context_window: [ventana de contexto]
  status: [estado actual, estado]
  deprecated_on: [obsoleto]
  retires_on: [fecha de retiro tentativa, fecha tentativa de retiro, fecha de retiro]
  ignored: [característica, descripción, notas, precios, reemplazo recomendado]

cells:
  filler: [pensamiento, inicial, con, esfuerzo, modo, solo, de, del, "y", nuevo]
  adaptive: [adaptativo]
  manual: [extendido]
  "off": [desactivado]
  "on": [activado]
  always: [siempre]
  rejected: [rechazado, no admitido]
  deprecated: [obsoleto]
  at_most: [o inferior, o menos, o menor, hasta]
  "yes": [sí, aceptado]
  none: [ninguno, no disponible]
  undecided: [por anunciar]
  not_before: [no antes del, no antes de]
  active: [activo]
  legacy: [heredado]
  retired: [retirado]

conjunctions: ["y", o]
reader_prefixes: [a]
months:
  [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre,
   diciembre]
