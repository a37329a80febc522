"""The proxy's log, in the format that `audit` reads. It holds prompts, and no header."""

import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from ...live.gate import Outgoing
from ...live.log import Log

_OWNER_ONLY = 0o600
_TOKEN = "authorization_token"
_TO_THE_TOKENS = ("requests", "params", "additionalModelRequestFields", "mcp_servers")


class ExchangeLog:
    def __init__(self, path: Path, faults: Log) -> None:
        self._file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, _OWNER_ONLY)
        if stat.S_ISREG(os.fstat(self._file).st_mode):
            os.chmod(path, _OWNER_ONLY)
        self._faults = faults
        self._writer = ThreadPoolExecutor(1)
        self._numbers = count(1)

    def add(self, request: Outgoing, status: int | None, response: Any) -> None:
        """A request that the proxy refused has no status, since the API never saw it."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        line = {
            "id": f"{now}#{next(self._numbers)}",
            **request.context,
            **request.account,
            "request": _without_tokens(request.body),
            "status": status,
            "response": response,
        }
        self._writer.submit(self._write, line)

    def close(self) -> None:
        self._writer.shutdown()
        os.close(self._file)

    def _write(self, line: dict[str, Any]) -> None:
        # One write for each line, so that several proxies can share a file.
        with self._faults.own_faults("write the log"):
            os.write(self._file, f"{json.dumps(line)}\n".encode())


def _without_tokens(body: Any) -> Any:
    """The token of an MCP server is a credential that stands in the body."""
    if isinstance(body, list):
        return list(map(_without_tokens, body))
    if not isinstance(body, dict):
        return body
    inner = {key: _without_tokens(body[key]) for key in _TO_THE_TOKENS if key in body}
    has_token = isinstance(body.get(_TOKEN), str)
    return body | inner | ({_TOKEN: "[left out]"} if has_token else {})
