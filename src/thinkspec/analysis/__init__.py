"""Replays saved traffic, for `audit` and `migrate`."""
