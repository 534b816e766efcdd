"""A spreadsheet's cell of authors, as separate names."""

import re

_SEPARATOR = re.compile(r"\s*(?:\|+|;|\n|//)\s*")
_CONJUNCTION = re.compile(r",?\s+(?:&|and|en)\s+")
_PREFIX = r"(?:van|von|der|den|de|ten|ter|te|het|'t|in|op|la|le|da|di|del)"
_INITIALS = re.compile(
    rf"(?:(?:[^\W\d_]{{1,2}}\.|[A-Z]{{1,3}}\b|Jr\b\.?)[\s-]*)+(?:\s*{_PREFIX}\b)*"
)


def has_separator(cell: str) -> bool:
    return bool(_SEPARATOR.search(cell))


def split_authors(cell: str, commas_separate: bool) -> list[str]:
    """Commas separate people only in a column that never uses a clearer separator."""
    if not commas_separate:
        return [name for name in _SEPARATOR.split(cell) if name]
    return [name for part in _CONJUNCTION.split(cell) for name in _split_at_commas(part)]


def _split_at_commas(text: str) -> list[str]:
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if any(_INITIALS.fullmatch(part) for part in parts):
        names: list[str] = []
        for part in parts:
            if names and _INITIALS.fullmatch(part):
                names[-1] += f", {part}"
            else:
                names.append(part)
        return names
    # "Anna Visser, Bo Smit" is two people, and "van der Berg, Jan Willem" one.
    are_whole = all(len(re.sub(rf"(?i)\b{_PREFIX}\s", "", part).split()) > 1 for part in parts)
    if are_whole or len(parts) % 2:
        return parts
    return [f"{family}, {given}" for family, given in zip(parts[::2], parts[1::2], strict=True)]
