"""Pairwise precision, recall and F1."""

import zlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from benchmarks.matching.labelled_sets import Record

Pair = tuple[str, str]
HALVES = ("tuning", "held-out")


@dataclass(frozen=True)
class Score:
    right: int
    false: set[Pair]
    missed: set[Pair]

    @property
    def precision(self) -> float:
        return self.right / max(self.right + len(self.false), 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.right + len(self.missed), 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / max(2 * self.right + len(self.false) + len(self.missed), 1)


def score(records: list[Record], clusters: Mapping[str, object], half: str | None) -> Score:
    """A matcher sees the whole set. A pair then counts in the half of its first record's work."""
    true = _pairs(records, {record.id: record.label for record in records}, half)
    found = _pairs(records, clusters, half)
    return Score(len(true & found), found - true, true - found)


def _pairs(records: list[Record], clusters: Mapping[str, object], half: str | None) -> set[Pair]:
    members = defaultdict(list)
    for record in sorted(records, key=lambda record: (record.source, record.id)):
        members[clusters.get(record.id, ("alone", record.id))].append(record)
    # In a set with two sources, only pairs across them are labelled.
    is_linkage = len({record.source for record in records}) > 1
    return {
        (one.id, other.id)
        for cluster in members.values()
        for one, other in combinations(cluster, 2)
        if not (is_linkage and one.source == other.source)
        and half in (None, HALVES[zlib.crc32(one.label.encode()) % 2])
    }
