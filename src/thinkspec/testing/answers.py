"""Makes up the answer to a request, whole or as the events of a stream."""

import json
from collections.abc import Iterator
from secrets import token_hex
from typing import Any

from ..common.rules_package import Call
from .signatures import new_signature

Block = dict[str, Any]
_BYTES_A_TOKEN = 4
_THOUGHT = "A thought."
_OF_THE_ENDING = ("stop_reason", "stop_sequence", "stop_details", "container")
_ONLY_AT_THE_START = ("cache_creation", "inference_geo", "service_tier", "speed")


def token_count(value: Any) -> int:
    text = value if isinstance(value, str) else json.dumps(value)
    return max(-(-len(text) // _BYTES_A_TOKEN), 1)


def text(words: str) -> Block:
    return {"type": "text", "text": words, "citations": None}


def tool_call(name: str, arguments: dict[str, Any]) -> Block:
    return {
        "type": "tool_use",
        "id": f"toolu_{token_hex(12)}",
        "name": name,
        "input": arguments,
        "caller": {"type": "direct"},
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
    is_prefilled = body["messages"][-1]["role"] == "assistant"
    thinks = call.mode in thinking_on and not (is_forced or is_prefilled)
    thought = min(token_count(_THOUGHT), body["max_tokens"]) if thinks else 0
    block, spent, ending = _as_far_as_it_gets(
        scripted or text("{}" if wants_json else "OK."),
        body["max_tokens"] - thought,
        body.get("stop_sequences") or (),
    )
    return {
        "id": f"msg_{token_hex(12)}",
        "type": "message",
        "role": "assistant",
        # On every platform, the answer names the model by its dated id on the Claude API.
        "model": call.model.ids.get("claude_api", [call.model_name])[0],
        "content": [
            *([_thinking(call)] if thought else []),
            *([block] if block else []),
        ],
        **dict.fromkeys(_OF_THE_ENDING) | ending,
        "usage": _usage(token_count(body), thought + spent, thought),
        "context_management": None,
        "diagnostics": None,
    }


def _thinking(call: Call) -> Block:
    chosen = (call.body.get("thinking") or {}).get("display")
    is_shown = (chosen or call.model.default_display) == "summarized"
    return {
        "type": "thinking",
        "thinking": _THOUGHT * is_shown,
        "signature": new_signature(),
    }


def _as_far_as_it_gets(
    block: Block, tokens_left: int, stops: Any
) -> tuple[Block | None, int, dict[str, str]]:
    """Cut a block at a stop sequence or the limit. Give its tokens, and why it ends."""
    if tokens_left <= 0:
        return None, 0, {"stop_reason": "max_tokens"}
    if block["type"] == "tool_use":
        if (tokens := token_count(block["input"])) <= tokens_left:
            return block, tokens, {"stop_reason": "tool_use"}
        return block | {"input": {}}, tokens_left, {"stop_reason": "max_tokens"}
    words = block["text"][: tokens_left * _BYTES_A_TOKEN]
    ending = {"stop_reason": "end_turn" if words == block["text"] else "max_tokens"}
    if found := [(words.index(each), each) for each in stops if each in words]:
        at, stop = min(found)
        words, ending = words[:at], {
            "stop_reason": "stop_sequence",
            "stop_sequence": stop,
        }
    return text(words) if words else None, token_count(words), ending


def _usage(read: int, written: int, thought: int) -> dict[str, Any]:
    return {
        "input_tokens": read,
        "output_tokens": written,
        "output_tokens_details": {"thinking_tokens": thought},
        "cache_creation_input_tokens": 0,
        "cache_read_input_tokens": 0,
        "cache_creation": {
            "ephemeral_5m_input_tokens": 0,
            "ephemeral_1h_input_tokens": 0,
        },
        "service_tier": "standard",
        "inference_geo": "global",
        **dict.fromkeys(("server_tool_use", "fallback_credit", "iterations", "speed")),
    }


def events(whole: dict[str, Any]) -> Iterator[dict[str, Any]]:
    usage = whole["usage"]
    start = {"content": [], "usage": _usage(usage["input_tokens"], 0, 0)}
    yield {
        "type": "message_start",
        "message": whole | dict.fromkeys(_OF_THE_ENDING) | start,
    }
    for index, block in enumerate(whole["content"]):
        texts = [name for name in ("text", "thinking", "signature") if name in block]
        deltas = [{"type": f"{name}_delta", name: block[name]} for name in texts]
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
    yield {
        "type": "message_delta",
        "delta": {key: whole[key] for key in _OF_THE_ENDING},
        "usage": {key: usage[key] for key in usage if key not in _ONLY_AT_THE_START},
        "context_management": None,
    }
    yield {"type": "message_stop"}
