"""What each kind of learner clicks next. They choose at random, so they often go wrong."""

from urllib.parse import parse_qs

from lessons.course import course

GAMES = ("minibridge", "minibridge", "spades", "whist")


def link_for(number):
    """Of each three, one is in a deal that nobody else has, one in a lesson and one in the quiz."""
    kind, turn = number % 3, number // 3
    if kind == 0:
        return deal_link(turn)
    if kind == 1:
        lessons = course(None).lessons
        return f"learn?lesson={lessons[turn * 4 % len(lessons)].id}"
    return f"quiz?round={turn + 1}"


def deal_link(number):
    game = GAMES[number % len(GAMES)]
    role = "&role=either" if game == "minibridge" else ""
    return f"practice?game={game}&deal={1000 * (number + 1)}{role}"


def _answers(scene):
    ask = scene["ask"] if scene["ask"] and scene["ask"]["is_open"] else {}
    menus = [button for menu in ask.get("menus", ()) for button in menu["buttons"]]
    buttons = [each for each in (*ask.get("buttons", ()), *menus) if each["action"] != "leave"]
    cards = [card for place in scene["places"] for card in place["cards"] or ()]
    return [
        *((button["action"], button["value"]) for button in buttons if button["enabled"]),
        *(("move", card["card"]) for card in cards if card["offered"] and card["legal"]),
        *(("move", card) for card in scene["pickable"]),
        *([("answer", "3")] if ask.get("kind") == "number" else []),
    ]


def is_ready(tab):
    return bool(_answers(tab.scene)) or not tab.data["busy"]


def next_click(tab, random):
    answers = _answers(tab.scene)
    if tab.path == "practice":
        bids = [each for each in answers if each[1] == "3"]
        return random.choice(bids or answers or [("deal", "")])
    if answers and (tab.path == "quiz" or random.random() < 0.7):
        return random.choice(answers)
    story = tab.scene["story"]
    is_over = tab.path == "learn" and story["step"] == story["steps"]
    onward = [button for button in tab.scene["ways"] + tab.scene["buttons"] if button["enabled"]]
    if tab.path == "quiz":
        button = next(button for button in onward if button["look"] == "primary")
        return button["action"], button["value"]
    return ("restart" if is_over else "next"), ""


def was_made(tab, move, place):
    """Whether a deal's address has the move, after so many others."""
    moves = parse_qs(tab.data["address"]).get("moves", [""])[0].split(".")
    return moves[place : place + 1] == [move.replace(" ", "_")]
