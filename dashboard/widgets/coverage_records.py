"""Which works are in this segment?"""

from collections.abc import Callable

from dashboard.coverage_segments import CAUSES
from dashboard.gold import Not, Query, Row
from dashboard.markup import heading, link, source_name
from dashboard.record_list import columns, show_records, work_cell
from dashboard.selection import Selection
from dashboard.url_state import choose

_STATES = {
    "credited": "Credited",
    "uncredited": "Uncredited",
    "absent": "Absent",
    "out_of_scope": "Out of scope",
    "unchecked": "Not checked",
}


def render(selection: Selection) -> None:
    own, other = selection.source, selection.compare_source
    segments: dict[str, tuple[str, object, object]] = {
        "only_in_primary": (f"Only in {own}", "credited", Not("credited")),
        **{
            cause: (f"Only in {own}: {_STATES[cause].lower()} in {other}", "credited", cause)
            for cause in CAUSES
        },
        "only_in_compared": (f"Only in {other}", Not("credited"), "credited"),
        "in_both": ("In both", "credited", "credited"),
    }
    heading("Which works are in this segment?", "A row per work, with its state in each source.")
    name = choose("segment", "Segment", list(segments), caption=lambda key: segments[key][0])
    _, own_state, other_state = segments[name]
    states = {f"state_in_{own.lower()}": own_state, f"state_in_{other.lower()}": other_state}

    keys = [source.lower() for source in selection.harvested]
    show_records(
        Query("coverage_records", selection, states),
        name=f"{other} {name}",
        unit="works",
        order_by="publication_year desc nulls last, title, match_cluster_id",
        cells=[
            ("Work", work_cell),
            *((source_name(source), _state_cell(source)) for source in selection.harvested),
        ],
        values=columns(
            *("title", "doi", "authors", "publication_year", "publication_type"),
            *(f"{column}_in_{key}" for key in keys for column in ("state", "record_id", "url")),
        ),
    )


def _state_cell(source: str) -> Callable[[Row], object]:
    key = source.lower()
    return lambda row: link(_STATES[row[f"state_in_{key}"]], row[f"url_in_{key}"])
