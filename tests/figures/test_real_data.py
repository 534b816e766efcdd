"""Every real file in a supported format, and Twente's pair against the counts that come with it."""

import datetime as dt

import pytest

from oriq.home import Home
from oriq.pipeline.build import build
from oriq.sources import SOURCES
from oriq.staging.ingest import Ingest, ingest
from tests.support.lakes import DATA, Figures, Lake, needs_real_data, pick

pytestmark = needs_real_data
TWENTE, ANYONE, BIELEFELD = "006hf6230", "04pp8hn57", "02hpadn98"

# Source, files, and the distinct records in them.
FILES = [
    ("openalex", "api/cursor-page-2024.json.gz", 200),
    ("openalex", "api/cursor-page-2026.json.gz", 200),
    ("openalex", "api/doi-filter-page-2026.json.gz", 49),
    ("openalex", "one-author", 82),
    ("openalex", "single", 11),
    ("openalex", "snapshot/omid-sample", 29),
    ("openalex", "snapshot/updated_date=2021-11-03", 50),
    ("openalex", "snapshot/updated_date=2023-05-16", 27),
    ("openalex", "twente/works-2024-01.jsonl", 5),
    ("openalex", "utrecht", 35),
    ("crossref", "api", 460),
    ("crossref", "one-author", 52),
    ("crossref", "public-data-file", 4003),
    ("crossref", "single", 12),
    ("crossref", "twente", 1),
    ("openaire", "api", 271),
    ("openaire", "dump-netherlands-2023", 22),
    ("openaire", "dump-old", 1000),
    ("cris", "cerif-1.1-validator", 7),
    ("cris", "twente/cerif-getrecord-publication.xml", 1),
]


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("real"))

    def stage(source, name, ror_id=None, day=0, is_credited=False):
        date = dt.date(2026, 1, 1) + dt.timedelta(day)
        owners = [ror_id] if ror_id else []
        return ingest(
            home, Ingest(SOURCES[source], [DATA / source / name], owners, date, is_credited)
        )

    results = {
        "ror": stage("ror", ""),
        "baseline": stage("nl-orgs", "nl_orgs_baseline.xlsx"),
        "twente": stage("openalex", "twente/works-2025-11.rebuilt.jsonl.gz", TWENTE),
    }
    stage("cris", "twente/cerif-listrecords-2025-11.rebuilt.xml", TWENTE)
    stage("cris", "cerif-1.2-guidelines", BIELEFELD)
    for day, (source, name, _) in enumerate(FILES):
        results[source, name] = stage(source, name, ANYONE, day, is_credited=True)
    build(home)
    return Lake(home), results


@pytest.mark.parametrize(("source", "name", "count"), FILES)
def test_every_record_reaches_silver(real, source, name, count):
    lake, results = real
    manifest = results[source, name].manifest
    assert (manifest.records, manifest.set_aside) == (count, 0)
    assert len(lake.rows("silver.source_records", snapshot_id=manifest.snapshot_id)) == count


def test_the_registries(real):
    lake, results = real
    assert results["ror"].manifest.records == 1482 + 124
    # `nvt`, an empty cell and the Total row are set aside; one id is listed twice.
    assert (results["baseline"].manifest.records, results["baseline"].manifest.set_aside) == (90, 3)
    row = lake.rows("gold.organisations", organisation_ror_id=TWENTE)[0]
    assert pick(row, "organisation_name organisation_group") == ("University of Twente", "UNL")


def test_twente(real):
    lake, results = real
    twente = Figures(lake, TWENTE)
    assert results["twente"].counts.credited == {TWENTE: 142}
    assert twente.overlap() == (54, 142, 0)
    # Of the 196 shared DOIs, one is a book's on one of its chapters.
    assert pick(twente.coverage(), "uncredited_in_compared unchecked_in_compared") == (53, 1)
    assert pick(twente.completeness("doi"), "filled invalid") == (195, 1)
    assert twente.agreement("publication_year") == (195 - 37, 37)


def test_the_guidelines_example_has_five_publications_beside_its_journals_and_products(real):
    (row,) = Figures(real[0], BIELEFELD).rows("gold.organisations", source="CRIS")
    assert pick(row, "records non_publications") == (5, 2 + 5)
