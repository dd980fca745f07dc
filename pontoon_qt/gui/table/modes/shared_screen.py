"""Who may see which cards, where several people share the screen."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from pontoon_qt.gui.table.mode import Offer, offer_in
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.family.choice import FamilyChoice
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Choice
from pontoon_qt.model.seats import Turn
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import is_broke
from pontoon_qt.model.view import View
from pontoon_qt.narration.rule_terms import move_key
from pontoon_qt.narration.terms import move_name, short_name

# A key that one person meant for their own move must not turn up the next person's cards.
LEAST_SECONDS_COVERED = 0.7


class SharedScreen:
    """Cards are covered until it is handed over, or while nobody peeks. With open cards neither is needed."""

    def __init__(self, open_play: bool, hold_to_peek: bool, early_bets: Mapping[int, int]) -> None:
        self._open_play, self._hold_to_peek = open_play, hold_to_peek
        # The person who has asked to see their cards.
        self._looking: int | None = None
        self._last_to_move: int | None = None
        self._rested_at = 0.0
        # What followed a face-down card that ended their turn. It waits until they have seen the card.
        self.held_back: Sequence[Event] = ()
        self._held_at: View | None = None
        # The table's own, which it keeps up to date.
        self._early_bets = early_bets

    def cover(self) -> None:
        self._looking, self.held_back = None, ()

    def rest(self) -> None:
        self._rested_at = time.monotonic()

    def asked(self, choice: Choice) -> Choice:
        """What is put to the people, which is the game's own question but for the order of the bets."""
        view = self._with_early_bets(choice.view)
        return choice if view is choice.view else FamilyChoice(view)

    def offer(self, choice: Choice, last_bet: int) -> Offer:
        peek, seen = self.can_peek(choice), self.as_seen(choice)
        offer = (self.hand_over(choice) or offer_in(seen, last_bet))._replace(peek=peek)
        if not (peek and offer.moves):
            return offer
        moves = {
            move: option._replace(
                enabled=False,
                why_not=say("Peek, and slide to {move}", move=move_name(move, choice.view.rules)),
            )
            if self._needs_a_peek(choice, move)
            else option
            for move, option in offer.moves.items()
        }
        # The question is short enough to leave room for the button.
        return offer._replace(
            moves=moves, prompt=say("{name} to play", name=short_name(choice.seat.player.called))
        )

    def why_not(self, choice: Choice, move: Move) -> str | None:
        """A move that was asked for by its key, since a dimmed button cannot be pressed."""
        if self._needs_a_peek(choice, move):
            return say("Hold V to peek, and press {key}", key=move_key(move, choice.view.rules))
        return self.as_seen(choice).why_not(move)

    def hand_over(self, choice: Choice) -> Offer | None:
        """What comes before this choice can be put. The banker's cards are face up by their turn."""
        if self.held_back:
            action = say("Carry on") if self._hold_to_peek else say("Cover my cards")
            return Offer(say("That card ends your turn"), action=action)
        no_choice = choice.turn.betting and len(choice.amounts) == 1
        if (
            self._hold_to_peek
            or no_choice
            or not self._is_secret(choice)
            or choice.turn.seat == self._looking
        ):
            return None
        prompt = say(
            "Your turn, {name}. Everyone else, look away", name=short_name(choice.seat.player.called)
        )
        return Offer(prompt, action=say("Show my cards"))

    def pass_to(self, seat: int) -> bool:
        """False if it is too soon."""
        if in_time := time.monotonic() - self._rested_at >= LEAST_SECONDS_COVERED:
            self._looking = seat
        return in_time

    def can_peek(self, choice: Choice) -> bool:
        return self._hold_to_peek and (bool(self.held_back) or self._is_secret(choice))

    def peek(self, choice: Choice, held: bool) -> bool:
        """Whether that changes what is seen."""
        if not self._hold_to_peek or held == (self._looking is not None):
            return False
        if not held:
            self._looking = None
        elif self.held_back or (self.can_peek(choice) and choice.turn.seat == self._last_to_move):
            self._looking = self._last_to_move
        elif not (self.can_peek(choice) and self.pass_to(choice.turn.seat)):
            return False
        return True

    def seen(self, view: View) -> View:
        view = self._held_at if self.held_back and self._held_at else view
        return self._with_early_bets(view).seen_by(self._viewers(view))

    def as_seen(self, choice: Choice) -> Choice:
        """The moves that are open to a hand tell of its cards, so they go by what is on show."""
        if choice.turn.betting or not self._is_secret(choice) or choice.turn.seat == self._looking:
            return choice
        return type(choice)(choice.view.seen_by(()))

    def show_now(self, events: Sequence[Event]) -> list[Event]:
        """As they may be seen, up to any card that its owner must look at before it is covered."""
        if not events:
            return []
        # To light another person's mat would draw their eyes to the cards that are on show.
        events = [*(each for each in events[:-1] if not self._was_taken_early(each.view.turn)), events[-1]]
        mover, last = events[0].seat if events[0].what is Happening.MOVED else None, events[-1].view
        own = [*takewhile(lambda event: mover is not None and event.seat == mover, events)]
        goes_on = last.turn is not None and last.turn.seat == mover
        wait = last.turn and not goes_on and self._has_secrets(last)
        cut = len(own) if wait and mover in last.people and _drew_unseen(own) else len(events)
        self._last_to_move = mover if goes_on or cut < len(events) else None
        if self._hold_to_peek:
            self._looking = None
        self.held_back, shown = events[cut:], []
        for number, event in enumerate(events[:cut]):
            if number >= len(own) and not goes_on:
                self._looking = None
            event = replace(event, view=self._with_early_bets(event.view))
            shown.append(event.seen_by(self._viewers(event.view)))
        self._held_at = events[cut - 1].view
        return shown

    def _was_taken_early(self, turn: Turn | None) -> bool:
        return turn is not None and turn.betting and turn.seat in self._early_bets

    def _needs_a_peek(self, choice: Choice, move: Move) -> bool:
        """The answer is the same whatever the hidden cards are, so no slip can give them away."""
        seen = self.as_seen(choice)
        return (
            seen is not choice and not seen.why_not(move) and FamilyChoice(seen.view).hangs_on_the_cards(move)
        )

    def _with_early_bets(self, view: View) -> View:
        """Whoever plays first bets last, and so keeps the screen from their bet to their moves."""
        if not (view.turn and view.turn.betting) or not self._has_secrets(view):
            return view
        turn, seats = view.turn, list(view.seats)
        people = [seat for seat in view.from_the_left_of(view.banker) if seat in view.people]
        waiting = [seat for seat in people[1:] if seat not in self._early_bets]
        if (
            waiting
            and not self._hold_to_peek
            and turn.seat == people[0]
            and not view.seats[turn.seat].bet
            and len(FamilyChoice(view).bets) > 1
        ):
            turn = Turn(waiting[0], betting=True)
        for seat, bet in self._early_bets.items():
            seats[seat] = seats[seat].with_hands(0, seats[seat].hands[0]._replace(stake=bet))
        return replace(view.with_seats(tuple(seats)), turn=turn)

    def _is_secret(self, choice: Choice) -> bool:
        view = choice.view
        return view.in_round and not choice.banking and self._has_secrets(view)

    def _viewers(self, view: View) -> Collection[int]:
        if not self._has_secrets(view):
            return view.people
        return () if self._looking is None else (self._looking,)

    def _has_secrets(self, view: View) -> bool:
        """Nothing is kept from someone who is out of the match."""
        still_in = [seat for seat in view.people if not is_broke(view.seats[seat].cash, view.rules)]
        return len(still_in) > 1 and not self._open_play


def _drew_unseen(own: Sequence[Event]) -> bool:
    """Whether a move and what came of it left its maker a new card that is still face down."""
    if not own or own[0].seat is None or own[0].move is None:
        return False
    before, after = (
        {
            each.number
            for held in event.view.seats[own[0].seat].hands
            for each in held.placed
            if not each.face_up
        }
        for event in (own[0], own[-1])
    )
    return bool(after - before)
