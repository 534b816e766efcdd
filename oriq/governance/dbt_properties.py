"""dbt's YAML for an output port, from its contract. It is generated for each build."""

from pathlib import Path
from typing import Any

import yaml

from oriq.errors import OriqError
from oriq.governance.contracts import Contract


def write_properties(contract: Contract, product: Path) -> None:
    """Put the YAML beside the model or seed in a copy of its product."""
    name = contract.table.name
    if seed := next(product.glob(f"seeds/{name}.csv"), None):
        target, properties = seed, {"seeds": [_seed(contract)]}
    elif model := next(product.glob(f"models/output_ports/*/{name}.sql"), None):
        target, properties = model, {"models": [_model(contract)]}
    else:
        raise OriqError(f"{contract.path}: {contract.product_folder} has no output port {name}.")
    target.with_suffix(".yml").write_text(yaml.safe_dump(properties, sort_keys=False), "utf-8")


def _model(contract: Contract) -> dict[str, Any]:
    # Unlike datacontract-cli, dbt refuses an extra column and a merely similar type.
    return _described(contract) | {"config": {"contract": {"enforced": True, "alias_types": False}}}


def _seed(contract: Contract) -> dict[str, Any]:
    types = {column.name: column.physical_type for column in contract.table.columns}
    return _described(contract) | {"config": {"column_types": types}}


def _described(contract: Contract) -> dict[str, Any]:
    table = contract.table
    key = [column.name for column in table.columns if column.primary_key]
    unique_key = {"name": f"{table.name}_has_a_unique_key", "arguments": {"key_columns": key}}
    return {
        "name": table.name,
        "description": table.description,
        "data_tests": [{"unique_key": unique_key}] if key else [],
        "columns": [
            {
                "name": column.name,
                "description": column.description,
                "data_type": column.physical_type,
            }
            for column in table.columns
        ],
    }
