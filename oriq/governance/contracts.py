"""The ODCS contracts, read as far as the build needs them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import yaml

from oriq.errors import OriqError

LAYERS = ("bronze", "silver", "gold")


class Column(msgspec.Struct, rename="camel"):
    name: str
    description: str
    physical_type: str
    required: bool = False
    primary_key: bool = False


class Table(msgspec.Struct):
    name: str
    description: str
    columns: list[Column] = msgspec.field(name="properties")


class _Document(msgspec.Struct, rename="camel"):
    data_product: str
    schema: tuple[Table]


@dataclass(frozen=True)
class Contract:
    path: Path
    layer: str
    product: str
    table: Table
    document: dict[str, Any]

    @property
    def relation(self) -> str:
        return f"{self.layer}.{self.table.name}"

    @property
    def product_folder(self) -> Path:
        return Path(f"{self.layer}_products") / self.product


def load_contracts(root: Path) -> list[Contract]:
    return [
        _load(path, layer)
        for layer in LAYERS
        for path in sorted((root / "contracts" / layer).glob("*.odcs.yaml"))
    ]


def _load(path: Path, layer: str) -> Contract:
    try:
        document = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        parsed = msgspec.convert(document, _Document)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise OriqError(f"{path}: {error}") from error
    return Contract(path, layer, parsed.data_product, parsed.schema[0], document)
