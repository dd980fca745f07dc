"""How each event is put on: how long it takes, and what is said and heard."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.moves import Move
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Outcome, outcome_of
from pontoon_qt.model.view import View
from pontoon_qt.narration.narrator import narrator
from pontoon_qt.narration.rounds import twisted_for_you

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
_TO_BE_HEARD, _FOR_A_LOOK = 520, 900
_CARD_SOUNDS: dict[Happening, tuple[str, ...]] = {
    Happening.SHUFFLED: ("shuffle",),
    Happening.DEALT: ("deal",),
    Happening.PLAYER_DREW: ("deal",),
    Happening.DEALER_DREW: ("deal",),
    Happening.REVEALED: ("turn",),
}
_RESULT_SOUNDS = {Outcome.WIN: ("win",), Outcome.LOSE: ("loss",), Outcome.PUSH: ()}
_TONES = {Outcome.WIN: "win", Outcome.LOSE: "lose", Outcome.PUSH: "plain"}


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


def cues(events: Sequence[Event], banker: int) -> Iterator[Cue]:
    """`banker` is whoever had the bank before these events."""
    forced = False
    for last, event in zip([None, *events], events, strict=False):
        forced |= event.what is Happening.MUST_HIT
        cue = _plain_cue(event)
        yield _paced_alone(cue, forced) if event.view.alone else _paced_in_company(cue, last, banker)


def result_banner(view: View) -> Banner | None:
    if not view.settled:
        return None
    words = narrator(view.rules)
    return Banner(*words.result_lines(view), "triumph" if words.cheer(view) else _TONES[_outcome(view)])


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
        swept_away = view.alone and _outcome(view) is Outcome.LOSE
        opening, sounds = result_banner(view), _RESULT_SOUNDS[_outcome(view)] + (() if swept_away else chips)
    wait, move = _TIMES.get(what, (0, 0))
    return Cue(event, wait, move, opening, closing, words.announcement(event), sounds, words.cheer(view))


def _paced_alone(cue: Cue, forced: bool) -> Cue:
    """A lone player knows what they did, so only what moves takes time."""
    event = cue.event
    what, rules = event.what, event.view.rules
    if forced and what is Happening.PLAYER_DREW and event.held.hand.total >= rules.min_stand:
        cue = cue._replace(closing=cue.closing or Banner(twisted_for_you(rules)))
    elif forced and what is Happening.REVEALED:
        cue = cue._replace(opening=SILENCE)
    if what is Happening.REVEALED and not rules.hole_card:
        return cue._replace(wait=0, move=0, spoken="", sounds=())
    nothing_to_see = (
        (what is Happening.PEEKED and not cue.opening)
        or (what is Happening.MOVED and event.move not in (Move.SPLIT, Move.INSURE))
        or (what is Happening.SETTLED and not event.view.has_cash)
    )
    return cue._replace(wait=0, move=0) if nothing_to_see else cue


def _paced_in_company(cue: Cue, last: Event | None, banker: int) -> Cue:
    """The deal is brisk, and the others' moves are slow enough to follow."""
    event, view = cue.event, cue.event.view
    if event.what is Happening.BET and view.banker != banker:
        passing = Banner(say("The bank passes to {name}", name=view.seats[view.banker].player.name))
        cue = cue._replace(opening=passing, closing=SILENCE, move=1100)
    elif event.what is Happening.DEALT:
        cue = cue._replace(opening=SILENCE, move=170)
    elif event.what is Happening.MOVED:
        banker_sticks = event.seat == view.banker and event.move is Move.STAND
        cue = cue._replace(wait=_TO_BE_HEARD * ((event.seat not in view.people) + banker_sticks))
    elif view.settled:
        cue = cue._replace(move=800)
    if (
        last
        and last.what in (Happening.PLAYER_DREW, Happening.REVEALED)
        and last.seat not in (None, event.seat)
    ):
        # The last card of a hand needs a look, before the table moves on or the hand is covered.
        cue = cue._replace(wait=cue.wait + _FOR_A_LOOK, opening=None, closing=cue.closing or cue.opening)
    return cue


def _outcome(view: View) -> Outcome:
    """With several people there, one's win is another's loss."""
    return outcome_of(view.seats[view.first_person].net) if len(view.people) == 1 else Outcome.PUSH


def _banner(remark: str) -> Banner | None:
    return Banner(remark) if remark else None
