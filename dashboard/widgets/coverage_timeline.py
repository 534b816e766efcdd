"""Is the overlap growing?"""

import plotly.graph_objects as go

from dashboard.charts import date_axis, for_timeline, has_history, show_chart
from dashboard.gold import read_gold
from dashboard.markup import heading, percent, snapshot_dates
from dashboard.selection import Selection
from dashboard.theme import SHARED, SOURCE_COLOURS


def render(selection: Selection) -> None:
    selection, period_note = for_timeline(selection)
    rows = read_gold("coverage_timeline", selection, order_by="snapshot_date")
    if not any(row["total"] for row in rows):
        return
    heading(
        "Is the overlap growing?",
        f"Shares of the works in either source, on each date with a snapshot. {period_note}",
        snapshot_dates(rows[-1:]),
    )
    if not has_history(rows):
        return

    own, other, last = selection.source, selection.compare_source, rows[-1]
    lines = [
        go.Scatter(
            name=f"{name}: {percent(last[f'{part}_percentage'])}, "
            f"{last[part]:,} of {last['total']:,}",
            x=[row["snapshot_date"] for row in rows],
            y=[row[f"{part}_percentage"] for row in rows],
            customdata=[(row[part], row["total"]) for row in rows],
            mode="lines+markers",
            line={"color": colour, "width": 2.5},
            marker={"symbol": symbol, "size": 8},
            cliponaxis=False,
            hovertemplate=f"{name}: %{{y:.1f}}%, %{{customdata[0]:,}} of %{{customdata[1]:,}}"
            "<extra>%{x|%-d %b %Y}</extra>",
        )
        for part, name, colour, symbol in [
            ("in_both", "In both", SHARED, "circle"),
            ("only_in_primary", f"Only in {own}", SOURCE_COLOURS[own], "square"),
            ("only_in_compared", f"Only in {other}", SOURCE_COLOURS[other], "diamond"),
        ]
    ]
    show_chart(
        lines,
        height=300,
        key="coverage_timeline",
        xaxis=date_axis(rows, tick_count=8),
        yaxis={"range": [0, 103], "ticksuffix": "%"},
    )
