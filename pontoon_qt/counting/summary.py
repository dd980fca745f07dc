"""What Review adds for a player who counts."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, cast

from pontoon_qt.history.series import Series
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import money
from pontoon_qt.training.grading import Review
from pontoon_qt.training.methods import MethodSummary

if TYPE_CHECKING:
    from pontoon_qt.counting.method import Counting


@dataclass
class CountedPlay(MethodSummary):
    """The rounds that were dealt to a player who was counting."""

    rounds: int = 0
    play_errors: int = 0
    play_cost: float = 0.0
    # Bets made with a ramp to go by and not corrected by Tutor, and how many were above and below it.
    bets: int = 0
    over: int = 0
    under: int = 0
    bet_cost: float = 0.0
    # Round by round, with the edge in per cent. There is no count with perfect memory.
    traces: dict[str, Series[float]] = field(default_factory=dict)

    @property
    def sentences(self) -> tuple[str, str]:
        errors, cost = self.play_errors, money(self.play_cost)
        play = say_count(
            "Play: {count:,} mistake, which cost {cost}.",
            "Play: {count:,} mistakes, which cost {cost}.",
            errors,
            cost=cost,
        )
        return self._bets_sentence if self.bets else "", play if errors else say("Play: no mistakes.")

    @property
    def _bets_sentence(self) -> str:
        if not (wrong := self.over + self.under):
            return say_count(
                "Bets: {count:,} made, by the ramp.", "Bets: all {count:,} were the ramp's.", self.bets
            )
        errors = say(
            "Bets: {wrong:,} of {bets:,} were off the ramp, {over:,} too high and {under:,} too low.",
            wrong=wrong,
            bets=self.bets,
            over=self.over,
            under=self.under,
        )
        # The cost is by each round's exact edge, so a wrong bet can happen to gain.
        if self.bet_cost < 0:
            return f"{errors} " + say(
                "As the cards lay, that happened to gain {gain}.", gain=money(-self.bet_cost)
            )
        return f"{errors} " + say("That cost {cost}.", cost=money(self.bet_cost))

    @property
    def parts_note(self) -> str:
        return say(
            "The edge is what your way of counting brings on average, with its plays and its insurance."
            " Luck is whatever the edge and your mistakes do not explain."
        )

    def add(self, review: Review) -> None:
        counting = cast("Counting", review.method)
        self.rounds += 1
        self.play_errors += sum(decision.cost > 0 for decision in review.decisions)
        self.play_cost += review.mistakes
        # A ramp's bet is for each box that is dealt.
        held = [(bet, counting.due(bet, review.row.rules)) for bet in review.bets]
        corrected = all(bet == due for bet, due in held) and review.row.marks.at(None).warned
        for bet, due in held:
            if due is not None and not corrected:
                self.bets += 1
                self.over += bet > due
                self.under += bet < due
                self.bet_cost += (due - bet) * review.edge
        bet, due = max(held, key=lambda each: each[0])
        for name, value in (
            ("edge", 100 * review.edge),
            ("count", counting.count_before_deal(review.row.rules)),
            ("bet", bet),
            ("ramp", due or counting.ramp_bet),
        ):
            if name in self.traces:
                self.traces[name].add(value or 0)
            elif value is not None:
                self.traces[name] = Series(value, self.rounds)
