"""A CRIS export as CSV or xlsx."""

import re
from collections.abc import Iterator
from typing import IO

from oriq.sources.cris.author_cells import has_separator, split_authors
from oriq.sources.cris.exports import DerivedIds
from oriq.sources.cris.headers import assign_columns, is_header, namesakes
from oriq.sources.cris.records import Author, Publication
from oriq.sources.reading import Columns, Finding, Note, Odd, Record, UnreadableError
from oriq.sources.spreadsheets import Cells, header_key, read_table

Row = dict[str, str]

_PLACEHOLDERS = {"", "na", "nvt", "null", "none", "nan", "geen", "unknown", "onbekend"}
_NO = {"", "no", "nee", "false", "onwaar", "0", "00"}
# The column that each measured field needs.
_ELEMENTS = {
    "doi": {"doi"},
    "orcid": {"orcid"},
    "ror": {"ror"},
    "grant_doi": {"grant_doi"},
    "issn": {"issn", "eissn"},
    "access": {"open_access"},
    "licence": {"licence"},
    "abstract": {"abstract"},
    "references": {"references"},
    "funder": {"funder"},
}
# A spreadsheet's day number, or a date with two digits for the year.
_UNCLEAR_YEAR = re.compile(r"\d{5}(\.\d+)?|'?\d\d|(?!.*\d{4})\w+([-/. ]\w+)?[-/. ]\d\d( [\d:]+)?")
_EXPECTED = "with a title and one other known column. Name yours with --column title=HEADER"


def read_export(stream: IO[bytes], columns: Columns) -> Iterator[Finding]:
    header, lines = read_table(stream, lambda cells: is_header(cells, columns), _EXPECTED)
    places = assign_columns(header, columns)
    absent = [name for name, fields in _ELEMENTS.items() if not fields & places.keys()]
    yield Note(_described(header, places, absent))

    repeats = [found for place in places.values() if len(found := namesakes(header, place)) > 1]
    rows = [(number, _row(number, _joined(cells, repeats), places)) for number, cells in lines]
    commas_separate = not any(has_separator(row.get("authors", "")) for _, row in rows)
    records: dict[str, Publication] = {}
    ids, merged = DerivedIds(), 0
    for number, row in rows:
        record = _publication(row, absent, commas_separate)
        earlier = records.get(record.id)
        if earlier and header_key(record.title or "") in ("", header_key(earlier.title or "")):
            _merge(earlier, record)
            merged += 1
        elif earlier:
            yield Odd(f"row {number}", f"id {record.id} is also that of {earlier.title!r}")
        elif not record.title and not record.dois:
            yield Odd(f"row {number}", "neither a title nor a DOI")
        elif row.keys() == {"title"} and len(places) > 2:
            yield Odd(f"row {number}", f"nothing but {record.title!r}, like a note or a total")
        else:
            record.id = record.id or ids.of(record)
            records[record.id] = record
    if merged:
        yield Note(f"{merged:,} rows repeat a record, and were merged into it.")
    yield from (Record("publications", record) for record in records.values())


def _described(header: Cells, places: dict[str, int], absent: list[str]) -> str:
    used = sorted((place, field) for field, place in places.items())
    unused = [name for place, name in enumerate(header) if name and place not in places.values()]
    lines = ["Columns:", *(f"  {header[place]} -> {field}" for place, field in used)]
    if unused:
        lines.append(f"  Not read: {', '.join(unused)}")
    if absent:
        names = ", ".join("open_access" if name == "access" else name for name in absent)
        lines.append(f"  No column, so not applicable: {names}")
    if lacking := [field for field in ("id", "year", "type", "authors") if field not in places]:
        lines.append(f"  No column for {', '.join(lacking)}. Name one with --column FIELD=HEADER.")
    return "\n".join(lines)


def _joined(cells: Cells, repeats: list[list[int]]) -> Cells:
    """Columns with one header each get the text of all."""
    for places in repeats:
        text = "|".join(
            cells[place] for place in places if header_key(cells[place]) not in _PLACEHOLDERS
        )
        for place in places:
            cells[place] = text
    return cells


def _row(number: int, cells: Cells, places: dict[str, int]) -> Row:
    row = {
        field: cells[place] if field in ("authors", "units") else " ".join(cells[place].split())
        for field, place in places.items()
        if header_key(cells[place]) not in _PLACEHOLDERS or (field == "title" and cells[place])
    }
    if re.fullmatch(r"\d[.,]\d+E\+\d+", row.get("id", ""), re.IGNORECASE):
        raise UnreadableError(
            f"row {number}: a spreadsheet has rounded the id to {row['id']}. Export it as text."
        )
    year = row.get("year", "")
    if re.fullmatch(r"[12][ ,.'’]\d{3}(?:[.,]0+)?", year):
        year = row["year"] = year[0] + year[2:5]
    if "title" in row and _UNCLEAR_YEAR.fullmatch(year):
        raise UnreadableError(
            f"row {number}: the year of {year!r} is not clear. Save years with four digits."
        )
    return row


def _publication(row: Row, absent: list[str], commas_separate: bool) -> Publication:
    def listed(*fields: str) -> list[str]:
        return [row[field] for field in fields if field in row]

    def split(field: str) -> list[str]:
        return [part for part in re.split(r"\s*[|;,]\s*|\s+(?=http|0)", row.get(field, "")) if part]

    def says_yes(field: str) -> bool:
        """The cell may hold the value itself, a count, or yes and no."""
        return any(header_key(part) not in _NO for part in row.get(field, "").split("|"))

    first_page = re.match(r"(?:pp?\.\s*)?(\w+)", row.get("pages", ""))
    return Publication(
        id=re.sub(r"^(\d+)\.0+$", r"\1", row.get("id", "")),
        format="This export",
        absent_elements=absent,
        types=listed("type"),
        title=row.get("title"),
        subtitle=row.get("subtitle"),
        other_titles=listed("other_title"),
        language=row.get("language"),
        date=row.get("year"),
        dois=listed("doi"),
        handles=listed("handle"),
        pmids=listed("pmid"),
        urls=split("url"),
        issns=listed("issn", "eissn"),
        access=row.get("open_access"),
        venue=row.get("journal"),
        publisher=row.get("publisher"),
        volume=row.get("volume"),
        issue=row.get("issue"),
        first_page=first_page[1] if first_page else None,
        authors=[Author(name) for name in split_authors(row.get("authors", ""), commas_separate)],
        # Exports sort each column by itself, so these cannot be tied to an author.
        orcids=split("orcid"),
        ror_ids=split("ror"),
        grant_dois=listed("grant_doi"),
        # A unit's name may hold a comma.
        units=split_authors(row.get("units", ""), commas_separate=False),
        has_licence=says_yes("licence"),
        has_abstract=says_yes("abstract"),
        has_references=says_yes("references"),
        has_funder=says_yes("funder"),
    )


def _merge(record: Publication, further_row: Publication) -> None:
    """Reports often give a row per author or unit."""
    for field in Publication.__struct_fields__:
        known, added = getattr(record, field), getattr(further_row, field)
        if isinstance(known, list):
            setattr(record, field, known + [item for item in added if item not in known])
        elif not known:
            setattr(record, field, added)
