"""Reads what a ledger needs from a response."""

from typing import Any

from ..common.rules_package import Call, Toolkit


class Response:
    """A message from the API or from Converse, given as a dict or an SDK object."""

    def __init__(self, response: object, call: Call, toolkit: Toolkit) -> None:
        self._call = call
        self._toolkit = toolkit
        message = toolkit.as_object(response)
        if "output" in message:
            message = toolkit.messages_form(message)
        self.is_paused = message.get("stop_reason") == "pause_turn"
        self.content = self._objects(message.get("content"))
        hops = [block for block in self.content if block.get("type") == "fallback"]
        # Whether all of its thinking is known, and all must be sent back.
        self.is_whole = not hops and not message.get("incomplete")
        # The paths of the request's blocks that the API says it did not read.
        self.dropped = [
            entry.get("path")
            for entry in self._objects(message.get("input_transformations"))
            if entry.get("type") == "thinking_dropped"
        ]
        # The model that wrote each block. A `fallback` block marks a change of model.
        self.writers: list[str] = []
        served_by = self._model_of(message)
        writer = (self._model_of(hops[0].get("from")) if hops else "") or served_by
        for block in self.content:
            if block.get("type") == "fallback":
                writer = self._model_of(block.get("to")) or served_by
            self.writers.append(writer)

    def _objects(self, values: object) -> list[dict[str, Any]]:
        return list(map(self._toolkit.as_object, self._toolkit.as_list(values)))

    def _model_of(self, holder: object) -> str:
        name = self._toolkit.as_object(holder).get("model")
        if not isinstance(name, str) or name == self._call.body.get("model"):
            name = self._call.model_name or ""
        return str(self._toolkit.find(name)[0].id or ascii(name)[1:-1][:200])
