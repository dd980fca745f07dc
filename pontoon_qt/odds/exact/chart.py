"""The strategy chart."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from pontoon_qt.model.cards import SUITS
from pontoon_qt.model.moves import HAND_MOVES, Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.charts import (
    Cell,
    Chart,
    Row,
    Section,
    held_label,
    longest_charted,
    most_held,
    pair_label,
    rescue_label,
    up_label,
)
from pontoon_qt.odds.exact.multisets import Flags, Floats, pack_without, rank_of
from pontoon_qt.odds.exact.opening import Opening, openings
from pontoon_qt.odds.results import Suiting, best_of, rules_that_matter

# By the suits of two cards.
_CASES = {
    suits: np.array([[Suiting.of(one, two) is suits for two in SUITS] for one in SUITS]) for suits in Suiting
}


def strategy_chart(rules: Rules) -> Chart:
    """Best play off the top. The hands that share a cell are weighed by their chances of being dealt."""
    return Chart(rules, *_chart(rules_that_matter(rules)))


@lru_cache(maxsize=16)
def _chart(rules: Rules) -> tuple[tuple[str, ...], tuple[Section, ...]]:
    columns = _columns(rules)

    def section(name: str, labels: dict[int, str], cell: Callable[[_Column, int], Cell | None]) -> Section:
        rows = (Row(label, tuple(cell(column, key) for column in columns)) for key, label in labels.items())
        return Section(name, tuple(row for row in rows if any(row.cells)))

    totals = {total: str(total) for total in range(4, 22)}
    sections = (
        section("hard", totals, lambda column, total: column.total(total, soft=False)),
        section("soft", totals, lambda column, total: column.total(total, soft=True)),
        section("pairs", {points: pair_label(points) for points in (*range(2, 11), 1)}, _Column.pair),
        section("rescue", {total: rescue_label(total) for total in range(16, 21)}, _Column.rescue),
    )
    return tuple(column.label for column in columns), tuple(part for part in sections if part.rows)


def _columns(rules: Rules) -> list["_Column"]:
    ace, *others = openings(rules, pack_without([], rules), None)
    size = ace.strategy.hands.size
    if rules.dealer_shows:
        # As in printed charts, the ace comes last.
        return [_Column(up_label(str(each.up), rules), each, size >= 2) for each in (*others, ace)]
    most = most_held(rules)
    return [
        _Column(held_label(held, rules), ace, np.minimum(size, most) == held) for held in range(2, most + 1)
    ]


class _Column:
    def __init__(self, label: str, opening: Opening, held: Flags) -> None:
        self.label = label
        self._opening = opening
        self._strategy = strategy = opening.strategy
        self._hands = strategy.hands
        self._open = held & ~strategy.ended & (strategy.chance > 0)
        self._pairs = opening.all_nets[Move.SPLIT] > -np.inf
        self._suits_matter = np.zeros_like(held)
        self._suits_matter[[*map(self._hands.row_of, opening.by_suits)]] = True

    def total(self, total: int, soft: bool) -> Cell | None:
        hands = self._hands
        wanted = self._open & (hands.total == total) & (hands.soft == soft)
        if not (self._opening.up and wanted.any()):
            return self._total(wanted)
        # More cards allow other moves, so their values would not compare.
        fewest = int(hands.size[wanted].min())
        most = longest_charted(self._strategy.rules)
        sizes, charted = range(fewest + 1, most + 1), np.minimum(hands.size, most)
        longer = {size: cell for size in sizes if (cell := self._total(wanted & (charted == size)))}
        shortest = self._total(wanted & (hands.size == fewest))
        return shortest and replace(shortest, longer=longer)

    def _total(self, wanted: Flags) -> Cell | None:
        unpaired = wanted & ~self._pairs
        wanted = unpaired if unpaired.any() else wanted
        # 6-6 and 8-8 can make no bonus of three cards.
        draws = wanted & self._suits_matter & (abs(self._hands.hard - 14) <= 1)
        if not draws.any():
            return self._cell(wanted, self._opening.nets)
        cell = self._cell(wanted & ~draws, self._opening.nets)
        return cell and replace(cell, by_suits=self._by_suits(draws, self._opening.nets))

    def pair(self, points: int) -> Cell | None:
        wanted = self._open & self._pairs & (self._hands.hard == 2 * points)
        if not (wanted & self._suits_matter).any():
            return self._cell(wanted, self._opening.all_nets)
        by_suits = self._by_suits(wanted, self._opening.all_nets)
        return replace(by_suits.pop(Suiting.MIXED), by_suits=by_suits)

    def rescue(self, total: int) -> Cell | None:
        if not (nets := self._opening.rescue_nets):
            return None
        wanted = self._open & (np.maximum(self._hands.total, 16) == total) & (nets[Move.STAND] > -np.inf)
        cell = self._cell(wanted, nets)
        return cell and replace(cell, doubled=True)

    def _by_suits(self, wanted: Flags, mixed: dict[Move, Floats]) -> dict[Suiting, Cell]:
        cells = {}
        for suits, among in _CASES.items():
            nets, shares = {move: net.copy() for move, net in mixed.items()}, np.zeros(len(wanted))
            for pair, cases in self._opening.by_suits.items():
                if wanted[row := self._hands.row_of(pair)]:
                    these = cases._replace(chances=cases.chances * among)
                    shares[row] = these.chances.sum()
                    for move in nets.keys() & cases.nets:
                        nets[move][row] = these.mean(cases.nets[move])
            if cell := self._cell(shares > 0, nets, shares):
                cells[suits] = replace(cell, suits=suits)
        return cells

    def _cell(self, wanted: Flags, nets: dict[Move, Floats], shares: Floats | None = None) -> Cell | None:
        """`shares` are how many of each hand belong here, if not all."""
        rows = np.flatnonzero(wanted)
        if not rows.size:
            return None
        orders, chances = self._hands.arrangements[rows], self._strategy.chance[rows]
        if shares is not None:
            orders = orders * shares[rows]
        legal = {move: nets[move] for move in HAND_MOVES if move in nets and nets[move][rows[0]] > -np.inf}
        values = {move: float(orders @ net[rows] / (orders @ chances)) for move, net in legal.items()}

        def agrees(row: int) -> bool:
            own = {move: net[row] / self._strategy.chance[row] for move, net in legal.items()}
            return best_of(own) is best_of(values)

        likeliest_first = rows[np.argsort(-orders * chances, kind="stable")]
        counts = self._hands.counts[:, next(filter(agrees, likeliest_first), likeliest_first[0])]
        cards = np.repeat(np.arange(len(counts)), counts).tolist()
        # Aces last, so that the first two cards of a longer hand are not a natural.
        ranks = tuple(rank_of(card, self._strategy.rules) for card in reversed(cards))
        return Cell(values, ranks, self._opening.up)
