"""Stored rounds in a line."""

from pontoon_qt.formats.records import Record, cards_from
from pontoon_qt.wording.terms import card_symbols


def player_cards(record: Record) -> str:
    return " | ".join(map(_hand, record["hands"]))


def dealer_cards(record: Record) -> str:
    return _hand(record["dealer"])


def _hand(hand: Record) -> str:
    return f"{card_symbols(cards_from(hand['cards']))} ({hand['total']})"
