"""Names for cards, hands, players and amounts. A name that can begin a line has a second, capital form."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal

from pontoon_qt.model.bonuses import Bonus, bonus_of
from pontoon_qt.model.cards import RANKS, SUITS, Card
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.moves import Move, means_rescue
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import (
    figure,
    isolated,
    say,
    say_as,
    say_count,
    translated,
    with_its_sign,
    without_direction_marks,
)

SUIT_SYMBOLS = dict(zip(SUITS, "♥♣♦♠", strict=True))
_LONGEST_TITLE = 60
_TITLE_END = 12
_LONGEST_IN_A_SENTENCE = 18


def short_title(title: str) -> str:
    """A title on one short line, translated if built in. Its end is kept, where a copy's title differs."""
    line = re.sub(
        r"[\s\x00-\x1f\x7f-\x9f]+", " ", without_direction_marks(translated("title", title))
    ).strip()
    if len(line) <= _LONGEST_TITLE:
        return line
    return f"{line[: _LONGEST_TITLE - _TITLE_END - 1]}…{line[-_TITLE_END:]}"


def short_name(name: str) -> str:
    return name if len(name) <= _LONGEST_IN_A_SENTENCE else f"{name[: _LONGEST_IN_A_SENTENCE - 1]}…"


def by_game(rules: Rules, pontoon: str, blackjack: str) -> str:
    """Of two ways to say a thing, the one in this game's words."""
    return pontoon if rules.words == "pontoon" else blackjack


def rank_name(rank: str) -> str:
    low = (
        say_as("rank", "ace"),
        say_as("rank", "two"),
        say_as("rank", "three"),
        say_as("rank", "four"),
        say_as("rank", "five"),
        say_as("rank", "six"),
        say_as("rank", "seven"),
    )
    high = (
        say_as("rank", "eight"),
        say_as("rank", "nine"),
        say_as("rank", "ten"),
        say_as("rank", "jack"),
        say_as("rank", "queen"),
        say_as("rank", "king"),
    )
    return (low + high)[RANKS.index(rank)]


def card_name(card: Card | None) -> str:
    if card is None:
        return say("a face-down card")
    suits = {
        "H": say_as("suit", "hearts"),
        "C": say_as("suit", "clubs"),
        "D": say_as("suit", "diamonds"),
        "S": say_as("suit", "spades"),
    }
    return say("{rank} of {suit}", rank=rank_name(card.rank), suit=suits[card.suit])


def card_symbols(cards: Iterable[Card | None]) -> str:
    return " ".join(card.rank + SUIT_SYMBOLS[card.suit] if card else "??" for card in cards)


def by_opponent(rules: Rules, alone: bool, computer: str, dealer: str, blackjack: str = "") -> str:
    """Pontoon's words call the house "Computer", but not at several boxes, where computers are fellow players.

    `blackjack` is for a sentence that differs by more than that name.
    """
    return by_game(rules, computer if alone else dealer, blackjack or dealer)


def opponent(rules: Rules, alone: bool = True) -> str:
    return by_opponent(rules, alone, say("Computer"), say("Dealer"))


def move_name(move: Move, rules: Rules, hand: Hand | None = None) -> str:
    """The capital form of `Move.word`."""
    return {
        Move.HIT: by_game(rules, say_as("move", "Twist"), say_as("move", "Hit")),
        Move.STAND: by_game(rules, say_as("move", "Stick"), say_as("move", "Stand")),
        Move.DOUBLE: by_game(rules, say_as("move", "Buy"), say_as("move", "Double")),
        Move.SPLIT: say_as("move", "Split"),
        Move.SURRENDER: say_as("move", "Rescue")
        if means_rescue(rules, hand)
        else say_as("move", "Surrender"),
        Move.INSURE: say_as("move", "Insure"),
        Move.DECLINE: say_as("move", "Decline"),
    }[move]


def moves_listed(
    moves: Sequence[Move], rules: Rules, conjunction: Literal["and", "or"], hand: Hand | None = None
) -> str:
    """ "Stick, twist or buy", to begin a line."""
    return listed(
        [move_name(moves[0], rules, hand), *(move.word(rules, hand) for move in moves[1:])], conjunction
    )


def natural(rules: Rules) -> str:
    return by_game(rules, say("pontoon"), say("blackjack"))


def natural_name(rules: Rules) -> str:
    """The capital form of `natural`."""
    return by_game(rules, say("Pontoon"), say("Blackjack"))


def kind_name(kind: Kind, rules: Rules) -> str:
    """For any kind but a total or a surrender."""
    return {
        Kind.NATURAL: natural(rules),
        Kind.CHARLIE: say("Charlie"),
        Kind.TRICK: say("five card trick"),
        Kind.BUST: say("bust"),
    }[kind]


def bonus_name(bonus: Bonus) -> str:
    return {
        Bonus.FIVE_CARDS: say("Five-card 21"),
        Bonus.SIX_CARDS: say("Six-card 21"),
        Bonus.SEVEN_CARDS: say("Seven-card 21"),
        Bonus.MIXED_678: say("Mixed 6-7-8"),
        Bonus.SUITED_678: say("Suited 6-7-8"),
        Bonus.SPADES_678: say("6-7-8 of spades"),
        Bonus.MIXED_777: say("Mixed 7-7-7"),
        Bonus.SUITED_777: say("Suited 7-7-7"),
        Bonus.SPADES_777: say("7-7-7 of spades"),
    }[bonus]


def total_text(hand: Hand, rules: Rules, final: bool = False) -> str:
    """ "soft 17" or "7 or 17", "pontoon", or "24, bust"."""
    kind = hand.kind(rules)
    if kind in (Kind.NATURAL, Kind.CHARLIE, Kind.TRICK):
        return kind_name(kind, rules)
    if bonus := bonus_of(hand, rules):
        return bonus_name(bonus)
    total = str(hand.total)
    if hand.soft:
        either = total if final else say("{low} or {high}", low=hand.hard_total, high=total)
        total = by_game(rules, either, say("soft {total}", total=total))
    if kind is Kind.SURRENDERED:
        return (
            say("{total}, rescued", total=total) if hand.doubled else say("{total}, surrendered", total=total)
        )
    return say("{total}, bust", total=total) if kind is Kind.BUST else total


def money(amount: Decimal | float) -> str:
    whole = round(amount, 2) == round(amount)
    return figure(amount, ",.0f" if whole else ",.2f")


def signed(amount: Decimal | float) -> str:
    size = money(amount if amount > 0 else 0 - amount)
    return size if size == "0" else with_its_sign(("+" if amount > 0 else "-") + size)


def rounds_text(count: int) -> str:
    return say_count("{count:,} round", "{count:,} rounds", count)


def round_of_match(number: int, rules: Rules) -> str:
    if rounds := rules.match_rounds:
        return say("Round {number:,} of\N{NO-BREAK SPACE}{rounds:,}", number=number, rounds=rounds)
    return say("Round {number:,}", number=number)


def listed(names: Sequence[str], conjunction: Literal["and", "or"]) -> str:
    """ "jack, queen or king"."""
    others, last = ", ".join(map(isolated, names[:-1])), names[-1]
    if not others:
        return last
    if conjunction == "or":
        return say("{others} or {last}", others=others, last=last)
    if re.match("h?[ií](?![aeou])", last, re.IGNORECASE):
        # Translators: Spanish has another "and" here. In most languages it is the usual one.
        return say_as("before the sound i, as in Isabel", "{others} and {last}", others=others, last=last)
    return say("{others} and {last}", others=others, last=last)
