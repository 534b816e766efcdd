from collections.abc import Sequence
from typing import Annotated

import typer

from oriq.cli.common import HomeOption, chosen_home, say
from oriq.home import Home


def build(
    context: typer.Context,
    full: Annotated[
        bool, typer.Option("--full", help="Build everything again from staging.")
    ] = False,
    select: Annotated[
        list[str] | None,
        typer.Option(metavar="MODEL", help="Build only this gold model, and what is made from it."),
    ] = None,
    home: HomeOption = None,
) -> None:
    """Build the tables, test them, and publish them if every test passes."""
    build_with_progress(chosen_home(context, home), full, select or [])
    say("Next: oriq serve")


def upgrade_publication(home: Home) -> None:
    """An earlier release's publication lacks tables that this one reads."""
    from oriq.governance.contracts import load_contracts
    from oriq.layout import ROOT
    from oriq.pipeline.publications import is_outdated

    if is_outdated(home, load_contracts(ROOT)):
        say("This home was built by an earlier release. Building it again from staging, once.")
        build_with_progress(home, full=True)


def build_with_progress(home: Home, full: bool = False, select: Sequence[str] = ()) -> None:
    from rich import progress as rich
    from rich.console import Console

    from oriq.pipeline.build import build as run_build

    console = Console(stderr=True)
    bar = rich.Progress(
        rich.SpinnerColumn(),
        rich.TextColumn("{task.description}"),
        rich.BarColumn(20),
        rich.TimeElapsedColumn(),
        rich.TextColumn("{task.fields[step]}", markup=False),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    task = bar.add_task("", step="")

    def show(stage: str, step: str, done: int, total: int) -> None:
        if not console.is_terminal and stage != bar.tasks[0].description:
            console.print(f"{stage}...")
        bar.update(task, description=stage, step=step, completed=done, total=total + 1)

    with bar:
        run = run_build(home, show, full, select=select)
    if run is None:
        say("Nothing new since the last build.")
        return
    for note in run.warnings + run.restatements:
        say(note)
    say(
        f"Published in {run.seconds:.0f} s: {run.dbt_tests_passed} dbt tests and "
        f"{run.contract_checks_passed:,} contract checks passed."
    )
