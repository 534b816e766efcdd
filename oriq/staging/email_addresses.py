"""E-mail addresses stay in staging. They turn up in affiliations, names and even titles."""

import re

_ADDRESS = re.compile(r"(?:\{[^{}@]{1,300}\}|[\w.%+'-]{1,64})@(?:[\w-]{1,63}\.){1,8}[^\W\d_]{2,}\b")
# An `@` in one of these is part of an identifier.
_IDENTIFIER = re.compile(r"(?:oai:|(?:https?://(?:dx\.)?doi\.org/)?10\.\d{4,9}/)\S+")


def without_addresses(value: object) -> object:
    """The same nested lists and dictionaries, with each address replaced by a mark."""
    if isinstance(value, dict):
        return {key: without_addresses(item) for key, item in value.items()}
    if isinstance(value, list):
        return [without_addresses(item) for item in value]
    if isinstance(value, str) and "@" in value and not _IDENTIFIER.fullmatch(value):
        return _ADDRESS.sub("[e-mail]", value)
    return value
