"""A model's facts in words, for people. The words come from the spec's `languages/`."""

from __future__ import annotations

import re
from typing import Any, cast

from ...common.errors import InputError
from ...common.limits import MEGABYTE
from ..attributes import DISPUTED, NOT_DOCUMENTED, name_of
from ..problems import allowed
from .catalog import Catalog
from .facts import IDS, READS, TYPES, applies, fact_sheet

PLATFORM, TOOL, WAY_OFF = "platform.", "tool.", "way_off"
_WORDED_VALUES = ("none", "all", "not_listed", DISPUTED)


def in_words(value: Any) -> str:
    """Write a value much as a model's file does, for those who edit one."""
    if value is None:
        return NOT_DOCUMENTED.replace("_", " ")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:,}"
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value)) or "none"
    words = ("not_listed", "new_accounts", "all_accounts", "with_beta")
    return value.replace("_", " ") if value in words else str(value)


class Words:
    def __init__(self, catalog: Catalog, language: str = "en") -> None:
        if language != "en" and language not in catalog.languages:
            raise InputError(
                f"unknown language {language!r}; {allowed(language, catalog.languages)}"
            )
        self.catalog, self.language = catalog, language
        self._files = list(filter(None, map(catalog.languages.get, (language, "en"))))
        self._words = {
            key: text for each in self._files[::-1] for key, text in each.words.items()
        }
        self._cells: dict[tuple[str, str], str] = {}
        self._same: dict[str, set[str]] = {}
        self._sheets: dict[tuple[str, str | None], dict[str, str]] = {}

    @classmethod
    def of(cls, catalog: Catalog, language: str = "en") -> Words:
        """Share one catalog's sheets between its tables."""
        if language not in catalog.worded:
            catalog.worded[language] = cls(catalog, language)
        return cast(Words, catalog.worded[language])

    def _found(self, part: str, key: str) -> list[Any]:
        return [
            entries[key]
            for file in self._files
            if key in (entries := getattr(file, part))
        ]

    def word(self, key: str, /, **names: str) -> str:
        text = self._words.get(key) or key.replace("_", " ")
        if not names:
            return text
        return re.sub(r"\{(\w+)\}", lambda found: names.get(found[1], found[0]), text)

    def topic(self, name: str) -> str:
        return str(
            next(iter(self._found("topics", name)), name.replace("-", " ").capitalize())
        )

    def table(self, name: str) -> tuple[str, str]:
        """Return a table's title and its note."""
        entries = [*self._found("tables", name), self.catalog.facts.tables.get(name)]
        title, note = (
            [getattr(each, key, None) for each in entries] for key in ("title", "note")
        )
        return next(filter(None, title), name), next(filter(None, note), "")

    def label(self, path: str, default: str = "") -> str:
        catalog, name = self.catalog, path.rpartition(".")[2]
        if own := self._found("labels", path):
            return str(own[0])
        if path.startswith(TYPES):
            return self.word("thinking_type", type=name)
        if path.startswith(IDS):
            return self.word("id_on", platform=catalog.platforms[name].name)
        if path.startswith(READS):
            return self.word("reads", model=self._name(name))
        if path.startswith(TOOL):
            return name.replace("_", " ").capitalize().replace("Mcp", "MCP")
        return getattr(self.entry(path), "label", default or path.replace("_", " "))

    def entry(self, path: str) -> Any:
        facts = self.catalog.facts
        if path.startswith(PLATFORM):
            return facts.platforms.get(path.removeprefix(PLATFORM))
        return facts.models.get(path) or facts.models.get(path.rpartition(".")[0])

    def _name(self, value: str) -> str:
        record = self.catalog.platforms.get(value) or self.catalog.models.get(value)
        return record.name if record else value

    def value(self, path: str, value: Any) -> str:
        if value is None:
            return self.word(NOT_DOCUMENTED)
        if isinstance(value, bool):
            return self.word("yes" if value else "no")
        if isinstance(value, int | float):
            if getattr(self.entry(path), "unit", None) == "bytes" and value >= MEGABYTE:
                return self.word("megabytes", number=f"{value / MEGABYTE:.3g}")
            return f"{value:,}".replace(",", self.word("thousands"))
        if isinstance(value, dict):
            value = [f"{key}: {self.value(path, each)}" for key, each in value.items()]
        if isinstance(value, list | tuple):
            names = value if path.startswith(IDS) else map(self._name, value)
            return ", ".join(names) or self.word("none")
        if own := [
            each[value] for each in self._found("values", path) if value in each
        ]:
            return str(own[0])
        if path.startswith(TYPES):
            support, _, cap = value.partition(" up to ")
            return (
                self.word("up_to", support=self.word(support), effort=cap)
                if cap
                else self.word(support)
            )
        if path == "lifecycle.not_before" and value < self.catalog.facts_date:
            return self.word("passed", date=value)
        if getattr(self.entry(path), "values", None) == "models":
            return self._name(value)
        return self.word(value) if value in _WORDED_VALUES else str(value)

    def sheet(self, model_id: str, platform: str | None = None) -> dict[str, str]:
        """Return every fact of a model by its path."""
        if (model_id, platform) not in self._sheets:
            model, catalog = self.catalog.model_on(model_id, platform), self.catalog
            facts = fact_sheet(catalog, model_id, platform)
            facts |= {
                IDS + name: catalog.ids_to_send(model_id, name) for name in model.ids
            }
            sheet = self._sheets[model_id, platform] = {
                path: (
                    self._cell(path, value)
                    if value is not None or applies(catalog, model, path)
                    else self.word("not_applicable")
                )
                for path, value in facts.items()
            }
            if model.output_limit_approximate and model.max_output_tokens:
                sheet["output.max_tokens"] = self.word(
                    "about", number=sheet["output.max_tokens"]
                )
            sheet[WAY_OFF] = self._way_off(model)
        return self._sheets[model_id, platform]

    def same_everywhere(self, model_id: str) -> set[str]:
        """Return the paths whose words no platform changes."""
        if model_id not in self._same:
            model, same = self.catalog.models[model_id], set(
                self.sheet(model_id).items()
            )
            for each in model.by_platform.keys() - model.unlisted_platforms:
                same &= self.sheet(model_id, each).items()
            self._same[model_id] = {path for path, _ in same}
        return self._same[model_id]

    def _cell(self, path: str, value: Any) -> str:
        """Most models and platforms share most values."""
        if (key := (path, repr(value))) not in self._cells:
            self._cells[key] = self.value(path, value)
        return self._cells[key]

    def _way_off(self, model: Any) -> str:
        types, on = model.thinking_types, self.catalog.thinking_on
        off = [each for each in types or () if each not in on]
        if types is not None and {*on} <= set(model.rejected_thinking_types):
            return self.word("never_thinks")
        if off:
            cap = model.effort_caps.get(off[0])
            return self.word("off_up_to" if cap else "off", type=off[0], effort=cap)
        return self.word(
            "always_on"
            if model.all_thinking_types_documented and model.thinks_by_default
            else NOT_DOCUMENTED
        )

    def profile(
        self, model_id: str, platform: str | None = None
    ) -> list[tuple[str, str]]:
        """Return each fact's label and words. Every model has the same rows."""
        sheet = self.sheet(model_id, platform)
        paths = [
            each
            for each in sheet
            if not each.startswith(("reads.", "output.approximate", WAY_OFF))
        ]
        paths.sort(key=lambda path: path.startswith(("ids.", "lifecycle.")))
        rows = [(self.label(path), sheet[path]) for path in paths]
        return [
            *rows,
            (self.word("reads_thinking_of"), self._readable_writers(model_id)),
        ]

    def _readable_writers(self, model_id: str) -> str:
        model, names = self.catalog.models[model_id], [self.word("itself")]
        for group in model.reads_groups:
            members = [
                each.name
                for each in self.catalog.models.values()
                if each.group == group
            ]
            names += [self.word("and_older", model=each) for each in members[:1]]
        for writer, where in model.reads_models.items():
            if where is not False:
                names.append(
                    self._name(writer)
                    + ("" if where is True else f" ({self.value(READS, where)})")
                )
        if model.reads_others is None:
            names.append(self.word("others_not_documented"))
        return "; ".join(names)


def undocumented_facts(catalog: Catalog, model_id: str) -> list[str]:
    """Return what the rules or a migration would ask of a model, and its file cannot say."""
    if catalog.models[model_id].lifecycle == "retired":
        return []
    asked = {
        name
        for rule in catalog.rules.values()
        for name in rule.reads_facts
        # Such a rule does without the fact.
        if not re.search(rf"documented\(\w+\.{name}\) and", rule.condition or "")
    }
    declared = catalog.facts.models
    return [
        path
        for path, value in fact_sheet(catalog, model_id).items()
        if value is None
        and applies(catalog, catalog.models[model_id], path)
        and not path.startswith(("ids.", "lifecycle.", READS))
        if path not in declared
        or declared[path].silent_when
        or declared[path].type is None
        or name_of(path, declared[path]) in asked
    ]
