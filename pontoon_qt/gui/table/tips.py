"""A few tips for a first game, each given once, when it is of use."""

from pontoon_qt.gui.table.tips_words import Tip
from pontoon_qt.model.events import View
from pontoon_qt.model.family.choices import Choice
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Question, question_in
from pontoon_qt.storage.settings import Settings


def take_tip(view: View, settings: Settings) -> Tip | None:
    return _take(_suited_to(view), settings)


def take_family_tip(choice: Choice, settings: Settings) -> Tip | None:
    if choice.turn.betting or choice.banking:
        return _take([Tip.BANKING if choice.banking else Tip.FIRST_CARD], settings)
    suits = {Tip.BUYING: True, Tip.ACE: choice.holding.hand.soft, Tip.TRICK: len(choice.holding.lying) > 2}
    return _take([tip for tip, suited in suits.items() if suited], settings)


def _take(suited: list[Tip], settings: Settings) -> Tip | None:
    """The first that has not been given."""
    given = settings.tips_given
    tip = next((tip for tip in suited if settings.tips and tip not in given), None)
    if tip:
        settings.tips_given = (*given, tip)
    return tip


def _suited_to(view: View) -> list[Tip]:
    question, position = question_in(view), view.position
    if question is Question.BET and not view.hands:
        return [Tip.BET]
    if question is Question.INSURANCE:
        return [Tip.INSURANCE]
    if position is None:
        return []
    hand = position.hand
    suits = {
        Tip.AIM: True,
        Tip.ACE: hand.soft,
        Tip.TRICK: view.rules.five_card_trick and len(hand.cards) > 2 and hand.hard_total < 17,
        Tip.LEAST: Move.STAND not in position.legal_moves,
        Tip.KEYS: True,
    }
    return [tip for tip, suited in suits.items() if suited]
