"""Generates from specs that tests have changed."""

from functools import cache

from thinkspec.common.rules_package import load_rules
from thinkspec.compiler.project import load_project
from thinkspec.generate.targets import python
from thinkspec.generate.writing import write_modules

bundled_project = cache(load_project)


def python_rules(out, spec=None, overlays=()):
    """Generate only the validator, unformatted, which takes a fraction of a whole run."""
    project = load_project(spec, overlays)
    write_modules(python.sources(project), out / python.PACKAGE)
    return load_rules(out)
