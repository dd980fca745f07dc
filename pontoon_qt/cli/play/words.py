"""What only the terminal says. Commands and flags are typed, so they are never translated."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration.terms import (
    money,
    short_title,
)


def nothing_to_resume(others: Sequence[str]) -> str:
    if others:
        return say(
            "There is no table to resume at that game. You have tables at: {games}.", games=", ".join(others)
        )
    return say("There is no table to resume.")


def parked_table(
    rules: Rules, tally: Tally, cash: Decimal | None, in_round: bool, options: Sequence[str]
) -> Iterator[str]:
    yield say_count(
        "You have a table at {game}, with {count:,} round played.",
        "You have a table at {game}, with {count:,} rounds played.",
        tally.played,
        game=short_title(rules.title),
    )
    if cash is not None:
        yield say("Your cash there is {cash}.", cash=money(cash))
    if in_round:
        yield say("A round is in play.")
    if options:
        yield say("Only a new table would use {options}.", options=", ".join(options))
