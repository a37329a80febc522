"""Generates from specs that tests have changed."""

from functools import cache

from thinkspec.builder.project import load_project
from thinkspec.builder.targets import python
from thinkspec.live.rules_package import load_rules

bundled_project = cache(load_project)


def python_rules(out, spec=None, overlays=()):
    """Generate only the validator, unformatted, which takes a fraction of a whole run."""
    folder = out / python.PACKAGE
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in python.sources(load_project(spec, overlays)).items():
        (folder / name).write_text(text, "utf-8")
    return load_rules(out)
