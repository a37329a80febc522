"""Reads the files that people give to the commands."""
