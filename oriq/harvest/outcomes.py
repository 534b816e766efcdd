"""How each source's last harvest ended for each organisation."""

import datetime as dt
import threading
from typing import Literal

import msgspec

from oriq.home import Home, write_json

Status = Literal["started", "staged", "held back", "paused", "failed"]
# Long enough to outlast daily quotas, and short enough for a weekly run to fetch everything anew.
ROUND_LENGTH = dt.timedelta(days=6)


class Outcome(msgspec.Struct):
    source: str
    # A ROR id, a community, or `all` for ROR.
    key: str
    status: Status
    message: str
    at: dt.datetime
    # Staged in a run that did not get to its end, so the next run need not fetch it again.
    is_in_open_round: bool = False


class Outcomes:
    def __init__(self, home: Home) -> None:
        self._path = home.runs / "harvests.json"
        self._lock = threading.Lock()
        content = self._path.read_bytes() if self._path.exists() else b"[]"
        self.latest = {
            (outcome.source, outcome.key): outcome
            for outcome in msgspec.json.decode(content, type=list[Outcome])
        }

    def record(self, source: str, key: str, status: Status, message: str = "") -> Outcome:
        outcome = Outcome(source, key, status, message, dt.datetime.now(dt.UTC), status == "staged")
        with self._lock:
            self.latest[source, key] = outcome
            write_json(self._path, list(self.latest.values()))
        return outcome

    def done_in_open_round(self) -> set[tuple[str, str]]:
        return {
            job
            for job, outcome in self.latest.items()
            if outcome.is_in_open_round and dt.datetime.now(dt.UTC) - outcome.at < ROUND_LENGTH
        }

    def close_round(self, jobs: set[tuple[str, str]]) -> None:
        for job in jobs & self.latest.keys():
            self.latest[job].is_in_open_round = False
        write_json(self._path, list(self.latest.values()))
