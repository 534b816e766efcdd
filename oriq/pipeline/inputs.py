"""The scratch database's `staged` schema: all that dbt is told about this build."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from oriq.decisions.store import FixDecision, load_fix_decisions
from oriq.home import Home
from oriq.lake import Connection, attach_lake, connect, file_literal, literal
from oriq.match_decisions import Decision, load_decisions
from oriq.pipeline.publications import Publication
from oriq.settings import Settings, load_settings
from oriq.sources import SOURCES
from oriq.staging.column_types import struct_type
from oriq.staging.manifest import Manifest, in_force, load_manifests
from oriq.staging.parsed import ensure_parsed, no_rows, parsed_rows, verified

_LOOKUPS_DIALECT = """
    auto_detect = false, header = true, hive_partitioning = false, delim = ',', quote = '"',
    escape = '"', columns = {'doi': 'varchar', 'outcome': 'varchar'}
"""
Places = list[tuple[Manifest, str | None]]


@dataclass(frozen=True)
class Inputs:
    """All in the home that a figure or a list can depend on."""

    places: Places
    settings: Settings
    decisions: list[Decision]
    fix_decisions: list[FixDecision]

    @classmethod
    def of(cls, home: Home) -> "Inputs":
        return cls(
            in_force(load_manifests(home)),
            load_settings(home),
            load_decisions(home),
            load_fix_decisions(home),
        )

    @property
    def fingerprint(self) -> str:
        snapshots = [(manifest.snapshot_id, ror_id) for manifest, ror_id in self.places]
        return _digest([snapshots, _shown(self.settings), self.decisions, self.fix_decisions])

    @property
    def decisions_fingerprint(self) -> str:
        return _digest(self.decisions)

    @property
    def fix_fingerprints(self) -> dict[str, str]:
        """One for each organisation, so that a decision remakes only its own lists."""
        held = defaultdict(list)
        for decision in self.fix_decisions:
            held[decision.organisation_ror_id].append(decision)
        return {ror_id: _digest(decisions) for ror_id, decisions in held.items()}


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:12]


def write_inputs(
    home: Home,
    scratch: Path,
    catalogue: Path,
    inputs: Inputs,
    base: Publication | None,
    are_all_points_new: bool = False,
) -> None:
    """`base` is the publication whose working catalogue the build starts from."""
    places, built_snapshots = inputs.places, set(base.snapshot_ids if base else [])
    with connect(scratch) as connection:
        connection.execute("create schema staged")
        _write_snapshots(connection, places, built_snapshots)
        _write_settings(connection, inputs.settings)
        write_decisions(connection, inputs.decisions)
        _write_fix_decisions(connection, inputs, base.fix_decisions if base else {})
        _write_built_points(connection, home, None if are_all_points_new else catalogue)
        manifests = {manifest.snapshot_id: manifest for manifest, _ in places}
        new = [manifest for key, manifest in manifests.items() if key not in built_snapshots]
        _write_record_views(connection, home, new)
        _write_lookups(connection, home, new)


def _write_snapshots(connection: Connection, places: Places, built: set[str]) -> None:
    connection.execute(
        """
        create table staged.snapshots (
            snapshot_id varchar, snapshot_number integer, source varchar,
            organisation_ror_id varchar, snapshot_date date, set_aside bigint,
            is_synthetic boolean, queried_ror_ids varchar[], is_new boolean
        )
        """
    )
    rows = [
        (
            manifest.snapshot_id,
            manifest.number,
            SOURCES[manifest.source].label,
            ror_id,
            manifest.date,
            manifest.set_aside,
            manifest.is_synthetic,
            manifest.asked.ror_ids if manifest.asked else [],
            manifest.snapshot_id not in built,
        )
        for manifest, ror_id in places
    ]
    _insert(connection, "staged.snapshots", rows)


def _write_settings(connection: Connection, settings: Settings) -> None:
    connection.execute(
        """
        create table staged.settings (
            organisation_ror_id varchar, name varchar, abbreviation varchar, group_name varchar,
            included varchar[], excluded varchar[]
        )
        """
    )
    _insert(connection, "staged.settings", _shown(settings))


def _shown(settings: Settings) -> list[tuple[object, ...]]:
    """The settings that reach the lake. Addresses of services do not."""
    return [
        (ror_id, entry.name, entry.abbreviation, entry.group, entry.include, entry.exclude)
        for ror_id, entry in settings.organisations.items()
    ]


def write_decisions(connection: Connection, decisions: list[Decision]) -> None:
    connection.execute(
        """
        create table staged.decisions (
            source varchar, record_id varchar, other_source varchar, other_record_id varchar,
            is_same boolean, set_number bigint, gives_way boolean
        )
        """
    )
    _insert(connection, "staged.decisions", decisions)


def _write_fix_decisions(connection: Connection, inputs: Inputs, built: dict[str, str]) -> None:
    connection.execute(
        "create table staged.fix_decisions as "
        f"select unnest(?::json::{struct_type(FixDecision)}[], max_depth := 2)",
        [msgspec.json.encode(inputs.fix_decisions).decode()],
    )
    changed = {ror_id for ror_id, _ in built.items() ^ inputs.fix_fingerprints.items()}
    connection.execute("create table staged.redecided (organisation_ror_id varchar)")
    _insert(connection, "staged.redecided", [(ror_id,) for ror_id in changed])


def _write_built_points(connection: Connection, home: Home, catalogue: Path | None) -> None:
    connection.execute("create table staged.built_points (point_id varchar, was_latest boolean)")
    if catalogue and catalogue.exists():
        attach_lake(connection, home, catalogue, read_only=True)
        connection.execute(
            "insert into staged.built_points "
            "select distinct point_id, is_latest from lake.silver.timeline_points"
        )


def _write_record_views(connection: Connection, home: Home, new: list[Manifest]) -> None:
    folders = [(manifest, ensure_parsed(home, manifest)) for manifest in new]
    for source in SOURCES.values():
        for table, schema in source.tables.items():
            selects = [
                f"select {literal(manifest.snapshot_id)} as snapshot_id, * "
                f"from {parsed_rows(folder, table)}"
                for manifest, folder in folders
                if manifest.source == source.name
            ] or [f"select null::varchar as snapshot_id, * from {no_rows(schema)}"]
            view = f"staged.{source.name.replace('-', '_')}_{table}"
            connection.execute(f"create view {view} as {' union all by name '.join(selects)}")


def _write_lookups(connection: Connection, home: Home, new: list[Manifest]) -> None:
    connection.execute("create table staged.lookups (snapshot_id text, doi text, outcome text)")
    for manifest in new:
        if manifest.lookups:
            path = file_literal(verified(home, manifest, manifest.lookups))
            connection.execute(
                f"insert into staged.lookups select ?, * from read_csv({path}, {_LOOKUPS_DIALECT})",
                [manifest.snapshot_id],
            )


def _insert(connection: Connection, table: str, rows: Sequence[tuple[object, ...]]) -> None:
    if rows:
        connection.begin()
        connection.executemany(
            f"insert into {table} values ({', '.join('?' * len(rows[0]))})", rows
        )
        connection.commit()
