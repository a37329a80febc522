"""Clients that pin libraries of ours. `make test-clients` gives them environments."""
