"""The row of filters above every tab."""

from pathlib import Path

import streamlit as st

from dashboard.gold import Row
from dashboard.selection import ALL_TYPES, ALL_YEARS, LAST_5_YEARS, Selection
from dashboard.theme import SOURCES
from dashboard.url_state import choose

PUBLICATION_TYPES = [
    "Journal Article",
    "Conference Paper",
    "Book",
    "Book Chapter",
    "Preprint",
    "Thesis",
    "Report",
    "Other",
]


def render_filters(publication: Path, organisations: list[Row]) -> Selection:
    columns = st.columns([3, 2, 2, 2, 2])
    names = {row["organisation_ror_id"]: row["organisation_name"] for row in organisations}
    with_data = [row["organisation_ror_id"] for row in organisations if row["is_harvested"]]
    with columns[0]:
        organisation = choose(
            "organisation",
            "Organisation",
            list(names),
            next(iter(with_data), None),
            names.__getitem__,
        )

    rows = {
        row["source"]: row for row in organisations if row["organisation_ror_id"] == organisation
    }
    harvested = [source for source in SOURCES if rows[source]["is_harvested"]]

    def choose_source(name: str, label: str, options: list[str]) -> str:
        default = next((source for source in options if source in harvested), None)
        return choose(
            name,
            label,
            options,
            default,
            lambda source: source if source in harvested else f"{source} (not harvested)",
        )

    with columns[1]:
        source = choose_source("source", "Source", SOURCES)
    with columns[2]:
        compare = choose_source("compare", "Compared with", [s for s in SOURCES if s != source])
    with columns[3]:
        publication_type = choose("type", "Type", [ALL_TYPES, *PUBLICATION_TYPES])
    with columns[4]:
        period = _choose_period(list(rows.values()))

    return Selection(
        publication=publication,
        organisation=organisation,
        organisation_name=names[organisation],
        source=source,
        compare_source=compare,
        publication_type=publication_type,
        period=period,
        harvested=tuple(harvested),
        is_synthetic=rows[source]["is_synthetic"],
    )


def running_year(rows: list[Row]) -> int | None:
    """The year of the organisation's latest snapshot."""
    return max((row["snapshot_date"].year for row in rows if row["is_harvested"]), default=None)


def _choose_period(rows: list[Row]) -> str:
    years, last = rows[0]["publication_years"], running_year(rows) or 0
    has_recent_years = any(last - 5 < year <= last for year in years)

    def caption(period: str) -> str:
        return f"{period} (incomplete)" if period.isdecimal() and int(period) >= last else period

    options = [LAST_5_YEARS, ALL_YEARS, *map(str, years)]
    return choose("period", "Period", options, None if has_recent_years else ALL_YEARS, caption)
