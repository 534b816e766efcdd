"""The Streamlit entry: tabs, filters, and the publication that this run reads."""

from pathlib import Path

import streamlit as st

from dashboard.filters import render_filters
from dashboard.gold import home, read_organisations
from dashboard.markup import command, html, notice, show
from dashboard.url_state import take_fallbacks, write_url
from oriq.lake import current_publication

HERE = Path(__file__).parent
TABS = ["Start", "Coverage", "Completeness", "Enrichment", "Accuracy", "Matching"]


def main() -> None:
    st.set_page_config("ORI Quality Monitor", str(HERE / "icon.svg"), layout="wide")
    st.logo(str(HERE / "logo.svg"), size="large")
    st.html(HERE / "style.css")
    pages = [st.Page(HERE.parent / "pages" / f"{tab.lower()}.py", title=tab) for tab in TABS]
    page = st.navigation(pages, position="top")

    publication = current_publication(home())
    organisations = read_organisations(publication) if publication else []
    if publication is None or not organisations:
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
        return

    if organisations[0]["is_synthetic"]:
        show(
            html(
                '<p class="synthetic"><strong>Synthetic data.</strong> '
                "Every organisation, person and work here is generated.</p>"
            )
        )
    st.session_state["selection"] = render_filters(publication, organisations)
    notices = st.container()
    page.run()
    with notices:
        for fallback in take_fallbacks():
            notice(fallback)
    write_url()


main()
