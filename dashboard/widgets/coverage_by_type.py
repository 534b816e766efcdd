"""Which types of work do the two sources share?"""

from dashboard.charts import show_bars
from dashboard.coverage_segments import coverage_segments
from dashboard.gold import Not, read_gold
from dashboard.markup import heading, snapshot_dates
from dashboard.selection import ALL_TYPES, Selection


def render(selection: Selection) -> None:
    rows = read_gold(
        "coverage_comparisons",
        selection,
        order_by="total desc, publication_type",
        publication_type=Not(ALL_TYPES),
    )
    if not rows or selection.publication_type != ALL_TYPES:
        return
    heading(
        f"Which types does {selection.source} share with {selection.compare_source}?",
        "The same works by type, with those in both out of those in either.",
        snapshot_dates(rows),
    )
    labels = [f"{row['publication_type']} ({row['in_both']:,} of {row['total']:,})" for row in rows]
    show_bars(coverage_segments(rows, labels), len(rows), "works", "coverage_by_type")
