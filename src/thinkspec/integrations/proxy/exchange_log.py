"""The proxy's log, in the format that `audit` reads. It holds prompts, and no header."""

import json
import os
import re
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from ...guard.gate import Outgoing
from ...guard.log import Log

_OWNER_ONLY = 0o600
_SECRET = re.compile("authorization|headers|api.?key|secret|password", re.I)
# These are the caller's own data, whose keys mean nothing to the API.
_FREE_FORM = (
    "input",
    "input_schema",
    "inputSchema",
    "input_examples",
    "schema",
    "json",
)


class ExchangeLog:
    def __init__(self, path: Path, faults: Log) -> None:
        self._file = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, _OWNER_ONLY)
        if stat.S_ISREG(os.fstat(self._file).st_mode):
            os.chmod(path, _OWNER_ONLY)
        self._path, self._faults = path, faults
        self._writer = ThreadPoolExecutor(1)
        self._numbers = count(1)

    def add(
        self,
        request: Outgoing,
        status: int | None,
        response: Any,
        is_ours: bool = False,
    ) -> None:
        """`is_ours` marks an answer that the proxy gave, to a request that the API never saw."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        line = {
            "id": f"{now}#{next(self._numbers)}",
            **request.context,
            **request.account,
            "request": request.body,
            "status": status,
            "response": response,
            **({"refused_by": "thinkspec"} if is_ours else {}),
        }
        self._writer.submit(self._write, line, request.is_large)

    def close(self) -> None:
        self._writer.shutdown()
        os.close(self._file)

    def _write(self, line: dict[str, Any], is_large: bool) -> None:
        # One write for each line, so that several proxies can share a file.
        with self._faults.own_faults("write the log"):
            line["request"] = _without_credentials(line["request"])
            # In one piece, a large line would hold up every other thread.
            text = (
                "".join(json.JSONEncoder().iterencode(line))
                if is_large
                else json.dumps(line)
            )
            data = b"\n" * self._ends_in_a_cut_line() + f"{text}\n".encode()
            if os.write(self._file, data) < len(data):
                raise OSError("the line was cut short")

    def _ends_in_a_cut_line(self) -> bool:
        """A full disk leaves one, which would swallow the next."""
        status = os.fstat(self._file)
        if not (stat.S_ISREG(status.st_mode) and status.st_size):
            return False
        with suppress(OSError), self._path.open("rb") as file:
            file.seek(status.st_size - 1)
            return file.read(1) not in (b"\n", b"")
        return False


def _without_credentials(
    value: Any, is_secret: bool = False, is_server: bool = False
) -> Any:
    """An MCP server has credentials in its token, its headers, and often its URL's path."""
    if isinstance(value, list):
        return [_without_credentials(each, is_secret, is_server) for each in value]
    if not isinstance(value, dict):
        return "[left out]" if is_secret and isinstance(value, str) else value
    kept = {
        key: (
            each
            if key in _FREE_FORM and not is_secret
            else _without_credentials(
                each,
                is_secret or bool(_SECRET.search(key)),
                is_server or "mcp_server" in key,
            )
        )
        for key, each in value.items()
    }
    if is_server and isinstance(url := value.get("url"), str):
        origin = re.match(r"(\w+://)(?:[^/?#]*@)?([^/?#@]*)", url)
        host = origin[1] + origin[2] if origin else ""
        kept["url"] = url if url.rstrip("/") == host else f"{host}/[left-out]"
    return kept
