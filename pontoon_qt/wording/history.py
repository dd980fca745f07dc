"""Stored rounds in a few lines."""

import time

from pontoon_qt.formats.records import Record, cards_from
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.wording.terms import card_name, card_symbols, money, opponent, signed


def player_cards(record: Record) -> str:
    return " | ".join(map(_hand, record["hands"]))


def dealer_cards(record: Record) -> str:
    return _hand(record["dealer"])


def both_hands(record: Record, rules: Rules) -> str:
    """Totals come before cards, so that a narrow column cuts off what matters least."""

    def line(name: str, hands: list[Record]) -> str:
        totals = ", ".join(_worth(hand, rules) for hand in hands)
        return f"{name} {totals}: " + " | ".join(card_symbols(cards_from(hand["cards"])) for hand in hands)

    return f"{line('You', record['hands'])}\n{line(opponent(rules), [record['dealer']])}"


def spoken_hands(record: Record, rules: Rules) -> str:
    owners = [*(("You", hand) for hand in record["hands"]), (opponent(rules), record["dealer"])]
    return ". ".join(
        f"{owner}: {', '.join(map(card_name, cards_from(hand['cards'])))}, {_worth(hand, rules)}"
        for owner, hand in owners
    )


def details(record: Record, rules: Rules, when: float) -> str:
    moves = ", ".join(Move(move).word(rules) for move in record["moves"])
    lines = [
        f"{rules.title}, {time.strftime('%d %b %Y %H:%M', time.localtime(when))}",
        f"You: {player_cards(record)}",
        f"{opponent(rules)}: {dealer_cards(record)}",
        f"Moves: {moves or 'none'}",
    ]
    if rules.stakes:
        lines.append(f"Bet {record['bet']:,}, net {signed(record['net'])}, cash {money(record['cash'])}")
    return "\n".join(lines)


def _worth(hand: Record, rules: Rules) -> str:
    names = {Kind.NATURAL: rules.words, Kind.TRICK: "trick", Kind.BUST: "bust"}
    return names.get(hand["kind"]) or str(hand["total"])


def _hand(hand: Record) -> str:
    return f"{card_symbols(cards_from(hand['cards']))} ({hand['total']})"
