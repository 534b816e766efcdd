from dataclasses import replace

from dashboard.frame import current_selection, lead
from dashboard.markup import html, show
from dashboard.selection import ALL_TYPES, ALL_YEARS
from dashboard.widgets import work_records, work_search

selection = replace(current_selection(), publication_type=ALL_TYPES, period=ALL_YEARS)
show(html("<h1>Work</h1>"), lead(selection, of_one_source=False))
if work := work_search.choose_work(selection):
    work_records.render(selection, work)
