"""OpenAlex works, in the schemas of 2021 to 2026."""

import re
from typing import Annotated

import msgspec
from msgspec import Struct

from oriq.sources.json_items import JSON_SUFFIXES, peek, read_json
from oriq.sources.reading import (
    NO_KEY,
    Code,
    Finding,
    Number,
    Odd,
    Presence,
    Record,
    Source,
    Text,
    Texts,
    keep_presence,
)

_WORK_ID = r"^(https://openalex\.org/)?W\d+$"


class Institution(Struct):
    ror: Text = None


class Author(Struct):
    id: Text = None
    display_name: Text = None
    orcid: Text = None


class Authorship(Struct):
    author: Author | None = None
    raw_author_name: Text = None
    raw_orcid: Text = None
    is_corresponding: bool | None = None
    institutions: list[Institution | None] | None = None
    raw_affiliation_strings: Texts = None
    raw_affiliation_string: Text = None


class Venue(Struct):
    display_name: Text = None
    type: Text = None
    issn: Texts = None
    issn_l: Text = None
    host_organization_name: Text = None
    publisher: Text = None
    url: Text = None
    license: Text = None


class PrimaryLocation(Struct):
    source: Venue | None = None
    raw_type: Text = None
    license: Text = None


class Location(Struct):
    landing_page_url: Text = None
    license: Text = None


class Ids(Struct):
    doi: Text = None
    pmid: Code = None
    pmcid: Code = None


class Biblio(Struct):
    volume: Code = None
    issue: Code = None
    first_page: Code = None


class OpenAccess(Struct):
    oa_status: Text = None


class Award(Struct):
    doi: Text = None
    funder_award_id: Code = None


class Work(Struct):
    id: Annotated[str, msgspec.Meta(pattern=_WORK_ID)]
    doi: Text = None
    ids: Ids | None = None
    title: Text = None
    display_name: Text = None
    publication_year: Number = None
    language: Text = None
    type: Text = None
    type_crossref: Text = None
    authorships: list[Authorship | None] | None = None
    is_authors_truncated: bool | None = None
    corresponding_author_ids: Texts = None
    primary_location: PrimaryLocation | None = None
    locations: list[Location | None] | None = None
    host_venue: Venue | None = None
    alternate_host_venues: list[Venue | None] | None = None
    biblio: Biblio | None = None
    open_access: OpenAccess | None = None
    awards: list[Award | None] | None = None
    is_xpac: bool | None = None
    indexed_in: Texts = None
    doi_registration_agency: Text = None
    updated_date: Text = None
    abstract_inverted_index: Presence = NO_KEY
    referenced_works: Presence = NO_KEY
    referenced_works_count: Presence = NO_KEY
    funders: Presence = NO_KEY
    grants: Presence = NO_KEY

    def __post_init__(self) -> None:
        keep_presence(self, "abstract_inverted_index", "funders", "grants")
        keep_presence(self, "referenced_works", "referenced_works_count")


_WORK = msgspec.json.Decoder(Work, strict=False)


def _read_work(raw: msgspec.Raw, place: str) -> Finding:
    try:
        return Record("works", _WORK.decode(raw))
    except msgspec.ValidationError as error:
        loose = peek(raw)
        if re.match(_WORK_ID, str(loose.get("id"))):
            return Odd(place, f"{loose['id']}: {error}")
        if "ids" in loose and "id" not in loose:
            return Odd(place, "the work has no `id`; was the page fetched with `select`?")
        return Odd(place, "no OpenAlex work id", is_foreign=True)


SOURCE = Source(
    name="openalex",
    label="OpenAlex",
    contents="OpenAlex works",
    suffixes=JSON_SUFFIXES,
    read=lambda stream, _columns: read_json(stream, _read_work),
    tables={"works": Work},
    affiliations_sql="""
        select id, unnest(flatten([author.institutions for author in authorships])).ror as ror
        from works
    """,
    dois_sql="select id, record_number, [coalesce(doi, ids.doi)] as texts from works",
)
