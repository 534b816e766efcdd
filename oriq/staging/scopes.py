"""The ROR ids that count as an organisation's, for ingest's count and for the harvest's queries.

The figures use the silver product's scope. A test holds the two together.
"""

from collections import defaultdict
from functools import lru_cache
from pathlib import Path

from oriq.home import Home
from oriq.lake import connect
from oriq.ror_ids import bare_ror_id
from oriq.settings import Organisation, load_settings
from oriq.staging.manifest import load_manifests
from oriq.staging.parsed import ensure_parsed, parsed_rows


def scopes_of(home: Home, ror_ids: list[str]) -> dict[str, set[str]]:
    if not ror_ids:
        return {}
    followed = load_settings(home).organisations
    registries = sorted(
        (one for one in load_manifests(home) if one.source == "ror"), key=lambda one: one.date
    )
    parts = _parts_by_ror_id(tuple(ensure_parsed(home, manifest) for manifest in registries))
    scopes = {}
    for ror_id in ror_ids:
        organisation = followed.get(ror_id, Organisation())
        scope: set[str] = set()
        found = {ror_id, *organisation.include}
        while found := found - scope - set(organisation.exclude):
            scope |= found
            found = {part for member in found for part in parts.get(member, ())}
        scopes[ror_id] = scope
    return scopes


@lru_cache(maxsize=1)
def _parts_by_ror_id(registries: tuple[Path, ...]) -> dict[str, set[str]]:
    """Children and predecessors, from whichever side of the relation ROR states it."""
    newest = {}
    with connect() as connection:
        for folder in registries:
            rows = parsed_rows(folder, "organisations")
            query = (
                f"select id, relationships from {rows} "
                "order by admin.last_modified.date nulls first, record_number"
            )
            newest.update(dict(connection.sql(query).fetchall()))

    parts = defaultdict(set)
    for ror_id, relationships in newest.items():
        for relationship in filter(None, relationships or []):
            other = bare_ror_id(relationship["id"] or "")
            kind = (relationship["type"] or "").lower()
            if other and kind in ("child", "predecessor"):
                parts[ror_id].add(other)
            elif other and kind in ("parent", "successor"):
                parts[other].add(ror_id)
    return parts
