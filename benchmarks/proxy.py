"""Times the proxy against a direct call and a bare proxy, all on loopback. Needs Linux.

Run as a module with a role, it is the upstream or the bare proxy.
"""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import aiohttp
from aiohttp import web

from . import workloads

_STREAMS = 200


def _events(signature: str) -> Iterator[dict[str, Any]]:
    thought = {"type": "thinking", "thinking": "", "signature": signature}
    yield {
        "type": "message_start",
        "message": {"model": workloads.MODEL, "content": []},
    }
    yield {"type": "content_block_start", "index": 0, "content_block": thought}
    for _ in range(20):
        delta = {"type": "thinking_delta", "thinking": "word " * 10}
        yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    yield {"type": "message_stop"}


async def _upstream(request: web.BaseRequest) -> web.StreamResponse:
    body, signature = await request.json(), str(time.monotonic_ns())
    if not body.get("stream"):
        thought = {"type": "thinking", "thinking": "", "signature": signature}
        return web.json_response({"content": [thought, {"type": "text", "text": "A."}]})
    response = web.StreamResponse(headers={"content-type": "text/event-stream"})
    await response.prepare(request)
    for event in _events(signature):
        await response.write(f"data: {json.dumps(event)}\n\n".encode())
        await asyncio.sleep(0.01)
    return response


async def _serve(upstream: str | None) -> None:
    session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    async def bare(request: web.BaseRequest) -> web.StreamResponse:
        headers = {k: v for k, v in request.headers.items() if k.lower() != "host"}
        url, data = f"{upstream}{request.path}", await request.read()
        async with session.post(url, data=data, headers=headers) as answer:
            response = web.StreamResponse(status=answer.status, headers=answer.headers)
            await response.prepare(request)
            async for chunk in answer.content.iter_any():
                await response.write(chunk)
        return response

    runner = web.ServerRunner(web.Server(bare if upstream else _upstream))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    print(f"Listening on http://127.0.0.1:{runner.addresses[0][1]}", file=sys.stderr)
    await asyncio.Event().wait()


@contextmanager
def _started(*arguments: str) -> Iterator[tuple[str, int]]:
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        try:
            yield process.stderr.readline().split()[2].rstrip(","), process.pid
        finally:
            process.terminate()


async def _measure(urls: list[str], pid: int) -> list[float]:
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0)
    ) as session:

        async def call(url: str, **more: Any) -> bytes:
            body = workloads.small_request() | more
            async with session.post(f"{url}/v1/messages", json=body) as response:
                response.raise_for_status()
                return await response.read()

        async def seconds(url: str) -> float:
            start = time.perf_counter()
            for _ in range(50):
                await call(url)
            return (time.perf_counter() - start) / 50

        rounds = [[await seconds(url) for url in urls] for _ in range(25)]
        lost, megabytes = 0, []
        for _ in range(5):
            calls = (call(urls[-1], stream=True) for _ in range(_STREAMS))
            lost += sum(
                b"message_stop" not in each for each in await asyncio.gather(*calls)
            )
            status = Path(f"/proc/{pid}/status").read_text()
            size = status.split("VmRSS:")[1].split()[0]
            megabytes.append(int(size) // 1024)
    print(
        f"Five rounds of {_STREAMS} streams at once: {lost} lost; MB after each: {megabytes}"
    )
    if lost:
        raise SystemExit("the proxy lost a stream")
    return [min(each) for each in zip(*rounds, strict=True)]


def best_times() -> list[float]:
    """Return the seconds of one call: direct, through a bare proxy, and through ours."""
    with ExitStack() as stack:
        direct, _ = stack.enter_context(_started(__name__))
        bare, _ = stack.enter_context(_started(__name__, direct))
        command = ("thinkspec", "proxy", "--upstream", direct, "--port", "0")
        ours, pid = stack.enter_context(_started(*command))
        return asyncio.run(_measure([direct, bare, ours], pid))


if __name__ == "__main__":
    asyncio.run(_serve(next(iter(sys.argv[1:]), None)))
