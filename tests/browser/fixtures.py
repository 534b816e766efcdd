import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.dashboard import Dashboard, served

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    chromium = os.environ.get("ORIQ_CHROMIUM") or shutil.which("chromium")
    if chromium is None:
        outcome = pytest.fail if os.environ.get("CI") else pytest.skip
        outcome("No chromium on PATH. Install it, or name it in ORIQ_CHROMIUM.")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@pytest.fixture
def page(browser):
    """A tab that fails its test if the dashboard asks anything of another host."""
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    foreign = []

    def refuse(route):
        foreign.append(route.request.url)
        route.abort()

    context.route(lambda url: not url.startswith("http://127.0.0.1:"), refuse)
    yield context.new_page()
    context.close()
    assert foreign == []


@pytest.fixture(scope="session")
def demo_url(demo, browser):
    with served(demo.home) as url:
        yield url


@pytest.fixture
def dashboard(page, demo_url):
    return Dashboard(page, demo_url)
