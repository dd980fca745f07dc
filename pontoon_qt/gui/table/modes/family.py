"""Playing a family match, where several people may share the screen."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import takewhile

from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.cues import family_cues
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.mode import Mode, Offer, Option, Stakes
from pontoon_qt.gui.table.modes.live import Exits
from pontoon_qt.gui.table.tips import take_family_tip
from pontoon_qt.gui.table.tips_words import tip_text
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.model.events import Happening
from pontoon_qt.model.family.choices import Choice
from pontoon_qt.model.family.views import CALLS, Action, Call, FamilyEvent, first_person
from pontoon_qt.model.moves import IllegalMove, Move
from pontoon_qt.model.questions import Question
from pontoon_qt.narration.family import rounds as words
from pontoon_qt.play.computers.sharp import sharp
from pontoon_qt.play.computers.turns import let_computers_play, own_choice
from pontoon_qt.play.family_table import FamilyTable
from pontoon_qt.storage.database.tables import TableTaken

_MOVES = {call: move for move, call in CALLS.items()}
# A key that one person meant for their own move must not turn up the next person's cards.
_LEAST_SECONDS_COVERED = 0.7


class FamilyLive(Mode):
    """Nothing leaves here that is not `seen_by` whoever may be looking."""

    def __init__(self, table_view: TableView, coach: Coach, table: FamilyTable, exits: Exits) -> None:
        self._table_view = table_view
        self._coach = coach
        self._table = table
        self._match = table.match
        self._exits = exits
        self._people = self._match.view.people
        self._secretive = len(self._people) > 1 and not table.open_play
        # The person who has asked to see their cards.
        self._looking: int | None = None
        self._covered_at = 0.0
        # What followed a face-down card that ended their turn. It waits until they have seen the card.
        self._held_back: tuple[FamilyEvent, ...] = ()
        self._bets: dict[int, int] = {}
        self.front = first_person(self._match.players)
        self.pack_name = table.source.name if table.source else ""

    def enter(self) -> None:
        self._looking, self._held_back = None, ()
        self._show()
        if self._match.in_round and not self._asked():
            # A kill may have come between a person's move and the computers'.
            self._act(tuple)

    def rest(self) -> None:
        self._coach.follow(self._match.rules, None)
        choice = self._open_choice()
        self._covered_at = time.monotonic()
        if choice and (tip := take_family_tip(choice, self._coach.settings)):
            self._table_view.speak(Banner(*tip_text(tip, self._match.rules), "tip"))

    def offer(self) -> Offer:
        if self._held_back:
            prompt, action = words.last_look()
            return Offer(prompt, action=action)
        if not (asked := self._asked()):
            prompt, action = words.between_rounds(self._match.view)
            return Offer(prompt, action=action)
        if not (choice := self._open_choice()):
            prompt, action = words.pass_the_screen(asked.seat.player.name)
            return Offer(prompt, action=action)
        seat = choice.turn.seat
        if choice.turn.betting:
            stakes = Stakes(choice.amounts, self._bets.get(seat, 0), (choice.view.round_number, seat))
            return Offer(
                words.question(choice), Question.BET, stakes=stakes, action=words.bet_button(), hint=True
            )
        calls = [Call.STAND, Call.HIT]
        if not choice.banking:
            calls += [Call.BUY, *[Call.SPLIT] * (self._match.rules.max_hands > 1)]
        moves = {
            _MOVES[call]: Option(call in choice.offered_calls, choice.why_not(call), words.call_tip(call))
            for call in calls
        }
        prices = None if choice.why_not(Call.BUY) else choice.amounts
        return Offer(words.question(choice), Question.MOVE, moves, prices=prices, hint=True)

    def deal(self, bet: int | None) -> None:
        """Whatever the one main button does just now."""
        asked = self._asked()
        if self._held_back:
            events, self._held_back = self._held_back, ()
            self._play(events, self._match.view.banker)
        elif self._match.over:
            self._exits.leave()
        elif not self._match.in_round:
            self._act(self._table.deal)
        elif asked and not self._open_choice():
            if time.monotonic() - self._covered_at >= _LEAST_SECONDS_COVERED:
                self._looking = asked.turn.seat
                self._show()
        elif asked and asked.turn.betting:
            self._bets[asked.turn.seat] = bet or 0
            self._act(lambda: self._table.play(Action(asked.turn.seat, Call.BET, bet)))

    def move(self, move: Move) -> None:
        if (choice := self._open_choice()) and move in CALLS:
            price = self._table_view.controls.price() if CALLS[move] is Call.BUY else None
            self._act(lambda: self._table.play(Action(choice.turn.seat, CALLS[move], price)))

    def hint(self) -> None:
        if choice := self._open_choice():
            action = sharp(choice)
            if action.amount:
                self._table_view.controls.set_amount(action.amount)
            self._table_view.speak(Banner(*words.hint(action)), _MOVES.get(action.call))

    def _viewers(self) -> Collection[int]:
        if not self._secretive:
            return self._people
        return () if self._looking is None else (self._looking,)

    def _asked(self) -> Choice | None:
        choice = own_choice(self._match.view)
        return choice if choice and choice.turn.seat in self._people else None

    def _open_choice(self) -> Choice | None:
        """What a person is asked, once they can see their cards. The banker's are face up by then."""
        choice = None if self._held_back else self._asked()
        return choice if choice and (choice.banking or choice.turn.seat in self._viewers()) else None

    def _show(self) -> None:
        self._turn_to_the_next_person()
        self._table_view.show_view(self._match.view.seen_by(self._viewers()))

    def _turn_to_the_next_person(self) -> None:
        if asked := self._asked():
            self.front = asked.turn.seat

    def _act(self, action: Callable[[], tuple[FamilyEvent, ...]]) -> None:
        banker = self._match.view.banker
        try:
            events = action() + let_computers_play(self._table)
        except IllegalMove as refusal:
            self._table_view.refuse(str(refusal))
        except TableTaken as loss:
            self._exits.lost(str(loss))
        else:
            cut = self._last_look(events)
            self._held_back = events[cut:]
            self._play(events[:cut], banker)

    def _last_look(self, events: Sequence[FamilyEvent]) -> int:
        """How many of the events to show before asking to cover a card that nobody has seen."""
        asked = self._asked()
        own = [*takewhile(lambda event: event.seat == self._looking, events)]
        unseen = any(event.action and event.action.call in (Call.BUY, Call.SPLIT) for event in own)
        return len(own) if unseen and asked and asked.turn.seat != self._looking else len(events)

    def _play(self, events: Sequence[FamilyEvent], banker: int) -> None:
        if not self._held_back:
            self._turn_to_the_next_person()
        slow = any(event.action and event.seat not in self._people for event in events)
        cues = family_cues(list(self._as_seen(events)), banker)
        self._table_view.play(cues, words.how_to_skip() if slow else "")

    def _as_seen(self, events: Sequence[FamilyEvent]) -> Iterator[FamilyEvent]:
        for event in events:
            if event.seat != self._looking or event.what is Happening.DEALT:
                self._looking = None
            yield event.seen_by(self._viewers())
