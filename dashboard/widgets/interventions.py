"""What can I do about it?"""

from markupsafe import Markup

from dashboard.gold import Row, read_gold
from dashboard.markup import cards, heading, html, joined, link, quiet, show, source_name
from dashboard.selection import Selection

_BEST_FIRST = """
    list_position(['high', 'medium', 'low'], impact),
    list_position(['low', 'medium', 'high'], effort),
    title
"""


def render(selection: Selection, tab: str, sources: list[str]) -> None:
    rows = [
        row
        for source in sources
        for row in read_gold("interventions", selection, _BEST_FIRST, tab=tab, source=source)
    ]
    heading(
        "What can I do about it?",
        f"Remedies in {' and '.join(sources)}. Effort and impact are estimates.",
    )
    show(cards(((link(row["title"], row["link"]), _card(row)) for row in rows), "20rem"))


def _card(row: Row) -> Markup:
    return joined(
        [
            quiet(html("{} · {}", source_name(row["source"]), row["gap"])),
            html("<p>{}</p>", row["description"]),
            quiet(f"Who: {row['who_acts']} · Effort: {row['effort']} · Impact: {row['impact']}"),
        ]
    )
