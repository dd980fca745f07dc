"""How one game's chart differs from another's."""

from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.chart import SUIT_MARKS
from pontoon_qt.narration.rule_terms import move_key
from pontoon_qt.narration.terms import short_title
from pontoon_qt.odds.results import Suiting
from pontoon_qt.training.advice_words import hundredths
from pontoon_qt.training.differences import Difference


def difference_text(difference: Difference, rules: Rules, other: Rules) -> str:
    game, move = short_title(other.title), difference.move.word(rules, difference.hand)
    if difference.failing:
        first = difference.failing.word(rules)
        said = say("Where you cannot {first}, {game} says {move}.", first=first, game=game, move=move)
    elif difference.cards:
        said = say("With {cards} cards, {game} says {move}.", cards=difference.cards, game=game, move=move)
    elif difference.suits:
        said = {
            Suiting.MIXED: say("With two of 6, 7 and 8, {game} says {move}.", game=game, move=move),
            Suiting.SUITED: say(
                "With two of 6, 7 and 8 in one suit, {game} says {move}.", game=game, move=move
            ),
            Suiting.SPADES: say(
                "With two of 6, 7 and 8 in spades, {game} says {move}.", game=game, move=move
            ),
        }[difference.suits]
    else:
        said = say("{game} says {move}.", game=game, move=move)
    return " ".join((said, _worth(difference.cost, rules)))


def difference_code(difference: Difference, rules: Rules) -> str:
    """In the chart's own manner: a small letter for a fallback, and any number of cards or mark of suits first."""
    letter = move_key(difference.move, rules)
    if difference.failing:
        letter = move_key(difference.move, rules).lower()
    mark = SUIT_MARKS[difference.suits] if difference.suits else difference.cards or ""
    return f"{mark}{letter}"


def differences_legend(count: int, other: Rules) -> str:
    if not count:
        return differences_found(count, other)
    return say_count(
        "{count} cell differs from {game}, whose move follows the mark.",
        "{count} cells differ from {game}, whose move follows the mark.",
        count,
        game=short_title(other.title),
    )


def differences_found(count: int, other: Rules) -> str:
    if not count:
        return say("No cell differs from {game}.", game=short_title(other.title))
    return say_count(
        "{count} cell differs from {game}, and has a dark corner. Point at it for what that is worth.",
        "{count} cells differ from {game}, and have a dark corner. Point at one for what that is worth.",
        count,
        game=short_title(other.title),
    )


def _worth(cost: float | None, rules: Rules) -> str:
    if cost is None:
        return say("That is not allowed here.")
    amount = hundredths((cost, 0), 1)[0]
    if rules.stakes:
        return say("Here that costs {amount} for every 100 you bet.", amount=amount)
    return say("Here that costs {amount}, in points over 100 rounds.", amount=amount)
