import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from coach_app.activities import looking_back
from coach_app.rooms import room
from engine.seats import Seat
from engine.shuffle import shuffled
from tests.coach_app.rooms.club import Club


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path / "data")
    yield club
    club.desk.database.close()


@pytest.fixture
def stacked(monkeypatch):
    """The same cards on every run. East deals first, so South is on the dealer's left."""
    packs = (tuple(shuffled(f"room {number}")) for number in itertools.count())
    monkeypatch.setattr(room, "shuffled_pack", lambda: next(packs))
    monkeypatch.setattr(room, "first_dealer", lambda: Seat.EAST)


@pytest.fixture
def no_reviews(monkeypatch):
    """A review is seconds of solving, so most tests leave it for ever unfinished."""
    monkeypatch.setattr(
        looking_back, "Retrospect", lambda *_, heard: SimpleNamespace(ask=lambda: None)
    )


@pytest.fixture
def postgresql():
    """The address of a throw-away server."""
    programs = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    if not (initdb := next(filter(None, programs), None)):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no PostgreSQL found: install it, or put its initdb on the PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # PostgreSQL refuses to run as root, and another user cannot enter pytest's own folders.
    user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [Path(initdb).with_name(program), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--auth=trust", "--username=coach", "--encoding=UTF8", "--no-locale", "-N")
        options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off"
        run("pg_ctl", "start", "--wait", "--log=log", "-o", options)
        try:
            yield f"postgresql://coach@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")
