"""Asks the API what a model accepts. It only asks and saves; `sources` draws the conclusions."""
