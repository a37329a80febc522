"""Generates from specs that tests have changed."""

from functools import cache

from thinkspec.common.rules_package import load_rules
from thinkspec.compiler.project import load_project
from thinkspec.generate.examples.runnable import write_runnable
from thinkspec.generate.targets import python

bundled_project = cache(load_project)


def python_rules(out, spec=None, overlays=()):
    """Generate only the validator, unformatted, which takes a fraction of a whole run."""
    project = load_project(spec, overlays)
    write_runnable(python.sources(project), out / python.PACKAGE, project.cache)
    return load_rules(out)
