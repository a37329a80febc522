"""Holds generated rules against what a spec folder says that the sources expect."""
