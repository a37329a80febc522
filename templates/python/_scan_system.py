"""The part of the scan that only a request with system messages needs."""

from __future__ import annotations

from ._api import MAX_TOOL_NAME_LENGTH
from ._values import UNREAD, as_list, as_object, is_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._scan_messages import Place

_BLOCK_DEPTH = 4


def ends_with(message: Any) -> str:
    """Name the end of a turn: a server tool's call or result, compaction, or other."""
    content = as_list(as_object(message).get("content"))
    kind = as_object(content[-1]).get("type") if content else None
    if kind in ("server_tool_use", "mcp_tool_use"):
        return "call"
    if isinstance(kind, str) and kind.endswith("_tool_result"):
        return "result"
    return "compaction" if kind == "compaction" else "other"


def misnamed(tool: Any) -> dict[str, Any] | None:
    """Return a tool whose name is not one. The vendor's own have fixed names or none."""
    if type(tool) is not dict:
        tool = as_object(tool)
    if is_name(tool.get("name"), MAX_TOOL_NAME_LENGTH):
        return None
    plain_tool = as_object(tool, 2)
    return plain_tool if plain_tool.get("type") in (None, "custom") else None


class _Tools:
    """The tools that a reference may name at a point in the conversation."""

    def __init__(self, tools: list[Any]) -> None:
        self.names: set[str] = set()
        self.servers: set[str] = set()
        self.has_unlisted = tools is UNREAD
        for tool in tools:
            self.declare(tool)

    def declare(self, definition: Any) -> None:
        tool = as_object(definition)
        if isinstance(name := tool.get("name"), str):
            self.names.add(name)
        elif isinstance(server := tool.get("mcp_server_name"), str):
            self.servers.add(server)
        elif isinstance(tool.get("type"), str):
            # A toolset does not name its members.
            self.has_unlisted = True

    def follow(self, change: Any) -> bool:
        """Take in a tool change, and say whether the tool that it names exists."""
        tool = as_object(as_object(change).get("tool"))
        kind = tool.get("type")
        if kind == "tool_reference":
            name, declared = tool.get("name"), self.names
        elif kind in ("mcp_tool_reference", "mcp_toolset_reference"):
            name, declared = tool.get("server_name"), self.servers
        else:
            self.declare(tool.get("definition"))
            return True
        return self.has_unlisted or (isinstance(name, str) and name in declared)


def scan_system_messages(
    messages: list[Any], tools: list[Any], places: list[Place]
) -> None:
    """Neighbouring system messages are placed as one."""
    declared = _Tools(tools)
    before: dict[str, Any] | None = None
    before_index, first_with_content = -1, None
    for index, message in enumerate(messages):
        if type(message) is not dict:
            message = as_object(message)
        if message.get("role") == "system":
            is_empty = _scan_message(
                as_object(message, 3), index, before, declared, places
            )
            if first_with_content is None and not is_empty:
                first_with_content = index
            continue
        if first_with_content is not None:
            _scan_placement(
                first_with_content, before, message.get("role") == "assistant", places
            )
        before, before_index, first_with_content = message, index, None
        # A compaction block opens its message, and carries the changes that it replaced.
        for block in as_list(message.get("content"))[:1]:
            for change in as_list(as_object(block).get("tool_changes")):
                declared.follow(change)
    if first_with_content is not None:
        _scan_placement(first_with_content, before, True, places)
    elif before and before_index < len(messages) - 1:
        if before.get("role") == "assistant" and ends_with(before) == "other":
            places.append(
                ("prefill_before_system_message", f"messages.{before_index}", {})
            )


def _scan_placement(
    index: int, before: dict[str, Any] | None, well_followed: bool, places: list[Place]
) -> None:
    well_preceded = before is not None and (
        before.get("role") == "user" or ends_with(before) in ("result", "compaction")
    )
    if not (well_preceded and well_followed):
        item = {"is_first": before is None}
        places.append(("misplaced_system_message", f"messages.{index}", item))


def _scan_message(
    message: dict[str, Any],
    index: int,
    before: dict[str, Any] | None,
    declared: _Tools,
    places: list[Place],
) -> bool:
    """Scan one system message, and say whether it is empty."""
    content = message.get("content")
    is_empty = content is not UNREAD and content in (None, "", [])
    places.append(
        ("system_message", f"messages.{index}", {**message, "is_empty": is_empty})
    )
    for position, block in enumerate(as_list(content)):
        path, item = f"messages.{index}.content.{position}", as_object(
            block, _BLOCK_DEPTH
        )
        if message.get("clear_at") == "next_user_message":
            places.append(("turn_scoped_block", path, item))
        if item.get("type") in ("tool_addition", "tool_removal"):
            paused = before is not None and before.get("role") == "assistant"
            item["follows_pause"] = paused and ends_with(before) == "result"
            item["is_resolved"] = declared.follow(item)
            places.append(("tool_change", path, item))
            definition = as_object(item.get("tool")).get("definition")
            if definition is not None and (tool := misnamed(definition)) is not None:
                places.append(("misnamed_tool", f"{path}.tool.definition", tool))
    return is_empty
