"""The drills whose answer is a number, and their scores."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from pontoon_qt.counting.counts import Count, estimate_step, packs_left
from pontoon_qt.counting.ramps import Bets
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import awaits_dealer, dealer_draws, ends_by_itself
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.database.scores import Score, ScoreKey
from pontoon_qt.storage.files import StorageError
from pontoon_qt.training.memory import Learning

# Always as many, so that times can be compared. What is left deals evenly in twos.
HELD_BACK = 4
_MOST_ROUNDS = 5
_MOST_POINTS_A_HAND = 30
_PACKS_WITH_NO_CUT = 6
_LEAST_DEPTH = 0.75
# A running count is the farthest from 0 of this many deals, since small ones teach little.
_DEALS_TRIED = 3
# Counts are asked this far beyond a ramp's first and last changes.
_BEYOND_THE_RAMP = 3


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
    # Whether there is anything to ask, with this count and game.
    possible = True

    @property
    def answer(self) -> float:
        raise NotImplementedError

    def ask(self) -> None:
        raise NotImplementedError

    def is_right(self, given: float) -> bool:
        return given == self.answer


class DealingDrill(CountingDrill):
    """Cards go by, and then the running count is asked. `pace` is milliseconds a deal, or 0 for the player's own."""

    def __init__(self, count: Count, rules: Rules, pace: int, source: Random) -> None:
        self.count, self.rules, self.pace, self._source = count, rules, pace, source
        self._deals: list[list[Card]] = []
        # Of the deal that shows, from 1.
        self.number = 0

    @property
    def showing(self) -> list[Card]:
        """Empty before the first deal, or after the last."""
        return self._deals[self.number - 1] if 0 < self.number <= len(self._deals) else []

    @property
    def running_counts(self) -> list[float]:
        """At the start, and after each deal."""
        sums = (sum(map(self.count.tag, cards)) for cards in self._deals)
        return list(accumulate(sums, initial=self.count.first(self.rules)))

    @property
    def answer(self) -> float:
        return self.running_counts[-1]

    def ask(self) -> None:
        self._deals = self._deals_from(self._source.sample(self.rules.all_cards, self.rules.card_count))
        self.number = 1

    def deal(self) -> None:
        self.number += 1

    def _deals_from(self, pack: list[Card]) -> list[list[Card]]:
        raise NotImplementedError


class Countdown(DealingDrill):
    """One pack, however many the game has."""

    def __init__(self, count: Count, rules: Rules, at_a_time: int, pace: int, source: Random) -> None:
        super().__init__(count, replace(rules, packs=1, shuffle_after_cards=0), pace, source)
        self.key = "countdown", _as_stored(count), at_a_time, pace, *_short_pack(rules)
        self.at_a_time = at_a_time
        self._deals = self._deals_from(list(self.rules.all_cards))

    @property
    def left(self) -> int:
        return sum(map(len, self._deals[self.number :]))

    def _deals_from(self, pack: list[Card]) -> list[list[Card]]:
        dealt, self.held_back = pack[:-HELD_BACK], pack[-HELD_BACK:]
        return [dealt[start : start + self.at_a_time] for start in range(0, len(dealt), self.at_a_time)]


class RoundCounting(DealingDrill):
    """The first rounds after a shuffle, each as it lies when it is over."""

    def __init__(self, count: Count, rules: Rules, hands: int, pace: int, source: Random) -> None:
        super().__init__(count, _with_tray(rules), pace, source)
        self.key = "rounds", _as_stored(count), self.rules.packs, hands, pace, *_short_pack(rules)
        self.hands = hands
        # Each has the dealer's hand, and then the others.
        self.rounds: list[list[Hand]] = []

    def _deals_from(self, pack: list[Card]) -> list[list[Card]]:
        self.rounds, enough = [], _MOST_POINTS_A_HAND * (self.hands + 1)
        while len(self.rounds) < _MOST_ROUNDS and sum(card.points for card in pack) >= enough:
            self.rounds.append(self._play(iter(pack.pop, None)))
        return [[card for hand in hands for card in hand.cards] for hands in self.rounds]

    def _play(self, pack: Iterator[Card]) -> list[Hand]:
        """The hands only hit and stand, much as the chart would have them."""
        rules, dealer, hands = self.rules, Hand((next(pack), next(pack)), dealers=True), []
        weak = rules.dealer_shows and 2 <= dealer.cards[0].points <= 6
        enough = max(12 if weak else 17, rules.min_stand)
        for _ in range(self.hands):
            hand = Hand((next(pack), next(pack)))
            while not ends_by_itself(hand, rules) and hand.total < max(enough, 18 * hand.soft):
                hand = hand.with_card(next(pack))
            hands.append(hand)
        while dealer_draws(dealer, rules) and any(awaits_dealer(hand, rules) for hand in hands):
            dealer = dealer.with_card(next(pack))
        return [dealer, *hands]


class _TrayDrill(CountingDrill):
    def __init__(self, rules: Rules, source: Random) -> None:
        self.rules = rules = _with_tray(rules)
        self.step = estimate_step(rules)
        self.discards = 0
        self._source = source
        self._step_cards = round(rules.make_up.size * self.step)
        deepest = max(rules.shuffle_after_cards, int(_LEAST_DEPTH * rules.card_count))
        self._depths = range(self._step_cards, min(deepest + 1, rules.card_count), self._step_cards)
        self._depth = 0

    @property
    def unseen(self) -> int:
        return self.rules.card_count - self.discards

    @property
    def packs_unseen(self) -> float:
        return self.unseen / self.rules.make_up.size

    def ask(self) -> None:
        self._depth = self.discards = self._source.choice(
            [depth for depth in self._depths if depth != self._depth]
        )


class TrayJudging(_TrayDrill):
    def __init__(self, rules: Rules, source: Random) -> None:
        super().__init__(rules, source)
        self.key = "tray", self.rules.packs

    @property
    def answer(self) -> float:
        return packs_left(self.unseen, self.rules)

    def ask(self) -> None:
        """Never near half way between two answers, which no eye could tell apart."""
        super().ask()
        stray = self._step_cards // 4
        self.discards += self._source.randint(-stray, stray)

    def is_right(self, given: float) -> bool:
        return abs(given - self.packs_unseen) <= self.step / 2


class TrueCounting(_TrayDrill):
    def __init__(self, count: Count, rules: Rules, source: Random) -> None:
        super().__init__(rules, source)
        self.key = "true_count", _as_stored(count), self.rules.packs
        self.count, self.possible = count, count.divided(self.rules)
        self.running = 0.0

    @property
    def answer(self) -> float:
        return self.count.of(self.running, self.unseen, self.rules)

    def ask(self) -> None:
        super().ask()
        deals = (self._source.sample(self.rules.all_cards, self.discards) for _ in range(_DEALS_TRIED))
        self.running = max((self.count.running(seen, self.rules) for seen in deals), key=abs)


class BetSizing(CountingDrill):
    """The bet that the table would expect: the ramp's units in cash, within the table's limits."""

    def __init__(self, count: Count, rules: Rules, bets: Bets, source: Random) -> None:
        self.count, self.rules, self.bets, self._source = count, rules, bets, source
        self.key = "bet", _as_stored(count), bets.ramp.steps
        # The counts at which the bet changes.
        self.changes = [
            at for at, _ in bets.ramp.steps if bets.at(at, rules, True) != bets.at(at - 1, rules, True)
        ]
        self.possible = rules.stakes and bool(self.changes)
        self.value = 0

    @property
    def answer(self) -> float:
        return self.bets.at(self.value, self.rules)

    def ask(self) -> None:
        """Every step comes as often, mostly at one of its ends, where mistakes are made."""
        ends = [self.changes[0] - _BEYOND_THE_RAMP, *self.changes, self.changes[-1] + _BEYOND_THE_RAMP]
        steps, last = [range(*pair) for pair in pairwise(ends)], self.value
        while self.value == last:
            step = self._source.choice(steps)
            self.value = self._source.choice((step[0], step[-1], self._source.choice(step)))

    def is_right(self, given: float) -> bool:
        """A ramp's 0 is to sit out, or where one cannot, the least bet."""
        return given in (self.answer, self.bets.at(self.value, self.rules, may_sit_out=True))


def _with_tray(rules: Rules) -> Rules:
    return rules if rules.shuffle_after_cards else replace(rules, packs=_PACKS_WITH_NO_CUT)


def _as_stored(count: Count) -> tuple[float, ...]:
    """A score's key is JSON, in which 1 and 1.0 differ."""
    return tuple(map(float, count.tags))


def _short_pack(rules: Rules) -> tuple[int, ...]:
    """A pack without tens is quicker to count, so it has scores of its own."""
    return () if rules.tens else (rules.make_up.size,)
