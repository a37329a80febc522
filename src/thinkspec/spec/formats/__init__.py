"""The format of each file of a spec folder, as strict pydantic models."""
