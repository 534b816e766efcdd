import os

import pytest
from hypothesis import settings

from oriq.demo.staging import stage_world
from oriq.demo.world import World
from oriq.home import Home
from oriq.pipeline.build import build
from oriq.ror_ids import with_check_digits
from tests.support.lakes import Figures, Lake

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
os.environ.pop("ORIQ_HOME", None)


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home")


@pytest.fixture(scope="session")
def world():
    return World(size=500, seed=7)


@pytest.fixture(scope="session")
def demo(world, tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("demo"))
    stage_world(home, world)
    build(home)
    return Lake(home)


@pytest.fixture(scope="session")
def cases(request, tmp_path_factory):
    """One lake for all tests marked `staged`, an organisation each, because dbt starts slowly."""
    home = Home(tmp_path_factory.mktemp("cases"))
    ror_ids = {}
    for number, test in enumerate(request.session.items):
        if mark := test.get_closest_marker("staged"):
            ror_ids[test.nodeid] = with_check_digits(f"0yy{number:04}")
            for snapshot in mark.args:
                snapshot.stage(home, ror_ids[test.nodeid])
    build(home)
    lake = Lake(home)
    return {test: Figures(lake, ror_id) for test, ror_id in ror_ids.items()}


@pytest.fixture
def ours(cases, request):
    return cases[request.node.nodeid]
