"""Starting a drill, or practice of one's own mistakes."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from pontoon_qt.gui.practice.mode import Practising
from pontoon_qt.gui.room import Room
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.games.catalogue import NamedGame
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.judge import Judgement
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.practice import DifferenceDrill, Drill, MyMistakes, Practice


class PracticeRoom(Room):
    @property
    def _learning(self) -> Learning:
        return Learning(self.lobby.database)

    def practise_mistakes(self, grader: Grader) -> None:
        self._begin(self.lobby.game.rules, MyMistakes(self._learning), grader)

    def drill(self, hands: str) -> None:
        rules = self.lobby.game.rules
        if not self.lacks_exact_odds(rules):
            self._begin(rules, Drill(self._learning, self.lobby.game, hands, Random()))

    def drill_differences(self, rules: Rules, other: NamedGame) -> None:
        game = replace(self.lobby.game, rules=rules)
        self._begin(rules, DifferenceDrill(self._learning, game, other, Random()))

    def note_mistake(self, judgement: Judgement) -> None:
        # Play goes on when the disk is full.
        with suppress(StorageError):
            self._learning.queue(judgement.miss)

    def _begin(self, rules: Rules, practice: Practice, grader: Grader | None = None) -> None:
        self.table_view.set_mode(Practising(self.table_view, self.coach, self.jobs, rules, practice, grader))
