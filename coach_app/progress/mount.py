"""Puts the visitor's vault on a Streamlit page."""

from functools import cache
from importlib.resources import files

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from coach_app.progress.vault import Vault
from coach_app.sending import as_text


@cache
def _component() -> ComponentRenderer:
    script = (files("coach_app.progress") / "vault.js").read_text("utf-8")
    return st.components.v2.component("trickcoach_vault", js=script)


def open_vault() -> Vault:
    """With whatever the browser has just reported. Follow it with `sync_vault`, once."""
    if "the-vault" not in st.session_state:
        st.session_state["the-vault"] = Vault()
    vault: Vault = st.session_state["the-vault"]
    vault.receive(st.session_state.get("vault", {}).get("report"))
    return vault


def sync_vault(vault: Vault) -> None:
    _component()(key="vault", data=as_text(vault.page_data()), on_report_change=lambda: None)
