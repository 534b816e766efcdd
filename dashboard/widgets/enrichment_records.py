"""Which values are proposed, and for which records?"""

import streamlit as st
from markupsafe import Markup

from dashboard.gold import Query, Row
from dashboard.markup import doi_link, heading, html, joined, link, quiet
from dashboard.record_list import FIELD_NAMES, MATCH_METHODS, columns, show_records, work_cell
from dashboard.selection import Selection
from dashboard.url_state import choose

_ENTITIES = ["doi", "orcid", "ror", "grant_doi"]
_LISTS = {
    "recoverable": ("Recoverable", "recoverable_fields"),
    "doubtful": ("Found, but in doubt", "withheld_fields"),
    "missing": ("All without a valid value", "missing_fields|invalid_fields"),
}
_VALUES_SHOWN = 6


def render(selection: Selection) -> None:
    heading(
        "Which values can I enter?",
        f"A row per {selection.source} record, with each value, where it comes from, "
        "and how the records were matched.",
    )
    left, right = st.columns(2)
    with left:
        entity = choose("entity", "Identifier", _ENTITIES, caption=FIELD_NAMES.__getitem__)
    with right:
        kind = choose("records", "Records", list(_LISTS), caption=lambda key: _LISTS[key][0])

    def offers(row: Row, in_doubt: bool) -> list[Row]:
        return [
            offer
            for offer in row["proposals"]
            if offer["field"] == entity and (offer["doubt"] is not None) == in_doubt
        ]

    show_records(
        Query("detail_records", selection, {_LISTS[kind][1]: entity}),
        name=f"{entity} {kind}",
        unit="records",
        order_by="publication_year desc nulls last, title, source_record_id",
        cells=[
            ("Record", work_cell),
            ("Proposed", lambda row: _offers_cell(offers(row, False))),
            ("Not proposed", lambda row: _offers_cell(offers(row, True))),
            ("Matched by", _match_cell),
        ],
        values={
            **columns("source_record_id", "source_url", "title", "doi", "authors"),
            **columns("publication_year", "publication_type", "match_method", "match_reason"),
            f"proposed_{entity}": lambda row: [offer["value"] for offer in offers(row, False)],
            "proposed_by": lambda row: [", ".join(one["sources"]) for one in offers(row, False)],
            "not_proposed": lambda row: [
                f"{offer['value']} ({_origin(offer)})" for offer in offers(row, True)
            ],
        },
    )


def _match_cell(row: Row) -> Markup:
    reason = row["match_reason"] if row["match_method"].startswith("title") else None
    return joined([MATCH_METHODS[row["match_method"]], quiet(reason)])


def _offers_cell(offers: list[Row]) -> Markup:
    shown = [html("{}{}", _value(offer), quiet(_origin(offer))) for offer in offers[:_VALUES_SHOWN]]
    more = len(offers) - len(shown)
    return joined([*shown, more and quiet(f"and {more:,} more in the download")])


def _value(offer: Row) -> Markup:
    value = offer["value"]
    if offer["field"] == "ror":
        return link(value, f"https://ror.org/{value}")
    return html("{}", value) if offer["field"] == "orcid" else doi_link(value)


def _origin(offer: Row) -> str:
    return f"from {', '.join(offer['sources'])}" + (f"; {offer['doubt']}" if offer["doubt"] else "")
