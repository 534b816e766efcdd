"""The dashboard on a home that is built while it runs, from records that try to be markup."""

import re
import subprocess
import sys
import time

from playwright.sync_api import expect

from oriq.pipeline.build import build
from tests.browser.dashboard import Dashboard, served
from tests.support.lakes import Snapshot
from tests.support.records import ELSEWHERE, cris, element, ror_record

TITLE = "=1+1 <img src=x> **bold** :red[x]"
NAME = "<u>Delta</u> *Institute*"


def test_it_stays_up_through_a_build_and_text_stays_text(page, home):
    with served(home) as url:
        dashboard = Dashboard(page, url)
        dashboard.open()
        dashboard.shows("Nothing to show yet")

        record = cris(title=TITLE, xml=element("URL", "javascript:void(0)"))
        Snapshot("cris", [record]).stage(home, ELSEWHERE)
        Snapshot("ror", [ror_record(ELSEWHERE, NAME)]).stage(home)
        build(home)
        for tab in (
            "",
            "coverage",
            "enrichment",
            "accuracy",
            "matching",
            "fixes",
            "changes",
            "work",
            "compare",
            "consortium",
            "open_access",
            "publisher_deals",
            "completeness",
        ):
            dashboard.open(tab)
            dashboard.shows(f"Publications of {NAME}")
        dashboard.shows("There is one point so far")
        dashboard.open("completeness", records="completeness_records")
        dashboard.lists(TITLE)
        expect(dashboard.list.locator("td img, td a")).to_have_text(["side by side"])
        assert dashboard.download()[0]["title"] == f"'{TITLE}"
        dashboard.list.get_by_role("link", name="side by side").click()
        expect(page.locator("h2")).to_have_text(TITLE)
        expect(dashboard.main.locator("img, td a")).to_have_count(0)

        Snapshot("cris", [record, cris("10.5555/a")], "2025-09-01").stage(home, ELSEWHERE)
        builder = subprocess.Popen([sys.executable, "-m", "oriq", "build", "--home", home.path])
        while builder.poll() is None:
            time.sleep(3)
            dashboard.open("completeness")
            expect(dashboard.card("DOI")).to_contain_text(re.compile("0 of 1 |1 of 2 "))
        assert builder.returncode == 0
        dashboard.go_to("Start")
        expect(dashboard.card("Completeness")).to_contain_text("1 of 2 records")
