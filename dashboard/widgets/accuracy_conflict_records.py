"""Which records conflict?"""

import streamlit as st
from markupsafe import Markup

from dashboard.gold import Query
from dashboard.markup import heading, joined, link, quiet, source_name
from dashboard.record_list import MATCH_METHODS, columns, show_records, work_cell
from dashboard.selection import Selection
from dashboard.url_state import choose

_CONFLICTS: dict[str, tuple[str, dict[str, object]]] = {
    "publication_year": ("Publication year", {"field": "publication_year"}),
    "year_by_one": ("Publication year: by one year", {"is_one_year_apart": True}),
    "year_by_more": (
        "Publication year: by more than one",
        {"field": "publication_year", "is_one_year_apart": False},
    ),
    "author_list": ("Author list", {"field": "author_list"}),
    "orcid": ("ORCID", {"field": "orcid"}),
    "ror": ("ROR", {"field": "ror"}),
}
_ORDERS = {
    "newest": ("Newest first", "publication_year desc nulls last, title, source_record_id"),
    "random": ("Random, for a sample to check by hand", "md5(source_record_id || point_id)"),
}


def render(selection: Selection) -> None:
    heading(
        "Which records conflict?",
        f"A row per {selection.source} record, with both values and the sources behind each.",
    )
    left, right = st.columns(2)
    with left:
        kind = choose("conflict", "Field", list(_CONFLICTS), caption=lambda key: _CONFLICTS[key][0])
    with right:
        order = choose("order", "Order", list(_ORDERS), caption=lambda key: _ORDERS[key][0])

    show_records(
        Query("accuracy_conflict_records", selection, _CONFLICTS[kind][1]),
        name=f"{selection.compare_source} conflicts {kind}",
        unit="conflicts",
        order_by=_ORDERS[order][1],
        cells=[
            ("Record", work_cell),
            (
                source_name(selection.source),
                lambda row: _value(
                    row["primary_value"], row["source_url"], row["primary_value_sources"]
                ),
            ),
            (
                source_name(selection.compare_source),
                lambda row: _value(
                    row["compare_value"], row["compare_url"], row["compare_value_sources"]
                ),
            ),
            ("Matched by", lambda row: MATCH_METHODS[row["match_method"]]),
        ],
        values=columns(
            *("source_record_id", "source_url", "title", "doi", "publication_type", "field"),
            *("primary_value", "primary_value_sources", "compare_value", "compare_value_sources"),
            *("compare_record_id", "compare_url", "match_method"),
        ),
    )


def _value(value: str, url: str | None, sources: list[str]) -> Markup:
    return joined([link(value, url), quiet(f"as in {', '.join(sources)}")])
