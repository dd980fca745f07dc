"""Practice: positions to answer, apart from any table's cash, pack or history."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from random import Random

from pontoon_qt.analysis.results import Advice, Cell
from pontoon_qt.model.cards import SUITS, Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position, ends_by_itself
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.learning import Learning, Mistake
from pontoon_qt.training import odds
from pontoon_qt.training.grading import Grade, grade_of
from pontoon_qt.wording.chart import drill_title
from pontoon_qt.wording.review import mistakes_title

# Scores are stored under these names, so they never change with what is shown.
_MISTAKES_KEY = "My mistakes"
DRILLS = {"all": "All hands", "hard": "Hard totals", "soft": "Soft totals", "pairs": "Pairs"}
# A hand's chance of being asked is 1 / (this + the gap between its two best moves).
_CLOSE_GAP = 0.05


@dataclass(frozen=True)
class Question:
    position: Position
    advice: Advice
    mistake: Mistake | None = None
    mistakes_left: int = 0

    def is_right(self, move: Move) -> bool:
        return grade_of(self.advice.cost(move)) is Grade.BEST


class Practice:
    """A source of questions, with a score that is kept. `ask` is slow: call it off the GUI thread."""

    def __init__(self, learning: Learning, score_key: str, title: str) -> None:
        self.title = title
        self._score_key = score_key
        self.learning = learning
        self.score = learning.score(score_key)

    def ask(self) -> Question | None:
        raise NotImplementedError

    def answer(self, question: Question, move: Move) -> None:
        right = question.is_right(move)
        self.score = self.score.after(right)
        # Practice goes on when the disk is full, as play does.
        with suppress(StorageError):
            if question.mistake:
                self.learning.answer_mistake(question.mistake, right)
            self.learning.keep_score(self._score_key, self.score)


class MyMistakes(Practice):
    def __init__(self, learning: Learning) -> None:
        super().__init__(learning, _MISTAKES_KEY, mistakes_title())

    def ask(self) -> Question | None:
        if not (mistake := self.learning.next_mistake()):
            return None
        return Question(
            mistake.position, odds.advise(mistake.position), mistake, self.learning.mistakes_left()
        )


class Drill(Practice):
    def __init__(self, learning: Learning, rules: Rules, kind: str, source: Random) -> None:
        super().__init__(learning, f"{DRILLS[kind]}, {rules.title}", drill_title(kind, rules))
        self._rules = rules
        self._kind = kind
        self._source = source
        self._last: Cell | None = None

    @cached_property
    def _cells(self) -> list[Cell]:
        sections = [
            section
            for section in odds.strategy_chart(self._rules).sections
            if self._kind in ("all", section.name)
        ]
        return [
            cell
            for section in sections
            for row in section.rows
            for cell in row.cells
            if cell and len(cell.values) > 1
        ]

    def ask(self) -> Question | None:
        cells = [cell for cell in self._cells if cell is not self._last] or self._cells
        if not cells:
            return None
        (self._last,) = self._source.choices(cells, [1 / (_CLOSE_GAP + _gap(cell)) for cell in cells])
        position = self._dealt(self._last)
        return Question(position, odds.advise(position))

    def _dealt(self, cell: Cell) -> Position:
        ranks = [*cell.example, *filter(None, [cell.up])]
        suits = {rank: self._source.sample(SUITS, len(SUITS)) * self._rules.packs for rank in ranks}
        cards = [Card(rank, suits[rank].pop()) for rank in ranks]
        up = cards.pop() if cell.up else None
        self._source.shuffle(cards)
        order = next(filter(self._could_be_dealt, permutations(cards)), tuple(cards))
        return Position(self._rules, Hand(order), up)

    def _could_be_dealt(self, cards: tuple[Card, ...]) -> bool:
        """Ace, king, five could not: the hand would have ended as a natural."""
        return not any(ends_by_itself(Hand(cards[:size]), self._rules) for size in range(2, len(cards)))


def _gap(cell: Cell) -> float:
    second, best = sorted(cell.values.values())[-2:]
    return best - second
