"""The bare app that Trickcoach is measured against: one button, which shows its clicks."""

import streamlit as st

SCRIPT = """
export default function ({ data, parentElement, setStateValue }) {
  const button = parentElement.querySelector("button");
  button.textContent = data.clicks;
  button.onclick = () => setStateValue("clicks", data.clicks + 1);
}
"""
button = st.components.v2.component(
    "button", html="<button id=bare></button>", js=SCRIPT, isolate_styles=False
)
clicks = st.session_state.get("button", {}).get("clicks", 0)
button(key="button", data={"clicks": clicks}, on_clicks_change=lambda: None)
