"""Loads DuckLake from its wheel, where dbt-duckdb would download it."""

from dbt.adapters.duckdb.plugins import BasePlugin

from oriq.lake import DUCKLAKE_EXTENSION, Connection


class Plugin(BasePlugin):  # type: ignore[misc]
    def configure_connection(self, conn: Connection) -> None:
        conn.load_extension(DUCKLAKE_EXTENSION)
