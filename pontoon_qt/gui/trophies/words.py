"""Each trophy's name and condition, and how it stands."""

from datetime import datetime

from pontoon_qt.model.sentences import say, say_as, say_count
from pontoon_qt.trophies.cabinet import Trophy

_RUNS = ("hat-trick", "on-fire", "bright-spark", "wise-owl", "week")


def name_and_condition(trophy: Trophy) -> tuple[str, str]:
    goal = trophy.goal
    in_a_row = say("Win {goal} rounds in a row", goal=goal)
    right_moves = say("Make the best move {goal} times in a row", goal=goal)
    return {
        "first-win": (say("First win"), say("Win a round")),
        "hat-trick": (say("Hat trick"), in_a_row),
        "on-fire": (say("On fire"), in_a_row),
        "century": (say_as("trophy", "Century"), say("Win {goal} rounds in all", goal=goal)),
        "pontoon": (say("Pontoon!"), say("Be dealt a pontoon or a blackjack")),
        "five-card-trick": (say("Five card trick"), say("In Pontoon, hold five cards without going bust")),
        "bullseye": (say_as("trophy", "Bullseye"), say("Make 21 with three cards or more")),
        "four-suits": (say("Four suits"), say("Hold all four suits without going bust")),
        "whisker": (say("By a whisker"), say("Win by one point, such as 19 against 18")),
        "royal-couple": (say("Royal couple"), say("Win with a king and a queen")),
        "bank": (say_as("trophy", "Banker"), say("In Family Pontoon, take the bank with a pontoon")),
        "family": (say("Head of the house"), say("Win a match of Family Pontoon")),
        "explorer": (say_as("trophy", "Explorer"), say("Win a round at {goal} different games", goal=goal)),
        "bright-spark": (say("Bright spark"), right_moves),
        "wise-owl": (say("Wise owl"), right_moves),
        "first-to-five": (say("First to five"), say("Win the First to five challenge")),
        "par": (say("Level best"), say("Match the coach in a daily deal")),
        "week": (say("A full week"), say("Finish the daily deal {goal} days in a row", goal=goal)),
        "puzzler": (say_as("trophy", "Puzzler"), say("Solve {goal} puzzles", goal=goal)),
        "master-key": (say("Master key"), say("Solve all {goal} puzzles", goal=goal)),
    }[trophy.key]


def standing(trophy: Trophy) -> str:
    if trophy.earned is not None:
        return say("Earned {when:%d %b %Y}", when=datetime.fromtimestamp(trophy.earned))
    if trophy.goal == 1:
        return say("Not yet")
    if trophy.key in _RUNS and trophy.reached:
        return say("Best: {reached} of {goal}", reached=trophy.reached, goal=trophy.goal)
    return say("{reached} of {goal}", reached=trophy.reached, goal=trophy.goal)


def spoken(trophy: Trophy) -> str:
    name, condition = name_and_condition(trophy)
    return say("{name}: {condition}. {standing}", name=name, condition=condition, standing=standing(trophy))


def news(trophy: Trophy, others: int) -> str:
    name = name_and_condition(trophy)[0]
    if not others:
        return say("New trophy: {name}", name=name)
    return say_count(
        "New trophies: {name} and {count} more", "New trophies: {name} and {count} more", others, name=name
    )
