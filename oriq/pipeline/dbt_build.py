"""One `dbt build` over all products, in this process."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from oriq.errors import OriqError
from oriq.governance.contract_tests import Checks


def run_dbt(project: Path, logs: Path, on_node: Callable[[str, int, int], None]) -> Checks:
    """Build every model and run every test. `on_node` gets a node's name, number and the total."""
    from dbt.adapters.duckdb.connections import DuckDBConnectionManager
    from dbt.cli.main import dbtRunner

    def on_event(event: Any) -> None:
        if event.info.name == "LogStartLine":
            on_node(event.data.node_info.node_name, event.data.index, event.data.total)

    arguments = [
        "build",
        *("--project-dir", str(project), "--profiles-dir", str(project), "--target", "home"),
        *("--target-path", str(project / "target"), "--log-path", str(logs)),
        *("--log-level", "none", "--log-level-file", "info", "--no-use-colors"),
        *("--no-send-anonymous-usage-stats", "--no-version-check", "--no-write-json"),
    ]
    try:
        outcome = dbtRunner(callbacks=[on_event]).invoke(arguments)
    finally:
        DuckDBConnectionManager.close_all_connections()
    if isinstance(outcome.exception, KeyboardInterrupt):
        raise outcome.exception
    if outcome.exception is not None:
        raise OriqError(f"dbt could not run: {outcome.exception}")

    checks = Checks()
    for result in outcome.result.results:
        message = f"{result.node.name}: {(result.message or '').strip()}"
        if result.status == "pass":
            checks.passed += 1
        elif result.status == "warn":
            checks.warnings.append(message)
        elif result.status not in ("success", "skipped"):
            checks.failures.append(message)
    if not outcome.success and not checks.failures:
        checks.failures.append(f"dbt did not finish. Its log is in {logs}.")
    return checks
