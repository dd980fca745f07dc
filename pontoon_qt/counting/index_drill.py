"""Practising index plays: a hand, and a count just above or below its index."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from pontoon_qt.counting.counts import System, packs_left
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.index_rows import as_stored
from pontoon_qt.counting.judging import on_table
from pontoon_qt.counting.method import Counting
from pontoon_qt.counting.playbook import playbook
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.odds.results import enough_left
from pontoon_qt.storage.database.scores import Score, ScoreKey
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.games.catalogue import NamedGame
from pontoon_qt.training.dealing import positions_at
from pontoon_qt.training.judge import Judgement, judge
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.practice import Practice, Question

_FROM_THE_INDEX = (-2, -1, -1, 0, 0, 1)
_TRIES = 10
_SWAPS = 2000
# A play that is well known must still come now and then.
_LONGEST_STREAK = 4


class IndexDrill(Practice):
    timed = True

    def __init__(self, learning: Learning, game: NamedGame, system: System, source: Random) -> None:
        key, rules = ("indices", system.count.title, game.name), game.rules
        super().__init__(
            learning,
            key,
            say(
                "{system} index plays, {game}",
                system=short_title(system.count.title),
                game=short_title(rules.title),
            ),
        )
        self._rules, self._system, self._source = rules, system, source
        self._last: Index | None = None
        # These outlast a disk that takes no writes.
        self._scores: dict[Index, Score] = {}

    def ask(self) -> Question | None:
        book, source = playbook(self._rules, self._system), self._source
        weights = {index: _weakness(self._score_of(index)) for index in book.indices}
        while weights:
            choices = [index for index in weights if index != self._last] or list(weights)
            (index,) = source.choices(choices, [weights[each] for each in choices])
            for value in (index.at + source.choice(_FROM_THE_INDEX), index.at, index.at - 1):
                if judgement := self._posed(index, value):
                    self._last = index
                    return Question(judgement)
            del weights[index]
        return None

    def answer(self, question: Question, move: Move, seconds: float = 0) -> None:
        super().answer(question, move, seconds)
        if index := self._last:
            self._scores[index] = self._score_of(index).after(move in question.judgement.right)
            with suppress(StorageError):
                self.learning.keep_score(self._key_of(index), self._scores[index])

    def _score_of(self, index: Index) -> Score:
        if index not in self._scores:
            self._scores[index] = self.learning.score(self._key_of(index))
        return self._scores[index]

    def _key_of(self, index: Index) -> ScoreKey:
        """A play is the same at every game, and is a new one to learn once its number changes."""
        return "index", tuple(map(float, self._system.count.tags)), as_stored(index)

    def _posed(self, index: Index, value: int) -> Judgement | None:
        """The player sees only the count, so the cards behind it should not make a second move right."""
        judgement = None
        for _ in range(_TRIES):
            if not (position := self._position(index, value)):
                break
            if (seen := self._seen(position, value)) is not None:
                judgement = judge(position, Counting(seen, self._system))
                if len(judgement.right) == 1:
                    return judgement
        # They always will where the player's own number is far from the best, and it is still the one to learn.
        return judgement and replace(judgement, right={judgement.taught: Counting.basis})

    def _position(self, index: Index, value: int) -> Position | None:
        """A hand whose move at this count is settled by the index."""
        rules, book = self._rules, playbook(self._rules, self._system)
        if index.hand is None:
            ace, *others = rules.make_up.cards
            hand = Hand(tuple(self._source.sample(others, 2)))
            return Position(rules, hand, ace, insurance_offered=True)
        places = index.places_in(book.chart)
        hands = positions_at(book.chart, self._source.choice(places), self._source) if places else ()
        return next((each for each in hands if index in book.ruling(each, value)[1]), None)

    def _seen(self, position: Position, value: int) -> list[Card] | None:
        """Cards that earlier rounds could have shown, and that bring the count to `value`."""
        rules, count, source = self._rules, self._system.count, self._source
        showing = on_table(position)
        pack = list((Counter(rules.all_cards) - Counter(showing)).elements())
        source.shuffle(pack)
        depth = min(round(self._cards_seen(value, len(showing))), len(pack) - 1)
        running = count.running([*showing, *pack[:depth]], rules)
        unseen = rules.make_up.size * packs_left(len(pack) - depth, rules)
        for _ in range(_SWAPS if depth > 0 else 0):
            if not (off := count.of(running, unseen, rules) - value):
                return pack[:depth] if enough_left([*showing, *pack[:depth]], rules) else None
            out, back = source.randrange(depth), source.randrange(depth, len(pack))
            if (change := count.tag(pack[back]) - count.tag(pack[out])) * off < 0:
                pack[out], pack[back], running = pack[back], pack[out], running + change
        return None

    def _cards_seen(self, value: int, showing: int) -> float:
        """In earlier rounds. A running count is met only at depths where it comes."""
        rules, count = self._rules, self._system.count
        if count.steady(rules):
            return rules.shuffle_after_cards * self._source.uniform(0.3, 0.8)
        readings = count.readings_at(value, rules, showing)
        return self._source.choices(readings, [each.chance for each in readings])[0].seen - showing


def _weakness(score: Score) -> float:
    """The chance of a miss, taken as even for a new play. It fades with each right answer in a row."""
    return (score.tries - score.correct + 1) / (score.tries + 2) / min(1 + score.streak, _LONGEST_STREAK)
