"""The drills whose answer is a number: counting down a pack, judging the tray, and the true count."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from pontoon_qt.counting.counts import Count
from pontoon_qt.model.cards import FULL_PACK, Card
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.database.scores import Score, ScoreKey
from pontoon_qt.storage.files import StorageError
from pontoon_qt.training.memory import Learning

# Always as many, so that times can be compared. What is left deals evenly in twos.
HELD_BACK = 4
_PACKS_WITH_NO_CUT = 6
_LEAST_DEPTH = 0.75
# A running count is the farthest from 0 of this many deals, since small ones teach little.
_DEALS_TRIED = 3


class Verdict(NamedTuple):
    right: bool
    seconds: float
    # It was right, and quicker than an earlier best.
    record: bool


class Scorer:
    """Times one try after another, and keeps the scores. `clock` gives seconds, and never goes back."""

    def __init__(self, learning: Learning, clock: Callable[[], float]) -> None:
        self._learning, self._clock = learning, clock
        self._started: float | None = None
        # These outlast a disk that takes no writes.
        self._scores: dict[ScoreKey, Score] = {}

    @property
    def running(self) -> bool:
        return self._started is not None

    @property
    def seconds(self) -> float:
        return 0 if self._started is None else self._clock() - self._started

    def score(self, drill: "CountingDrill") -> Score:
        score = self._scores.get(drill.key, Score())
        with suppress(StorageError):
            score = score.merged(self._learning.score(drill.key))
        return score

    def start(self, drill: "CountingDrill") -> None:
        drill.ask()
        self._started = self._clock()

    def stop(self) -> None:
        """A try that is not finished does not count."""
        self._started = None

    def answer(self, drill: "CountingDrill", given: float) -> Verdict:
        seconds, before, right = self.seconds, self.score(drill), drill.is_right(given)
        self.stop()
        self._scores[drill.key] = before.after(right, seconds)
        with suppress(StorageError):
            self._learning.keep_score(drill.key, self._scores[drill.key])
        return Verdict(right, seconds, right and seconds < (before.best_seconds or 0))


class CountingDrill:
    # Scores are stored under this, so it never changes with what is shown.
    key: ScoreKey

    @property
    def answer(self) -> float:
        raise NotImplementedError

    def ask(self) -> None:
        raise NotImplementedError

    def is_right(self, given: float) -> bool:
        return given == self.answer


class Countdown(CountingDrill):
    """One pack, so that every count starts at 0. `pace` is milliseconds a deal, or 0 for the player's own."""

    def __init__(self, count: Count, at_a_time: int, pace: int, source: Random) -> None:
        self.key = "countdown", _as_stored(count), at_a_time, pace
        self.count, self.at_a_time, self.pace, self._source = count, at_a_time, pace, source
        self._cards = list(FULL_PACK)
        self._dealt = 0

    @property
    def held_back(self) -> list[Card]:
        return self._cards[-HELD_BACK:]

    @property
    def showing(self) -> list[Card]:
        """Empty before the first deal, or after the last."""
        return self._cards[:-HELD_BACK][max(0, self._dealt - self.at_a_time) : self._dealt]

    @property
    def left(self) -> int:
        return max(0, len(self._cards) - HELD_BACK - self._dealt)

    @property
    def answer(self) -> float:
        return sum(map(self.count.tag, self._cards[:-HELD_BACK]))

    def ask(self) -> None:
        self._source.shuffle(self._cards)
        self._dealt = self.at_a_time

    def deal(self) -> None:
        self._dealt += self.at_a_time


class _TrayDrill(CountingDrill):
    def __init__(self, rules: Rules, source: Random) -> None:
        self.packs = rules.packs if rules.shuffle_after_cards else _PACKS_WITH_NO_CUT
        # The part of a pack that the player judges to.
        self.step = 0.5 if self.packs > 2 else 0.25
        self.discards = 0
        self._source = source
        self._step_cards = round(52 * self.step)
        deepest = max(rules.shuffle_after_cards, int(_LEAST_DEPTH * 52 * self.packs))
        self._depths = range(self._step_cards, min(deepest + 1, 52 * self.packs), self._step_cards)
        self._depth = 0

    @property
    def unseen(self) -> int:
        return 52 * self.packs - self.discards

    def ask(self) -> None:
        self._depth = self.discards = self._source.choice(
            [depth for depth in self._depths if depth != self._depth]
        )


class TrayJudging(_TrayDrill):
    def __init__(self, rules: Rules, source: Random) -> None:
        super().__init__(rules, source)
        self.key = "tray", self.packs

    @property
    def answer(self) -> float:
        return round(self.unseen / self._step_cards) * self.step

    def ask(self) -> None:
        """Never near half way between two answers, which no eye could tell apart."""
        super().ask()
        stray = self._step_cards // 4
        self.discards += self._source.randint(-stray, stray)

    def is_right(self, given: float) -> bool:
        return abs(given - self.unseen / 52) <= self.step / 2


class TrueCounting(_TrayDrill):
    def __init__(self, count: Count, rules: Rules, source: Random) -> None:
        super().__init__(rules, source)
        self.key = "true_count", _as_stored(count), self.packs
        self.count, self.rules = count, replace(rules, packs=self.packs)
        self.running = 0.0

    @property
    def answer(self) -> float:
        return self.count.of(self.running, self.unseen, self.rules)

    def ask(self) -> None:
        super().ask()
        deals = (self._source.sample(FULL_PACK * self.packs, self.discards) for _ in range(_DEALS_TRIED))
        self.running = max((self.count.running(seen, self.rules) for seen in deals), key=abs)


def _as_stored(count: Count) -> tuple[float, ...]:
    """A score's key is JSON, in which 1 and 1.0 differ."""
    return tuple(map(float, count.tags))
