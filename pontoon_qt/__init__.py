"""Pontoon and Blackjack. What is exported here is public; every other name may change."""

import os
from dataclasses import dataclass

from pontoon_qt.model.bonuses import Bonus
from pontoon_qt.model.cards import Card
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.house.game import Game, Phase
from pontoon_qt.model.moves import IllegalMove, Move
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.rules import Rules, RulesError
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import HandResult, Outcome, Reason, Round
from pontoon_qt.model.view import View

__version__ = "3.0.0"

__all__ = [
    "Bonus",
    "Card",
    "Event",
    "Game",
    "Hand",
    "HandResult",
    "Happening",
    "IllegalMove",
    "Kind",
    "Move",
    "Outcome",
    "Pack",
    "Phase",
    "Reason",
    "Recommendation",
    "Round",
    "Rules",
    "RulesError",
    "View",
    "advise",
    "edge",
    "load_rules",
]


@dataclass(frozen=True)
class Recommendation:
    """The best move, and each legal move's expected net in first bets."""

    best: Move
    values: dict[Move, float]


def advise(game: Game) -> Recommendation:
    """Exact values for the move that `game` awaits, from the cards that show. Raises `IllegalMove` if none."""
    from pontoon_qt.odds import solver

    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game, not {type(game).__name__}")
    if not (position := game.view.position):
        raise IllegalMove(say("No round is in play: deal first"))
    advice = solver.advise(position)
    return Recommendation(advice.best, advice.values)


def edge(rules: Rules) -> float:
    """The expected net, in bets, of a round from a full pack, played perfectly and never insured."""
    from pontoon_qt.odds import solver

    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be Rules, such as load_rules('pontoon') gives, not {rules!r}")
    return solver.edge(rules)


def load_rules(name_or_file: str | os.PathLike[str] = "pontoon") -> Rules:
    """A built-in game, one of the player's own, or a rules file. Raises `RulesError`."""
    # A program that only plays a Game is spared these, which add half to the time of the import.
    from pontoon_qt.storage.games.catalogue import Games
    from pontoon_qt.storage.paths import data_folder

    return Games(data_folder()).load(os.fspath(name_or_file)).rules
