"""Puts the table on a Streamlit page."""

from functools import cache
from importlib.resources import files

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from coach_app.navigation import go_to
from coach_app.progress.mount import open_vault, sync_vault
from coach_app.sending import as_text
from coach_app.table.controller import Controller, OpenActivity

# The page takes one script, and there is no build step, so these are joined in this order.
_SCRIPTS = (
    *("dom", "faces", "felt", "panels", "figures", "lobby", "display"),
    *("screen", "motion", "link", "table"),
)
_STYLES = ("layout", "cards", "felt", "panels", "figures", "lobby")


@cache
def _joined(names: tuple[str, ...], kind: str) -> str:
    folder = files("coach_app.table") / "component"
    return "\n".join((folder / f"{name}.{kind}").read_text("utf-8") for name in names)


@cache
def _component() -> ComponentRenderer:
    relay = _joined(("relay",), "js")
    return st.components.v2.component("trickcoach_table", js=relay, isolate_styles=False)


def show_table(key: str, open_activity: OpenActivity, asks_who: bool = False) -> None:
    """Each key has its own controller, which lasts while the visitor's page is open."""
    controllers = st.session_state.setdefault("controllers", {})
    if key not in controllers:
        controllers[key] = Controller(open_activity, open_vault(), asks_who)
    # Changing on a whole-page run, this makes the component check the address again.
    st.session_state["page_runs"] = run = st.session_state.get("page_runs", 0) + 1
    kit = {"js": _joined(_SCRIPTS, "js"), "css": _joined(_STYLES, "css")}
    _component()(key="table-kit", data=kit)
    _table(key, controllers[key], run)


@st.fragment
def _table(key: str, controller: Controller, run: int) -> None:
    vault = open_vault()
    if leave := controller.receive(st.session_state.get(key, {}).get("outbox")):
        go_to(leave.page, leave.address)
    data = as_text(controller.page_data() | {"run": run})
    _component()(key=key, data=data, on_outbox_change=lambda: None)
    sync_vault(vault)
