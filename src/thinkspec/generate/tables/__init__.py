"""Capability tables: built from the catalog, and written in several formats."""
