"""Rows under a header, from xlsx or from CSV as people save it."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import IO

from oriq.sources.reading import UnreadableError

SPREADSHEET_SUFFIXES = (".xlsx", ".csv", ".tsv")
MAX_EXPORT_BYTES = 256 * 2**20
# Titles and notes may stand above the header.
_HEADER_SEARCH_ROWS = 30
_END_MARK = "\ue000"

Cells = list[str]
NumberedRows = Iterator[tuple[int, Cells]]


def header_key(text: str) -> str:
    """Text without the case, spaces and punctuation that people vary."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def read_limited(stream: IO[bytes]) -> bytes:
    content = stream.read(MAX_EXPORT_BYTES + 1)
    _require_size(len(content))
    return content


def decoded(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UnreadableError(
            f'line {line}: not UTF-8 text. Save it as UTF-8; in Excel, as xlsx or "CSV UTF-8".'
        ) from error


def read_table(
    stream: IO[bytes], is_header: Callable[[Cells], bool], expected: str
) -> tuple[Cells, NumberedRows]:
    """The header and the rows below it that are not empty, each with its number."""
    content = read_limited(stream)
    is_workbook = content.startswith(b"PK\x03\x04")
    readings = _sheets(content) if is_workbook else _separated(decoded(content))
    for rows in readings:
        if header := _find_header(rows, is_header):
            # Under another separator, one line can pass for a header again. Another sheet cannot.
            if is_workbook and any(_find_header(other, is_header) for other in readings):
                raise UnreadableError("several sheets hold such a table. Save each by itself.")
            return header, _body(rows, header, is_workbook)
    raise UnreadableError(f"none of the first {_HEADER_SEARCH_ROWS} rows is a header {expected}.")


def _find_header(rows: NumberedRows, is_header: Callable[[Cells], bool]) -> Cells | None:
    # Read with the wrong separator, a sound file can look cut off.
    with suppress(UnreadableError):
        return next(
            (cells for _, cells in islice(rows, _HEADER_SEARCH_ROWS) if is_header(cells)), None
        )
    return None


def _body(rows: NumberedRows, header: Cells, is_workbook: bool) -> NumberedRows:
    for number, cells in rows:
        if not is_workbook and any(cells[len(header) :]):
            raise UnreadableError(
                f"row {number} has more cells than the header. "
                "Put quotes around text that holds the separator."
            )
        if any(cells) and cells != header:
            yield number, (cells + [""] * len(header))[: len(header)]


def _sheets(content: bytes) -> Iterator[NumberedRows]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _require_size(sum(member.file_size for member in archive.infolist()))
        workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    except (KeyError, ValueError, OSError, SyntaxError) as error:
        raise UnreadableError(f"not an xlsx workbook ({error}).") from error
    for sheet in workbook.worksheets:
        # Some programs write a wrong size, which would hide rows.
        sheet.reset_dimensions()
        yield _numbered(sheet.iter_rows(values_only=True))


def _separated(text: str) -> Iterator[NumberedRows]:
    # A paper with thousands of authors outgrows the default.
    csv.field_size_limit(MAX_EXPORT_BYTES)
    for separator in ",;\t|":
        yield _numbered(_csv_rows(text, separator))


def _csv_rows(text: str, separator: str) -> Iterator[Cells]:
    """Rows, or an error where the text stops in the middle of one."""
    lines = io.StringIO(f"{text}\n{_END_MARK}", newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    width, start = 0, 1
    for cells in reader:
        if cells == [_END_MARK]:
            return
        if cells and cells[-1].endswith(_END_MARK):
            raise UnreadableError(f"line {start}: a quote never closes. Is the file cut off?")
        if 1 < len(cells) < width and lines.tell() > len(text) and not text.endswith("\r"):
            raise UnreadableError(f"line {start}: the file is cut off in its last row.")
        width, start = len(cells), reader.line_num + 1
        yield cells


def _numbered(rows: Iterable[Sequence[object]]) -> NumberedRows:
    for number, row in enumerate(rows, 1):
        yield number, [_text(cell) for cell in row]


def _text(cell: object) -> str:
    """A cell as CSV would have it, with its line breaks and without invisible characters."""
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = re.sub("[\x00\x1a\u200b\ufeff]|_x000D_", "", "" if cell is None else str(cell))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def _require_size(byte_count: int) -> None:
    if byte_count > MAX_EXPORT_BYTES:
        raise UnreadableError(
            f"the file is past the limit of {MAX_EXPORT_BYTES // 2**20} MiB, unpacked. Split it."
        )
