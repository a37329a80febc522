"""Reads requests, logs and recordings, and replays them for `audit` and `migrate`."""
