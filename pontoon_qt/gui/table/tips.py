"""A few tips for a first game, each given once, when it is of use."""

from pontoon_qt.gui.table.tips_words import Tip
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Choice, Question
from pontoon_qt.storage.settings import Settings


def take_tip(choice: Choice, settings: Settings) -> Tip | None:
    """The first that suits and has not been given."""
    given = settings.tips_given
    tip = next((tip for tip in _suited_to(choice) if settings.tips and tip not in given), None)
    if tip:
        settings.tips_given = (*given, tip)
    return tip


def _suited_to(choice: Choice) -> list[Tip]:
    view, question = choice.view, choice.question
    if question is Question.BET and not view.settled:
        return [Tip.FIRST_CARD if view.in_round else Tip.BET]
    if question is Question.INSURANCE:
        return [Tip.INSURANCE]
    if question is not Question.MOVE:
        return []
    if choice.banking:
        return [Tip.BANKING]
    hand = choice.held.hand
    suits = {
        Tip.BUYING: abilities(view.rules).priced_cards,
        Tip.AIM: view.alone,
        Tip.ACE: hand.soft,
        Tip.TRICK: view.rules.five_card_trick
        and len(hand.cards) > 2
        and (hand.hard_total < 17 or not view.alone),
        Tip.LEAST: view.alone and Move.STAND not in choice.legal_moves,
        Tip.KEYS: view.alone,
    }
    return [tip for tip, suited in suits.items() if suited]
