"""A round as a graph of states, each of which reads one thing: mostly the next card.

The hands of a split would multiply the states beyond reach. So a split puts whatever is not in play into
a few numbered slots, and reads it back when its turn comes.
"""

from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import cache, partial
from operator import add
from typing import NamedTuple

from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move, deal_order, offers_insurance
from pontoon_qt.model.rules import MOST_HANDS
from pontoon_qt.odds.simulation.answers import Answers
from pontoon_qt.odds.simulation.strategy import Tags

# A slot holds 0 from when it is read until it is next filled. The first is never filled.
_EMPTY_SLOT, _DEALERS_SLOT, _SUIT_SLOT, _WAITING_SLOTS = range(4)
_FINISHED_SLOTS = _WAITING_SLOTS + MOST_HANDS - 1
SLOTS = _FINISHED_SLOTS + MOST_HANDS

# The number of the next state. Its bits from GAIN_SHIFT up hold the tags that are added on the way, in halves.
Link = int
GAIN_SHIFT = 22
# The dealer's hand, and what its face-down cards will gain when they are turned.
_Dealer = tuple[int, Link]


class Action(IntEnum):
    # Reads the next card.
    DRAW = 0
    # The same, as the first of a new round. `value` is the net of the round that has ended.
    BEGIN = 1
    # Takes no card. It swaps `value` into `slot`, and reads what was there plus how many `levels` are reached.
    LOOK = 2


class State(NamedTuple):
    action: Action
    # One for each thing that it may read, but for suits that make no difference.
    # They are lazy: iterating over them finds the next states.
    links: Iterable[Link]
    value: int = 0
    slot: int = _EMPTY_SLOT
    levels: tuple[int, ...] = ()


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
    """Follows Game's order of play. `found` starts with the deal, and grows as its states' links are iterated over."""

    def __init__(self, answers: Answers, tags: Tags) -> None:
        self._answers, self._rules, self._order = answers, answers.rules, deal_order(answers.rules)
        self._tags = [tags.halves(card) << GAIN_SHIFT for card in answers.cards]
        self.found: list[State] = []
        # The dealer's hands that each up card may belong to. All are found before any split has ended.
        self._dealers: dict[int | None, list[_Dealer]] = {}
        # Play that comes to the same point comes to the same state.
        for name in vars(States):
            if name.startswith("_at_"):
                setattr(self, name, cache(getattr(self, name)))
        self._at_end(0)

    def forget(self) -> None:
        """Frees everything at once. The caches refer to their owners, so would wait for the collector."""
        vars(self._answers).clear()
        vars(self).clear()

    def _add(self, state: State) -> Link:
        self.found.append(state)
        return len(self.found) - 1

    def _draw(self, hands: tuple[int, ...], then: Callable[[int], Link]) -> Link:
        """A card face up, which makes one of `hands`."""
        return self._add(State(Action.DRAW, map(add, map(then, hands), self._tags)))

    def _choose(self, levels: tuple[int, ...], moves: tuple[Move, ...], then: Callable[[Move], Link]) -> Link:
        return self._add(State(Action.LOOK, map(then, moves), levels=levels)) if levels else then(moves[0])

    def _at_store(self, slot: int, value: int, then: Link) -> Link:
        return self._add(State(Action.LOOK, (then,), value, slot))

    def _load(self, slot: int, links: Iterable[Link]) -> Link:
        return self._add(State(Action.LOOK, links, slot=slot))

    def _at_end(self, net: int) -> Link:
        links = self._deal(0, self._answers.empty, None, (self._answers.dealers_empty, 0))
        return self._add(State(Action.BEGIN, links, net))

    def _deal(self, dealt: int, hand: int, up: int | None, dealer: _Dealer) -> Iterable[Link]:
        (held, hidden), drawn = dealer, self._answers.drawn
        shows = self._order[:dealt].count(None) < self._rules.dealer_shows
        own = self._order[dealt] is not None
        for card, grown in enumerate(drawn(hand if own else held)):
            tag = self._tags[card]
            if own:
                yield self._at_deal(dealt + 1, grown, up, dealer) + tag
            elif shows:
                yield self._at_deal(dealt + 1, hand, card, (grown, 0)) + tag
            else:
                yield self._at_deal(dealt + 1, hand, up, (grown, hidden + tag))

    def _at_deal(self, dealt: int, hand: int, up: int | None, dealer: _Dealer) -> Link:
        if dealt < len(self._order):
            return self._add(State(Action.DRAW, self._deal(dealt, hand, up, dealer)))
        if dealer not in self._dealers.setdefault(up, []):
            self._dealers[up].append(dealer)
        if up is None or not offers_insurance(self._answers.cards[up], self._rules):
            return self._peek(hand, up, dealer, Move.DECLINE)
        return self._choose(*self._answers.choice(hand, up, 0, True), partial(self._peek, hand, up, dealer))

    def _peek(self, hand: int, up: int | None, dealer: _Dealer, move: Move) -> Link:
        answers, table = self._answers, _Table(up, dealer, move is Move.INSURE)
        if self._rules.dealer_peeks and answers.hands[dealer[0]].kind(self._rules) is Kind.NATURAL:
            return self._at_finish(table, answers.finished(hand))
        return self._at_hand(table, hand)

    def _at_hand(self, table: _Table, hand: int) -> Link:
        choice = self._answers.choice(hand, table.up, table.finished + table.waiting, False)
        return self._choose(*choice, partial(self._move, table, hand))

    def _move(self, table: _Table, hand: int, move: Move) -> Link:
        answers = self._answers
        if move is Move.STAND:
            return self._at_finish(table, answers.finished(hand))
        if move is Move.SURRENDER:
            return self._at_finish(table, answers.finished(answers.surrendered(hand)))
        if move is Move.SPLIT:
            return self._at_split(table, hand)
        return self._at_hit(table, answers.drawn(hand if move is Move.HIT else answers.doubled(hand)))

    def _at_hit(self, table: _Table, hands: tuple[int, ...]) -> Link:
        return self._draw(hands, partial(self._at_hand, table))

    def _at_split(self, table: _Table, pair: int) -> Link:
        """Both hands get a card before either is played. The one that will wait gets its own first."""
        if table.dealer:
            then = self._at_split(table._replace(dealer=None), pair)
            return self._at_store(_DEALERS_SLOT, self._dealers[table.up].index(table.dealer), then)
        first, second = self._answers.halves(pair)
        suits, table = self._answers.in_each_suit(first), table._replace(waiting=table.waiting + 1)
        then = self._at_second_half(table, second, suits)
        return then if len(suits) == 1 else self._at_store(_SUIT_SLOT, suits.index(first), then)

    def _at_second_half(self, table: _Table, second: int, suits: tuple[int, ...]) -> Link:
        answers, slot = self._answers, _WAITING_SLOTS + table.waiting - 1
        then = self._at_first_half(table, suits)
        return self._draw(
            answers.drawn(second), lambda hand: self._at_store(slot, answers.split_hands.index(hand), then)
        )

    def _at_first_half(self, table: _Table, suits: tuple[int, ...]) -> Link:
        links = (self._at_hit(table, self._answers.drawn(half)) for half in suits)
        return next(links) if len(suits) == 1 else self._load(_SUIT_SLOT, links)

    def _at_finish(self, table: _Table, hand: int) -> Link:
        live = table.live or self._answers.is_live(hand)
        if table.dealer:
            return self._at_dealer(table.insured, live, hand, 0, table.dealer[0]) + table.dealer[1]
        up, finished = table.up, table.finished + 1
        if table.waiting:
            then = self._at_next_hand(_Table(up, None, table.insured, finished, table.waiting - 1, live))
        else:
            then = self._at_reveal(up, table.insured, live, finished)
        return self._at_store(_FINISHED_SLOTS + table.finished, self._answers.split_ends.index(hand), then)

    def _at_next_hand(self, table: _Table) -> Link:
        links = map(partial(self._at_hand, table), self._answers.split_hands)
        return self._load(_WAITING_SLOTS + table.waiting, links)

    def _at_reveal(self, up: int | None, insured: bool, live: bool, stored: int) -> Link:
        plays = partial(self._at_dealer, insured, live, None, stored)
        return self._load(_DEALERS_SLOT, (plays(dealer) + hidden for dealer, hidden in self._dealers[up]))

    def _at_dealer(self, insured: bool, live: bool, hand: int | None, stored: int, dealer: int) -> Link:
        """Against one `hand`, or else against so many `stored` ones."""
        answers = self._answers
        if (end := answers.dealer_stops(dealer, live)) is None:
            return self._draw(answers.drawn(dealer), partial(self._at_dealer, insured, live, hand, stored))
        net = insured * answers.insurance(end) + (0 if hand is None else answers.net(hand, end, 0, 1))
        return self._at_payment(end, net, stored)

    def _at_payment(self, dealer: int, net: int, unpaid: int) -> Link:
        if not unpaid:
            return self._at_end(net)
        place, answers = unpaid - 1, self._answers
        nets = (net + answers.net(hand, dealer, min(place, 1), 2) for hand in answers.split_ends)
        return self._load(_FINISHED_SLOTS + place, (self._at_payment(dealer, each, place) for each in nets))
