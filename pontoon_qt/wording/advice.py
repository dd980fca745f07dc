"""The odds, in words that a beginner understands."""

from pontoon_qt.analysis.results import Advice, by_value
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.wording.terms import move_name, natural


def situation(position: Position) -> str:
    """ "Hard 16 against 10". Reviews store this text and `review --json` prints it, so it must not change."""
    hand, up = position.hand, position.up
    if position.insurance_offered:
        return say("Insurance")
    if Move.SPLIT in position.legal_moves:
        first = hand.cards[0]
        name = say("Pair of aces") if first.rank == "A" else say("Pair of {points}s", points=first.points)
    else:
        name = say("Soft {total}", total=hand.total) if hand.soft else say("Hard {total}", total=hand.total)
    if up is None:
        return say("{hand} with {held} cards", hand=name, held=len(hand.cards))
    if up.rank == "A":
        return say("{hand} against an ace", hand=name)
    return say("{hand} against {up}", hand=name, up=up.points)


def in_hundred(advice: Advice, rules: Rules) -> str:
    """ "Twist wins 41 games in 100, stick wins 36"."""
    moves = by_value(advice.values)
    if Move.INSURE in moves:
        return say(
            "The hidden card makes a {natural} {times:.1f} times in 100."
            " Insurance needs better than 1 in 3, so {move}.",
            natural=natural(rules),
            times=advice.dealer_natural * 100,
            move=advice.best.word(rules),
        )
    if wins := chances_that_decide(advice):
        return _games_won(moves, wins, rules)
    gains = ", ".join(_gain(move.word(rules), round(advice.values[move] * 100)) for move in moves)
    if rules.stakes:
        return say("For every 100 you bet, on average: {gains}.", gains=gains)
    return say("In points over 100 games, on average: {gains}.", gains=gains)


def chances_that_decide(advice: Advice) -> dict[Move, float] | None:
    """The chances of winning, where they alone say what each move is worth."""
    wins = advice.wins or {}
    enough = all(
        move in wins and abs(2 * wins[move] - 1 - value) < 1e-9 for move, value in advice.values.items()
    )
    return wins if enough else None


def cost_text(advice: Advice, move: Move, rules: Rules) -> str:
    """How much worse than the best a move is."""
    name, best, cost = move_name(move, rules), advice.best.word(rules), advice.cost(move) * 100
    if wins := chances_that_decide(advice):
        return say(
            "{move} wins {chance:.1%} of games, and {best} {best_chance:.1%}.",
            move=name,
            chance=wins[move],
            best=best,
            best_chance=wins[advice.best],
        )
    if rules.stakes:
        return say(
            "{move} is worth {cost:.0f} less than {best}, for every 100 you bet.",
            move=name,
            cost=cost,
            best=best,
        )
    return say(
        "{move} is worth {cost:.0f} less than {best}, in points over 100 games.",
        move=name,
        cost=cost,
        best=best,
    )


def _games_won(moves: list[Move], wins: dict[Move, float], rules: Rules) -> str:
    best, count = move_name(moves[0], rules), round(wins[moves[0]] * 100)
    others = [
        say("{move} wins {amount}", move=move.word(rules), amount=round(wins[move] * 100))
        for move in moves[1:]
    ]
    if not others:
        return say_count(
            "{move} wins {count} game in 100.", "{move} wins {count} games in 100.", count, move=best
        )
    return say_count(
        "{move} wins {count} game in 100, {others}.",
        "{move} wins {count} games in 100, {others}.",
        count,
        move=best,
        others=", ".join(others),
    )


def _gain(move: str, amount: int) -> str:
    if amount > 0:
        return say("{move} wins {amount}", move=move, amount=amount)
    return (
        say("{move} loses {amount}", move=move, amount=-amount)
        if amount
        else say("{move} breaks even", move=move)
    )
