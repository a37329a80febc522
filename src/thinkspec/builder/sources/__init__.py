"""The vendor's pages and Models API replies: read, compared with the spec, drafted from."""
