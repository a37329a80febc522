"""The site's features: for each, a cell for every model on every platform."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple

from ....spec.attributes import DISPUTED, name_of
from ....spec.resolved.fact_words import PLATFORM, WAY_OFF, Words
from ....spec.resolved.facts import IDS, TYPES, fact_sheet
from ....spec.resolved.needs import versions_by_tool
from ...tables.build import paths_of_table

TOOL, LEVEL = "tool.", "effort.levels."
# A grid of tools says what these lists do.
_LISTS_OF_TOOLS = ("tools.accepted", "tools.refused", "tools.disputed")
_TONES = {
    "good": (True, "accepted", "free", "active"),
    "bad": (False, "rejected", "fixed", "retired"),
    "partial": ("deprecated", "legacy", "ignored", "with_beta", DISPUTED),
    "silent": (None, "not_listed"),
}
_TONE_OF = {value: name for name, values in _TONES.items() for value in values}


class Cell(NamedTuple):
    """Only what makes a request pass or fail is coloured; a plain fact is not."""

    words: str
    tone: str
    detail: str = ""


@dataclass
class Feature:
    path: str
    label: str
    help: str
    table: str
    keywords: list[str] = field(default_factory=list)

    @property
    def slug(self) -> str:
        return re.sub(r"[._]", "-", self.path)


class Features:
    def __init__(self, words: Words) -> None:
        self.words, self._catalog = words, words.catalog
        self._facts = cache(partial(fact_sheet, words.catalog))
        self.cell, self.differs = cache(self._cell), cache(self._differs)
        self._versions = versions_by_tool(self._catalog)
        self.all = {each.path: each for each in self._listed()}

    def of_table(self, name: str) -> list[Feature]:
        return [each for each in self.all.values() if each.table == name]

    def _listed(self) -> Iterator[Feature]:
        words, facts = self.words, self._catalog.facts
        yield Feature(
            WAY_OFF,
            words.label(WAY_OFF),
            "",
            "thinking",
            ["disable thinking", "no thinking"],
        )
        for table in facts.tables:
            for path in paths_of_table(words, table):
                entry = words.entry(path)
                if path not in _LISTS_OF_TOOLS:
                    keywords = [
                        *entry.keywords,
                        name_of(path, entry),
                        *(
                            ["extended manual budget_tokens"]
                            * (path == f"{TYPES}enabled")
                        ),
                    ]
                    yield Feature(
                        path, words.label(path), entry.help or "", table, keywords
                    )
        for level in self._catalog.efforts:
            yield Feature(
                LEVEL + level,
                f'Effort "{level}"',
                "A value of output_config.effort.",
                "levels",
            )
        for name, versions in self._versions.items():
            label = name.replace("_", " ").capitalize().replace("Mcp", "MCP")
            yield Feature(
                TOOL + name,
                label,
                f"A built-in tool, in the versions {', '.join(versions)}.",
                "built-in",
                ["tool", *versions],
            )
        for key, entry in facts.platforms.items():
            # The others are facts of each model there.
            if not (entry.without or entry.adds_to) or key == "batches":
                yield Feature(
                    PLATFORM + key,
                    words.label(PLATFORM + key),
                    entry.help or "",
                    "platforms",
                    entry.keywords,
                )

    def _cell(self, path: str, model_id: str, platform: str | None = None) -> Cell:
        words, model = self.words, self._catalog.model_on(model_id, platform)
        if platform in model.unlisted_platforms:
            return Cell(words.word("not_listed"), "silent")
        if path.startswith(PLATFORM):
            return self.platform_cell(path, platform or "claude_api")
        if path.startswith(TOOL):
            return self._tool_cell(self._versions[path.removeprefix(TOOL)], model)
        if path.startswith(LEVEL):
            level, levels = path.removeprefix(LEVEL), model.effort_levels
            value = (
                DISPUTED
                if level in getattr(model, "disputed_efforts", ())
                else None if levels is None else level in levels
            )
            return Cell(words.value(path, value), _tone(value))
        if platform and path in words.same_everywhere(model_id):
            return self.cell(path, model_id)
        text = words.sheet(model_id, platform)[path]
        if path == WAY_OFF:
            tones = {
                words.word("always_on"): "bad",
                words.word("not_documented"): "silent",
            }
            return Cell(text, tones.get(text, "good"))
        value, entry = self._facts(model_id, platform)[path], words.entry(path)
        if path.startswith("output.") and value == "none":
            return Cell("no higher limit", "plain")
        is_plain = (
            entry.silent_when
            or entry.table in ("binding", "ids")
            or path.startswith(IDS)
        )
        tone = "partial" if " up to " in str(value) else _tone(value)
        return Cell(text, "plain" if is_plain and tone != "silent" else tone)

    def _differs(self, path: str, model_id: str) -> list[str]:
        """Name the platforms on which the answer is another."""
        usual, catalog = self.cell(path, model_id).words, self._catalog
        others = (
            each
            for each in catalog.models[model_id].ids
            if self.cell(path, model_id, each).words != usual
        )
        return [catalog.platforms[each].name for each in others]

    def platform_cell(self, path: str, platform: str) -> Cell:
        entry = self.words.entry(path)
        value = getattr(self._catalog.platforms[platform], name_of(path, entry))
        return Cell(
            self.words.value(path, value),
            "plain" if entry.default is not None else _tone(value),
        )

    def _tool_cell(self, versions: list[str], model: Any) -> Cell:
        lists = (
            model.tool_types,
            model.refused_tool_types,
            getattr(model, "disputed_tool_types", ()),
        )
        taken, refused, disputed = (
            [each for each in versions if each in names] for names in lists
        )
        value = (
            True
            if taken
            else DISPUTED if disputed else False if refused == versions else None
        )
        parts = {"Takes": taken, "Refuses": refused, "Sources disagree on": disputed}
        detail = " ".join(
            f"{lead} {', '.join(names)}." for lead, names in parts.items() if names
        )
        return Cell(self.words.value("", value), _tone(value), detail)

    def grid(
        self, path: str, ids: list[str]
    ) -> tuple[dict[str, list[tuple[Cell, int]]], list[Any]]:
        """Return each model's cells with the numbers of their notes, and those notes."""
        catalog, rows = self._catalog, {}
        notes: dict[tuple[Any, ...], int] = {}
        for model_id in ids:
            model, row = catalog.models[model_id], []
            for name, platform in catalog.platforms.items():
                cell, texts = self.cell(path, model_id, name), []
                if name in model.unlisted_platforms:
                    sources = model.sources.get("ids", ())
                else:
                    sources = (
                        tuple(platform.source)
                        if path.startswith(PLATFORM)
                        else self._sources(path, model_id, name)
                    )
                    if cell != (usual := self.cell(path, model_id)):
                        texts.append(
                            f"On {platform.name} it differs from the model's own answer: {usual.words}."
                        )
                    if name not in model.ids:
                        cell = Cell(
                            (
                                f"{cell.words}, if offered"
                                if cell.tone != "silent"
                                else cell.words
                            ),
                            "silent",
                            cell.detail,
                        )
                        texts.append(
                            "Whether this platform offers the model is not documented."
                        )
                note = cell, " ".join(filter(None, (cell.detail, *texts))), sources
                row.append((cell, notes.setdefault(note, len(notes) + 1)))
            rows[model_id] = row
        return rows, list(notes)

    def _sources(self, path: str, model_id: str, platform: str) -> tuple[str, ...]:
        fact = (
            "tools.refused"
            if path.startswith(TOOL)
            else "thinking.types" if path == WAY_OFF else path
        )
        differs = self.cell(path, model_id, platform) != self.cell(path, model_id)
        return self._catalog.sources_of(model_id, fact, platform if differs else None)


def _tone(value: Any) -> str:
    is_word = value is None or isinstance(value, bool | str)
    return _TONE_OF.get(value, "plain") if is_word else "plain"
