"""A snapshot's declared fields as Parquet: what the bronze products read.

This is a cache. It is made again from staging when it is gone or when the readers change.
"""

import hashlib
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import msgspec

from oriq.errors import OriqError
from oriq.home import Home
from oriq.lake import Connection, connect, literal
from oriq.layout import PACKAGE, fingerprint
from oriq.sources import SOURCES
from oriq.sources.files import read_file
from oriq.sources.reading import Announced, Odd, Record, Source, Unused
from oriq.staging.column_types import struct_type
from oriq.staging.email_addresses import without_addresses
from oriq.staging.manifest import Manifest

_MAX_LINE_BYTES = 64 * 2**20


@dataclass
class Tally:
    records: Counter[str] = field(default_factory=Counter)
    set_aside: list[Odd] = field(default_factory=list)
    unused: Counter[str] = field(default_factory=Counter)
    announced: int = 0


@cache
def readers_fingerprint() -> str:
    return fingerprint([PACKAGE / "sources", PACKAGE / "staging"])


def parsed_folder(home: Home, manifest: Manifest) -> Path:
    # The checksums are in the name, so that a cache never answers for other files.
    content = hashlib.sha256(msgspec.json.encode(manifest.files)).hexdigest()[:12]
    return home.cache / "parsed" / readers_fingerprint() / f"{manifest.snapshot_id}-{content}"


def parse(source: Source, files: Iterable[tuple[Path, bool]], folder: Path) -> Tally:
    """Write a Parquet file per table. Each path comes with whether its records are credited."""
    tally = Tally()
    folder.mkdir(parents=True)
    with ExitStack() as stack:
        lines = {
            table: stack.enter_context((folder / f"{table}.jsonl").open("wb"))
            for table in source.tables
        }
        for path, is_credited in files:
            for record in _records(source, path, tally):
                lines[record.table].write(_line(record, tally.records[record.table], is_credited))
    with connect() as connection:
        connection.execute(f"set temp_directory = {literal(folder / 'spill')}")
        for table, schema in source.tables.items():
            _convert(connection, folder / f"{table}.jsonl", schema)
    return tally


def ensure_parsed(home: Home, manifest: Manifest) -> Path:
    folder = parsed_folder(home, manifest)
    if not folder.exists():
        files = [(manifest.folder(home) / file.path, file) for file in manifest.files]
        for path, file in files:
            if not path.exists() or checksum(path) != file.sha256:
                raise OriqError(
                    f"{path}: the staged file is gone or fails its checksum. "
                    "Restore it from a backup."
                )
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as work:
            draft = Path(work) / "parsed"
            parse(SOURCES[manifest.source], [(p, file.is_credited) for p, file in files], draft)
            keep_parsed(draft, folder)
    return folder


def keep_parsed(draft: Path, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    if not folder.exists():
        draft.rename(folder)
    for other_readers in folder.parent.parent.iterdir():
        if other_readers != folder.parent:
            shutil.rmtree(other_readers, ignore_errors=True)


def parsed_rows(folder: Path, table: str) -> str:
    """SQL for one parsed table. Brackets and stars in the path are no pattern."""
    path = "".join(f"[{c}]" if c in "[*?" else c for c in str(folder / f"{table}.parquet"))
    return f"read_parquet({literal(path)}, hive_partitioning = false)"


def no_rows(schema: type[msgspec.Struct]) -> str:
    """SQL for a parsed table of a source without snapshots."""
    return (
        "(select null::bigint as record_number, null::boolean as is_query_hit, "
        f"unnest(null::{struct_type(schema)}) where false)"
    )


def checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _records(source: Source, path: Path, tally: Tally) -> Iterator[Record]:
    for finding in read_file(source, path):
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


def _line(record: Record, number: int, is_credited: bool) -> bytes:
    row = {"record_number": number, "is_query_hit": is_credited, "record": record.value}
    line = msgspec.json.encode(row)
    if b"@" in line:
        line = msgspec.json.encode(without_addresses(msgspec.to_builtins(row)))
    return line + b"\n"


def _convert(connection: Connection, lines: Path, schema: type[msgspec.Struct]) -> None:
    connection.execute(
        f"""
        copy (
            select record_number, is_query_hit, unnest(record)
            from read_json(
                $lines, format = 'newline_delimited', columns = $columns,
                maximum_object_size = {_MAX_LINE_BYTES}, hive_partitioning = false
            )
        ) to {literal(lines.with_suffix(".parquet"))} (compression zstd, row_group_size 20000)
        """,
        {
            "lines": str(lines),
            "columns": {
                "record_number": "BIGINT",
                "is_query_hit": "BOOLEAN",
                "record": struct_type(schema),
            },
        },
    )
    lines.unlink()
