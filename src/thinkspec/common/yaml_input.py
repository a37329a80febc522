"""YAML text to plain values with their lines, within limits on nesting and aliases."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from .errors import InputError
from .limits import NESTING, SPEC_FILE_BYTES, YAML_BYTES, YAML_VALUES

Location = tuple[str | int, ...]

_STANDARD = "tag:yaml.org,2002:"
_TEXT_TAGS = {_STANDARD + name for name in ("str", "timestamp", "value", "merge")}
# Python refuses to write a longer whole number in decimal.
_LONGEST_NUMBER = 3000
_SCALARS = {
    _STANDARD + "null": SafeConstructor.construct_yaml_null,
    _STANDARD + "bool": SafeConstructor.construct_yaml_bool,
    _STANDARD + "int": SafeConstructor.construct_yaml_int,
    _STANDARD + "float": SafeConstructor.construct_yaml_float,
}
_BYTES = {
    _STANDARD + "binary": SafeConstructor.construct_yaml_binary,
    # Ruby's VCR writes this short form.
    "!binary": SafeConstructor.construct_yaml_binary,
}
_LIKELY_CAUSES = {
    "\t": "a tab",
    "\u00a0": "a no-break space",
    "```": "a Markdown fence",
    r""": (\{[\w.]*\}|"[^"]*") +[^ #]""": "a value that needs quotes around all of it",
}


class YamlError(InputError):
    """YAML that cannot be read, with the line at fault."""

    def __init__(self, name: str, line: int, problem: str) -> None:
        super().__init__(f"{name}:{line}: {problem}")
        self.line = line
        self.problem = problem


@dataclass
class Document:
    """One YAML document. Keys are always text, and so are dates."""

    line: int
    value: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    repeated_keys: list[tuple[str, int]] = field(default_factory=list)


def parse_yaml(text: str, name: str, *, with_lines: bool = False) -> list[Document]:
    """Read every document of a text. No tag makes an object or runs code."""
    try:
        try:
            return _documents(text, name, with_lines, pure=False)
        except MarkedYAMLError:
            # The parser in C is eight times as fast, but older than YAML 1.2: it refuses
            # an ARN or a URL in a flow list.
            if len(text) > SPEC_FILE_BYTES:
                raise
            return _documents(text, name, with_lines, pure=True)
    except MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = ", ".join(filter(None, (error.context, error.problem)))
        raise YamlError(
            name, line, f"not YAML: {problem}{_likely_cause(text, line)}"
        ) from None
    except YAMLError as error:
        raise YamlError(name, 1, f"not YAML: {str(error).splitlines()[0]}") from None


def _documents(text: str, name: str, with_lines: bool, pure: bool) -> list[Document]:
    _check_limits(YAML(typ="safe", pure=pure).parse(text), name)
    nodes = YAML(typ="safe", pure=pure).compose_all(text)
    return [_Builder(name, node, with_lines).document for node in nodes]


def _likely_cause(text: str, line: int) -> str:
    """The parser notices some causes only on the next line, and names none of them."""
    for number, each in reversed(
        list(enumerate(text.split("\n", line)[:line], 1))[-2:]
    ):
        for pattern, name in _LIKELY_CAUSES.items():
            if re.search(pattern, each[:1000]):
                return f"; line {number} has {name}"
    return ""


@dataclass
class _Extent:
    """How large a value is once its aliases are written out."""

    values: int = 1
    characters: int = 0
    depth: int = 0


def _check_limits(stream: Iterator[events.Event], name: str) -> None:
    """Measure from the event stream, before anything is built or expanded."""
    anchors: dict[str, _Extent] = {}
    open_values: list[tuple[str | None, _Extent]] = [(None, _Extent())]
    values = characters = 0
    for event in stream:
        anchor = getattr(event, "anchor", None)
        ended = None
        if isinstance(event, events.CollectionStartEvent):
            anchors.pop(anchor or "", None)
            open_values.append((anchor, _Extent()))
            values += 1
        elif isinstance(event, events.CollectionEndEvent):
            anchor, ended = open_values.pop()
            ended.depth += 1
        elif isinstance(event, events.ScalarEvent | events.AliasEvent):
            if isinstance(event, events.ScalarEvent):
                ended = _Extent(characters=len(event.value))
            elif (ended := anchors.get(anchor or "")) is None:
                problem = "an alias refers to itself or to nothing; quote text that starts with *"
                raise YamlError(name, _line_of(event), problem)
            values += ended.values
            characters += ended.characters
        if ended:
            if anchor:
                anchors[anchor] = ended
            parent = open_values[-1][1]
            parent.values += ended.values
            parent.characters += ended.characters
            parent.depth = max(parent.depth, ended.depth)
        if len(open_values) - 1 + (ended.depth if ended else 0) > NESTING:
            problem = f"nested deeper than {NESTING} levels"
            raise YamlError(name, _line_of(event), problem)
        if values > YAML_VALUES or characters > YAML_BYTES:
            limit = f"{YAML_VALUES:,} values or {YAML_BYTES:,} characters"
            problem = f"more than {limit}, counting what aliases expand to"
            raise YamlError(name, _line_of(event), problem)


class _Builder:
    """Builds a document's value, and notes lines and repeated keys on the way."""

    def __init__(self, name: str, root: Node, with_lines: bool) -> None:
        self._name = name
        self._with_lines = with_lines
        self._constructor = YAML(typ="safe", pure=True).constructor
        self.document = Document(root.start_mark.line + 1)
        self.document.value = self._build(root, (), root)

    def _build(self, node: Node, at: Location, marked_by: Node) -> Any:
        if self._with_lines:
            self.document.lines[at] = marked_by.start_mark.line + 1
        if isinstance(node, ScalarNode):
            return self._scalar(node)
        if not str(node.tag).endswith((":seq", ":map")):
            raise self._error(node, f"the tag {node.tag} is not supported")
        if isinstance(node, SequenceNode):
            items = enumerate(node.value)
            return [self._build(item, (*at, index), item) for index, item in items]
        return {
            key.value: self._build(value, (*at, key.value), key)
            for key, value in self._entries(node)
        }

    def _entries(self, node: Node) -> Iterator[tuple[Node, Node]]:
        """Yield merged entries first, so that a mapping's own entries replace them."""
        if not isinstance(node, MappingNode):
            raise self._error(node, "only a mapping can be merged with <<")
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                raise self._error(
                    key, "a key must be text; quote text that starts with {"
                )
            if key.tag == _STANDARD + "merge":
                merged = value.value if isinstance(value, SequenceNode) else [value]
                for other in reversed(merged):
                    yield from self._entries(other)
            elif key.value in own:
                self.document.repeated_keys.append((key.value, key.start_mark.line + 1))
            else:
                own[key.value] = key, value
        yield from own.values()

    def _scalar(self, node: ScalarNode) -> Any:
        tag = str(node.tag)
        if tag in _TEXT_TAGS:
            return node.value
        if not (construct := _SCALARS.get(tag) or _BYTES.get(tag)):
            raise self._error(node, f"the tag {tag} is not supported")
        if tag in _SCALARS and len(node.value) > _LONGEST_NUMBER:
            raise self._error(node, "a number has too many digits")
        try:
            return construct(self._constructor, node)
        except (ValueError, LookupError, YAMLError):
            raise self._error(node, f"this value is not a valid {tag}") from None

    def _error(self, node: Node, problem: str) -> YamlError:
        return YamlError(self._name, node.start_mark.line + 1, problem)


def _line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


def yaml_block(value: Any) -> str:
    """Write plain values as YAML in block style, with keys in their order."""
    text = io.StringIO()
    YAML().dump(value, text)
    return text.getvalue()
