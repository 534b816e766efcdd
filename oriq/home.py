"""The folder that holds all of one monitor's state."""

from dataclasses import dataclass
from pathlib import Path

import msgspec
import platformdirs
from filelock import FileLock, Timeout


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def at(cls, path: Path | None, default_name: str = "oriq") -> "Home":
        chosen = path or platformdirs.user_data_path(default_name, appauthor=False)
        return cls(chosen.expanduser().resolve())

    @property
    def settings(self) -> Path:
        return self.path / "oriq.toml"

    @property
    def match_decisions(self) -> Path:
        return self.path / "matches.csv"

    @property
    def fix_decisions(self) -> Path:
        return self.path / "decisions.json"

    @property
    def staging(self) -> Path:
        return self.path / "staging"

    @property
    def cache(self) -> Path:
        """Made again from staging when it is gone."""
        return self.path / "cache"

    @property
    def lake_data(self) -> Path:
        return self.path / "lake" / "data"

    @property
    def working_catalogues(self) -> Path:
        return self.path / "lake" / "working"

    @property
    def publications(self) -> Path:
        return self.path / "lake" / "published"

    @property
    def current_publication(self) -> Path:
        """A link to the publication that readers open."""
        return self.path / "lake" / "current.ducklake"

    @property
    def harvests(self) -> Path:
        """Harvests that are not snapshots yet."""
        return self.path / "harvests"

    @property
    def runs(self) -> Path:
        return self.path / "runs"

    @property
    def dbt_logs(self) -> Path:
        return self.runs / "dbt"

    @property
    def producer_contracts(self) -> Path:
        return self.path / "producer_contracts"

    def is_locked(self, activity: str) -> bool:
        try:
            with FileLock(self.lock_file(activity), blocking=False):
                return False
        except Timeout:
            return True

    def lock_file(self, activity: str) -> Path:
        folder = self.path / "locks"
        folder.mkdir(parents=True, exist_ok=True)
        return folder / f"{activity}.lock"


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file so that no reader, and no crash, finds half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)


def write_json(path: Path, value: object) -> None:
    write_whole(path, msgspec.json.format(msgspec.json.encode(value)) + b"\n")
