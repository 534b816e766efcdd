"""Abstracts pasted from a PDF bring control characters, and one of them spoils a whole page."""

import codecs
import re
from collections.abc import Iterator
from typing import IO

_CHUNK_BYTES = 2**16
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r"))
_FORBIDDEN = re.compile(
    rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]"
    rb"|&#(?:0*(?:[0-8]|1[124-9]|2\d|3[01]|6553[45])|x0*(?:[0-8bcef]|1[\da-f]|fff[ef]));",
    re.IGNORECASE,
)


class CleanedXml:
    """A stream's chunks, with a space for each character that XML forbids."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self.replaced = 0

    def __iter__(self) -> Iterator[bytes]:
        # Some servers send an empty line before the declaration.
        rest = self._stream.read(_CHUNK_BYTES).lstrip()
        is_utf_16 = rest.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        while rest:
            more = self._stream.read(_CHUNK_BYTES)
            # Up to the last tag, so that no character reference is cut in two.
            end = (rest.rfind(b">") + 1 if more else 0) or len(rest)
            chunk, rest = rest[:end], rest[end:] + more
            if not is_utf_16 and _is_suspect(chunk):
                chunk, count = _FORBIDDEN.subn(b" ", chunk)
                self.replaced += count
            yield chunk


def _is_suspect(chunk: bytes) -> bool:
    """Many times faster than the pattern."""
    has_controls = len(chunk.translate(None, _CONTROLS)) < len(chunk)
    return has_controls or b"&#" in chunk or b"\xef\xbf" in chunk
