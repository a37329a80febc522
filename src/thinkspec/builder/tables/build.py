"""Builds each capability table from the catalog."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...common.errors import InputError
from ..spec.formats.fact_file import name_of
from ..spec.problems import allowed
from ..spec.resolved.capabilities import Capabilities
from ..spec.resolved.catalog import Catalog, ClaimEntry
from ..spec.resolved.fact_words import in_words, label, worded_sheet
from .formats import Table


def table_names(catalog: Catalog) -> tuple[str, ...]:
    return (*catalog.facts.tables, "readability", "platforms", "conflicts", "rules")


def chosen_models(catalog: Catalog, names: Iterable[str]) -> list[str]:
    """Return the ids for some spellings, or all ids if there are none."""
    ids = []
    for name in names:
        if (model_id := catalog.find_model(name)) is None:
            raise InputError(
                f"unknown model {name!r}; {allowed(name, catalog.models, 5)}"
            )
        ids.append(model_id)
    return list(dict.fromkeys(ids)) or list(catalog.models)


def check_platform(catalog: Catalog, platform: str | None) -> None:
    if platform is not None and platform not in catalog.platforms:
        hint = allowed(platform, catalog.platforms)
        raise InputError(f"unknown platform {platform!r}; {hint}")


def build_table(
    catalog: Catalog, name: str, models: Sequence[str] = (), platform: str | None = None
) -> Table:
    """Build a table for some models, with each fact as it holds on a platform."""
    if name not in (names := table_names(catalog)):
        raise InputError(f"unknown table {name!r}; {allowed(name, names)}")
    check_platform(catalog, platform)
    ids = chosen_models(catalog, models)
    if name == "readability":
        return _readability(catalog, ids, platform)
    if name == "platforms":
        return _platforms(catalog)
    if name == "conflicts":
        return _conflicts(catalog, ids)
    return _rules(catalog) if name == "rules" else _facts(catalog, name, ids, platform)


def joined(tables: list[Table]) -> Table:
    """Put tables side by side, since a CSV file holds only one."""
    first, *others = tables
    if others and any(
        table.name in ("platforms", "conflicts", "rules") for table in tables
    ):
        raise InputError(
            "as CSV, platforms, conflicts and rules can only be printed alone"
        )
    header, rows = list(first.header), [list(row) for row in first.rows]
    for table in others:
        prefix = "Reads " if table.name == "readability" else ""
        header += [prefix + heading for heading in table.header[1:]]
        for row, more in zip(rows, table.rows, strict=True):
            row += more[1:]
    return replace(first, header=header, rows=rows)


def _sources(catalog: Catalog, ids: list[str], paths: Iterable[str]) -> tuple[str, ...]:
    sections = {path.partition(".")[0] for path in paths}
    cited = {
        source
        for model_id in ids
        for section in sections
        for source in catalog.models[model_id].sources.get(section, ())
    }
    return tuple(source for source in catalog.sources if source in cited)


def _facts(catalog: Catalog, name: str, ids: list[str], platform: str | None) -> Table:
    layout = catalog.facts.tables[name]
    sheets = [worded_sheet(catalog, model_id, platform) for model_id in ids]
    paths = [
        path
        for key, entry in catalog.facts.models.items()
        for path in (sheets[0] if sheets and entry.table == name else ())
        if path == key or path.startswith(f"{key}.")
    ]
    rows = [
        [catalog.models[model_id].name, *(sheet[path] for path in paths)]
        for model_id, sheet in zip(ids, sheets, strict=True)
    ]
    header = ["Model", *(label(catalog, path) for path in paths)]
    return Table(
        name, layout.title, layout.note, header, rows, _sources(catalog, ids, paths)
    )


def _platforms(catalog: Catalog) -> Table:
    platforms = catalog.platforms.values()
    rows = [
        [
            entry.label,
            *(in_words(getattr(each, name_of(key, entry))) for each in platforms),
        ]
        for key, entry in catalog.facts.platforms.items()
    ]
    note = (
        "What each platform takes. Platforms catch up, so most gaps only get a warning."
    )
    return Table(
        "platforms",
        "Platforms",
        note,
        ["Feature", *(each.name for each in platforms)],
        rows,
    )


def _readability(catalog: Catalog, ids: list[str], platform: str | None) -> Table:
    def cell(reader: Capabilities, writer: str) -> str:
        where = reader.reads_models.get(writer)
        if platform is None and isinstance(where, tuple):
            return f"on {in_words(where)}"
        return in_words(catalog.can_read(reader.id, writer, platform or "claude_api"))

    models = [catalog.models[model_id] for model_id in ids]
    silent = [
        name
        for name, each in catalog.platforms.items()
        if each.reads_when_unnamed is None
    ]
    where = (
        f"On {catalog.platforms[platform].name}."
        if platform
        else f'Where a cell names platforms, the answer is "not documented" on '
        f'{in_words(silent)} and "no" on the rest.'
    )
    return Table(
        "readability",
        "Who reads whose thinking",
        f"Whether the model of a row reads the thinking blocks of the model of a column. {where}",
        ["Reader", *(model.name for model in models)],
        [[model.name, *(cell(model, writer) for writer in ids)] for model in models],
        _sources(catalog, ids, ["reads"]),
    )


def _conflicts(catalog: Catalog, ids: list[str]) -> Table:
    def claim(entry: ClaimEntry) -> str:
        source = catalog.sources[entry.source]
        return f"{entry.claim} ({', '.join(filter(None, (source.title, source.date)))})"

    conflicts = [
        conflict
        for conflict in catalog.conflicts.values()
        if not conflict.models or not set(ids).isdisjoint(conflict.models)
    ]
    cited = {entry.source for each in conflicts for entry in (each.kept, each.lost)}
    return Table(
        "conflicts",
        "Recorded conflicts",
        "Where sources disagree. Recordings outrank the newest page, then come older pages, "
        "the SDK and the API guide, and last bug reports.",
        ["Subject", "Models", "The spec follows", "Against", "Note"],
        [
            [
                each.subject,
                ", ".join(catalog.models[model].name for model in each.models) or "all",
                claim(each.kept),
                claim(each.lost),
                each.reason or "",
            ]
            for each in conflicts
        ],
        tuple(source for source in catalog.sources if source in cited),
    )


def _rules(catalog: Catalog) -> Table:
    rows = [[name, rule.severity, rule.summary] for name, rule in catalog.rules.items()]
    note = "An error means that the API refuses the request."
    return Table("rules", "Rules", note, ["Rule", "Severity", "Summary"], rows)
