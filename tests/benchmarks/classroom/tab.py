"""A light stand-in for a browser tab. It says what `link.js` and `vault.js` say, on a websocket."""

import asyncio
import json
import re
import secrets
import time
from contextlib import asynccontextmanager
from importlib.resources import files

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

PATIENCE = 120
"""Seconds after which an unanswered click counts as lost."""
LINK = (files("coach_app.table") / "component" / "link.js").read_text("utf-8")
LEAST_RESEND, MOST_RESEND, FIRST_TICK, READING_TICK, LONGEST_TICK = (
    int(re.search(rf"\b{name}: (\d+)", LINK)[1]) / 1000
    for name in ("least", "most", "first", "whileReading", "longest")
)
TICK_GROWTH = float(re.search(r"\bgrowth: ([\d.]+)", LINK)[1])
NOTHING_STORED = {"state": "off", "epoch": "", "entries": {}, "saved": [], "orders_done": 0}


@asynccontextmanager
async def open_tab(server, link):
    url = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    options = {"max_size": None, "ping_interval": None, "open_timeout": PATIENCE, "proxy": None}
    async with connect(url, subprotocols=["streamlit"], **options) as socket:
        tab = Tab(socket, link)
        chores = [asyncio.create_task(each) for each in (tab.listen(), tab.keep_asking())]
        try:
            await tab.rerun()
            await tab.until(lambda: tab.scene)
            yield tab
        finally:
            for chore in chores:
                chore.cancel()


class Tab:
    def __init__(self, socket, link):
        self.socket = socket
        self.path, _, self.query = link.partition("?")
        self.page = secrets.token_hex(4)
        self.script = self.fragment = self.table_id = self.token = ""
        self.values, self.data, self.outbox = {}, {"busy": False}, []
        self.patience, self.resend_after, self.asked_at = FIRST_TICK, LEAST_RESEND, 0
        self.count = self.seen = self.sends = 0
        self.scene = self.failure = None
        self.changed = asyncio.Event()

    async def until(self, test):
        async with asyncio.timeout(PATIENCE):
            while not (self.failure or test()):
                await self.changed.wait()
        if self.failure:
            raise self.failure

    async def click(self, action, value=""):
        """Returns when the server has accepted it."""
        await self.send(action, value)
        number = self.count
        await self.until(lambda: self.data["acknowledged"] >= number)

    async def send(self, action, value=""):
        self.count += 1
        if not self.outbox:
            self.asked_at = time.monotonic()
        at = {"stage": self.scene["stage"], "move": self.scene["move"]} if self.scene else {}
        self.outbox.append({"id": self.count, "action": action, "value": value, **at})
        await self.flush()

    async def flush(self):
        self.sends += 1
        outbox = {"token": self.token, "page": self.page, "seen": self.seen, "events": self.outbox}
        self.values[self.table_id] = {"outbox": outbox | {"sends": self.sends}}
        self.notify()
        await self.rerun()

    async def rerun(self):
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.query_string = self.path, self.query
        state.page_script_hash, state.fragment_id = self.script, self.fragment
        for widget, value in self.values.items():
            state.widget_states.widgets.add(id=widget, json_value=json.dumps(value))
        await self.socket.send(message.SerializeToString())

    def notify(self):
        self.changed.set()
        self.changed = asyncio.Event()

    async def keep_asking(self):
        while True:
            pause = (
                self.resend_after if self.outbox else self.patience if self.data["busy"] else None
            )
            try:
                async with asyncio.timeout(pause):
                    await self.changed.wait()
            except TimeoutError:
                if self.outbox:
                    self.expect(2 * self.resend_after)
                await (self.flush() if self.outbox else self.send("tick"))

    def expect(self, wait):
        self.resend_after = min(max(wait, LEAST_RESEND), MOST_RESEND)

    async def listen(self):
        try:
            while True:
                await self.read(ForwardMsg.FromString(await self.socket.recv()))
        except Exception as error:
            self.failure = error
            self.notify()

    async def read(self, message):
        element = message.delta.new_element
        if message.HasField("navigation"):
            self.script = message.navigation.page_script_hash
        elif element.HasField("exception"):
            raise RuntimeError(f"{element.exception.type}: {element.exception.message}")
        elif element.HasField("bidi_component"):
            component = element.bidi_component
            data = json.loads(json.loads(component.json).get("text", "{}"))
            if "unsaved" in data and component.id not in self.values:
                report = {"token": data["token"], "number": 1, **NOTHING_STORED}
                self.values[component.id] = {"report": report}
                await self.rerun()
            elif "frames" in data:
                self.table_id, self.fragment = component.id, message.delta.fragment_id
                await self.arrive(data)

    async def arrive(self, data):
        if not self.token:
            self.token = data["token"]
            await self.send("hello", self.query)
        elif data["page"] == self.page:
            self.data = data
            if self.outbox and self.outbox[0]["id"] <= data["acknowledged"]:
                self.expect(3 * (time.monotonic() - self.asked_at))
            self.outbox = [event for event in self.outbox if event["id"] > data["acknowledged"]]
            self.patience = min(self.patience * TICK_GROWTH, LONGEST_TICK)
            for frame in data["frames"]:
                if frame["number"] > self.seen:
                    self.seen, self.scene = frame["number"], frame.get("scene", self.scene)
                    self.patience = FIRST_TICK if self.scene["is_pending"] else READING_TICK
            self.notify()
