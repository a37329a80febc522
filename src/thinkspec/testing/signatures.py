"""The fake's signatures, which carry a checksum so that it knows a damaged one."""

from hashlib import sha256
from secrets import token_hex
from typing import Any

_MARK = "EfakeApi"
_CHECKSUM_LENGTH = 16


def new_signature() -> str:
    return _signed(_MARK + token_hex(20) + _MARK)


def _signed(start: str) -> str:
    checksum = sha256(start.encode("utf-8", "replace")).hexdigest()
    return start + checksum[:_CHECKSUM_LENGTH]


def damaged_block(body: dict[str, Any]) -> str | None:
    """Return the path of the first block whose signature was ours, and has been changed."""
    for index, message in enumerate(body["messages"]):
        content = message.get("content")
        for position, block in enumerate(content if isinstance(content, list) else ()):
            signature = block.get("signature")
            is_text = signature and isinstance(signature, str)
            if is_text and (
                _MARK.lower() in signature.lower() or _MARK.startswith(signature)
            ):
                if signature != _signed(signature[:-_CHECKSUM_LENGTH]):
                    return f"messages.{index}.content.{position}"
    return None
