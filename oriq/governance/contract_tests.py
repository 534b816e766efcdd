"""datacontract-cli's tests, on the rows of a publication that is not yet current."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import duckdb

from oriq.governance.contracts import LAYERS, Contract
from oriq.home import Home
from oriq.lake import attach_lake, connect


@dataclass
class Checks:
    passed: int = 0
    warnings: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


def check_contracts(
    home: Home,
    publication: Path,
    contracts: list[Contract],
    views: Path,
    on_contract: Callable[[str, int], None],
) -> Checks:
    # datacontract-cli opens DuckDB files and no DuckLake. So it gets a file of views, in whose
    # DuckDB instance the lake stays attached for as long as our connection is open.
    with connect(views) as connection:
        attach_lake(connection, home, publication, read_only=True)
        for layer in LAYERS:
            connection.execute(f"create schema {layer}")
        for contract in contracts:
            connection.execute(f"create view {contract.relation} as from lake.{contract.relation}")

    checks = Checks()
    logging.getLogger("datacontract").setLevel(logging.CRITICAL)
    # DuckDB shares an instance only between connections that were opened with equal options.
    with duckdb.connect(str(views), read_only=True) as connection:
        connection.execute("set autoinstall_known_extensions = false")
        attach_lake(connection, home, publication, read_only=True)
        for number, contract in enumerate(contracts, 1):
            on_contract(contract.relation, number)
            _check(contract, views, checks)
    return checks


def _check(contract: Contract, views: Path, checks: Checks) -> None:
    from datacontract.data_contract import DataContract
    from open_data_contract_standard.model import OpenDataContractStandard

    server = {"server": "lake", "type": "duckdb", "database": str(views), "schema": contract.layer}
    document = OpenDataContractStandard.model_validate(contract.document | {"servers": [server]})
    results = DataContract(data_contract=document).test().checks
    if not results:
        checks.failures.append(f"{contract.relation}: none of its checks ran.")
    for check in results:
        outcome = check.result.value if check.result else "not run"
        message = f"{contract.relation}: {check.name} ({check.reason or outcome})"
        if outcome == "passed":
            checks.passed += 1
        elif outcome == "warning":
            checks.warnings.append(message)
        else:
            checks.failures.append(message)
