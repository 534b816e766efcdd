"""What the filters have chosen."""

from dataclasses import dataclass
from pathlib import Path

ALL_TYPES, LAST_5_YEARS, ALL_YEARS = "All Types", "Last 5 Years", "All Years"


@dataclass(frozen=True)
class Selection:
    # Fixed for one run of a page, so that a build never shows half old and half new figures.
    publication: Path
    organisation: str
    organisation_name: str
    source: str
    compare_source: str
    publication_type: str
    period: str
    harvested: tuple[str, ...]
    is_synthetic: bool
