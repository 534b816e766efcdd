"""Stage a user's files as one snapshot: wholly, or not at all."""

import datetime as dt
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock

from oriq.csv_export import to_csv
from oriq.errors import OriqError
from oriq.home import Home, write_json
from oriq.ror_ids import require_ror_id
from oriq.settings import follow, load_settings
from oriq.sources import SOURCES
from oriq.sources.files import collect_files
from oriq.sources.reading import Source
from oriq.staging.counting import Counts, count_records
from oriq.staging.manifest import (
    MANIFEST_NAME,
    SET_ASIDE_NAME,
    Manifest,
    StagedFile,
    in_force,
    load_manifests,
)
from oriq.staging.parsed import Tally, checksum, keep_parsed, parse, parsed_folder


@dataclass(frozen=True)
class Ingest:
    source: Source
    paths: Sequence[Path]
    organisations: Sequence[str] = ()
    date: dt.date | None = None
    is_credited: bool = False
    is_synthetic: bool = False


@dataclass(frozen=True)
class Ingested:
    manifest: Manifest
    tally: Tally
    counts: Counts
    skipped_files: list[Path]
    is_new: bool
    replaced: list[Manifest] = field(default_factory=list)
    is_back_dated: bool = False

    @property
    def main_table(self) -> str:
        return SOURCES[self.manifest.source].main_table


def ingest(home: Home, request: Ingest) -> Ingested:
    source = request.source
    if request.date and request.date > dt.date.today():
        raise OriqError(f"--date {request.date} is in the future. Give the day of the download.")
    ror_ids = _organisations(home, request)
    files, skipped = collect_files(source, request.paths)
    if not files:
        raise OriqError(f"{_names(request.paths)}: holds no {' or '.join(source.suffixes)} files.")

    with FileLock(home.lock_file("ingest")):
        manifests = load_manifests(home)
        keep_synthetic_apart(home, request.is_synthetic)
        work = home.staging / ".incoming"
        shutil.rmtree(work, ignore_errors=True)
        try:
            versions = [_version(path) for path in files]
            tally = parse(source, [(path, request.is_credited) for path in files], work / "parsed")
            counts = count_records(home, source, work / "parsed", ror_ids)
            _require_sound(request, tally, counts)
            manifest = Manifest(
                number=max((other.number for other in manifests), default=0) + 1,
                source=source.name,
                date=request.date or dt.date.today(),
                organisations=ror_ids,
                asked="files given to `oriq ingest`",
                is_synthetic=request.is_synthetic,
                records=counts.records,
                set_aside=len(tally.set_aside),
                files=_copy(files, versions, work / "snapshot", request.is_credited),
            )
            follow(home, ror_ids)
            if same := _already_staged(manifest, manifests, is_dated=request.date is not None):
                return Ingested(same, tally, counts, skipped, is_new=False)
            _commit(home, manifest, tally, work)
        finally:
            shutil.rmtree(work, ignore_errors=True)

    earlier = [other for other, ror_id in in_force(manifests) if ror_id in ror_ids]
    replaced = {
        other.number: other
        for other in earlier
        if (other.source, other.date) == (manifest.source, manifest.date)
    }
    is_back_dated = any(other.date > manifest.date for other in earlier)
    return Ingested(manifest, tally, counts, skipped, True, list(replaced.values()), is_back_dated)


def _organisations(home: Home, request: Ingest) -> list[str]:
    named = sorted({require_ror_id(text, "--organisation") for text in request.organisations})
    followed = list(load_settings(home).organisations)
    if request.source.is_registry:
        return []
    if not named and len(followed) != 1:
        raise OriqError(
            f"Say whose {request.source.label} records these are, with --organisation ROR."
        )
    return named or followed


def keep_synthetic_apart(home: Home, is_synthetic: bool) -> None:
    held_kinds = {manifest.is_synthetic for manifest in load_manifests(home)}
    # Settings without snapshots are a steward's, who has yet to ingest.
    if not held_kinds and load_settings(home).organisations:
        held_kinds = {False}
    if held_kinds - {is_synthetic}:
        held = "real data" if is_synthetic else "the synthetic demo"
        raise OriqError(f"{home.path} holds {held}. Name another home with --home.")


def _require_sound(request: Ingest, tally: Tally, counts: Counts) -> None:
    """A snapshot without records, or mostly of odd ones, would give wrong figures."""
    if len(tally.set_aside) > tally.records.total():
        first = tally.set_aside[0]
        raise OriqError(
            f"{first.place}: {first.reason} ({len(tally.set_aside):,} of "
            f"{len(tally.set_aside) + tally.records.total():,} records cannot be used)."
        )
    if counts.records == 0:
        hint = ""
        if tally.records.total() > tally.records[request.source.main_table]:
            hint = " Give these files in the same command as the publications that they belong to."
        raise OriqError(f"{_names(request.paths)}: holds no {request.source.contents}.{hint}")


def _version(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def _copy(
    files: list[Path], versions: list[tuple[int, int]], folder: Path, is_credited: bool
) -> list[StagedFile]:
    staged = []
    (folder / "files").mkdir(parents=True)
    for number, (path, version) in enumerate(zip(files, versions, strict=True), 1):
        # Folders of a dump repeat their file names.
        name = f"files/{number:05}-{path.name}"
        shutil.copyfile(path, folder / name)
        if _version(path) != version:
            raise OriqError(f"{path}: changed while it was read. Is it still being downloaded?")
        staged.append(StagedFile(name, checksum(folder / name), version[0], is_credited))
    return staged


def _already_staged(new: Manifest, manifests: list[Manifest], is_dated: bool) -> Manifest | None:
    """The snapshot that holds these files on this date or, with no date given, most lately."""
    latest = {
        ror_id: manifest
        for manifest, ror_id in in_force(manifests)
        if manifest.source == new.source
        and (manifest.date == new.date or not is_dated)
        # ROR's snapshots add up, so an earlier one still counts.
        and (new.source != "ror" or manifest.has_content_of(new))
    }
    owners: Sequence[str | None] = new.organisations or [None]
    if all(owner in latest and latest[owner].has_content_of(new) for owner in owners):
        return latest[owners[0]]
    return None


def _commit(home: Home, manifest: Manifest, tally: Tally, work: Path) -> None:
    draft = work / "snapshot"
    write_json(draft / MANIFEST_NAME, manifest)
    if tally.set_aside:
        rows = ((odd.place, odd.reason) for odd in tally.set_aside)
        (draft / SET_ASIDE_NAME).write_bytes(to_csv(["place", "reason"], rows).encode("utf-8-sig"))
    keep_parsed(work / "parsed", parsed_folder(home, manifest))
    manifest.folder(home).parent.mkdir(exist_ok=True)
    draft.rename(manifest.folder(home))


def _names(paths: Sequence[Path]) -> str:
    more = f" and {len(paths) - 3} more" if len(paths) > 3 else ""
    return ", ".join(map(str, paths[:3])) + more
