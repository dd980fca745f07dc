"""What is written on the title bar, the felt and the rail."""

from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration.shorthand import with_shorthand


def window_title(rules: Rules) -> str:
    return rules.title if rules.title == "Pontoon" else say("{game} – Pontoon", game=with_shorthand(rules))


def streak_line(tally: Tally) -> str:
    if tally.streak > 1:
        return say("{count:,} wins in a row", count=tally.streak)
    return say("{count:,} losses in a row", count=-tally.streak) if tally.streak < -1 else ""


def pack_line(name: str) -> str:
    return say("Pack file: {name}", name=name)


def add_chip(value: int) -> str:
    return say("Add {value:,} to the bet", value=value)
