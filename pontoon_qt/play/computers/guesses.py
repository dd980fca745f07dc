"""What the hidden hands are likely to come to. Their unseen cards are taken to be from a whole pack."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Kind
from pontoon_qt.play.computers.shapes import Shape, Shapes, Strength

# How anyone is supposed to play, whoever they are.
_BANKER_STICKS_ON = 16
_SURELY_STICKS_ON = 17
_UNLIKELY = 0.03


@lru_cache(maxsize=8)
def against_the_banker(shapes: Shapes) -> dict[Strength, float]:
    """What a stake of one wins with each final hand, once the banker is known to have no pontoon."""
    chances = shapes.chances()
    dealt = _drawn(_drawn({shapes.empty: 1}, chances), chances)
    hands = {shape: chance for shape, chance in dealt.items() if shape.kind is not Kind.NATURAL}
    finals: dict[Shape, float] = {}
    while hands:
        for shape in [each for each in hands if not each.after or each.hand.total >= _BANKER_STICKS_ON]:
            finals[shape] = finals.get(shape, 0) + hands.pop(shape)
        hands = _drawn(hands, chances)
    bankers = _by_strength(finals)
    return {
        own: sum(chance * shapes.net(own, theirs) for theirs, chance in bankers.items())
        for own in shapes.examples
    }


def bankers_pontoon(shapes: Shapes) -> tuple[float, Strength]:
    """Its chance, and its strength."""
    chances = shapes.chances()
    dealt = _drawn(_drawn({shapes.empty: 1}, chances), chances)
    pontoons = ((chance, shape.strength) for shape, chance in dealt.items() if shape.kind is Kind.NATURAL)
    return next(pontoons, (0, shapes.empty.strength))


@lru_cache(maxsize=4096)
def against_a_player(shapes: Shapes, cards: tuple[Card | None, ...]) -> dict[Strength, float]:
    """What the banker wins with each final hand, on a stake of one that lies beside these cards."""
    players = likely_strengths(shapes, cards)
    return {
        own: -sum(chance * shapes.net(theirs, own) for theirs, chance in players.items())
        for own in shapes.examples
    }


def likely_strengths(shapes: Shapes, cards: tuple[Card | None, ...]) -> dict[Strength, float]:
    """Follows a finished hand card by card, weighing each holding by how likely it was to be played so."""
    hands: dict[Shape, float] = {shapes.empty: 1}
    unseen = shapes.chances()
    for place, card in enumerate(cards):
        if place >= 2:
            # After the deal, a card that lies face down was bought.
            likelihood = _would_draw if card else _would_buy
            hands = {shape: chance * likelihood(shape) for shape, chance in hands.items()}
        hands = _drawn(hands, shapes.certainly(card) if card else unseen)
    if None in cards:
        hands = {shape: chance * _would_lie_hidden(shape) for shape, chance in hands.items()}
    return _by_strength(hands)


def _would_draw(shape: Shape) -> float:
    if not shape.may_stick or shape.sure_of_trick or shape.hand.total < _BANKER_STICKS_ON - 1:
        return 1 - _UNLIKELY * shape.may_stick
    return 0.5 if shape.hand.soft or shape.hand.total < _SURELY_STICKS_ON else _UNLIKELY


def _would_buy(shape: Shape) -> float:
    if shape.sure_of_trick:
        return 0
    # People pay for a card that cannot bust them, or that may make a trick.
    hopeful = shape.hand.hard_total <= 11 or len(shape.hand.cards) == 4
    return _would_draw(shape) * (1 if hopeful else _UNLIKELY)


def _would_lie_hidden(shape: Shape) -> float:
    if shape.kind in (Kind.NATURAL, Kind.BUST):
        return 0
    return 1 - _would_draw(shape) if shape.after else 1


def _drawn(hands: Mapping[Shape, float], chances: list[float]) -> dict[Shape, float]:
    """The hands after one more card, less those that cannot take one."""
    after: dict[Shape, float] = defaultdict(float)
    for shape, weight in hands.items():
        for following, chance in zip(shape.after, chances, strict=False):
            if weight and chance:
                after[following] += weight * chance
    return after


def _by_strength(hands: Mapping[Shape, float]) -> dict[Strength, float]:
    total = sum(hands.values())
    chances: dict[Strength, float] = defaultdict(float)
    for shape, weight in hands.items():
        if weight:
            chances[shape.strength] += weight / total
    return chances
