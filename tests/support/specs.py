"""Generates from specs that tests have changed."""

from functools import cache

from thinkspec.builder.output import write_output
from thinkspec.builder.project import load_project
from thinkspec.builder.targets import python
from thinkspec.live.rules_package import load_rules

bundled_project = cache(load_project)


def python_rules(out, spec=None, overlays=()):
    """Generate only the validator, which takes a fraction of a whole run."""
    write_output(python.render(load_project(spec, overlays)), out)
    return load_rules(out)
