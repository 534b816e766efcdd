"""Which records are behind a completeness figure?"""

from collections.abc import Callable

import streamlit as st

from dashboard.gold import Query, Row
from dashboard.markup import heading, joined, quiet, source_name
from dashboard.record_list import FIELD_NAMES, columns, show_records, work_cell
from dashboard.selection import Selection
from dashboard.url_state import choose

_VERDICTS = {"missing": "Missing", "invalid": "Invalid", "filled": "Valid"}


def render(selection: Selection) -> None:
    heading(
        "Which records are behind this figure?",
        f"A row per {selection.source} record, with the field's state in each source.",
    )
    left, right = st.columns(2)
    with left:
        field = choose("field", "Field", list(FIELD_NAMES), caption=FIELD_NAMES.__getitem__)
    with right:
        verdict = choose("verdict", "State", list(_VERDICTS), caption=_VERDICTS.__getitem__)

    def invalid_values(row: Row) -> list[str]:
        return [entry["value"] for entry in row["invalid_values"] if entry["field"] == field]

    others = [source for source in selection.harvested if source != selection.source]
    show_records(
        Query("detail_records", selection, {f"{verdict}_fields": field}),
        name=f"{field} {verdict}",
        unit="records",
        order_by="publication_year desc nulls last, title, source_record_id",
        cells=[
            ("Record", work_cell),
            (
                source_name(selection.source),
                lambda row: joined([_VERDICTS[verdict], quiet("; ".join(invalid_values(row)))]),
            ),
            *((source_name(source), _state_in(source, field)) for source in others),
        ],
        values={
            **columns("source_record_id", "source_url", "title", "doi", "authors"),
            **columns("publication_year", "publication_type", "missing_fields", "invalid_fields"),
            "invalid_value": invalid_values,
            **{f"{field}_in_{source.lower()}": _state_in(source, field) for source in others},
        },
    )


def _state_in(source: str, field: str) -> Callable[[Row], str]:
    def state(row: Row) -> str:
        if source not in row["sources"]:
            return "Not held"
        if row[f"filled_in_{source.lower()}"] is None:
            return "In a merged record"
        if field in row[f"filled_in_{source.lower()}"]:
            return "Present"
        return "Missing" if field in row[f"missing_in_{source.lower()}"] else "Not applicable"

    return state
