"""The requests, conversations and specs that are measured."""

import base64
import json
import random
import shutil
from pathlib import Path
from typing import Any

from thinkspec.common import bundled
from thinkspec.ledger import Ledger

MODEL = "claude-opus-5-5"
_WORDS = "the of a file test error value line return import class if for path".split()


def small_request() -> dict[str, Any]:
    return {
        "model": MODEL,
        "max_tokens": 4096,
        "thinking": {"type": "adaptive", "display": "summarized"},
        "output_config": {"effort": "high"},
        "messages": [{"role": "user", "content": "What is the tallest tree?"}],
    }


def _prose(random_source: random.Random, length: int) -> str:
    lines = (
        " ".join(random_source.choices(_WORDS, k=14)) for _ in range(length // 50 + 1)
    )
    return "\n".join(lines)[:length]


def _thought(source: random.Random) -> dict[str, Any]:
    signature = source.randbytes(300).hex()
    return {"type": "thinking", "thinking": _prose(source, 500), "signature": signature}


def _answer(source: random.Random, turn: int) -> list[dict[str, Any]]:
    content = [_thought(source)]
    if turn == 7:
        content.append(
            {"type": "redacted_thinking", "data": source.randbytes(300).hex()}
        )
    if turn % 20 == 10:
        search = {
            "id": f"srvtoolu_{turn}",
            "name": "web_search",
            "input": {"query": "a"},
        }
        hit = {
            "title": "A",
            "url": "https://example.com",
            "encrypted_content": "a" * 900,
        }
        results = [{"type": "web_search_result", **hit}]
        content += [
            {"type": "server_tool_use", **search},
            {
                "type": "web_search_tool_result",
                "tool_use_id": search["id"],
                "content": results,
            },
        ]
    if turn % 5 == 0:
        content += [{"type": "text", "text": _prose(source, 100)}, _thought(source)]
    call = {
        "id": f"toolu_{source.getrandbits(96):x}",
        "name": "tool_0",
        "input": {"path": "a.py"},
    }
    return [*content, {"type": "tool_use", **call}]


def agent_request(
    messages: int, ledger: Ledger | None = None, seed: int = 0
) -> dict[str, Any]:
    """A tool loop of about 2 KB a message, as agents send it.

    Every answer thinks, and every fifth does so twice. It also has a system message every
    ten turns, a web search every twenty, a redacted block and three cache marks.
    """
    source, mark = random.Random(seed), {"cache_control": {"type": "ephemeral"}}
    schema = {"type": "object", "properties": {"path": {"type": "string"}}}
    tools = [
        {
            "name": f"tool_{n}",
            "description": _prose(source, 200),
            "input_schema": schema,
        }
        for n in range(5)
    ]
    request = small_request() | {
        "system": [{"type": "text", "text": _prose(source, 2000), **mark}],
        "tools": [
            *tools,
            {"type": "web_search_20250305", "name": "web_search", **mark},
        ],
    }
    history, turn = request["messages"], 0
    while len(history) < messages:
        turn += 1
        content = _answer(source, turn)
        if ledger:
            ledger.record(request, {"model": MODEL, "content": content})
        result = {
            "type": "tool_result",
            "tool_use_id": content[-1]["id"],
            "content": _prose(source, 2500),
        }
        history += [
            {"role": "assistant", "content": content},
            {"role": "user", "content": [result]},
        ]
        if turn % 10 == 3:
            history.append({"role": "system", "content": _prose(source, 200)})
    result |= mark
    return request


def strict_tools_request() -> dict[str, Any]:
    def tool(number: int) -> dict[str, Any]:
        properties = {
            f"field_{n}": {"type": "string", "description": f"What field {n} holds."}
            for n in range(8)
        }
        schema = {
            "type": "object",
            "properties": properties,
            "required": list(properties),
            "additionalProperties": False,
        }
        return {
            "name": f"tool_{number}",
            "description": "Does one thing.",
            "strict": True,
            "input_schema": schema,
        }

    return small_request() | {"tools": [tool(number) for number in range(20)]}


def image_request() -> dict[str, Any]:
    header = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + (1000).to_bytes(4) * 2
    data = base64.b64encode(header + random.Random(0).randbytes(3 * 2**20)).decode()
    source = {"type": "base64", "media_type": "image/png", "data": data}
    content = [{"type": "image", "source": source}]
    return small_request() | {"messages": [{"role": "user", "content": content}]}


def write_log(path: Path, exchanges: int) -> None:
    """Conversations of four exchanges each."""
    with path.open("w", encoding="utf-8") as log:
        for number in range(exchanges):
            if number % 4 == 0:
                request = small_request() | {"system": f"Conversation {number}"}
            thought = {"type": "thinking", "thinking": "", "signature": f"s{number}"}
            content = [thought, {"type": "text", "text": "An answer."}]
            line = {"request": request, "response": {"content": content}, "status": 200}
            log.write(json.dumps(line) + "\n")
            turns = [
                {"role": "assistant", "content": content},
                {"role": "user", "content": "More."},
            ]
            request["messages"] += turns


def write_spec(folder: Path, times: int) -> None:
    """Copy the bundled spec, with each model there `times` times."""
    shutil.copytree(bundled.SPEC, folder)
    for path in list((folder / "models").iterdir()):
        for copy in range(1, times):
            # Without their ids the copies cannot clash with each other.
            sections = path.read_text(encoding="utf-8").split("\n\n")
            kept = [each for each in sections if not each.startswith("ids:")]
            path.with_stem(f"{path.stem}-copy-{copy}").write_text(
                "\n\n".join(kept), "utf-8"
            )
