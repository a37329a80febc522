"""Reads the facts that a page states in sentences, by the patterns under `wordings/`.

A sentence is cut into terms (`terms`), its models are found (`mentions`), and it is split into
clauses (`clauses`), which are matched (`patterns`, `readers`). `page` runs these steps.
"""
