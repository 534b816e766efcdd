"""What ingest tells the user at once: how many records there are, and whose they are.

The figures come from the silver product, which applies the same scope. A test holds the two
together.
"""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from oriq.home import Home
from oriq.lake import Connection, connect
from oriq.ror_ids import bare_ror_id
from oriq.settings import Organisation, load_settings
from oriq.sources.reading import Source
from oriq.staging.manifest import load_manifests
from oriq.staging.parsed import ensure_parsed, parsed_rows


@dataclass(frozen=True)
class Counts:
    records: int
    repeated: int
    deleted: int
    credited: dict[str, int]


def count_records(home: Home, source: Source, folder: Path, ror_ids: list[str]) -> Counts:
    with connect() as connection:
        connection.execute("set temp_directory = ''")
        for table in source.tables:
            connection.execute(f"create view {table} as from {parsed_rows(folder, table)}")
        columns = connection.table(source.main_table).columns
        # The third column is the record's id, under whichever name the source gives it.
        connection.execute(
            f"""
            create table ids as
            select
                "{columns[2]}" as id,
                count(*) as copies,
                bool_or(is_query_hit) as is_query_hit,
                {_IS_DELETED if "is_deleted" in columns else "false"} as is_deleted
            from {source.main_table}
            group by 1
            """
        )
        records, repeated, deleted = connection.sql(
            "select count(*) filter (not is_deleted), coalesce(sum(copies - 1), 0), "
            "count(*) filter (is_deleted) from ids"
        ).fetchall()[0]
        if source.affiliations_sql is None:
            return Counts(records, repeated, deleted, dict.fromkeys(ror_ids, records))
        connection.execute(
            "create table named as select distinct id, "
            "regexp_extract(lower(ror), '([0-9a-z]+)/?\\s*$', 1) as ror_id "
            f"from ({source.affiliations_sql})"
        )
        credited = {
            ror_id: _credited(connection, scope) for ror_id, scope in _scopes(home, ror_ids).items()
        }
    return Counts(records, repeated, deleted, credited)


_IS_DELETED = "arg_max(is_deleted, (coalesce(datestamp, ''), record_number))"


def _credited(connection: Connection, scope: set[str]) -> int:
    rows = connection.execute(
        "select count(*) from ids where is_query_hit "
        "or id in (select id from named where list_contains($scope, ror_id))",
        {"scope": sorted(scope)},
    ).fetchall()
    return int(rows[0][0])


def _scopes(home: Home, ror_ids: list[str]) -> dict[str, set[str]]:
    followed = load_settings(home).organisations
    parts = _parts_by_ror_id(home)
    scopes = {}
    for ror_id in ror_ids:
        organisation = followed.get(ror_id, Organisation())
        scope: set[str] = set()
        found = {ror_id, *organisation.include}
        while found := found - scope - set(organisation.exclude):
            scope |= found
            found = {part for member in found for part in parts[member]}
        scopes[ror_id] = scope
    return scopes


def _parts_by_ror_id(home: Home) -> defaultdict[str, set[str]]:
    """Children and predecessors, from whichever side of the relation ROR states it."""
    newest = {}
    registries = [manifest for manifest in load_manifests(home) if manifest.source == "ror"]
    with connect() as connection:
        for manifest in sorted(registries, key=lambda manifest: manifest.date):
            rows = parsed_rows(ensure_parsed(home, manifest), "organisations")
            query = (
                f"select id, relationships from {rows} "
                "order by admin.last_modified.date nulls first, record_number"
            )
            newest.update(dict(connection.sql(query).fetchall()))

    parts = defaultdict(set)
    for ror_id, relationships in newest.items():
        for relationship in filter(None, relationships or []):
            other = bare_ror_id(relationship["id"] or "")
            kind = (relationship["type"] or "").lower()
            if other and kind in ("child", "predecessor"):
                parts[ror_id].add(other)
            elif other and kind in ("parent", "successor"):
                parts[other].add(ror_id)
    return parts
