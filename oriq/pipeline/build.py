"""Build on a copy of the last good catalogue, test, and publish.

A build that fails or is killed leaves only its copy behind, so the next one starts clean.
"""

import datetime as dt
import shutil
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock, Timeout

from oriq.errors import OriqError
from oriq.governance.contract_tests import Checks, check_contracts
from oriq.governance.mesh import Mesh
from oriq.health.measures import measure_products
from oriq.health.producer_contracts import check_producer_contracts
from oriq.home import Home
from oriq.lake import current_publication, open_publication
from oriq.layout import ROOT
from oriq.pipeline.dbt_build import ARTEFACTS, run_dbt
from oriq.pipeline.inputs import Inputs, write_inputs
from oriq.pipeline.partial import models_to_build
from oriq.pipeline.project import prepare_project, rules_fingerprint, write_profile
from oriq.pipeline.publications import Publication, freeze, load_current, next_number, publish
from oriq.pipeline.restatements import find_restatements
from oriq.pipeline.runs import Run, load_runs, save_run

# Gets the stage, what is being done in it, and how many of how many steps are done.
Progress = Callable[[str, str, int, int], None]


def build(
    home: Home,
    progress: Progress = lambda *_: None,
    full: bool = False,
    root: Path = ROOT,
    select: Sequence[str] = (),
) -> Run | None:
    """Publish what is staged. Returns None where the current publication has it all."""
    inputs = Inputs.of(home)
    if not inputs.places:
        raise OriqError(
            f"Nothing is staged in {home.path}. Run `oriq harvest` or `oriq ingest` first."
        )
    if full and select:
        raise OriqError("Give either --full or --select.")
    try:
        with FileLock(home.lock_file("build"), blocking=False):
            return _Build(home, Mesh(root), inputs, progress, select).run(full)
    except Timeout:
        raise OriqError(f"Another build is running in {home.path}. Wait for it.") from None


class _Build:
    def __init__(
        self, home: Home, mesh: Mesh, inputs: Inputs, progress: Progress, select: Sequence[str]
    ) -> None:
        self.home, self.mesh, self.inputs, self.progress = home, mesh, inputs, progress
        self.only = models_to_build(mesh, select) if select else []
        self.rules = rules_fingerprint(mesh.root)
        self.last = load_current(home)
        self.work = home.cache / "build"
        self.working = self.work / "working.ducklake"
        self.frozen = self.work / "frozen.ducklake"
        self.log = Run(started_at=dt.datetime.now(dt.UTC))
        self.checks: list[dict[str, Checks]] = []

    def run(self, full: bool) -> Run | None:
        base = None if full else self._base()
        if base and base.inputs == self.inputs.fingerprint and not self.only:
            return None
        started, earlier = time.monotonic(), load_runs(self.home)
        save_run(self.home, self.log)
        shutil.rmtree(self.work, ignore_errors=True)
        self.work.mkdir(parents=True)
        try:
            try:
                self._make_and_test(base)
            finally:
                self._measure(earlier)
            self._publish()
        except BaseException as error:
            self.log.outcome = "failed"
            self.log.failures = self.log.failures or [str(error) or type(error).__name__]
            raise
        finally:
            shutil.rmtree(self.work, ignore_errors=True)
            self.log.seconds = round(time.monotonic() - started, 1)
            save_run(self.home, self.log)
        return self.log

    def _base(self) -> Publication | None:
        """The publication whose tables this build may keep."""
        last = self.last if self.last and self.last.working_catalogue(self.home).exists() else None
        if not self.only:
            return last if last and last.rules == self.rules else None
        if last is None or last.inputs != self.inputs.fingerprint:
            raise OriqError("--select needs a publication of all that is staged. Run `oriq build`.")
        return last

    def _make_and_test(self, base: Publication | None) -> None:
        home, scratch = self.home, self.work / "scratch.duckdb"
        self.progress("Preparing", "contracts and snapshots", 0, 1)
        project = prepare_project(home, self.rules, self.mesh)
        write_profile(home, project, scratch, self.working)
        if base:
            shutil.copyfile(base.working_catalogue(home), self.working)
        write_inputs(
            home, scratch, self.working, self.inputs, base, are_all_points_new=bool(self.only)
        )

        def on_node(name: str, number: int, total: int) -> None:
            self.progress("Building and testing with dbt", name, number, total)

        self.log.dbt_tests_passed = self._require(
            run_dbt(project, home.dbt_logs, on_node, self.only)
        )
        for name in ARTEFACTS:
            shutil.move(project / "target" / name, self.work / name)
        contracts = list(self.mesh.contracts.values())
        freeze(home, self.working, self.frozen, contracts)
        tested = [one for one in contracts if one.table.name in self.only or not self.only]

        def on_contract(name: str, number: int) -> None:
            self.progress("Testing the contracts", name, number, len(tested))

        self.log.contract_checks_passed = self._require(
            check_contracts(home, self.frozen, tested, self.work / "ports.duckdb", on_contract)
        )

    def _require(self, by_product: dict[str, Checks]) -> int:
        self.checks.append(by_product)
        for checks in by_product.values():
            self.log.warnings += checks.warnings
            self.log.failures += checks.failures
        if self.log.failures:
            kept = "The last publication stays." if self.last else "Nothing was published."
            raise OriqError("\n".join([f"The build failed. {kept}", *self.log.failures[:10]]))
        return sum(checks.passed for checks in by_product.values())

    def _measure(self, earlier: list[Run]) -> None:
        self.log.products = measure_products(
            self.home, self.mesh, self.working, self.inputs, self.checks, earlier
        )
        for product in self.log.products.values():
            self.log.warnings += product.anomalies + product.shortfalls

    def _unknown_records(self) -> list[str]:
        named = {(decision.source, decision.record_id) for decision in self.inputs.decisions}
        if not named:
            return []
        with open_publication(self.home, self.frozen) as lake:
            known = lake.execute(
                "select distinct source, source_record_id from silver.match_keys "
                "where source_record_id in (select unnest(?))",
                [[record_id for _, record_id in named]],
            ).fetchall()
        return [
            f"matches.csv names {source} {record_id}, which no snapshot holds."
            for source, record_id in sorted(named - set(known))
        ]

    def _publish(self) -> None:
        self.progress("Publishing", "", 0, 1)
        old = current_publication(self.home)
        has_new_rules = self.last is not None and self.last.rules != self.rules
        if self.last and old:
            self.log.restatements = find_restatements(
                self.home, old, self.frozen, has_new_rules=has_new_rules and not self.only
            )
            if self.last.decisions != self.inputs.decisions_fingerprint:
                self.log.restatements.append("Figures were restated, because matches.csv changed.")
        self.log.warnings += self._unknown_records()
        publication = Publication(
            number=next_number(self.home),
            published_at=dt.datetime.now(dt.UTC),
            # Other rules may have changed too, so the next whole build starts afresh.
            rules=f"{self.rules} in part" if self.only and has_new_rules else self.rules,
            inputs=self.inputs.fingerprint,
            decisions=self.inputs.decisions_fingerprint,
            fix_decisions=self.inputs.fix_fingerprints,
            snapshot_ids=sorted({manifest.snapshot_id for manifest, _ in self.inputs.places}),
        )
        publish(self.home, publication, self.working, self.frozen)
        self.log.outcome, self.log.publication = "published", publication.number
        for name in ARTEFACTS:
            shutil.move(self.work / name, self.home.dbt_logs / name)
        self.log.warnings += check_producer_contracts(self.home, self.inputs.places)
