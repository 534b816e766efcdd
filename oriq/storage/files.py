"""Files that must last, on the home's own disk."""

import hashlib
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from filecmp import cmp
from pathlib import Path

import msgspec

# For waits on a disk or a network.
FILES_AT_ONCE = 10


class Files:
    """Each change is whole or did not happen. `BucketFiles` does the same on S3."""

    def address(self, path: Path) -> str:
        """For DuckDB, and for messages."""
        return str(path)

    def read(self, path: Path) -> bytes | None:
        return path.read_bytes() if path.exists() else None

    def write(self, path: Path, content: bytes) -> None:
        write_whole(path, content)

    def fetch(self, path: Path) -> bool:
        """Whether a file that never changes exists. If so, it is now at `path` on this disk."""
        return path.exists()

    def release(self, paths: Iterable[Path]) -> None:
        """These were fetched, and are no longer needed on this disk."""

    def checksum(self, path: Path) -> str | None:
        return checksum(path) if path.exists() else None

    def names(self, folder: Path) -> list[str]:
        return sorted(path.name for path in folder.glob("[!.]*"))

    def sizes(self, folder: Path) -> dict[Path, int]:
        """Of all files below the folder."""
        return {path: path.stat().st_size for path in folder.rglob("*") if path.is_file()}

    def put(self, draft: Path, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        _flush(draft)
        draft.replace(path)

    def put_folder(self, draft: Path, folder: Path, last: str) -> None:
        """Whoever finds the file named `last` finds all the others."""
        self.flush(self.sizes(draft))
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft.rename(folder)

    def flush(self, paths: Iterable[Path]) -> None:
        """So that they outlast a power cut."""
        with ThreadPoolExecutor(FILES_AT_ONCE) as threads:
            list(threads.map(_flush, paths))

    def take_over(self, other: "Files", paths: Iterable[Path]) -> None:
        """On one machine, what is private and what is public are the same files."""

    def remove(self, paths: Iterable[Path]) -> None:
        for path in paths:
            path.unlink(missing_ok=True)
            with suppress(OSError):
                path.parent.rmdir()

    def point(self, link: Path, target: Path) -> None:
        draft = link.with_name(f".next{link.suffix}")
        draft.unlink(missing_ok=True)
        draft.symlink_to(os.path.relpath(target, link.parent))
        draft.replace(link)

    def target(self, link: Path, among: Path) -> Path | None:
        if link.is_symlink() or not link.exists():
            return link.resolve() if link.exists() else None
        # Some ways to copy a folder turn a link into a file.
        return next((one for one in among.glob("[!.]*") if cmp(one, link, shallow=False)), link)


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file so that no reader, and no crash, finds half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    _flush(draft)
    draft.replace(path)


def as_json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def checksum(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _flush(path: Path) -> None:
    with path.open("rb") as stream:
        os.fsync(stream.fileno())
