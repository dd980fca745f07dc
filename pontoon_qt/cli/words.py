"""What only the terminal says. Commands and flags are typed, so they are never translated."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from pontoon_qt.model.events import View
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import PONTOON_WORDS, moves_in
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration import rounds
from pontoon_qt.narration.terms import (
    by_game,
    card_symbols,
    kind_name,
    money,
    opponent,
    short_title,
    total_text,
)
from pontoon_qt.odds.results import LEAST_UNSEEN_POINTS, Advice, by_value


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


def first_deal() -> str:
    return say("Deal?")


def bet_prompt(bet: int) -> str:
    return say("[Enter to bet {bet:,}, bet N or quit]", bet=bet)


def how_to_start_again(rules: Rules) -> str:
    return say('Enter "new" for a table with {cash:,}', cash=rules.starting_cash)


def too_soon_for_new_table() -> str:
    return say("A new table is offered when your cash runs out")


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


def continue_prompt() -> str:
    return say("Continue it? [Enter or y to continue, n to start afresh, q to quit]")


def played_out(rules: Rules) -> str:
    return say(
        "The round that was left in play at {game} has been played out for you, and is in the history.",
        game=short_title(rules.title),
    )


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


def advice_lines(advice: Advice, rules: Rules) -> Iterator[str]:
    yield say("Expected net, in bets:") if rules.stakes else say("Expected net, in points:")
    for move in by_value(advice.values):
        columns = [f"  {move.word(rules):<10}{advice.values[move]:+.6f}"]
        if advice.wins and move in advice.wins:
            columns.append(say("wins {chance:6.2%}", chance=advice.wins[move]))
        yield "  ".join(columns + [say("best")] * (move is advice.best))
    yield say("Chance that one more card busts: {chance:.2%}", chance=advice.bust)
    yield say("{opponent}'s final hand:", opponent=opponent(rules))
    for final, chance in advice.dealer.items():
        yield f"  {kind_name(final, rules) if isinstance(final, Kind) else final:<16}{chance:7.2%}"


def insurance_line(value: float) -> str:
    return say("Expected net of insurance alone, in first bets: {value:+.6f}", value=value)


def seen_ignored() -> str:
    return say(
        "--seen is ignored: the unseen cards add up to under {least} points, so the pack may come round again",
        least=LEAST_UNSEEN_POINTS,
    )


def too_few_left() -> str:
    return say(
        "--seen leaves cards that add up to under {least} points, so the pack may come round again",
        least=LEAST_UNSEEN_POINTS,
    )


def edge_lines(value: float, rules: Rules, seen: int = 0) -> Iterator[str]:
    if seen:
        yield say_count("With {count} card out of the pack:", "With {count} cards out of the pack:", seen)
    if rules.stakes:
        yield say("Expected net of a round with best play: {value:+.6f} bets", value=value)
    else:
        yield say("Expected net of a round with best play: {value:+.6f} points", value=value)
    edge = abs(value)
    yield say("Player edge: {edge:.3%}", edge=edge) if value > 0 else say("House edge: {edge:.3%}", edge=edge)
