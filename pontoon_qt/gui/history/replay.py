"""Stepping through a stored round."""

from collections.abc import Sequence

from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.cues import Cue, cues, family_cues
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.mode import Mode, Offer
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.model.events import Happening
from pontoon_qt.model.family.views import first_person
from pontoon_qt.model.sentences import say
from pontoon_qt.play.replay import replay, replay_family
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.training.judge import Judgement
from pontoon_qt.training.methods import method_from
from pontoon_qt.training.practice_words import choice_made, replay_heading

_STOPS = (Happening.ASKED, Happening.REVEALED, Happening.DEALER_DREW, Happening.SETTLED)


class _Stepping(Mode):
    live = False

    def __init__(
        self, table_view: TableView, coach: Coach, row: StoredRound, played: Sequence[Cue], stops: list[int]
    ) -> None:
        self._table_view = table_view
        self._coach = coach
        self._row = row
        self._cues = played
        self._stops = stops
        self._stop = 0
        self.caption = say("Replay")

    @property
    def _index(self) -> int:
        return self._stops[self._stop]

    def enter(self) -> None:
        self._table_view.show_view(self._cues[self._index].event.view)

    def rest(self) -> None:
        self._coach.follow(self._row.rules, None)

    def offer(self) -> Offer:
        heading = replay_heading(self._row.id, self._stop + 1, len(self._stops))
        return Offer(heading=heading, back=self._stop > 0, forward=self._stop + 1 < len(self._stops))

    def step(self, direction: int) -> None:
        if not 0 <= self._stop + direction < len(self._stops):
            return
        start = self._index
        self._stop += direction
        self._coach.follow(self._row.rules, None)
        if direction > 0:
            self._table_view.play(self._cues[start + 1 : self._index + 1])
        else:
            self.enter()


class FamilyReplay(_Stepping):
    """With every card face up, as all were by the end of the round."""

    def __init__(self, table_view: TableView, coach: Coach, row: StoredRound) -> None:
        events = replay_family(row)
        stops = [
            index for index, event in enumerate(events) if event.what in (Happening.ASKED, Happening.SETTLED)
        ]
        super().__init__(table_view, coach, row, list(family_cues(events, events[0].view.banker)), stops)
        self.front = first_person([seat.player for seat in events[0].view.seats])


class Replay(_Stepping):
    def __init__(self, table_view: TableView, coach: Coach, row: StoredRound) -> None:
        self._events = events = replay(row)
        stops = [
            index
            for index, event in enumerate(events)
            if (event.what in _STOPS and (event.what is not Happening.REVEALED or row.rules.hole_card))
            # The player's last card gets a step of its own, before the dealer's are turned.
            or (events[index + 1].what is Happening.REVEALED and event.what is not Happening.MOVED)
        ]
        super().__init__(table_view, coach, row, list(cues(events)), stops)

    @property
    def _move_index(self) -> int:
        return sum(event.what is Happening.ASKED for event in self._events[: self._index])

    def rest(self) -> None:
        position = self._events[self._index].view.position
        self._coach.follow(self._row.rules, position, method_from(self._row.method_at(self._move_index)))
        self._coach.when_ready(self._tell)

    def _tell(self, judgement: Judgement) -> None:
        move = self._events[self._index + 1].move or judgement.advice.best
        row, index = self._row, self._move_index
        unknown_method = row.method_at(index) and not judgement.method
        if len(judgement.advice.values) == 1:
            verdict = choice_made(move, row.rules, "forced")
        elif row.is_excused(index) or row.had_wrong_indices(index) or unknown_method:
            verdict = choice_made(move, row.rules, "excused")
        elif row.was_warned(index) and move in judgement.right:
            verdict = choice_made(move, row.rules, "corrected")
        else:
            verdict = judgement.verdict(move)
        self._table_view.speak(Banner(verdict, judgement.reasons))
