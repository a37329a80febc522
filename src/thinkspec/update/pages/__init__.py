"""Reads the vendor's pages: their tables, their sentences and what has changed."""
