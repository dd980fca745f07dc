"""Counting as a method of play, which is how Hint, Tutor, Review and practice meet it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from pontoon_qt.counting.counts import Count, System
from pontoon_qt.counting.judging import CountJudgement, MemoryJudgement
from pontoon_qt.counting.playbook import playbook
from pontoon_qt.counting.summary import CountedPlay
from pontoon_qt.counting.words import count_now
from pontoon_qt.model.cards import FULL_PACK, RANKS, SUITS, Card
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.records import Record
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.odds import solver
from pontoon_qt.storage.typed import plain, typed
from pontoon_qt.training.grading import Review
from pontoon_qt.training.judge import Judgement, right_moves
from pontoon_qt.training.methods import Method


@dataclass(frozen=True)
class Counting(Method):
    """A player who counts: by a system, or else with perfect memory."""

    # The cards of earlier rounds since the shuffle.
    seen: Sequence[Card]
    system: System | None = None
    # Only at a bet, and with a ramp to go by.
    ramp_bet: int | None = None
    # With perfect memory at a table that has side bets, which go by suits.
    knows_suits: bool = False

    basis = "count"

    @classmethod
    def from_record(cls, record: Record) -> Self:
        kept = record.get("system")
        system = System(typed(Count, kept), kept["indices"]) if kept else None
        if "cards" in record:
            cards = Counter(dict(zip(FULL_PACK, record["cards"], strict=True)))
            return cls(tuple(cards.elements()), knows_suits=True)
        # Only the ranks are stored, so the suits are made up.
        gone = zip(RANKS, record["seen"], strict=True)
        seen = tuple(Card(rank, SUITS[number % 4]) for rank, many in gone for number in range(many))
        return cls(seen, system, record.get("ramp_bet"))

    @property
    def record(self) -> Record:
        gone = Counter(card.rank for card in self.seen)
        record: Record = {"seen": [gone[rank] for rank in RANKS]}
        if self.knows_suits:
            record["cards"] = [*map(Counter(self.seen).__getitem__, FULL_PACK)]
        if system := self.system:
            count = {key: value for key, value in plain(system.count).items() if value is not None}
            record["system"] = count | {"tags": list(system.count.tags), "indices": system.indices}
        return record if self.ramp_bet is None else record | {"ramp_bet": self.ramp_bet}

    @property
    def cards_known(self) -> Sequence[Card]:
        return self.seen if self.knows_suits else ()

    def count_before_deal(self, rules: Rules) -> int | None:
        return self.system.count.after(self.seen, rules) if self.system else None

    def judge(self, position: Position) -> Judgement:
        rules, advice = position.rules, solver.advise(position, self.seen)
        chart_move = solver.strategy_chart(rules).move_for(position)
        if not self.system:
            right = right_moves(advice, self.basis, chart_move)
            return MemoryJudgement(position, advice, chart_move, right, self, seen=self.seen)
        count = self.system.count
        value = count.after([*self.seen, *on_table(position)], rules)
        ruled, indices = playbook(rules, self.system).ruling(position, value)
        move = ruled or advice.best
        right = right_moves(advice, self.basis, None) | {move: self.basis}
        return CountJudgement(
            position,
            advice,
            chart_move,
            right,
            self,
            seen=self.seen,
            count=count,
            value=value,
            move=move,
            indices=indices,
        )

    def objection(self, bet: int, rules: Rules) -> tuple[str, str] | None:
        if not self.system or self.ramp_bet in (None, bet):
            return None
        now = count_now(self.system.count, self.system.count.after(self.seen, rules), rules)
        reason = say("{count}. Change the bet, or deal again to keep it.", count=now)
        return say("Your ramp bets {bet:,}", bet=self.ramp_bet), reason

    def expectation(self, rules: Rules, played: Iterable[tuple[Position, Move]]) -> tuple[float, float]:
        """The edge is for the cards that were left, or betting well would pass for luck."""
        return solver.edge(rules, self.seen), _gain_over_edge(played, self.seen)

    def qualified(self, advice: str, taught: Move, best: Move, rules: Rules) -> str:
        if best is taught:
            return advice
        return say("{advice} by the count ({best} for the very cards)", advice=advice, best=best.word(rules))

    def new_summary(self) -> CountedPlay:
        return CountedPlay()

    def review_fields(self, review: Review) -> Record:
        count = self.count_before_deal(review.row.rules)
        return {"counting": {"edge": review.edge, "count": count, "ramp_bet": self.ramp_bet}}


def on_table(position: Position) -> list[Card]:
    """The cards that show."""
    hands = (position.hand, *position.other_hands)
    return [
        *(card for hand in hands for card in hand.cards),
        *filter(None, [position.up]),
        *position.elsewhere,
    ]


def _gain_over_edge(played: Iterable[tuple[Position, Move]], seen: Sequence[Card]) -> float:
    """What a round's moves gained or gave up, in bets, before their luck was known.

    The edge is that of a perfect player who never insures and never lacks cash.
    A split is valued as if every new pair were split too. Where that loses, as with tens, it is too low
    for a player who stops, so each split is then valued by itself.
    """
    total, resplits_pay = 0.0, True
    for faced, move in played:
        position = replace(faced, spare_bets=None)
        if len(position.legal_moves) == 1:
            continue
        values = solver.advise(position, seen).values
        reckoned = values[Move.DECLINE] if position.insurance_offered else max(values.values())
        if Move.SPLIT in values and position.hand.from_split:
            split = values.pop(Move.SPLIT)
            reckoned = split if resplits_pay else max(values.values())
            values[Move.SPLIT] = split if resplits_pay else _split_once(position, seen)
        elif move is Move.SPLIT:
            once = _split_once(position, seen)
            resplits_pay, values[move] = values[move] >= once, max(values[move], once)
        total += values[move] - reckoned
    return total


def _split_once(position: Position, seen: Sequence[Card]) -> float:
    rules = replace(position.rules, max_hands=len(position.other_hands) + 2)
    return solver.advise(replace(position, rules=rules), seen).values[Move.SPLIT]
