"""Grading each decision of the stored rounds. Grades are remembered, so a round is graded once."""

import json
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from pontoon_qt.analysis.results import best_of
from pontoon_qt.model.cards import Card
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.play.replay import positions
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.history import History, Selection
from pontoon_qt.storage.learning import Learning, StoredReview
from pontoon_qt.storage.recovery import despite_damage
from pontoon_qt.storage.rows import StoredRound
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


class _Judgement(NamedTuple):
    """What each legal move costs, in bets."""

    costs: dict[Move, float]
    best: Move
    situation: str


class Grader:
    def __init__(self, history: History) -> None:
        self._history = history
        self._judgements: dict[object, _Judgement] = {}
        self._edges: dict[str, float] = {}

    def reviews(self, selection: Selection) -> Iterator[tuple[list[Review], float]]:
        """The selected rounds' reviews, oldest first, a few at a time, with the share done."""
        return self._in_steps(self._history.scan(replace(selection, family=False)))

    def _in_steps(
        self, pieces: Iterable[tuple[list[StoredRound], float]]
    ) -> Iterator[tuple[list[Review], float]]:
        before = 0.0
        for rows, done in pieces:
            for start in range(0, len(rows), _ROUNDS_PER_STEP):
                yield (
                    self._reviewed(rows[start : start + _ROUNDS_PER_STEP]),
                    before + (done - before) * start / len(rows),
                )
            yield [], done
            before = done

    def catch_up(self, after: int = 0) -> Generator[float, None, int]:
        """Grade the rounds after id `after` that have no grades. Returns the id to go on from."""
        last = despite_damage(self._history.database, self._history.last_id)
        for _, done in self._in_steps(self._history.ungraded(after)):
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
        faced, record = positions(row), row.record
        decisions, errors = [], []
        for index, (position, name) in enumerate(zip(faced, record["moves"], strict=True)):
            costs, best, described = self._judged(position, row.rules_json)
            move, judged = Move(name), len(costs) > 1 and not row.followed_coach(index)
            if not judged:
                costs, best = {move: 0.0}, move
            grade = grade_of(costs[move])
            if grade is not Grade.BEST:
                errors.append(position)
            decisions.append(Decision(move, best, costs[move] * record["bet"], grade, judged, described))
        if row.rules_json not in self._edges:
            self._edges[row.rules_json] = odds.edge(row.rules)
        return StoredReview(
            row.id, json.dumps([self._edges[row.rules_json] * record["bet"], decisions]), errors
        )

    def _judged(self, position: Position, rules_json: str) -> _Judgement:
        key = (rules_json, *_what_matters(position))
        if key not in self._judgements:
            if len(self._judgements) > _MOST_REMEMBERED:
                self._judgements.clear()
            legal = position.legal_moves
            values = odds.advise(position).values if len(legal) > 1 else {legal[0]: 0.0}
            best = best_of(values)
            costs = {move: max(0.0, values[best] - value) for move, value in values.items()}
            self._judgements[key] = _Judgement(costs, best, situation(position))
        return self._judgements[key]


def _what_matters(position: Position) -> tuple[object, ...]:
    """Suits, most orders and cash beyond what could be staked change no value."""
    rules, hand, others = position.rules, position.hand, position.other_hands

    def classes(cards: Iterable[Card]) -> list[int]:
        return [card.points + (card.rank in rules.natural_with) for card in cards]

    own, most = classes(hand.cards), 2 * rules.max_hands
    return (
        # Of a pair of unlike ten-point cards, the first has first call on a resplit.
        tuple(own if hand.hard_total == 20 and len(own) == 2 else sorted(own)),
        tuple(classes([position.up] if position.up else [])),
        tuple(sorted(classes(card for other in others for card in other.cards))),
        len(others),
        hand.from_split,
        hand.doubled,
        most if position.spare_bets is None else min(position.spare_bets, most),
        position.insurance_offered,
    )
