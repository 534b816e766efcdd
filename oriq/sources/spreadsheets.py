"""Rows under a header, from xlsx or from CSV as people save it."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO
from xml.etree.ElementTree import ParseError

from oriq.sources.reading import UnreadableError

SPREADSHEET_SUFFIXES = (".xlsx", ".csv", ".tsv")
MAX_SPREADSHEET_BYTES = 256 * 2**20
# Titles and notes may stand above the header.
_HEADER_SEARCH_ROWS = 30

Cells = list[str]
NumberedRows = Iterator[tuple[int, Cells]]


def header_key(text: str) -> str:
    """A header without the case, spaces and punctuation that people vary."""
    return re.sub(r"[\W_]+", "", text.casefold())


def read_table(
    stream: IO[bytes], is_header: Callable[[Cells], bool], expected: str
) -> tuple[Cells, NumberedRows]:
    """The header and the rows below it that are not empty, each with its number."""
    content = stream.read(MAX_SPREADSHEET_BYTES + 1)
    _require_size(len(content))
    is_workbook = content.startswith(b"PK")
    for rows in _sheets(content) if is_workbook else _separated(content):
        for number, cells in rows:
            if is_header(cells):
                return cells, _body(rows, cells, is_workbook)
            if number >= _HEADER_SEARCH_ROWS:
                break
    raise UnreadableError(f"none of the first {_HEADER_SEARCH_ROWS} rows is a header {expected}.")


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
    except (KeyError, ValueError, OSError, ParseError, SyntaxError) as error:
        raise UnreadableError(f"not an xlsx workbook ({error}).") from error
    for sheet in workbook.worksheets:
        # Some programs write a wrong size, which would hide rows.
        sheet.reset_dimensions()
        yield _numbered(sheet.iter_rows(values_only=True))


def _separated(content: bytes) -> Iterator[NumberedRows]:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f'line {line}: not UTF-8 text. Save it as "CSV UTF-8".') from error
    for separator in ",;\t|":
        yield _numbered(_csv_rows(text, separator))


def _csv_rows(text: str, separator: str) -> Iterator[Cells]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error as error:
        raise UnreadableError(f"line {reader.line_num}: malformed CSV ({error}).") from error


def _numbered(rows: Iterable[Sequence[object]]) -> NumberedRows:
    for number, row in enumerate(rows, 1):
        yield number, ["" if cell is None else " ".join(str(cell).split()) for cell in row]


def _require_size(byte_count: int) -> None:
    if byte_count > MAX_SPREADSHEET_BYTES:
        raise UnreadableError(
            f"the spreadsheet is past the limit of {MAX_SPREADSHEET_BYTES // 2**20} MiB, unpacked."
        )
