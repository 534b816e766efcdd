"""Which matches by title, and which near misses, should I check?"""

from operator import itemgetter

import streamlit as st
from markupsafe import Markup

from dashboard.frame import footnotes
from dashboard.gold import Query, Row
from dashboard.markup import command, heading, html, joined, quiet, source_name
from dashboard.record_list import columns, show_records, work_cell
from dashboard.selection import Selection
from dashboard.url_state import choose

_LISTS = {
    "joined": ("Matches by title, weakest first", True, "match_score"),
    "near": ("Near misses, best first", False, "match_score desc"),
}
_SIDES = ("compared", "within")


def render(selection: Selection) -> None:
    heading(
        "Which pairs should I check?",
        "Pairs that no identifier joins. A near miss counts as two works, and a match as one.",
    )
    others = dict(zip(_SIDES, (selection.compare_source, selection.source), strict=True))
    captions = {
        "compared": f"{selection.source} with {selection.compare_source}",
        "within": f"Duplicates within {selection.source}",
    }
    left, right = st.columns(2)
    with left:
        kind = choose("pairs", "Pairs", list(_LISTS), caption=lambda key: _LISTS[key][0])
    with right:
        other = others[choose("between", "Between", _SIDES, caption=captions.__getitem__)]

    _, is_joined, order = _LISTS[kind]
    show_records(
        Query("match_reviews", selection, {"is_joined": is_joined, "other_source": other}),
        name=f"{other} {kind} pairs",
        unit="pairs",
        order_by=f"{order}, source_record_id, other_record_id",
        cells=[
            (source_name(selection.source), work_cell),
            (source_name(other), _other_cell),
            ("Evidence", _evidence_cell),
        ],
        values={
            "decision": lambda _: "",
            "source": itemgetter("primary_source"),
            "record_id": itemgetter("source_record_id"),
            **columns("other_source", "other_record_id", "match_score", "match_reason"),
            **columns("title", "other_title", "publication_year", "other_year"),
            **columns("authors", "other_authors", "source_url", "other_url"),
        },
    )
    footnotes(
        html(
            "To overrule the matcher, download the list, write {} or {} in its first column, and "
            "add those rows to {} in the monitor's home. Every later build honours them.",
            command("same"),
            command("different"),
            command("matches.csv"),
        )
    )


def _other_cell(row: Row) -> Markup:
    names = {"publication_year": "year", "publication_type": "type", "source_url": "url"}
    names |= {name: name for name in ("title", "doi", "authors")}
    return work_cell({name: row[f"other_{column}"] for name, column in names.items()})


def _evidence_cell(row: Row) -> Markup:
    return joined([f"Score {row['match_score']:.2f}", quiet(row["match_reason"])])
