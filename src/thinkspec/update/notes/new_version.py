"""Gives a spec its next version, and records what that changes."""

import datetime
from io import StringIO
from pathlib import Path

from ruamel.yaml import YAML

from ...common import bundled
from ...common.files import replace_file
from ...compiler.project import Project
from ...spec.formats.changes_file import Changes, Release
from ...spec.loading.folders import top_file
from ...spec.loading.versions import Version
from ...spec.resolved.catalog import Catalog
from ..importing.editing import as_saved, text_of
from ..importing.yaml_text import with_value
from .baseline import as_committed, as_generated
from .release import release_of

_HEAD = """\
# yaml-language-server: $schema=../generated/jsonschema/spec.schema.json#/$defs/Changes
# What each version of the rules changed, newest first. `thinkspec generate --new-version` adds to it.
"""
_UNKNOWN = "What changed is not known: neither git nor a generated folder had the version before."


def write_new_version(
    project: Project, header: Path, code_digest: str, out: Path
) -> str:
    """Return the version. Until it is committed, a further run keeps it and rewrites its entry."""
    own, today = project.spec.version, datetime.date.today()
    last, before = _last_version(project, header, out)
    changes = dict(project.spec.changes)
    if last.released != own.released:
        changes.pop(own.released, None)
    if (last.released_digest, last.code_digest) == (own.digest, code_digest):
        name = last.released
    else:
        name, entry = last.following(today), Release(date=str(today), other=[_UNKNOWN])
        changes = {
            name: release_of(before, project.catalog, str(today)) if before else entry
        } | changes
    notes = top_file(header.parent, "changes") or header.with_name("changes.yaml")
    replace_file(notes, as_saved(notes, _as_yaml(changes)))
    text = text_of(header)
    for key, value in (
        ("version", name),
        ("digest", own.digest),
        ("code_digest", code_digest),
    ):
        text = with_value(text, [key], value)
    replace_file(header, as_saved(header, text))
    return name


def _last_version(
    project: Project, header: Path, out: Path
) -> tuple[Version, Catalog | None]:
    if committed := as_committed(header, project.cache):
        return committed[0].version, committed[1]
    version = project.spec.version
    if version.is_current:
        return version, project.catalog
    return version, as_generated(version.released_digest, (out, bundled.GENERATED))


def _as_yaml(changes: Changes) -> str:
    yaml, text = YAML(), StringIO()
    yaml.indent(sequence=4, offset=2)
    yaml.width = 4000
    yaml.dump(
        {
            name: each.model_dump(exclude_defaults=True)
            for name, each in changes.items()
        },
        text,
    )
    return _HEAD + text.getvalue()
