"""A snapshot's declared fields as Parquet: what the bronze products read.

This is a cache. It is made again from staging when it is gone or when the readers change.
"""

import hashlib
import shutil
import tempfile
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import msgspec

from oriq.errors import OriqError
from oriq.home import Home
from oriq.lake import Connection, connect, file_literal, literal
from oriq.layout import PACKAGE, fingerprint
from oriq.sources import SOURCES
from oriq.sources.files import read_file
from oriq.sources.reading import Announced, Columns, Kind, Note, Odd, Record, Source, Unused
from oriq.staging.column_types import struct_type
from oriq.staging.email_addresses import without_addresses
from oriq.staging.manifest import Manifest, StagedFile

# DuckDB would otherwise take what it finds, and more the larger the snapshot.
_MEMORY_BYTES = 192 * 2**20


@dataclass
class Tally:
    records: Counter[str] = field(default_factory=Counter)
    set_aside: list[Odd] = field(default_factory=list)
    unused: Counter[str] = field(default_factory=Counter)
    announced: int = 0
    notes: list[str] = field(default_factory=list)
    kinds: dict[str, Path] = field(default_factory=dict)


@cache
def readers_fingerprint() -> str:
    return fingerprint([PACKAGE / "sources", PACKAGE / "staging"])


def parsed_folder(home: Home, manifest: Manifest) -> Path:
    # The checksums are in the name, so that a cache never answers for other files.
    content = hashlib.sha256(msgspec.json.encode([manifest.files, manifest.columns])).hexdigest()[
        :12
    ]
    return home.cache / "parsed" / readers_fingerprint() / f"{manifest.snapshot_id}-{content}"


def parse(
    source: Source, files: Iterable[tuple[Path, bool]], folder: Path, columns: Columns
) -> Tally:
    """Write a Parquet file per table. Each path comes with whether its records are credited."""
    tally = Tally()
    folder.mkdir(parents=True)
    longest_line = 2**20
    with ExitStack() as stack:
        lines = {
            table: stack.enter_context((folder / f"{table}.jsonl").open("wb"))
            for table in source.tables
        }
        for path, is_credited in files:
            for record in _records(source, path, columns, tally):
                line = _line(record, tally.records[record.table], is_credited)
                longest_line = max(longest_line, lines[record.table].write(line))
    with frugal_connection(folder, _MEMORY_BYTES + 64 * longest_line) as connection:
        for table, schema in source.tables.items():
            _convert(connection, folder / f"{table}.jsonl", schema, longest_line)
    return tally


def frugal_connection(folder: Path, memory_bytes: int = _MEMORY_BYTES) -> Connection:
    """One that spills to disk beside the folder, so that memory stays flat."""
    connection = connect()
    spill = folder.with_name(f".spill-{uuid.uuid4().hex}")
    connection.execute(f"set temp_directory = {literal(spill)}")
    connection.execute(f"set memory_limit = '{memory_bytes}B'")
    connection.execute("set threads = 1")
    return connection


def ensure_parsed(home: Home, manifest: Manifest) -> Path:
    folder = parsed_folder(home, manifest)
    if not folder.exists():
        files = [(verified(home, manifest, file), file.is_credited) for file in manifest.files]
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as work:
            draft = Path(work) / "parsed"
            parse(SOURCES[manifest.source], files, draft, manifest.columns)
            keep_parsed(draft, folder)
    return folder


def verified(home: Home, manifest: Manifest, file: StagedFile) -> Path:
    path = manifest.folder(home) / file.path
    if not path.exists() or checksum(path) != file.sha256:
        raise OriqError(
            f"{path}: the staged file is gone or fails its checksum. Restore it from a backup."
        )
    return path


def keep_parsed(draft: Path, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.rename(folder)
    except OSError:
        # Another process may have got there first, with the same result.
        if not folder.exists():
            raise
    for other_readers in folder.parent.parent.iterdir():
        if other_readers != folder.parent:
            shutil.rmtree(other_readers, ignore_errors=True)


def parsed_rows(folder: Path, table: str) -> str:
    """SQL for one parsed table."""
    return f"read_parquet({file_literal(folder / f'{table}.parquet')}, hive_partitioning = false)"


def no_rows(schema: type[msgspec.Struct]) -> str:
    """SQL for a parsed table of a source without snapshots."""
    return (
        "(select null::bigint as record_number, null::boolean as is_query_hit, "
        f"unnest(null::{struct_type(schema)}) where false)"
    )


def checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _records(source: Source, path: Path, columns: Columns, tally: Tally) -> Iterator[Record]:
    for finding in read_file(source, path, columns):
        match finding:
            case Record():
                tally.records[finding.table] += 1
                yield finding
            case Odd():
                tally.set_aside.append(finding)
            case Unused():
                tally.unused[finding.kind] += 1
            case Announced():
                tally.announced = max(tally.announced, finding.total)
            case Note():
                tally.notes.append(finding.text)
            case Kind():
                tally.kinds.setdefault(finding.name, path)
                if len(tally.kinds) > 1:
                    kinds = " and ".join(f"{kind} ({one})" for kind, one in tally.kinds.items())
                    raise OriqError(
                        f"One snapshot cannot mix {kinds}: a work in both would count twice."
                    )


def _line(record: Record, number: int, is_credited: bool) -> bytes:
    row = {"record_number": number, "is_query_hit": is_credited, "record": record.value}
    line = msgspec.json.encode(row)
    if b"@" in line:
        line = msgspec.json.encode(without_addresses(msgspec.to_builtins(row)))
    return line + b"\n"


def _convert(
    connection: Connection, lines: Path, schema: type[msgspec.Struct], longest_line: int
) -> None:
    connection.execute(
        f"""
        copy (
            select record_number, is_query_hit, unnest(record)
            from read_json(
                {file_literal(lines)}, format = 'newline_delimited', columns = $columns,
                maximum_object_size = {longest_line}, hive_partitioning = false
            )
        ) to {literal(lines.with_suffix(".parquet"))} (compression zstd, row_group_size 10000)
        """,
        {
            "columns": {
                "record_number": "BIGINT",
                "is_query_hit": "BOOLEAN",
                "record": struct_type(schema),
            },
        },
    )
    lines.unlink()
