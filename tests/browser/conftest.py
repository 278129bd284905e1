import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.serving import Server, find_chromium, launch

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
LEGAL = "[data-card][data-move]:not([aria-disabled])"

expect.set_options(timeout=60_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def coach(page):
    return page.locator("[data-coach][aria-live=polite]")


@pytest.fixture(scope="session")
def browser():
    if (path := find_chromium()) is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no Chromium found: install one, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        yield launch(playwright, path)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens pages, and fails the test if one throws or asks any other host for anything."""
    contexts, faults = [], []

    def open_page(path, on=server, prepare=None, **device):
        # Listening, unlike intercepting, leaves the browser's cache on.
        def guard(request):
            if request.url.startswith("http") and not request.url.startswith(f"{on.url}/"):
                faults.append(request.url)

        contexts.append(browser.new_context(**(DESKTOP | device)))
        contexts[-1].on("request", guard)
        contexts[-1].set_default_timeout(90_000)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        if prepare:
            prepare(page)
        page.goto(on.url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
