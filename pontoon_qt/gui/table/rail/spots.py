"""Making up the bets of a full table. The rail's one amount stands for whichever circle is chosen."""

from collections.abc import Mapping
from decimal import Decimal

from PySide6.QtCore import QObject, Signal

from pontoon_qt.gui.table.box_words import betting_on
from pontoon_qt.gui.table.felt.scene import Placing, Spot
from pontoon_qt.gui.table.mode import Stakes
from pontoon_qt.gui.table.rail.betting import Betting
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View
from pontoon_qt.narration.boxes import next_bets

# No game allows it, where 0 would leave a box empty.
_UNREADABLE = -1


class Spots(QObject):
    changed = Signal()
    # Another circle has been chosen.
    moved = Signal()

    def __init__(self, betting: Betting) -> None:
        super().__init__(betting)
        self._betting = betting
        self._amounts: dict[Spot, int] = {}
        # None is all your boxes at once.
        self.chosen: Spot | None = None
        self._clicked: Spot | None = None
        self._touched = self._loading = False
        self._view, self._stakes = View(Rules()), Stakes(range(0), 0, None)
        betting.changed.connect(self._follow)

    def discard(self) -> None:
        """The rail has gone on to a table of another kind."""
        self._betting.changed.disconnect(self._follow)
        self.deleteLater()

    @property
    def question(self) -> str:
        return betting_on(self._view, self.chosen)

    @property
    def prompt(self) -> str:
        """The last round's chips may hide the next bets, and the rail's one amount cannot tell them all."""
        bets, cash = self._made(self._amounts), self._view.cash or 0
        if bets.total > cash:
            return say("Too little cash: these bets come to {total:,}", total=bets.total)
        if self.chosen is None and (bets.side or len(set(bets.boxes)) > 1):
            return next_bets(bets)
        return self.question

    @property
    def placing(self) -> Placing:
        out = self._touched or not self._view.settled or self._view.sitting_out
        return Placing(tuple(self._amounts.items()), self._aimed_at, out)

    @property
    def bets(self) -> Bets:
        """What has been typed goes on to the game as it is, to be refused in the game's own words."""
        amounts = self._amounts
        if self._betting.is_refused:
            amounts = amounts | dict.fromkeys(self._aimed_at, self._betting.bet or _UNREADABLE)
        return self._made(amounts)

    def offer(self, view: View, stakes: Stakes) -> None:
        """Bets that have been made up outlast a visit to replay or practice, and a round that is sat out."""
        if stakes != self._stakes:
            self._begin(view, stakes)
        else:
            self._load()

    def step(self, direction: int) -> None:
        """Your boxes as they lie from left to right, and then the side bets."""
        people = self._view.people
        order = [None, *(reversed(people) if len(people) > 1 else ()), *self._view.side_bets]
        self._choose(order[(order.index(self.chosen) + direction) % len(order)])

    def click(self, spot: Spot | None, adding: bool) -> None:
        """A click chooses a circle, and adds the least bet if it is empty or was just clicked. Or else it clears it."""
        again = spot == self._clicked
        self._choose(None if self._view.people == (spot,) else spot)
        self._clicked = spot
        if spot is not None and not adding:
            self._betting.nudge(-self._amounts[spot])
        elif spot is not None and (again or not self._amounts[spot]):
            self._betting.nudge(self._range[0])

    @property
    def _aimed_at(self) -> tuple[Spot, ...]:
        return self._view.people if self.chosen is None else (self.chosen,)

    @property
    def _range(self) -> range:
        if not isinstance(self.chosen, SideBet):
            return self._stakes.amounts
        dealt = filter(None, (self._amounts[seat] for seat in self._view.people))
        return range(1, min(dealt, default=self._stakes.amounts[0]) + 1)

    def _begin(self, view: View, stakes: Stakes) -> None:
        self._view, self._stakes, self._touched = view, stakes, False
        self.chosen = self._clicked = None
        last, least = Bets.of(view), stakes.amounts[0]
        if last.sitting_out and self._amounts.keys() == {*view.people, *view.side_bets}:
            last = self._made(self._amounts)
        if last.sitting_out:
            last = stakes.kept or Bets((least,) * len(view.people))
        last = last.within(view.cash or Decimal(0), least)
        self._amounts = dict(zip(view.people, last.boxes, strict=True))
        for bet in view.side_bets:
            self._amounts[bet] = last.side.get(bet, 0)
        self._load()

    def _made(self, amounts: Mapping[Spot, int]) -> Bets:
        boxes = tuple(amounts[seat] for seat in self._view.people)
        return Bets(boxes, {bet: amounts[bet] for bet in self._view.side_bets if amounts[bet] and any(boxes)})

    def _choose(self, spot: Spot | None) -> None:
        self.chosen, self._clicked = spot, None
        self._load()
        self.changed.emit()
        self.moved.emit()

    def _load(self) -> None:
        self._loading = True
        amount = max(self._amounts[spot] for spot in self._aimed_at)
        self._betting.load(Stakes(self._range, amount, self), amount)
        self._loading = False
        if self.chosen is not None:
            # A side bet cannot be more than the bet that it lies beside.
            self._amounts[self.chosen] = self._betting.bet

    def _follow(self, amount: int) -> None:
        if not self._loading:
            self._amounts |= dict.fromkeys(self._aimed_at, amount)
            self._touched = True
            self.changed.emit()
