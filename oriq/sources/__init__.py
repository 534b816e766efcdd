"""Readers for what each source hands out. They judge a file's form, never a record's quality."""

from oriq.errors import OriqError
from oriq.sources import cris, crossref, nl_orgs, openaire, openalex, ror
from oriq.sources.reading import Source

SOURCES: dict[str, Source] = {
    module.SOURCE.name: module.SOURCE
    for module in (cris, openalex, openaire, crossref, ror, nl_orgs)
}


def source_named(name: str) -> Source:
    try:
        return SOURCES[name.lower().replace("_", "-")]
    except KeyError:
        raise OriqError(f"Unknown source {name!r}. Choose from: {', '.join(SOURCES)}.") from None
