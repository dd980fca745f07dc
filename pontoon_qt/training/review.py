"""Was it luck or was it me? The reviews of many rounds, added up for each game."""

from collections import Counter, deque
from collections.abc import Generator
from dataclasses import dataclass, field
from decimal import Decimal

from pontoon_qt.history.queries import History, Selection
from pontoon_qt.history.series import Series
from pontoon_qt.history.statistics import ByGame
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import money, move_name
from pontoon_qt.storage.database.marks import Mark
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.training.grading import Grader, Review
from pontoon_qt.training.judge import Grade
from pontoon_qt.training.methods import Method, MethodSummary, method_from
from pontoon_qt.training.review_words import verdict
from pontoon_qt.training.side_bets import SideTally, side_sentences

RECENT_DECISIONS = 50


@dataclass
class Leak:
    """One wrong move in one situation, however often it was made."""

    situation: str
    played: Move
    taught: Move
    best: Move
    rules: Rules
    method: Method | None
    # For naming the moves.
    hand: Hand | None = None
    times: int = 0
    cost: float = 0.0

    @property
    def line(self) -> str:
        rules = self.rules
        error = say(
            "{situation}: {played} where {best} was best",
            situation=self.situation,
            played=self.played.word(rules, self.hand),
            best=self.taught.word(rules, self.hand),
        )
        return say_count(
            "{error}, {count:,} time, cost {cost}",
            "{error}, {count:,} times, cost {cost}",
            self.times,
            error=self.method.qualified(error, self.taught, self.best, rules, self.hand)
            if self.method
            else error,
            cost=money(self.cost),
        )

    @property
    def answer(self) -> str:
        """Short enough for a column."""
        name = move_name(self.taught, self.rules, self.hand)
        if self.best is self.taught:
            return name
        return say("{move} ({best} is finer)", move=name, best=self.best.word(self.rules, self.hand))


@dataclass
class GameReview:
    latest: StoredRound
    rounds: int = 0
    bets: int = 0
    net_hundredths: int = 0
    # Of the main game alone.
    expected: float = 0.0
    side_bets: dict[str, SideTally] = field(default_factory=dict)
    mistakes: float = 0.0
    grades: Counter[str] = field(default_factory=Counter)
    # After each judged decision, the share of the recent ones that were best.
    accuracy: Series[float] = field(default_factory=lambda: Series(1.0))
    by_method: MethodSummary | None = None
    # Whether a choice may have gone unjudged, as after Tutor's warning.
    _left_out: bool = False
    _recent: deque[bool] = field(default_factory=lambda: deque(maxlen=RECENT_DECISIONS))
    _leaks: dict[tuple[str, ...], Leak] = field(default_factory=dict)

    @property
    def net(self) -> Decimal:
        return Decimal(self.net_hundredths) / 100

    @property
    def sentence(self) -> str:
        return verdict(self.net, self.expected, self.mistakes, self.latest.stakes, self.side_expected)

    @property
    def side_expected(self) -> float:
        return sum(each.expected for each in self.side_bets.values())

    @property
    def side_sentences(self) -> list[str]:
        return side_sentences(self.side_bets, -self.expected / self.bets)

    @property
    def edge_sentence(self) -> str:
        faultless, own = -self.expected / self.bets, (self.mistakes - self.expected) / self.bets
        edges = say(
            "The house edge is {own:z.2%} as you play, and {faultless:z.2%} with perfect play.",
            own=own,
            faultless=faultless,
        )
        if self.by_method:
            edges = say(
                "The house edge is {own:z.2%} as you play, and {faultless:z.2%} with no mistakes.",
                own=own,
                faultless=faultless,
            )
        return f"{edges} " + say("Below zero, the edge is yours.") if min(faultless, own) < 0 else edges

    @property
    def accuracy_sentence(self) -> str:
        best, slips, mistakes, blunders = (self.grades[grade] for grade in Grade)
        if not (judged := self.grades.total()):
            if self._left_out:
                return say("None of your moves so far counts towards accuracy.")
            return say("You have had no real choice to make yet.")
        errors = (
            (slips, say_count("{count:,} slip", "{count:,} slips", slips)),
            (mistakes, say_count("{count:,} mistake", "{count:,} mistakes", mistakes)),
            (blunders, say_count("{count:,} blunder", "{count:,} blunders", blunders)),
        )
        return say_count(
            "Accuracy {share:.0%}: the best move in {best:,} of {count:,} decision; {errors}.",
            "Accuracy {share:.0%}: the best move in {best:,} of {count:,} decisions; {errors}.",
            judged,
            share=best / judged,
            best=best,
            errors=", ".join(text for count, text in errors if count) or say("no mistakes"),
        )

    def costliest(self, count: int) -> list[Leak]:
        return sorted(self._leaks.values(), key=lambda leak: -leak.cost)[:count]

    def add(self, review: Review) -> None:
        self.latest = review.row
        self.rounds += 1
        self.bets += review.bet
        self.net_hundredths += review.row.net_hundredths
        self.expected += review.expected
        for name, tally in review.side_bets.items():
            self.side_bets[name] = self.side_bets.get(name, SideTally()).joined(tally)
            self.expected -= tally.expected
        self.mistakes += review.mistakes
        if method := review.method:
            self.by_method = self.by_method or method.new_summary()
            self.by_method.add(review)
        for index, decision in enumerate(review.decisions):
            if not decision.judged:
                self._left_out |= review.row.marks.at(index) != Mark(index)
                continue
            self.grades[decision.grade] += 1
            self._recent.append(decision.grade == Grade.BEST)
            self.accuracy.add(sum(self._recent) / len(self._recent))
            if decision.grade != Grade.BEST:
                key = (str(decision.situation), decision.move, decision.taught, decision.best)
                if key not in self._leaks:
                    played, taught, best = map(Move, key[1:])
                    method = method_from(review.row.marks.at(index).method)
                    self._leaks[key] = Leak(
                        key[0], played, taught, best, review.row.rules, method, decision.situation.hand
                    )
                self._leaks[key].times += 1
                self._leaks[key].cost += decision.cost


def review_games(history: History, selection: Selection) -> Generator[float, None, list[GameReview]]:
    games = ByGame(GameReview)
    for reviews, done in Grader(history).reviews(selection):
        for review in reviews:
            games.of(review.row).add(review)
        yield done
    return games.last_played_first()
