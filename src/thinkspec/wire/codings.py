"""Undoes the Content-Encoding of a body, a chunk at a time."""

import zlib
from collections.abc import Callable
from typing import Any

from ..common.limits import REQUEST_BYTES

# zstd's decoder takes no limit on its output, but can only expand a small piece so far.
_ZSTD_PIECE = 512


class _Inflater:
    """Reads gzip of several members, and deflate with or without zlib's header."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._held = b""
        self._member: Any = None

    def unpack(self, chunk: bytes) -> bytes:
        data, self._held = b"", self._held + chunk
        while len(self._held) >= (1 if self._member else 2) and len(data) < self._most:
            if not self._member:
                start = int.from_bytes(self._held[:2])
                has_header = start == 0x1F8B or (
                    start & 0x0F00 == 0x800 and start % 31 == 0
                )
                self._member = zlib.decompressobj(47 if has_header else -zlib.MAX_WBITS)
            data += self._member.decompress(self._held, self._most - len(data))
            self._held = self._member.unused_data.lstrip(b"\0")
            self._member = None if self._member.eof else self._member
        return data


class Decoder:
    """Raises ValueError for a damaged body, or one that unpacks past the limit."""

    def __init__(self, coding: str, limit: int = REQUEST_BYTES) -> None:
        self._coding = coding.strip().lower()
        self._limit = limit
        self._unpack: Callable[[bytes], bytes] | None = None

    def decode(self, chunk: bytes) -> bytes:
        if self._coding in ("", "identity"):
            return chunk
        self._unpack = self._unpack or self._unpacker()
        try:
            data = self._unpack(chunk)
        except Exception as error:  # Each library has an error type of its own.
            raise ValueError(f"it is not valid {self._coding} data") from error
        if len(data) > self._limit:
            raise ValueError("it unpacks to more than the limit")
        return data

    def _unpacker(self) -> Callable[[bytes], bytes]:
        most = self._limit + 1
        if self._coding in ("gzip", "x-gzip", "deflate"):
            return _Inflater(most).unpack
        if self._coding == "br":
            import brotli

            process = brotli.Decompressor().process
            return lambda chunk: bytes(process(chunk, output_buffer_limit=most))
        if self._coding == "zstd":
            import zstandard

            zstd = zstandard.ZstdDecompressor().decompressobj(read_across_frames=True)

            def unpack(chunk: bytes) -> bytes:
                data = bytearray()
                for start in range(0, len(chunk), _ZSTD_PIECE):
                    if len(data) < most:
                        data += zstd.decompress(chunk[start : start + _ZSTD_PIECE])
                return bytes(data)

            return unpack
        raise ValueError(f"its encoding, {self._coding[:40]!r}, is unknown")
