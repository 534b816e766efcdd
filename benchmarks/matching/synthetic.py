"""Synthetic records for the speed benchmark: two sources, no DOIs, and skewed words and names."""

import random
from dataclasses import replace
from itertools import accumulate

from benchmarks.matching.labelled_sets import Record

_SYLLABLES = [c + v for c in "bcdfghklmnprstvz" for v in ("a", "e", "i", "o", "u", "an", "er")]
_FILLERS = ["of", "in", "and", "for", "the", "with"]


class _Zipf:
    """Invented words, of which the commonest are very common."""

    def __init__(self, chance: random.Random, size: int, offset: int) -> None:
        self._chance = chance
        self._words = [
            "".join(chance.choices(_SYLLABLES, k=chance.randint(2, 4))) for _ in range(size)
        ]
        self._weights = list(accumulate(1 / (rank + offset) for rank in range(size)))

    def draw(self, count: int) -> list[str]:
        return self._chance.choices(self._words, cum_weights=self._weights, k=count)


def synthetic(size: int, seed: int = 1) -> list[Record]:
    """One in fifty is titled "Editorial", and the first has 5,000 authors."""
    chance = random.Random(seed)
    # A larger collection has more people, words and journals in it.
    words, venues = _Zipf(chance, 40 * int(size**0.5), 10), _Zipf(chance, size // 100 + 10, 20)
    families, givens = _Zipf(chance, size // 2, size // 200 + 10), _Zipf(chance, 3000, 10)
    records: list[Record] = []
    while len(records) < size:
        label, page = str(len(records)), chance.randint(1, 2000)
        count = min(int(chance.expovariate(0.3)) + 1, 30) if records else 5000
        names = list(zip(families.draw(count), givens.draw(count), strict=True))
        main = _phrase(chance, words, chance.randint(3, 9))
        title = f"{main}: {_phrase(chance, words, 4)}" if chance.random() < 0.3 else main
        if chance.random() < 0.02:
            title = main = "Editorial"
        record = Record(
            *(label, "OpenAlex", label, title, chance.randint(2000, 2025)),
            [f"{given} {family}".title() for family, given in names],
            *(f"Journal of {venues.draw(1)[0]}", str(chance.randint(1, 120)), ""),
            *(f"{page}-{page + 9}", "journal-article"),
        )
        records.append(record)
        if chance.random() < 0.6 or label == "0":
            records.append(_as_in_a_cris(chance, record, main, names))
    return records[:size]


def _phrase(chance: random.Random, words: _Zipf, count: int) -> str:
    drawn = words.draw(count)
    drawn.insert(chance.randint(1, count - 1), chance.choice(_FILLERS))
    return " ".join(drawn).capitalize()


def _as_in_a_cris(
    chance: random.Random, record: Record, main: str, names: list[tuple[str, str]]
) -> Record:
    title = main if chance.random() < 0.5 else record.title
    if chance.random() < 0.05:
        slip = chance.randrange(len(title))
        title = title[:slip] + title[slip + 1 :]
    has_details = chance.random() < 0.6
    return replace(
        record,
        id=f"c{record.id}",
        source="CRIS",
        title=title,
        year=(record.year or 0) + (chance.random() < 0.1),
        authors=[f"{family.title()}, {given[0].upper()}." for family, given in names],
        volume=record.volume * has_details,
        pages=record.pages * has_details,
        type="Article",
    )
