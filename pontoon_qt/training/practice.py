"""Practice: positions to answer, apart from any table's cash, pack or history."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random

from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.chart import section_name
from pontoon_qt.narration.terms import short_title
from pontoon_qt.odds import solver
from pontoon_qt.odds.charts import Cell, Chart, Place
from pontoon_qt.storage.database.scores import ScoreKey
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.games.catalogue import NamedGame
from pontoon_qt.training.dealing import positions_at
from pontoon_qt.training.differences import differences, move_elsewhere
from pontoon_qt.training.judge import Judgement, judge
from pontoon_qt.training.memory import Learning, Mistake

# A hand's chance of being asked is 1 / (this + the gap between its two best moves).
_CLOSE_GAP = 0.05
# A cell is chosen in that way, and then one of this many of its hands.
_HANDS_TRIED = 3
# An answer that takes more seconds than this is not timed.
_WALKED_AWAY = 60


@dataclass(frozen=True)
class Question:
    judgement: Judgement
    mistake: Mistake | None = None
    mistakes_left: int = 0

    @property
    def position(self) -> Position:
        return self.judgement.position


class Practice:
    """A source of questions, with a score that is kept. `ask` is slow: call it off the GUI thread."""

    timed = False

    def __init__(self, learning: Learning, score_key: ScoreKey, title: str) -> None:
        self.title = title
        self._score_key = score_key
        self.learning = learning
        self.score = learning.score(score_key)

    def ask(self) -> Question | None:
        raise NotImplementedError

    def answer(self, question: Question, move: Move, seconds: float = 0) -> None:
        right = move in question.judgement.right
        self.score = self.score.after(right, seconds if self.timed and 0 < seconds < _WALKED_AWAY else None)
        # Practice goes on when the disk is full, as play does.
        with suppress(StorageError):
            if question.mistake:
                self.learning.answer_mistake(question.mistake, right)
            elif not right:
                self.learning.queue(question.judgement.miss)
            self.learning.keep_score(self._score_key, self.score)


class MyMistakes(Practice):
    def __init__(self, learning: Learning) -> None:
        super().__init__(learning, ("mistakes",), say("My mistakes"))

    def ask(self) -> Question | None:
        if not (mistake := self.learning.next_mistake()):
            return None
        return Question(judge(mistake.position, mistake.method), mistake, self.learning.mistakes_left())


class _ChartPractice(Practice):
    """Hands from some of the chart's cells, whose best move is the chart's."""

    def __init__(
        self, learning: Learning, score_key: ScoreKey, title: str, rules: Rules, source: Random
    ) -> None:
        super().__init__(learning, score_key, title)
        self._rules = rules
        self._source = source
        self._last: Place | None = None

    def _covers(self, place: Place) -> bool:
        raise NotImplementedError

    def _asks(self, position: Position) -> bool:
        # The row for soft 12 is for aces that cannot be split.
        two_aces = position.hand.hard_total == 2 and Move.SPLIT not in position.legal_moves
        return len(position.legal_moves) > 1 and not two_aces

    @cached_property
    def _chart(self) -> Chart:
        return solver.strategy_chart(self._rules)

    @cached_property
    def _cells(self) -> dict[Place, Cell]:
        return {
            place: cell
            for place, cell in self._chart.cells().items()
            if len(cell.values) > 1 and self._covers(place)
        }

    def ask(self) -> Question | None:
        cells = self._cells
        while cells:
            places = [place for place in cells if place != self._last] or list(cells)
            (place,) = self._source.choices(places, [_closeness(cells[each].values) for each in places])
            dealt = filter(self._asks, positions_at(self._chart, place, self._source))
            plain = (each for each in map(judge, dealt) if each.advice.best is each.chart_move)
            if hands := list(islice(plain, _HANDS_TRIED)):
                self._last = place
                return Question(
                    self._source.choices(hands, [_closeness(each.advice.values) for each in hands])[0]
                )
            del cells[place]
        return None


class Drill(_ChartPractice):
    def __init__(self, learning: Learning, game: NamedGame, kind: str, source: Random) -> None:
        """`kind` is a section's name, or "all"."""
        hands = say("All hands") if kind == "all" else section_name(kind)
        title = say("{hands}, {game}", hands=hands, game=short_title(game.rules.title))
        super().__init__(learning, ("chart", kind, game.name), title, game.rules, source)
        self._kind = kind

    def _covers(self, place: Place) -> bool:
        return self._kind in ("all", self._chart.sections[place[0]].name)


class DifferenceDrill(_ChartPractice):
    """Only hands that another game's chart plays another way."""

    def __init__(self, learning: Learning, game: NamedGame, other: NamedGame, source: Random) -> None:
        ours, theirs = short_title(game.rules.title), short_title(other.rules.title)
        title = say("{game}, where it differs from {other}", game=ours, other=theirs)
        super().__init__(learning, ("differences", other.name, game.name), title, game.rules, source)
        self._other = other.rules

    @cached_property
    def _places(self) -> set[Place]:
        return set(differences(self._chart, solver.strategy_chart(self._other)))

    def _covers(self, place: Place) -> bool:
        return place in self._places

    def _asks(self, position: Position) -> bool:
        theirs = move_elsewhere(position, solver.strategy_chart(self._other))
        return super()._asks(position) and theirs not in (None, self._chart.move_for(position))


def _closeness(values: dict[Move, float]) -> float:
    second, best = sorted(values.values())[-2:]
    return 1 / (_CLOSE_GAP + best - second)
