"""A steward enters a fix list in the demo's CRIS, and harvests it again."""

import datetime as dt
import gzip
import tempfile
from pathlib import Path

from lxml import etree

from oriq.demo.world import DATES
from oriq.sources import SOURCES
from oriq.staging.manifest import load_manifests
from oriq.staging.snapshots import Draft, stage

NEXT_MONTH = DATES[-1] + dt.timedelta(days=20)
_PLACES = {"doi": "{*}DOI", "issn": "{*}PublishedIn/{*}Publication/{*}ISSN"}


def enter_and_harvest(home, ror_id, rows):
    (latest,) = [
        manifest
        for manifest in load_manifests(home)
        if (manifest.source, manifest.date, manifest.organisations) == ("cris", DATES[-1], [ror_id])
    ]
    with tempfile.TemporaryDirectory() as folder:
        files = []
        for number, file in enumerate(latest.files):
            page = etree.fromstring(gzip.decompress((latest.folder(home) / file.path).read_bytes()))
            for record in page.iter("{*}record"):
                for row in rows:
                    if row["record_id"] == record.findtext("{*}header/{*}identifier"):
                        _enter(record.find("{*}metadata/*"), row["field"], row["proposed_value"])
            files.append((Path(folder) / f"{number}.xml", False))
            files[-1][0].write_bytes(etree.tostring(page))
        draft = Draft(SOURCES["cris"], files, [ror_id], NEXT_MONTH, is_synthetic=True)
        stage(home, draft, lambda *_: None)


def _enter(publication, field, value):
    parent, _, name = f"./{_PLACES[field]}".rpartition("/")
    element = publication.find(_PLACES[field])
    if element is None:
        element = etree.SubElement(
            publication.find(parent), name.replace("*", etree.QName(publication).namespace)
        )
    element.text = value
