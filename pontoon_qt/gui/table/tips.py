"""A few tips for a first game, each given once, when it is of use."""

from pontoon_qt.gui.table.tips_words import Tip
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Choice, Question
from pontoon_qt.storage.settings import Settings


def take_tip(choice: Choice, settings: Settings, peeking: bool = False) -> Tip | None:
    """The first that suits and has not been given."""
    given = settings.tips_given
    suited = [Tip.PEEK] * (peeking and choice.question is Question.MOVE) + _suited_to(choice)
    tip = next((tip for tip in suited if settings.tips and tip not in given), None)
    if tip:
        settings.tips_given = (*given, tip)
    return tip


def _suited_to(choice: Choice) -> list[Tip]:
    view, question = choice.view, choice.question
    if not view.against_house:
        return _suited_in_company(choice)
    if question is Question.BET and not view.settled:
        return [Tip.BOXES if view.full_table else Tip.BET]
    if question is Question.INSURANCE:
        return [Tip.INSURANCE]
    if question is not Question.MOVE:
        return []
    hand = choice.held.hand
    suits = {
        Tip.AIM if view.rules.words == "pontoon" else Tip.BLACKJACK_AIM: True,
        Tip.ACE: hand.soft,
        Tip.TRICK: view.rules.five_card_trick and len(hand.cards) > 2 and hand.hard_total < 17,
        Tip.LEAST: Move.STAND not in choice.legal_moves,
        Tip.KEYS: True,
    }
    return [tip for tip, suited in suits.items() if suited]


def _suited_in_company(choice: Choice) -> list[Tip]:
    """With several people looking on, which tip is given must not depend on a hidden card."""
    view = choice.view
    if not view.in_round:
        return []
    if choice.banking:
        return [Tip.BANKING]
    if choice.turn.betting:
        # One a round at most. Some never hold three cards, but will see another's trick paid.
        return [Tip.FIRST_CARD, Tip.BANK, Tip.PAID_TRICK][: view.round_number]
    # A covered hand has more cards than can be seen.
    hand, cards = choice.held.hand, len(choice.held.placed)
    suits = {
        Tip.BUYING: cards == 2 and Move.DOUBLE in choice.legal_moves,
        Tip.PAID_TRICK: cards > 2,
        Tip.ACE: hand.soft and len(view.people) == 1,
        Tip.BANK: view.round_number > 1,
    }
    return [tip for tip, suited in suits.items() if suited]
