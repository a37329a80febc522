"""The records of facts that both generated packages hold."""

from typing import Any

from ...spec.attributes import Attribute, model_attributes
from ...spec.resolved.assumed import for_open_core_facts, latest_models, shared_facts
from ...spec.resolved.capabilities import ModelEntry
from ...spec.resolved.needs import Needs
from ..project import Project, once_for_each_project

_ADDED = (
    Attribute("assumed", "set", "The attributes that `assume` filled in.", default=()),
    Attribute("needs_met", "set", "For `supports`.", default=(), is_internal=True),
    Attribute("needs_unmet", "set", "For `supports`.", default=(), is_internal=True),
    Attribute("tool_versions", "texts_by_name", "For `tool_version`.", default={}, is_internal=True),
)  # fmt: skip
# `can_read` has a table of its own, so these are carried only for a rule that reads them.
_OF_READING = ("group", "reads_", "readers_")


class Records:
    def __init__(self, project: Project) -> None:
        spec, self._catalog = project.spec, project.catalog
        self.needs = Needs(self._catalog, spec.tools)
        read = repr([spec.rules, spec.api.terms, spec.facts.models])
        self._stated = [
            each
            for each in model_attributes(spec.facts)
            if not (each.is_internal and each.name.startswith(_OF_READING))
            or f".{each.name}" in read
        ]
        self.attributes = [*self._stated, *_ADDED]
        self.public = [each for each in self.attributes if not each.is_internal]
        self.defaults = {each.name: each.default for each in self.attributes}

    def models(self) -> dict[str, dict[str, Any]]:
        """Give each model's facts that differ from the defaults."""
        return {
            name: _changes(self.defaults, self._facts(each))
            for name, each in self._catalog.models.items()
        }

    def differences(self) -> dict[str, list[tuple[str, Any, list[str]]]]:
        """Give, for each platform, each attribute's other values with the models that have them."""
        catalog, table = self._catalog, {}
        wholes = {name: self._facts(each) for name, each in catalog.models.items()}
        for platform in catalog.platforms:
            rows: dict[tuple[str, str], tuple[str, Any, list[str]]] = {}
            for model, whole in wholes.items():
                there = self._facts(catalog.model_on(model, platform))
                for name, value in _changes(whole, there).items():
                    rows.setdefault((name, repr(value)), (name, value, []))[2].append(
                        model
                    )
            table[platform] = [rows[key] for key in sorted(rows)]
        return table

    def assumptions(self) -> dict[str, dict[str, dict[str, Any]]]:
        """Give what `assume` changes, by model and then by platform.

        The model "" is one that the spec lacks. A platform's changes come on top of those under "".
        """
        latest = latest_models(list(self._catalog.models.values()))
        table: dict[str, dict[str, dict[str, Any]]] = {}
        for platform in "", *self._catalog.platforms:
            records = [
                self._catalog.model_on(each, platform or None) for each in latest
            ]
            shared = shared_facts(self._catalog, records)
            for name, model in zip(("", *latest), (None, *records), strict=False):
                if changes := self._assumed(
                    model, records, shared, table.get(name, {})
                ):
                    table.setdefault(name, {})[platform] = changes
        return table

    def _assumed(
        self,
        model: ModelEntry | None,
        latest: list[ModelEntry],
        shared: dict[str, Any],
        earlier: dict[str, dict[str, Any]],
    ) -> dict[str, Any]:
        if model:
            own, filled = self._facts(model), for_open_core_facts(
                self._catalog, model, shared
            )
        elif latest:
            own, model = self.defaults, type(latest[0])(id="", name="")
            model = model.with_facts({"on_platform": latest[0].on_platform})
            filled = _changes(own, shared)
        else:
            return {}
        names = tuple(each.name for each in self.public if each.name in filled)
        after = self._facts(model.with_facts(filled)) | {"assumed": names}
        return _changes(own | earlier.get("", {}), after)

    def _facts(self, model: ModelEntry) -> dict[str, Any]:
        needs = self.needs
        answers = {name: needs.answer(model, name) for name in needs.names}
        versions = (
            (name, needs.tool_version(model, name)) for name in needs.tool_names
        )
        return {each.name: getattr(model, each.name) for each in self._stated} | {
            "on_platform": None,
            "assumed": (),
            "needs_met": tuple(name for name in answers if answers[name]),
            "needs_unmet": tuple(name for name in answers if answers[name] is False),
            "tool_versions": {name: each for name, each in versions if each},
        }


def _changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in new.items() if value != old[name]}


records_of = once_for_each_project(Records)
