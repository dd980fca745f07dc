"""Was it luck or was it me? The reviews of many rounds, added up for each game."""

from collections import Counter, deque
from collections.abc import Generator
from dataclasses import dataclass, field
from decimal import Decimal

from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.history import History, Selection
from pontoon_qt.storage.rows import StoredRound
from pontoon_qt.storage.series import Series
from pontoon_qt.storage.statistics import ByGame
from pontoon_qt.training.grading import Grader, Review
from pontoon_qt.training.judge import Grade
from pontoon_qt.wording.review import accuracy, own_edge, verdict

RECENT_DECISIONS = 50


@dataclass
class Leak:
    """One wrong move in one situation, however often it was made."""

    situation: str
    played: Move
    best: Move
    rules: Rules
    times: int = 0
    cost: float = 0.0


@dataclass
class GameReview:
    latest: StoredRound
    rounds: int = 0
    bets: int = 0
    net_hundredths: int = 0
    expected: float = 0.0
    mistakes: float = 0.0
    grades: Counter[str] = field(default_factory=Counter)
    # After each judged decision, the share of the recent ones that were best.
    accuracy: Series[float] = field(default_factory=lambda: Series(1.0))
    _recent: deque[bool] = field(default_factory=lambda: deque(maxlen=RECENT_DECISIONS))
    _leaks: dict[tuple[str, str, str], Leak] = field(default_factory=dict)

    @property
    def net(self) -> Decimal:
        return Decimal(self.net_hundredths) / 100

    @property
    def sentence(self) -> str:
        return verdict(self.net, self.expected, self.mistakes, self.latest.stakes)

    @property
    def edge_sentence(self) -> str:
        return own_edge(-self.expected / self.bets, (self.mistakes - self.expected) / self.bets)

    @property
    def accuracy_sentence(self) -> str:
        grades = self.grades
        return accuracy(grades[Grade.BEST], grades[Grade.SLIP], grades[Grade.MISTAKE], grades[Grade.BLUNDER])

    def costliest(self, count: int) -> list[Leak]:
        return sorted(self._leaks.values(), key=lambda leak: -leak.cost)[:count]

    def add(self, review: Review) -> None:
        self.latest = review.row
        self.rounds += 1
        self.bets += review.bet
        self.net_hundredths += review.row.net_hundredths
        self.expected += review.expected
        self.mistakes += review.mistakes
        for decision in review.decisions:
            if not decision.judged:
                continue
            self.grades[decision.grade] += 1
            self._recent.append(decision.grade == Grade.BEST)
            self.accuracy.add(sum(self._recent) / len(self._recent))
            if decision.grade != Grade.BEST:
                key = (decision.situation, decision.move, decision.best)
                if key not in self._leaks:
                    played, best = Move(decision.move), Move(decision.best)
                    self._leaks[key] = Leak(decision.situation, played, best, review.row.rules)
                self._leaks[key].times += 1
                self._leaks[key].cost += decision.cost


def review_games(history: History, selection: Selection) -> Generator[float, None, list[GameReview]]:
    games = ByGame(GameReview)
    for reviews, done in Grader(history).reviews(selection):
        for review in reviews:
            games.of(review.row).add(review)
        yield done
    return games.last_played_first()
