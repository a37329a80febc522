"""A response as the API sends it: whole, as server-sent events, or in Bedrock's frames."""

import base64
import json
import struct
import zlib


def message(content, model):
    usage = {"input_tokens": 1, "output_tokens": 1}
    head = {"id": "msg_1", "type": "message", "role": "assistant", "model": model}
    return head | {"content": content, "stop_reason": "end_turn", "usage": usage}


def _opening_and_deltas(block):
    if block["type"] == "tool_use":
        data = json.dumps(block["input"])
        pieces = [
            {"type": "input_json_delta", "partial_json": each}
            for each in (data[:3], data[3:])
        ]
        return block | {"input": {}}, pieces
    fields = [name for name in ("text", "thinking", "signature") if name in block]
    deltas = [{"type": f"{name}_delta", name: block[name]} for name in fields]
    return block | dict.fromkeys(fields, ""), deltas


def events(whole):
    yield {
        "type": "message_start",
        "message": whole | {"content": [], "stop_reason": None},
    }
    for index, block in enumerate(whole["content"]):
        opening, deltas = _opening_and_deltas(block)
        yield {"type": "content_block_start", "index": index, "content_block": opening}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    yield {
        "type": "message_delta",
        "delta": {"stop_reason": "end_turn"},
        "usage": {"output_tokens": 1},
    }
    yield {"type": "message_stop"}


def server_sent(event):
    return f"event: {event['type']}\ndata: {json.dumps(event, ensure_ascii=False)}\n\n".encode()


def converse_response(thought):
    reasoning = {"text": thought["thinking"], "signature": thought["signature"]}
    content = [{"reasoningContent": {"reasoningText": reasoning}}, {"text": "Done."}]
    answer = {"role": "assistant", "content": content}
    return {"output": {"message": answer}, "stopReason": "end_turn"}


def converse_frames(thought):
    reasoning = [{"text": thought["thinking"]}, {"signature": thought["signature"]}]
    blocks = [[{"reasoningContent": each} for each in reasoning], [{"text": "Done."}]]
    yield _frame(b"messageStart", {"role": "assistant"})
    for index, deltas in enumerate(blocks):
        for delta in deltas:
            yield _frame(
                b"contentBlockDelta", {"contentBlockIndex": index, "delta": delta}
            )
        yield _frame(b"contentBlockStop", {"contentBlockIndex": index})
    yield _frame(b"messageStop", {"stopReason": "end_turn"})


def bedrock_frame(event):
    return _frame(
        b"chunk", {"bytes": base64.b64encode(json.dumps(event).encode()).decode()}
    )


def _frame(kind, value):
    payload = json.dumps(value).encode()
    headers = b"".join(
        bytes([len(name)]) + name + b"\x07" + struct.pack(">H", len(value)) + value
        for name, value in [(b":event-type", kind), (b":message-type", b"event")]
    )
    prelude = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    frame = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + payload
    return frame + struct.pack(">I", zlib.crc32(frame))
