"""Stepping through a stored round."""

from pontoon_qt.analysis.results import Advice
from pontoon_qt.gui.felt.plaques import Banner
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.mode import Mode, Offer
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.model.events import Happening, View
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.rows import StoredRound
from pontoon_qt.training.grading import grade_of
from pontoon_qt.wording.advice import in_hundred
from pontoon_qt.wording.practice import choice_made, replay_caption, replay_heading
from pontoon_qt.wording.rounds import question

_STOPS = (Happening.ASKED, Happening.REVEALED, Happening.DEALER_DREW, Happening.SETTLED)


class Replay(Mode):
    live = False

    def __init__(self, table_view: TableView, coach: Coach, row: StoredRound) -> None:
        self._table_view = table_view
        self._coach = coach
        self._row = row
        self.caption = replay_caption()
        self._events = events = replay(row)
        self._stops = [
            index
            for index, event in enumerate(events)
            if event.what in _STOPS
            # The player's last card gets a step of its own, before the dealer's are turned.
            or (events[index + 1].what is Happening.REVEALED and event.what is not Happening.MOVED)
        ]
        self._stop = 0

    @property
    def _view(self) -> View:
        return self._events[self._stops[self._stop]].view

    def enter(self) -> None:
        self._table_view.show_view(self._view)

    def rest(self) -> None:
        self._coach.follow(self._row.rules, self._view.position)
        self._coach.when_ready(self._judge)

    def offer(self) -> Offer:
        return Offer(
            question(self._view),
            heading=replay_heading(self._row.id, self._stop + 1, len(self._stops)),
            back=self._stop > 0,
            forward=self._stop + 1 < len(self._stops),
        )

    def step(self, direction: int) -> None:
        if not 0 <= self._stop + direction < len(self._stops):
            return
        start = self._stops[self._stop]
        self._stop += direction
        self._coach.follow(self._row.rules, None)
        if direction > 0:
            self._table_view.play(self._events[start + 1 : self._stops[self._stop] + 1])
        else:
            self.enter()

    def _judge(self, advice: Advice) -> None:
        index, rules = self._stops[self._stop], self._row.rules
        move = self._events[index + 1].move or advice.best
        number = sum(event.what is Happening.ASKED for event in self._events[:index])
        if len(advice.values) == 1:
            verdict = "forced"
        elif self._row.followed_coach(number):
            verdict = "counted"
        else:
            verdict = grade_of(advice.cost(move))
        self._table_view.speak(Banner(choice_made(move, rules, verdict), in_hundred(advice, rules)))
