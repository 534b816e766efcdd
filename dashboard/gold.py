"""The one way in which the dashboard reads the lake: a gold table, filtered."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from dashboard.selection import ALL_TYPES, Selection
from oriq.home import Home
from oriq.lake import Connection, open_publication

Row = dict[str, Any]
# As a filter's value: every row, whatever the selection says.
ANY = object()


@dataclass(frozen=True)
class Not:
    value: object


def home() -> Home:
    return Home(Path(os.environ["ORIQ_HOME"]))


@dataclass(frozen=True)
class Query:
    """The rows of one table that the selection picks.

    A filter overrides the selection. On a list column it asks whether the list holds the value.
    Columns joined by `|` ask that of any of them.
    """

    table: str
    selection: Selection
    filters: Mapping[str, object] = field(default_factory=dict)
    search: str = ""

    def rows(self, order_by: str = "all", limit: int | None = None, offset: int = 0) -> list[Row]:
        where, values = self._where()
        sql = f"from gold.{self.table} where {where} order by {order_by} limit ? offset ?"
        return _fetch(self.selection.publication, sql, [*values, limit, offset])

    def length(self) -> int:
        where, values = self._where()
        sql = f"select count(*) as length from gold.{self.table} where {where}"
        return int(_fetch(self.selection.publication, sql, values)[0]["length"])

    def _where(self) -> tuple[str, list[object]]:
        types = _column_types(self.selection.publication, self.table)
        chosen = self.selection
        selected: dict[str, object] = {
            "organisation_ror_id": chosen.organisation,
            "primary_source": chosen.source,
            "compare_source": chosen.compare_source,
            "publication_type": chosen.publication_type,
            "period": chosen.period,
            "periods": chosen.period,
        }
        # A list of records has no row for the total.
        if "periods" in types and chosen.publication_type == ALL_TYPES:
            del selected["publication_type"]
        wanted = {name: value for name, value in selected.items() if name in types}

        conditions, values = ["true"], list[object]()
        for names, value in {**wanted, **self.filters}.items():
            if value is ANY:
                continue
            columns = names.split("|")
            tests = " or ".join(
                f"list_contains({name}, ?)" if types[name].endswith("[]") else f"{name} = ?"
                for name in columns
            )
            conditions.append(f"not ({tests})" if isinstance(value, Not) else f"({tests})")
            values += [value.value if isinstance(value, Not) else value] * len(columns)
        if self.search:
            searched = ", ".join(name for name in ("title", "doi", "authors") if name in types)
            conditions.append(f"contains(lower(concat_ws(' ', {searched})), lower(?))")
            values.append(self.search)
        return " and ".join(conditions), values


def read_gold(
    table: str, selection: Selection, order_by: str = "all", **filters: object
) -> list[Row]:
    return Query(table, selection, filters).rows(order_by)


@lru_cache(maxsize=2)
def read_organisations(publication: Path) -> list[Row]:
    """The whole of `gold.organisations`, from which the filters take their choices."""
    return _fetch(publication, "from gold.organisations order by organisation_name, source", [])


@lru_cache(maxsize=2)
def _lake(publication: Path) -> Connection:
    return open_publication(home(), publication)


@lru_cache(maxsize=64)
def _column_types(publication: Path, table: str) -> dict[str, str]:
    described = _fetch(publication, f"describe gold.{table}", [])
    return {row["column_name"]: row["column_type"] for row in described}


def _fetch(publication: Path, sql: str, values: Sequence[object]) -> list[Row]:
    # A cursor each, because every browser session runs in its own thread.
    with _lake(publication).cursor() as cursor:
        cursor.execute("use lake").execute(sql, values)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
