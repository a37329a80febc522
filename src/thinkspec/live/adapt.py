"""Turns a request into the nearest one that a model accepts, and lists each change."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .rules_package import Rules, known_rule_ids, load_rules, toolkit_of

if TYPE_CHECKING:
    from thinkspec_rules import Report

__all__ = ["Adaptation", "Change", "adapt"]

# A change to one of these would invalidate preserved thinking.
_PREFIX = ("system", "tools", "messages")
# Two house rules could otherwise undo each other's repairs for ever.
_MOST_ATTEMPTS = 4
_ABSENT: Any = object()

_Keys = tuple[Any, ...]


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
    report: "Report"


def adapt(
    request: Any,
    to: str | None = None,
    rules: Rules = None,
    *,
    ignore: Iterable[str] = (),
    **context: Any,
) -> Adaptation:
    """Repair a request for its own model, or for the model `to`.

    The context is that of `validate`. The input is not changed, but the result shares
    with it every value that needed no repair, `messages` among them.
    """
    package = load_rules(rules)
    toolkit, ignored = toolkit_of(package), known_rule_ids(package, ignore)
    if to is not None and not isinstance(to, str):
        raise TypeError("to must be a string or None")
    if not isinstance(request, Mapping):
        return Adaptation(
            request, [], package.validate(request, **context).without(ignored)
        )
    if context.get("betas") and not isinstance(context["betas"], str):
        context["betas"] = list(context["betas"])
    editor = _Editor(request, toolkit)
    if to is not None:
        editor.write(("model",), to)
        # The argument still says which model an opaque `to` stands for.
        if toolkit.find(to)[0].id:
            context.pop("model", None)
    original = call = toolkit.Call(editor.request, **context)
    toolkit.run_rules(call)
    while editor.repair_one(call, ignored):
        call = toolkit.Call(editor.request, **context)
        toolkit.run_rules(call)
    report = package.Report(call.findings, call.model.id or None).without(ignored)
    return Adaptation(editor.request, editor.changes(original.body, call.body), report)


class _Editor:
    """Edits a copy of a request, copying each object on the way to a change."""

    def __init__(self, request: Mapping[str, Any], toolkit: Any) -> None:
        self.request = dict(request)
        self._toolkit = toolkit
        self._attempts: Counter[tuple[str, str]] = Counter()
        # For each path, the first rule that changed it and whether any changed its meaning.
        self._touched: dict[_Keys, tuple[str, bool]] = {}

    def repair_one(self, call: Any, ignored: frozenset[str]) -> bool:
        for finding in call.findings:
            rule, attempt = finding.rule, (finding.rule, finding.path)
            if (
                finding.severity != "error"
                or rule in ignored
                or rule not in self._toolkit.REPAIRS
            ):
                continue
            repair = self._toolkit.REPAIRS[rule](call, finding.path)
            if repair is None or self._attempts[attempt] == _MOST_ATTEMPTS:
                continue
            edits = [
                (tuple(path.split(".")), value) for path, value in repair.values.items()
            ]
            edits += [
                (keys, _ABSENT)
                for path in repair.removals
                if (keys := _locate(call.body, path))
            ]
            if not edits or any(keys[0] in _PREFIX for keys, _ in edits):
                continue
            self._attempts[attempt] += bool(repair.values)
            for keys, value in edits:
                self.write(keys, value)
                # Items move up when one is removed, so the change is to the whole list.
                listed = next(
                    (keys[:at] for at, key in enumerate(keys) if type(key) is int), keys
                )
                first_rule, meaning = self._touched.get(listed, (rule, False))
                self._touched[listed] = first_rule, meaning or repair.changes_meaning
            return True
        return False

    def write(self, keys: _Keys, value: Any) -> None:
        """Write where the field is read from, which may be the SDK's `extra_body`."""
        extra = self.request.get("extra_body")
        if isinstance(extra, Mapping) and keys[0] in extra:
            extra = self._written(dict(extra), keys, value)
            self.request = self.request | {"extra_body": extra}
            if keys[0] not in extra:
                self.request.pop(keys[0], None)
        else:
            self.request = self._written(dict(self.request), keys, value)

    def _written(self, holder: Any, keys: _Keys, value: Any) -> Any:
        """Change a container that is already a copy. What a removal empties goes too."""
        if len(keys) > 1:
            inner = self._toolkit.plain(
                holder[keys[0]] if type(holder) is list else holder.get(keys[0])
            )
            if type(inner) is not (list if type(keys[1]) is int else dict):
                inner = {}
            value = self._written(inner, keys[1:], value) or _ABSENT
        if value is not _ABSENT:
            holder[keys[0]] = value
        elif type(holder) is list or keys[0] in holder:
            del holder[keys[0]]
        return holder

    def changes(self, before: dict[str, Any], after: dict[str, Any]) -> list[Change]:
        changes = []
        for keys, (rule, meaning) in self._touched.items():
            old, new = _value_at(before, keys), _value_at(after, keys)
            within_another = any(
                keys[:at] in self._touched for at in range(1, len(keys))
            )
            if not within_another and (type(old) is not type(new) or old != new):
                old, new = (None if each is _ABSENT else each for each in (old, new))
                changes.append(
                    Change(rule, ".".join(map(str, keys)), old, new, meaning)
                )
        return changes


def _locate(value: Any, path: str) -> _Keys:
    """Return the keys of an existing path, or none. A key may itself hold a dot."""
    if type(value) is dict and path in value:
        return (path,)
    first, dot, rest = path.partition(".")
    key: Any = int(first) if type(value) is list and first.isdecimal() else first
    if (inner := _value_at(value, (key,))) is _ABSENT:
        return ()
    if not dot:
        return (key,)
    return (key, *found) if (found := _locate(inner, rest)) else ()


def _value_at(value: Any, keys: _Keys) -> Any:
    for key in keys:
        if type(value) is dict:
            value = value.get(key, _ABSENT)
        elif type(value) is list and type(key) is int and key < len(value):
            value = value[key]
        else:
            return _ABSENT
    return value
