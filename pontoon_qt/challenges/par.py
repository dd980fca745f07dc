"""The coach as a player, who sees only what the player would."""

from datetime import date

from pontoon_qt.challenges.progress import DAILY_ROUNDS
from pontoon_qt.challenges.solving import CLASSIC
from pontoon_qt.model.house.game import Game
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.settlement import Round
from pontoon_qt.odds import solver


def daily_game(day: date, number: int, rules: Rules = CLASSIC) -> Game:
    """Each round has a pack of its own, so that one round's choices never shift the next."""
    return Game(rules, seed=int(f"{day:%Y%m%d}{number:02}"))


def coach_plays(game: Game) -> Round:
    """Deal a round, and make the best move at each turn."""
    view = game.deal()[-1].view
    while view.position:
        view = game.play(solver.advise(view.position).best)[-1].view
    assert view.result
    return view.result


def coach_rounds(day: date) -> list[Round]:
    """Its wins are the day's par. The first call loads NumPy, so make it off the GUI thread."""
    return [coach_plays(daily_game(day, number + 1)) for number in range(DAILY_ROUNDS)]
