import datetime as dt
from typing import TYPE_CHECKING

import typer

from oriq.cli.common import HomeOption, chosen_home, counted, print_table, say
from oriq.home import Home

if TYPE_CHECKING:
    from oriq.staging.manifest import Manifest

_RESTATEMENTS_SHOWN = 10
# A CRIS may call its types anything, and a word that we do not know would pass unseen.
_COUNTED_AS_OTHER = """
    select points.organisation_ror_id, array_to_string(raw.types, ' | ') as words, count(*)
    from silver.timeline_points as points
    join silver.source_records as records on records.snapshot_id = points.snapshot_id
    join bronze.cris_publications as raw
        on raw.snapshot_id = records.snapshot_id and raw.record_id = records.source_record_id
    where points.is_latest and records.publication_type = 'Other' and len(raw.types) > 0
    group by 1, 2
    qualify row_number() over (partition by organisation_ror_id order by count(*) desc, words) <= 8
    order by 1, 3 desc, 2
"""


def status(context: typer.Context, home: HomeOption = None) -> None:
    """Show the snapshots, what was set aside, and the last build."""
    from oriq.staging.manifest import load_manifests

    chosen = chosen_home(context, home)
    manifests = load_manifests(chosen)
    say(f"Home: {chosen.path}")
    if not manifests:
        say("Nothing is staged. Run `oriq follow` and `oriq run`, or try `oriq demo`.")
        _show_harvests(chosen)
        return
    if any(manifest.is_synthetic for manifest in manifests):
        say("All data in this home is synthetic.")
    _show_snapshots(chosen, manifests)
    _show_harvests(chosen)
    _show_publication(chosen)
    _show_runs(chosen)


def _show_snapshots(home: Home, manifests: list["Manifest"]) -> None:
    from oriq.staging.manifest import SET_ASIDE_NAME, in_force

    owners: dict[int, list[str]] = {}
    for manifest, ror_id in in_force(manifests):
        owners.setdefault(manifest.number, []).append(ror_id or "")
    say("\nSnapshots")
    print_table(
        ["snapshot", "organisations", "age", "records", "set aside"],
        [
            (
                manifest.snapshot_id,
                ", ".join(owners.get(manifest.number, ["(replaced)"])),
                counted((dt.date.today() - manifest.date).days, "day"),
                f"{manifest.records:,}",
                f"{manifest.set_aside:,}",
            )
            for manifest in sorted(manifests, key=lambda manifest: manifest.date)
        ],
    )
    for manifest in manifests:
        if manifest.set_aside and manifest.number in owners:
            say(f"Set aside: {manifest.folder(home) / SET_ASIDE_NAME}")


def _show_harvests(home: Home) -> None:
    from oriq.harvest.outcomes import Outcomes

    unfinished = [one for one in Outcomes(home).latest.values() if one.status != "staged"]
    if unfinished:
        say("\nHarvests without a snapshot")
    for outcome in unfinished:
        state = f"{outcome.status}: {outcome.message}"
        if outcome.status == "started":
            state = (
                "running" if home.is_locked("harvest") else "interrupted; the next one resumes it"
            )
        say(f"  {_moment(outcome.at)}  {outcome.source} {outcome.key}: {state}")


def _show_publication(home: Home) -> None:
    from oriq.lake import open_publication
    from oriq.layout import ROOT
    from oriq.pipeline.inputs import Inputs
    from oriq.pipeline.project import rules_fingerprint
    from oriq.pipeline.publications import load_current

    publication = load_current(home)
    if publication is None:
        say("\nNothing is published. Run `oriq build`.")
        return
    say(f"\nPublication {publication.number}, of {_moment(publication.published_at)}")
    with open_publication(home) as lake:
        rows = lake.sql(
            """
            select
                organisation_ror_id, source, coalesce(snapshot_date::varchar, 'not harvested'),
                records, uncredited_records, non_publications
            from gold.organisations
            order by all
            """
        ).fetchall()
        other_types = lake.sql(_COUNTED_AS_OTHER).fetchall()
    header = ["organisation", "source", "latest", "publications", "uncredited", "not publications"]
    print_table(header, rows)
    if other_types:
        say("\nThe commonest CRIS types that count as Other")
        print_table(["organisation", "type", "records"], other_types)
    if publication.inputs != Inputs.of(home).fingerprint:
        say("Snapshots, settings or decisions have changed since. Run `oriq build`.")
    elif publication.rules != rules_fingerprint(ROOT):
        say("This release has other rules, which may restate the figures. Run `oriq build`.")


def _show_runs(home: Home) -> None:
    from oriq.pipeline.runs import load_runs

    runs = load_runs(home)
    if not runs:
        return
    last = runs[-1]
    outcome: str = last.outcome
    if outcome == "started":
        outcome = "running" if home.is_locked("build") else "interrupted"
    say(f"\nLast build: {outcome}, started {_moment(last.started_at)}")
    say(
        f"  {last.dbt_tests_passed} dbt tests and {last.contract_checks_passed:,} contract checks "
        f"passed; {len(last.failures)} failed"
    )
    for note in last.failures + last.warnings:
        say(f"  {note}")

    restatements = [(run.started_at, note) for run in runs for note in run.restatements]
    if restatements:
        say("\nRestatements")
    for started_at, note in restatements[-_RESTATEMENTS_SHOWN:]:
        say(f"  {_moment(started_at)}  {note}")


def _moment(moment: dt.datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"
