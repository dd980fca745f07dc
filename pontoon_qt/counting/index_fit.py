"""Which of a table's indices a game can play."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pontoon_qt.counting.index import Index
from pontoon_qt.model.cards import RANKS, SUITS, Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import INSURANCE_MOVES, Move, Position, has_rescue, moves_in
from pontoon_qt.model.rules import TEN_POINT_RANKS, Rules
from pontoon_qt.model.sentences import cached_by_voice, say
from pontoon_qt.odds.charts import up_label


class Fitted(NamedTuple):
    played: tuple[Index, ...]
    # With the reason for each.
    skipped: dict[Index, str]


@cached_by_voice
def fitted(table: tuple[Index, ...], rules: Rules) -> Fitted:
    played: list[Index] = []
    skipped = {}
    for index in table:
        if reason := why_skipped(index, rules):
            skipped[index] = reason
            continue
        for up in _columns(index, rules):
            # A row for just this column overrules one for every ten.
            each = replace(index, up=up)
            played += [each] * (up == index.up or not any(map(each.clashes_with, table)))
    return Fitted(tuple(played), skipped)


def why_skipped(index: Index, rules: Rules) -> str:
    """Nothing, if the game has such a hand and such moves."""
    if index.section == "insurance":
        return "" if rules.insurance else say("This game has no insurance")
    if index.section == "rescue" and not has_rescue(rules):
        return say("This game has no rescue")
    if index.section != "rescue" and index.decision is Move.SURRENDER and not rules.surrender:
        return say("This game has no surrender")
    if bool(index.up) != bool(rules.dealer_shows):
        return say("This game shows no card to play against") if index.up else say("It names no up card")
    if not (columns := _columns(index, rules)):
        return say("This game's chart has no column for {up}", up=index.up)
    up = Card(columns[0].split("/")[0], SUITS[0]) if columns[0] else None
    positions = (Position(rules, hand, up) for hand in _hands(index))
    if not (shortest := next((each for each in positions if each.is_open), None)):
        return say("No such hand has a move to make in this game")
    lacking = [move for move in index.moves if move not in (*moves_in(rules), *INSURANCE_MOVES)]
    needed = [index.decision, *lacking, *[Move.SPLIT] * (index.section == "pairs")]
    return next(filter(None, map(shortest.why_not, needed)), "")


def _columns(index: Index, rules: Rules) -> list[str | None]:
    """10 stands for every ten-point card, in a game that tells them apart."""
    labels = {rank: up_label(rank, rules) for rank in rules.make_up.ranks}
    if index.up is None or index.up in labels.values():
        return [index.up]
    tens = (label for rank, label in labels.items() if rank in TEN_POINT_RANKS)
    return list(dict.fromkeys(tens)) if index.up == "10" else []


def _hands(index: Index) -> Iterator[Hand]:
    """One of each number of cards that can make it, shortest first."""
    name = str(index.hand)
    if index.section == "pairs":
        yield Hand((Card(name.partition("-")[0], SUITS[0]),) * 2)
        return
    total, soft, doubled = int(name.replace("<17", "16")), index.section == "soft", index.section == "rescue"
    for size in index.sizes:
        # As even as may be, beside the ace of a soft hand.
        rest, others = total - 11 * soft, size - soft
        points = [1] * soft + [(rest + each) // others for each in range(others)]
        if all(1 <= each <= 10 for each in points):
            hand = Hand(tuple(Card(RANKS[each - 1], SUITS[0]) for each in points), doubled=doubled)
            if (hand.total, hand.soft) == (total, soft):
                yield hand
