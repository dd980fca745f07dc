"""The pace of a table of several seats: a brisk deal, moves that can be followed, and each seat paid in turn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from pontoon_qt.gui.table.cues import SILENCE, TONES, Cue
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.remarks import remark_on
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.moves import Move
from pontoon_qt.model.seats import Turn
from pontoon_qt.model.settlement import outcome_of
from pontoon_qt.model.view import View
from pontoon_qt.narration import family
from pontoon_qt.narration import family_results as results

# Milliseconds, at normal speed.
_TO_BE_HEARD, _FOR_A_GLANCE, _FOR_A_LOOK, _TO_BE_READ = 320, 350, 900, 1500
_FOR_A_CARD, _FOR_CHIPS = 130, 400


def paced_in_company(cues: Iterable[Cue], before: View, remarks: bool) -> Iterator[Cue]:
    last: Event | None = None
    for plain in cues:
        event = plain.event
        plain = plain._replace(saying=remark_on(event) if remarks else None)
        if event.what is Happening.BET:
            yield from _opening(plain, before)
        elif event.view.settled:
            yield from _payments(event.view)
            yield plain._replace(wait=_TO_BE_HEARD, move=1, opening=None, closing=plain.opening)
        else:
            yield _in_play(plain, last)
        last = event


def _opening(cue: Cue, before: View) -> Iterator[Cue]:
    if why := results.why_the_bank_passes(before):
        cue = cue._replace(opening=Banner(why), closing=SILENCE, wait=_TO_BE_HEARD, move=1100)
    yield cue
    if family.is_last(cue.event.view):
        call = Banner(family.rounds_left(cue.event.view), family.leader(cue.event.view), "triumph")
        yield Cue(cue.event, _TO_BE_READ, 1, call, SILENCE, f"{call.title}. {call.detail}", ())


def _in_play(cue: Cue, last: Event | None) -> Cue:
    event, view = cue.event, cue.event.view
    if event.what is Happening.DEALT:
        cue = cue._replace(opening=SILENCE, move=_FOR_A_CARD)
    elif event.what is Happening.MOVED:
        banker_sticks = event.seat == view.banker and event.move is Move.STAND
        moves = event.amount or event.move is Move.SPLIT
        by_computer = event.seat not in view.people
        # Words that no card follows need the longest, as the next move replaces them.
        wait = _TO_BE_HEARD * by_computer * (3 if event.move is Move.STAND else 1 if moves else 2) // 2
        wait += _TO_BE_HEARD * banker_sticks
        cue = cue._replace(wait=wait, move=cue.move if moves else 1)
    elif event.what is Happening.DEALER_DREW:
        cue = cue._replace(wait=0)
    if (
        last
        and last.what in (Happening.PLAYER_DREW, Happening.REVEALED)
        and last.seat not in (None, event.seat)
    ):
        # The last card of a hand needs a look, before the table moves on or the hand is covered.
        look = _FOR_A_LOOK if last.seat in view.people else _FOR_A_GLANCE
        cue = cue._replace(wait=cue.wait + look, opening=None, closing=cue.closing or cue.opening)
    return cue


def _payments(settled: View) -> Iterator[Cue]:
    """The game settles all at once, so the table between one payment and the next is worked out here."""
    seats = [
        seat._replace(
            cash=seat.cash - seat.net,
            net=Decimal(0),
            hands=tuple(held._replace(net=None) for held in seat.hands),
        )
        for seat in settled.seats
    ]

    def table(turn: int) -> View:
        return replace(settled, seats=tuple(seats), turn=Turn(turn), in_round=True, settled=False, over=False)

    for number in results.in_order_of_payment(settled):
        seat, lines = settled.seats[number], results.seat_lines(settled, number)
        # Split hands have too many lines for the banner. Each goes on the mat, and stays there.
        why = [results.seat_reason(settled, number), results.shortfall(seat)] if seat.hands[1:] else lines
        line = Banner(results.seat_title(seat), ". ".join(filter(None, why)), TONES[outcome_of(seat.net)])
        yield Cue(Event(Happening.REVEALED, table(number)), 0, 1, None, line, "", ())
        seats[number] = seat
        seats[settled.banker] = seats[settled.banker]._replace(cash=seats[settled.banker].cash - seat.net)
        paid = Event(Happening.SETTLED, table(number), 0, seat=number)
        spoken, sounds = ". ".join([line.title, *lines]), ("chips",) * bool(seat.net)
        reading = _FOR_A_LOOK if number in settled.people else _TO_BE_HEARD
        yield Cue(paid, reading, _FOR_CHIPS, None, None, spoken, sounds)
