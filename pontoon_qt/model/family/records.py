"""Family rounds and matches as JSON. These forms are stored, so they never lose a field."""

import json
from collections.abc import Iterable
from decimal import Decimal

from pontoon_qt.model.family.match import MatchSnapshot, Standing
from pontoon_qt.model.moves import Move
from pontoon_qt.model.records import Record, cards_from, codes_of, number_of, players_from
from pontoon_qt.model.seats import Action
from pontoon_qt.model.view import View

_MOVES = {"bet": None, "stand": Move.STAND, "hit": Move.HIT, "buy": Move.DOUBLE, "split": Move.SPLIT}
_NAMES = {move: name for name, move in _MOVES.items()}


def round_to_json(settled: View) -> str:
    """What `play --json` prints, and under "match" who was playing."""
    seats = [
        {
            "hands": [
                {
                    "cards": codes_of(held.hand.cards),
                    "total": held.hand.total,
                    "kind": held.hand.kind(settled.rules),
                    "stake": held.stake,
                }
                for held in seat.hands
            ],
            "net": number_of(seat.net),
            "cash": number_of(seat.cash),
        }
        for seat in settled.seats
    ]
    dealt = {each.number: each.card for seat in settled.seats for held in seat.hands for each in held.placed}
    match = {
        "players": [seat.player for seat in settled.seats],
        "round": settled.round_number,
        "next_banker": settled.next_banker,
        "over": settled.over,
    }
    record = {
        "shuffled": settled.shuffled,
        "banker": settled.banker,
        "dealt": [str(dealt[number]) for number in sorted(dealt)],
        "moves": _moves(settled.actions),
        "seats": seats,
        "match": match,
    }
    return json.dumps(record)


def as_printed(stored: str) -> str:
    """Without its "match", which is written last."""
    printed, found, _ = stored.partition(', "match": {')
    return printed + "}" * bool(found)


def actions_from(moves: Iterable[Record]) -> tuple[Action, ...]:
    return tuple(Action(move["seat"], _MOVES[move["move"]], move.get("amount")) for move in moves)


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
        {"seat": seat, "move": _NAMES[move]} | ({} if amount is None else {"amount": amount})
        for seat, move, amount in actions
    ]
