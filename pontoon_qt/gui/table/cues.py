"""How each event is put on: how long it takes, and what is said and heard."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.moves import Move
from pontoon_qt.model.settlement import Outcome, outcome_of
from pontoon_qt.model.view import View
from pontoon_qt.narration.narrator import narrator
from pontoon_qt.narration.rounds import twisted_for_you, why_dealer_drew

# Takes the last words away, where None leaves them.
SILENCE = Banner("")
# Milliseconds of waiting, then of moving, at normal speed.
_TIMES = {
    Happening.SHUFFLED: (0, 600),
    Happening.BET: (0, 260),
    Happening.DEALT: (0, 240),
    Happening.MUST_HIT: (1300, 0),
    Happening.MOVED: (0, 260),
    Happening.PLAYER_DREW: (0, 300),
    Happening.PEEKED: (550, 0),
    Happening.REVEALED: (220, 340),
    Happening.DEALER_DREW: (380, 320),
    Happening.SETTLED: (200, 420),
}
_TO_BE_READ = 1400
_CARD_SOUNDS: dict[Happening, tuple[str, ...]] = {
    Happening.SHUFFLED: ("shuffle",),
    Happening.DEALT: ("deal",),
    Happening.PLAYER_DREW: ("deal",),
    Happening.DEALER_DREW: ("deal",),
    Happening.REVEALED: ("turn",),
}
_RESULT_SOUNDS = {Outcome.WIN: ("win",), Outcome.LOSE: ("loss",), Outcome.PUSH: ()}
TONES = {Outcome.WIN: "win", Outcome.LOSE: "lose", Outcome.PUSH: "plain"}


class Cue(NamedTuple):
    event: Event
    wait: int
    move: int
    # What the felt says as the event begins, and once it has landed.
    opening: Banner | None
    closing: Banner | None
    spoken: str
    # The one that matters most comes first.
    sounds: tuple[str, ...]
    cheer: str = ""
    # A seat, and what it is seen to say once the event has landed.
    saying: tuple[int, str] | None = None


def cues(events: Sequence[Event], before: View, remarks: bool = False) -> Iterator[Cue]:
    """`before` is the table as these events found it. `remarks` is whether its computers may speak."""
    if events and events[-1].view.full_table:
        from pontoon_qt.gui.table.box_cues import paced_at_boxes

        yield from paced_at_boxes(map(_plain_cue, events))
        return
    if not before.alone:
        # Most launches never show several seats.
        from pontoon_qt.gui.table.company_cues import paced_in_company

        yield from paced_in_company(map(_plain_cue, events), before, remarks)
        return
    forced = False
    for event in events:
        forced |= event.what is Happening.MUST_HIT
        yield paced_alone(_plain_cue(event), forced)


def result_banner(view: View) -> Banner | None:
    if not view.settled:
        return None
    words = narrator(view.rules)
    return Banner(*words.result_lines(view), "triumph" if words.cheer(view) else TONES[_outcome(view)])


def _plain_cue(event: Event) -> Cue:
    view, what, words = event.view, event.what, narrator(event.view.rules)
    opening, closing = _banner(words.remark(event)), None
    if what in (Happening.SHUFFLED, Happening.PEEKED):
        closing = SILENCE
    elif event.seat is not None and what not in (Happening.MOVED, Happening.MUST_HIT):
        # "You are bust" would give the card away, so it waits for the landing.
        opening, closing = None, opening
    chips, sounds = ("chips",) * view.has_cash, _CARD_SOUNDS.get(what, ())
    if event.amount or event.move in (Move.DOUBLE, Move.SPLIT, Move.INSURE):
        sounds = chips
    elif view.settled:
        # In company the chips have moved already, seat by seat.
        no_chips = not view.alone or _outcome(view) is Outcome.LOSE
        opening, sounds = result_banner(view), _RESULT_SOUNDS[_outcome(view)] + (() if no_chips else chips)
    wait, move = _TIMES.get(what, (0, 0))
    return Cue(event, wait, move, opening, closing, words.announcement(event), sounds, words.cheer(view))


def paced_alone(cue: Cue, forced: bool) -> Cue:
    """A lone player knows what they did, so only what moves takes time."""
    event = cue.event
    what, rules = event.what, event.view.rules
    if forced and what is Happening.PLAYER_DREW and event.held.hand.total >= rules.min_stand:
        cue = cue._replace(closing=cue.closing or Banner(twisted_for_you(rules)))
    elif forced and what is Happening.REVEALED:
        cue = cue._replace(opening=SILENCE)
    elif cue.opening and (why := why_dealer_drew(event)):
        cue = cue._replace(opening=cue.opening._replace(detail=why), wait=cue.wait + _TO_BE_READ)
    if what is Happening.REVEALED and not rules.hole_card:
        return cue._replace(wait=0, move=0, spoken="", sounds=())
    nothing_to_see = (
        (what is Happening.PEEKED and not cue.opening)
        or (what is Happening.MOVED and event.move not in (Move.SPLIT, Move.INSURE))
        or (what is Happening.SETTLED and not event.view.has_cash)
    )
    return cue._replace(wait=0, move=0) if nothing_to_see else cue


def _outcome(view: View) -> Outcome:
    """Against the house, that of all your boxes; otherwise that of the person who did best."""
    if view.result:
        return view.result.outcome
    return outcome_of(max((view.seats[seat].net for seat in view.people), default=Decimal(0)))


def _banner(remark: str) -> Banner | None:
    return Banner(remark) if remark else None
