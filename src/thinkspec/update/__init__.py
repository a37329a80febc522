"""Keeps the spec up to date: `verify`, `import`, `probe`, `test` and `diff`."""
