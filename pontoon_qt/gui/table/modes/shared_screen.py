"""Who may see which cards, where several people share the screen."""

import time
from collections.abc import Collection, Sequence
from itertools import takewhile

from pontoon_qt.gui.table.mode import Offer
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Choice
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View

# A key that one person meant for their own move must not turn up the next person's cards.
LEAST_SECONDS_COVERED = 0.7


class SharedScreen:
    """One person, or several who play with open cards, are never asked to pass it."""

    def __init__(self, people: Sequence[int], open_play: bool) -> None:
        self._people = people
        self._secretive = len(people) > 1 and not open_play
        # The person who has asked to see their cards.
        self._looking: int | None = None
        self._rested_at = 0.0
        # What followed a face-down card that ended their turn. It waits until they have seen the card.
        self.held_back: Sequence[Event] = ()

    def cover(self) -> None:
        self._looking, self.held_back = None, ()

    def rest(self) -> None:
        self._rested_at = time.monotonic()

    def hand_over(self, choice: Choice) -> Offer | None:
        """What comes before this choice can be shown. The banker's cards are face up by their turn."""
        if self.held_back:
            return Offer(say("That card ends your turn"), action=say("Cover my cards"))
        if not choice.view.in_round or choice.banking or choice.turn.seat in self._viewers():
            return None
        prompt = say("It is the turn of {name}. Everyone else, look away", name=choice.seat.player.name)
        return Offer(prompt, action=say("Show my cards"))

    def pass_to(self, seat: int) -> bool:
        """False if it is too soon."""
        if in_time := time.monotonic() - self._rested_at >= LEAST_SECONDS_COVERED:
            self._looking = seat
        return in_time

    def seen(self, view: View) -> View:
        return view.seen_by(self._viewers())

    def show_now(self, events: Sequence[Event]) -> list[Event]:
        """As they may be seen, up to any card that its owner must look at before it is covered."""
        own = [*takewhile(lambda event: event.seat == self._looking, events)]
        unseen = any(event.move in (Move.DOUBLE, Move.SPLIT) for event in own)
        turn = events[-1].view.turn if events else None
        cut = len(own) if unseen and turn and turn.seat != self._looking else len(events)
        self.held_back, shown = events[cut:], []
        for event in events[:cut]:
            if event.seat != self._looking or event.what is Happening.DEALT:
                self._looking = None
            shown.append(event.seen_by(self._viewers()))
        return shown

    def _viewers(self) -> Collection[int]:
        if not self._secretive:
            return self._people
        return () if self._looking is None else (self._looking,)
