"""The rule language: a subset of Python's syntax that is parsed and never evaluated."""
