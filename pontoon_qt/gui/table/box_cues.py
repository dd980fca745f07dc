"""The pace of a full table: a brisk deal, computers' moves that can just be followed, and each box paid in turn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from pontoon_qt.gui.table.box_words import why_paid
from pontoon_qt.gui.table.cues import SILENCE, TONES, Cue, paced_alone
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.house.side_bets import SideStake
from pontoon_qt.model.moves import Move
from pontoon_qt.model.seats import Role, Seat, Turn
from pontoon_qt.model.settlement import outcome_of
from pontoon_qt.model.view import View
from pontoon_qt.narration import boxes

# Milliseconds, at normal speed.
_A_CARD, _TO_THINK, _FOR_A_LOOK, _FOR_CHIPS, _TO_BE_READ = 150, 380, 450, 320, 1000
# A box is lit while it is paid, but none of its hands is in play.
_NO_HAND = -1


def paced_at_boxes(cues: Iterable[Cue]) -> Iterator[Cue]:
    bets: list[Cue] = []
    last: Event | None = None
    for cue in cues:
        event = cue.event
        if event.what is Happening.BET:
            bets.append(cue)
            continue
        if bets:
            # They go down together.
            yield bets[-1]._replace(spoken=". ".join(filter(None, (each.spoken for each in bets))))
            bets = []
        if event.view.settled and not event.view.alone:
            yield from _payments(event.view)
            yield cue._replace(wait=_FOR_A_LOOK, move=1, opening=None, closing=cue.opening)
        else:
            yield _in_play(paced_alone(cue, forced=False), last)
        last = event


def _in_play(cue: Cue, last: Event | None) -> Cue:
    event = cue.event
    computers = event.seat is not None and event.seat not in event.view.people
    if event.what is Happening.DEALT:
        return cue._replace(move=_A_CARD)
    if computers and event.move is Move.DECLINE:
        return cue._replace(opening=None, spoken="")
    if computers and event.what is Happening.MOVED:
        return cue._replace(wait=_TO_THINK, move=cue.move or 1)
    if last and last.seat not in (None, event.seat) and event.what in (Happening.ASKED, Happening.REVEALED):
        # What was said of one box would be taken for the next. Its last card needs a look first.
        look = _FOR_A_LOOK * (1 + (last.seat in event.view.people)) * (last.what is Happening.PLAYER_DREW)
        return cue._replace(
            wait=cue.wait + look, move=cue.move or int(look > 0), closing=cue.closing or SILENCE
        )
    return cue


def _payments(settled: View) -> Iterator[Cue]:
    """The game settles all at once, so the table between one payment and the next is worked out here."""
    assert settled.result
    before = settled.result.cash_before or Decimal(0)
    paid = [seat._replace(cash=before) if seat.player.role is Role.PERSON else seat for seat in settled.seats]
    seats = [*map(_unpaid, paid)]

    def table(turn: int) -> Event:
        view = replace(
            settled,
            seats=tuple(seats),
            cash=before,
            turn=Turn(turn, _NO_HAND),
            result=None,
            in_round=True,
            settled=False,
        )
        return Event(Happening.REVEALED, view)

    for number, seat in enumerate(paid):
        if not seat.hands:
            continue
        own = number in settled.people
        line = Banner(
            boxes.box_result(settled, number),
            why_paid(settled, number),
            TONES[outcome_of(seat.net)] if own else "plain",
        )
        yield Cue(table(number), 0, 0, None, line, "", ())
        seats[number], sounds = seat, ("chips",) * bool(seat.net)
        yield Cue(table(number), 120, _FOR_CHIPS, None, None, ". ".join(filter(None, line[:2])), sounds)
        yield Cue(table(number), _TO_BE_READ if own else 150, 1, None, None, "", ())


def _unpaid(seat: Seat) -> Seat:
    return seat._replace(
        net=Decimal(0),
        hands=tuple(held._replace(net=None) for held in seat.hands),
        side_bets=tuple(SideStake(side.bet, side.stake) for side in seat.side_bets),
    )
