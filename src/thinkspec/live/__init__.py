"""Runs in a user's program, on any generated rules, with the standard library alone."""
