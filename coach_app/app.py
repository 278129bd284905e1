"""The script that Streamlit runs."""

import sys
from pathlib import Path

import streamlit as st

HERE = Path(__file__).resolve().parent
# Streamlit puts this folder on the path, but a clone that is not installed needs its parent.
if str(HERE.parent) not in sys.path:
    sys.path.insert(0, str(HERE.parent))

from coach_app.navigation import show_navigation  # noqa: E402
from coach_app.warming import warm_up  # noqa: E402

st.set_page_config(page_icon="♠️", layout="wide")
st.html(HERE / "screens" / "page.css")
show_navigation().run()
warm_up()
