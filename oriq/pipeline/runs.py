"""The log of builds. It lies outside the lake, so that a failed build is in it too."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import msgspec

from oriq.home import Home
from oriq.storage.files import FILES_AT_ONCE, as_json


class ProductRun(msgspec.Struct, kw_only=True):
    """One product in one build. A failed build's figures are of what it had made, unpublished."""

    outcome: Literal["passed", "failed", "not built"]
    # When it last got new data.
    load_date: dt.date | None = None
    # The dates of its newest snapshot, and of the oldest that is still some organisation's latest.
    fact_date: dt.date | None = None
    oldest_fact_date: dt.date | None = None
    rows: int = 0
    bytes: int = 0
    seconds: float = 0
    tests_passed: int = 0
    tests_failed: int = 0
    # Of all runs up to this one.
    success_share: float = 0
    # Hashes of its snapshots, and of whose and which source's they are.
    snapshots: str = ""
    coverage: str = ""
    # By table: all rows, and those of the latest snapshots.
    table_rows: dict[str, int] = {}
    current_rows: dict[str, int] = {}
    anomalies: list[str] = []
    shortfalls: list[str] = []


class Run(msgspec.Struct, kw_only=True):
    started_at: dt.datetime
    # A build that is killed stays "started".
    outcome: Literal["started", "published", "failed"] = "started"
    seconds: float | None = None
    publication: int | None = None
    dbt_tests_passed: int = 0
    contract_checks_passed: int = 0
    warnings: list[str] = []
    failures: list[str] = []
    restatements: list[str] = []
    products: dict[str, ProductRun] = {}


def success_share(product: str, runs: list[Run], *later: bool) -> float | None:
    """A run without measures was killed or is an earlier release's, and counts for all."""
    outcomes = [
        run.products[product].outcome == "passed" if run.products else run.outcome == "published"
        for run in runs
        if product in run.products or not run.products
    ]
    outcomes += later
    return sum(outcomes) / len(outcomes) if outcomes else None


def save_run(home: Home, run: Run) -> None:
    home.files.write(home.runs / f"{run.started_at:%Y%m%dT%H%M%S%f}.json", as_json(run))


def load_runs(home: Home) -> list[Run]:
    paths = [home.runs / name for name in home.files.names(home.runs) if name[0].isdecimal()]
    with ThreadPoolExecutor(FILES_AT_ONCE) as threads:
        contents = threads.map(home.files.read, paths)
        return [msgspec.json.decode(content, type=Run) for content in contents if content]
