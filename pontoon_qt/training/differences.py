"""Where one game's chart differs from another's, and what it costs to bring the other's habits along."""

from dataclasses import replace
from typing import NamedTuple

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.cards import SUITS, Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.charts import Cell, Chart, Place
from pontoon_qt.odds.results import Suiting


class Difference(NamedTuple):
    """What the other game's chart says in one cell."""

    move: Move
    # What that gives up in this game, in bets; None if it is not allowed.
    cost: float | None
    # Set if the charts differ only where this move is not allowed, or only with so many cards or these suits.
    failing: Move | None = None
    cards: int | None = None
    suits: Suiting | None = None
    # Set for a doubled hand, whose surrender is a rescue.
    hand: Hand | None = None


def comparable(rules: Rules, other: Rules) -> bool:
    """Charts by up card and charts by cards held have no cell in common."""
    return other != rules and abilities(other).exact_odds and other.dealer_shows == rules.dealer_shows


def move_elsewhere(position: Position, other: Chart) -> Move | None:
    """What another game's chart says for these cards."""
    return other.move_for(replace(position, rules=other.rules))


def differences(chart: Chart, other: Chart) -> dict[Place, Difference]:
    found = {}
    for place, cell in chart.cells().items():
        # A pair under a total's heading is one that cannot be split.
        pair = chart.sections[place[0]].name == "pairs"
        position = _example(cell, other.rules, may_split=pair)
        if not (theirs := other.cell_for(position)) or theirs.doubled != cell.doubled:
            continue
        if (
            difference := _in_cell(cell, theirs)
            or (None if pair else _with_more_cards(cell, theirs, chart, other))
            or _with_suits(cell, theirs, chart, other, pair)
        ):
            found[place] = difference
    return found


def _in_cell(ours: Cell, theirs: Cell) -> Difference | None:
    if ours.best is not theirs.best:
        barred = theirs.best not in ours.values and theirs.fallback not in (None, ours.best)
        return _priced(ours, ours.best, theirs.fallback if barred and theirs.fallback else theirs.best)
    if ours.fallback and theirs.fallback and ours.fallback is not theirs.fallback:
        return _priced(ours, ours.fallback, theirs.fallback)._replace(failing=ours.best)
    return None


def _with_more_cards(ours: Cell, theirs: Cell, chart: Chart, other: Chart) -> Difference | None:
    for size, longer in sorted((theirs.longer | ours.longer).items()):
        position = _example(longer, chart.rules)
        here, there = chart.move_for(position), move_elsewhere(position, other)
        if here and there and here is not there:
            return _priced(ours.with_cards(size), here, there)._replace(cards=size)
    return None


def _with_suits(ours: Cell, theirs: Cell, chart: Chart, other: Chart, pair: bool) -> Difference | None:
    for suits, suited in (theirs.by_suits | ours.by_suits).items():
        position = _example(suited, chart.rules, may_split=pair)
        here, there = chart.move_for(position), other.move_for(_example(suited, other.rules, may_split=pair))
        if here and there and here is not there:
            return _priced(ours.by_suits.get(suits, ours), here, there)._replace(suits=suits)
    return None


def _priced(cell: Cell, ours: Move, theirs: Move) -> Difference:
    cost = cell.values[ours] - cell.values[theirs] if theirs in cell.values else None
    return Difference(theirs, cost, hand=cell.hand if cell.doubled else None)


def _example(cell: Cell, rules: Rules, may_split: bool = False) -> Position:
    # Splitting is barred by having no room for another hand.
    others = () if may_split else (Hand(),) * (rules.max_hands - 1)
    return Position(rules, cell.hand, Card(cell.up, SUITS[0]) if cell.up else None, others)
