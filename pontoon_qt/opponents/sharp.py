"""The `sharp` player."""

from pontoon_qt.model.family.choices import Choice
from pontoon_qt.model.family.views import Action, Call


def sharp(choice: Choice) -> Action:
    call = choice.legal_calls[0]
    return Action(choice.turn.seat, call, choice.amounts[0] if call is Call.BET else None)
