"""Brings a spec folder of an earlier format into today's."""
