"""Puts the guard in front of each client. Each module needs its client installed."""
