"""What you stake before a round against the house, and when that is legal."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.settlement import is_broke
from pontoon_qt.model.view import View


class Bets(NamedTuple):
    # For each of your boxes. One with 0 gets no cards.
    boxes: tuple[int, ...]
    # Each goes on every one of them that is dealt. A read-only proxy would stop a game from being copied.
    side: Mapping[SideBet, int] = {}

    @classmethod
    def of(cls, view: View) -> "Bets":
        """The latest; at first the least allowed."""
        own = [view.seats[seat] for seat in view.people]
        side = {each.bet: each.stake for seat in own for each in seat.side_bets}
        return cls(tuple(seat.bet for seat in own), side)

    @property
    def dealt(self) -> tuple[int, ...]:
        return tuple(filter(None, self.boxes))

    @property
    def sitting_out(self) -> bool:
        return not any(self.boxes)

    @property
    def total(self) -> int:
        return sum(self.boxes) + len(self.dealt) * sum(self.side.values())

    def within(self, cash: Decimal, least: int) -> "Bets":
        """Cut down to what `cash` covers: first the side bets go, then the largest bets fall, then the last boxes."""
        if self.total <= cash:
            return self
        places = [place for place, bet in enumerate(self.boxes) if bet][: int(cash) // least]
        boxes, left = [0] * len(self.boxes), int(cash)
        for done, place in enumerate(sorted(places, key=self.boxes.__getitem__)):
            boxes[place] = min(self.boxes[place], left // (len(places) - done))
            left -= boxes[place]
        return Bets(tuple(boxes))

    def why_not(self, view: View) -> str | None:
        """The reason that a deal at these bets would be refused, or None."""
        if view.in_round:
            return say("Finish this round first")
        return self.why_not_with(view.rules, view.cash, len(view.people), may_sit_out(view))

    def why_not_with(self, rules: Rules, cash: Decimal | None, own: int, may_sit_out: bool) -> str | None:
        if cash is None:
            return say("This game has no stakes, so there is no bet")
        if len(self.boxes) != own:
            return say_count(
                "You have {count} box, so give one bet, not {given:,}",
                "You have {count} boxes, so give a bet for each, or one for them all, not {given:,}",
                own,
                given=len(self.boxes),
            )
        if is_broke(cash, rules) and not (may_sit_out and self.sitting_out):
            return say("Your cash is less than the least bet, {least:,}", least=rules.min_bet)
        return (
            self._why_not_boxes(rules, may_sit_out) or self._why_not_side(rules) or self._why_not_cash(cash)
        )

    def _why_not_boxes(self, rules: Rules, may_sit_out: bool) -> str | None:
        least, most, may_be_empty = rules.min_bet, rules.max_bet, may_sit_out or len(self.boxes) > 1
        for bet in self.boxes:
            if type(bet) is int and (least <= bet <= most or (may_be_empty and bet == 0)):
                continue
            if may_be_empty:
                return say("A bet is a whole number from {least:,} to {most:,}, or 0", least=least, most=most)
            return say("A bet is a whole number from {least:,} to {most:,}", least=least, most=most)
        if self.sitting_out and not may_sit_out:
            return say("Bet on at least one box: you can sit out only with a computer at the table")
        return None

    def _why_not_side(self, rules: Rules) -> str | None:
        for bet, stake in self.side.items():
            if reason := bet.why_not(rules):
                return reason
            if self.sitting_out:
                return say("A side bet needs a bet on one of your boxes")
            if type(stake) is not int or not 1 <= stake <= min(self.dealt):
                return say(
                    "A side bet is a whole number from 1 to your smallest bet, {most:,}", most=min(self.dealt)
                )
        return None

    def _why_not_cash(self, cash: Decimal) -> str | None:
        total = self.total
        if total <= cash:
            return None
        if total in self.boxes:
            return say(
                "You have too little cash to bet {bet:,}: the most you can bet is {most:,}",
                bet=total,
                most=int(cash),
            )
        return say(
            "You have too little cash for these bets: they come to {total:,}, and you can bet {most:,}",
            total=total,
            most=int(cash),
        )


def may_sit_out(view: View) -> bool:
    return view.against_house and len(view.people) < len(view.seats)
