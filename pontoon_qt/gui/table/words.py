"""What is written on the title bar, the felt and the rail."""

from pontoon_qt.model.events import View
from pontoon_qt.model.questions import Question, question_in
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Round
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration import rounds
from pontoon_qt.narration.terms import opponent, short_title, signed


def window_title(rules: Rules) -> str:
    return rules.title if rules.title == "Pontoon" else say("{game} – Pontoon", game=short_title(rules.title))


def score_captions(rules: Rules) -> tuple[str, str]:
    return say("You"), opponent(rules)


def streak_line(tally: Tally) -> str:
    if tally.streak > 1:
        return say("{count:,} wins in a row", count=tally.streak)
    return say("{count:,} losses in a row", count=-tally.streak) if tally.streak < -1 else ""


def pack_line(name: str) -> str:
    return say("Pack file: {name}", name=name)


def prompt(view: View) -> str:
    """What the window asks at a table that is waiting."""
    match question_in(view):
        case Question.NEW_TABLE:
            return rounds.broke(view)
        case Question.BET:
            return say("Place your bet")
        case Question.ANOTHER_GAME:
            return rounds.another_game()
    return rounds.question(view)


def result_detail(played: Round) -> str:
    """The explanation, with the net where it is made of several amounts."""
    reasons = rounds.explanation(played)
    if played.cash is not None and (len(played.hands) > 1 or played.insurance):
        return say("{reasons}. Net {net}", reasons=reasons, net=signed(played.net))
    return reasons


def add_chip(value: int) -> str:
    return say("Add {value:,} to the bet", value=value)
