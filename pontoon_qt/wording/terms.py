"""Names for cards, hands, players and amounts."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from pontoon_qt.model.cards import RANK_NAMES, SUITS, Card
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules

_SUIT_NAMES = dict(zip(SUITS, ("hearts", "clubs", "diamonds", "spades"), strict=True))
SUIT_SYMBOLS = dict(zip(SUITS, "♥♣♦♠", strict=True))


def card_name(card: Card | None) -> str:
    return f"{RANK_NAMES[card.rank]} of {_SUIT_NAMES[card.suit]}" if card else "a face-down card"


def card_symbols(cards: Iterable[Card | None]) -> str:
    return " ".join(card.rank + SUIT_SYMBOLS[card.suit] if card else "??" for card in cards)


def opponent(rules: Rules) -> str:
    return "Computer" if rules.words == "pontoon" else "Dealer"


def the_opponent(rules: Rules) -> str:
    return f"the {opponent(rules).lower()}"


def move_name(move: Move, rules: Rules) -> str:
    return move.word(rules).capitalize()


def kind_name(kind: Kind, rules: Rules) -> str:
    return {Kind.NATURAL: rules.words, Kind.TRICK: "five card trick"}.get(kind, kind.value)


def total_text(hand: Hand, rules: Rules) -> str:
    """ "soft 17", "pontoon" or "24, bust"."""
    kind = hand.kind(rules)
    if kind in (Kind.NATURAL, Kind.TRICK):
        return kind_name(kind, rules)
    total = f"soft {hand.total}" if hand.soft else str(hand.total)
    return total if kind is Kind.TOTAL else f"{total}, {kind}"


def money(amount: Decimal | float) -> str:
    return f"{amount:,.2f}".removesuffix(".00")


def signed(amount: Decimal | float) -> str:
    size = money(amount).removeprefix("-")
    return size if size == "0" else ("+" if amount > 0 else "-") + size


def counted(count: Decimal | float, noun: str) -> str:
    figure = money(count)
    return f"{figure} {noun}" + ("" if figure == "1" else "s")


def listed(words: Sequence[str], conjunction: str) -> str:
    """ "jack, queen or king"."""
    return f" {conjunction} ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
