"""How was each pair of sources matched?"""

from dashboard.charts import segment, show_bars
from dashboard.gold import ANY, read_gold
from dashboard.markup import (
    heading,
    html,
    notice,
    percent,
    show,
    snapshot_dates,
    source_name,
    table,
)
from dashboard.selection import Selection
from dashboard.theme import SHARED, SOURCES, tint

_METHODS = {
    "by_doi": ("DOI", 1.0, ""),
    "by_identifier": ("Other identifier", 0.75, ""),
    "by_manual": ("A steward", 0.75, "/"),
    "by_title_exact": ("Same title", 0.45, ""),
    "by_title_fuzzy": ("Similar title", 0.2, ""),
}


def render(selection: Selection) -> None:
    rows = read_gold("match_methods", selection, compare_source=ANY)
    rows.sort(key=lambda row: SOURCES.index(row["compare_source"]))
    heading(
        "How were the sources matched?",
        f"Works credited in both {selection.source} and the source compared, "
        "each under the strongest way in which their records were joined.",
        snapshot_dates(rows),
    )
    if not any(row["in_both"] for row in rows):
        notice("No work here is in two sources. Try another type or period, or add a source.")
        return

    labels = [f"with {row['compare_source']}" for row in rows]
    totals = [row["in_both"] for row in rows]
    parts = [
        segment(
            name, labels, [row[column] for row in rows], totals, tint(SHARED, strength), pattern
        )
        for column, (name, strength, pattern) in _METHODS.items()
    ]
    show_bars(parts, len(rows), "works in both", "match_methods")
    lines = (
        [
            source_name(row["compare_source"]),
            *(f"{row[column]:,}" for column in _METHODS),
            html(
                "<strong>{}</strong>, {:,} of {:,}",
                percent(row["by_titles_percentage"]),
                row["by_titles"],
                row["in_both"],
            ),
        ]
        for row in rows
    )
    names = [name for name, _, _ in _METHODS.values()]
    show(table(["Compared with", *names, "Rests on titles"], lines, numbers_from=1))
