"""One home through several builds. Each build takes seconds, so the tests share the first."""

import shutil
import subprocess
import sys

import pytest
from filelock import FileLock

from oriq.errors import OriqError
from oriq.governance.contracts import load_contracts
from oriq.pipeline.build import build
from oriq.pipeline.runs import load_runs
from tests.support.lakes import REPOSITORY, Figures, Lake, Snapshot, oriq
from tests.support.records import ELSEWHERE, FURTHER_AWAY, cris, openalex

US, THEM = ELSEWHERE, FURTHER_AWAY
LATER = Snapshot("cris", [cris("10.5555/a", id="a"), cris(title="New")], "2025-09-01")


def all_rows(home):
    lake = Lake(home)
    return {
        contract.relation: lake.rows(contract.relation) for contract in load_contracts(REPOSITORY)
    }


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


def test_nothing_new_is_not_built_again(built):
    assert build(built) is None


def test_10_a_later_snapshot_adds_rows_rewrites_none_and_equals_a_rebuild(built):
    history = ["cris_publications", "source_records", "match_keys", "record_matches"]
    history += ["coverage_timeline", "completeness_timeline", "accuracy_timeline"]
    reader, files = Lake(built), data_files(built, history)
    points = reader.rows("gold.completeness_timeline")

    LATER.stage(built, US)
    assert build(built).restatements == []
    assert files < data_files(built, history)
    now = Lake(built).rows("gold.completeness_timeline")
    assert [row for row in now if str(row["snapshot_date"]) != LATER.date] == points
    assert Figures(Lake(built), US).completeness("doi")["total"] == 2
    # A reader that was open keeps its own publication.
    assert Figures(reader, US).completeness("doi")["total"] == 1

    incremental = all_rows(built)
    shutil.rmtree(built.cache)
    build(built, full=True)
    assert all_rows(built) == incremental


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
    ("path", "sound", "broken", "message"),
    [
        (
            "contracts/gold/completeness_metrics.odcs.yaml",
            "filled + invalid + missing != total",
            "filled + invalid + missing = total",
            "gold.completeness_metrics: .*verdicts add up",
        ),
        (
            "gold_products/ori_quality_monitor/models/output_ports/v1/completeness_metrics.sql",
            "    filled,",
            "    filled,\n    1 as not_in_the_contract,",
            "(?s)completeness_metrics.*not_in_the_contract",
        ),
        (
            "gold_products/ori_quality_monitor/models/output_ports/v1/detail_records.sql",
            "where members.is_counted",
            "where members.is_counted and members.doi is null",
            "figures_equal_their_lists",
        ),
    ],
    ids=["a quality rule", "a column", "a dbt test"],
)
def test_a_broken_contract_stops_the_build(built, checkout, path, sound, broken, message):
    before = all_rows(built)
    checkout.edit(path, sound, broken)
    LATER.stage(built, US)
    with pytest.raises(OriqError, match=message):
        build(built, root=checkout.root)
    assert all_rows(built) == before
    run = load_runs(built)[-1]
    gold, bronze = run.products["ori_quality_monitor"], run.products["cris"]
    assert (run.outcome, gold.outcome, gold.success_share) == ("failed", "failed", 0.5)
    assert (bronze.outcome, bronze.rows, str(bronze.fact_date)) == ("passed", 4, LATER.date)
    assert "The last build failed" in oriq(built, "status", "--check").stderr


def test_a_killed_build_leaves_the_publication_whole_and_the_next_one_works(built):
    before = all_rows(built)
    LATER.stage(built, US)
    script = (
        "import os, pathlib, sys; from oriq.home import Home\n"
        "from oriq.pipeline.build import build\n"
        "build(Home(pathlib.Path(sys.argv[1])), lambda _, step, *__: "
        "step == 'coverage_records' and os._exit(9))"
    )
    assert subprocess.run([sys.executable, "-c", script, built.path], check=False).returncode == 9
    assert all_rows(built) == before
    assert "Last build: interrupted" in oriq(built, "status").stdout
    build(built)
    assert Figures(Lake(built), US).completeness("doi")["total"] == 2


def test_a_second_build_at_once_is_refused(built):
    with FileLock(built.lock_file("build")):
        assert "Another build is running" in oriq(built, "build").stderr


def test_a_staged_file_that_fails_its_checksum_is_named(built):
    path = next(built.staging.glob("openalex/*/files/*"))
    path.write_text("{}")
    shutil.rmtree(built.cache)
    with pytest.raises(OriqError, match=f"{path.name}.*checksum"):
        build(built, full=True)


def test_one_file_of_one_source_builds(home):
    Snapshot("openalex", [{"id": "W1"}], is_credited=True).stage(home, US)
    build(home)
    assert Figures(Lake(home), US).completeness("doi", source="OpenAlex")["percentage"] == 0
