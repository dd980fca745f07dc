"""A pack that is being put in order by hand."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from pontoon_qt.model.cards import Card
from pontoon_qt.model.events import Happening
from pontoon_qt.model.games import new_game
from pontoon_qt.model.house.boxes import MOST_OWN_BOXES, ONE_BOX, Boxes
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import Player


class Slot(NamedTuple):
    card: Card
    # The file that was opened lacked this card.
    added: bool = False


class _Step(NamedTuple):
    slots: tuple[Slot, ...]
    chosen: Sequence[int]


class PackDraft:
    """Always a whole pack. Places count from 0 at the top, and `chosen` are those that a move will take."""

    def __init__(self, packs: int, top: Sequence[Card] | None = None, tens: bool = True) -> None:
        """Sorted; or else `top`, followed by any cards that it lacks."""
        cards = Pack.new(packs, top or (), tens=tens).cards
        self.slots = tuple(Slot(card, place >= len(top or cards)) for place, card in enumerate(cards))
        self.chosen: Sequence[int] = ()
        self._kept = tuple(top or cards)
        self._past: list[_Step] = []
        self._future: list[_Step] = []

    @property
    def pack(self) -> Pack:
        return Pack(slot.card for slot in self.slots)

    @property
    def is_unsaved(self) -> bool:
        return self.pack.cards != self._kept

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def mark_saved(self) -> None:
        self._kept = self.pack.cards

    def find(self, cards: Iterable[Card]) -> list[int]:
        """Where they lie, in the order asked. A card that is named again is its next copy, if there is one."""
        places: dict[Card, list[int]] = {}
        for place, slot in enumerate(self.slots):
            places.setdefault(slot.card, []).append(place)
        return [places[card].pop(0) for card in cards if places.get(card)]

    def move_before(self, gap: int) -> None:
        """Gather the chosen cards in front of the one now at `gap`."""
        moving = set(self.chosen)
        others = [slot for place, slot in enumerate(self.slots) if place not in moving]
        first = gap - sum(place < gap for place in moving)
        others[first:first] = [self.slots[place] for place in self.chosen]
        self._change(others, range(first, first + len(moving)))

    def move_by(self, distance: int) -> None:
        """The chosen cards keep their spacing, and stop when one reaches an end."""
        if not (places := sorted(self.chosen)):
            return
        distance = max(-places[0], min(distance, len(self.slots) - 1 - places[-1]))
        others = [slot for place, slot in enumerate(self.slots) if place not in places]
        for place in places:
            others.insert(place + distance, self.slots[place])
        self._change(others, [place + distance for place in places])

    def shuffle(self) -> None:
        self._change(Random().sample(self.slots, len(self.slots)), ())

    def sort(self) -> None:
        ordered = self.pack.make_up.cards * self.pack.packs
        self._change([self.slots[place] for place in self.find(ordered)], ())

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[_Step], trail: list[_Step]) -> None:
        if source:
            trail.append(_Step(self.slots, self.chosen))
            self.slots, self.chosen = source.pop()

    def _change(self, slots: Sequence[Slot], chosen: Sequence[int]) -> None:
        if tuple(slots) != self.slots:
            self._past.append(_Step(self.slots, self.chosen))
            self._future.clear()
        self.slots, self.chosen = tuple(slots), chosen


class Seated(NamedTuple):
    seat: int
    player: Player


def first_deal(
    pack: Pack, rules: Rules, players: Sequence[Player], boxes: Boxes = ONE_BOX
) -> list[Seated | None]:
    """Who gets each card of the first deal, from the top, if every box has a bet. None is the house."""
    ample = replace(rules, starting_cash=max(rules.starting_cash, rules.min_bet * MOST_OWN_BOXES))
    game = new_game(ample, players, pack, seed=0, boxes=boxes)
    seats = [event.seat for event in game.deal() if event.what is Happening.DEALT]
    # Where bets are made on the first card, the second goes round in the same order.
    seats *= 2 if game.view.turn and game.view.turn.betting else 1
    return [None if seat is None else Seated(seat, game.view.seats[seat].player) for seat in seats]
