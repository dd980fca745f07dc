"""What a first game teaches."""

from enum import StrEnum

from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.rule_terms import move_key, odds_text
from pontoon_qt.narration.terms import by_game, by_opponent


class Tip(StrEnum):
    """The values are stored in the settings."""

    AIM = "aim"
    # The same in Blackjack's words, which a player of Pontoon has yet to meet.
    BLACKJACK_AIM = "blackjack-aim"
    ACE = "ace"
    TRICK = "trick"
    LEAST = "least"
    KEYS = "keys"
    BET = "bet"
    BOXES = "boxes"
    INSURANCE = "insurance"
    FIRST_CARD = "first-card"
    BUYING = "buying"
    BANKING = "banking"
    BANK = "bank"
    PAID_TRICK = "paid-trick"
    PEEK = "peek"


def tip_text(tip: Tip, rules: Rules, alone: bool = True) -> tuple[str, str]:
    """A title, and a line under it."""
    moves = by_game(
        rules,
        say("Twist takes another card. Stick keeps what you have. Over 21 you are bust."),
        say("Hit takes another card. Stand keeps what you have. Over 21 you are bust."),
    )
    keys = by_game(
        rules,
        say(
            "Click the pack to twist. Or press {hit_key} to twist, and {stand_key} to stick.",
            hit_key=move_key(Move.HIT, rules),
            stand_key=move_key(Move.STAND, rules),
        ),
        say(
            "Click the pack to hit. Or press {hit_key} to hit, and {stand_key} to stand.",
            hit_key=move_key(Move.HIT, rules),
            stand_key=move_key(Move.STAND, rules),
        ),
    )
    aim = (
        by_opponent(
            rules, alone, say("Get nearer to 21 than the computer"), say("Get nearer to 21 than the dealer")
        ),
        moves,
    )
    return {
        Tip.AIM: aim,
        Tip.BLACKJACK_AIM: aim,
        Tip.ACE: (
            say("An ace is 1 or 11"),
            say("It counts as whichever suits you, so your next card cannot bust you."),
        ),
        Tip.TRICK: (
            say("Five cards make a trick"),
            say("Hold five without going bust, and you beat any total, even 21."),
        ),
        Tip.LEAST: (
            by_game(
                rules,
                say("You need {least} to stick", least=rules.min_stand),
                say("You need {least} to stand", least=rules.min_stand),
            ),
            say("Below that you must take a card. Jacks, queens and kings count 10."),
        ),
        Tip.KEYS: (say("There are quicker ways"), keys),
        Tip.BET: (
            say("Click chips to bet, then Deal"),
            say("It is play money. If it runs out, you start again."),
        ),
        Tip.BOXES: (
            say("Click a gold circle, then chips, then Deal"),
            say("The arrow keys choose a circle too. A right-click takes its bet back."),
        ),
        Tip.INSURANCE: (
            say("Insurance is a second bet"),
            say("It pays 2 to 1 if the dealer's second card makes the best hand. In the long run it loses."),
        ),
        Tip.FIRST_CARD: (
            say("Bet on your first card"),
            say(
                "You play against the bank: get nearer to 21, without going over. An ace is worth a big bet."
            ),
        ),
        Tip.BUYING: (
            say("Twist, buy or stick"),
            say(
                "A twist is a free card, face up. A bought one is face down, and its price joins your stake."
            ),
        ),
        Tip.BANK: (
            say("The bank goes round"),
            say("The banker plays last, against everyone, and wins ties. Get a pontoon to take the bank."),
        ),
        Tip.PAID_TRICK: (
            say("Five cards make a trick"),
            say(
                "Hold five without going bust. That beats any total, even 21, and pays {odds}.",
                odds=odds_text(rules.trick_pays),
            ),
        ),
        Tip.BANKING: (
            say("You are the bank"),
            say("You win ties, and may stick on any total. Whoever gets a pontoon takes the bank from you."),
        ),
        Tip.PEEK: (
            say("Peek, slide and let go"),
            say("Press Hold to peek and keep it down. Slide the mouse to your move, and let go there."),
        ),
    }[tip]
