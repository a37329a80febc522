"""Writes what a source states into a spec folder."""
