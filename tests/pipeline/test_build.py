"""One home through several builds. Each build takes seconds, so the tests share the first."""

import os

import pytest

from oriq.errors import OriqError
from oriq.pipeline.build import build
from oriq.pipeline.runs import load_runs
from tests.support.checkouts import MONITOR
from tests.support.lakes import Figures, Lake, Snapshot, all_rows, oriq, staged
from tests.support.records import ELSEWHERE, FURTHER_AWAY, cris, openalex

US, THEM = ELSEWHERE, FURTHER_AWAY
LATER = Snapshot("cris", [cris("10.5555/a", id="a"), cris(title="New")], "2025-09-01")


def data_files(home, tables):
    query = (
        "select path from __ducklake_metadata_lake.ducklake_data_file where end_snapshot is null "
        "and table_id in (select table_id from __ducklake_metadata_lake.ducklake_table "
        "where list_contains(?, table_name))"
    )
    return {row["path"] for row in Lake(home).query(query, [tables])}


def test_1_a_paper_shared_with_another_organisation_is_no_snapshot_of_it(small):
    (row,) = Figures(Lake(small), THEM).rows("gold.organisations", source="OpenAlex")
    assert (row["is_harvested"], row["records"]) == (False, None)


def test_nothing_new_is_not_built_again_and_starts_no_dbt(built):
    result = oriq(built, "build", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "Nothing new" in result.stdout
    assert "oriq.pipeline.build" in result.stderr
    assert " dbt." not in result.stderr


def test_10_a_later_snapshot_adds_rows_and_rewrites_none(small, grown):
    history = ["cris_publications", "source_records", "match_keys", "record_matches"]
    history += ["coverage_timeline", "completeness_timeline", "accuracy_timeline"]
    lake = Lake(grown.home)
    assert grown.run.restatements == []
    assert data_files(small, history) < data_files(grown.home, history)
    assert lake.rows("gold.completeness_timeline", snapshot_date="2025-06-01") == Lake(small).rows(
        "gold.completeness_timeline"
    )
    assert Figures(lake, US).completeness("doi")["total"] == 20
    # A reader that was open keeps its own publication.
    assert Figures(grown.reader, US).completeness("doi")["total"] == 1
    # The sources without a new snapshot were not tested again.
    first, second = (run.products["openalex"].tests_passed for run in load_runs(grown.home))
    assert second == 1 < first


def test_10_a_back_dated_snapshot_or_a_new_scope_restates_and_status_says_so(built):
    built.settings.write_text(
        f'[organisations.{US}]\ninclude = ["{THEM}"]\n[organisations.{THEM}]\n'
    )
    assert Snapshot("openalex", [openalex()], "2025-01-01").stage(built, THEM).is_back_dated
    assert "Run `oriq build`" in oriq(built, "status").stdout
    build(built)
    assert Figures(Lake(built), US).overlap() == (0, 1, 1)
    assert Figures(Lake(built), THEM).overlap() == (0, 1, 0)
    status = oriq(built, "status").stdout
    assert f"{US}: all figures were restated, because its scope changed" in status
    assert f"{THEM}: figures from 2025-01-01 were restated" in status


@pytest.mark.parametrize(
    ("model", "sound", "broken", "message"),
    [
        (
            "completeness_by_year",
            "    filled,",
            "    filled, 1 as not_in_the_contract,",
            "(?s)completeness_by_year.*not_in_the_contract",
        ),
        (
            "detail_records",
            "where members.is_counted",
            "where members.is_counted and members.doi is null",
            "figures_equal_their_lists",
        ),
    ],
    ids=["a column", "a dbt test"],
)
def test_a_broken_model_stops_the_build(built, checkout, model, sound, broken, message):
    before = all_rows(built)
    checkout.edit(f"{MONITOR}/models/output_ports/v1/{model}.sql", sound, broken)
    with pytest.raises(OriqError, match=message):
        build(built, root=checkout.root, select=[model])
    assert all_rows(built) == before


def test_a_broken_quality_rule_stops_the_build_and_the_run_is_recorded(built, checkout):
    before = all_rows(built)
    checkout.edit(
        "contracts/gold/completeness_metrics.odcs.yaml", "missing != total", "missing = total"
    )
    LATER.stage(built, US)
    with pytest.raises(OriqError, match=r"gold\.completeness_metrics: .*verdicts add up"):
        build(built, root=checkout.root)
    assert all_rows(built) == before
    run = load_runs(built)[-1]
    gold, bronze = run.products["ori_quality_monitor"], run.products["cris"]
    assert (run.outcome, gold.outcome, gold.success_share) == ("failed", "failed", 0.5)
    assert (bronze.outcome, bronze.rows, str(bronze.fact_date)) == ("passed", 4, LATER.date)
    assert "The last build failed" in oriq(built, "status", "--check").stderr


def test_a_second_build_at_once_is_refused(built):
    with built.lock("build"):
        assert "Another build is running" in oriq(built, "build").stderr


def test_a_staged_file_that_fails_its_checksum_is_named(built):
    path = next((LATER.stage(built, US).manifest.folder(built) / "files").iterdir())
    path.write_text("{}")
    with pytest.raises(OriqError, match=f"{path.name}.*checksum.*oriq withdraw cris-2025-09-01-4"):
        build(built)


@staged(Snapshot("openalex", [{"id": "W1"}], is_credited=True))
def test_one_record_with_nothing_but_its_id_has_figures(ours):
    assert ours.completeness("doi", source="OpenAlex")["percentage"] == 0
