"""Builds the rules: from a spec folder to validators, types, tables and the site."""
