"""Family rounds and matches as JSON. These forms are stored, so they never lose a field."""

import json
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from pontoon_qt.model.family.match import MatchSnapshot, Standing
from pontoon_qt.model.family.views import Action, Call, FamilyRound, Player, Role
from pontoon_qt.model.records import Record, cards_from, codes_of, number_of
from pontoon_qt.model.sentences import without_direction_marks


def round_line(played: FamilyRound) -> str:
    """What `play --json` prints."""
    return json.dumps(_record(played))


def stored_line(played: FamilyRound) -> str:
    """The same, and who was playing."""
    players = [seat.player for seat in played.seats]
    match = {
        "players": players,
        "round": played.number,
        "next_banker": played.next_banker,
        "over": played.ends_match,
    }
    return json.dumps(_record(played) | {"match": match})


def as_printed(stored: str) -> str:
    return json.dumps({key: value for key, value in json.loads(stored).items() if key != "match"})


def players_from(pairs: Iterable[Any]) -> tuple[Player, ...]:
    return tuple(Player(without_direction_marks(str(name)), Role(role)) for name, role in pairs)


def actions_from(moves: Iterable[Record]) -> tuple[Action, ...]:
    return tuple(Action(move["seat"], Call(move["move"]), move.get("amount")) for move in moves)


def match_to_record(saved: MatchSnapshot) -> Record:
    return {
        "players": saved.players,
        "cards": " ".join(codes_of(saved.cards)),
        "seed": saved.seed,
        "standing": saved.standing._asdict() | {"cash": [*map(str, saved.standing.cash)]},
        "moves": None if saved.actions is None else _moves(saved.actions),
    }


def match_from_record(record: Record) -> MatchSnapshot:
    standing = record["standing"]
    return MatchSnapshot(
        players_from(record["players"]),
        cards_from(record["cards"].split()),
        record["seed"],
        Standing(**standing | {"cash": tuple(map(Decimal, standing["cash"]))}),
        None if record["moves"] is None else actions_from(record["moves"]),
    )


def _moves(actions: Iterable[Action]) -> list[Record]:
    return [
        {"seat": seat, "move": call} | ({} if amount is None else {"amount": amount})
        for seat, call, amount in actions
    ]


def _record(played: FamilyRound) -> Record:
    seats = [
        {
            "hands": [
                {
                    "cards": codes_of(holding.hand.cards),
                    "total": holding.hand.total,
                    "kind": holding.hand.kind(played.rules),
                    "stake": holding.stake,
                }
                for holding in seat.hands
            ],
            "net": number_of(net),
            "cash": number_of(seat.cash),
        }
        for seat, net in zip(played.seats, played.nets, strict=True)
    ]
    return {
        "shuffled": played.shuffled,
        "banker": played.banker,
        "dealt": codes_of(played.dealt),
        "moves": _moves(played.actions),
        "seats": seats,
    }
