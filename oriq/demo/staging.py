"""Sends a world through the same ingest as a steward's files."""

import tempfile
from pathlib import Path

from oriq.demo.files import write_world
from oriq.demo.world import World
from oriq.home import Home
from oriq.sources import SOURCES
from oriq.staging.ingest import Ingest, ingest, keep_synthetic_apart


def stage_world(home: Home, world: World) -> None:
    keep_synthetic_apart(home, is_synthetic=True)
    home.cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home.cache) as folder:
        for delivery in write_world(world, Path(folder)):
            request = Ingest(
                SOURCES[delivery.source],
                [delivery.folder],
                [owner.ror_id for owner in delivery.owners],
                delivery.date,
                is_synthetic=True,
            )
            ingest(home, request)
