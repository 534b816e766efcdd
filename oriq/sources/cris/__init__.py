"""A CRIS's own records."""

from oriq.sources.cris import oai_pmh
from oriq.sources.cris.records import Entity, Publication
from oriq.sources.reading import Source

SOURCE = Source(
    name="cris",
    label="CRIS",
    contents="CERIF publications",
    suffixes=(".xml",),
    read=lambda stream, _name: oai_pmh.read_reply(stream),
    tables={"publications": Publication, "entities": Entity},
)
