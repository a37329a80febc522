"""The checks that look across a spec's files."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Any

from ...common.yaml_input import Location
from ..attributes import NOT_DOCUMENTED, model_attributes, name_of
from ..formats.fact_file import FactEntry
from ..formats.model_file import ModelFile, Section
from ..problems import Problems, allowed
from .load import Spec

# The generated code that is not compiled from rules reads these.
_REQUIRED_LIMITS = (
    "max_tool_name_length",
    "max_batch_requests",
    "max_custom_id_length",
)


_NOUNS = {
    "thinking_types": "type",
    "displays": "display",
    "efforts": "effort",
    "platforms": "platform",
    "models": "model",
}
_DECLARED_IN = {
    "source": "sources.yaml",
    "platform": "platforms.yaml",
    **dict.fromkeys(("type", "display", "effort"), "api.yaml"),
}


def check_spec(spec: Spec, problems: Problems) -> None:
    checker = _Checker(spec, problems)
    checker.check_shared_files()
    checker.check_facts()
    for model_id, model in spec.models.items():
        checker.check_references(("models", model_id), model)
        checker.check_defaults(("models", model_id), model)
    checker.check_spellings()


class _Checker:
    def __init__(self, spec: Spec, problems: Problems) -> None:
        self.spec = spec
        self.problems = problems
        reads = [model.reads for model in spec.models.values() if model.reads]
        self.groups = sorted({each.member_of for each in reads if each.member_of})
        self.read_groups = sorted({group for each in reads for group in each.groups})

    def refer(
        self, at: Location, value: str | None, what: str, known: Collection[str]
    ) -> None:
        if value is not None and value not in known:
            hint = (
                f"; {_DECLARED_IN[what]} declares them" if what in _DECLARED_IN else ""
            )
            self.problems.at(
                at, f"{value!r} is not a known {what}; {allowed(value, known)}{hint}"
            )

    def refer_all(
        self,
        at: Location,
        values: Iterable[str] | None,
        what: str,
        known: Collection[str],
    ) -> None:
        for index, value in enumerate(values or ()):
            self.refer(
                (*at, value if isinstance(values, dict) else index), value, what, known
            )

    def cite(self, at: Location, source: str | list[str]) -> None:
        sources = [source] if isinstance(source, str) else source
        for index, each in enumerate(sources):
            place = (*at, "source", index) if len(sources) > 1 else (*at, "source")
            self.refer(place, each, "source", self.spec.sources)

    def check_shared_files(self) -> None:
        spec = self.spec
        for name in ("thinking_types", "displays", "efforts", "versions", "limits"):
            entries = getattr(spec.api, name)
            if not entries:
                self.problems.at(("api", name), "api.yaml must declare at least one")
            for key, entry in entries.items():
                self.cite(("api", name, key), entry.source)
        for key, edit in () if "edits" in spec.borrowed else spec.edits.items():
            self.cite(("edits", key), edit.source)
            self.refer(("edits", key, "rule"), edit.rule, "rule", spec.rule_ids)
        for limit in _REQUIRED_LIMITS:
            if spec.api.limits and limit not in spec.api.limits:
                self.problems.at(("api", "limits", limit), "this key is required")
        defaults = [name for name, entry in spec.api.versions.items() if entry.default]
        if spec.api.versions and len(defaults) != 1:
            self.problems.at(
                ("api", "versions"), f"found the defaults {defaults}; expected one"
            )
        budgets = [
            (name, each.budget)
            for name, each in spec.api.efforts.items()
            if each.budget
        ]
        for (lower, below), (level, budget) in pairwise(budgets):
            if budget <= below:
                self.problems.at(
                    ("api", "efforts", level, "budget"),
                    f"found {budget}; expected more than the {below} of {lower}. "
                    "To rank a level lower, list all levels, lowest first",
                )
        if "claude_api" not in spec.platforms:
            self.problems.at(("platforms", "claude_api"), "this platform is required")
        for key, tool in spec.tools.items():
            at: Location = ("tools", key)
            self.refer((*at, "beta"), tool.beta, "beta", spec.betas)
            self.refer_all(
                (*at, "platforms"), tool.platforms, "platform", spec.platforms
            )
        for name in ("betas", "platforms", "rules", "tools"):
            for key, entry in getattr(spec, name).items():
                self.cite((name, key), entry.source)
        for key, conflict in spec.conflicts.items():
            at = ("conflicts", key)
            self.cite((*at, "kept"), conflict.kept.source)
            self.cite((*at, "lost"), conflict.lost.source)
            self.refer_all((*at, "models"), conflict.models, "model", spec.model_ids)
            fact = conflict.fact
            if fact and not fact.startswith(
                ("thinking.types.", "ids.platforms.", "reads.")
            ):
                self.refer((*at, "fact"), fact, "fact", spec.facts.models)
        for key, case in spec.cases.items():
            self.refer(("cases", key, "id"), key, "rule", spec.rule_ids)
            if case.severity is None and ("cases", key) not in spec.of_format_1:
                self.problems.at(("cases", key, "severity"), "this key is required")
        named: dict[Location, Iterable[str]] = {
            ("rules",): spec.errors.rules,
            ("refusals",): spec.errors.refusals,
            ("once_refused",): spec.errors.once_refused,
        }
        named |= {("phrases", key): each for key, each in spec.errors.phrases.items()}
        named |= {("telling", key): each for key, each in spec.errors.telling.items()}
        for place, rules in named.items():
            self.refer_all(("errors", *place), rules, "rule", spec.rule_ids)
        for key, beta in spec.betas.items():
            self.refer_all(
                ("betas", key, "refused_on"),
                beta.refused_on,
                "platform",
                spec.platforms,
            )
        for alias, meant in spec.api.thinking_aliases.items():
            self.refer(
                ("api", "thinking_aliases", alias),
                meant,
                "type",
                spec.api.thinking_types,
            )
        for key, shape in spec.shapes.items() if "shapes" not in spec.borrowed else ():
            self.cite(("shapes", key), shape.entry.source)

    def check_facts(self) -> None:
        facts = self.spec.facts
        known = [each.name for each in model_attributes(facts)]
        known += [f"platform.{each}" for each in facts.platforms]
        # Borrowed needs may speak of facts that the folder does not have.
        for key, need in (
            facts.needs.items() if "needs" not in self.spec.borrowed else ()
        ):
            self.refer(
                ("facts", "needs", key, "attribute"), need.attribute, "fact", known
            )
        for owner, entries in ("models", facts.models), ("platforms", facts.platforms):
            names = [name_of(key, entry) for key, entry in entries.items()]
            for key, entry in entries.items():
                at = ("facts", owner, key)
                self.refer((*at, "table"), entry.table, "table", facts.tables)
                self.refer((*at, "opposite"), entry.opposite, "fact", names)
                self.refer((*at, "adds_to"), entry.adds_to, "fact", facts.models)
                self.refer_all((*at, "without"), entry.without, "fact", facts.models)
                if isinstance(entry.values, str):
                    lists = [*self.spec.lists, "models", *self.spec.shapes]
                    self.refer((*at, "values"), entry.values, "list or shape", lists)
        for name, platform in self.spec.platforms.items():
            for key, value in platform.model_dump()["features"].items():
                self.check_value(
                    ("platforms", name, "features", key), value, facts.platforms[key]
                )

    def check_value(self, at: Location, value: Any, entry: FactEntry) -> None:
        """Check a value against a list that another file declares."""
        if isinstance(entry.values, str) and (
            known := self.spec.values_of(entry.values)
        ):
            what = _NOUNS.get(entry.values, f"variant of {entry.values}")
            if isinstance(value, list):
                self.refer_all(at, value, what, known)
            else:
                self.refer(at, value, what, known)

    def check_section(self, at: Location, name: str, section: Section) -> None:
        api = self.spec.api
        self.cite(at, section.source)
        for key, value in section:
            if (entry := self.spec.facts.models.get(f"{name}.{key}")) and entry.type:
                self.check_value((*at, key), value, entry)
        if name == "thinking":
            self.refer_all((*at, "types"), section.types, "type", api.thinking_types)
            for kind, support in (section.types or {}).items():
                place = (*at, "types", kind, "max_effort")
                self.refer(place, support.max_effort, "effort", api.efforts)
        elif name == "effort":
            self.refer_all((*at, "levels"), section.levels, "effort", api.efforts)

    def check_references(self, at: Location, model: ModelFile) -> None:
        platforms = self.spec.platforms
        for name, section in model.sections().items():
            self.check_section((*at, name), name, section)
            for platform, entry in section.by_platform.items():
                place = (*at, name, "platforms", platform)
                self.refer(place, platform, "platform", platforms)
                self.check_section(place, name, entry)
        if model.ids:
            self.refer_all(
                (*at, "ids", "platforms"), model.ids.platforms, "platform", platforms
            )
        if reads := model.reads:
            self.refer(
                (*at, "reads", "member_of"),
                reads.member_of,
                "group that a model reads",
                self.read_groups,
            )
            self.refer_all((*at, "reads", "groups"), reads.groups, "group", self.groups)
            self.refer_all(
                (*at, "reads", "models"), reads.models, "model", self.spec.model_ids
            )
            for writer, where in reads.models.items():
                if isinstance(where, list):
                    self.refer_all(
                        (*at, "reads", "models", writer), where, "platform", platforms
                    )

    def check_defaults(self, at: Location, model: ModelFile) -> None:
        thinking, effort, output = model.thinking, model.effort, model.output
        if thinking and thinking.types is not None:
            taken = [
                name
                for name, entry in thinking.types.items()
                if entry.support != "rejected"
            ]
            self._default(
                at,
                ("thinking", "default"),
                thinking.default,
                ("thinking", "types"),
                taken,
            )
        if thinking and model.display:
            default, values = thinking.default_display, model.display.values
            self._default(
                at,
                ("thinking", "default_display"),
                default,
                ("display", "values"),
                values,
            )
        if effort:
            self._default(
                at,
                ("effort", "default"),
                effort.default,
                ("effort", "levels"),
                effort.levels,
            )
        if (dates := model.lifecycle) and dates.deprecated and dates.retires:
            if dates.retires < dates.deprecated:
                message = f"found {dates.retires}; expected {dates.deprecated} (deprecated) or later"
                self.problems.at((*at, "lifecycle", "retires"), message)
        if output and isinstance(output.batch_max_tokens, int):
            if output.batch_max_tokens < (output.max_tokens or 0):
                expected = f"at least max_tokens ({output.max_tokens}), none or {NOT_DOCUMENTED}"
                message = f"found {output.batch_max_tokens}; expected {expected}"
                self.problems.at((*at, "output", "batch_max_tokens"), message)

    def _default(
        self,
        at: Location,
        key: Location,
        default: str | None,
        among: Location,
        taken: list[str] | None,
    ) -> None:
        if self.problems.any_under((*at, *key)) or self.problems.any_under(
            (*at, *among)
        ):
            return
        if default is not None and taken is not None and default not in taken:
            message = (
                f"the model refuses its default {default!r}; {allowed(default, taken)}"
            )
            self.problems.at((*at, *key), message)

    def check_spellings(self) -> None:
        owners: dict[str, tuple[str, Location]] = {
            model_id: (model_id, ("models", model_id))
            for model_id in self.spec.model_ids
        }
        for model_id, model in self.spec.models.items():
            lists: dict[Location, object] = {("aliases",): model.aliases}
            for platform, ids in model.ids.platforms.items() if model.ids else ():
                lists["ids", "platforms", platform] = ids
            for key, spellings in lists.items():
                for index, spelling in enumerate(
                    spellings if isinstance(spellings, list) else ()
                ):
                    at = ("models", model_id, *key, index)
                    self._claim_spelling(owners, spelling, model_id, at)

    def _claim_spelling(
        self,
        owners: dict[str, tuple[str, Location]],
        spelling: str,
        model_id: str,
        at: Location,
    ) -> None:
        owner, first = owners.setdefault(spelling, (model_id, at))
        if owner != model_id:
            rule = "an id or alias belongs to one model"
            self.problems.at(at, f"{spelling!r} also names {owner}; {rule}")
            if len(first) > 2:
                self.problems.at(first, f"{spelling!r} also names {model_id}; {rule}")
