"""Is completeness improving?"""

from dashboard.charts import for_timeline, has_history, show_share_panels
from dashboard.gold import read_gold
from dashboard.markup import heading, snapshot_dates
from dashboard.selection import Selection
from dashboard.theme import SOURCE_COLOURS


def render(selection: Selection) -> None:
    selection, period_note = for_timeline(selection)
    rows = read_gold("completeness_timeline", selection, order_by="field_order, snapshot_date")
    if not any(row["total"] for row in rows):
        return
    heading(
        "Is it improving?",
        f"The share of records with a valid value, on each date with a snapshot. {period_note}",
        snapshot_dates(rows[-1:]),
    )
    if has_history(rows):
        show_share_panels(
            rows,
            SOURCE_COLOURS[selection.source],
            lambda row: f"{row['filled']:,} of {row['total']:,}",
            "completeness_timeline",
        )
