"""The counts at which the best move changes.

The pack is taken half way to the cut, and made richer or poorer by shifting each rank in proportion to its
tag. A few such packs are solved exactly. Each hand is then read off between them at the count that the
player would have, which includes the hand's own cards and the up card. A running count stands for a different
true count at each depth, so its figures are a mix of those, from a full pack, weighed by how often it comes there.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, cast

import numpy as np

from pontoon_qt.counting.count_packs import CountPacks
from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.index import ANY_SIZE, BONUS_DRAWS, DECISIONS, Index
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.charts import Chart, most_held, pair_label, rescue_label, up_label
from pontoon_qt.odds.exact.chart import strategy_chart
from pontoon_qt.odds.exact.dealer import ANY
from pontoon_qt.odds.exact.hands import NATURAL
from pontoon_qt.odds.exact.multisets import Flags, Floats, class_of
from pontoon_qt.odds.exact.opening import Opening, openings
from pontoon_qt.odds.results import TIE, best_of, rules_that_matter, winning_size

# The least gain, in bets, that a move must make at some count within the span.
_NOTICEABLE = 1e-4
_MOVES = (*DECISIONS, Move.HIT)


@lru_cache(maxsize=32)
def ranked_indices(rules: Rules, count: Count) -> tuple[Index, ...]:
    """Every index within the count's span, most valuable first. Without a cut card there are none."""
    chart = strategy_chart(rules)
    if not rules.shuffle_after_cards:
        return ()
    packs = CountPacks(rules, count)
    solved = [openings(rules_that_matter(rules), pack) for pack in packs.packs]
    found = [index for each in zip(*solved, strict=True) for index in _Column(packs, each).indices(chart)]
    found = list(_joined(found)) if rules.bonuses and rules.dealer_shows else found
    return tuple(sorted(found, key=lambda index: -index.gain))


def _joined(found: list[Index]) -> Iterator[Index]:
    """One index for neighbouring numbers of cards that have the same. `found` has the fewest cards first."""
    alike = defaultdict[Index, list[Index]](list)
    for index in found:
        run = alike[replace(index, sizes=ANY_SIZE)]
        if run and run[-1].sizes.stop == index.sizes.start:
            shorter = run.pop()
            sizes = range(shorter.sizes.start, index.sizes.stop)
            run.append(replace(index, sizes=sizes, gain=shorter.gain + index.gain))
        else:
            run.append(index)
    return chain.from_iterable(alike.values())


class _Place(NamedTuple):
    section: str
    hand: str | None
    sizes: range
    rows: Flags


class _Column:
    """Every hand against one up card. Arrays are by hand and by true count."""

    def __init__(self, packs: CountPacks, solved: tuple[Opening, ...]) -> None:
        self._packs, self._solved, first = packs, solved, solved[0]
        self._hands = hands = first.strategy.hands
        self._up = first.up and up_label(first.up, packs.rules)
        shown = packs.tags @ hands.counts + (packs.tags[class_of(first.up, packs.rules)] if first.up else 0)
        unseen = packs.size - hands.size - bool(first.up)
        before_deal = (packs.read_at * unseen[:, None] - packs.pack * shown[:, None]) / packs.size
        nodes = packs.true_counts
        self._below = np.clip(np.searchsorted(nodes, before_deal) - 1, 0, len(nodes) - 2)
        self._beyond = (before_deal - nodes[self._below]) / np.diff(nodes)[self._below]

    def indices(self, chart: Chart) -> Iterator[Index]:
        if self._packs.rules.insurance and self._up == "A":
            yield from self._insurance()
        first = self._solved[0]
        open_hands = ~first.strategy.ended & (self._hands.size >= 2)
        played = self._values([each.all_nets for each in self._solved], open_hands)
        yield from self._in_places(self._places(open_hands), played, _orders, chart)
        if first.rescue_nets and (asked := first.rescue_nets[Move.STAND] > -np.inf).any():
            doubled = self._values([each.rescue_nets for each in self._solved], asked)
            yield from self._in_places(self._rescues(asked), doubled, _orders_doubled, chart)

    def _values(self, nets: list[dict[Move, Floats]], rows: Flags) -> dict[Move, Floats]:
        """Of each move that some of these hands may make."""
        values = {}
        for move in _MOVES:
            if move in nets[0] and (legal := nets[0][move] > -np.inf)[rows].any():
                by_pack = zip(nets, self._solved, strict=True)
                values[move] = self._at_counts(
                    [_each_of(net[move], each.strategy.chance) for net, each in by_pack]
                )
                values[move][~legal] = -np.inf
        return values

    def _in_places(
        self,
        places: Iterable[_Place],
        values: dict[Move, Floats],
        orders: Callable[[Opening], Floats],
        chart: Chart,
    ) -> Iterator[Index]:
        comes = self._at_counts([orders(each) * each.strategy.chance for each in self._solved])
        for place in places:
            own = {move: table[place.rows] for move, table in values.items()}
            yield from self._decide(place, own, np.maximum(comes[place.rows], 0), chart)

    def _rescues(self, asked: Flags) -> Iterator[_Place]:
        hands, rules = self._hands, self._packs.rules
        # No bonus is paid on a doubled hand, so its size matters only where it makes the chart's columns.
        for sizes in [ANY_SIZE] if rules.dealer_shows else _size_groups(rules):
            sized = asked & (hands.size >= sizes.start) & (hands.size < sizes.stop)
            for total in range(16, 21):
                yield _Place(
                    "rescue", rescue_label(total), sizes, sized & (np.maximum(hands.total, 16) == total)
                )

    def _places(self, open_hands: Flags) -> Iterator[_Place]:
        hands, rules = self._hands, self._packs.rules
        # A hand that one card would make 6-7-8 or 7-7-7 is played by the chart, and not by its total's index.
        draws = [row for row in map(hands.row_of, self._solved[0].by_suits) if hands.hard[row] in BONUS_DRAWS]
        open_hands = open_hands & ~np.isin(np.arange(len(hands)), draws)
        for sizes in _size_groups(rules):
            sized = open_hands & (hands.size >= sizes.start) & (hands.size < sizes.stop)
            for section in ("hard", "soft"):
                alike = sized & (hands.soft == (section == "soft"))
                for total in sorted(set(hands.total[alike].tolist())):
                    yield _Place(section, str(total), sizes, alike & (hands.total == total))
        for points in range(1, 11) if rules.max_hands > 1 else ():
            pairs = (self._solved[0].all_nets[Move.SPLIT] > -np.inf) & (hands.hard == 2 * points)
            yield _Place("pairs", pair_label(points), _size_groups(rules)[0], pairs)

    def _decide(
        self, place: _Place, values: dict[Move, Floats], comes: Floats, chart: Chart
    ) -> Iterator[Index]:
        """The indices of one cell. Each decision is weighed by the hands that get as far as it."""
        is_pair = place.section == "pairs"
        others = [values[move] for move in (Move.DOUBLE, Move.STAND, Move.HIT) if move in values]
        splits = values.get(Move.SPLIT, -np.inf) > np.max(others, axis=0)
        order = [move for move in values if is_pair or move is not Move.SPLIT]
        # Hands that are split make no other decision, but for whether to surrender instead.
        reaching = splits if is_pair else ~splits
        for number, move in enumerate(order[:-1]):
            later = {each: values[each] for each in order[number + 1 :]}
            gap = values[move] - np.max(list(later.values()), axis=0)
            weights = comes * (gap > -np.inf) * (reaching | (move is Move.SPLIT))
            if weights.any() and (not is_pair or move in (Move.SURRENDER, Move.SPLIT)):
                # A hand that would not get this far still shows which way the decision leans.
                weights = weights + TIE * comes * (gap > -np.inf)
                totals = {each: _summed(weights, table) for each, table in later.items()}
                usual = self._by_chart(chart, place, move, list(later))
                yield from self._index(place, move, _summed(weights, gap), weights.sum(axis=0), totals, usual)
                # With an index for each size, no hand here is left to a later decision at an ordinary count.
                if usual and self._packs.rules.bonuses and not is_pair and (gap > -np.inf).all():
                    return
            reaching = reaching & (gap <= 0)

    def _by_chart(self, chart: Chart, place: _Place, move: Move, later: list[Move]) -> bool:
        """Whether the chart makes this move, rather than any later one."""
        column = chart.columns.index(self._up) if self._up else place.sizes.start - 2
        rows = (row for part in chart.sections if part.name == place.section for row in part.rows)
        cell = next((row.cells[column] for row in rows if row.label == place.hand), None)
        values = cell.with_cards(place.sizes.start).values if cell else {}
        return (
            move in values
            and best_of({each: values[each] for each in (move, *later) if each in values}) is move
        )

    def _insurance(self) -> Iterator[Index]:
        dealt = self._hands.size == 2
        odds = [each.strategy.odds for each in self._solved]
        comes = np.maximum(
            self._at_counts([self._hands.arrangements * each[:, ANY] for each in odds])[dealt], 0
        )
        natural = self._at_counts([_each_of(each[:, NATURAL], each[:, ANY]) for each in odds])[dealt]
        gains, chances = _summed(comes, 1.5 * natural - 0.5), comes.sum(axis=0)
        place = _Place("insurance", None, ANY_SIZE, dealt)
        return self._index(place, Move.INSURE, gains, chances, {Move.DECLINE: 0 * gains}, usual=False)

    def _index(
        self,
        place: _Place,
        move: Move,
        gains: Floats,
        chances: Floats,
        later: dict[Move, Floats],
        usual: bool,
    ) -> Iterator[Index]:
        """`gains` is what the move wins at each true count over the best of `later`, times its `chances`."""
        mix = self._packs.mix
        gains, chances, later = gains @ mix, chances @ mix, {each: later[each] @ mix for each in later}
        gaps = _each_of(gains, chances)
        if gaps.max() < _NOTICEABLE or gaps.min() > -_NOTICEABLE:
            return
        turns = np.flatnonzero((gaps[:-1] * gaps[1:] <= 0) & (gaps[:-1] != 0) & (chances[1:] > 0)) + 1
        gained = gains * self._packs.frequencies

        def made(turn: int) -> Flags:
            return cast("Flags", (np.arange(len(gaps)) >= turn) == (gaps[turn - 1] < 0))

        def worth(turn: int) -> float:
            return float((gained * made(turn) - gained * usual) @ self._packs.bets)

        if turns.size and worth(turn := max(turns.tolist(), key=worth)) > 0:
            rising = gaps[turn - 1] < 0
            # It has to serve at every count on its side, and not only beside the index.
            shares = self._packs.frequencies * ~made(turn)
            other = best_of({each: float(total @ shares) for each, total in later.items()})
            moves = (move, other) if rising else (other, move)
            at = self._packs.span[turn]
            yield Index(place.section, place.hand, self._up, at, *moves, place.sizes, worth(turn))

    def _at_counts(self, by_pack: list[Floats]) -> Floats:
        table = np.stack(by_pack, axis=1)
        low, high = (np.take_along_axis(table, self._below + step, axis=1) for step in (0, 1))
        between: Floats = low + (high - low) * self._beyond
        return between


def _size_groups(rules: Rules) -> list[range]:
    """The numbers of cards that share an index. They matter for bonuses, and near a trick or a Charlie."""
    winning = winning_size(rules)
    if rules.bonuses or not rules.dealer_shows:
        # As the chart tells them apart.
        most = most_held(rules)
        return [
            range(size, size + 1 if size < most or winning else ANY_SIZE.stop) for size in range(2, most + 1)
        ]
    if not winning:
        return [ANY_SIZE]
    return [range(2, winning - 2), range(winning - 2, winning - 1), range(winning - 1, winning)]


def _orders(opening: Opening) -> Floats:
    """In how many orders best play reaches each hand, splits apart."""
    hands, nets = opening.strategy.hands, opening.all_nets
    draws = ~opening.strategy.ended & (nets[Move.HIT] >= np.max(list(nets.values()), axis=0))
    return np.asarray(hands.orders((hands.arrangements * (hands.size == 2))[:, None], draws)[:, 0], float)


def _orders_doubled(opening: Opening) -> Floats:
    """In how many orders best play reaches each hand by doubling."""
    nets = opening.all_nets
    doubles = (nets[Move.DOUBLE] > -np.inf) & (nets[Move.DOUBLE] >= np.max(list(nets.values()), axis=0))
    return cast(
        "Floats", np.append(_orders(opening) * doubles, 0).take(opening.strategy.hands.parents).sum(axis=0)
    )


def _each_of(totals: Floats, chances: Floats) -> Floats:
    """0 for what cannot happen."""
    return np.divide(totals, chances, out=np.zeros_like(chances), where=(chances > 0) & (totals > -np.inf))


def _summed(weights: Floats, values: Floats) -> Floats:
    """Over the hands. A move that is not legal is worse than any that is."""
    summed: Floats = (weights * np.maximum(values, -4)).sum(axis=0)
    return summed
