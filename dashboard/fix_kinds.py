"""The fix lists as a steward knows them, and what they share."""

from operator import itemgetter
from typing import NamedTuple

from markupsafe import Markup

from dashboard.choices import Choices
from dashboard.gold import ANY, Row
from dashboard.links import Target, list_link, target
from dashboard.listing import Values, columns
from dashboard.markup import age, command, day, days_since, html, joined, quiet


class Kind(NamedTuple):
    title: str
    explanation: str


FIX_KINDS = {
    "values": Kind(
        "Values to enter", "A matched record has the value, and no other contradicts it."
    ),
    "invitations": Kind(
        "Authors to invite",
        "Our own authors without an ORCID. Have them connect it by signing in; do not type it in.",
    ),
    "absent": Kind("Absent works", "Another source credits them to us, and this one lacks them."),
    "preprints": Kind(
        "Preprints of registered articles",
        "Absent too, but the CRIS has the article that followed.",
    ),
    "uncredited": Kind("Uncredited works", "The source has them, but not as ours."),
    "unaffiliated": Kind(
        "Works without affiliation text", "Uncredited, and only the publisher can add the text."
    ),
    "wrongly_credited": Kind(
        "Wrongly credited works", "Those that you marked “not ours” among the CRIS's absent works."
    ),
    "conflicts": Kind(
        "Conflicts", "Either value may be right. Follow the DOI: the publisher's page settles it."
    ),
    "invalid": Kind(
        "Invalid identifiers", "Malformed, with a wrong check digit, or another work's."
    ),
    "duplicates": Kind("Duplicates", "A second record of one work, with the id of the first."),
    "missing": Kind("Values to ask for", "No matched record has them."),
}

_STATUSES: dict[str, tuple[str, object]] = {
    "to_do": ("To do", ("open", "submitted")),
    "open": ("To do, not yet submitted", "open"),
    "submitted": ("Submitted, and waiting", "submitted"),
    "confirmed": ("Confirmed by a harvest", "confirmed"),
    "lapsed": ("Submitted, and no longer listed", "lapsed"),
    "dismissed": ("Dismissed", "dismissed"),
    "all": ("All", ANY),
}
HOW_TO_DECIDE = html(
    "To decide, download the list, write {}, {} or {} in its first column, and run {}.",
    *map(command, ["not ours", "our value is right", "submitted", "oriq decide FILE"]),
)


def fix_list(source: str, name: str, field: str | None = None, status: str = "") -> Target:
    if name == "invitations":
        return target("orcid_invitations", of_source=source, status=status)
    return target("fix_lists", of_source=source, list=name, field=field, status=status)


def to_do_link(source: str, name: str, field: str | None = None) -> Markup:
    """From a measured list, which no decision changes, to the one to work through."""
    to = list_link(f"{FIX_KINDS[name].title} ({source})", fix_list(source, name, field))
    return quiet(html("To hand these out or record decisions, open the fix list: {}.", to))


def choose_status(choices: Choices) -> tuple[str, object]:
    """A word for the file's name, and the filter on `status`."""
    name = choices.one("status", "Status", {key: words for key, (words, _) in _STATUSES.items()})
    return "" if name == "to_do" else name, _STATUSES[name][1]


def status_cell(row: Row) -> Markup:
    date = row["decided_on"]
    confirmed = row.get("confirmed_on")
    state = {
        "open": "",
        "submitted": date and f"Submitted {age(date)}",
        "confirmed": "Confirmed" + (f" in the snapshot of {day(confirmed)}" if confirmed else ""),
        "lapsed": date and f"Submitted {age(date)}; no longer listed, and not confirmed",
        "dismissed": date and f"Dismissed on {day(date)}: {row['decision']}",
    }[row["status"]]
    return joined([row["recipient"], quiet(state and html("<strong>{}</strong>", state))])


def with_decision_columns(values: Values) -> Values:
    return {
        "decision": lambda _: "",
        **columns("recipient"),
        **values,
        **columns("status", "decided_on"),
        "earlier_decision": itemgetter("decision"),
        "days_waiting": lambda row: (
            days_since(row["decided_on"]) if row["status"] == "submitted" else None
        ),
        **columns("fix_id"),
    }
