"""The pack editor's row for setting a puzzle. Its goal follows the cards."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QSpinBox, QWidget

from pontoon_qt.challenges.solving import Solution, Solver
from pontoon_qt.challenges.words import best_line
from pontoon_qt.gui.packs.editor import PackEditor
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.jobs import Jobs

_JOB = "puzzle goal"


class EditorRow(QWidget):
    # The pack's file, and the number of rounds.
    puzzle_wanted = Signal(object, int)

    def __init__(self, editor: PackEditor, jobs: Jobs) -> None:
        super().__init__(editor)
        load_form(self, "puzzle_goal")
        self._editor, self._jobs = editor, jobs
        self._rounds, self._play = (
            child(self, QSpinBox, "puzzleRoundsBox"),
            child(self, QPushButton, "puzzleButton"),
        )
        self._rounds.valueChanged.connect(self._solve)
        self._play.clicked.connect(self._set_puzzle)
        editor.changed.connect(self._solve)
        editor.destroyed.connect(lambda: jobs.cancel(_JOB))
        editor.add_row(self)
        self._solve()

    def _solve(self) -> None:
        solver, rounds = Solver(self._editor.pack.cards), self._rounds.value()
        self._jobs.run(_JOB, lambda: solver.best(rounds), self._show_goal)

    def _show_goal(self, best: Solution) -> None:
        child(self, QLabel, "goalLabel").setText(best_line(best))
        self._play.setAccessibleDescription(best_line(best))
        self._play.setEnabled(best.wins > 0)

    def _set_puzzle(self) -> None:
        if path := self._editor.keep():
            self._editor.reject()
            self.puzzle_wanted.emit(path, self._rounds.value())
