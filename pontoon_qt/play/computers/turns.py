"""The moves at a family table that no person chooses."""

from pontoon_qt.model.games import choice_in
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Choice
from pontoon_qt.model.seats import Action, Role
from pontoon_qt.model.view import View

_EASY_STICKS_ON = 16


def easy(choice: Choice) -> Action:
    seat = choice.turn.seat
    if choice.turn.betting:
        return Action(seat, None, choice.amounts[0])
    sticks = choice.held.hand.total >= _EASY_STICKS_ON and not choice.why_not(Move.STAND)
    return Action(seat, Move.STAND if sticks else Move.HIT)


def opinion(choice: Choice) -> Action:
    """What `sharp` would do."""
    # Only a table with a sharp player, or a hint there, pays for loading it.
    from pontoon_qt.play.computers.sharp import sharp

    return sharp(choice)


def computers_move(view: View) -> Action | None:
    """None unless the game is waiting for a computer."""
    if not view.turn or (role := view.seats[view.turn.seat].player.role) is Role.PERSON:
        return None
    # Late, as a launch does not need them.
    from pontoon_qt.play.computers.characters import bold, careful, lucky

    ways = {Role.EASY: easy, Role.SHARP: opinion, Role.BOLD: bold, Role.CAREFUL: careful, Role.LUCKY: lucky}
    return ways[role](choice_in(view))


def absent_move(view: View) -> Action | None:
    """The next move of a round that its people have left."""
    return (computers_move(view) or easy(choice_in(view))) if view.in_round else None
