"""Which works do exactly these sources credit?"""

from itertools import combinations

from dashboard.choices import Choices, as_options
from dashboard.gold import Not
from dashboard.listing import Listing
from dashboard.selection import Selection
from dashboard.work_lists import state_in, works


def listing(selection: Selection, choices: Choices) -> Listing:
    harvested = selection.harvested or (selection.source,)
    options = [
        ", ".join(some)
        for size in range(len(harvested), 0, -1)
        for some in combinations(harvested, size)
    ]
    sources = choices.one("sources", "Credited in exactly", as_options(options))
    filters = {
        state_in(source): "credited" if source in sources.split(", ") else Not("credited")
        for source in harvested
    }
    return works(selection, f"Credited in exactly {sources}", filters)
