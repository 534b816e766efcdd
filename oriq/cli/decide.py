import datetime as dt
from pathlib import Path
from typing import Annotated

import typer

from oriq.cli.build import build_with_progress, upgrade_publication
from oriq.cli.common import HomeOption, chosen_home, counted, say
from oriq.errors import OriqError

_EXAMPLES_SHOWN = 10


def decide(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(help="Fix lists with marks, as CSV or xlsx.")],
    date: Annotated[
        dt.datetime | None,
        typer.Option(
            formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="When you decided. Default: today."
        ),
    ] = None,
    build: Annotated[bool, typer.Option(help="Bring the lists up to date afterwards.")] = True,
    home: HomeOption = None,
) -> None:
    """Keep the rows marked "not ours", "our value is right" or "submitted"."""
    from oriq.decisions.decide import decide as keep

    day = date.date() if date else dt.date.today()
    if day > dt.date.today():
        raise OriqError(f"--date {day} is in the future.")
    chosen = chosen_home(context, home)
    upgrade_publication(chosen)
    outcome = keep(chosen, files, day)
    say(
        f"Kept {counted(outcome.kept.total(), 'decision')} in "
        f"{chosen.files.address(chosen.fix_decisions)}."
    )
    for verdict, count in outcome.kept.items():
        say(f"  {count:,} {verdict}")
    if outcome.unchanged:
        say(f"  {outcome.unchanged:,} as decided before")
    if outcome.passed_over:
        say(f"  {len(outcome.passed_over):,} not kept:")
    for reason in outcome.passed_over[:_EXAMPLES_SHOWN]:
        say(f"    {reason}")
    if build:
        build_with_progress(chosen)
    else:
        say("Next: oriq build")
