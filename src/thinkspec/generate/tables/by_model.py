"""The tables with a row for each model."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any

from ...common.errors import InputError
from ...spec.attributes import model_attributes
from ...spec.problems import allowed
from ...spec.resolved.catalog import VENDORS_API
from ...spec.resolved.fact_words import TOOL, WAY_OFF, Words
from ...spec.resolved.facts import IDS, READS, path_of_attribute
from ...spec.resolved.needs import tool_answer, versions_by_tool
from .builder import Builder
from .formats import MOST_COLUMNS, Grid, Table

# Of the attributes that are worked out from a fact, those that stand for all of it.
_WHOLE_FACTS = (
    "effort_levels",
    "effort_locked_types",
    "batch_max_output_tokens",
    "prefix_check",
)
_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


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


class ModelTables(Builder):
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
        text = words_on(chosen or catalog.home_of(model_id))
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
        words, platform = self._words, self._choice.platform
        paths = [
            path for each in self._choice.columns for path in self._paths(each.lower())
        ]
        paths = paths or paths_of_table(words, self._name)
        paths = [
            each
            for each in paths
            if not (platform and each.startswith(IDS)) or each == IDS + platform
        ]

        columns = {each: partial(self._fact, each) for each in paths}
        return self._by_model("model", list(map(words.label, paths)), columns.values())

    def _fact(self, path: str, model_id: str) -> str:
        words, catalog = self._words, self._catalog

        def words_on(there: str | None) -> str:
            return words.sheet(model_id, there).get(path) or words.value(
                path, getattr(catalog.model_on(model_id, there), path)
            )

        stated_by = (
            "thinking.types"
            if path == WAY_OFF
            else path_of_attribute(catalog.facts, path)
        )
        may_differ = path not in words.same_everywhere(model_id)
        return self._cell(model_id, stated_by or path, words_on, may_differ)

    def _by_model(
        self,
        corner: str,
        headings: list[str],
        columns: Collection[Callable[[str], str]],
        **more: Any,
    ) -> Table:
        catalog, ids = self._catalog, self._ids
        # Notes are numbered from the oldest model, so that a new model renumbers none.
        rows = [
            [catalog.models[each].name, *(cell(each) for cell in columns)]
            for each in ids[::-1]
        ]
        retired = (
            at
            for at, each in enumerate(ids)
            if catalog.is_retired(each, self._choice.platform)
        )
        return self._table(
            [self._words.word(corner), *headings],
            rows[::-1],
            apart=frozenset(retired),
            apart_caption=self._words.word("retired_models"),
            **more,
        )

    def tools(self) -> Table:
        """Give each tool a column, and its versions a table of their own."""
        words, catalog = self._words, self._catalog
        versions = versions_by_tool(catalog)

        def cell(tool: str, model_id: str) -> str:
            def words_on(there: str | None) -> str:
                return words.value(
                    "", tool_answer(catalog.model_on(model_id, there), versions[tool])
                )

            return self._cell(model_id, "tools.accepted", words_on, True)

        columns = {TOOL + each: partial(cell, each) for each in versions}
        for path in paths_of_table(words, self._name):
            if words.entry(path).values != "Tool":
                columns[path] = partial(self._fact, path)
        appendix = self._versions(
            [each for names in versions.values() for each in names]
        )
        return self._by_model(
            "model",
            list(map(words.label, columns)),
            columns.values(),
            appendix=appendix,
        )

    def _versions(self, versions: list[str]) -> Grid:
        words, catalog = self._words, self._catalog
        platform = self._choice.platform or VENDORS_API
        served = [each for each in self._ids if not catalog.is_retired(each, platform)]
        models = [catalog.model_on(each, platform) for each in served or self._ids]

        def having(attribute: str, version: str) -> str:
            ids = [each.id for each in models if version in getattr(each, attribute)]
            return (
                words.word("all") if len(ids) == len(models) > 1 else self._names(ids)
            )

        return Grid(
            words.word("versions_on", platform=catalog.platforms[platform].name),
            list(map(words.word, ("version", "taken_by", "refused_by"))),
            [
                [each, having("tool_types", each), having("refused_tool_types", each)]
                for each in versions
            ],
        )

    def _names(self, ids: Iterable[str]) -> str:
        names = (
            self._catalog.models[each].name.removeprefix("Claude ") for each in ids
        )
        return ", ".join(names) or self._words.word("none")

    def readability(self) -> Table:
        """Give a column to each writer where that fits, and else list the writers."""
        words, catalog = self._words, self._catalog
        if self._choice.is_for_a_page and len(self._ids) >= MOST_COLUMNS:
            answers = {"it_reads": True, "unknown_to_read": None, "it_drops": False}
            lists = [partial(self._writers, each) for each in answers.values()]
            return self._by_model("reader", list(map(words.word, answers)), lists)

        def cell(writer: str, reader: str) -> str:
            def words_on(there: str | None) -> str:
                return words.value(
                    READS, catalog.can_read(reader, writer, there or VENDORS_API)
                )

            return self._cell(
                reader, "reads", words_on, writer in catalog.models[reader].reads_models
            )

        names = [catalog.models[each].name for each in self._ids]
        return self._by_model(
            "reader", names, [partial(cell, each) for each in self._ids]
        )

    def _writers(self, answer: bool | None, reader: str) -> str:
        catalog = self._catalog

        def words_on(there: str | None) -> str:
            if answer is False:
                return self._words.word("all_others")
            platform = there or VENDORS_API
            return self._names(
                w for w in self._ids if catalog.can_read(reader, w, platform) is answer
            )

        return self._cell(reader, "reads", words_on, True)
