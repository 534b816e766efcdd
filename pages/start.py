from dashboard.frame import begin_page, require_harvested
from dashboard.widgets import organisations, overview_cards

selection = begin_page("Start")
if require_harvested(selection, selection.source):
    overview_cards.render(selection)
organisations.render(selection)
