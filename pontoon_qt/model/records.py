"""Rounds, rules, games in play and positions as JSON. These forms are stored, so they never lose a field."""

import json
from collections.abc import Iterable
from dataclasses import fields
from decimal import Decimal
from functools import lru_cache
from typing import Any

from pontoon_qt.model.cards import FULL_PACK, Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.house.boxes import ONE_BOX, Boxes
from pontoon_qt.model.house.game import Snapshot
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import Player, Role
from pontoon_qt.model.sentences import without_direction_marks
from pontoon_qt.model.settlement import BoxResult, HandResult, Round

Record = dict[str, Any]
# What reading a damaged one raises.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)

_CARDS = {str(card): card for card in FULL_PACK}
_DECODER = json.JSONDecoder(parse_float=Decimal)


def cards_from(codes: Iterable[str]) -> tuple[Card, ...]:
    return tuple(_CARDS[code] for code in codes)


def players_from(pairs: Iterable[Any]) -> tuple[Player, ...]:
    return tuple(Player(without_direction_marks(str(name)), Role(role)) for name, role in pairs)


def codes_of(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def number_of(amount: Decimal) -> int | float:
    # Only for printing: a float's shortest form gives back the same hundredths.
    return int(amount) if amount == int(amount) else float(amount)


def round_to_json(played: Round) -> str:
    """The line that `play --json` prints."""
    record = {
        "shuffled": played.shuffled,
        "bet": played.bet,
        "dealt": codes_of(played.dealt),
        "moves": played.moves,
        "hands": [*map(_hand_record, played.hands)],
        "dealer": {
            "cards": codes_of(played.dealer.cards),
            "total": played.dealer.total,
            "kind": played.dealer.kind(played.rules),
        },
        "insurance": number_of(played.insurance),
        "net": number_of(played.net),
        "cash": None if played.cash is None else number_of(played.cash),
    }
    return json.dumps(record | {"boxes": [*map(_box_record, played.boxes)]} if played.boxes else record)


def _hand_record(result: HandResult) -> Record:
    return {
        "cards": codes_of(result.hand.cards),
        "total": result.hand.total,
        "kind": result.kind,
        "stake": result.stake,
        "outcome": result.outcome,
        "net": number_of(result.net),
    }


def _box_record(box: BoxResult) -> Record:
    return {
        "player": box.role,
        "bet": box.bet,
        "moves": box.moves,
        "hands": [*map(_hand_record, box.hands)],
        "insurance": number_of(box.insurance),
        "side_bets": {side.bet: {"stake": side.stake, "net": number_of(side.net)} for side in box.side_bets},
        "net": number_of(box.net),
    }


def boxes_in(record: Record) -> list[Record]:
    """One for each seat of a round against the house. A lone box is the round itself."""
    return record.get("boxes") or [record | {"player": Role.PERSON, "side_bets": {}}]


def own_boxes(record: Record) -> list[Record]:
    return [box for box in boxes_in(record) if box["player"] == Role.PERSON]


def bets_in(record: Record) -> Bets:
    own = own_boxes(record)
    side = {SideBet(name): each["stake"] for box in own for name, each in box["side_bets"].items()}
    return Bets(tuple(box["bet"] for box in own), side)


def record_from_json(text: str) -> Record:
    record: Record = _DECODER.decode(text)
    return record


@lru_cache(maxsize=256)
def rules_to_json(rules: Rules) -> str:
    """The title, and the keys that are not at their defaults. So a new key changes no game that does not use it."""
    changed = {key.name: value for key in fields(rules) if (value := getattr(rules, key.name)) != key.default}
    return json.dumps(changed | {"title": rules.title}, sort_keys=True)


@lru_cache(maxsize=256)
def rules_from_json(text: str) -> Rules:
    return Rules(**json.loads(text))


def bets_to_pair(bets: Bets) -> list[Any]:
    return [bets.boxes, dict(bets.side)]


def bets_from_pair(pair: list[Any]) -> Bets:
    boxes, side = pair
    return Bets(tuple(boxes), {SideBet(name): stake for name, stake in side.items()})


def snapshot_to_record(saved: Snapshot) -> Record:
    cash = None if saved.cash is None else str(saved.cash)
    record = vars(saved) | {"cards": " ".join(codes_of(saved.cards)), "cash": cash}
    if record.pop("bets") and saved.bets:
        record["bets"] = bets_to_pair(saved.bets)
    if saved.boxes == ONE_BOX:
        del record["boxes"]
    return record


def snapshot_from_record(record: Record) -> Snapshot:
    decoded: Record = {
        "cards": cards_from(record["cards"].split()),
        "cash": None if record["cash"] is None else Decimal(record["cash"]),
        "moves": None if record["moves"] is None else tuple(map(Move, record["moves"])),
    }
    if "boxes" in record:
        roles, offered = record["boxes"]
        decoded["boxes"] = Boxes(tuple(map(Role, roles)), tuple(map(SideBet, offered)))
    if "bets" in record:
        decoded["bets"] = bets_from_pair(record["bets"])
    return Snapshot(**record | decoded)


def position_to_json(position: Position, method: Record | None = None) -> str:
    """All of a position but its rules."""
    hands = (position.hand, *position.other_hands)
    return json.dumps(
        {
            "hands": [[codes_of(hand.cards), hand.from_split, hand.doubled] for hand in hands],
            "up": position.up and str(position.up),
            "spare_bets": position.spare_bets,
            "insurance_offered": position.insurance_offered,
            "method": method,
        }
        | ({"spared": True} if position.spared else {})
        | ({"elsewhere": codes_of(position.elsewhere)} if position.elsewhere else {})
    )


def position_from_json(text: str, rules: Rules) -> Position:
    record = json.loads(text)
    hand, *others = (Hand(cards_from(codes), split, doubled) for codes, split, doubled in record["hands"])
    up = record["up"] and _CARDS[record["up"]]
    spare_bets, offered = record["spare_bets"], record["insurance_offered"]
    elsewhere = cards_from(record.get("elsewhere", ()))
    return Position(rules, hand, up, tuple(others), spare_bets, offered, "spared" in record, elsewhere)
