"""The look that all charts share, and the timeline that two tabs use."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from dashboard.frame import footnotes
from dashboard.gold import Row
from dashboard.markup import command, html, percent
from dashboard.selection import ALL_YEARS, LAST_5_YEARS, Selection
from dashboard.theme import INK, MUTED, RULE

_AXIS = {
    "gridcolor": RULE,
    "zeroline": False,
    "automargin": True,
    "fixedrange": True,
    "ticklabelstandoff": 6,
}
_PANELS_IN_A_ROW = 4


def show_chart(traces: list[Any], height: int, key: str, **layout: Any) -> None:
    chart = go.Figure(traces, layout={"template": "none"})
    chart.update_layout(
        height=height,
        margin={"l": 20, "r": 28, "t": 16, "b": 20},
        paper_bgcolor="white",
        plot_bgcolor="white",
        font={"family": "Source Sans, sans-serif", "size": 14, "color": INK},
        legend={"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom", "traceorder": "normal"},
        xaxis=_AXIS,
        yaxis=_AXIS,
    )
    chart.update_layout(**layout)
    st.plotly_chart(chart, key=key, theme=None, config={"displayModeBar": False})


def segment(
    name: str,
    labels: list[str],
    counts: list[int],
    totals: list[int],
    colour: str,
    pattern: str = "",
) -> Any:
    """One part of horizontal stacked bars. A pattern tells parts apart without colour."""
    red, green, blue = (int(colour[start : start + 2], 16) for start in (1, 3, 5))
    is_dark = 0.299 * red + 0.587 * green + 0.114 * blue < 128
    return go.Bar(
        name=name,
        y=labels,
        x=counts,
        customdata=totals,
        orientation="h",
        showlegend=any(counts),
        marker={
            "color": colour,
            "line": {"color": "white", "width": 1},
            "pattern": {"shape": pattern, "fgcolor": "white", "bgcolor": colour, "solidity": 0.12},
        },
        text=[f"{count:,}" if count else "" for count in counts],
        textposition="inside",
        insidetextanchor="middle",
        textangle=0,
        textfont={"color": "white" if is_dark else INK},
        hovertemplate=f"{name}: %{{x:,}} of %{{customdata:,}}<extra></extra>",
    )


def show_bars(segments: list[Any], bar_count: int, unit: str, key: str) -> None:
    show_chart(
        segments,
        height=135 + 40 * bar_count,
        key=key,
        barmode="stack",
        bargap=0.3,
        uniformtext={"mode": "hide", "minsize": 12},
        xaxis={"title": {"text": unit, "font": {"color": MUTED, "size": 14}}, "tickformat": ",~r"},
        yaxis={"autorange": "reversed", "showgrid": False},
    )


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


def date_axis(rows: list[Row], tick_count: int = 2) -> dict[str, Any]:
    dates = sorted({row["snapshot_date"] for row in rows})
    ticks = dates if len(dates) <= tick_count else [dates[0], dates[-1]]
    return {"showgrid": False, "tickvals": ticks, "tickformat": "%-d %b %Y"}


def show_share_panels(
    rows: list[Row], colour: str, fraction: Callable[[Row], str], key: str
) -> None:
    """A small line per field, all on one scale. Rows come ordered by field and date."""
    measured = [row for row in rows if row["percentage"] is not None]
    panels = [list(points) for _, points in groupby(measured, lambda row: row["label"])]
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
                    xaxis=date_axis(rows),
                    yaxis={"range": [0, 103], "tickvals": [0, 50, 100], "ticksuffix": "%"},
                )
