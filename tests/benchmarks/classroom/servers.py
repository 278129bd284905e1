"""The two apps, each on a free port of 127.0.0.1."""

from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.serving import QUICK, Server

TRICKCOACH = ("-m", "coach_app", "--no-browser", "--port")
# With the tests' coach, which tries fewer layouts: 300 deals would otherwise take half an hour.
HURRIED = ("-c", QUICK, "--no-browser", "--port")
# Trickcoach's own settings, which make the baseline several times faster than Streamlit's defaults.
BASELINE = (
    *("-m", "streamlit", "run", str(Path(__file__).with_name("baseline.py"))),
    *("--server.address=127.0.0.1", "--server.headless=true", "--server.fileWatcherType=none"),
    *("--browser.gatherUsageStats=false", "--logger.hideWelcomeMessage=true"),
    *("--runner.postScriptGC=false", "--runner.magicEnabled=false", "--server.port"),
)


@contextmanager
def serving(command):
    with TemporaryDirectory() as folder, Server(folder, command) as server:
        yield server


def megabytes(server):
    """Resident memory of the server, and of its workers."""
    main, workers = psutil.Process(server.process.pid), 0
    for worker in main.children():
        with suppress(psutil.NoSuchProcess):
            workers += worker.memory_info().rss
    return round(main.memory_info().rss / 1e6), round(workers / 1e6)
