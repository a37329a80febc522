"""Release notes: what each version of the rules changed, and what each launch did."""
