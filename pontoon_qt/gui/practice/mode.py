"""Answering practice questions on the felt."""

import time

from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.mode import Mode, Offer, offer_in
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.games import choice_in
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View
from pontoon_qt.narration.terms import short_title
from pontoon_qt.storage.database.scores import Score
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.memory import RIGHT_ANSWERS_TO_RETIRE
from pontoon_qt.training.practice import MyMistakes, Practice, Question

_JOB = "practice"


class Practising(Mode):
    live = False

    def __init__(
        self,
        table_view: TableView,
        coach: Coach,
        jobs: Jobs,
        rules: Rules,
        practice: Practice,
        grader: Grader | None = None,
    ) -> None:
        """With a `grader`, the history is graded first, to find the latest mistakes."""
        self._table_view = table_view
        self._coach = coach
        self._jobs = jobs
        self.caption = say("Practice")
        self._practice = practice
        self._grader = grader
        self._view = View(rules)
        self._question: Question | None = None
        self._answered = False
        self._posed_at = 0.0

    def enter(self) -> None:
        self._table_view.show_view(self._view)
        if self._grader:
            self._jobs.run_steps(
                _JOB, self._grader.catch_up(), lambda _: self._ask(), self._wait, self._table_view.notify
            )
        else:
            self._ask()

    def leave(self) -> None:
        self._jobs.cancel(_JOB)

    def rest(self) -> None:
        method = self._question.judgement.method if self._question else None
        self._coach.follow(self._view.rules, self._view.position if self._answered else None, method)

    def offer(self) -> Offer:
        left = self._question.mistakes_left if self._question else 0
        heading = say("Practice: {title}", title=self._practice.title)
        if left:
            # Mistakes come from every game, and the right move depends on which.
            game = short_title(self._view.rules.title)
            heading = say("Practice: My mistakes, {game}, {left:,} left", game=game, left=left)
        if self._practice.score.tries:
            heading += f"\n{_standing(self._practice.score)}"
        if self._answered:
            return Offer(say("Space for the next hand"), heading=heading, forward=True)
        if self._question is None:
            return Offer(heading=heading)
        return offer_in(choice_in(self._view))._replace(heading=heading, hint=False)

    def move(self, move: Move) -> None:
        question = self._question
        if question is None or self._answered:
            return
        if reason := question.position.why_not(move):
            self._table_view.refuse(reason)
            return
        self._answered = True
        self._table_view.felt.setFocus()
        self._practice.answer(question, move, time.monotonic() - self._posed_at)
        self._table_view.show_view(self._view)
        self._table_view.speak(self._verdict(question, move), question.judgement.taught)

    def deal(self, bet: int | None) -> None:
        self.step(1)

    def step(self, direction: int) -> None:
        if direction > 0 and self._answered:
            self._ask()

    def _ask(self) -> None:
        self._jobs.run(_JOB, self._practice.ask, self._pose, self._table_view.notify)

    def _pose(self, question: Question | None) -> None:
        self._question, self._answered, self._posed_at = question, False, time.monotonic()
        self._view = View.of_position(question.position) if question else View(self._view.rules)
        self._table_view.show_view(self._view)
        if question is None and isinstance(self._practice, MyMistakes):
            detail = say("Moves that you get wrong in play or in a drill come here.")
            self._table_view.speak(Banner(say("No mistakes left"), detail))
        elif question is None:
            self._table_view.speak(Banner(say("Nothing to drill"), say("These rules have no such choice.")))
        elif background := question.judgement.background:
            self._table_view.speak(Banner(*background))

    def _verdict(self, question: Question, move: Move) -> Banner:
        rules, judgement = question.position.rules, question.judgement
        if move not in judgement.right:
            title = say("Not that: {move} is best", move=judgement.taught.word(rules, question.position.hand))
            return Banner(title, judgement.reasons, "lose")
        title = say("Right: {move}", move=move.word(rules, question.position.hand))
        if question.mistake:
            title = say(
                "Right: {move} ({streak} of {needed} times running)",
                move=move.word(rules, question.position.hand),
                streak=question.mistake.streak + 1,
                needed=RIGHT_ANSWERS_TO_RETIRE,
            )
        return Banner(title, judgement.reasons, "win")

    def _wait(self, done: float) -> None:
        self._table_view.show_banner(Banner(say("Looking for mistakes: {done:.0%}", done=done)))


def _standing(score: Score) -> str:
    standing = say(
        "Streak {streak:,} (best {best:,}), {right:,} of {tries:,} right ({share:.0%})",
        streak=score.streak,
        best=score.best_streak,
        right=score.correct,
        tries=score.tries,
        share=score.correct / score.tries,
    )
    if not (score.mean_seconds and score.best_seconds):
        return standing
    times = say("{mean:.1f} s on average (best {best:.1f})", mean=score.mean_seconds, best=score.best_seconds)
    return f"{standing}, {times}"
