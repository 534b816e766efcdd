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
    offline = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=quiet + offline)
        # One for all tests, and without routes, so that Streamlit's scripts stay in the cache.
        yield launched.new_context(viewport={"width": 1280, "height": 900})


@pytest.fixture
def page(browser):
    """A tab that fails its test if the dashboard asks anything of another host."""
    foreign = []

    def watch(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            foreign.append(request.url)

    browser.on("request", watch)
    yield browser.new_page()
    for opened in browser.pages:
        opened.close()
    browser.remove_listener("request", watch)
    assert foreign == []


@pytest.fixture(scope="session")
def demo_url(demo, browser):
    with served(demo.home) as url:
        yield url


@pytest.fixture
def dashboard(page, demo_url):
    return Dashboard(page, demo_url)
