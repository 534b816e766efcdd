"""SQL from someone we do not trust: it reads published tables, and nothing else.

DuckDB's settings alone still let a query overwrite a published file. So the query is parsed and
vetted first, and it runs in a process of its own, which can be killed.
"""

import os
import subprocess
import sys
import threading
from pathlib import Path

import msgspec

from oriq.errors import OriqError
from oriq.home import Home
from oriq.sandbox.messages import Answer, Question
from oriq.storage.cluster import KEY_VARIABLES

MAX_SECONDS = 20
MAX_ROWS = 100_000
MAX_QUERY_LENGTH = 50_000
_QUERIES_AT_ONCE = threading.BoundedSemaphore(3)


def run_untrusted(
    home: Home, publication: Path, sql: str, rows: int, seconds: float = MAX_SECONDS
) -> Answer:
    """At most `rows` rows of the result, and its whole length as far as `MAX_ROWS`."""
    if len(sql) > MAX_QUERY_LENGTH:
        raise OriqError(f"A query may have at most {MAX_QUERY_LENGTH:,} characters.")
    question = Question(str(home.path), str(publication), sql, min(rows, MAX_ROWS), MAX_ROWS)
    if not _QUERIES_AT_ONCE.acquire(timeout=seconds):
        raise OriqError("Too many queries are running. Try again in a moment.")
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", "oriq.sandbox.child"],
            input=msgspec.json.encode(question),
            capture_output=True,
            env=_environment(home),
            timeout=seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise OriqError(f"The query was stopped at the limit of {seconds:g} seconds.") from None
    finally:
        _QUERIES_AT_ONCE.release()
    if child.returncode:
        raise OriqError("The query was stopped. It most likely needed more memory than its limit.")
    answer = msgspec.json.decode(child.stdout, type=Answer)
    if answer.error:
        raise OriqError(answer.error)
    return answer


def _environment(home: Home) -> dict[str, str]:
    """No key or token of ours, but for those that read a cluster's lake."""
    keys = {name: os.environ.get(name, "") for name in KEY_VARIABLES if home.cluster}
    return keys | {"PYTHONPATH": os.pathsep.join(str(Path(path).resolve()) for path in sys.path)}
