"""Answering practice questions on the felt."""

from pontoon_qt.gui.felt.plaques import Banner
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.mode import Mode, Offer
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.events import View
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.learning import RIGHT_ANSWERS_TO_RETIRE
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.practice import MyMistakes, Practice, Question
from pontoon_qt.wording import rounds
from pontoon_qt.wording.advice import in_hundred

_JOB = "practice"


class Practising(Mode):
    marker = "Practice"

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
        self._practice = practice
        self._grader = grader
        self._view = View(rules)
        self._question: Question | None = None
        self._answered = False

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
        self._coach.follow(self._view.rules, self._view.position if self._answered else None)

    def offer(self) -> Offer:
        score = self._practice.score
        heading = f"Practice: {self._practice.title}"
        if self._question and self._question.mistake:
            heading += f", {self._question.mistakes_left:,} left"
        if score.tries:
            heading += (
                f"\nStreak {score.streak:,} (best {score.best_streak:,}),"
                f" {score.correct:,} of {score.tries:,} right ({score.correct / score.tries:.0%})"
            )
        if self._question is None or self._answered:
            return Offer(
                "Space for the next hand" if self._answered else "", heading=heading, forward=self._answered
            )
        insuring = self._question.position.insurance_offered
        return Offer(rounds.question(self._view), yes_or_no=insuring, moves=not insuring, heading=heading)

    def move(self, move: Move) -> None:
        question = self._question
        if question is None or self._answered:
            return
        if reason := question.position.why_not(move):
            self._table_view.refuse(reason)
            return
        self._answered = True
        self._table_view.felt.setFocus()
        self._practice.answer(question, move)
        self._table_view.show_view(self._view)
        self._table_view.say(self._verdict(question, move), question.advice.best)

    def answer(self, yes: bool) -> None:
        self.move(Move.INSURE if yes else Move.DECLINE)

    def deal(self, bet: int | None) -> None:
        self.step(1)

    def step(self, direction: int) -> None:
        if direction > 0 and self._answered:
            self._ask()

    def _ask(self) -> None:
        self._jobs.run(_JOB, self._practice.ask, self._pose, self._table_view.notify)

    def _pose(self, question: Question | None) -> None:
        self._question, self._answered = question, False
        self._view = View(self._view.rules)
        if question:
            position = question.position
            hands = (position.hand, *position.other_hands)
            self._view = View(position.rules, None, 1, hands, (position.up, None), 0, position=position)
        self._table_view.show_view(self._view)
        if question is None:
            mistakes = isinstance(self._practice, MyMistakes)
            detail = (
                "Moves that you get wrong in play come here."
                if mistakes
                else "These rules have no such choice."
            )
            self._table_view.say(Banner("No mistakes left" if mistakes else "Nothing to drill", detail))

    def _verdict(self, question: Question, move: Move) -> Banner:
        rules, best = question.position.rules, question.advice.best
        values = in_hundred(question.advice, rules)
        if not question.is_right(move):
            return Banner(f"Not that: {best.word(rules)} is best", values, "lose")
        progress = (
            f" ({question.mistake.streak + 1} of {RIGHT_ANSWERS_TO_RETIRE} times running)"
            if question.mistake
            else ""
        )
        return Banner(f"Right: {move.word(rules)}{progress}", values, "win")

    def _wait(self, done: float) -> None:
        self._table_view.felt.set_banner(Banner(f"Looking for mistakes: {done:.0%}"))
