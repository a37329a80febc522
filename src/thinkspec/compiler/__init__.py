"""Compiles the spec's rules, and prints them as Python and JavaScript."""
