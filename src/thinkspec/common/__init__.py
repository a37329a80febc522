"""Files, JSON, YAML, limits, the cache and the loading of rules."""
