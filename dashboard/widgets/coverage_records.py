"""Which works are in this segment?"""

from dashboard.choices import Choices
from dashboard.coverage_segments import CAUSES
from dashboard.fix_kinds import to_do_link
from dashboard.gold import ANY, Not
from dashboard.listing import Listing
from dashboard.selection import Selection
from dashboard.work_lists import STATES, state_in, works

_DOIS = {
    "any": ("With or without", ANY),
    "with": ("With a DOI", Not(None)),
    "without": ("Without", None),
}


def listing(selection: Selection, choices: Choices) -> Listing:
    own, other = selection.source, selection.compare_source
    here, there = state_in(own), state_in(other)
    segments: dict[str, tuple[str, dict[str, object]]] = {
        "only_in_primary": (
            f"Only in {own}, not in {other}",
            {here: "credited", there: Not("credited")},
        ),
        **{
            cause: (
                f"In {own}, {STATES[cause].lower()} in {other}",
                {here: "credited", there: cause},
            )
            for cause in CAUSES
        },
        "only_in_compared": (
            f"Only in {other}, not in {own}",
            {here: Not("credited"), there: "credited"},
        ),
        "in_both": (f"In both {own} and {other}", {here: "credited", there: "credited"}),
        "in_primary": (f"All in {own}", {here: "credited"}),
        "in_either": (f"In {own} or {other}", {f"{here}|{there}": "credited"}),
    }
    name = choices.one("segment", "Segment", {key: title for key, (title, _) in segments.items()})
    doi = choices.one("doi", "DOI", {key: words for key, (words, _) in _DOIS.items()})
    remedies = {
        "uncredited": to_do_link(other, "uncredited"),
        "absent": to_do_link(other, "absent") if other != "Crossref" else "",
        "only_in_compared": to_do_link(own, "absent" if own == "CRIS" else "uncredited")
        if own != "Crossref"
        else "",
    }
    title, states = segments[name]
    return works(selection, title, states | {"doi": _DOIS[doi][1]}, remedies.get(name, ""))
