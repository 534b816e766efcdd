from dashboard.frame import current_selection
from dashboard.market import table_browser
from dashboard.markup import html, show

show(html('<h1>Tables</h1><p class="lead">Every published table, for all organisations.</p>'))
table_browser.render(current_selection())
