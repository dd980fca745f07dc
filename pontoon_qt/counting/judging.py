"""A counter's right moves, and what the teacher says of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.words import count_now, index_sentence, signed
from pontoon_qt.model.cards import RANKS, Card
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import move_name, rank_name
from pontoon_qt.training.judge import Grade, Judgement, grade_of


def on_table(position: Position) -> list[Card]:
    """The cards that show."""
    hands = (position.hand, *position.other_hands)
    return [
        *(card for hand in hands for card in hand.cards),
        *filter(None, [position.up]),
        *position.elsewhere,
    ]


@dataclass(frozen=True, kw_only=True)
class MemoryJudgement(Judgement):
    """By perfect memory of the cards that earlier rounds showed."""

    seen: Sequence[Card]

    @property
    def _shown(self) -> list[Card]:
        return [*self.seen, *on_table(self.position)]

    @property
    def _allows_for_seen(self) -> bool:
        return bool(self.seen) and not self.advice.count_dropped

    @property
    def cards_elsewhere(self) -> str:
        if not self._allows_for_seen:
            return ""
        return say_count("the {count} card seen", "the {count} cards seen", len(self.seen))

    @property
    def footnote(self) -> str:
        if self.advice.count_dropped:
            return say("The count is dropped: so few cards are unseen that the pack may come round again.")
        if not self.seen:
            return super().footnote
        return say_count(
            "Counting {count} card shown since the last shuffle.",
            "Counting {count} cards shown since the last shuffle.",
            len(self._shown),
        )

    @property
    def background(self) -> tuple[str, str] | None:
        if not self._allows_for_seen:
            return super().background
        seen = [*self.seen, *self.position.elsewhere]
        heading = say_count(
            "You had seen {count} card of {total}",
            "You had seen {count} cards of {total}",
            len(seen),
            total=self.position.rules.card_count,
        )
        gone = Counter(card.points for card in seen)
        ranks = enumerate(RANKS[:10], 1)
        return heading, ", ".join(
            f"{rank_name(rank)}\N{NO-BREAK SPACE}{gone[points]}" for points, rank in ranks
        )


@dataclass(frozen=True, kw_only=True)
class CountJudgement(MemoryJudgement):
    """By a count. What is taught goes by the packs left as a player judges them, by way of these indices."""

    count: Count
    # For each of `Count.possible`.
    moves: dict[int, Move]
    indices: Sequence[Index]

    @property
    def value(self) -> int:
        return next(iter(self.moves))

    @property
    def taught(self) -> Move:
        return self.moves[self.value]

    @property
    def lead(self) -> str:
        if self.taught is self.advice.best:
            return ""
        return say(
            "{move}, by the count", move=move_name(self.taught, self.position.rules, self.position.hand)
        )

    @property
    def finer_play(self) -> str:
        if other := next((each for each in self.moves.items() if each[1] is not self.taught), None):
            return f"{self._why} " + say(
                "By the exact cards left the count may be taken as {value}, so {move} is right too.",
                value=signed(other[0]),
                move=self._word(other[1]),
            )
        if self.advice.best not in self.right or grade_of(self.advice.cost(self.taught)) is Grade.BEST:
            return self._why
        best = self._word(self.advice.best)
        return f"{self._why} " + say("For the very cards seen, {best} is finer, and right too.", best=best)

    @property
    def reasons(self) -> str:
        return self.finer_play

    def why_not(self, move: Move) -> str:
        return self._why

    def verdict(self, move: Move) -> str:
        if move not in self.moves.values():
            return super().verdict(move)
        return say("You chose to {move}: right by the count", move=self._word(move))

    @property
    def background(self) -> tuple[str, str]:
        return count_now(self.count, self._shown, self.position.rules), say(
            "That includes the cards on the table."
        )

    def _word(self, move: Move) -> str:
        return move.word(self.position.rules, self.position.hand)

    @property
    def _why(self) -> str:
        rules = self.position.rules
        if self.indices:
            plays = (index_sentence(index, rules) for index in self.indices)
            named = any(index.move_at(self.value) is self.taught for index in self.indices)
            rest = [] if named else [say("The chart does the rest: {move}.", move=self._word(self.taught))]
            return " ".join([f"{count_now(self.count, self._shown, rules)}.", *plays, *rest])
        if self.taught is Move.SURRENDER and not self.position.hand.doubled:
            return say("The chart holds: surrender. That is decided first, before any index for standing.")
        return say("You have no index for this, so the chart holds: {move}.", move=self._word(self.taught))
