"""How each event is put on: how long it takes, and what is said and heard."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.words import result_detail
from pontoon_qt.model.events import Event, Happening, View
from pontoon_qt.model.family.views import Call, FamilyEvent, FamilyView, Role
from pontoon_qt.model.moves import Move
from pontoon_qt.model.settlement import Outcome, outcome_of
from pontoon_qt.narration import rounds
from pontoon_qt.narration.family import rounds as family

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
    event: Event | FamilyEvent
    wait: int
    move: int
    # What the felt says as the event begins, and once it has landed.
    opening: Banner | None
    closing: Banner | None
    spoken: str
    # The one that matters most comes first.
    sounds: tuple[str, ...]
    cheer: str = ""


def cues(events: Sequence[Event]) -> Iterator[Cue]:
    forced = False
    for event in events:
        view, what, played = event.view, event.what, event.view.result
        forced |= what is Happening.MUST_HIT
        opening, closing = _banner(rounds.remark(event)), None
        if what is Happening.PLAYER_DREW:
            # "You are bust" would give the card away, so it waits for the landing.
            enough = forced and view.hands[event.hand or 0].total >= view.rules.min_stand
            opening, closing = None, opening or _banner(rounds.twisted_for_you(view.rules) if enough else "")
        elif what in (Happening.SHUFFLED, Happening.PEEKED):
            closing = SILENCE
        elif what is Happening.REVEALED and forced:
            opening = SILENCE
        chips = () if view.cash is None else ("chips",)
        if what is Happening.REVEALED and not view.rules.hole_card:
            # There is no card to turn.
            yield Cue(event, 0, 0, opening, None, "", ())
            continue
        staking = what is Happening.BET or event.move in (Move.DOUBLE, Move.SPLIT, Move.INSURE)
        nothing_to_see = (
            (what is Happening.PEEKED and not opening)
            or (what is Happening.MOVED and event.move not in (Move.SPLIT, Move.INSURE))
            or (what is Happening.SETTLED and not chips)
        )
        wait, move = (0, 0) if nothing_to_see else _TIMES.get(what, (0, 0))
        cue = Cue(
            event,
            wait,
            move,
            opening,
            closing,
            rounds.announcement(event),
            chips if staking else _CARD_SOUNDS.get(what, ()),
        )
        if played:
            sounds = _RESULT_SOUNDS[played.outcome] + (() if played.outcome is Outcome.LOSE else chips)
            cue = cue._replace(opening=result_banner(view), sounds=sounds, cheer=rounds.cheer(played))
        yield cue


def family_cues(events: Sequence[FamilyEvent], banker: int) -> Iterator[Cue]:
    """`banker` is whoever had the bank before these events."""
    for last, event in zip([None, *events], events, strict=False):
        view, what, action = event.view, event.what, event.action
        (wait, move), sounds = _TIMES.get(what, (0, 0)), _CARD_SOUNDS.get(what, ())
        opening, closing = None, _banner(family.remark(event))
        if what in (Happening.MOVED, Happening.MUST_HIT, Happening.SHUFFLED):
            opening, closing = closing, SILENCE if what is Happening.SHUFFLED else None
        if what is Happening.BET and view.banker != banker:
            opening, closing, move = (
                Banner(family.bank_passes(family.name_of(view, view.banker))),
                SILENCE,
                1100,
            )
        elif what is Happening.DEALT:
            opening, move = SILENCE, 170
        elif action:
            computer = view.seats[action.seat].player.role is not Role.PERSON
            wait = _TO_BE_HEARD * (computer + (action.seat == view.banker and action.call is Call.STAND))
            sounds = ("chips",) if action.amount or action.call is Call.SPLIT else ()
        elif view.result:
            opening, move, sounds = result_banner(view), 800, (*_RESULT_SOUNDS[_outcome(view)], "chips")
        if (
            last
            and last.what in (Happening.PLAYER_DREW, Happening.REVEALED)
            and last.seat not in (None, event.seat)
        ):
            # The last card of a hand needs a look, before the table moves on or the hand is covered.
            wait, opening, closing = wait + _FOR_A_LOOK, None, closing or opening
        yield Cue(event, wait, move, opening, closing, family.announcement(event), sounds, family.cheer(view))


def result_banner(view: View | FamilyView) -> Banner | None:
    if view.result is None:
        return None
    if isinstance(view, FamilyView):
        return Banner(*family.result_lines(view), "triumph" if family.cheer(view) else _TONES[_outcome(view)])
    tone = "triumph" if rounds.cheer(view.result) else _TONES[view.result.outcome]
    return Banner(rounds.headline(view.result), result_detail(view.result), tone)


def _outcome(view: FamilyView) -> Outcome:
    """With several people there, one's win is another's loss."""
    return (
        outcome_of(view.result.nets[view.people[0]])
        if view.result and len(view.people) == 1
        else Outcome.PUSH
    )


def _banner(remark: str) -> Banner | None:
    return Banner(remark) if remark else None
