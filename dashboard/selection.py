"""What the filters have chosen."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from oriq.home import Home

FILTERS = ("organisation", "source", "compare", "type", "period")
ALL_TYPES, LAST_5_YEARS, ALL_YEARS = "All Types", "Last 5 Years", "All Years"
PUBLICATION_TYPES = [
    "Journal Article",
    "Conference Paper",
    "Book",
    "Book Chapter",
    "Preprint",
    "Thesis",
    "Report",
    "Other",
]
_PLURALS = {ALL_TYPES: "Publications", "Thesis": "Theses", "Other": "Publications of other types"}


class Published(NamedTuple):
    home: Home
    catalogue: Path


@dataclass(frozen=True)
class Selection:
    # Fixed for one run of a page, so that a build never shows half old and half new figures.
    publication: Published
    organisation: str
    organisation_name: str
    source: str
    compare_source: str
    publication_type: str
    period: str
    harvested: tuple[str, ...]
    is_synthetic: bool
    # The year of the organisation's latest snapshot.
    running_year: int | None
    other_ror_ids: int
    units: tuple[str, ...]

    @property
    def type_in_words(self) -> str:
        return _PLURALS.get(self.publication_type, f"{self.publication_type.capitalize()}s")

    @property
    def period_in_words(self) -> str:
        year = self.running_year
        if self.period == ALL_YEARS:
            return "from all years"
        if year is None:
            return "from the last five years"
        if self.period == LAST_5_YEARS:
            return f"from {year - 4} to {year} ({year} is incomplete)"
        return f"from {self.period}" + (", which is incomplete" if int(self.period) >= year else "")
