"""What is said in New table, and in the summary on leaving a table."""

from decimal import Decimal
from pathlib import Path

from pontoon_qt.history.bests import Best, Bests
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration.distinctions import distinctions
from pontoon_qt.narration.tables import score_line
from pontoon_qt.narration.terms import money, signed
from pontoon_qt.play.table import Table


def particulars(rules: Rules) -> str:
    """The rules that set a game apart. The classic game shows none, so as not to put off a beginner."""
    return "" if abilities(rules).several_seats or rules == Rules() else distinctions(rules)


def standing(rules: Rules, tally: Tally, cash: Decimal | None) -> str:
    """How a table stands: its cash, or without stakes its score."""
    return score_line(tally, rules) if cash is None else say("Cash {cash}", cash=money(cash))


def how_it_went(table: Table) -> str:
    played = say_count(
        "You played {count:,} game and won {won:,}.",
        "You played {count:,} games and won {won:,}.",
        table.tally.played,
        won=table.tally.won,
    )
    if table.cash is not None and table.first_cash is not None:
        played = " ".join((played, say("Net {net}.", net=signed(table.cash - table.first_cash))))
    lines = [played] if table.tally.played else []
    return "\n".join([*lines, say("The round in play will wait for you.")] if table.in_round else lines)


def personal_bests(bests: Bests) -> list[tuple[Best, str, str]]:
    """Those that have been set, each with its figure and its name."""
    named = [
        (bests.streak, f"{bests.streak.value:,}", say("Longest winning streak")),
        (bests.cash, money(Decimal(bests.cash.value) / 100), say("Highest cash")),
        (bests.win, money(Decimal(bests.win.value) / 100), say("Biggest win")),
    ]
    return [entry for entry in named if entry[0].value]


def pack_left(stored: Path | None) -> str:
    return (
        say("The pack is stored in {path}", path=stored) if stored else say("The pack stays with this table.")
    )


def restarted(path: Path, changed: bool) -> str:
    if changed:
        return say("{name} has changed since it was loaded. This is its new order.", name=path.name)
    return say("Dealing from the top of {name}, as the file is now.", name=path.name)


def pack_saved(path: Path) -> str:
    return say("The pack is saved as {path}", path=path)
