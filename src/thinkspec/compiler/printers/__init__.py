"""Turns compiled rules into the source of one walk over a request, in each language."""
