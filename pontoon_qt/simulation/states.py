"""A round as a graph of states, each of which reads one thing: mostly the next card.

The hands of a split would multiply the states beyond reach. So a split puts whatever is not in play into
a few numbered slots, and reads it back when its turn comes.
"""

from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move, deal_order, offers_insurance
from pontoon_qt.model.rules import MOST_HANDS
from pontoon_qt.simulation.answers import Answers, Choice

_DEALERS_SLOT, _NEXT_SLOT, _WAITING_SLOTS = range(3)
_FINISHED_SLOTS = _WAITING_SLOTS + MOST_HANDS - 1
SLOTS = _FINISHED_SLOTS + MOST_HANDS

# The number of a state, and what the running count gains on the way to it.
Way = tuple[int, float]
# The dealer's hand, and the tags of its face-down cards.
_Dealer = tuple[int, float]


class Does(IntEnum):
    # Reads the next card.
    DRAW = 0
    # The same, as the first of a new round. `value` is the net of the round that has ended.
    BEGIN = 1
    # Reads how many of `counts` the count has reached.
    COUNT = 2
    # Reads what is in `slot`.
    LOAD = 3
    # Puts `value` in `slot`, and has one way on.
    STORE = 4


class State(NamedTuple):
    does: Does
    # Where each thing that it may read leads.
    ways: Callable[[], Iterable[Way]]
    value: int = 0
    slot: int = 0
    counts: tuple[int, ...] = ()


class _Table(NamedTuple):
    """All that matters beside the hand in play."""

    up: int | None
    # None once a split has put it in its slot.
    dealer: _Dealer | None
    insured: bool = False
    finished: int = 0
    waiting: int = 0
    # Whether a finished hand awaits the dealer.
    live: bool = False


class States:
    """Follows Game's order of play. `found` starts with the deal, and grows as each state's ways are asked."""

    def __init__(self, answers: Answers, tags: list[float]) -> None:
        self._answers, self._rules, self._tags = answers, answers.rules, tags
        self._order = deal_order(self._rules)
        self.found: list[State] = []
        # The dealer's hands that each up card may belong to. All are known before any split is reached.
        self._dealers: dict[int | None, list[_Dealer]] = {}
        # Play that comes to the same point comes to the same state.
        for name in vars(States):
            if name.startswith("_at_"):
                setattr(self, name, cache(getattr(self, name)))
        self._at_end(0)

    def _state(self, state: State) -> Way:
        self.found.append(state)
        return len(self.found) - 1, 0

    def _draw(self, hands: tuple[int, ...], then: Callable[[int], Way]) -> Way:
        """A card face up, which makes one of `hands`."""
        return self._state(State(Does.DRAW, lambda: map(_counting, map(then, hands), self._tags)))

    def _choose(self, choice: Choice, then: Callable[[Move], Way]) -> Way:
        counts, moves = choice
        return (
            self._state(State(Does.COUNT, lambda: map(then, moves), counts=counts))
            if counts
            else then(moves[0])
        )

    def _store(self, slot: int, value: int, then: Callable[[], Way]) -> Way:
        return self._state(State(Does.STORE, lambda: [then()], value, slot))

    def _load(self, slot: int, ways: Callable[[], Iterable[Way]]) -> Way:
        return self._state(State(Does.LOAD, ways, slot=slot))

    def _at_end(self, net: int) -> Way:
        answers = self._answers
        return self._state(
            State(Does.BEGIN, lambda: self._deal(0, answers.empty, None, (answers.dealers_empty, 0)), net)
        )

    def _deal(self, dealt: int, hand: int, up: int | None, dealer: _Dealer) -> Iterable[Way]:
        held, hidden = dealer
        shows = self._order[:dealt].count(None) < self._rules.dealer_shows
        for card, tag in enumerate(self._tags):
            if self._order[dealt] is not None:
                yield _counting(self._at_deal(dealt + 1, self._answers.drawn(hand)[card], up, dealer), tag)
            elif shows:
                yield _counting(
                    self._at_deal(dealt + 1, hand, card, (self._answers.drawn(held)[card], 0)), tag
                )
            else:
                yield self._at_deal(dealt + 1, hand, up, (self._answers.drawn(held)[card], hidden + tag))

    def _at_deal(self, dealt: int, hand: int, up: int | None, dealer: _Dealer) -> Way:
        if dealt < len(self._order):
            return self._state(State(Does.DRAW, lambda: self._deal(dealt, hand, up, dealer)))
        if dealer not in self._dealers.setdefault(up, []):
            self._dealers[up].append(dealer)
        answers, rules = self._answers, self._rules

        def peek(move: Move) -> Way:
            table = _Table(up, dealer, move is Move.INSURE)
            ends = rules.dealer_peeks and answers.hands[dealer[0]].kind(rules) is Kind.NATURAL
            return self._at_finish(table, answers.finished(hand)) if ends else self._at_hand(table, hand)

        if up is not None and offers_insurance(answers.cards[up], rules):
            return self._choose(answers.choice(hand, up, 0, insuring=True), peek)
        return peek(Move.DECLINE)

    def _at_hand(self, table: _Table, hand: int) -> Way:
        choice = self._answers.choice(hand, table.up, table.finished + table.waiting)
        return self._choose(choice, lambda move: self._move(table, hand, move))

    def _move(self, table: _Table, hand: int, move: Move) -> Way:
        answers = self._answers
        if move is Move.SPLIT:
            return self._at_split(table, hand)
        if move in (Move.HIT, Move.DOUBLE):
            return self._at_hit(table, answers.drawn(hand if move is Move.HIT else answers.doubled(hand)))
        return self._at_finish(
            table, answers.finished(hand if move is Move.STAND else answers.surrendered(hand))
        )

    def _at_hit(self, table: _Table, hands: tuple[int, ...]) -> Way:
        return self._draw(hands, lambda hand: self._at_hand(table, hand))

    def _at_split(self, table: _Table, pair: int) -> Way:
        """Both hands get their second cards, and so count them, before the first is played."""
        if table.dealer:
            value = self._dealers[table.up].index(table.dealer)
            return self._store(
                _DEALERS_SLOT, value, lambda: self._at_split(table._replace(dealer=None), pair)
            )
        first, second = self._answers.halves(pair)
        after = table._replace(waiting=table.waiting + 1)
        rest = self._set_aside(second, _WAITING_SLOTS + table.waiting, self._at_take_up(after, _NEXT_SLOT))
        return self._set_aside(first, _NEXT_SLOT, rest)

    def _set_aside(self, half: int, slot: int, then: Way) -> Way:
        place = self._answers.split_hands.index
        return self._draw(
            self._answers.drawn(half), lambda hand: self._store(slot, place(hand), lambda: then)
        )

    def _at_take_up(self, table: _Table, slot: int) -> Way:
        return self._load(slot, lambda: (self._at_hand(table, hand) for hand in self._answers.split_hands))

    def _at_finish(self, table: _Table, hand: int) -> Way:
        live = table.live or self._answers.is_live(hand)
        if table.dealer:
            return _counting(self._at_dealer(table.dealer[0], table.insured, live, hand, 0), table.dealer[1])
        value, finished = self._answers.split_ends.index(hand), table.finished + 1
        if table.waiting:
            after = table._replace(finished=finished, waiting=table.waiting - 1, live=live)
            then = self._at_take_up(after, _WAITING_SLOTS + after.waiting)
        else:
            then = self._at_reveal(table.up, table.insured, live, finished)
        return self._store(_FINISHED_SLOTS + table.finished, value, lambda: then)

    def _at_reveal(self, up: int | None, insured: bool, live: bool, stored: int) -> Way:
        def ways() -> Iterable[Way]:
            for dealer, hidden in self._dealers[up]:
                yield _counting(self._at_dealer(dealer, insured, live, None, stored), hidden)

        return self._load(_DEALERS_SLOT, ways)

    def _at_dealer(self, dealer: int, insured: bool, live: bool, hand: int | None, stored: int) -> Way:
        """Against one `hand`, or else against so many `stored` ones."""
        answers = self._answers
        if (end := answers.dealer_stops(dealer, live)) is None:
            return self._draw(
                answers.drawn(dealer), lambda held: self._at_dealer(held, insured, live, hand, stored)
            )
        net = insured * answers.insurance(end)
        return self._at_payment(end, net if hand is None else net + answers.net(hand, end, 0, 1), stored)

    def _at_payment(self, dealer: int, net: int, unpaid: int) -> Way:
        if not unpaid:
            return self._at_end(net)
        place, answers = unpaid - 1, self._answers
        nets = (net + answers.net(hand, dealer, place, MOST_HANDS) for hand in answers.split_ends)
        return self._load(
            _FINISHED_SLOTS + place, lambda: (self._at_payment(dealer, each, place) for each in nets)
        )


def _counting(way: Way, tag: float) -> Way:
    return way[0], way[1] + tag
