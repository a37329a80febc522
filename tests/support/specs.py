"""Generates from specs that tests have changed."""

from functools import cache

from thinkspec.output import write_output
from thinkspec.project import load_project
from thinkspec.rules_package import load_rules
from thinkspec.targets import python

bundled_project = cache(load_project)


def python_rules(out, spec=None, overlays=()):
    """Generate only the validator, which takes a fraction of a whole run."""
    write_output(python.render(load_project(spec, overlays)), out)
    return load_rules(out)
