"""Pontoon and Blackjack. What is exported here is public; every other name may change."""

import os

from pontoon_qt.model.cards import Card
from pontoon_qt.model.events import Event, Happening, View
from pontoon_qt.model.game import Game, Phase
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.moves import IllegalMove, Move
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.rules import Rules, RulesError
from pontoon_qt.model.settlement import HandResult, Outcome, Reason, Round

__version__ = "1.0.0"

__all__ = [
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
    "Round",
    "Rules",
    "RulesError",
    "View",
    "load_rules",
]


def load_rules(name_or_file: str | os.PathLike[str] = "pontoon") -> Rules:
    """A built-in game, one of the player's own, or a rules file. Raises `RulesError`."""
    # A program that only plays a Game is spared these, which add half to the time of the import.
    from pontoon_qt.storage.games import Games
    from pontoon_qt.storage.paths import data_folder

    return Games(data_folder()).load(os.fspath(name_or_file)).rules
