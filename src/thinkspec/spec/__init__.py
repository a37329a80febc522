"""Spec folders: read, validated, checked, and resolved into one catalog."""
