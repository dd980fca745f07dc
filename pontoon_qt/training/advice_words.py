"""The odds, in words that a beginner understands."""

from collections.abc import Iterable
from decimal import Decimal
from itertools import combinations, groupby
from typing import NamedTuple

from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import card_symbols, listed, move_name, moves_listed, natural
from pontoon_qt.odds.results import TIE, Advice, by_value

# Figures in 100 that still agree to this many decimals are called level.
_MOST_PLACES = 2


class Situation(NamedTuple):
    """A position as Review names and groups it. Grades store these values, and never the words."""

    # "insurance", "pair", "soft" or "hard".
    kind: str
    # The hand's total, or the points of one card of a pair.
    points: int = 0
    # The points of the dealer's card; or where none shows, how many cards the hand has.
    up: int | None = None
    cards: int | None = None

    @classmethod
    def of(cls, position: Position) -> "Situation":
        hand, up = position.hand, position.up
        if position.insurance_offered:
            return cls("insurance")
        against = (up.points, None) if up else (None, len(hand.cards))
        if Move.SPLIT in position.legal_moves:
            return cls("pair", hand.cards[0].points, *against)
        return cls("soft" if hand.soft else "hard", hand.total, *against)

    def __str__(self) -> str:
        """Such as "Hard 16 against 10". `review --json` prints it, so its English must not change."""
        kind, points, up, cards = self
        if kind == "insurance":
            return say("Insurance")
        if kind == "pair":
            name = say("Pair of aces") if points == 1 else say("Pair of {points}s", points=points)
        else:
            name = say("Soft {total}", total=points) if kind == "soft" else say("Hard {total}", total=points)
        if up is None:
            return say("{hand} with {held} cards", hand=name, held=cards)
        if up == 1:
            return say("{hand} against an ace", hand=name)
        return say("{hand} against {up}", hand=name, up=up)


def hundredths(shares: Iterable[float], least_places: int = 0) -> list[Decimal]:
    """Each share as so many in 100, with the fewest decimals that tell them apart."""
    # The first rounding stops floating-point noise from parting equals.
    exact = [round(Decimal(share * 100), 8) for share in shares]

    def rounded(places: int) -> list[Decimal]:
        # Adding zero turns -0 into 0.
        return [round(amount, places) + 0 for amount in exact]

    def equal_pairs(places: int) -> list[bool]:
        return [one == other for one, other in combinations(rounded(places), 2)]

    choices = range(least_places, _MOST_PLACES + 1)
    return rounded(next(places for places in choices if equal_pairs(places) == equal_pairs(_MOST_PLACES)))


def worths(advice: Advice, least_places: int = 0) -> dict[Move, Decimal]:
    """Best move first: the games won in 100 where they decide, or else the gain over 100 bets."""
    moves, shares = by_value(advice.values), chances_that_decide(advice) or advice.values
    return dict(zip(moves, hundredths((shares[move] for move in moves), least_places), strict=True))


def in_hundred(advice: Advice, rules: Rules) -> str:
    """ "Twist wins 41 rounds in 100, stick wins 36"."""
    if Move.INSURE in advice.values:
        return _insurance_odds(advice, rules)
    amounts = worths(advice)
    gains = ", ".join(_gain(move.word(rules), amount) for move, amount in amounts.items())
    if chances_that_decide(advice):
        odds = _games_won(amounts, rules)
    elif rules.stakes:
        odds = say("For every 100 you bet, on average: {gains}.", gains=gains)
    else:
        odds = say("In points over 100 rounds, on average: {gains}.", gains=gains)
    alike = ([move for move, _ in group] for _, group in groupby(amounts.items(), lambda pair: pair[1]))
    return " ".join((odds, *(_level(moves, rules) for moves in alike if len(moves) > 1)))


def chances_that_decide(advice: Advice) -> dict[Move, float] | None:
    """The chances of winning, where they alone say what each move is worth."""
    wins = advice.wins or {}
    enough = all(
        move in wins and abs(2 * wins[move] - 1 - value) < 1e-9 for move, value in advice.values.items()
    )
    return wins if enough else None


def cost_text(advice: Advice, move: Move, rules: Rules) -> str:
    """How much worse than the best a move is."""
    name, best, amounts = move_name(move, rules), advice.best.word(rules), worths(advice, 1)
    if amounts[move] == amounts[advice.best]:
        return _level([advice.best, move], rules)
    if chances_that_decide(advice):
        return say(
            "{move} wins {chance}% of rounds, and {best} {best_chance}%.",
            move=name,
            chance=amounts[move],
            best=best,
            best_chance=amounts[advice.best],
        )
    cost = hundredths((advice.cost(move), 0))[0]
    if rules.stakes:
        return say(
            "{move} is worth {cost} less than {best}, for every 100 you bet.", move=name, cost=cost, best=best
        )
    return say(
        "{move} is worth {cost} less than {best}, in points over 100 rounds.", move=name, cost=cost, best=best
    )


def _insurance_odds(advice: Advice, rules: Rules) -> str:
    if abs(advice.dealer_natural - 1 / 3) < TIE:
        return say(
            "The second card makes a {natural} exactly 1 time in 3, so insurance breaks even.",
            natural=natural(rules),
        )
    return say(
        "The second card makes a {natural} {times} times in 100."
        " Insurance needs better than 1 in 3, so {move}.",
        natural=natural(rules),
        times=hundredths((advice.dealer_natural, 1 / 3), 1)[0],
        move=advice.best.word(rules),
    )


def _level(moves: list[Move], rules: Rules) -> str:
    return say("{moves} are as good as each other.", moves=moves_listed(moves, rules, "and"))


def _games_won(wins: dict[Move, Decimal], rules: Rules) -> str:
    (first, count), *rest = wins.items()
    best = move_name(first, rules)
    others = [say("{move} wins {amount}", move=move.word(rules), amount=amount) for move, amount in rest]
    if not others:
        return say_count(
            "{move} wins {count} round in 100.", "{move} wins {count} rounds in 100.", count, move=best
        )
    return say_count(
        "{move} wins {count} round in 100, {others}.",
        "{move} wins {count} rounds in 100, {others}.",
        count,
        move=best,
        others=", ".join(others),
    )


def _gain(move: str, amount: Decimal) -> str:
    if amount > 0:
        return say("{move} wins {amount}", move=move, amount=amount)
    if amount < 0:
        return say("{move} loses {amount}", move=move, amount=-amount)
    return say("{move} breaks even", move=move)


def finer_play(position: Position, elsewhere: str, best: Move, chart: Move, chart_is_right: bool) -> str:
    """Names the cards that make another move better than the chart's."""
    rules, others = position.rules, [card for hand in position.other_hands for card in hand.cards]
    reasons = [say("{cards} in your hand", cards=card_symbols(position.hand.cards))]
    if others:
        reasons.append(say("{cards} beside it", cards=card_symbols(others)))
    if elsewhere:
        reasons.append(elsewhere)
    cards = listed(reasons, "and")
    if chart_is_right:
        return say(
            "The chart's {chart} is right too, but with {cards}, {best} is finer.",
            chart=chart.word(rules),
            cards=cards,
            best=best.word(rules),
        )
    return say(
        "The chart says {chart}, but with {cards}, that is a blunder.", chart=chart.word(rules), cards=cards
    )
