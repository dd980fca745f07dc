"""Practising index plays: a hand, and a count just above or below its index."""

from collections import Counter
from random import Random

from pontoon_qt.counting.counts import System
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.method import Counting, on_table
from pontoon_qt.counting.playbook import playbook
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Position
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.odds.results import enough_left
from pontoon_qt.storage.games.catalogue import NamedGame
from pontoon_qt.training.dealing import positions_at
from pontoon_qt.training.judge import judge
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.practice import Practice, Question

_FROM_THE_INDEX = (-2, -1, -1, 0, 0, 1)
_TRIES = 200
_SWAPS = 2000


class IndexDrill(Practice):
    timed = True

    def __init__(self, learning: Learning, game: NamedGame, system: System, source: Random) -> None:
        key, rules = ("indices", system.count.title, game.name), game.rules
        super().__init__(
            learning,
            key,
            say(
                "{count} index plays, {game}",
                count=short_title(system.count.title),
                game=short_title(rules.title),
            ),
        )
        self._rules, self._system, self._source = rules, system, source
        self._last: Index | None = None

    def ask(self) -> Question | None:
        book, source = playbook(self._rules, self._system), self._source
        choices = [index for index in book.indices if index != self._last] or book.indices
        for attempt in range(_TRIES if choices else 0):
            if attempt % 10 == 0:
                index = source.choice(choices)
                value = index.at + source.choice(_FROM_THE_INDEX)
            position = self._position(index, value)
            if position and (seen := self._seen(position, value)) is not None:
                judgement = judge(position, Counting(seen, self._system))
                # The player sees only the count, so the cards behind it must not make a second move right.
                if len(judgement.right) == 1:
                    self._last = index
                    return Question(judgement)
        return None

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
        running, unseen = count.running([*showing, *pack[:depth]], rules), len(pack) - depth
        for _ in range(_SWAPS if depth else 0):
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
