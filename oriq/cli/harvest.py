from typing import Annotated

import typer

from oriq.cli.build import build_with_progress
from oriq.cli.common import HomeOption, chosen_home, say
from oriq.errors import OriqError
from oriq.home import Home

Organisations = Annotated[
    list[str] | None,
    typer.Option("--organisation", metavar="ROR", help="Only this one. Default: all followed."),
]


def harvest(
    context: typer.Context,
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            help="ror, cris, openalex, openaire, crossref, openapc. Default: all, but openapc "
            "only once it was named."
        ),
    ] = None,
    organisations: Organisations = None,
    full: Annotated[
        bool, typer.Option("--full", help="Fetch all of a CRIS, and not only its changes.")
    ] = False,
    accept: Annotated[
        bool, typer.Option("--accept", help="Stage what was held back, and fetch nothing.")
    ] = False,
    home: HomeOption = None,
) -> None:
    """Fetch a snapshot of each source into staging."""
    problem = _harvest(chosen_home(context, home), sources or [], organisations or [], full, accept)
    if problem:
        raise OriqError(problem)
    say("Next: oriq build")


def run(
    context: typer.Context, organisations: Organisations = None, home: HomeOption = None
) -> None:
    """Harvest, then build what there is."""
    from oriq.staging.manifest import load_manifests

    chosen = chosen_home(context, home)
    problem = _harvest(chosen, [], organisations or [])
    if load_manifests(chosen):
        build_with_progress(chosen)
    if problem:
        raise OriqError(problem)
    say("Next: oriq serve")


def _harvest(
    home: Home,
    sources: list[str],
    organisations: list[str],
    full: bool = False,
    accept: bool = False,
) -> str | None:
    """Returns what did not become a snapshot, if anything."""
    from oriq.cli.harvest_display import HarvestDisplay
    from oriq.harvest.run import Harvest

    with HarvestDisplay() as display:
        job = Harvest(home, display, sources, organisations, full)
        outcomes = job.accept() if accept else job.run()
    unfinished = [outcome for outcome in outcomes if outcome.status != "staged"]
    if not unfinished:
        return None
    names = ", ".join(sorted({f"{outcome.source} {outcome.status}" for outcome in unfinished}))
    share = f"{len(unfinished)} of {len(outcomes)}"
    return f"{share} harvests gave no snapshot ({names}). See `oriq status`."
