"""What is said in choosing a table and its pack."""

from decimal import Decimal
from pathlib import Path

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration.distinctions import distinctions
from pontoon_qt.narration.shorthand import shorthand, with_shorthand
from pontoon_qt.narration.tables import score_line
from pontoon_qt.narration.terms import money


def particulars(rules: Rules, alone: bool = True) -> str:
    """The rules that set a game apart. The classic game shows none, so as not to put off a beginner."""
    if abilities(rules).several_seats or rules == Rules():
        return ""
    short = shorthand(rules, alone)
    signs = distinctions(rules, short.values(), alone)
    return say("{game}: {rules}", game=with_shorthand(rules), rules=signs) if short else signs


def box_links(boxes: Boxes) -> tuple[str, str]:
    """The ways to other players and to side bets, with what has been chosen."""
    count, side = len(boxes.roles), len(boxes.side_bets)
    return (
        say("&Other players ({count} boxes)…", count=count) if count > 1 else say("&Other players…"),
        say("Si&de bets ({count})…", count=side) if side else say("Si&de bets…"),
    )


def standing(rules: Rules, tally: Tally, cash: Decimal | None) -> str:
    """How a table stands: its cash, or without stakes its score."""
    return score_line(tally, rules) if cash is None else say("Cash {cash}", cash=money(cash))


def restarted(path: Path, changed: bool) -> str:
    if changed:
        return say("{name} has changed since it was loaded. This is its new order.", name=path.name)
    return say("Dealing from the top of {name}, as the file is now.", name=path.name)


def pack_saved(path: Path) -> str:
    return say("The pack is saved as {path}", path=path)
