"""Which action would fix the most records?"""

from markupsafe import Markup

from dashboard.fix_kinds import fix_list
from dashboard.gold import Query, Row
from dashboard.links import opens
from dashboard.markup import cards, heading, html, joined, link, more, quiet, show, source_name
from dashboard.selection import Selection

_TOP = 3
_ESTIMATES = "Effort and impact are estimates."


def render(selection: Selection, tab: str, sources: list[str]) -> None:
    query = Query(
        "ranked_interventions", selection, {"tabs": tab, "primary_source": tuple(sources)}
    )
    rows = query.rows(
        "coalesce(records, 0) desc, list_length is not distinct from 0, rank, primary_source"
    )
    if not rows:
        return
    heading(
        "What can I do about it?",
        f"Remedies in {' and '.join(sources)}, by the records that they would fix. {_ESTIMATES}",
        reads="ranked_interventions",
    )
    others = rows[_TOP:]
    show(_cards(rows[:_TOP]), others and more(f"{len(others)} more", _cards(others)))


def render_top(selection: Selection) -> None:
    rows = Query("ranked_interventions", selection).rows("rank", _TOP)
    if rows := [row for row in rows if row["records"]]:
        heading(
            "What should I do first?",
            f"The actions that fix most records in {selection.source}. {_ESTIMATES}",
            reads="ranked_interventions",
        )
        show(_cards(rows))


def _cards(rows: list[Row]) -> Markup:
    return cards(((link(row["title"], row["link"]), _card(row)) for row in rows), "19rem")


def _card(row: Row) -> Markup:
    return joined(
        [
            html("<p><strong>{}</strong></p>", _gain(row)),
            html("<p>{}</p>", row["description"]),
            quiet(html("{} · {}", source_name(row["primary_source"]), row["gap"])),
            quiet(f"Who: {row['who_acts']} · Effort: {row['effort']} · Impact: {row['impact']}"),
        ]
    )


def _gain(row: Row) -> object:
    if not row["list_length"]:
        return "" if row["list_length"] is None else "Nothing to do in this selection"
    to = fix_list(row["primary_source"], row["fix_list"], row["field"])
    records = f"{row['records']:,} record{'s' * (row['records'] != 1)}"
    if row["fix_list"] != "invitations":
        return opens(row["list_length"], to, records)
    authors = f"{row['list_length']:,} author{'s' * (row['list_length'] != 1)}"
    return html("{}, through {}", records, opens(row["list_length"], to, authors))
