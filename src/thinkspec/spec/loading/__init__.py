"""Reads a spec folder and its overlays, of any format version, and checks them."""
