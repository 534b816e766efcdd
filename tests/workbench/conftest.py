import pytest
from typer.testing import CliRunner

from oriq.cli import app


@pytest.fixture(scope="session")
def command():
    """Runs a command in this process, and returns what it printed."""

    def run(home, *arguments):
        arguments = [*map(str, arguments), "--home", str(home.path)]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).output

    return run
