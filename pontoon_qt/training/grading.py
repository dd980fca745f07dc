"""Grading each decision of the stored rounds. Grades are remembered, so a round is graded once."""

import json
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from pontoon_qt.analysis.results import best_of
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.history import History, Selection, StoredRound
from pontoon_qt.storage.learning import Learning, StoredReview
from pontoon_qt.training import odds
from pontoon_qt.wording.advice import situation

_ROUNDS_PER_STEP = 50
_MOST_REMEMBERED = 50_000


class Grade(StrEnum):
    BEST = "best"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


def grade_of(cost_in_bets: float) -> Grade:
    limits = ((0.001, Grade.BEST), (0.02, Grade.SLIP), (0.1, Grade.MISTAKE))
    return next((grade for limit, grade in limits if cost_in_bets < limit), Grade.BLUNDER)


class Decision(NamedTuple):
    move: str
    best: str
    cost: float
    grade: str
    # False for a forced move, and for following the coach while it counted cards.
    judged: bool
    situation: str


class Review(NamedTuple):
    """A round's net, split so that net = expected - mistakes + luck."""

    row: StoredRound
    expected: float
    decisions: list[Decision]

    @property
    def mistakes(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def luck(self) -> float:
        return self.row.net_hundredths / 100 - self.expected + self.mistakes


class Grader:
    def __init__(self, history: History) -> None:
        self._history = history
        self._values: dict[object, dict[Move, float]] = {}
        self._edges: dict[Rules, float] = {}

    def reviews(self, selection: Selection) -> Iterator[tuple[list[Review], float]]:
        """The selected rounds' reviews, oldest first, a few at a time, with the share done."""
        before = 0.0
        for rows, done in self._history.scan(selection):
            for start in range(0, len(rows), _ROUNDS_PER_STEP):
                yield (
                    self._reviewed(rows[start : start + _ROUNDS_PER_STEP]),
                    before + (done - before) * start / len(rows),
                )
            yield [], done
            before = done

    def catch_up(self, after: int = 0) -> Generator[float, None, int]:
        """Grade the rounds after id `after` that have no grades. Returns the id to go on from."""
        last = self._history.last_id()
        for _, done in self.reviews(Selection(ungraded=True, first_id=after + 1)):
            yield done
        return last

    def _reviewed(self, rows: list[StoredRound]) -> list[Review]:
        reviews, fresh = [], []
        for row in rows:
            if row.review_json is None:
                fresh.append(self._graded(row))
            expected, decisions = json.loads(row.review_json or fresh[-1].json)
            reviews.append(Review(row, expected, list(map(Decision._make, decisions))))
        if fresh:
            # Grades that cannot be stored can be worked out again.
            with suppress(StorageError):
                Learning(self._history.database).remember(fresh)
        return reviews

    def _graded(self, row: StoredRound) -> StoredReview:
        record, rules = row.record, row.rules
        positions = [event.view.position for event in replay(row) if event.view.position]
        decisions, errors = [], []
        for index, (position, name) in enumerate(zip(positions, record["moves"], strict=True)):
            move = best = Move(name)
            cost = 0.0
            judged = len(position.legal_moves) > 1 and str(index) not in row.coached.split()
            if judged:
                values = self._values_of(position)
                best = best_of(values)
                cost = max(0.0, values[best] - values[move])
            if grade_of(cost) is not Grade.BEST:
                errors.append(position)
            decisions.append(
                Decision(move, best, cost * record["bet"], grade_of(cost), judged, situation(position))
            )
        if rules not in self._edges:
            self._edges[rules] = odds.edge(rules)
        return StoredReview(row.id, json.dumps([self._edges[rules] * record["bet"], decisions]), errors)

    def _values_of(self, position: Position) -> dict[Move, float]:
        rules = position.rules

        def classes(*hands: Hand) -> tuple[tuple[int, bool], ...]:
            cards = (card for hand in hands for card in hand.cards)
            return tuple(sorted(map(class_of, cards)))

        def class_of(card: Card) -> tuple[int, bool]:
            return card.points, card.rank in rules.natural_with

        # Suits, order and cash beyond what could be staked change no value.
        spare = None if position.spare_bets is None else min(position.spare_bets, 2 * rules.max_hands)
        bare = replace(
            position, hand=replace(position.hand, cards=()), up=None, other_hands=(), spare_bets=spare
        )
        others = position.other_hands
        key = (
            bare,
            classes(position.hand),
            position.up and class_of(position.up),
            len(others),
            classes(*others),
        )
        if key not in self._values:
            if len(self._values) > _MOST_REMEMBERED:
                self._values.clear()
            self._values[key] = odds.advise(position).values
        return self._values[key]
