"""What only the terminal says. Commands and flags are typed, so they are never translated."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from pontoon_qt.model.events import View
from pontoon_qt.model.moves import PONTOON_WORDS, moves_in
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration import rounds
from pontoon_qt.narration.terms import (
    by_game,
    card_symbols,
    money,
    short_title,
    total_text,
)


def greeting(view: View) -> str:
    if view.cash is None:
        return short_title(view.rules.title)
    return say("{game}, cash {cash}", game=short_title(view.rules.title), cash=money(view.cash))


def commands(rules: Rules) -> str:
    moves = (by_game(rules, PONTOON_WORDS.get(move, move), move) for move in moves_in(rules))
    typed = ["deal", *["bet N"] * rules.stakes, *moves, *["insure", "decline"] * rules.insurance, "quit"]
    return say("Commands: {commands}", commands=", ".join(typed))


def unknown_command(rules: Rules) -> str:
    return " ".join((say("Unknown command."), commands(rules)))


def how_to_start_again(rules: Rules) -> str:
    return say('Enter "new" for a table with {cash:,}', cash=rules.starting_cash)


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


def saving(problem: str | None) -> str:
    if problem:
        return say("Not saved: {problem}. Play can go on.", problem=problem)
    return say("Saved: nothing was lost.")


def hand_lines(view: View) -> Iterator[str]:
    for index, hand in enumerate(view.hands):
        parts = [
            rounds.hand_line(
                view, index, f"{card_symbols(hand.cards)} ({total_text(hand, view.rules, bool(view.result))})"
            )
        ]
        if len(view.hands) > 1 and view.result:
            parts.append(rounds.hand_result(view.result.hands[index], view.rules))
        elif len(view.hands) > 1 and index == view.active:
            parts.append(say("<- playing"))
        yield "  ".join(parts)


def dealer_line(view: View) -> str:
    total = f" ({rounds.dealer_total(view)})" if view.result else ""
    return rounds.dealer_line(view, card_symbols(view.dealer) + total)
