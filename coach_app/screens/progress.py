"""How the learner is getting on, and what is kept where."""

from datetime import timedelta

import altair as alt
import streamlit as st

from coach_app.activities.bidding import TOPIC_TITLES
from coach_app.hosting import the_course
from coach_app.navigation import link
from coach_app.progress.entries import DealPlayed, Decision, HintUsed, QuizAnswer, now
from coach_app.progress.files import MEGABYTES, export, read_export
from coach_app.progress.journal import Journal, Tally
from coach_app.progress.mount import open_vault, sync_vault
from coach_app.progress.vault import Order, Vault
from engine.errors import BadInput
from engine.games.catalogue import PLAYABLE, TECHNIQUES
from engine.words import capital, count_of


def title_of(skill: str) -> str:
    """Only names that we know are shown, since an imported file could hold any text."""
    if skill in TECHNIQUES:
        return capital(skill.replace("-", " ").replace("partners", "partner's"))
    return f"Opening bids: {TOPIC_TITLES.get(skill.removeprefix('bid:'), 'other').lower()}"


def show_totals(journal: Journal) -> None:
    deals = journal.of_kind(DealPlayed)
    done = journal.lessons_done
    totals = {
        "Deals played": len(deals),
        "Made as declarer": Tally.of(d.succeeded for d in deals if d.role == "declarer"),
        "Beaten as defender": Tally.of(d.succeeded for d in deals if d.role == "defender"),
        # A deal with no declarer is stored under its game's name.
        **{
            f"Goal reached in {game.title}": Tally.of(results)
            for name, game in PLAYABLE.items()
            if (results := [d.succeeded for d in deals if d.role == name])
        },
        "Matches won": Tally.of(d.match == "won" for d in deals if d.match),
        "Hints used": len(journal.of_kind(HintUsed)),
        "Quiz score": Tally.of(answer.right for answer in journal.of_kind(QuizAnswer)),
        "Lessons done": Tally.of(lesson.id in done for lesson in the_course().lessons),
    }
    with st.container(key="totals"):
        for label, value in totals.items():
            st.metric(label, str(value))


def show_next_step(journal: Journal) -> None:
    with st.container(key="tiles"), st.container(key="tile-next"):
        st.caption("The one thing to work on next")
        weakest, due = journal.weakest(), len(journal.due(now()))
        if weakest is None:
            link("practice", "Play a deal without hints")
            st.text("Once you have missed something, it will be named here.")
            return
        record = f"You got {journal.strengths()[weakest]} right."
        if due:
            link("mistakes", title_of(weakest))
            st.text(f"{record} Review your mistakes: {due} due now.")
        elif (topic := weakest.removeprefix("bid:")) in TOPIC_TITLES:
            link("quiz", title_of(weakest), topic=topic)
            st.text(f"{record} Try a round on it.")
        elif lesson := the_course().teaching(weakest):
            link("learn", title_of(weakest), lesson=lesson.id)
            st.text(f"{record} Take the lesson on it: {lesson.title}.")
        else:
            link("practice", title_of(weakest))
            st.text(f"{record} Look out for it in your next deal.")


def show_accuracy(journal: Journal) -> None:
    offset = timedelta(minutes=-(st.context.timezone_offset or 0))
    kinds: dict[str, type[Decision | QuizAnswer]] = {
        "Card play": Decision,
        "Opening bids": QuizAnswer,
    }
    rows = [
        {
            "Day": day.isoformat(),
            "Right": tally.right / tally.out_of,
            "Of": tally.out_of,
            "In": name,
        }
        for name, kind in kinds.items()
        for day, tally in journal.accuracy(kind, offset).items()
    ]
    if not rows:
        return
    st.header("Accuracy over time", anchor=False)
    st.caption("Choices that mattered and that you made without a hint, day by day.")
    legend = alt.Legend(orient="bottom", title=None)
    chart = alt.Chart({"values": rows}).mark_line(point=alt.OverlayMarkDef(size=110, filled=True))
    chart = chart.encode(
        x=alt.X("Day:O", title=None, axis=alt.Axis(labelAngle=0, labelOverlap=True)),
        y=alt.Y("Right:Q", title=None, axis=alt.Axis(format="%"), scale=alt.Scale(domain=[0, 1])),
        color=alt.Color("In:N", legend=legend, scale=alt.Scale(range=["#2c9a67", "#d08a12"])),
        shape=alt.Shape("In:N", legend=legend),
    )
    st.altair_chart(chart, height=260)
    st.header("Your strengths, weakest first", anchor=False)
    for skill, tally in journal.strengths().items():
        st.progress(tally.right / tally.out_of, f"{title_of(skill)}: {tally}")


def confirm(vault: Vault, order: Order, question: str) -> None:
    def answer(is_yes: bool) -> None:
        del st.session_state["confirming"]
        if is_yes:
            vault.order(order)

    with st.container(border=True):
        st.write(f"**{question}** This deletes all your progress, and cannot be undone.")
        with st.container(horizontal=True):
            st.button("Yes, delete it", on_click=answer, args=(True,), type="primary")
            st.button("No, keep it", on_click=answer, args=(False,))


def show_keeping(vault: Vault) -> None:
    def switched() -> None:
        if st.session_state["remember"]:
            vault.order("remember")
        else:
            st.session_state["confirming"] = "forget"

    st.header("Keeping your progress", anchor=False)
    confirming = st.session_state.get("confirming")
    st.session_state["remember"] = vault.is_on and confirming != "forget"
    st.toggle("Remember my progress on this device", key="remember", on_change=switched)
    st.write(
        "When this is on, your progress is kept in this browser alone. When it is off, nothing is "
        "stored. Either way, the server holds it only in memory while this page is open."
    )
    if confirming:
        confirm(
            vault, confirming, "Switch it off?" if confirming == "forget" else "Reset progress?"
        )
    with st.container(horizontal=True):
        name = "trickcoach-progress.json"
        st.download_button("Export to a file", export(vault.journal), name, "application/json")
        st.button("Reset progress", on_click=lambda: st.session_state.update(confirming="reset"))
    st.file_uploader(
        "Import a file, adding it to what is here",
        key="import",
        on_change=take_import,
        args=(vault,),
        max_upload_size=MEGABYTES,
    )
    if outcome := st.session_state.get("imported"):
        (st.success if outcome[0] else st.error)(outcome[1])


def take_import(vault: Vault) -> None:
    upload, outcome = st.session_state["import"], None
    try:
        if upload:
            added = sum(map(vault.journal.add, read_export(upload.getvalue())))
            outcome = True, f"Imported {count_of(added, 'new record')}."
    except BadInput as error:
        outcome = False, f"{capital(str(error))}. Nothing was changed."
    st.session_state["imported"] = outcome


the_vault = open_vault()
sync_vault(the_vault)
with st.container(key="reading"):
    st.title("Your progress", anchor=False)
    if the_vault.problem:
        st.warning(the_vault.problem)
    if the_vault.journal.is_loaded:
        show_next_step(the_vault.journal)
        show_totals(the_vault.journal)
        show_accuracy(the_vault.journal)
        show_keeping(the_vault)
