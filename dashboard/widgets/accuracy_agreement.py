"""Do sources agree?"""

from markupsafe import Markup

from dashboard.charts import segment, show_bars
from dashboard.frame import footnotes
from dashboard.gold import Row, read_gold
from dashboard.markup import (
    cards,
    figure,
    heading,
    html,
    joined,
    notice,
    percent,
    quiet,
    show,
    snapshot_dates,
)
from dashboard.selection import Selection
from dashboard.theme import SHARED, SOURCE_COLOURS


def render(selection: Selection) -> None:
    rows = read_gold("accuracy_agreement", selection, order_by="field_order")
    heading(
        f"Does {selection.source} agree with {selection.compare_source}?",
        "Records that agree with a counterpart, out of those where both have the field. "
        "A gap is not a conflict.",
        snapshot_dates(rows),
    )
    compared = [row for row in rows if row["records_matched"]]
    if not compared:
        notice("No record here has a counterpart to compare. Try another source, type or period.")
        return
    show(cards((row["label"], _card(row)) for row in rows))

    labels = [row["label"] for row in compared]
    totals = [row["records_matched"] for row in compared]
    parts = [
        segment(name, labels, [row[column] for row in compared], totals, colour)
        for column, name, colour in [
            ("agreements", "Agree", SHARED),
            (
                "conflicts",
                f"{selection.compare_source} differs",
                SOURCE_COLOURS[selection.compare_source],
            ),
        ]
    ]
    show_bars(parts, len(compared), "compared records", "accuracy_agreement")
    footnotes(
        html("<strong>Agreement is not truth.</strong>"),
        "OpenAlex and OpenAIRE both copy Crossref, and OpenAIRE copies the CRIS, so they can share "
        "a mistake. The publisher's page settles a conflict.",
    )


def _card(row: Row) -> Markup:
    if row["percentage"] is None:
        reason = "No matched pair has this field on both sides. Enrichment shows the gaps."
        return joined([figure("Nothing to compare", False), quiet(reason)])
    conflicts = f"{row['conflicts']:,} conflict{'' if row['conflicts'] == 1 else 's'}"
    if row["one_year_apart"]:
        conflicts += f", of which {row['one_year_apart']:,} by one year: often online against print"
    return joined(
        [
            figure(percent(row["percentage"])),
            html("<p>{:,} of {:,} records agree</p>", row["agreements"], row["records_matched"]),
            quiet(html("<strong>{}</strong>", conflicts)),
            quiet(f"Conflict: {row['definition'][0].lower()}{row['definition'][1:]}"),
        ]
    )
