"""A game is a set of values for these keys. Nothing else tells games apart."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from decimal import Decimal

from pontoon_qt.model.errors import PontoonError

PAYOUTS = {"1:1": Decimal(1), "6:5": Decimal("1.2"), "3:2": Decimal("1.5"), "2:1": Decimal(2)}
DOUBLE_TOTALS = {"9-11": range(9, 12), "10-11": range(10, 12)}
TEN_POINT_RANKS = ("10", "J", "Q", "K")
CHOICES = {
    "words": ("pontoon", "blackjack"),
    "deal": ("alternate", "pairs"),
    "natural_pays": tuple(PAYOUTS),
    "trick_pays": tuple(PAYOUTS),
    "ties": ("dealer", "push"),
    "double_on": ("none", "any", *DOUBLE_TOTALS),
    "split_aces": ("one-card", "free"),
}
# Lowest and highest, where there is a highest.
LIMITS: dict[str, tuple[int, int | None]] = {
    "packs": (1, 8),
    "shuffle_after_rounds": (0, None),
    "shuffle_after_cards": (0, 52 * 8),
    "dealer_shows": (0, 1),
    "dealer_hits_soft_to": (16, 21),
    "min_stand": (0, 21),
    "double_max_cards": (2, 4),
    "max_hands": (1, 4),
    "min_bet": (1, 1_000_000),
    "max_bet": (1, 1_000_000),
    "starting_cash": (1, 1_000_000_000),
}


class RulesError(PontoonError, ValueError):
    """Rules that cannot be played. `keys` names those at fault."""

    def __init__(self, message: str, *keys: str) -> None:
        super().__init__(message)
        self.keys = keys


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Checked when made. docs/rules.md explains each key."""

    title: str
    words: str
    packs: int
    shuffle_after_rounds: int
    shuffle_after_cards: int
    deal: str
    dealer_shows: int
    dealer_peeks: bool
    dealer_hits_soft_to: int
    natural_with: tuple[str, ...]
    natural_pays: str
    natural_after_split: bool
    five_card_trick: bool
    trick_pays: str
    ties: str
    min_stand: int
    double_on: str
    double_max_cards: int
    double_after_split: bool
    draw_after_double: bool
    max_hands: int
    split_aces: str
    surrender: bool
    insurance: bool
    stakes: bool
    min_bet: int
    max_bet: int
    starting_cash: int

    def __post_init__(self) -> None:
        values = vars(self)
        for key, value in values.items():
            if not _is_allowed(key, value):
                quoted = isinstance(value, str) and (value.isdigit() or value.lower() in ("true", "false"))
                hint = ". Leave out the quotes" if quoted and (key in LIMITS or key in FLAGS) else ""
                raise RulesError(f"{key} must be {allowed(key)}, not {_shown(value)}{hint}", key)
        if found := conflicts(values):
            keys = (key for conflict in found for key in conflict.keys)
            raise RulesError("; ".join(map(str, found)), *keys)
        ranks = tuple(rank for rank in TEN_POINT_RANKS if rank in self.natural_with)
        object.__setattr__(self, "natural_with", ranks)


KEYS = tuple(field.name for field in fields(Rules))
FLAGS = tuple(field.name for field in fields(Rules) if field.type is bool)


def allowed(key: str) -> str:
    """What `key` may be, in words."""
    if key in CHOICES:
        return "one of " + ", ".join(CHOICES[key])
    if key in LIMITS:
        low, high = LIMITS[key]
        return f"a whole number from {low} " + ("up" if high is None else f"to {high:,}")
    if key in FLAGS:
        return "true or false"
    return "some text" if key == "title" else "one or more of " + ", ".join(TEN_POINT_RANKS)


def conflicts(values: Mapping[str, object]) -> list[RulesError]:
    """Every clash between values that are each allowed alone."""

    def number(key: str) -> int:
        return int(str(values[key]))

    found = []
    if values["surrender"] and not values["dealer_peeks"]:
        found.append(RulesError("surrender needs dealer_peeks = true", "surrender", "dealer_peeks"))
    if values["insurance"] and not values["dealer_shows"]:
        found.append(RulesError("insurance needs dealer_shows = 1", "insurance", "dealer_shows"))
    for key in ("max_bet", "starting_cash"):
        if number("min_bet") > number(key):
            message = f"min_bet ({number('min_bet'):,}) must not be above {key} ({number(key):,})"
            found.append(RulesError(message, "min_bet", key))
    if number("shuffle_after_cards") > (size := 52 * number("packs")):
        message = (
            f"shuffle_after_cards ({values['shuffle_after_cards']}) must be from 0 to {size}"
            f" with packs = {values['packs']}"
        )
        found.append(RulesError(message, "shuffle_after_cards", "packs"))
    return found


def _is_allowed(key: str, value: object) -> bool:
    if key in CHOICES:
        return value in CHOICES[key]
    if key in LIMITS:
        low, high = LIMITS[key]
        return type(value) is int and value >= low and (high is None or value <= high)
    if key in FLAGS:
        return isinstance(value, bool)
    if key == "title":
        return isinstance(value, str) and bool(value.strip())
    return isinstance(value, tuple | list) and bool(value) and all(rank in TEN_POINT_RANKS for rank in value)


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return (
        repr(value) if isinstance(value, str) else str(list(value) if isinstance(value, tuple) else value)
    )[:60]
