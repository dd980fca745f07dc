"""`odds`, `edge` and `chart`."""

import argparse
import csv
import json
import sys
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pontoon_qt.cli.console import Commands, complain
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.moves import Move, Position, may_rescue, moves_in
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import figure, say, say_count
from pontoon_qt.narration import side_bets
from pontoon_qt.narration.chart import code, legend, scope, section_name
from pontoon_qt.narration.distinctions import distinctions
from pontoon_qt.narration.terms import by_game, kind_name
from pontoon_qt.odds.charts import Cell, Chart, Row, tens_like
from pontoon_qt.odds.results import LEAST_UNSEEN_POINTS, Advice, ImpossiblePosition, by_value, enough_left
from pontoon_qt.odds.side_bets import side_bet_edge
from pontoon_qt.odds.solver import advise, edge, strategy_chart
from pontoon_qt.options import add_rules_options, house_rules_from, whole_option
from pontoon_qt.packs.notation import NotationError, parse_loose_cards

LooseCard = tuple[str, str | None]


def add_commands(commands: Commands) -> None:
    def command(name: str, summary: str) -> argparse.ArgumentParser:
        parser = commands.add_parser(name, help=summary, description=summary)
        add_rules_options(parser)
        return parser

    odds = command("odds", say("the exact value of each legal move on a hand"))
    odds.add_argument("--hand", required=True, metavar="CARDS", help=say('as in "8 8"; suits are optional'))
    odds.add_argument("--up", metavar="CARD", help=say("the dealer's up card, in games that show one"))
    odds.add_argument("--seen", default="", metavar="CARDS", help=say("other cards that are out of the pack"))
    odds.add_argument(
        "--doubled", action="store_true", help=say("the hand has been doubled, and has had its card")
    )
    odds.add_argument(
        "--split",
        type=whole_option(2),
        metavar="N",
        help=say("the hand is one of N after a split; give the cards of the others with --seen"),
    )
    odds.add_argument("--json", action="store_true", help=say("print JSON"))
    odds.set_defaults(run=_odds)

    edge = command("edge", say("the value of the next round, with best play"))
    edge.add_argument("--seen", default="", metavar="CARDS", help=say("cards that are out of the pack"))
    edge.add_argument(
        "--side-bet",
        type=str.lower,
        choices=[bet.value for bet in SideBet],
        help=say("the value of one unit on this side bet instead; the seen cards then need their suits"),
    )
    edge.add_argument("--json", action="store_true", help=say("print JSON"))
    edge.set_defaults(run=_edge)

    chart = command("chart", say("the strategy chart"))
    chart.add_argument(
        "--csv", action="store_true", help=say("print CSV: a row for each cell, with its values")
    )
    chart.add_argument(
        "--by-cards",
        action="store_true",
        help=say("in CSV, add rows for longer hands where a trick can be made"),
    )
    chart.set_defaults(run=_chart)


def _odds(arguments: argparse.Namespace) -> None:
    rules = house_rules_from(arguments)
    if rules.dealer_shows and arguments.up is None:
        raise ImpossiblePosition(say("The dealer shows a card in this game: give it with --up"))
    if not rules.dealer_shows and arguments.up is not None:
        raise ImpossiblePosition(say("The dealer shows no card in this game: leave out --up"))
    held, shown, seen = (_read(option, vars(arguments)[option] or "") for option in ("hand", "up", "seen"))
    if len(shown) != rules.dealer_shows:
        raise ImpossiblePosition(say("--up takes one card, not {number}", number=len(shown)))
    cards = _from_pack([*held, *shown, *seen], rules, in_hand=len(held))
    up = cards[len(held)] if shown else None
    hands = arguments.split or 1
    if hands > rules.max_hands:
        raise ImpossiblePosition(say("--split: this game has max_hands = {most}", most=rules.max_hands))
    hand = Hand(tuple(cards[: len(held)]), from_split=hands > 1, doubled=arguments.doubled)
    position = Position(rules, hand, up, (Hand(),) * (hands - 1))
    if arguments.doubled:
        _check_doubled(position)

    out = cards[len(held) + len(shown) :]
    insurance = {}
    if rules.insurance and up and up.rank == "A" and not (hand.doubled or hand.from_split):
        offer = replace(position, insurance_offered=True)
        insurance["insurance"] = advise(offer, out).values[Move.INSURE]
        # With a natural, even money is the only question.
        position = offer if position.hand.kind(rules) is Kind.NATURAL else position
    advice = advise(position, out)
    if advice.count_dropped:
        note = say(
            "--seen is ignored: the unseen cards add up to under {least} points, so the pack may come round again",
            least=LEAST_UNSEEN_POINTS,
        )
        complain(note)
    if arguments.json:
        wins = {} if advice.wins is None else {"wins": advice.wins}
        print(json.dumps({"best": advice.best, "ev": advice.values} | wins | insurance))
    else:
        print(*_advice_lines(advice, rules), sep="\n")
        for value in insurance.values():
            print(say("Expected net of insurance alone, in first bets: {value:+.6f}", value=value))


def _check_doubled(position: Position) -> None:
    """The cards may be given in any order."""
    cards = position.hand.cards
    if len(cards) < 3:
        raise ImpossiblePosition(
            say("A doubled hand has at least three cards: give the one that it drew too")
        )
    before = (cards[:place] + cards[place + 1 :] for place in reversed(range(len(cards))))
    hands = (Hand(each, position.hand.from_split) for each in before)
    reasons = [replace(position, hand=hand).why_not(Move.DOUBLE) for hand in hands]
    if all(reasons):
        raise ImpossiblePosition(say("This hand cannot have been doubled. {why}", why=reasons[0]))


def _read(option: str, text: str) -> list[LooseCard]:
    try:
        return parse_loose_cards(text)
    except NotationError as error:
        raise NotationError(f"--{option}: {error}") from None


def _from_pack(wanted: Sequence[LooseCard], rules: Rules, in_hand: int = 0) -> list[Card]:
    """Takes the cards out of one pack. A bare ten may be any ten-point card that plays the same.

    Bare cards get suits that are as mixed as can be, above all the first `in_hand`, since a suit can earn a bonus.
    """
    left = Counter(rules.all_cards)
    taken: dict[int, Card] = {}

    def take(place: int) -> None:
        rank, suit = wanted[place]
        ranks = tens_like(rank, rules) if (rank, suit) == ("10", None) else [rank]
        matching = [card for card in left if card.rank in ranks and suit in (None, card.suit)]
        if not matching:
            raise ImpossiblePosition(
                say("This game has no tens, so there is no {card}", card=f"{rank}{suit}")
            )
        if not (there := [card for card in matching if left[card]]):
            name = "/".join(ranks) + (suit or "")
            raise ImpossiblePosition(
                say(
                    "Too many of {card}: the pack holds only {most}",
                    card=name,
                    most=len(matching) * rules.packs,
                )
            )
        held = {card.suit for at, card in taken.items() if at < in_hand}
        if place < in_hand:
            taken[place] = min(there, key=lambda card: card.suit in held)
        else:
            taken[place] = min(there, key=lambda card: (-left[card], card.suit in held))
        left[taken[place]] -= 1

    def choice(place: int) -> tuple[bool, bool, int]:
        rank = wanted[place][0]
        return rank == "10", place >= in_hand, sum(card.rank == rank for card in +left)

    # The cards that leave least choice go first.
    for place in (place for place, (_, suit) in enumerate(wanted) if suit):
        take(place)
    for place in sorted(set(range(len(wanted))) - set(taken), key=lambda place: (choice(place), place)):
        take(place)
    return [taken[place] for place in range(len(wanted))]


def _side_bet_edge(arguments: argparse.Namespace, rules: Rules) -> None:
    bet, seen = SideBet(arguments.side_bet), _read("seen", arguments.seen)
    if reason := bet.why_not(rules):
        raise ImpossiblePosition(reason)
    if bare := [rank for rank, suit in seen if not suit]:
        problem = say("--seen: a side bet goes by suits, so give each card's, as in {rank}H", rank=bare[0])
        raise ImpossiblePosition(problem)
    value = side_bet_edge(bet, rules, _from_pack(seen, rules))
    if arguments.json:
        print(json.dumps({"ev": value}))
        return
    print(say("Expected net of one unit on {bet}: {value:+.6f}", bet=side_bets.title(bet), value=value))
    print(_whose_edge(value))
    for win, pays in side_bets.pay_lines(bet):
        print(f"  {pays:>10}  {win}")


def _edge(arguments: argparse.Namespace) -> None:
    rules = house_rules_from(arguments)
    if arguments.side_bet:
        _side_bet_edge(arguments, rules)
        return
    seen = _from_pack(_read("seen", arguments.seen), rules)
    if not enough_left(seen, rules):
        problem = say(
            "--seen leaves cards that add up to under {least} points, so the pack may come round again",
            least=LEAST_UNSEEN_POINTS,
        )
        raise ImpossiblePosition(problem)
    value = edge(rules, seen)
    if arguments.json:
        print(json.dumps({"ev": value}))
    else:
        print(*_edge_lines(value, rules, len(seen)), sep="\n")


def _chart(arguments: argparse.Namespace) -> None:
    rules = house_rules_from(arguments)

    chart = strategy_chart(rules)
    if arguments.csv:
        by_cards = arguments.by_cards or rules.charlie > 0 or rules.bonuses
        csv.writer(sys.stdout, lineterminator="\n").writerows(_chart_records(chart, by_cards))
    else:
        print(*_chart_lines(chart), sep="\n")


def _chart_records(chart: Chart, by_cards: bool) -> Iterator[Sequence[object]]:
    moves, shows = moves_in(chart.rules), chart.rules.dealer_shows
    # Without an up card, the columns are numbers of cards already.
    sized, suited = bool(shows and by_cards), chart.rules.bonuses
    finer = ["cards"] * sized + ["suits"] * suited
    yield "section", "hand", "up" if shows else "cards", *finer, "best", "fallback", *moves
    for section in chart.sections:
        for row in section.rows:
            for column, shortest in zip(chart.columns, row.cells, strict=True):
                if not shortest:
                    continue
                for cards, suits, cell in _kinds_of_hand(shortest, sized):
                    place = section.name, row.label, column, *[cards] * sized, *[suits] * suited
                    yield *place, cell.best, cell.fallback, *map(cell.values.get, moves)


def _kinds_of_hand(cell: Cell, sized: bool) -> Iterator[tuple[int | None, str | None, Cell]]:
    """With their number of cards and their suits, where those matter."""
    yield None if cell.doubled else len(cell.example), None, cell
    yield from ((2, suits, each) for suits, each in cell.by_suits.items())
    if sized:
        yield from ((size, None, each) for size, each in cell.longer.items())


def _chart_lines(chart: Chart) -> Iterator[str]:
    def codes(row: Row) -> list[str]:
        return [code(cell, chart.rules) if cell else "." for cell in row.cells]

    def line(label: str, entries: Iterable[str]) -> str:
        return f"{label:<{margin}}{'  '.join(map(str.ljust, entries, widths))}".rstrip()

    rows = [codes(row) for section in chart.sections for row in section.rows]
    widths = [max(2, *map(len, column)) for column in zip(chart.columns, *rows, strict=True)]
    margin = max(13, *(len(section_name(section.name)) + 2 for section in chart.sections))
    yield " " * margin + (say("Up card") if chart.rules.dealer_shows else say("Cards held"))
    for section in chart.sections:
        yield line(section_name(section.name), chart.columns)
        yield from (line(row.label, codes(row)) for row in section.rows)
        yield ""
    yield from (f"{entry.code:<4}{entry.meaning}" for entry in legend(chart))
    yield f"\n{textwrap.fill(scope(chart.rules), 110)}"
    yield textwrap.fill(distinctions(chart.rules).replace(" · ", "; "), 100)


def _advice_lines(advice: Advice, rules: Rules) -> Iterator[str]:
    yield say("Expected net, in bets:") if rules.stakes else say("Expected net, in points:")
    width = max(9, *(len(move.word(rules, advice.hand)) for move in advice.values))
    for move in by_value(advice.values):
        columns = [f"  {move.word(rules, advice.hand):<{width}} {advice.values[move]:+.6f}"]
        if advice.wins and move in advice.wins:
            columns.append(say("wins {chance:6.2%}", chance=advice.wins[move]))
        yield "  ".join(columns + [say("best")] * (move is advice.best))
    if not (advice.hand and may_rescue(advice.hand, rules)):
        yield say("Chance that one more card busts: {chance:.2%}", chance=advice.bust)
    yield by_game(rules, say("Computer's final hand:"), say("Dealer's final hand:"))
    finals = [kind_name(final, rules) if isinstance(final, Kind) else str(final) for final in advice.dealer]
    width = max(16, *map(len, finals))
    for final, chance in zip(finals, advice.dealer.values(), strict=True):
        yield f"  {final:<{width}}{figure(chance, '7.2%')}"


def _edge_lines(value: float, rules: Rules, seen: int = 0) -> Iterator[str]:
    if seen:
        yield say_count("With {count} card out of the pack:", "With {count} cards out of the pack:", seen)
    if rules.stakes:
        yield say("Expected net of a round with best play: {value:+.6f} bets", value=value)
    else:
        yield say("Expected net of a round with best play: {value:+.6f} points", value=value)
    yield _whose_edge(value)


def _whose_edge(value: float) -> str:
    edge = abs(value)
    return (
        say("Player edge: {edge:.3%}", edge=edge) if value > 0 else say("House edge: {edge:.3%}", edge=edge)
    )
