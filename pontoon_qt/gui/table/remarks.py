"""What the computers say. It is made from what the whole table can see, so it gives no card away."""

from enum import Enum, auto
from typing import NamedTuple

from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.seats import Role
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View


class Remark(NamedTuple):
    seat: int
    text: str


class _Occasion(Enum):
    HIGH_BET = auto()
    BUY = auto()
    BUST = auto()
    PONTOON = auto()
    BIG_WIN = auto()
    BIG_LOSS = auto()


# What happens often is remarked on only in one round of this many.
_EVERY = {_Occasion.HIGH_BET: 4, _Occasion.BUY: 3, _Occasion.BUST: 2}


def remark_on(event: Event) -> Remark | None:
    """The same round always has the same remarks."""
    event = event.seen_by(())
    if not (found := _occasion(event)):
        return None
    seat, occasion = found
    role = event.view.seats[seat].player.role
    turn, silent = divmod(event.view.round_number + seat, _EVERY.get(occasion, 1))
    if role is Role.PERSON or silent:
        return None
    lines = _lines(role).get(occasion)
    return Remark(seat, lines[turn % len(lines)]) if lines else None


def _occasion(event: Event) -> tuple[int, _Occasion] | None:
    view, seat = event.view, event.seat
    if event.what is Happening.SETTLED:
        return _biggest_result(view) if view.settled else None
    if seat is None:
        return None
    if event.what is Happening.MOVED:
        if event.move is None and 2 * (event.amount or 0) >= view.rules.max_bet + view.rules.min_bet:
            return seat, _Occasion.HIGH_BET
        first_buy = event.move is Move.DOUBLE and len(event.held.placed) <= 3
        return (seat, _Occasion.BUY) if first_buy else None
    if event.what in (Happening.REVEALED, Happening.DEALER_DREW) and event.held.in_sight:
        kind = event.held.hand.kind(view.rules)
        if kind in (Kind.BUST, Kind.NATURAL):
            return seat, _Occasion.BUST if kind is Kind.BUST else _Occasion.PONTOON
    return None


def _biggest_result(view: View) -> tuple[int, _Occasion] | None:
    computers = [seat for seat in range(len(view.seats)) if seat not in view.people]
    seat = max(computers, key=lambda seat: abs(view.seats[seat].net), default=None)
    if seat is None or abs(net := view.seats[seat].net) <= view.rules.max_bet:
        return None
    return seat, _Occasion.BIG_WIN if net > 0 else _Occasion.BIG_LOSS


def _lines(role: Role) -> dict[_Occasion, tuple[str, ...]]:
    lines: dict[Role, dict[_Occasion, tuple[str, ...]]] = {
        Role.EASY: {
            _Occasion.BUST: (say("Oops."), say("Was that too many?")),
            _Occasion.PONTOON: (say("Is this a good one?"), say("Oh, how nice!")),
            _Occasion.BIG_WIN: (say("All for me?"), say("What a lovely game.")),
            _Occasion.BIG_LOSS: (say("Never mind."), say("Well played, all.")),
        },
        Role.SHARP: {
            _Occasion.HIGH_BET: (say("The odds will do."), say("I have done my sums.")),
            _Occasion.BUY: (say("Worth the price."), say("A sound investment.")),
            _Occasion.BUST: (say("It was still right."), say("Most unlikely.")),
            _Occasion.PONTOON: (say("Naturally."), say("About time.")),
            _Occasion.BIG_WIN: (say("Just as I planned."), say("It all adds up.")),
            _Occasion.BIG_LOSS: (say("A rounding error."), say("I shall remember that.")),
        },
        Role.BOLD: {
            _Occasion.HIGH_BET: (say("Pile them on!"), say("Who’s afraid?"), say("Small bets bore me.")),
            _Occasion.BUY: (say("Hang the expense!"), say("Your finest card!"), say("I’ll have that!")),
            _Occasion.BUST: (say("Worth it!"), say("Grrr!"), say("I regret nothing!")),
            _Occasion.PONTOON: (say("Hear me roar!"), say("Beat that!")),
            _Occasion.BIG_WIN: (say("Come to me, chips!"), say("That’s how it’s done!"), say("More! More!")),
            _Occasion.BIG_LOSS: (say("Only a scratch."), say("I’ll win it back!"), say("Deal again. Now!")),
        },
        Role.CAREFUL: {
            _Occasion.HIGH_BET: (say("Dare I? I dare."), say("Just this once.")),
            _Occasion.BUY: (say("The cheapest, please."), say("May I have a receipt?")),
            _Occasion.BUST: (say("I knew it."), say("Oh dear, oh dear."), say("Far too hasty.")),
            _Occasion.PONTOON: (say("Well, I never."), say("Good things take time.")),
            _Occasion.BIG_WIN: (say("Slow and steady."), say("For a rainy day.")),
            _Occasion.BIG_LOSS: (say("My savings!"), say("I need a lie-down.")),
        },
        Role.LUCKY: {
            _Occasion.HIGH_BET: (say("I feel lucky!"), say("My nose is tingling!"), say("It’s a sign!")),
            _Occasion.BUY: (say("A little one, please!"), say("Fingers crossed!")),
            _Occasion.BUST: (say("Wrong socks today."), say("So close!"), say("Who jinxed me?")),
            _Occasion.PONTOON: (say("Told you so!"), say("Wheee!")),
            _Occasion.BIG_WIN: (say("My lucky seat!"), say("The stars were right!")),
            _Occasion.BIG_LOSS: (say("My luck will turn."), say("Can we swap chairs?")),
        },
    }
    return lines[role]
