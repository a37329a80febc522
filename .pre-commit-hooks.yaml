- id: thinkspec-generate-check
  name: thinkspec generate --check
  description: Fails if the generated files are out of date. Give --spec, --overlay or --out as args.
  entry: thinkspec generate --check
  language: python
  pass_filenames: false
  always_run: true
