"""The site's features: for each, a cell for every model on every platform."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from hashlib import sha256
from typing import Any, NamedTuple

from ....spec.attributes import DISPUTED, name_of
from ....spec.resolved.fact_words import PLATFORM, TOOL, WAY_OFF, Words
from ....spec.resolved.facts import IDS, TYPES, fact_sheet
from ....spec.resolved.needs import tool_answer, versions_by_tool
from ...tables.by_model import paths_of_table

LEVEL = "effort.levels."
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
        self.cell, self.elsewhere = cache(self._cell), cache(self._elsewhere)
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
            yield Feature(
                TOOL + name,
                words.label(TOOL + name),
                f"A built-in tool, in the versions {', '.join(versions)}.",
                "built-in",
                ["tool use", *versions],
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
        """With no platform, give the answer on the vendor's API, or for the fact's own platform."""
        platform = platform or self.only_on(path) or self._catalog.home_of(model_id)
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

    def only_on(self, path: str) -> str | None:
        """Name the platform that a fact is about, if it is about one."""
        platforms = self._catalog.platforms
        if path.startswith(IDS):
            return path.removeprefix(IDS)
        is_of_ids = getattr(self.words.entry(path), "table", None) == "ids"
        return next(
            (k for k in platforms if is_of_ids and platforms[k].inference_profiles),
            None,
        )

    def platforms_of(self, path: str) -> list[str]:
        return [own] if (own := self.only_on(path)) else list(self._catalog.platforms)

    def _elsewhere(self, path: str, model_id: str) -> dict[Cell, list[str]]:
        """Give each other answer, with the platforms that offer the model and give it."""
        usual, others = self.cell(path, model_id), dict[Cell, list[str]]()
        for name in self._catalog.models[model_id].ids:
            if (
                name in self.platforms_of(path)
                and (cell := self.cell(path, model_id, name)) != usual
            ):
                others.setdefault(cell, []).append(name)
        return others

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
        value = tool_answer(model, versions)
        parts = {"Takes": taken, "Refuses": refused, "Sources disagree on": disputed}
        detail = " ".join(
            f"{lead} {', '.join(names)}." for lead, names in parts.items() if names
        )
        return Cell(self.words.value("", value), _tone(value), detail)

    def grid(
        self, path: str, ids: list[str]
    ) -> tuple[dict[str, list[tuple[Cell, str]]], dict[str, Any]]:
        """Return each model's cells with the names of their notes, and those notes.

        A note is named by its content, so that a new model changes no other row.
        """
        rows: dict[str, list[tuple[Cell, str]]] = {each: [] for each in ids}
        names: dict[Any, str] = {}
        for model_id, row in rows.items():
            for platform in self.platforms_of(path):
                if (note := self._note(path, model_id, platform)) not in names:
                    names[note] = sha256(repr(note).encode()).hexdigest()[:6]
                row.append((note[0], names[note]))
        return rows, dict(sorted((name, note) for note, name in names.items()))

    def _note(
        self, path: str, model_id: str, name: str
    ) -> tuple[Cell, str, tuple[str, ...]]:
        catalog, cell = self._catalog, self.cell(path, model_id, name)
        model, platform, texts = (
            catalog.models[model_id],
            catalog.platforms[name],
            [cell.detail],
        )
        if name in model.unlisted_platforms:
            return cell, "", catalog.sources_of(model_id, IDS + name, None)
        if cell.words != (usual := self.cell(path, model_id)).words:
            texts.append(
                f"On {platform.name} it differs from the usual answer: {usual.words}."
            )
        if name not in model.ids:
            words = cell.words if cell.tone == "silent" else f"{cell.words}, if offered"
            cell = Cell(words, "silent", cell.detail)
            texts.append("Whether this platform offers the model is not documented.")
        is_of_it = path.startswith(PLATFORM)
        sources = (
            catalog.cited_for(path, platform.source)
            if is_of_it
            else self.sources(path, model_id, name)
        )
        return cell, " ".join(filter(None, texts)), sources

    def sources(
        self, path: str, model_id: str, platform: str | None = None
    ) -> tuple[str, ...]:
        fact = (
            "tools.accepted"
            if path.startswith(TOOL)
            else "thinking.types" if path == WAY_OFF else path
        )
        return self._catalog.sources_of(model_id, fact, platform)


def _tone(value: Any) -> str:
    is_word = value is None or isinstance(value, bool | str)
    return _TONE_OF.get(value, "plain") if is_word else "plain"
