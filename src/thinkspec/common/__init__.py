"""Errors, limits, files, YAML and JSON, which every other part uses."""
