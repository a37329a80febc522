"""An HTTP call, as a curl command, a debug log or a recording shows it."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class HttpCall:
    url: str
    # Text, bytes, or parsed already.
    body: Any
    # Under lower-case names. Only the two that matter keep their values.
    headers: dict[str, list[str]] = field(default_factory=dict)
    # Whether someone chose this call, so that it cannot be passed over as another API's.
    is_pasted: bool = False
    # Whether a beta that the headers lack was not sent; None if they must show that.
    has_all_betas: bool | None = None
    # Whether it is from the SDK's debug log, which leaves out the client's own headers.
    is_debug_line: bool = False
    response: Any = None
    response_coding: str = ""
    status: int | None = None
    # Whether the recording says that there was a response body, and has none.
    lacks_response: bool = False


def kept_headers(pairs: list[tuple[Any, Any]]) -> dict[str, list[str]]:
    """Keep the values of the headers that matter, and only the names of the rest."""
    found: dict[str, list[str]] = {}
    for name, value in pairs:
        values = found.setdefault(name := str(name).strip().lower(), [])
        if name in ("anthropic-beta", "anthropic-version", "content-encoding"):
            for each in value if isinstance(value, list) else [value]:
                text = each.decode("latin-1") if isinstance(each, bytes) else str(each)
                values.append(text.strip())
    return found
