"""Removes thinking blocks from a copy of a request."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..common.rules_package import Toolkit


class History:
    """Knows each block by the path that it had at first, however many have gone."""

    def __init__(self, request: Mapping[str, Any], toolkit: Toolkit) -> None:
        self._request = request
        self._toolkit = toolkit
        extra = request.get("extra_body")
        self._extra = (
            extra if isinstance(extra, Mapping) and "messages" in extra else None
        )
        # Each message with its first index, and its blocks with theirs once one has gone.
        self._messages: list[tuple[int, Any, list[tuple[int, Any]] | None]] = [
            (index, message, None)
            for index, message in enumerate(
                toolkit.as_list((self._extra or request).get("messages"))
            )
        ]

    def thinking_from(self, start: int) -> list[str]:
        """Give the path of each thinking block from a message on, in Messages or Converse."""
        as_object, as_list = self._toolkit.as_object, self._toolkit.as_list
        return [
            f"messages.{index}.content.{position}"
            for index, message, _ in self._messages[start:]
            for position, block in enumerate(
                map(as_object, as_list(as_object(message).get("content")))
            )
            if block.get("type") in ("thinking", "redacted_thinking")
            or "reasoningContent" in block
        ]

    def remove(self, paths: Iterable[str]) -> list[tuple[str, Any]]:
        """Remove the blocks at some present paths, and return them with their first paths."""
        positions: dict[int, set[int]] = {}
        for path in paths:
            _, index, _, position, *_ = path.split(".")
            positions.setdefault(int(index), set()).add(int(position))
        removed = []
        for at, gone in sorted(positions.items()):
            first, message, blocks = self._messages[at]
            if blocks is None:
                message = self._toolkit.as_object(message)
                blocks = list(enumerate(self._toolkit.as_list(message["content"])))
            removed += [
                (f"messages.{first}.content.{blocks[n][0]}", blocks[n][1])
                for n in sorted(gone)
            ]
            self._messages[at] = (
                first,
                message,
                [b for n, b in enumerate(blocks) if n not in gone],
            )
        # A turn of thinking alone leaves nothing to send.
        self._messages = [each for each in self._messages if each[2] != []]
        return removed

    def request(self) -> dict[str, Any]:
        messages = [
            (
                message
                if blocks is None
                else {**message, "content": [block for _, block in blocks]}
            )
            for _, message, blocks in self._messages
        ]
        if self._extra:
            return {
                **self._request,
                "extra_body": {**self._extra, "messages": messages},
            }
        return {**self._request, "messages": messages}
