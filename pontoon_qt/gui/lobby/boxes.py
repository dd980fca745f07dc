"""The other players and side bets that were last chosen for each game."""

from dataclasses import dataclass
from typing import ClassVar

from pontoon_qt.model.house.boxes import ONE_BOX, Boxes
from pontoon_qt.storage.games.catalogue import NamedGame


@dataclass
class ChosenBoxes:
    NAME: ClassVar[str] = "boxes"

    by_game: tuple[tuple[str, Boxes], ...] = ()

    def at(self, game: NamedGame) -> Boxes:
        """Less whatever the game's rules have since come to bar."""
        roles, side_bets = dict(self.by_game).get(game.name, ONE_BOX)
        return Boxes(
            ONE_BOX.roles if Boxes(roles).why_not(game.rules) else roles,
            tuple(bet for bet in dict.fromkeys(side_bets) if not bet.why_not(game.rules)),
        )

    def keep(self, game: NamedGame, boxes: Boxes) -> None:
        self.by_game = tuple((dict(self.by_game) | {game.name: boxes}).items())
