"""Builds each capability table from the catalog."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ...inputs.errors import InputError
from ..spec.capabilities import Capabilities
from ..spec.catalog import Catalog, ClaimEntry
from ..spec.facts import TYPES, in_words, label, worded_sheet
from ..spec.problems import allowed
from .formats import Table


@dataclass(frozen=True)
class _Layout:
    title: str
    note: str
    # Paths of facts; one that ends in a dot stands for all that start with it.
    facts: tuple[str, ...]


FACT_TABLES = {
    "thinking": _Layout(
        "Thinking modes",
        'What each model does with each thinking type. "Rejected" is a 400, and so is an '
        'effort above the level after "up to".',
        ("thinking.default", TYPES),
    ),
    "effort": _Layout(
        "Effort",
        "The levels of output_config.effort, and whether a system message can change it.",
        ("effort.", "message_effort.", "thinking.effort_locked"),
    ),
    "display": _Layout(
        "Display defaults",
        "What comes back in thinking blocks, and when the model thinks.",
        ("thinking.default_display", "display.", "interleaving."),
    ),
    "output": _Layout(
        "Output limits",
        "In tokens. The batch ceiling needs the Message Batches API and its beta.",
        (
            "output.max_tokens",
            "output.batch_max_tokens",
            "output.long_max_tokens",
            "context.",
        ),
    ),
    "restrictions": _Layout(
        "Sampling and other restrictions",
        '"Fixed" sampling takes only the default values; "free" takes any while thinking is '
        "off. The newest API version refuses every sampling field on every model.",
        ("sampling.", "requests.", "system_messages."),
    ),
    "binding": _Layout(
        "Preserved thinking",
        "Which accounts get a 400 by default when something before a thinking block has "
        "changed, and what else a block is tied to.",
        ("binding.", "thinking.keeps_prior_turns"),
    ),
    "lifecycle": _Layout(
        "Lifecycle",
        "On the platforms that Anthropic runs. Bedrock and Vertex keep their own dates.",
        ("lifecycle.",),
    ),
    "ids": _Layout("Ids by platform", "The preferred id comes first.", ("ids.",)),
}
TABLES = (*FACT_TABLES, "readability", "conflicts", "rules")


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


def build_table(
    catalog: Catalog, name: str, models: Sequence[str] = (), platform: str | None = None
) -> Table:
    """Build a table for some models. Only the readability table depends on a platform."""
    if name not in TABLES:
        raise InputError(f"unknown table {name!r}; {allowed(name, TABLES)}")
    if platform is not None and platform not in catalog.platforms:
        raise InputError(
            f"unknown platform {platform!r}; {allowed(platform, catalog.platforms)}"
        )
    ids = chosen_models(catalog, models)
    if name == "readability":
        return _readability(catalog, ids, platform)
    if name == "conflicts":
        return _conflicts(catalog, ids)
    return _rules(catalog) if name == "rules" else _facts(catalog, name, ids)


def joined(tables: list[Table]) -> Table:
    """Put tables side by side, since a CSV file holds only one."""
    first, *others = tables
    if others and any(table.name in ("conflicts", "rules") for table in tables):
        raise InputError("as CSV, conflicts and rules can only be printed alone")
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


def _facts(catalog: Catalog, name: str, ids: list[str]) -> Table:
    layout = FACT_TABLES[name]
    sheets = [worded_sheet(catalog, model_id) for model_id in ids]
    paths = [
        path
        for wanted in layout.facts
        for path in (sheets[0] if sheets else ())
        if path == wanted or (wanted.endswith(".") and path.startswith(wanted))
    ]
    rows = [
        [catalog.models[model_id].name, *(sheet[path] for path in paths)]
        for model_id, sheet in zip(ids, sheets, strict=True)
    ]
    header = ["Model", *(label(catalog, path) for path in paths)]
    return Table(
        name, layout.title, layout.note, header, rows, _sources(catalog, ids, paths)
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
