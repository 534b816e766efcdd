"""The log of builds. It lies outside the lake, so that a failed build is in it too."""

import datetime as dt
from typing import Literal

import msgspec

from oriq.home import Home, write_json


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


def save_run(home: Home, run: Run) -> None:
    write_json(home.runs / f"{run.started_at:%Y%m%dT%H%M%S%f}.json", run)


def load_runs(home: Home) -> list[Run]:
    paths = sorted(home.runs.glob("[0-9]*.json"))
    return [msgspec.json.decode(path.read_bytes(), type=Run) for path in paths]
