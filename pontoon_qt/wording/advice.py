"""The odds and the review, in words that a beginner understands."""

from decimal import Decimal

from pontoon_qt.analysis.results import Advice, by_value
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.wording.terms import counted, kind_name, listed, money, move_name, sentence_case


def situation(position: Position) -> str:
    """ "Hard 16 against 10"."""
    hand, up = position.hand, position.up
    if position.insurance_offered:
        return "Insurance"
    if Move.SPLIT in position.legal_moves:
        name = "Pair of " + ("aces" if hand.cards[0].rank == "A" else f"{hand.cards[0].points}s")
    else:
        name = f"{'Soft' if hand.soft else 'Hard'} {hand.total}"
    if up:
        return f"{name} against {'an ace' if up.rank == 'A' else up.points}"
    return f"{name} with {len(hand.cards)} cards"


def in_hundred(advice: Advice, rules: Rules) -> str:
    """ "Twist wins 41 games in 100, stick wins 36"."""
    moves = by_value(advice.values)
    if Move.INSURE in moves:
        return (
            f"The hidden card makes a {rules.words} {advice.dealer_natural * 100:.1f} times in 100."
            f" Insurance needs better than 1 in 3, so {advice.best.word(rules)}."
        )
    if wins := chances_that_decide(advice):
        first, *rest = (f"{move.word(rules)} wins {wins[move] * 100:.0f}" for move in moves)
        games = "game" if first.endswith(" 1") else "games"
        return sentence_case(", ".join([f"{first} {games} in 100", *rest])) + "."
    parts = [f"{move.word(rules)} {_gain(advice.values[move] * 100)}" for move in moves]
    return f"{sentence_case(_per_hundred(rules))}, on average: {', '.join(parts)}."


def chances_that_decide(advice: Advice) -> dict[Move, float] | None:
    """The chances of winning, where they alone say what each move is worth."""
    wins = advice.wins or {}
    enough = all(
        move in wins and abs(2 * wins[move] - 1 - value) < 1e-9 for move, value in advice.values.items()
    )
    return wins if enough else None


def final_hand_name(final: int | Kind, rules: Rules) -> str:
    return sentence_case(kind_name(final, rules)) if isinstance(final, Kind) else str(final)


def cost_text(advice: Advice, move: Move, rules: Rules) -> str:
    """How much worse than the best a move is."""
    wins, best = chances_that_decide(advice), advice.best
    if wins:
        return f"{move_name(move, rules)} wins {wins[move]:.1%} of games, and {best.word(rules)} {wins[best]:.1%}."
    cost = advice.cost(move) * 100
    return (
        f"{move_name(move, rules)} is worth {cost:.0f} less than {best.word(rules)}, {_per_hundred(rules)}."
    )


def rounded_parts(net: Decimal, expected: float, mistakes: float) -> tuple[Decimal, Decimal, Decimal]:
    """What edge, mistakes and luck each added to the net. Luck is the remainder, so that they add up."""
    coarse = net == int(net) and max(abs(expected), mistakes) >= 15
    edge, errors = (Decimal(f"{part:.{0 if coarse else 2}f}") for part in (expected, -mistakes))
    return edge, errors, net - edge - errors


def verdict(net: Decimal, expected: float, mistakes: float, stakes: bool) -> str:
    """ "You lost 120: 15 to the house edge, 45 to mistakes and 60 to bad luck"."""
    edge, errors, luck = rounded_parts(net, expected, mistakes)
    parts = (
        (edge, "to the house edge", "from your edge"),
        (errors, "to mistakes", ""),
        (luck, "to bad luck", "from good luck"),
    )
    losses = [f"{money(-amount)} {lost}" for amount, lost, _ in parts if amount < 0]
    gains = [f"{money(amount)} {gained}" for amount, _, gained in parts if amount > 0]
    size = money(abs(net)) if stakes else counted(abs(net), "point")
    opening = "You broke even" if net == 0 else f"You {'won' if net > 0 else 'lost'} {size}"
    sides = [listed(side, "and") for side in ((gains, losses) if net >= 0 else (losses, gains)) if side]
    return f"{opening}: {', less '.join(sides)}." if sides else f"{opening}."


def _per_hundred(rules: Rules) -> str:
    return "for every 100 you bet" if rules.stakes else "in points over 100 games"


def _gain(amount: float) -> str:
    size = f"{abs(amount):.0f}"
    return "breaks even" if size == "0" else f"{'wins' if amount > 0 else 'loses'} {size}"
