"""Grading each decision of the stored rounds. Grades are remembered, so a round is graded once."""

import json
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.cards import Card
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.records import bets_in, boxes_in
from pontoon_qt.model.seats import Role
from pontoon_qt.odds import solver
from pontoon_qt.odds.results import BONUS_POINTS, suiting
from pontoon_qt.play.replay import positions_by_seat
from pontoon_qt.storage.database.recovery import despite_damage
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.files import StorageError
from pontoon_qt.training.advice_words import Situation
from pontoon_qt.training.judge import Basis, grade_of, judge
from pontoon_qt.training.memory import Learning, Miss, StoredReview
from pontoon_qt.training.methods import Method, method_from
from pontoon_qt.training.side_bets import SideTally, side_tallies

_ROUNDS_PER_STEP, _FULL_ROUNDS_PER_STEP = 50, 5
_MOST_REMEMBERED = 50_000


class Decision(NamedTuple):
    move: str
    best: str
    cost: float
    grade: str
    # False for a move that was forced, made for the player, corrected by Tutor, or led by advice that was wrong.
    judged: bool
    situation: Situation
    basis: str | None
    # What Tutor would have named: the method's move, or with no method the best.
    taught: str


class Review(NamedTuple):
    """A round's net, split so that net = expected - mistakes + luck."""

    row: StoredRound
    # On your boxes together.
    bet: int
    # Of perfect play that never insures.
    edge: float
    # With the side bets'.
    expected: float
    decisions: list[Decision]
    # On each of your boxes that was dealt.
    bets: tuple[int, ...]
    side_bets: Mapping[str, SideTally]

    @property
    def mistakes(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def method(self) -> Method | None:
        """At the bet."""
        return method_from(self.row.marks.at(None).method)

    @property
    def luck(self) -> float:
        return self.row.net_hundredths / 100 - self.expected + self.mistakes


def review_from(row: StoredRound, grades: str) -> Review:
    bet, edge, expected, decisions, *full = json.loads(grades)
    bets, side_bets = full or ([bet], {})
    return Review(
        row,
        bet,
        edge,
        expected,
        [each._replace(situation=Situation(*each.situation)) for each in map(Decision._make, decisions)],
        tuple(bets),
        {name: SideTally(*tally) for name, tally in side_bets.items()},
    )


class _Summary(NamedTuple):
    """The part of a judgement that grading needs, small enough to cache by the thousand."""

    costs: dict[Move, float]
    right: dict[Move, str]
    best: Move
    taught: Move
    situation: Situation


class Grader:
    def __init__(self, history: History) -> None:
        self._history = history
        self._summaries: dict[object, _Summary] = {}
        self._edges: dict[str, float] = {}

    def reviews(self, selection: Selection) -> Iterator[tuple[list[Review], float]]:
        """The selected rounds' reviews, oldest first, a few at a time, with the share done."""
        return self._in_steps(self._history.scan(replace(selection, family=False, without_puzzles=True)))

    def _in_steps(
        self, pieces: Iterable[tuple[list[StoredRound], float]]
    ) -> Iterator[tuple[list[Review], float]]:
        before = 0.0
        for rows, done in pieces:
            # A round played by a method needs an edge of its own, which takes as long as a hundred others.
            slow = any(not row.review_json and row.marks.at(None).method for row in rows)
            # With other boxes' cards on show, hardly a position comes twice.
            full = any(not row.review_json and row.has_boxes for row in rows)
            size = 1 if slow else _FULL_ROUNDS_PER_STEP if full else _ROUNDS_PER_STEP
            for start in range(0, len(rows), size):
                yield self._reviewed(rows[start : start + size]), before + (done - before) * start / len(rows)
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
            reviews.append(review_from(row, row.review_json or fresh[-1].json))
        if fresh:
            # Grades that cannot be stored can be worked out again.
            with suppress(StorageError):
                Learning(self._history.database).remember(fresh)
        return reviews

    def decisions(self, row: StoredRound) -> list[Decision]:
        """Without storing them, so no error is shown, or queued for practice, that the player has not asked for."""
        if row.review_json:
            return review_from(row, row.review_json).decisions
        return self._decided(row, positions_by_seat(row))[0]

    def _decided(
        self, row: StoredRound, faced: list[tuple[int, Position]]
    ) -> tuple[list[Decision], list[Miss]]:
        record, marks = row.record, row.marks
        boxes, decisions, errors = boxes_in(record), [], []
        for index, ((seat, position), name) in enumerate(zip(faced, record["moves"], strict=True)):
            move, mark, bet = Move(name), marks.at(index), boxes[seat]["bet"]
            method = method_from(mark.method)
            costs, right, best, taught, described = (
                _summary(position, method) if method else self._by_chart(position, row.rules_json)
            )
            judged = len(costs) > 1 and bool(method or not mark.method)
            if mark.excused:
                judged, best, taught = False, move, move
            elif mark.misled or (mark.warned and move in right):
                judged = False
            if cost := costs[move] if judged else 0.0:
                errors.append(Miss(position, mark.method, taught))
            decisions.append(
                Decision(move, best, cost * bet, grade_of(cost), judged, described, right.get(move), taught)
            )
        return decisions, errors

    def _graded(self, row: StoredRound) -> StoredReview:
        faced, record = positions_by_seat(row), row.record
        bet, (decisions, errors) = record["bet"], self._decided(row, faced)
        if method := method_from(row.marks.at(None).method):
            # Whatever the method's moves gain or give up, and is not charged as a mistake, is not luck.
            edge, gain = _expectation(method, row, faced)
            expected = edge * bet + (gain + sum(each.cost for each in decisions))
        else:
            if row.rules_json not in self._edges:
                self._edges[row.rules_json] = solver.edge(row.rules)
            edge = self._edges[row.rules_json]
            expected = edge * bet
        grades = [bet, edge, expected, decisions]
        if "boxes" in record:
            side_bets = side_tallies(record, row.rules, method)
            expected += sum(each.expected for each in side_bets.values())
            grades = [bet, edge, expected, decisions, bets_in(record).dealt, side_bets]
        return StoredReview(row.id, json.dumps(grades), errors)

    def _by_chart(self, position: Position, rules_json: str) -> _Summary:
        key = (rules_json, *_what_matters(position))
        if key not in self._summaries:
            if len(self._summaries) > _MOST_REMEMBERED:
                self._summaries.clear()
            self._summaries[key] = _summary(position, None)
        return self._summaries[key]


def _expectation(method: Method, row: StoredRound, faced: list[tuple[int, Position]]) -> tuple[float, float]:
    """The edge in bets, and what the moves at your boxes added to it in cash."""
    edge = gain = 0.0
    for seat, box in enumerate(boxes_in(row.record)):
        if box["bet"] and box["player"] == Role.PERSON:
            own = (position for at, position in faced if at == seat)
            edge, added = method.expectation(row.rules, zip(own, map(Move, box["moves"]), strict=True))
            gain += added * box["bet"]
    return edge, gain


def _summary(position: Position, method: Method | None) -> _Summary:
    legal = position.legal_moves
    if len(legal) == 1:
        # An only move is best whatever the odds, so they are not worked out.
        (only,), basis = legal, method.basis if method else Basis.EXACT
        return _Summary({only: 0.0}, {only: basis}, only, only, Situation.of(position))
    judgement = judge(position, method)
    costs = {move: judgement.cost(move) for move in legal}
    return _Summary(costs, judgement.right, judgement.advice.best, judgement.taught, Situation.of(position))


def _what_matters(position: Position) -> tuple[object, ...]:
    """Most suits, most orders and cash beyond what could be staked change no value."""
    rules, hand, others = position.rules, position.hand, position.other_hands

    def classes(cards: Iterable[Card]) -> list[int]:
        return [card.points + (card.rank in rules.natural_with) for card in cards]

    own, most = classes(hand.cards), 2 * rules.max_hands
    return (
        # The order of two unlike ten-point cards matters: the first hand may use up the resplits.
        tuple(own if hand.hard_total == 20 and len(own) == 2 else sorted(own)),
        tuple(classes([position.up] if position.up else [])),
        tuple(sorted(classes(card for other in others for card in other.cards))),
        tuple(sorted(classes(position.elsewhere))),
        len(others),
        hand.from_split,
        hand.doubled,
        most if position.spare_bets is None else min(position.spare_bets, most),
        position.insurance_offered,
        _suits(position) if suiting(hand, rules) else None,
    )


def _suits(position: Position) -> tuple[tuple[Card, ...], tuple[str, ...]]:
    """The hand as it lies, and the other cards that could have made its bonus."""
    others = [card for hand in position.other_hands for card in hand.cards]
    showing = [*others, *position.elsewhere, *filter(None, [position.up])]
    return position.hand.cards, tuple(sorted(str(card) for card in showing if card.points in BONUS_POINTS))
