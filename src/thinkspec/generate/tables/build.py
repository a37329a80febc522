"""Builds each capability table from the catalog."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ...common.errors import InputError
from ...spec.attributes import model_attributes, name_of
from ...spec.problems import allowed
from ...spec.resolved.catalog import Catalog, ClaimEntry
from ...spec.resolved.fact_words import PLATFORM, WAY_OFF, Words
from ...spec.resolved.facts import IDS, READS, path_of_attribute
from .formats import Citation, Table

OF_COLUMNS = "columns"
_NOT_BY_MODEL = ("platforms", "conflicts", "rules")
# The options that a table has no use for.
_REFUSED = {
    "readability": ("columns",),
    "platforms": ("models", "columns"),
    "conflicts": ("platform", "columns", "lang"),
    "rules": ("models", "platform", "columns", "lang"),
}
# Of the attributes that are worked out from a fact, those that stand for all of it.
_WHOLE_FACTS = (
    "effort_levels",
    "effort_locked_types",
    "batch_max_output_tokens",
    "prefix_check",
)
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class Choice:
    """The options of a table, as flags and markers give them."""

    models: Sequence[str] = ()
    platform: str | None = None
    columns: Sequence[str] = ()
    lang: str | None = None


def table_names(catalog: Catalog) -> tuple[str, ...]:
    return (*catalog.facts.tables, "readability", *_NOT_BY_MODEL)


def chosen_models(catalog: Catalog, names: Iterable[str]) -> list[str]:
    """Return the ids for some spellings, or for `active`; all ids if there are none."""
    ids = []
    for name in names:
        if name.lower() == "active":
            ids += [
                each.id
                for each in catalog.models.values()
                if each.lifecycle in ("active", None)
            ]
            continue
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


def build_table(catalog: Catalog, name: str, choice: Choice) -> Table:
    if name not in (names := table_names(catalog)) and not (
        name == OF_COLUMNS and choice.columns
    ):
        raise InputError(f"unknown table {name!r}; {allowed(name, names)}")
    for option in _REFUSED.get(name, ()):
        if getattr(choice, option) not in (None, (), [], "en"):
            raise InputError(f"{option} does not apply to the table {name}")
    check_platform(catalog, choice.platform)
    builder = _Builder(Words.of(catalog, choice.lang or "en"), name, choice)
    kinds = {
        "readability": builder.readability,
        "platforms": builder.platforms,
        "conflicts": builder.conflicts,
        "rules": builder.rules,
    }
    return kinds.get(name, builder.facts)()


def joined(tables: list[Table], words: Words) -> Table:
    """Put tables side by side, since a CSV file holds only one, and their notes in a column."""
    first, *others = tables
    if others and any(table.name in _NOT_BY_MODEL for table in tables):
        raise InputError(
            "as CSV, platforms, conflicts and rules can only be printed alone"
        )
    header, rows = first.header[:1], [row[:1] for row in first.rows]
    notes: list[list[str]] = [[] for _ in rows]
    for table in tables:
        is_matrix = others and table.name == "readability"
        headings = [
            words.word("reads", model=each) if is_matrix else each
            for each in table.header[1:]
        ]
        header += headings
        for row, noted, own in zip(rows, notes, table.rows, strict=True):
            for heading, cell in zip(headings, own[1:], strict=True):
                text, _, mark = cell.rpartition(" ")
                row.append(text if mark in table.notes else cell)
                noted += (
                    [f"{heading}. {table.notes[mark]}"] if mark in table.notes else []
                )
    if any(notes):
        header.append(words.word("notes"))
        rows = [[*row, " ".join(noted)] for row, noted in zip(rows, notes, strict=True)]
    return replace(first, header=header, rows=rows)


def citation(words: Words, source_id: str) -> Citation:
    source = words.catalog.sources[source_id]
    details = filter(
        None, (source.date, source.second_hand and words.word("second_hand"))
    )
    return Citation(source.title, source.url, ", ".join(map(str, details)))


def paths_of_table(words: Words, name: str) -> list[str]:
    sheet = (
        words.sheet(next(iter(words.catalog.models))) if words.catalog.models else {}
    )
    return [
        path
        for path in sheet
        if not path.startswith(READS)
        and getattr(words.entry(path), "table", None) == name
    ]


class _Builder:
    def __init__(self, words: Words, name: str, choice: Choice) -> None:
        self._words, self._catalog, self._name, self._choice = (
            words,
            words.catalog,
            name,
            choice,
        )
        named = {self._catalog.find_model(each) for each in choice.models}
        chosen = chosen_models(self._catalog, choice.models)
        self._ids = [
            each
            for each in chosen
            if each in named or self._may_offer(choice.platform, each)
        ]
        self._marks: dict[str, str] = {}
        self._cited: set[str] = set()

    def _may_offer(self, platform: str | None, model_id: str) -> bool:
        return platform not in self._catalog.models[model_id].unlisted_platforms

    def _table(self, header: list[str], rows: list[list[str]]) -> Table:
        words, platform = self._words, self._choice.platform
        title, note = words.table(self._name)
        where = (
            words.word("on_platform", platform=self._catalog.platforms[platform].name)
            if platform
            else ""
        )
        sources = tuple(
            citation(words, each)
            for each in self._catalog.sources
            if each in self._cited
        )
        notes = {mark: text for text, mark in self._marks.items()}
        return Table(
            self._name,
            title,
            note,
            header,
            rows,
            where,
            notes,
            sources,
            words.word("sources"),
        )

    def _cell(
        self,
        model_id: str,
        path: str,
        words_on: Callable[[str | None], str],
        may_differ: bool,
    ) -> str:
        """Without a platform, what differs on one is said in a note."""
        catalog, chosen = self._catalog, self._choice.platform
        self._cited.update(catalog.sources_of(model_id, path, chosen))
        if not self._may_offer(chosen, model_id):
            return self._words.word("not_listed")
        text = words_on(chosen)
        if chosen or not may_differ:
            return text
        elsewhere: dict[str, list[str]] = {}
        for name, platform in catalog.platforms.items():
            if self._may_offer(name, model_id) and (there := words_on(name)) != text:
                elsewhere.setdefault(there, []).append(platform.name)
                self._cited.update(catalog.sources_of(model_id, path, name))
        if not elsewhere:
            return text
        note = " ".join(
            self._words.word("on", platforms=", ".join(names), value=each)
            for each, names in elsewhere.items()
        )
        mark = self._marks.setdefault(
            note, str(len(self._marks) + 1).translate(_RAISED_DIGITS)
        )
        return f"{text} {mark}"

    def _paths(self, column: str) -> list[str]:
        """An attribute that is no one fact stands under its own name."""
        facts = self._catalog.facts
        names = [*(each.name for each in model_attributes(facts)), WAY_OFF]
        if column not in names:
            raise InputError(
                f"unknown column {column!r}; {allowed(column, names, len(names))}"
            )
        if column == "ids":
            return [IDS + each for each in self._catalog.platforms]
        path = path_of_attribute(facts, column) or ""
        entry = facts.models.get(path)
        is_whole = entry and (entry.type or column in _WHOLE_FACTS)
        return [path if is_whole else column]

    def facts(self) -> Table:
        words, catalog, platform = self._words, self._catalog, self._choice.platform
        paths = [
            path for each in self._choice.columns for path in self._paths(each.lower())
        ]
        paths = paths or paths_of_table(words, self._name)
        paths = [
            each
            for each in paths
            if not (platform and each.startswith(IDS)) or each == IDS + platform
        ]

        stated_by = {each: path_of_attribute(catalog.facts, each) for each in paths}
        stated_by[WAY_OFF] = "thinking.types"

        def cell(model_id: str, path: str) -> str:
            def words_on(there: str | None) -> str:
                model = catalog.model_on(model_id, there)
                return words.sheet(model_id, there).get(path) or words.value(
                    path, getattr(model, path)
                )

            may_differ = path not in words.same_everywhere(model_id)
            return self._cell(model_id, stated_by[path] or path, words_on, may_differ)

        rows = [
            [catalog.models[each].name, *(cell(each, path) for path in paths)]
            for each in self._ids
        ]
        return self._table([words.word("model"), *map(words.label, paths)], rows)

    def readability(self) -> Table:
        words, catalog = self._words, self._catalog

        def cell(reader: str, writer: str) -> str:
            return self._cell(
                reader,
                "reads",
                lambda there: words.value(
                    READS, catalog.can_read(reader, writer, there or "claude_api")
                ),
                writer in catalog.models[reader].reads_models,
            )

        names = [catalog.models[each].name for each in self._ids]
        rows = [
            [name, *(cell(reader, writer) for writer in self._ids)]
            for reader, name in zip(self._ids, names, strict=True)
        ]
        return self._table([words.word("reader"), *names], rows)

    def platforms(self) -> Table:
        words, chosen = self._words, self._choice.platform
        platforms: list[Any] = [
            each
            for name, each in self._catalog.platforms.items()
            if chosen in (None, name)
        ]
        self._cited.update(
            source for each in platforms for source in getattr(each, "source", ())
        )
        rows = [
            [
                words.label(PLATFORM + key),
                *(
                    words.value(PLATFORM + key, getattr(each, name_of(key, entry)))
                    for each in platforms
                ),
            ]
            for key, entry in self._catalog.facts.platforms.items()
        ]
        return self._table(
            [words.word("feature"), *(each.name for each in platforms)], rows
        )

    def conflicts(self) -> Table:
        words = self._words

        def claim(entry: ClaimEntry) -> str:
            self._cited.add(entry.source)
            source = citation(words, entry.source)
            return f"{entry.claim} ({', '.join(filter(None, (source.title, source.details)))})"

        rows = [
            [
                each.subject,
                words.value("", each.models or "all"),
                claim(each.kept),
                claim(each.lost),
                each.reason or "",
            ]
            for each in self._catalog.conflicts.values()
            if not each.models or not set(self._ids).isdisjoint(each.models)
        ]
        return self._table(
            list(map(words.word, ("subject", "models", "followed", "against", "note"))),
            rows,
        )

    def rules(self) -> Table:
        words, rules = self._words, self._catalog.rules
        self._cited.update(each.source for each in rules.values())
        rows = [
            [name, words.word(each.severity), each.summary]
            for name, each in rules.items()
        ]
        return self._table(list(map(words.word, ("rule", "severity", "summary"))), rows)
