"""What every tab begins with, and the states in which it has nothing to show."""

import streamlit as st

from dashboard.filters import running_year
from dashboard.gold import read_organisations
from dashboard.markup import command, html, joined, notice, quiet, show, source_name
from dashboard.selection import ALL_TYPES, ALL_YEARS, LAST_5_YEARS, Selection

_PLURALS = {
    ALL_TYPES: "Publications",
    "Thesis": "Theses",
    "Other": "Publications of other types",
}


def begin_page(title: str) -> Selection:
    """Show the title and the selection in one sentence."""
    selection: Selection = st.session_state["selection"]
    rows = [
        row
        for row in read_organisations(selection.publication)
        if row["organisation_ror_id"] == selection.organisation
    ]
    kind = selection.publication_type
    others = len(rows[0]["scope_ror_ids"]) - 1
    scope = f" and {others} other ROR id{'s' if others > 1 else ''} in its scope" if others else ""
    show(
        html(
            '<h1>{}</h1><p class="lead">{} of {}{}, {}, as {} has them.</p>',
            title,
            _PLURALS.get(kind, f"{kind.capitalize()}s"),
            html("<strong>{}</strong>", selection.organisation_name),
            scope,
            _period(selection.period, running_year(rows)),
            html("<strong>{}</strong>", source_name(selection.source)),
        )
    )
    return selection


def require_harvested(selection: Selection, source: str) -> bool:
    """Whether the source has a snapshot. If not, say how to get one."""
    if source not in selection.harvested:
        example = f"oriq ingest {source.lower()} FILES --organisation {selection.organisation}"
        notice(
            html(
                "{} is not harvested for this organisation, so it has no figures. "
                "Choose another source above, fetch it with {}, or add your own files with {}.",
                source,
                command(f"oriq follow {selection.organisation} --cris URL && oriq run")
                if source == "CRIS"
                else command("oriq run"),
                command(f"{example} && oriq build"),
            )
        )
    return source in selection.harvested


def no_records(selection: Selection) -> None:
    if (selection.publication_type, selection.period) != (ALL_TYPES, ALL_YEARS):
        notice("No records match this selection. Try another type or period.")
    else:
        notice(
            html(
                "No {} record is credited to this organisation. If the service's affiliation query "
                "returned your files, ingest them again with {}.",
                selection.source,
                command("--credited"),
            )
        )


def footnotes(*notes: object) -> None:
    show(quiet(joined(notes, " ")))


def _period(period: str, year: int | None) -> str:
    if period == ALL_YEARS:
        return "from all years"
    if year is None:
        return "from the last five years"
    if period == LAST_5_YEARS:
        return f"from {year - 4} to {year} ({year} is incomplete)"
    return f"from {period}" + (" (incomplete)" if int(period) >= year else "")
