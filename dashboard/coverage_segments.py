"""The parts of a coverage bar, as the Coverage widgets name and colour them."""

from typing import Any

from dashboard.charts import segment
from dashboard.gold import Row
from dashboard.theme import SHARED, SOURCE_COLOURS, tint

# Why a work of the primary source is not credited in the compared one: name, tint and pattern.
CAUSES = {
    "uncredited": ("Uncredited there", 0.6, ""),
    "absent": ("Absent there", 1.0, ""),
    "out_of_scope": ("Out of its scope", 0.4, "/"),
    "unchecked": ("Not checked", 0.18, ""),
}


def coverage_segments(rows: list[Row], labels: list[str]) -> list[Any]:
    totals = [row["total"] for row in rows]
    colour = SOURCE_COLOURS[rows[0]["primary_source"]]
    parts = [segment("In both", labels, [row["in_both"] for row in rows], totals, SHARED)]
    for cause, (name, strength, pattern) in CAUSES.items():
        counts = [row[f"{cause}_in_compared"] for row in rows]
        parts.append(segment(name, labels, counts, totals, tint(colour, strength), pattern))
    for source in dict.fromkeys(row["compare_source"] for row in rows):
        counts = [row["only_in_compared"] if row["compare_source"] == source else 0 for row in rows]
        parts.append(segment(f"Only in {source}", labels, counts, totals, SOURCE_COLOURS[source]))
    return parts
