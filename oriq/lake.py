"""Connections to DuckDB, and to the DuckLake catalogues of a home."""

from importlib.resources import files
from pathlib import Path

import duckdb

from oriq.errors import OriqError
from oriq.home import Home

Connection = duckdb.DuckDBPyConnection

DUCKLAKE_EXTENSION = str(
    files("duckdb_extension_ducklake")
    / "extensions"
    / f"v{duckdb.__version__}"
    / "ducklake.duckdb_extension"
)
# DuckDB would otherwise download extensions, and keep them outside the home.
OFFLINE = {"autoinstall_known_extensions": False}


def literal(value: object) -> str:
    """Quote text for the few statements that take no bound values, such as ATTACH."""
    return "'" + str(value).replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def file_literal(path: Path) -> str:
    """A path for DuckDB's readers, to which brackets and stars would be a pattern."""
    return literal("".join(f"[{c}]" if c in "[*?" else c for c in str(path)))


def connect(database: Path | str = ":memory:", read_only: bool = False) -> Connection:
    connection = duckdb.connect(database, read_only=read_only, config=dict(OFFLINE))
    connection.execute("set enable_progress_bar = false")
    return connection


def attach_lake(connection: Connection, home: Home, catalogue: Path, read_only: bool) -> None:
    """Attach a catalogue as `lake`. The data path is always given, so that a home can move."""
    connection.load_extension(DUCKLAKE_EXTENSION)
    connection.execute(
        f"attach {literal(f'ducklake:{catalogue}')} as lake ("
        f"data_path {literal(f'{home.lake_data}/')}, override_data_path true"
        f"{', read_only' if read_only else ''})"
    )


def current_publication(home: Home) -> Path | None:
    link = home.current_publication
    return link.resolve() if link.exists() else None


def require_publication(home: Home) -> Path:
    publication = current_publication(home)
    if publication is None:
        raise OriqError(
            f"Nothing is published in {home.path}. Run `oriq run` or `oriq build` first, "
            "or name another home with --home."
        )
    return publication


def open_publication(home: Home, publication: Path | None = None) -> Connection:
    """Open a publication, by default the current one. Later builds do not disturb it."""
    publication = publication or require_publication(home)
    connection = connect()
    # Readers write nothing, not even a spill folder beside the working directory.
    connection.execute("set temp_directory = ''")
    attach_lake(connection, home, publication, read_only=True)
    connection.execute("use lake")
    return connection
