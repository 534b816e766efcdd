"""Are the promises kept?"""

from dashboard.market.products import product_link
from dashboard.markup import command, day, heading, html, joined, notice, quiet, show, table
from oriq.health.producer_contracts import ProducerResult
from oriq.health.report import Health, ProductHealth

_RUNS_SHOWN = 20


def show_alerts(health: Health) -> None:
    alerts = (html('<p class="notice alert" role="alert">{}</p>', alert) for alert in health.alerts)
    if health.alerts:
        show(*alerts)
    else:
        notice("No alerts: the last build published, and every promise is kept.")
    show(quiet(html("A scheduler can watch for alerts with {}.", command("oriq status --check"))))


def show_products(health: Health) -> None:
    if lines := [line for product in health.products if (line := _line(product))]:
        heading(
            "How did each product fare?",
            "In the last build, which tested only what had changed. The load date is when a "
            "product last got new data, and the fact date is its newest snapshot's.",
        )
        header = [
            "Product",
            "Outcome",
            "Load date",
            "Fact date",
            "Row count",
            "Rows",
            "MB",
            "Seconds",
            "Tests passed",
            "Successful runs",
        ]
        show(table(header, lines, numbers_from=5))


def show_producer_results(results: list[ProducerResult]) -> None:
    heading(
        "Do the sources keep their producers' contracts?",
        "Each latest snapshot, as it is in bronze. This never stops a publication.",
    )
    if not results:
        adding = command("oriq producer-contract cris FILE")
        show(quiet(html("No such contract has been added. Add one with {}.", adding)))
        return
    lines = (
        [
            joined([one.snapshot_id, quiet(", ".join(one.organisations))]),
            one.contract,
            joined(
                [f"{one.passed:,} passed, {len(one.failures):,} failed", *map(quiet, one.failures)]
            ),
        ]
        for one in results
    )
    show(table(["Snapshot", "Contract", "Checks"], lines))


def show_runs(health: Health) -> None:
    if not health.runs:
        return
    heading("Builds", f"The last {_RUNS_SHOWN} at most, failed ones too.")
    lines = (
        [
            f"{run.started_at.astimezone():%-d %b %Y, %H:%M}",
            joined(
                [
                    health.outcome_of(run),
                    *(quiet(note[:300]) for note in [*run.failures, *run.warnings][:5]),
                ]
            ),
            f"{run.dbt_tests_passed + run.contract_checks_passed:,}",
            run.seconds,
        ]
        for run in reversed(health.runs[-_RUNS_SHOWN:])
    )
    show(table(["Started", "Outcome", "Tests passed", "Seconds"], lines, numbers_from=2))


def _line(health: ProductHealth) -> list[object] | None:
    run = health.last
    if run is None:
        return None
    age = health.age is not None and f"oldest {health.age:,} days; {health.allowed_age} promised"
    return [
        product_link(health.product.name),
        run.outcome,
        day(run.load_date) if run.load_date else "Not harvested",
        joined([run.fact_date and day(run.fact_date), quiet(age)]),
        html("<strong>Anomaly</strong>") if run.anomalies else "No anomaly",
        f"{run.rows:,}",
        f"{run.bytes / 10**6:,.2f}",
        run.seconds,
        f"{run.tests_passed:,} of {run.tests_passed + run.tests_failed:,}",
        f"{health.success_share or 0:.0%}",
    ]
