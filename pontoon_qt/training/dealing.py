"""Making up hands for a cell of the chart."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from pontoon_qt.model.cards import FULL_PACK, Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import TEN_POINT_RANKS
from pontoon_qt.odds.charts import Chart, Place, rescue_label, tens_like

# How often a hand has each number of cards, among the numbers that can make its total.
_SIZES = {2: 10, 3: 7, 4: 3, 5: 1, 6: 0.5}
_OF_POINTS = {card.points: card for card in FULL_PACK}


def positions_at(chart: Chart, place: Place, source: Random) -> Iterator[Position]:
    """In a random order, the hands of this cell that playing by the chart can lead to."""
    rules, cell, whole_pack = chart.rules, chart.cells()[place], chart.rules.all_cards
    ups = tens_like(cell.up, rules) if cell.up in TEN_POINT_RANKS else [cell.up]
    hands = _hands_like(cell.hand)
    alike = Counter(map(len, hands))
    for points in sorted(hands, key=lambda each: source.expovariate(_SIZES[len(each)] / alike[len(each)])):
        pack = source.sample(whole_pack, len(whole_pack))
        up = next((card for card in pack if card.rank in ups), None)
        if up:
            pack.remove(up)
        cards = _first_with(points, pack)
        hand = Hand(cards, doubled=cell.doubled)
        if len(cards) < len(points) or chart.locate(Position(rules, hand, up)) != place:
            continue
        if order := _order_drawn(cards, up, chart, Move.DOUBLE if cell.doubled else Move.HIT):
            yield Position(rules, Hand(order, doubled=cell.doubled), up)


def _hands_like(example: Hand) -> list[tuple[int, ...]]:
    if not example.doubled:
        return _hands_by_total()[example.total, example.soft]
    label = rescue_label(example.total)
    alike = (hands for (total, _), hands in _hands_by_total().items() if rescue_label(total) == label)
    return [points for hands in alike for points in hands if len(points) > 2]


def _first_with(points: tuple[int, ...], pack: list[Card]) -> tuple[Card, ...]:
    """Too few, if the pack has not so many."""
    wanted, cards = list(points), []
    for card in pack:
        if card.points in wanted:
            wanted.remove(card.points)
            cards.append(card)
    return tuple(cards)


@cache
def _hands_by_total() -> dict[tuple[int, bool], list[tuple[int, ...]]]:
    hands = defaultdict(list)
    for size in _SIZES:
        for points in combinations_with_replacement(_OF_POINTS, size):
            if sum(points) <= 21:
                hand = Hand(tuple(_OF_POINTS[each] for each in points))
                hands[hand.total, hand.soft].append(points)
    return hands


def _order_drawn(
    cards: tuple[Card, ...], up: Card | None, chart: Chart, last: Move = Move.HIT
) -> tuple[Card, ...] | None:
    """An order in which the chart would have drawn each card after the second, the last of them by this move."""
    if len(cards) == 2:
        return cards
    for index in {card.points: index for index, card in enumerate(cards)}.values():
        before = cards[:index] + cards[index + 1 :]
        draws = chart.move_for(Position(chart.rules, Hand(before), up)) is last
        if draws and (order := _order_drawn(before, up, chart)):
            return (*order, cards[index])
    return None
