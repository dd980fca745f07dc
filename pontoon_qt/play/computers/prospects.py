"""What a hand is worth with best play from here. The chances of the cards are held as they are now."""

from collections.abc import Iterable, Mapping
from math import inf
from operator import mul

from pontoon_qt.play.computers.shapes import Shape, Strength


class Prospects:
    """`finals` is what a stake of one wins with each final hand. Only the banker may stick on anything."""

    def __init__(self, chances: list[float], finals: Mapping[Strength, float], banking: bool = False) -> None:
        self._chances, self._finals, self._banking = chances, finals, banking
        self._unbought: dict[Shape, float] = {}
        self._bought: dict[tuple[Shape, int, int, range], float] = {}

    def stick(self, shape: Shape) -> float:
        """On a stake of one, as is `twist`."""
        return self._finals[shape.strength]

    def twist(self, shape: Shape) -> float:
        return self._mean(map(self._without_buying, shape.after))

    def buy(self, shape: Shape, stake: int, cash: int, prices: range, price: int) -> float:
        """No later card may cost more than this one."""
        left = cash - price
        return self.draw(shape, stake + price, left, range(prices.start, min(price, left) + 1))

    def draw(self, shape: Shape, stake: int, cash: int, prices: range) -> float:
        """With one more card, after which others may be bought at these prices."""
        return self._mean([self.best(each, stake, cash, prices) for each in shape.after])

    def best(self, shape: Shape, stake: int, cash: int, prices: range) -> float:
        if not shape.after or not prices or shape.sure_of_trick:
            return stake * self._without_buying(shape)
        key = (shape, stake, cash, prices)
        if key not in self._bought:
            buys = (self.buy(shape, stake, cash, prices, price) for price in ends_of(prices))
            self._bought[key] = max(stake * self._without_buying(shape), *buys)
        return self._bought[key]

    def _without_buying(self, shape: Shape) -> float:
        if not shape.after:
            return self._finals[shape.strength]
        if shape not in self._unbought:
            stuck = self.stick(shape) if shape.may_stick or self._banking else -inf
            self._unbought[shape] = max(stuck, self.twist(shape))
        return self._unbought[shape]

    def _mean(self, values: Iterable[float]) -> float:
        mean: float = sum(map(mul, self._chances, values))
        return mean


def ends_of(prices: range) -> list[int]:
    """A card is worth all that may be paid for it, or the least that keeps the right to buy."""
    return sorted({prices[0], prices[-1]})
