"""What the coach says in a drill."""

from engine.cards import Card
from engine.games.declarer_play.game import DRILL_GAME
from engine.games.expert import consult
from tests.deals import drill


def asked(hands, **setting):
    view = drill(hands, **setting).chooser_view
    return view, consult(DRILL_GAME, view)


def comment(card, hands, **setting):
    view, verdict = asked(hands, **setting)
    return DRILL_GAME.comment(view, Card.parse(card), verdict).text
