"""The DOIs in parsed records, normalised by the silver product's own functions."""

from collections.abc import Iterator
from pathlib import Path

import jinja2

from oriq.layout import ROOT
from oriq.sources.reading import Source
from oriq.staging.parsed_records import CREDITED, opened

_FUNCTIONS = [
    ROOT / "macros" / "shared_functions.sql",
    ROOT / "silver_products" / "ori_quality_publications" / "macros" / "identifier_functions.sql",
]


def dois_in(source: Source, parsed: Path, scope: set[str] | None) -> Iterator[tuple[str]]:
    """Of the records credited to the scope or, without one, of all. A row per DOI."""
    with opened(source, parsed) as connection:
        for path in _FUNCTIONS:
            macros = jinja2.Template(path.read_text("utf-8")).module
            connection.execute(getattr(macros, f"create_{path.stem}")())
        result = connection.execute(
            f"select distinct unnest(valid_dois(texts)) from ({source.dois_sql}) "
            + ("" if scope is None else f"semi join ({CREDITED}) using (record_number)"),
            {} if scope is None else {"scope": sorted(scope)},
        )
        while rows := result.fetchmany(10_000):
            yield from rows
