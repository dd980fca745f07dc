"""Making the computer players' moves."""

from pontoon_qt.model.family.choices import Choice
from pontoon_qt.model.family.views import Action, Call, FamilyEvent, FamilyView, Role
from pontoon_qt.play.computers.sharp import sharp
from pontoon_qt.play.family_table import FamilyTable
from pontoon_qt.play.table import BaseTable, Table

_EASY_STICKS_ON = 16


def easy(choice: Choice) -> Action:
    seat = choice.turn.seat
    if choice.turn.betting:
        return Action(seat, Call.BET, choice.amounts[0])
    sticks = choice.holding.hand.total >= _EASY_STICKS_ON and not choice.why_not(Call.STAND)
    return Action(seat, Call.STAND if sticks else Call.HIT)


def own_choice(view: FamilyView) -> Choice | None:
    """What is being asked, as the seat that is asked sees it."""
    return Choice.of(view.seen_by([view.turn.seat])) if view.turn else None


def computers_move(view: FamilyView) -> Action | None:
    """None unless the game is waiting for a computer."""
    choice = own_choice(view)
    if choice is None or choice.seat.player.role is Role.PERSON:
        return None
    return sharp(choice) if choice.seat.player.role is Role.SHARP else easy(choice)


def let_computers_play(table: FamilyTable) -> tuple[FamilyEvent, ...]:
    """Until it is a person's turn, or the round is over."""
    return table.play_while(computers_move)


def play_out(table: BaseTable) -> bool:
    """Finish a round that a person has begun and is walking away from. False if there is none."""
    played = table.tally.played
    if isinstance(table, Table):
        table.play_out()
    elif isinstance(table, FamilyTable) and table.person_has_moved:
        table.play_while(_anyones_move)
    return table.tally.played > played


def _anyones_move(view: FamilyView) -> Action | None:
    """People's hands are played as `easy` would."""
    choice = own_choice(view)
    return computers_move(view) or easy(choice) if choice else None
