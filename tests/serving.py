"""A server and a Chromium, for the browser tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

from coach_app.hosting import DATA, DATABASE

ROOT = Path(__file__).parents[1]
CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
QUICK = "from tests.quick import hurry; from coach_app.cli import main; hurry(); main()"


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
        for _ in range(3000):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.02)
        self.__exit__()
        raise TimeoutError("the app did not start")

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()


def find_chromium():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else CHROMIUMS
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, path):
    """A browser that can reach no other host."""
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    alone = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=path, args=[*quiet, alone])
