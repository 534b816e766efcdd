"""Frozen copies of the working catalogue, and the one switch that makes a copy current."""

import datetime as dt
import os
import shutil
from pathlib import Path

import msgspec

from oriq.errors import OriqError
from oriq.governance.contracts import Contract
from oriq.home import Home, write_json
from oriq.lake import (
    Connection,
    attach_lake,
    connect,
    current_publication,
    literal,
    open_publication,
)

LAKE_FORMAT_VERSION = 1


class Publication(msgspec.Struct, kw_only=True):
    """What a publication was built from. It lies beside the working catalogue that made it."""

    format_version: int = LAKE_FORMAT_VERSION
    number: int
    published_at: dt.datetime
    rules: str
    inputs: str
    decisions: str
    fix_decisions: dict[str, str] = {}
    snapshot_ids: list[str]

    def working_catalogue(self, home: Home) -> Path:
        return home.working_catalogues / f"{self.number}.ducklake"


def load_current(home: Home) -> Publication | None:
    path = current_publication(home)
    if path is None or not path.stem.isdecimal():
        return None
    record = home.working_catalogues / f"{path.stem}.json"
    if not record.exists():
        return None
    content = msgspec.json.decode(record.read_bytes())
    if content["format_version"] > LAKE_FORMAT_VERSION:
        raise OriqError(f"{record}: written by a newer oriq. Upgrade to open this home.")
    return msgspec.convert(content, Publication)


def is_outdated(home: Home, contracts: list[Contract]) -> bool:
    """Whether the current publication is an earlier release's, without all that is contracted."""
    if load_current(home) is None:
        return False
    with open_publication(home) as lake:
        return bool(_lacking(lake, contracts))


def _lacking(lake: Connection, contracts: list[Contract]) -> list[str]:
    """The contracted tables that the lake does not have in full."""
    query = "select schema_name || '.' || table_name, column_name from duckdb_columns()"
    held = set(lake.sql(f"{query} where database_name = 'lake'").fetchall())
    return [
        one.relation
        for one in contracts
        if {(one.relation, name) for name in one.column_names} - held
    ]


def next_number(home: Home) -> int:
    taken = [int(path.stem) for path in home.publications.glob("[0-9]*.ducklake")]
    return max(taken, default=0) + 1


def freeze(home: Home, working: Path, frozen: Path, contracts: list[Contract]) -> None:
    """Copy the catalogue with the output ports alone, and no past. No Parquet file is copied."""
    edited = frozen.with_suffix(".edited")
    with connect(working) as connection:
        connection.execute("checkpoint")
    shutil.copyfile(working, edited)

    ports = {contract.relation: contract for contract in contracts}
    with connect() as connection:
        attach_lake(connection, home, edited, read_only=False)
        if lacking := _lacking(connection, contracts):
            raise OriqError(
                f"{lacking[0]} has changed too. Select it as well, or build everything."
            )
        relations = connection.sql(
            "select table_schema || '.' || table_name, if(table_type = 'VIEW', 'view', 'table') "
            "from information_schema.tables where table_catalog = 'lake'"
        ).fetchall()
        connection.begin()
        for relation, kind in relations:
            if relation not in ports:
                connection.execute(f"drop {kind} lake.{relation}")
                continue
            port = ports[relation]
            connection.execute(f"comment on {kind} lake.{relation} is {literal(port.comment)}")
            for column in port.table.columns:
                connection.execute(
                    f'comment on column lake.{relation}."{column.name}" '
                    f"is {literal(column.description)}"
                )
        connection.execute("drop schema if exists lake.internal")
        connection.commit()
        connection.execute(
            "call ducklake_expire_snapshots('lake', older_than => now() + interval 1 day)"
        )
        # These files belong to other publications; no reader's clean-up may remove them.
        connection.execute(
            "delete from __ducklake_metadata_lake.ducklake_files_scheduled_for_deletion"
        )
        # A fresh file, so that no trace of what was dropped stays in free blocks.
        connection.execute(f"attach {literal(frozen)} as frozen (block_size 16384)")
        connection.execute("copy from database __ducklake_metadata_lake to frozen")


def publish(home: Home, publication: Publication, working: Path, frozen: Path) -> None:
    """Put the files in place, then switch the link. Until then readers see the last one whole."""
    target = home.publications / f"{publication.number}.ducklake"
    for draft, place in ((working, publication.working_catalogue(home)), (frozen, target)):
        place.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(place)
    target.chmod(0o444)
    write_json(publication.working_catalogue(home).with_suffix(".json"), publication)

    link = home.current_publication.with_name(".next.ducklake")
    link.unlink(missing_ok=True)
    link.symlink_to(os.path.relpath(target, link.parent))
    link.replace(home.current_publication)

    for older in home.working_catalogues.glob("*.ducklake"):
        if older != publication.working_catalogue(home):
            older.unlink()
