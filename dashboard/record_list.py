"""A list of records: searched and paged in the database, and downloaded whole."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from operator import itemgetter

import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from dashboard.gold import Query, Row
from dashboard.markup import (
    day,
    doi_link,
    html,
    joined,
    link,
    notice,
    quiet,
    show,
    snapshot_dates,
    table,
)
from oriq.csv_export import to_csv

PAGE_SIZE = 10
# Shown: a header, and how to draw a row's cell.
Cells = Sequence[tuple[object, Callable[[Row], object]]]
# Downloaded: a header, and how to get a row's value.
Values = Mapping[str, Callable[[Row], object]]

FIELD_NAMES = {
    "doi": "DOI",
    "orcid": "ORCID",
    "ror": "ROR",
    "grant_doi": "grant DOI",
    "issn": "ISSN",
    "oa_status": "open access status",
    "corresponding_author": "corresponding author",
}
MATCH_METHODS = {
    "doi": "DOI",
    "identifier": "other identifier",
    "title_exact": "exact title",
    "title_fuzzy": "similar title",
    "manual": "a steward",
    "none": "not matched",
}


def show_records(
    query: Query, name: str, unit: str, order_by: str, cells: Cells, values: Values
) -> None:
    """`name` tells this list from others, and names its download."""
    listing, (search_box, page_box, button) = st.container(), _controls()
    search = search_box.text_input("Search titles, DOIs and authors", key=f"search_{query.table}")
    query = replace(query, search=search.strip())
    length = query.length()
    if length == 0:
        with listing:
            notice(f"No {unit} here. " + ("Try other words." if search else "Try another choice."))
        return

    page_count = math.ceil(length / PAGE_SIZE)
    page = page_box.number_input(f"Page, of {page_count:,}", 1, page_count, key=f"page_{query!r}")
    rows = query.rows(order_by, PAGE_SIZE, (page - 1) * PAGE_SIZE)
    with listing:
        dates = snapshot_dates(rows) or f"As of {day(rows[0]['snapshot_date'])}."
        first = (page - 1) * PAGE_SIZE + 1
        show(
            quiet(f"{first:,} to {first + len(rows) - 1:,} of {length:,} {unit}. {dates}"),
            table(
                [header for header, _ in cells], ([cell(row) for _, cell in cells] for row in rows)
            ),
        )
    button.download_button(
        f"Download all {length:,} as CSV",
        data=lambda: _csv(query, order_by, values),
        file_name=_file_name(query, name),
        mime="text/csv",
        on_click="ignore",
        width="stretch",
    )


def columns(*names: str) -> Values:
    """Values that are downloaded as they are."""
    return {name: itemgetter(name) for name in names}


def work_cell(row: Row) -> Markup:
    facts = [row["publication_type"], row["publication_year"] or "no year", doi_link(row["doi"])]
    return html(
        '<div class="work">{}{}{}</div>',
        link(row["title"] or "[no title]", row.get("source_url")),
        quiet(_shortened(row.get("authors"))),
        quiet(joined(facts, " · ")),
    )


def _controls() -> Sequence[DeltaGenerator]:
    return st.columns([3, 1, 1.4], vertical_alignment="bottom")


def _shortened(authors: str | None) -> str:
    names = (authors or "").split("; ")
    return "; ".join(names[:3]) + (" and others" if len(names) > 3 else "")


def _csv(query: Query, order_by: str, values: Values) -> bytes:
    values = {**values, **columns("organisation_ror_id", "snapshot_date")}
    if query.selection.is_synthetic:
        values["data"] = lambda _: "synthetic"
    rows = ([value(row) for value in values.values()] for row in query.rows(order_by))
    # Excel needs the byte order mark to read UTF-8.
    return to_csv(list(values), rows).encode("utf-8-sig")


def _file_name(query: Query, name: str) -> str:
    chosen = query.selection
    parts = [chosen.organisation, chosen.source, name, chosen.publication_type, chosen.period]
    stem = re.sub(r"[^a-z0-9]+", "-", " ".join(parts).lower())
    return f"{'synthetic-' if chosen.is_synthetic else ''}{stem}.csv"
