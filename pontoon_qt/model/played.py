"""The record of any finished round, read seat by seat. It is much quicker than playing the round again."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from pontoon_qt.model.bonuses import Bonus, bonus_for
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.model.house.side_bets import SideBet, SideStake
from pontoon_qt.model.records import Record, cards_from, players_from
from pontoon_qt.model.seats import YOU, Player, Role
from pontoon_qt.model.settlement import Outcome


class PlayedHand(NamedTuple):
    cards: tuple[Card, ...]
    total: int
    kind: Kind
    stake: int
    outcome: Outcome | None
    bonus: Bonus | None = None
    rescued: bool = False


class PlayedSeat(NamedTuple):
    player: Player
    hands: tuple[PlayedHand, ...]
    net: Decimal
    # After the round; None without stakes.
    cash: Decimal | None
    banker: bool = False
    side_bets: tuple[SideStake, ...] = ()


class PlayedRound(NamedTuple):
    seats: tuple[PlayedSeat, ...]
    house: PlayedHand | None = None
    # In a match: which round it was, and whether the last.
    number: int = 0
    over: bool = False
    # At a full table, where the one seat is your boxes together.
    boxes: tuple[PlayedSeat, ...] = ()

    @classmethod
    def of(cls, record: Record) -> "PlayedRound":
        if not (match := record.get("match")):
            return cls((_seat(YOU, record),), _hand(record["dealer"]), boxes=_boxes(record.get("boxes", ())))
        pairs = enumerate(zip(players_from(match["players"]), record["seats"], strict=True))
        seats = tuple(_seat(*pair, number == record["banker"]) for number, pair in pairs)
        return cls(seats, None, match["round"], match["over"])


def _seat(player: Player, seat: Record, banker: bool = False) -> PlayedSeat:
    return PlayedSeat(player, tuple(map(_hand, seat["hands"])), seat["net"], seat["cash"], banker)


def _boxes(boxes: Sequence[Record]) -> tuple[PlayedSeat, ...]:
    players = Boxes(tuple(Role(box["player"]) for box in boxes)).players
    return tuple(
        _seat(player, box | {"cash": None})._replace(side_bets=_side_bets(box))
        for player, box in zip(players, boxes, strict=True)
    )


def _side_bets(box: Record) -> tuple[SideStake, ...]:
    made = box["side_bets"].items()
    return tuple(SideStake(SideBet(name), side["stake"], net=Decimal(side["net"])) for name, side in made)


def _hand(hand: Record) -> PlayedHand:
    outcome = Outcome(hand["outcome"]) if "outcome" in hand else None
    return PlayedHand(
        cards_from(hand["cards"]),
        hand["total"],
        Kind(hand["kind"]),
        hand.get("stake", 0),
        outcome,
        bonus_in(hand),
        was_rescued(hand),
    )


def bonus_in(hand: Record) -> Bonus | None:
    """Nothing else pays a plain total more than its stake."""
    paid_more = hand["kind"] == Kind.TOTAL and hand.get("net", 0) > hand.get("stake", 0)
    return bonus_for(cards_from(hand["cards"])) if paid_more and hand["total"] == 21 else None


def was_rescued(hand: Record) -> bool:
    """Any other surrender is of two cards."""
    return hand["kind"] == Kind.SURRENDERED and len(hand["cards"]) > 2
