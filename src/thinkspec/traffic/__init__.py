"""Requests and responses as users save them: request files, logs and recordings."""
