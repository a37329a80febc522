# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/ErrorsFile
rules: {}
