"""What a counter's moves gained or gave up against the exact edge, before their luck was known."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pontoon_qt.model.cards import Card
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.odds import solver


def beyond_edge(played: Iterable[tuple[Position, Move]], seen: Sequence[Card]) -> float:
    """In bets, for one round. The edge is that of a perfect player who never insures and never lacks cash.

    A split is valued as if every new pair were split too. Where that loses, as with tens, it is too low
    for a player who stops, so each split is then valued by itself.
    """
    total, resplits_pay = 0.0, True
    for faced, move in played:
        position = replace(faced, spare_bets=None)
        if len(position.legal_moves) == 1:
            continue
        values = solver.advise(position, seen).values
        reckoned = values[Move.DECLINE] if position.insurance_offered else max(values.values())
        if Move.SPLIT in values and position.hand.from_split:
            split = values.pop(Move.SPLIT)
            reckoned = split if resplits_pay else max(values.values())
            values[Move.SPLIT] = split if resplits_pay else _split_once(position, seen)
        elif move is Move.SPLIT:
            once = _split_once(position, seen)
            resplits_pay, values[move] = values[move] >= once, max(values[move], once)
        total += values[move] - reckoned
    return total


def _split_once(position: Position, seen: Sequence[Card]) -> float:
    rules = replace(position.rules, max_hands=len(position.other_hands) + 2)
    return solver.advise(replace(position, rules=rules), seen).values[Move.SPLIT]
