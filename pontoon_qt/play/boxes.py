"""The moves at a box against the house that no person chooses.

All that play knows of the odds is the chart here. It is asked of a `Position`, which holds no hidden card.
"""

from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.seats import Action, Role
from pontoon_qt.model.view import View

_EASY_STANDS_ON = 17


def easy(position: Position) -> Move:
    """Where it may not take a card, as with a split ace, it stands."""
    wanted = (Move.HIT, Move.STAND) if position.hand.total < _EASY_STANDS_ON else (Move.STAND, Move.HIT)
    return _first_legal(position, Move.DECLINE, *wanted)


def sharp(position: Position) -> Move:
    # Only a table with a sharp player pays for loading it.
    from pontoon_qt.odds.solver import strategy_chart

    move = strategy_chart(position.rules).move_for(position)
    return move if move and move in position.legal_moves else easy(position)


def prepare(view: View) -> None:
    """Work out the chart ahead of a sharp player's first move. It takes a while, so the window does it in a job."""
    if view.against_house and any(seat.player.role is Role.SHARP for seat in view.seats):
        from pontoon_qt.odds.solver import strategy_chart

        strategy_chart(view.rules)


def computers_move(view: View) -> Action | None:
    """None unless the game is waiting for a computer."""
    if not (view.position and view.turn) or view.turn.seat in view.people:
        return None
    choose = sharp if view.seats[view.turn.seat].player.role is Role.SHARP else easy
    return Action(view.turn.seat, choose(view.position))


def absent_move(view: View) -> Action | None:
    """The next move of a round that you have left. Your boxes take no card that they need not."""
    if not view.position:
        return None
    seat = view.turn.seat if view.turn else 0
    return computers_move(view) or Action(
        seat, _first_legal(view.position, Move.DECLINE, Move.STAND, Move.HIT)
    )


def _first_legal(position: Position, *moves: Move) -> Move:
    return next(move for move in moves if move in position.legal_moves)
