"""Renders the outputs of `thinkspec generate`, and writes them."""
