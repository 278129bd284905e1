import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from coach_app.hosting import DATA, DATABASE

ROOT = Path(__file__).parents[2]
CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
QUICK = "from tests.quick import hurry; from coach_app.cli import main; hurry(); main()"
LEGAL = "[data-card][data-move]:not([aria-disabled])"

expect.set_options(timeout=60_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def coach(page):
    return page.locator("[data-coach][aria-live=polite]")


def find_chromium():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else CHROMIUMS
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, path):
    """A browser that can reach no other host."""
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    alone = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=path, args=[*quiet, alone])


class Server:
    """The app on a free port, started from another folder."""

    def __init__(self, folder, command=("-c", QUICK, "--no-browser", "--port")):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder, self.command = folder, command

    def __enter__(self):
        # Rooms stay in the test's folder, and out of the user's own data.
        environment = os.environ | {DATA: str(self.folder), DATABASE: ""}
        if "streamlit" not in self.command:
            environment["PYTHONPATH"] = str(ROOT)
        command = [sys.executable, *self.command, str(self.port)]
        self.process = subprocess.Popen(command, cwd=self.folder, env=environment)
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.1)
        self.__exit__()
        raise TimeoutError("the app did not start")

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()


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
