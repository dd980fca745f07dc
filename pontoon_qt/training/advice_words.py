"""The odds, in words that a beginner understands."""

from collections.abc import Iterable
from decimal import Decimal
from itertools import combinations, groupby
from typing import NamedTuple

from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, Position, may_rescue
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import by_game, card_symbols, listed, move_name, moves_listed
from pontoon_qt.odds.results import TIE, Advice, Suiting, by_value, suiting

# Figures in 100 that still agree to this many decimals are called level.
_MOST_PLACES = 2
# Two cards that need a third for 6-7-8, by their total.
DRAWS = {13: "6-7", 14: "6-8", 15: "7-8"}
# With so many cards, one more can earn a bonus.
_NEAR_BONUS = 4


class Situation(NamedTuple):
    """A position as Review names and groups it. Grades store these values, and never the words."""

    # "insurance", "pair", "soft", "hard", "doubled" where it may be rescued, or "draw" for two cards of 6-7-8.
    kind: str
    # The hand's total, or the points of one card of a pair.
    points: int = 0
    # The points of the dealer's card; and where none shows or a bonus is near, how many cards the hand has.
    up: int | None = None
    cards: int | None = None
    # A `Suiting`, where a bonus goes by it.
    suits: str | None = None

    @classmethod
    def of(cls, position: Position) -> "Situation":
        rules, hand, up = position.rules, position.hand, position.up
        if position.insurance_offered:
            return cls("insurance")
        size, first, suits = len(hand.cards), hand.cards[0].points, suiting(hand, rules)
        near_bonus = rules.bonuses and size >= _NEAR_BONUS and not hand.doubled
        against = up.points if up else None, size if near_bonus or not up else None
        if may_rescue(hand, rules):
            return cls("doubled", hand.total, *against)
        if Move.SPLIT in position.legal_moves or (suits and hand.total == 2 * first == 14):
            return cls("pair", first, *against, suits)
        if suits and hand.total in DRAWS:
            return cls("draw", hand.total, *against, suits)
        return cls("soft" if hand.soft else "hard", hand.total, *against)

    @property
    def hand(self) -> Hand:
        """As much of it as naming a move needs."""
        return Hand(doubled=self.kind == "doubled")

    def __str__(self) -> str:
        """Such as "Hard 16 against 10". `review --json` prints it, so its English must not change."""
        if self.kind == "insurance":
            return say("Insurance")
        return self.facing(self._hand_name)

    def facing(self, name: str) -> str:
        """The hand of that name, with whatever else the best move goes by."""
        up = self.up
        if self.suits == Suiting.SUITED:
            name = say("{hand} in one suit", hand=name)
        elif self.suits == Suiting.SPADES:
            name = say("{hand} in spades", hand=name)
        if self.cards:
            name = say("{hand} with {held} cards", hand=name, held=self.cards)
        if up is None:
            return name
        if up == 1:
            return say("{hand} against an ace", hand=name)
        return say("{hand} against {up}", hand=name, up=up)

    @property
    def _hand_name(self) -> str:
        match self.kind:
            case "pair":
                return (
                    say("Pair of aces") if self.points == 1 else say("Pair of {points}s", points=self.points)
                )
            case "draw":
                return DRAWS[self.points]
            case "doubled":
                return say("Doubled {total}", total=self.points)
            case "soft":
                return say("Soft {total}", total=self.points)
        return say("Hard {total}", total=self.points)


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
    gains = ", ".join(_gain(move.word(rules, advice.hand), amount) for move, amount in amounts.items())
    if chances_that_decide(advice):
        odds = _games_won(amounts, rules, advice.hand)
    elif rules.stakes:
        odds = say("For every 100 you bet, on average: {gains}.", gains=gains)
    else:
        odds = say("In points over 100 rounds, on average: {gains}.", gains=gains)
    alike = ([move for move, _ in group] for _, group in groupby(amounts.items(), lambda pair: pair[1]))
    return " ".join((odds, *(_level(moves, rules, advice.hand) for moves in alike if len(moves) > 1)))


def chances_that_decide(advice: Advice) -> dict[Move, float] | None:
    """The chances of winning, where they alone say what each move is worth."""
    wins = advice.wins or {}
    enough = all(
        move in wins and abs(2 * wins[move] - 1 - value) < 1e-9 for move, value in advice.values.items()
    )
    return wins if enough else None


def cost_text(advice: Advice, move: Move, rules: Rules) -> str:
    """How much worse than the best a move is."""
    name, best = move_name(move, rules, advice.hand), advice.best.word(rules, advice.hand)
    amounts = worths(advice, 1)
    if amounts[move] == amounts[advice.best]:
        return _level([advice.best, move], rules, advice.hand)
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
        return by_game(
            rules,
            say("The second card makes a pontoon exactly 1 time in 3, so insurance breaks even."),
            say("The second card makes a blackjack exactly 1 time in 3, so insurance breaks even."),
        )
    return by_game(
        rules,
        say(
            "The second card makes a pontoon {times} times in 100. Insurance needs better than 1"
            " in 3, so {move}.",
            times=hundredths((advice.dealer_natural, 1 / 3), 1)[0],
            move=advice.best.word(rules),
        ),
        say(
            "The second card makes a blackjack {times} times in 100. Insurance needs better than"
            " 1 in 3, so {move}.",
            times=hundredths((advice.dealer_natural, 1 / 3), 1)[0],
            move=advice.best.word(rules),
        ),
    )


def _level(moves: list[Move], rules: Rules, hand: Hand | None) -> str:
    return say("{moves} are as good as each other.", moves=moves_listed(moves, rules, "and", hand))


def _games_won(wins: dict[Move, Decimal], rules: Rules, hand: Hand | None) -> str:
    (first, count), *rest = wins.items()
    best = move_name(first, rules, hand)
    others = [
        say("{move} wins {amount}", move=move.word(rules, hand), amount=amount) for move, amount in rest
    ]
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
    if position.elsewhere:
        reasons.append(say("the {count} cards at the other boxes", count=len(position.elsewhere)))
    if elsewhere:
        reasons.append(elsewhere)
    cards = listed(reasons, "and")
    if chart_is_right:
        return say(
            "The chart's {chart} is right too, but with {cards}, {best} is finer.",
            chart=chart.word(rules, position.hand),
            cards=cards,
            best=best.word(rules, position.hand),
        )
    return say(
        "The chart says {chart}, but with {cards}, that is a blunder.",
        chart=chart.word(rules, position.hand),
        cards=cards,
    )
