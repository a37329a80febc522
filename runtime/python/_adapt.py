"""Turns a request into the nearest one that a model accepts, and lists each change."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, NamedTuple, cast

from ._api import PLATFORMS, SAFEGUARDS
from ._asking import model_id
from ._call import Call
from ._editing import ABSENT, Edit, Keys, edited, locate, value_at
from ._enums import PlatformValue
from ._lookup import find
from ._repairs import REPAIRS
from ._report import Report
from ._rules import RULES
from ._validate import run_rules, validate

# A change to one of these would invalidate preserved thinking.
_PREFIX = ("system", "tools", "messages")
# Two house rules could otherwise undo each other's repairs for ever.
_MOST_REPAIRS_TRIED = 200


@dataclass(frozen=True)
class Change:
    """One field that was changed. `old` or `new` is None where the field is absent."""

    rule: str
    path: str
    old: Any
    new: Any
    changes_meaning: bool

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


@dataclass(frozen=True)
class Adaptation:
    """The new request, how it differs, and its report with what could not be repaired."""

    request: Any
    changes: list[Change]
    report: Report


def known_rules(ids: str | Iterable[str]) -> frozenset[str]:
    """Return the rule ids as a set. A misspelled one, which would ignore nothing, raises."""
    wanted = frozenset([ids] if isinstance(ids, str) else ids)
    for rule in sorted(wanted - RULES.keys()):
        near = ", ".join(get_close_matches(rule, RULES, 3, 0))
        raise ValueError(f"unknown rule {rule!r}; the nearest are {near}")
    return wanted


def adapt(
    request: Any, to: str | None = None, *, ignore: Iterable[str] = (), **context: Any
) -> Adaptation:
    """Repair a request for its own model, or for the model `to`.

    The context is that of `validate`. The input is not changed, but the result shares with it
    every value that needed no repair.
    """
    if to is not None and not isinstance(to, str):
        raise TypeError("to must be a string or None")
    ignored = known_rules(ignore)
    if not isinstance(request, Mapping):
        return Adaptation(request, [], validate(request, **context).without(ignored))
    if context.get("betas") and not isinstance(context["betas"], str):
        context["betas"] = list(context["betas"])
    request = dict(request)
    if to is not None:
        call = Call(request, **context)
        to = _sendable(to, call)
        request = edited(request, [(("modelId" if call.converse else "model",), to)])
        # The argument still says which model an opaque `to` stands for.
        if find(to)[0].id:
            context.pop("model", None)

    def call_of(body: dict[str, Any]) -> Call:
        run_rules(call := Call(body, **context))
        return call

    search = _Search(
        call_of, lambda each: each.severity == "error" and each.rule not in ignored
    )
    first = search.state_of(request, ())
    last = search.solved(first)
    report = Report(last.call.findings, last.call.model.id or None)
    return Adaptation(last.request, _changes(first, last), report.without(ignored))


def _sendable(name: str, call: Call) -> str:
    """Turn a short name into the platform's id, in the region of the id that it replaces."""
    platform = call.platform
    undated = f"claude-{name.removeprefix('claude-')}"
    model = find(undated)[0]
    # The Claude API's own ids are these, or differ only by a date that the caller may not mean.
    if platform == "claude_api" and name == undated:
        return name
    if model.id != undated or name in model.ids.get(platform, [name]):
        return name
    replaced = str(call.body.get("model") or call.model_name) * bool(
        PLATFORMS[platform].usual_profile
    )
    region = re.search(r"([a-z-]+)\.anthropic\.", replaced)
    if not region and replaced.lower().startswith("arn:"):
        raise LookupError(
            f"{replaced} is tied to a region; give the whole id to move to"
        )
    return model_id(
        undated, cast(PlatformValue, platform), region[1] if region else None
    )


def repaired(
    request: dict[str, Any],
    is_fault: Callable[[Any], bool],
    call_of: Callable[[dict[str, Any]], Call],
) -> tuple[dict[str, Any], list[Change]]:
    """Repair the chosen findings, and touch no safeguard. `call_of` runs the rules."""
    search = _Search(call_of, is_fault, keeps_safeguards=True)
    first = search.state_of(request, ())
    last = search.solved(first)
    return last.request, _changes(first, last)


def every_finding(findings: Iterable[Any]) -> Iterator[Any]:
    """Also yield those that another finding covers."""
    for each in findings:
        yield each
        yield from every_finding(each._covered)


class _Step(NamedTuple):
    rule: str
    edits: list[Edit]
    changes_meaning: bool


class _State(NamedTuple):
    request: dict[str, Any]
    call: Call
    steps: tuple[_Step, ...]
    errors: list[Any]


class _Search:
    def __init__(
        self,
        call_of: Callable[[dict[str, Any]], Call],
        is_fault: Callable[[Any], bool],
        keeps_safeguards: bool = False,
    ) -> None:
        self._safeguards = SAFEGUARDS if keeps_safeguards else {}
        self._call_of = call_of
        self._is_fault = is_fault
        self._tries_left = _MOST_REPAIRS_TRIED

    def state_of(self, request: dict[str, Any], steps: tuple[_Step, ...]) -> _State:
        call = self._call_of(request)
        faults = list(filter(self._is_fault, every_finding(call.findings)))
        return _State(request, call, steps, faults)

    def solved(self, state: _State) -> _State:
        """Take the first repair of each error after which no new kind of error is left."""
        kinds = dict.fromkeys(each.rule for each in state.errors)
        for rule in kinds:
            for step in self._steps_for(state, rule):
                if self._tries_left <= 0:
                    return state
                self._tries_left -= 1
                request = edited(state.request, step.edits)
                result = self.solved(self.state_of(request, (*state.steps, step)))
                is_better = len(result.errors) < len(state.errors)
                if is_better and all(each.rule in kinds for each in result.errors):
                    return result
        return state

    def _steps_for(self, state: _State, rule: str) -> Iterator[_Step]:
        """Yield each way to mend a rule's first error. A removal takes all its errors at once."""
        found = (
            self._options(state.call, each)
            for each in state.errors
            if each.rule == rule
        )
        first, *others = [*filter(None, found)] or [[]]
        for step in first:
            steps = [step, *(each[0] for each in others)]
            steps = (
                [each for each in steps if _only_removes(each)]
                if _only_removes(step)
                else [step]
            )
            edits = [edit for each in steps for edit in each.edits]
            yield _Step(rule, edits, any(each.changes_meaning for each in steps))

    def _options(self, call: Call, finding: Any) -> list[_Step]:
        if (rule := finding.rule) not in REPAIRS:
            return []
        repairs = REPAIRS[rule](call, finding._messages_path)
        steps = (
            _Step(rule, _edits(call, each), each.changes_meaning)
            for each in repairs
            if not (
                _raises_max_tokens(call, each) or self._touches_a_safeguard(call, each)
            )
        )
        return [step for step in steps if step.edits]

    def _touches_a_safeguard(self, call: Call, repair: Any) -> bool:
        """A count of tokens spends nothing and answers nothing, so it has none."""
        if call.endpoint == "count_tokens":
            return False
        for path in (*repair.values, *repair.removals):
            if keys := locate(call.body, path):
                above = (
                    (keys[at], value_at(call.body, keys[: at + 1]))
                    for at in range(len(keys))
                )
                for name, value in (*above, *_fields_in(value_at(call.body, keys))):
                    if name in self._safeguards and value not in (
                        None,
                        *self._safeguards[name],
                    ):
                        return True
        return False


def _fields_in(value: Any) -> Iterator[tuple[Any, Any]]:
    for name, inner in value.items() if isinstance(value, dict) else ():
        yield name, inner
        yield from _fields_in(inner)


def _raises_max_tokens(call: Call, repair: Any) -> bool:
    """No repair may, not even that of a house rule."""
    old, new = call.body.get("max_tokens"), repair.values.get("max_tokens")
    return new is not None and isinstance(old, int | float) and new > old


def _only_removes(step: _Step) -> bool:
    return all(value is ABSENT for _, value in step.edits)


def _own_body(call: Call) -> Any:
    return (call.converse or call).body


def _edits(call: Call, repair: Any) -> list[Edit]:
    values, removals = list(repair.values.items()), repair.removals
    if any(path.partition(".")[0] in _PREFIX for path in (*repair.values, *removals)):
        return []
    if converse := call.converse:
        values = [converse.own_edit(*each) for each in values]
        removals = list(map(converse.own_path, removals))
    located = (locate(_own_body(call), path) for path in removals)
    return [
        *((tuple(path.split(".")), value) for path, value in values),
        *((keys, ABSENT) for keys in located if keys),
    ]


def _changes(first: _State, last: _State) -> list[Change]:
    # For each path, the first rule that changed it and whether any changed its meaning.
    touched: dict[Keys, tuple[str, bool]] = {}
    for step in last.steps:
        for keys, _ in step.edits:
            # Items move up when one is removed, so the change is to the whole list.
            listed = next(
                (keys[:at] for at, key in enumerate(keys) if type(key) is int), keys
            )
            rule, meaning = touched.get(listed, (step.rule, False))
            touched[listed] = rule, meaning or step.changes_meaning
    changes = []
    for keys, (rule, meaning) in touched.items():
        old, new = (value_at(_own_body(each.call), keys) for each in (first, last))
        within_another = any(keys[:at] in touched for at in range(1, len(keys)))
        if not within_another and (type(old) is not type(new) or old != new):
            old, new = (None if each is ABSENT else each for each in (old, new))
            changes.append(Change(rule, ".".join(map(str, keys)), old, new, meaning))
    return changes
