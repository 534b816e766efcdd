"""Promises against what was measured, and a producer's contract."""

import datetime as dt

import pytest

from oriq import Monitor
from oriq.governance.mesh import Mesh
from oriq.health.report import assess
from oriq.pipeline.runs import load_runs
from tests.support.lakes import REPOSITORY, oriq
from tests.support.producers import producers_contract

MESH = Mesh(REPOSITORY)
HARVESTED = dt.date(2025, 6, 1)


def test_a_run_records_each_product(small):
    (run,) = load_runs(small)
    assert run.products.keys() == MESH.products.keys()
    product = run.products["openalex"]
    assert (product.rows, product.fact_date, product.success_share) == (2, HARVESTED, 1)
    assert product.load_date == run.started_at.astimezone().date()
    files = (small.lake_data / "bronze" / "openalex_works").rglob("*.parquet")
    assert product.bytes == sum(path.stat().st_size for path in files)
    assert (product.tests_passed > 0, product.tests_failed) == (True, 0)


@pytest.mark.parametrize(("age", "score"), [(45, 100), (46, 98), (90, 0)])
def test_a_snapshot_past_its_promised_age_is_an_alert(small, age, score):
    health = assess(small, MESH, HARVESTED + dt.timedelta(age))
    (product,) = (one for one in health.products if one.product.name == "cris")
    assert (product.scores["freshness"], bool(health.alerts)) == (score, age > 45)


def test_a_jump_in_rows_and_empty_titles_raise_alerts_and_still_publish(grown):
    assert grown.run.outcome == "published"
    alerts = "\n".join(Monitor(grown.home.path).alerts())
    assert "bronze.cris_publications: 21 rows in the latest snapshots, against 2" in alerts
    assert "bronze.cris_publications: title is filled in 1 of 21 rows" in alerts
    assert "bronze.openalex" not in alerts
    assert ("openalex: its oldest" in alerts, "cris: its oldest" in alerts) == (True, False)
    checked = oriq(grown.home, "status", "--check")
    assert (checked.returncode, oriq(grown.home, "status").returncode) == (1, 0)
    assert "against Synthetic C1 0.1.0" in checked.stdout
    assert "1 failed\n  publications: The rule." in checked.stdout


def test_a_producers_sql_reads_no_file(built, tmp_path):
    (tmp_path / "empty.csv").write_text("name\n")
    contract = producers_contract(
        tmp_path, f"select count(*) from read_csv('{tmp_path}/empty.csv')"
    )
    assert "1 failed" in oriq(built, "producer-contract", "cris", contract).stdout
    assert oriq(built, "producer-contract", "cris", "--remove").stdout == "Removed.\n"


def test_a_file_that_is_no_contract_is_refused(built, tmp_path):
    (tmp_path / "notes.yaml").write_text("title: notes")
    result = oriq(built, "producer-contract", "openaire", tmp_path / "notes.yaml")
    assert "notes.yaml: no ODCS 3.1 contract" in result.stderr
    assert not built.producer_contracts.exists()
