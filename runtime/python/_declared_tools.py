"""Follows the tools of a conversation through its tool changes."""

from __future__ import annotations

from typing import Any

from ._values import UNREAD, as_list, as_object


class DeclaredTools:
    """The tools that a reference may name at a point in the conversation."""

    def __init__(self, messages: list[Any], tools: list[Any]) -> None:
        self.names: set[str] = set()
        self.servers: set[str] = set()
        self.has_unlisted = tools is UNREAD
        # Few histories change their tools, so these are read only when one does.
        self._tools, self._messages, self._read = tools, messages, 0

    def resolves(self, change: Any, index: int) -> bool:
        """Say whether the change in a message names a tool that exists there."""
        for tool in self._tools:
            self.declare(tool)
        for message in map(as_object, self._messages[self._read : index]):
            # A compaction block opens its message, and carries the changes that it replaced.
            opening = as_list(message.get("content"))[:1]
            for block in opening if message.get("role") != "system" else ():
                for earlier in as_list(as_object(block).get("tool_changes")):
                    self.follow(earlier)
        self._tools, self._read = [], index
        return self.follow(change)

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
