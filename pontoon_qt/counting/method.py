"""Counting as a method of play, which is how Hint, Tutor, Review and practice meet it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from pontoon_qt.counting.counts import System
from pontoon_qt.counting.judging import CountJudgement, MemoryJudgement, on_table
from pontoon_qt.counting.playbook import playbook
from pontoon_qt.counting.ramps import one_to_twelve
from pontoon_qt.counting.records import seen_from, seen_record, system_from, system_record
from pontoon_qt.counting.summary import CountedPlay
from pontoon_qt.counting.words import count_now
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.records import Record
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.odds import solver
from pontoon_qt.training.grading import Review
from pontoon_qt.training.judge import Judgement, right_moves
from pontoon_qt.training.methods import Method


@dataclass(frozen=True)
class Counting(Method):
    """A player who counts: by a system, or else with perfect memory."""

    # The cards of earlier rounds since the shuffle.
    seen: Sequence[Card]
    system: System | None = None
    # Only at a bet, and with a ramp to go by. It is for the exact count.
    ramp_bet: int | None = None
    # The ramp's for each of `Count.possible`, where there are several. Rounds from 2.0.0 have none.
    right_bets: tuple[int, ...] = ()
    # With perfect memory at a table that has side bets, which go by suits.
    knows_suits: bool = False
    # Where it is used, if that is known, so that `record` keeps only what matters there.
    rules: Rules | None = field(default=None, compare=False)
    position: Position | None = field(default=None, compare=False)

    basis = "count"

    @classmethod
    def from_record(cls, record: Record) -> Self:
        system = system_from(kept) if (kept := record.get("system")) else None
        bets = record.get("ramp_bet"), tuple(record.get("right_bets", ()))
        return cls(seen_from(record), system, *bets, knows_suits="cards" in record)

    @property
    def record(self) -> Record:
        record = seen_record(self.seen, self.rules, self.knows_suits)
        if self.system:
            record["system"] = system_record(self.system, self.rules, self.position)
        if self.ramp_bet is not None:
            record["ramp_bet"] = self.ramp_bet
        return record | {"right_bets": list(self.right_bets)} if self.right_bets else record

    def due(self, bet: int, rules: Rules) -> int | None:
        """The ramp's bet to hold this one against: itself, if it is right by any count. None if that is unknown."""
        if not self.system or not self.ramp_bet or bet == self.ramp_bet or self.right_bets:
            return bet if bet in self.right_bets else self.ramp_bet
        # Such a round kept no ramp. The usual one of its day may explain the bet, and the player's own might have.
        count = self.system.count
        exact, units = count.after(self.seen, rules), one_to_twelve(count, rules).units
        leaning = [
            each for each in count.possible(self.seen, rules) if (each - exact) * (bet - self.ramp_bet) > 0
        ]
        if any(bet * units(exact) == self.ramp_bet * units(each) for each in leaning):
            return bet
        return None if leaning else self.ramp_bet

    @property
    def cards_known(self) -> Sequence[Card]:
        return self.seen if self.knows_suits else ()

    def count_before_deal(self, rules: Rules) -> int | None:
        return self.system.count.after(self.seen, rules) if self.system else None

    def judge(self, position: Position) -> Judgement:
        rules, advice = position.rules, solver.advise(position, self.seen)
        chart_move = solver.strategy_chart(rules).move_for(position)
        method = replace(self, rules=rules, position=position)
        if not self.system:
            right = right_moves(advice, self.basis, chart_move)
            return MemoryJudgement(position, advice, chart_move, right, method, seen=self.seen)
        count, book = self.system.count, playbook(rules, self.system)
        values = count.possible([*self.seen, *on_table(position)], rules)
        moves = {value: book.move_for(position, value) or advice.best for value in values}
        return CountJudgement(
            position,
            advice,
            chart_move,
            right_moves(advice, self.basis, None) | dict.fromkeys(moves.values(), self.basis),
            method,
            seen=self.seen,
            count=count,
            moves=moves,
            indices=book.ruling(position, values[0])[1],
        )

    def objection(self, bet: int, rules: Rules) -> tuple[str, str] | None:
        if not self.system or self.ramp_bet is None or bet in (self.ramp_bet, *self.right_bets):
            return None
        now = count_now(self.system.count, self.seen, rules)
        due = next(iter(self.right_bets), self.ramp_bet)
        heading = say("Your ramp bets {bet:,}", bet=due) if due else say("Your ramp sits this round out")
        if not bet:
            return heading, say("{count}. Deal, or sit out again to do so anyway.", count=now)
        return heading, say("{count}. Change the bet, or deal again to keep it.", count=now)

    def expectation(self, rules: Rules, played: Iterable[tuple[Position, Move]]) -> tuple[float, float]:
        """The edge is for the cards that were left, or betting well would pass for luck."""
        return solver.edge(rules, self.seen), _gain_over_edge(played, self.seen)

    def qualified(self, advice: str, taught: Move, best: Move, rules: Rules, hand: Hand | None) -> str:
        if best is taught:
            return advice
        return say(
            "{advice} by the count ({best} for the very cards)", advice=advice, best=best.word(rules, hand)
        )

    def new_summary(self) -> CountedPlay:
        return CountedPlay()

    def review_fields(self, review: Review) -> Record:
        count, due = self.count_before_deal(review.row.rules), self.due(max(review.bets), review.row.rules)
        return {"counting": {"edge": review.edge, "count": count, "ramp_bet": due}}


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
