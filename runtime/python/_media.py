"""Reads the header of a file that is given as base64, and never the rest."""

from __future__ import annotations

from typing import Any

from ._functions import NAN, matches

_NO_SIDES = NAN, NAN
_SAMPLE = 128
_MOST_JPEG_SEGMENTS = 200
# A PDF's signature may stand anywhere in its first kilobyte.
_PDF_WINDOW = 1032
_SIGNATURES = (
    (b"\x89PNG", "image/png"),
    (b"\xff\xd8\xff", "image/jpeg"),
    (b"GIF8", "image/gif"),
)


def is_base64(data: Any) -> bool | None:
    """Judge by the start. Line breaks and the URL-safe letters are not documented."""
    if type(data) is not str:
        return None
    if matches(data[:_SAMPLE], "[A-Za-z0-9+/]*={0,2}"):
        return True
    return None if matches(data[:_SAMPLE], r"[A-Za-z0-9+/=_\r\n-]*") else False


def file_type(data: Any) -> str | None:
    """Return a media type, or "other" for a file that is no image and no PDF."""
    if not is_base64(data):
        return None
    head = _bytes_at(data, 0, 12)
    for signature, media_type in _SIGNATURES:
        if head.startswith(signature):
            return media_type
    if head.startswith(b"RIFF") and head[8:] == b"WEBP":
        return "image/webp"
    is_pdf = head.startswith(b"%PDF") or b"%PDF" in _bytes_at(data, 0, _PDF_WINDOW)
    return "application/pdf" if is_pdf else "other"


def longest_side(data: Any) -> float:
    return max(_sides(data))


def patch_count(data: Any, patch_side: int) -> float:
    """Count the squares that cover an image, each of which is a visual token."""
    across, down = (-(-side // patch_side) for side in _sides(data))
    return across * down


def _sides(data: Any) -> tuple[float, float]:
    kind = file_type(data)
    if kind == "image/jpeg":
        return _jpeg_sides(data)
    head = _bytes_at(data, 0, 30) if kind else b""
    if kind == "image/png" and head[12:16] == b"IHDR" and len(head) >= 24:
        return int.from_bytes(head[16:20], "big"), int.from_bytes(head[20:24], "big")
    if kind == "image/gif" and len(head) >= 10:
        return _little(head[6:8]), _little(head[8:10])
    return _webp_sides(head) if kind == "image/webp" and len(head) == 30 else _NO_SIDES


def _little(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _webp_sides(head: bytes) -> tuple[float, float]:
    form = head[12:16]
    if form == b"VP8X":
        return _little(head[24:27]) + 1, _little(head[27:30]) + 1
    if form == b"VP8L":
        bits = _little(head[21:25])
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    if form == b"VP8 ":
        return _little(head[26:28]) & 0x3FFF, _little(head[28:30]) & 0x3FFF
    return _NO_SIDES


def _jpeg_sides(data: str) -> tuple[float, float]:
    """Skip from segment to segment, up to the one that starts the frame."""
    offset = 2
    for _ in range(_MOST_JPEG_SEGMENTS):
        segment = _bytes_at(data, offset, 9)
        if len(segment) < 9 or segment[0] != 0xFF:
            break
        if 0xC0 <= segment[1] <= 0xCF and segment[1] not in (0xC4, 0xC8, 0xCC):
            return int.from_bytes(segment[7:9], "big"), int.from_bytes(
                segment[5:7], "big"
            )
        offset += 1 if segment[1] == 0xFF else 2 + int.from_bytes(segment[2:4], "big")
    return _NO_SIDES


def _bytes_at(data: str, offset: int, count: int) -> bytes:
    from binascii import a2b_base64

    start, skipped = offset // 3 * 4, offset % 3
    text = data[start : start + (skipped + count + 2) // 3 * 4].rstrip("=")
    if len(text) % 4 == 1 or not matches(text, "[A-Za-z0-9+/]*"):
        return b""
    return a2b_base64(text + "==")[skipped : skipped + count]
