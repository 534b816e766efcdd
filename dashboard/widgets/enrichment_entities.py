"""What is missing that another source has?"""

from markupsafe import Markup

from dashboard.charts import segment, show_bars
from dashboard.frame import footnotes, no_records
from dashboard.gold import Row, read_gold
from dashboard.markup import (
    cards,
    figure,
    heading,
    html,
    joined,
    percent,
    quiet,
    show,
    snapshot_dates,
    source_name,
)
from dashboard.selection import Selection
from dashboard.theme import GAP, SHARED, SOURCES, tint


def render(selection: Selection) -> None:
    rows = read_gold("enrichment_entities", selection, order_by="field_order")
    heading(
        "What is missing that another source has?",
        "Records without a valid value for which a matched record gives one, "
        "and no other contradicts it.",
        snapshot_dates(rows),
    )
    if not any(row["total_records"] or row["not_applicable_reason"] for row in rows):
        no_records(selection)
        return
    show(cards((row["label"], _card(row)) for row in rows))

    gaps = [row for row in rows if row["missing_count"]]
    if gaps:
        labels, totals = [row["label"] for row in gaps], [row["missing_count"] for row in gaps]
        parts = [
            segment(name, labels, [row[column] for row in gaps], totals, colour)
            for column, name, colour in [
                ("recoverable_count", "Recoverable", SHARED),
                ("withheld_count", "Found, but in doubt", tint(SHARED, 0.45)),
                ("unavailable_count", "No matched record has it", GAP),
            ]
        ]
        show_bars(parts, len(gaps), "records without a valid value", "enrichment_entities")
    footnotes(
        "The counts per source overlap; the large figure is their union.",
        "An ORCID that a source inferred, or that sits on two authors, is never proposed.",
    )


def _card(row: Row) -> Markup:
    if not row["total_records"]:
        return joined([figure("Not applicable", False), quiet(row["not_applicable_reason"])])
    if not row["missing_count"]:
        return joined(
            [figure("Nothing missing", False), quiet(f"0 of {row['total_records']:,} records")]
        )
    by_source = (
        html("{} {:,}", source_name(source), row[f"recoverable_from_{source.lower()}"])
        for source in SOURCES
        if row[f"recoverable_from_{source.lower()}"] is not None
    )
    return joined(
        [
            figure(f"{row['recoverable_count']:,}"),
            html("<p>recoverable, of {:,} missing</p>", row["missing_count"]),
            quiet(
                f"Filled would go from {percent(row['percentage_now'])} to "
                f"{percent(row['percentage_after'])} of {row['total_records']:,} records."
            ),
            quiet(joined(by_source, "<br>")),
        ]
    )
