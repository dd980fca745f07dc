"""The simulator's list of games."""

from collections.abc import Iterable

from PySide6.QtWidgets import QComboBox

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.storage.games.catalogue import NamedGame


class GameBox:
    def __init__(self, box: QComboBox) -> None:
        self._box, self.activated = box, box.activated
        self._games: list[NamedGame] = []

    @property
    def chosen(self) -> NamedGame:
        return self._games[self._box.currentIndex()]

    def offer(self, games: Iterable[NamedGame], table: NamedGame, name: str) -> None:
        self._list(games, table)
        # A game with no bets is nowhere to start.
        self._choose_first([game for game in self._games if game.name == name and game.rules.stakes])

    def follow(self, games: Iterable[NamedGame], table: NamedGame) -> None:
        """The choice stays, unless that game has been deleted."""
        shown = self.chosen
        self._list(games, table)
        # Backwards, so that the game as it is now comes before the table's version of it.
        named = [game for game in reversed(self._games) if game.name == shown.name]
        self._choose_first([game for game in named if game.rules == shown.rules] or named)

    def _list(self, games: Iterable[NamedGame], table: NamedGame) -> None:
        self._games = [game for game in games if abilities(game.rules).exact_odds]
        titles = [short_title(game.label) for game in self._games]
        is_listed = any((game.name, game.rules) == (table.name, table.rules) for game in self._games)
        if not is_listed and abilities(table.rules).exact_odds:
            self._games.insert(0, table)
            titles.insert(0, say("{game} (at this table)", game=short_title(table.rules.title)))
        self._box.clear()
        self._box.addItems(titles)

    def _choose_first(self, wanted: list[NamedGame]) -> None:
        countable = [game for game in self._games if game.rules.shuffle_after_cards]
        self._box.setCurrentIndex(self._games.index((wanted or countable)[0]))
