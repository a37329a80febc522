"""Makes up the answer to a request, whole or as the events of a stream."""

import json
from collections.abc import Iterator
from secrets import token_hex, token_urlsafe
from typing import Any

from ..common.rules_package import Call

Block = dict[str, Any]
_BYTES_A_TOKEN = 4


def token_count(value: Any) -> int:
    return max(len(json.dumps(value)) // _BYTES_A_TOKEN, 1)


def tool_call(name: str, arguments: dict[str, Any]) -> Block:
    return {
        "type": "tool_use",
        "id": f"toolu_{token_hex(12)}",
        "name": name,
        "input": arguments,
    }


def message(
    call: Call, scripted: Block | None, thinking_on: tuple[str, ...]
) -> dict[str, Any]:
    body = call.body
    choice, tools = body.get("tool_choice") or {}, body.get("tools") or [{}]
    is_forced = choice.get("type") in ("any", "tool")
    if scripted is None and is_forced:
        scripted = tool_call(choice.get("name") or tools[0].get("name", "tool"), {})
    wants_json = (body.get("output_config") or {}).get("format")
    content = [scripted or {"type": "text", "text": "{}" if wants_json else "OK."}]
    is_prefilled = body["messages"][-1]["role"] == "assistant"
    if call.mode in thinking_on and not (is_forced or is_prefilled):
        display = (body.get("thinking") or {}).get(
            "display"
        ) or call.model.default_display
        thought = "A made-up thought." if display == "summarized" else ""
        content.insert(
            0, {"type": "thinking", "thinking": thought, "signature": token_urlsafe(48)}
        )
    stop_reason = "tool_use" if content[-1]["type"] == "tool_use" else "end_turn"
    if body.get("max_tokens") == 0:
        content, stop_reason = [], "max_tokens"
    return {
        "id": f"msg_{token_hex(12)}",
        "type": "message",
        "role": "assistant",
        "model": call.model_name,
        "content": content,
        "stop_reason": stop_reason,
        "stop_sequence": None,
        "usage": {
            "input_tokens": token_count(body),
            "output_tokens": token_count(content),
        },
    }


def events(whole: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield {
        "type": "message_start",
        "message": whole | {"content": [], "stop_reason": None},
    }
    for index, block in enumerate(whole["content"]):
        texts = [name for name in ("text", "thinking", "signature") if name in block]
        deltas = [
            {"type": f"{name}_delta", name: block[name]}
            for name in texts
            if block[name]
        ]
        opening = block | dict.fromkeys(texts, "")
        if "input" in block:
            opening["input"] = {}
            deltas = [
                {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
            ]
        yield {"type": "content_block_start", "index": index, "content_block": opening}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    ending = {key: whole[key] for key in ("stop_reason", "stop_sequence")}
    yield {"type": "message_delta", "delta": ending, "usage": whole["usage"]}
    yield {"type": "message_stop"}
