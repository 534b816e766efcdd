"""Shares over the dates of snapshots."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

import plotly.graph_objects as go
import streamlit as st

from dashboard.charts import svg
from dashboard.charts.plot import show_chart
from dashboard.frame import footnotes
from dashboard.gold import Row
from dashboard.markup import cards, command, html, joined, percent, quiet, show
from dashboard.paper import is_on_paper
from dashboard.selection import ALL_YEARS, LAST_5_YEARS, Selection

_PANELS_IN_A_ROW = 4


class Line(NamedTuple):
    name: str
    # The columns with its count, which is out of `total`, and with its percentage.
    count_column: str
    share_column: str
    colour: str
    symbol: str = "circle"


def for_timeline(selection: Selection) -> tuple[Selection, str]:
    """Timelines exist for the two wide periods. Also returns the words that say which is shown."""
    if selection.period == LAST_5_YEARS:
        return selection, "Each point covers its own year and the four before."
    note = "" if selection.period == ALL_YEARS else "A single year has no timeline. "
    return replace(selection, period=ALL_YEARS), f"{note}Each point covers all years."


def has_history(rows: list[Row]) -> bool:
    """Whether there is a line to draw. If not, say how to get one."""
    date_count = len({row["snapshot_date"] for row in rows})
    if date_count == 1:
        footnotes(
            html(
                "There is one point so far. A timeline appears once you ingest a snapshot of "
                "another date, earlier ({}) or later.",
                command("--date"),
            )
        )
    return date_count > 1


def _date_axis(rows: list[Row], tick_count: int = 2) -> dict[str, Any]:
    dates = sorted({row["snapshot_date"] for row in rows})
    ticks = dates if len(dates) <= tick_count else [dates[0], dates[-1]]
    return {"showgrid": False, "tickvals": ticks, "tickformat": "%-d %b %Y"}


def show_lines(rows: list[Row], lines: list[Line], key: str) -> None:
    """Rows come ordered by date. The legend gives the last point."""
    last = rows[-1]
    names = [
        f"{line.name}: {percent(last[line.share_column])}, {last[line.count_column]:,} of "
        f"{last['total']:,}"
        for line in lines
    ]
    named = list(zip(names, lines, strict=True))
    if is_on_paper():
        show(svg.lines(rows, [(name, line.colour, line.share_column) for name, line in named]))
        return
    traces = [
        go.Scatter(
            name=name,
            x=[row["snapshot_date"] for row in rows],
            y=[row[line.share_column] for row in rows],
            customdata=[(row[line.count_column], row["total"]) for row in rows],
            mode="lines+markers",
            line={"color": line.colour, "width": 2.5},
            marker={"symbol": line.symbol, "size": 8},
            cliponaxis=False,
            hovertemplate=f"{line.name}: %{{y:.1f}}%, %{{customdata[0]:,}} of %{{customdata[1]:,}}"
            "<extra>%{x|%-d %b %Y}</extra>",
        )
        for name, line in named
    ]
    show_chart(
        traces,
        height=300,
        key=key,
        showlegend=True,
        xaxis=_date_axis(rows, tick_count=8),
        yaxis={"range": [0, 103], "ticksuffix": "%"},
    )


def show_share_panels(
    rows: list[Row], colour: str, fraction: Callable[[Row], str], key: str
) -> None:
    """A small line per field, all on one scale. Rows come ordered by field and date."""
    measured = [row for row in rows if row["percentage"] is not None]
    panels = [list(points) for _, points in groupby(measured, lambda row: row["label"])]
    if is_on_paper():
        show(cards(_paper_panel(points, colour, fraction) for points in panels))
        return
    for start in range(0, len(panels), _PANELS_IN_A_ROW):
        row_of_panels = panels[start : start + _PANELS_IN_A_ROW]
        for column, points in zip(st.columns(_PANELS_IN_A_ROW), row_of_panels, strict=False):
            last = points[-1]
            line = go.Scatter(
                x=[point["snapshot_date"] for point in points],
                y=[point["percentage"] for point in points],
                customdata=[fraction(point) for point in points],
                mode="lines+markers",
                line={"color": colour, "width": 2.5},
                cliponaxis=False,
                hovertemplate="%{x|%-d %b %Y}: %{y:.1f}%<br>%{customdata}<extra></extra>",
            )
            title = f"<b>{last['label']}</b><br>{percent(last['percentage'])}, {fraction(last)}"
            with column:
                show_chart(
                    [line],
                    height=210,
                    key=f"{key}_{last['field']}",
                    title={"text": title, "font": {"size": 14}, "x": 0.06, "y": 0.88},
                    margin={"t": 68, "r": 16},
                    font={"size": 12},
                    xaxis=_date_axis(rows),
                    yaxis={"range": [0, 103], "tickvals": [0, 50, 100], "ticksuffix": "%"},
                )


def _paper_panel(
    points: list[Row], colour: str, fraction: Callable[[Row], str]
) -> tuple[str, object]:
    last = points[-1]
    line = svg.lines(points, [("", colour, "percentage")], width=230, height=120)
    return last["label"], joined([quiet(f"{percent(last['percentage'])}, {fraction(last)}"), line])
