"""The demo's CRIS enters its fix list, and is harvested again."""

from oriq.demo.world import ORGANISATIONS
from tests.support.lakes import Figures, pick

US = ORGANISATIONS[0].ror_id


def test_completeness_rises_by_the_promised_amount(demo, repaired):
    before, after = Figures(demo, US), Figures(repaired.lake, US)
    for selection in (
        {},
        {"period": "Last 5 Years"},
        {"type": "Journal Article"},
    ):
        promise = before.enrichment("doi", **selection)
        remedy = before.one("ranked_interventions", fix_list="values", field="doi", **selection)
        old, new = (figures.completeness("doi", **selection) for figures in (before, after))
        assert (
            new["filled"] - old["filled"] == promise["recoverable_count"] == remedy["records"] > 0
        )
        assert new["percentage"] == promise["percentage_after"]
        assert after.enrichment("doi", **selection)["recoverable_count"] == 0


def test_it_shows_under_what_changed_and_nothing_else_does(repaired):
    entered = {
        (row["record_id"], row["field"], row["proposed_value"])
        for row in repaired.values
        if row is not repaired.waiting
    }
    after = Figures(repaired.lake, US)
    assert entered == {
        (row["source_record_id"], value["field"], value["after"])
        for row in after.rows("gold.record_changes", primary_source="CRIS", change="fixed")
        for value in row["changed_values"]
    }
    assert pick(after.one("change_counts", field="all"), "newly_broken added gone") == (0, 0, 0)
    counts = after.one("fix_counts", fix_list="values", field="all")
    assert pick(counts, "confirmed submitted") == (len(entered), 1)
