"""A game is a set of values for these keys. Nothing else tells games apart."""

from dataclasses import dataclass, fields
from decimal import Decimal

from pontoon_qt.model.cards import Card, MakeUp
from pontoon_qt.model.declaring import (
    Flag,
    Forbids,
    Key,
    NotAbove,
    Number,
    OneOf,
    Requires,
    RequiresSome,
    SomeOf,
    Text,
    Values,
    WithinCardsOf,
    has,
    has_not,
    key,
    shown,
)
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import say

PAYOUTS = {"1:1": Decimal(1), "6:5": Decimal("1.2"), "3:2": Decimal("1.5"), "2:1": Decimal(2)}
DOUBLE_TOTALS = {"9-11": range(9, 12), "10-11": range(10, 12)}
TEN_POINT_RANKS = ("10", "J", "Q", "K")
MOST_HANDS = 4
MOST_PACKS = 8

_DOUBLING = has_not("double_on", "none")
_SPLITTING = has_not("max_hands", 1)
_STAKES = has("stakes", True)
_FAMILY = has("bank", "players")
# Where the players hold the bank, only these keys can be chosen.
_FAMILY_KEYS = (
    *("title", "packs", "natural_with", "natural_pays", "trick_pays", "min_stand", "max_hands"),
    *("min_bet", "max_bet", "starting_cash", "bank", "bank_rounds", "match_rounds"),
)
# The others then have these values, which are Casino Pontoon's, or else their defaults.
_FAMILY_VALUES = {
    "shuffle_after_rounds": 1,
    "dealer_peeks": True,
    "dealer_hits_soft_to": 17,
    "natural_after_split": True,
    "double_on": "any",
    "double_max_cards": 4,
    "double_after_split": True,
    "draw_after_double": True,
    "stakes": True,
}


class RulesError(PontoonError, ValueError):
    """Rules that cannot be played. `keys` names those at fault."""

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Checked when made. The defaults are classic Pontoon. docs/rules.md explains each key."""

    title: str = key("Pontoon", Text(), odds=False)
    words: str = key("pontoon", OneOf("pontoon", "blackjack"), odds=False)
    packs: int = key(1, Number(1, MOST_PACKS))
    shuffle_after_rounds: int = key(8, Number(0), odds=False)
    shuffle_after_cards: int = key(
        0, Number(0, MakeUp.FULL.size * MOST_PACKS), needs=[WithinCardsOf("packs")], odds=False
    )
    deal: str = key("alternate", OneOf("alternate", "pairs"), odds=False)
    dealer_shows: int = key(0, Number(0, 1))
    dealer_peeks: bool = key(False, Flag())
    dealer_hits_soft_to: int = key(21, Number(16, 21))
    natural_with: tuple[str, ...] = key(("J", "Q", "K"), SomeOf(*TEN_POINT_RANKS))
    natural_pays: str = key("1:1", OneOf(*PAYOUTS))
    natural_after_split: bool = key(False, Flag(), when=[_SPLITTING])
    five_card_trick: bool = key(True, Flag())
    trick_pays: str = key("1:1", OneOf(*PAYOUTS), when=[has("five_card_trick", True)])
    ties: str = key("dealer", OneOf("dealer", "push"))
    min_stand: int = key(16, Number(0, 21))
    double_on: str = key("none", OneOf("none", "any", *DOUBLE_TOTALS))
    double_max_cards: int = key(2, OneOf(0, 2, 3, 4), when=[_DOUBLING])
    double_after_split: bool = key(False, Flag(), when=[_DOUBLING, _SPLITTING])
    draw_after_double: bool = key(False, Flag(), when=[_DOUBLING])
    max_hands: int = key(1, Number(1, MOST_HANDS))
    split_aces: str = key("free", OneOf("one-card", "free"), when=[_SPLITTING])
    surrender: bool = key(False, Flag())
    insurance: bool = key(False, Flag(), needs=[Requires("dealer_shows", 1)], odds=False)
    stakes: bool = key(False, Flag(), odds=False)
    min_bet: int = key(
        1,
        Number(1, 1_000_000),
        needs=[NotAbove("max_bet"), NotAbove("starting_cash")],
        when=[_STAKES],
        odds=False,
    )
    max_bet: int = key(1, Number(1, 1_000_000), when=[_STAKES], odds=False)
    starting_cash: int = key(1000, Number(1, 1_000_000_000), when=[_STAKES], odds=False)
    bank: str = key("house", OneOf("house", "players"))
    bank_rounds: int = key(0, Number(0, 1000), when=[_FAMILY], odds=False)
    match_rounds: int = key(0, Number(0, 1_000_000), when=[_FAMILY], odds=False)
    hole_card: bool = key(True, Flag(), needs=[Requires("dealer_shows", 1), Requires("dealer_peeks", False)])
    natural_takes: str = key("all", OneOf("all", "original", "each-hand"), when=[has("dealer_peeks", False)])
    surrender_against_ace: bool = key(True, Flag(), when=[has("surrender", True), has("dealer_shows", 1)])
    resplit_aces: bool = key(False, Flag(), when=[_SPLITTING, has("split_aces", "one-card")])
    charlie: int = key(0, OneOf(0, 5, 6, 7), needs=[Requires("five_card_trick", False)])
    tens: bool = key(True, Flag(), needs=[RequiresSome("natural_with", "J", "Q", "K")])
    twenty_one_wins: bool = key(
        False,
        Flag(),
        needs=[
            Requires("five_card_trick", False),
            Requires("charlie", 0),
            Forbids("natural_takes", "original", unless="dealer_peeks"),
        ],
    )
    bonuses: bool = key(False, Flag(), needs=[Requires("twenty_one_wins", True)])
    rescue: bool = key(False, Flag(), needs=[Requires("draw_after_double", False)], when=[_DOUBLING])

    def __post_init__(self) -> None:
        values = vars(self)
        for name, value in values.items():
            if not KEYS[name].kind.accepts(value):
                raise _refusal(name, value)
        if _FAMILY(values):
            values.update(in_force(values))
        if found := conflicts(values):
            names = (name for conflict in found for name in conflict.keys)
            raise RulesError("; ".join(map(str, found)), *names)
        ranks = tuple(rank for rank in TEN_POINT_RANKS if rank in self.natural_with)
        object.__setattr__(self, "natural_with", ranks)

    @property
    def make_up(self) -> MakeUp:
        """What each pack holds."""
        return MakeUp.of(self.tens)

    @property
    def all_cards(self) -> tuple[Card, ...]:
        """Every card of every pack, unshuffled."""
        return self.make_up.cards * self.packs

    @property
    def card_count(self) -> int:
        return self.make_up.size * self.packs

    @property
    def double_limit(self) -> int:
        """The most cards that may be doubled. No hand of more than 20 has a move to make."""
        return self.double_max_cards or 20


KEYS: dict[str, Key] = {field.name: field.metadata["key"] for field in fields(Rules)}


def applies(name: str, values: Values) -> bool:
    """Whether the key belongs to this kind of game at all."""
    return name in _FAMILY_KEYS if _FAMILY(values) else _FAMILY not in KEYS[name].when


def in_force(values: Values) -> Values:
    """The family game accepts any value for a key that does not apply, and plays by its own."""
    if not _FAMILY(values):
        return values
    return {
        name: values[name] if name in _FAMILY_KEYS else _FAMILY_VALUES.get(name, KEYS[name].default)
        for name in values
    }


def scaled_cut(cut: int, cards_before: int, cards: int) -> int:
    """The cut that keeps its share of the cards, rounded down; but never to 0, which would turn it off."""
    return cut and max(cut * cards // cards_before, 1)


def shuffle_due(rules: Rules, rounds: int, cards: int) -> bool:
    """With this many dealt since the last."""
    return 0 < rules.shuffle_after_rounds <= rounds or 0 < rules.shuffle_after_cards <= cards


def refuse_family(rules: Rules) -> None:
    if _FAMILY(vars(rules)):
        raise RulesError(
            say('This needs a game against the house, and not one with bank = "players"'), "bank"
        )


def conflicts(values: Values) -> list[RulesError]:
    """Every clash between values that are each allowed alone. Its `keys` are the one in need, then the other."""
    return [
        RulesError(fault, name, need.other)
        for name, declared in KEYS.items()
        for need in declared.needs
        if (fault := need.fault(name, declared, values))
    ]


def _refusal(name: str, value: object) -> RulesError:
    kind = KEYS[name].kind
    quoted = isinstance(value, str) and (value.isdigit() or value.lower() in ("true", "false"))
    problem = say(
        "{key} must be {allowed}, not {value}", key=name, allowed=kind.described, value=shown(value)
    )
    if quoted and kind.bare:
        problem = say("{problem}. Leave out the quotes", problem=problem)
    return RulesError(problem, name)
