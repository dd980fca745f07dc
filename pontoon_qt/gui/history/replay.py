"""Stepping through a stored round."""

from collections.abc import Sequence

from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.cues import cues
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.mode import Mode, Offer
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.sentences import say, say_as
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.database.challenges import PUZZLE
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.training.judge import Judgement
from pontoon_qt.training.methods import method_from


def _is_question(event: Event) -> bool:
    """Against the house only your own moves are kept and graded."""
    view = event.view
    return event.what is Happening.ASKED and (event.seat in view.people or not view.against_house)


def _is_stop(event: Event, following: Event | None = None) -> bool:
    """At each question and at the end; against the house, also at the last box's last card and the dealer's."""
    if following is None or _is_question(event):
        return True
    turned = event.what is Happening.REVEALED and event.view.rules.hole_card
    last_card = following.what is Happening.REVEALED and event.what is not Happening.MOVED
    return event.view.against_house and (turned or last_card or event.what is Happening.DEALER_DREW)


class Replay(Mode):
    live = False

    def __init__(self, table_view: TableView, coach: Coach, row: StoredRound) -> None:
        self._table_view = table_view
        self._coach = coach
        self._row = row
        self._events = events = replay(row)
        self._stops = [index for index in range(len(events)) if _is_stop(*events[index : index + 2])]
        self._stop = 0
        self.caption = say_as("noun", "Replay")

    @property
    def _index(self) -> int:
        return self._stops[self._stop]

    @property
    def round_so_far(self) -> Sequence[Event]:
        return self._events[: self._index + 1]

    def enter(self) -> None:
        self._table_view.show_view(self._events[self._index].view)

    def offer(self) -> Offer:
        number, step, steps = self._row.id, self._stop + 1, len(self._stops)
        heading = say(
            "Replay of round {number:,}: step {step} of {steps}", number=number, step=step, steps=steps
        )
        if number <= 0:
            # It is not stored yet.
            heading = say("Replay: step {step} of {steps}", step=step, steps=steps)
        return Offer(heading=heading, back=step > 1, forward=step < steps)

    def step(self, direction: int) -> None:
        if not 0 <= self._stop + direction < len(self._stops):
            return
        start = self._index
        self._stop += direction
        self._coach.follow(self._row.rules, None)
        if direction > 0:
            self._table_view.play(cues(self._events[start + 1 : self._index + 1], self._events[start].view))
        else:
            self.enter()

    @property
    def _move_index(self) -> int:
        return sum(map(_is_question, self._events[: self._index]))

    def rest(self) -> None:
        if self._row.game == PUZZLE:
            self._coach.follow(self._row.rules, None, off=say("A puzzle's moves are not graded."))
            return
        position = self._events[self._index].view.position
        self._coach.follow(
            self._row.rules, position, method_from(self._row.marks.at(self._move_index).method)
        )
        self._coach.when_ready(self._tell)

    def _tell(self, judgement: Judgement) -> None:
        move = self._events[self._index + 1].move or judgement.advice.best
        mark = self._row.marks.at(self._move_index)
        unknown_method = mark.method and not judgement.method
        word = move.word(judgement.position.rules, judgement.position.hand)
        if len(judgement.advice.values) == 1:
            verdict = say("You had to {move}: it was the only move", move=word)
        elif mark.excused or mark.misled or unknown_method:
            verdict = say("The move was to {move}, and is not graded", move=word)
        elif mark.warned and move in judgement.right:
            verdict = say("You chose to {move} after Tutor's warning, so it is not graded", move=word)
        else:
            verdict = judgement.verdict(move)
        self._table_view.speak(Banner(verdict, judgement.reasons))
