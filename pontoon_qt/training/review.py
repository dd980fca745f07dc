"""Was it luck or was it me? The reviews of many rounds, added up for each game."""

from collections import Counter, deque
from collections.abc import Generator
from dataclasses import dataclass, field
from decimal import Decimal

from pontoon_qt.counting.words import bet_errors, play_errors
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.history.series import Series
from pontoon_qt.history.statistics import ByGame
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.training.grading import CountedDeal, Grader, Review
from pontoon_qt.training.judge import Grade
from pontoon_qt.training.review_words import accuracy, leak_line, own_edge, verdict

RECENT_DECISIONS = 50


@dataclass
class Leak:
    """One wrong move in one situation, however often it was made."""

    situation: str
    played: Move
    taught: Move
    best: Move
    rules: Rules
    times: int = 0
    cost: float = 0.0

    @property
    def line(self) -> str:
        return leak_line(
            self.situation, self.played, self.taught, self.best, self.rules, self.times, self.cost
        )


@dataclass
class CountedPlay:
    """The rounds that were dealt to a player who was counting."""

    rounds: int = 0
    play_errors: int = 0
    play_cost: float = 0.0
    # Bets made with a ramp to go by, but for those that Tutor corrected, and those above and below it.
    bets: int = 0
    over: int = 0
    under: int = 0
    bet_cost: float = 0.0
    # Round by round, with the edge in per cent. There is no count with perfect memory.
    traces: dict[str, Series[float]] = field(default_factory=dict)

    @property
    def sentences(self) -> tuple[str, str]:
        bets = bet_errors(self.over, self.under, self.bets, self.bet_cost) if self.bets else ""
        return bets, play_errors(self.play_errors, self.play_cost)

    def add(self, review: Review, counted: CountedDeal) -> None:
        self.rounds += 1
        self.play_errors += sum(decision.cost > 0 for decision in review.decisions)
        self.play_cost += review.mistakes
        corrected = review.bet == counted.ramp_bet and review.row.was_warned(None)
        if counted.ramp_bet is not None and not corrected:
            self.bets += 1
            self.over += review.bet > counted.ramp_bet
            self.under += review.bet < counted.ramp_bet
            self.bet_cost += (counted.ramp_bet - review.bet) * counted.edge
        for name, value in (
            ("edge", 100 * counted.edge),
            ("count", counted.true_or_running),
            ("bet", review.bet),
            ("ramp", counted.ramp_bet),
        ):
            if name in self.traces:
                self.traces[name].add(value or 0)
            elif value is not None:
                self.traces[name] = Series(value, self.rounds)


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
    counted: CountedPlay = field(default_factory=CountedPlay)
    # Whether a round's marks may have kept a real choice from being judged.
    _left_out: bool = False
    _recent: deque[bool] = field(default_factory=lambda: deque(maxlen=RECENT_DECISIONS))
    _leaks: dict[tuple[str, ...], Leak] = field(default_factory=dict)

    @property
    def net(self) -> Decimal:
        return Decimal(self.net_hundredths) / 100

    @property
    def sentence(self) -> str:
        return verdict(self.net, self.expected, self.mistakes, self.latest.stakes)

    @property
    def edge_sentence(self) -> str:
        faultless, own = -self.expected / self.bets, (self.mistakes - self.expected) / self.bets
        return own_edge(faultless, own, counted=self.counted.rounds > 0)

    @property
    def accuracy_sentence(self) -> str:
        grades = self.grades
        if self._left_out and not grades.total():
            return say("None of your moves so far counts towards accuracy.")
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
        if counted := review.counted:
            self.counted.add(review, counted)
        for decision in review.decisions:
            if not decision.judged:
                self._left_out |= bool(review.row.coached)
                continue
            self.grades[decision.grade] += 1
            self._recent.append(decision.grade == Grade.BEST)
            self.accuracy.add(sum(self._recent) / len(self._recent))
            if decision.grade != Grade.BEST:
                key = (decision.situation, decision.move, decision.taught, decision.best)
                if key not in self._leaks:
                    played, taught, best = map(Move, key[1:])
                    self._leaks[key] = Leak(decision.situation, played, taught, best, review.row.rules)
                self._leaks[key].times += 1
                self._leaks[key].cost += decision.cost


def review_games(history: History, selection: Selection) -> Generator[float, None, list[GameReview]]:
    games = ByGame(GameReview)
    for reviews, done in Grader(history).reviews(selection):
        for review in reviews:
            games.of(review.row).add(review)
        yield done
    return games.last_played_first()
