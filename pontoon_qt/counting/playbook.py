"""The chart, and the indices that overrule it. Importing this does not load NumPy."""

from collections.abc import Iterable
from functools import lru_cache

from pontoon_qt.counting.counts import Count, System
from pontoon_qt.counting.index import ANY_SIZE, DECISIONS, Index
from pontoon_qt.counting.ramps import Ramp
from pontoon_qt.model.moves import Move, Position, may_resplit_aces
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.results import Cell, Chart, best_of, pair_label, up_label
from pontoon_qt.odds.simulation.strategy import Strategy
from pontoon_qt.odds.solver import strategy_chart


class Playbook(Strategy):
    def __init__(self, chart: Chart, indices: Iterable[Index] = ()) -> None:
        super().__init__(chart)
        self.indices = tuple(indices)
        bounds = {bound for index in self.indices for bound in (index.sizes.start, index.sizes.stop)}
        self.most_cards = max(bounds - {ANY_SIZE.stop}, default=0)
        self._by_hand: dict[tuple[str, str | None, str | None], list[Index]] = {}
        for index in self.indices:
            self._by_hand.setdefault((index.section, index.hand, index.up), []).append(index)

    def indices_for(self, position: Position) -> list[Index]:
        """Those that bear on a position. Its move can change only at their counts."""
        hand, up = position.hand, up_label(position.up.rank, position.rules) if position.up else None
        if position.insurance_offered:
            return self._by_hand.get(("insurance", None, up), [])
        legal = position.legal_moves
        if may_resplit_aces(hand, position.rules):
            return []
        rows = [("soft" if hand.soft else "hard", str(hand.total))]
        rows += [("pairs", pair_label(hand.cards[0].points))] * (Move.SPLIT in legal)
        found = (index for row in rows for index in self._by_hand.get((*row, up), []))
        return [index for index in found if len(hand.cards) in index.sizes and index.decision in legal]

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
        legal, asked = position.legal_moves, []

        def wants(move: Move, as_pair: bool) -> bool:
            for index in indices:
                if index.decision is move and (index.section == "pairs") == as_pair:
                    asked.append(index)
                    return index.move_at(count) is move
            return move in legal and _chart_prefers(move, cell, legal, as_pair)

        # A pair that is not worth splitting is played as its total.
        if wants(Move.SPLIT, as_pair=True):
            move = Move.SURRENDER if wants(Move.SURRENDER, as_pair=True) else Move.SPLIT
        else:
            move = next(
                (each for each in DECISIONS if each is not Move.SPLIT and wants(each, False)), Move.HIT
            )
        return move, asked


def indices(rules: Rules, count: Count, ramp: Ramp | None = None) -> tuple[Index, ...]:
    """Most valuable first. This loads NumPy."""
    from pontoon_qt.counting.indices import ranked_indices

    return ranked_indices(rules, count, ramp)


def in_force(rules: Rules, system: System) -> tuple[Index, ...]:
    if system.table is not None:
        return system.table
    return indices(rules, system.count, system.ramp)[: system.indices] if system.indices else ()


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
