"""Which work do I mean?"""

from dataclasses import replace

from dashboard.gold import ANY, Query, search_words
from dashboard.markup import notice, quiet, show, table
from dashboard.record_cells import work_cell
from dashboard.selection import Selection
from dashboard.url_state import url

_WORKS_SHOWN = 15


def choose_work(selection: Selection) -> str | None:
    """The work that the link names, or the only one that the search finds."""
    works = Query("work_records", selection, {"publication_type": ANY, "is_first": True})
    search = url.typed("find", "Find a work of any type or year by DOI, record id, title or author")
    if not search:
        work = url.text("work")
        if work and works.where(match_cluster_id=work).length():
            return work
        url.reject("work", "the search")
        notice("Search above, or follow “side by side” from any list.")
        return None

    found = works.where(identifiers=" ".join(search_words(search)))
    if not found.length():
        found = replace(works, search=search)
    rows = found.rows("publication_year desc nulls last, title, match_cluster_id", _WORKS_SHOWN)
    if len(rows) == 1:
        return str(rows[0]["match_cluster_id"])
    if rows:
        count = f"{found.length():,} works; the newest {_WORKS_SHOWN} at most are shown."
        show(quiet(count), table(["Work"], ([work_cell(row)] for row in rows)))
    else:
        notice("No work of this organisation has that. Try fewer words.")
    return None
