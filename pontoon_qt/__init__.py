"""Pontoon and Blackjack. What is exported here is public; every other name may change."""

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
]
