from dashboard.frame import begin_page, require_harvested
from dashboard.widgets import (
    completeness_metrics,
    completeness_records,
    completeness_timeline,
    interventions,
)

selection = begin_page("Completeness")
if require_harvested(selection, selection.source):
    completeness_metrics.render(selection)
    completeness_timeline.render(selection)
    completeness_records.render(selection)
    interventions.render(selection, "Completeness", [selection.source])
