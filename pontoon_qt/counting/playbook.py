"""The chart, and the indices that overrule it. Importing this does not load NumPy."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from pontoon_qt.counting.counts import Count, System
from pontoon_qt.counting.index import ANY_SIZE, DECISIONS, Index, Spot, spots_of
from pontoon_qt.counting.index_fit import fitted
from pontoon_qt.model.cards import SUITS
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.charts import Cell, Chart
from pontoon_qt.odds.results import Suiting, best_of, suiting
from pontoon_qt.odds.simulation.strategy import Strategy
from pontoon_qt.odds.solver import strategy_chart


class Playbook(Strategy):
    def __init__(self, chart: Chart, indices: Iterable[Index] = ()) -> None:
        super().__init__(chart)
        self.indices = tuple(indices)
        bounds = {bound for index in self.indices for bound in (index.sizes.start, index.sizes.stop)}
        self.most_cards = max(bounds - {ANY_SIZE.stop}, default=0)
        self._by_spot: dict[Spot, list[Index]] = {}
        for index in self.indices:
            self._by_spot.setdefault(index.spot, []).append(index)

    def indices_for(self, position: Position) -> list[Index]:
        """Those that bear on a position. Its move can change only at their counts."""
        size, legal = len(position.hand.cards), position.legal_moves
        found = (index for spot in spots_of(position) for index in self._by_spot.get(spot, []))
        bearing = [index for index in found if size in index.sizes and index.decision in legal]
        return [] if bearing and self._suits_decide(position) else bearing

    def _suits_decide(self, position: Position) -> bool:
        """Whether the chart plays this pair another way for its suits. Indices are for the usual hand."""
        if suiting(position.hand, position.rules) in (None, Suiting.MIXED):
            return False
        first, second = position.hand.cards
        other = replace(second, suit=next(suit for suit in SUITS if suit != first.suit))
        mixed = replace(position, hand=replace(position.hand, cards=(first, other)))
        return self.chart.move_for(position) is not self.chart.move_for(mixed)

    def changes_at(self, position: Position) -> list[int]:
        return sorted({index.at for index in self.indices_for(position)})

    def move_for(self, position: Position, level: int) -> Move | None:
        """The level is the count, with every card that shows."""
        return self.ruling(position, level)[0]

    def ruling(self, position: Position, count: int) -> tuple[Move | None, list[Index]]:
        """The move, and the indices that were asked on the way to it."""
        indices, cell = self.indices_for(position), self.chart.cell_for(position)
        if position.insurance_offered and indices:
            return indices[0].move_at(count), indices
        if not indices or not cell:
            return self.chart.move_for(position), []
        legal, asked = position.legal_moves, list[Index]()

        def wants(move: Move, among: list[Index], as_pair: bool = False) -> bool:
            if index := next((each for each in among if each.decision is move), None):
                asked.append(index)
                return index.move_at(count) is move
            # What an index gave in place of its own move stands, unless another overrules it.
            if asked and move is not Move.SURRENDER and (instead := asked[-1].move_at(count)) in legal:
                return instead is move
            return move in legal and _chart_prefers(move, cell, legal, as_pair)

        pairs = [index for index in indices if index.section == "pairs"]
        named = any(Move.SPLIT in index.moves and index.decision is Move.SURRENDER for index in pairs)
        if wants(Move.SPLIT, pairs, as_pair=True) or (named and not asked):
            return Move.SURRENDER if wants(Move.SURRENDER, pairs, as_pair=True) else Move.SPLIT, asked
        # A pair that is not worth splitting is played as its total.
        unsplit = [index for index in indices if Move.SPLIT not in index.moves]
        wanted = (move for move in DECISIONS if move is not Move.SPLIT and wants(move, unsplit))
        return next(wanted, Move.HIT), asked


def indices(rules: Rules, count: Count) -> tuple[Index, ...]:
    """Most valuable first. This loads NumPy."""
    from pontoon_qt.counting.indices import ranked_indices

    return ranked_indices(rules, count)


def in_force(rules: Rules, system: System) -> tuple[Index, ...]:
    if system.table is not None:
        return fitted(system.table, rules).played
    return indices(rules, system.count)[: system.indices] if system.indices else ()


@lru_cache(maxsize=32)
def playbook(rules: Rules, system: System) -> Playbook:
    return Playbook(strategy_chart(rules), in_force(rules, system))


def _chart_prefers(move: Move, cell: Cell, legal: tuple[Move, ...], as_pair: bool) -> bool:
    """To every move that is asked about after it."""
    later = {*DECISIONS[DECISIONS.index(move) :], Move.HIT} - (set() if as_pair else {Move.SPLIT})
    return (
        best_of({each: value for each, value in cell.values.items() if each in later and each in legal})
        is move
    )
