"""Reads a Converse request as a Messages one, and leads each path back.

spec/converse.yaml says which field stands for which.
"""

from __future__ import annotations

import json
import re
from typing import TYPE_CHECKING, Any

from ._converse_map import FORMS, MODEL_NAMES, PASSED_ON, PLATFORM, SPELLINGS
from ._values import UNREAD, JsonCopier

if TYPE_CHECKING:
    from ._call import Call
    from ._report import Finding

_ABSENT: Any = object()
_AS_IT_IS: Any = object()
_DEEPEST = 8
_SPELLED = re.compile(rf'(?<![\w."])({"|".join(map(re.escape, SPELLINGS))})(?![\w"])')


def invokes_another_vendor(call: Call) -> bool:
    name = call.model_name or ""
    return (
        call.platform == PLATFORM
        and "with_vendor" in MODEL_NAMES
        and not re.search(MODEL_NAMES["claude"], name.lower())
        and bool(re.search(MODEL_NAMES["with_vendor"], name))
    )


def _value_at(node: Any, path: str) -> Any:
    for key in filter(None, path.split(".")):
        node = node.get(key, _ABSENT) if type(node) is dict else _ABSENT
    return node


def _put(node: dict[str, Any], path: str, value: Any) -> None:
    *parents, last = path.split(".")
    for key in parents:
        node[key] = dict(node[key]) if type(node.get(key)) is dict else {}
        node = node[key]
    node[last] = value


def _joined(*parts: str) -> str:
    return ".".join(filter(None, parts))


class Converse:
    platform = PLATFORM

    def __init__(self, request: dict[str, Any], form: str = "request") -> None:
        copier = JsonCopier(encode_bytes=True)
        #: The request as it was given, with raw bytes as base64.
        self.body: dict[str, Any] = copier.copy(request)
        self.is_complete = not copier.met_iterator
        self.own_findings: list[Finding] = []
        # For each node of the view: its own path, itself, and its form if it has one.
        self._origins: dict[str, tuple[str, Any, Any]] = {}
        self.view: dict[str, Any] = self._node(self.body, form, "", "", 0)

    def own_path(self, path: str) -> str:
        """Return where a path of the view is, or would be, in the Converse request."""
        start, rest = self._split(path)
        own, node, form = self._origins[start]
        if form is None:
            return own
        if form is _AS_IT_IS:
            return _joined(own, rest)
        if (
            not start
            and rest
            and _value_at(node, _joined(PASSED_ON, rest)) is not _ABSENT
        ):
            return _joined(PASSED_ON, rest)
        for name, field in form["fields"].items():
            if rest == name or rest.startswith(f"{name}."):
                if field["usual"] or _value_at(node, field["path"]) is not _ABSENT:
                    return _joined(own, field["path"], rest[len(name) + 1 :])
        if not start and rest:
            return _joined(PASSED_ON, rest)
        is_union = start in self._origins[""][2]["fields"]
        return own if is_union or not rest else _joined(own, form["when"])

    def own_edit(self, path: str, value: Any) -> tuple[str, Any]:
        """Converse writes a tag as the one member of a union."""
        start, rest = self._split(path)
        if start and rest == "type":
            return self._origins[start][0], {value: {}}
        return self.own_path(path), value

    def all_findings(self, call: Call) -> list[Finding]:
        """Add the findings on the view, in Converse's paths and spellings."""
        findings = self.own_findings
        for finding in call.findings:
            if self._origins[self._split(finding.path)[0]][2] is not None:
                self.translate(finding)
                findings.append(finding)
        name = call.model_name or ""
        if call.known_model or re.search(MODEL_NAMES["claude"], name):
            return findings
        if name and not re.search(MODEL_NAMES["opaque"], name):
            return [each for each in findings if each.rule == "model-unknown"]
        # Behind such a name there may be any vendor's model.
        for finding in findings:
            finding.severity = "warning"
        return findings

    def translate(self, finding: Finding) -> None:
        finding.path = self.own_path(finding.path)
        finding._node = self.own_path(finding._node)
        finding.message = _SPELLED.sub(lambda word: SPELLINGS[word[0]], finding.message)
        finding.fix = _SPELLED.sub(lambda word: SPELLINGS[word[0]], finding.fix)

    def _split(self, path: str) -> tuple[str, str]:
        start = path
        while start not in self._origins:
            start = start.rpartition(".")[0]
        return start, path[len(start) :].removeprefix(".")

    def _node(self, node: Any, kind: str, path: str, own: str, depth: int) -> Any:
        """What has no form stays as it is, for the ledger, and is not judged."""
        form = self._form_of(node, kind) if depth < _DEEPEST else None
        self._origins[path] = own, node, form
        if form is None:
            return {"type": "converse", "converse": node}
        view: dict[str, Any] = {}
        if not path and type(passed := node.get(PASSED_ON)) is dict:
            taken = {field["path"] for field in form["fields"].values()}
            view = {k: v for k, v in passed.items() if f"{PASSED_ON}.{k}" not in taken}
        for name, value in form["constants"].items():
            _put(view, name, value)
        for name, field in form["fields"].items():
            value = _value_at(node, field["path"])
            if value is not _ABSENT and value is not None:
                inside = _joined(path, name), _joined(own, field["path"]), depth + 1
                if (value := self._converted(value, field, *inside)) is not _ABSENT:
                    if field["joins_passed_on"] and type(view.get(name)) is list:
                        value = self._joined_lists(value, view[name], name)
                    _put(view, name, value)
        return view

    def _joined_lists(self, views: list[Any], passed: list[Any], name: str) -> Any:
        for index, each in enumerate(passed):
            own = f"{PASSED_ON}.{name}.{index}"
            self._origins[f"{name}.{len(views) + index}"] = own, each, _AS_IT_IS
        return views if views is UNREAD else [*views, *passed]

    @staticmethod
    def _form_of(node: Any, kind: str) -> Any:
        for form in FORMS[kind] if type(node) is dict else ():
            if _value_at(node, form["when"]) not in (_ABSENT, None) and all(
                _value_at(node, path) == value for path, value in form["only"].items()
            ):
                return form
        return None

    def _converted(
        self, value: Any, field: dict[str, Any], path: str, own: str, depth: int
    ) -> Any:
        if field["each"]:
            return self._list(value, field["each"], path, own, depth)
        if field["form"]:
            return self._node(value, field["form"], path, own, depth)
        if field["values"]:
            return (
                field["values"].get(value, _ABSENT) if type(value) is str else _ABSENT
            )
        if field["parse"]:
            try:
                return json.loads(value)
            except (ValueError, TypeError, RecursionError):
                return value
        return value

    def _list(self, nodes: Any, kind: str, path: str, own: str, depth: int) -> Any:
        if nodes is UNREAD or nodes == []:
            return nodes
        views: list[Any] = []
        for index, node in enumerate(nodes if type(nodes) is list else ()):
            form = self._form_of(node, kind)
            if not (form and form["marks"]):
                here = f"{path}.{len(views)}"
                views.append(self._node(node, kind, here, f"{own}.{index}", depth))
            elif views:
                here = f"{path}.{len(views) - 1}.{form['marks']}"
                mark = self._node(node, kind, here, f"{own}.{index}", depth)
                views[-1][form["marks"]] = mark
        # A list of marks alone, or what is no list, must not read as an empty one.
        return views or [self._node(None, "", f"{path}.0", own, depth)]


def messages_form(response: dict[str, Any]) -> dict[str, Any]:
    """Read a Converse response as a message of the Messages API."""
    message = _value_at(JsonCopier(encode_bytes=True).copy(response), "output.message")
    extra = response.get("additionalModelResponseFields")
    return {
        **(extra if type(extra) is dict else {}),
        **(Converse(message, "message").view if type(message) is dict else {}),
        "stop_reason": response.get("stopReason"),
        "incomplete": response.get("incomplete"),
    }
