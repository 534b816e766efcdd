"""The Streamlit entry: tabs, filters, and the publication that this run reads."""

import os
from pathlib import Path

import streamlit as st

from dashboard.filters import select
from dashboard.frame import synthetic_banner
from dashboard.gold import read_organisations
from dashboard.list_dialog import catch_clicks, show_open_list
from dashboard.markup import command, html, notice, show
from dashboard.selection import Published
from dashboard.url_state import begin_view, end_view, url
from oriq.home import Home
from oriq.lake import current_publication

HERE = Path(__file__).parent
TABS = [
    *("Start", "Coverage", "Completeness", "Enrichment", "Accuracy"),
    *("Fixes", "Changes", "Work", "Compare", "Consortium", "Matching"),
]


def main() -> None:
    st.set_page_config("ORI Quality Monitor", str(HERE / "icon.svg"), layout="wide")
    st.logo(str(HERE / "logo.svg"), size="large")
    st.html(HERE / "style.css")
    pages = [st.Page(HERE.parent / "pages" / f"{tab.lower()}.py", title=tab) for tab in TABS]
    page = st.navigation(pages, position="top")

    home = Home(Path(os.environ["ORIQ_HOME"]))
    catalogue = current_publication(home)
    if catalogue is None or not read_organisations(Published(home, catalogue)):
        _show_first_steps()
        return

    begin_view({})
    catch_clicks()
    banner = st.container()
    with st.container(horizontal=True, key="filters"):
        selection = st.session_state["selection"] = select(Published(home, catalogue), url)
    with banner:
        synthetic_banner(selection)
    notices = st.container()
    page.run()
    show_open_list(selection)
    with notices:
        for fallback in end_view():
            notice(fallback)


def _show_first_steps() -> None:
    show(html("<h1>Nothing to show yet</h1>"))
    notice(
        html(
            "Name your organisation with {}, run {}, and reload this page. "
            "To look around first, run {}.",
            command("oriq follow ROR --cris URL"),
            command("oriq run"),
            command("oriq demo"),
        )
    )


main()
