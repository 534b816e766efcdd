from dataclasses import replace

import pytest

from oriq.settings import follow
from oriq.staging.manifest import latest_snapshot
from tests.harvest.services import Page, oai_error
from tests.harvest.staged import US, ids
from tests.support.records import cerif_record, cris, deleted

PUBLICATIONS = "openaire_cris_publications"
RECENT = "2026-06-10"


def short_ids(home):
    return {key.rpartition("/")[2] for key in ids(home, "cris")}


def fetched(services):
    """The first request of each list of records."""
    queries = [call.query for call in services.calls if call.is_listing and not call.cursor]
    return [(query.get("set"), query.get("from")) for query in queries]


@pytest.fixture
def first_harvest(services, harvest):
    services.sets[PUBLICATIONS] = [cris(id=f"p{number}") for number in range(10)]
    services.sets["openaire_cris_persons"] = [cerif_record("Person", "", id="anna")]
    harvest("cris")
    services.calls.clear()
    return services.sets[PUBLICATIONS]


def test_cerif_comes_with_its_person_unit_and_funding_sets(services, harvest):
    services.sets[PUBLICATIONS] = [cris()]
    services.fault = lambda call, _: "funding" in str(call.query) and oai_error("badArgument")
    assert harvest("cris")["cris"].status == "staged"
    names = [name.removeprefix("openaire_cris_") for name, _ in fetched(services)]
    assert names == ["publications", "persons", "orgunits", "projects", "funding"]


@pytest.mark.parametrize(
    ("offered", "sets", "chosen"),
    [
        (["oai_dc", "mods", "nl_didl", "oai_openaire"], ["theses"], ("oai_openaire", None)),
        (
            ["oai_dc", "mods", "nl_didl"],
            ["persons", "publications:all"],
            ("nl_didl", "publications:all"),
        ),
        (["oai_dc", "didl_mods"], ["theses"], ("didl_mods", None)),
        (["mets", "oai_dc"], ["theses"], ("oai_dc", None)),
        (
            ["oai_cerif_openaire_v1_1", "oai_cerif_openaire_v1_2"],
            [PUBLICATIONS],
            ("oai_cerif_openaire_v1_2", PUBLICATIONS),
        ),
    ],
)
def test_the_richest_format_is_chosen(services, harvest, offered, sets, chosen):
    services.formats, services.sets = offered, {name: [cris()] for name in sets}
    harvest("cris")
    query = next(call.query for call in services.calls if call.is_listing)
    assert (query["metadataPrefix"], query.get("set")) == chosen


def test_an_endpoint_without_a_known_format_or_without_records_gives_no_snapshot(services, harvest):
    assert "lists no records" in harvest("cris")["cris"].message
    services.formats = ["marc"]
    assert "it offers marc" in harvest("cris")["cris"].message


def test_the_host_alone_leads_to_pures_endpoint(home, services, harvest):
    services.sets[PUBLICATIONS] = [cris()]
    follow(home, {US: {"cris": services.url}})
    harvest("cris")
    assert latest_snapshot(home, "cris", US).asked.service == f"{services.url}/ws/oai"


@pytest.mark.parametrize("total", [None, 3], ids=["no total", "a total that is too low"])
def test_a_list_is_followed_to_its_end_whatever_it_announces(home, services, harvest, total):
    services.sets[PUBLICATIONS] = [cris() for _ in range(100)]
    services.fault = lambda _, page: isinstance(page, Page) and replace(page, total=total)
    harvest("cris")
    assert len(ids(home, "cris")) == 100


def test_later_harvests_fetch_the_changes_and_give_a_whole_snapshot(
    home, services, harvest, first_harvest
):
    first_harvest[0] = deleted("p0", datestamp=RECENT)
    del first_harvest[1]
    first_harvest.append(cris(id="new", datestamp=RECENT))
    services.sets["openaire_cris_persons"] = []
    harvest("cris")
    assert short_ids(home) == {"new", *(f"p{number}" for number in range(2, 10))}
    assert {start for _, start in fetched(services)} == {"2026-06-09"}

    # The deletion that only a comparison found holds in the harvests after it.
    services.calls.clear()
    harvest("cris")
    assert len(short_ids(home)) == 9
    assert {start for _, start in fetched(services)} == {"2026-06-09"}


def test_a_record_that_turns_up_with_an_old_date_leads_to_a_full_harvest(
    home, services, harvest, first_harvest
):
    first_harvest.append(cris(id="back-dated"))
    harvest("cris")
    assert "back-dated" in short_ids(home)
    assert (PUBLICATIONS, None) in fetched(services)


@pytest.mark.parametrize(
    "alter",
    [
        lambda page: replace(page, records=page.records[:-1], total=None),
        lambda _: oai_error("badVerb"),
    ],
    ids=["leaves one out", "is not supported"],
)
def test_a_faulty_list_of_identifiers_deletes_nothing(
    home, services, harvest, first_harvest, alter
):
    services.fault = lambda call, page: (
        call.query["verb"] == "ListIdentifiers" and isinstance(page, Page) and alter(page)
    )
    assert harvest("cris")["cris"].status == "staged"
    assert len(short_ids(home)) == 10


def test_a_harvest_far_smaller_than_the_last_is_held_back(home, harvest, first_harvest):
    del first_harvest[5:]
    assert "5 records for" in harvest("cris")["cris"].message
    assert len(short_ids(home)) == 10
