"""Choosing a game and where its pack comes from."""

import os
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from pontoon_qt.gui.lobby import words
from pontoon_qt.gui.lobby.boxes import ChosenBoxes
from pontoon_qt.gui.lobby.game_art import GameArt
from pontoon_qt.gui.lobby.game_tiles import GameTiles, Tile
from pontoon_qt.gui.lobby.pack_files import browse_for_pack
from pontoon_qt.gui.table import match_words
from pontoon_qt.gui.table.felt.backdrop import Backdrop, make_main, style_as_table
from pontoon_qt.gui.table.rulebooks.rulebook import rulebook
from pontoon_qt.gui.toolkit.drops import accept_file
from pontoon_qt.gui.toolkit.forms import child, load_form, open_dialog, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.model.house.side_bets import side_bets_in
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.packs.examples import examples
from pontoon_qt.packs.files import suggested_pack_file
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table
from pontoon_qt.storage.games.catalogue import TITLED, NamedGame

if TYPE_CHECKING:
    from pontoon_qt.gui.lobby.match_row import MatchRow

_SIDE_MARGINS = 36


class NewTableDialog(QDialog):
    house_rules_wanted = Signal()
    # To a table that a later launch asks for.
    gives_way = True

    def __init__(self, lobby: Lobby, jobs: Jobs, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "new_table", Backdrop, GameTiles)
        style_as_table(self, lobby.settings.felt)
        self._lobby, self._jobs = lobby, jobs
        self._boxes = lobby.settings.section(ChosenBoxes)
        self._settings = lobby.settings
        self._games: list[NamedGame] = []
        self._continuing = False
        self._match: MatchRow | None = None
        self._list = child(self, GameTiles, "gameList")
        self._path = child(self, QLineEdit, "pathEdit")
        self._random, self._file = (child(self, QRadioButton, f"{name}Radio") for name in ("random", "file"))
        self._play, self._continue, self._more = (
            child(self, QPushButton, f"{name}Button") for name in ("play", "continue", "more")
        )
        # Room for two lines whatever is chosen, or the tiles would change size under the pointer.
        child(self, QWidget, "particularsRow").setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self._path.setText(str(suggested_pack_file(lobby.player.folder) or ""))
        self._path.textEdited.connect(self._file.click)
        self._list.currentRowChanged.connect(self._present_game)
        self._list.itemDoubleClicked.connect(self.accept)
        self._more.toggled.connect(self._list.show_more)
        for radio in (self._random, self._file):
            radio.clicked.connect(lambda: self._lead_with(continuing=False))
        self._play.clicked.connect(lambda: self._start(continuing=False))
        self._continue.clicked.connect(lambda: self._start(continuing=True))
        child(self, QPushButton, "browseButton").clicked.connect(self._browse)
        self._examples = child(self, QPushButton, "examplesButton")
        self._examples.clicked.connect(self._offer_examples)
        child(self, QPushButton, "houseRulesButton").clicked.connect(self.house_rules_wanted)
        child(self, QPushButton, "rulesButton").clicked.connect(self._show_rules)
        child(self, QPushButton, "otherPlayersButton").clicked.connect(self._choose_other_players)
        child(self, QPushButton, "sideBetsButton").clicked.connect(self._choose_side_bets)
        QShortcut(QKeySequence(Qt.Key.Key_F1), self).activated.connect(self._show_rules)
        # As a mnemonic, this would underline a letter of the heading.
        QShortcut(QKeySequence("Alt+G"), self).activated.connect(self._list.setFocus)

    @property
    def game(self) -> NamedGame:
        return self._games[self._list.currentRow()]

    @property
    def shaped_game(self) -> NamedGame:
        """With the length that has been chosen, if it is played in matches."""
        if self._match and abilities(self.game.rules).matches:
            return replace(self.game, rules=self._match.shaped(self.game.rules))
        return self.game

    @property
    def continued(self) -> Table | None:
        return self._parked if self._continuing else None

    @property
    def pack_file(self) -> Path | None:
        # "Copy as path" on Windows adds the quotes.
        typed = self._path.text().strip().strip('"')
        # Unlike Path's, this leaves a name such as ~cards.txt alone.
        return Path(os.path.expanduser(typed)) if self._file.isChecked() else None  # noqa: PTH111

    def list_games(self, chosen: str, afresh: bool) -> None:
        """`afresh` is for a game just edited, whose parked table would go on with the old rules."""
        self._games, problems = self._lobby.games.all()
        # A table whose game is not in the list stays for as long as it has cash or a round at stake.
        names = [game.name for game in self._games]
        parked = [
            table
            for name, table in self._lobby.tables.items()
            if name not in names and table.has_much_to_lose
        ]
        self._games += [NamedGame(table.name, table.rules, False) for table in parked]
        self._games.sort(key=lambda game: (game.featured_place is None, game.featured_place or 0))
        self._list.fill([self._tile(game, listed=game.name in names) for game in self._games])
        row = next((row for row, game in enumerate(self._games) if game.name == chosen), 0)
        further = sum(game.featured_place is None for game in self._games)
        self._more.setText(say("&More games ({count:,})", count=further))
        self._more.setVisible(further > 0)
        self._more.setChecked(self._more.isChecked() or self._games[row].featured_place is None)
        self._list.setCurrentRow(row)
        self._list.show_more(self._more.isChecked())
        if afresh:
            self._random.click()
        unusable = "\n".join([say("These rules files cannot be used:"), *problems[:3]])
        show_text(child(self, QLabel, "problemsLabel"), unusable if problems else "")

    def add_row(self, row: QWidget) -> QWidget:
        """Under all that is said of the chosen game. Gives the widget that now holds it."""
        child(self, QVBoxLayout, "backdropLayout").addWidget(row)
        return child(self, QWidget, "backdrop")

    def accept(self) -> None:
        if self._continuing or not self._file.isChecked() or self._path.text().strip() or self._browse():
            super().accept()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._list.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a narrow screen, the heading gives its room to the buttons beside it."""
        super().resizeEvent(event)
        heading, row = child(self, QLabel, "gameLabel"), child(self, QLayout, "headLayout")
        heading.show()
        row.invalidate()
        heading.setVisible(row.sizeHint().width() + _SIDE_MARGINS <= self.width())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_file(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._choose_file(accept_file(event))

    @property
    def _parked(self) -> Table | None:
        """The chosen game's table, if it can be played on."""
        table = self._lobby.tables.get(self.game.name)
        return table if table and not table.finished else None

    def _tile(self, game: NamedGame, listed: bool) -> Tile:
        rules, table = game.rules, self._lobby.tables.get(game.name)
        names_a_file = not (listed or game.name.startswith(TITLED))
        return Tile(
            short_title(f"{rules.title} ({Path(game.name).name})" if names_a_file else game.label),
            rulebook(rules).tile_line(rules),
            _standing(table) if table else "",
            f"{rulebook(rules).summary(rules)}\n{words.particulars(rules, self._alone_at(game))}".strip(),
            GameArt.of(rules, self._settings.four_colour, self._settings.card_back),
            game.featured_place is not None,
        )

    def _present_game(self, row: int) -> None:
        if row < 0:
            return
        rules, table = self.game.rules, self._parked
        self._describe_game()
        self.show_match()
        self._examples.setEnabled(bool(examples(rules)))
        self._play.setText(say("&Play afresh") if table is not None else say("&Play"))
        self._continue.setVisible(table is not None)
        if table:
            action = say("&Continue the round") if table.in_round else say("&Continue")
            if replace(table.rules, title=rules.title) not in self._with_each_length():
                action = say("&Continue by old rules")
            self._continue.setText(f"{action}\n{_standing(table)}")
        self._lead_with(continuing=table is not None and not self._file.isChecked())

    def _with_each_length(self) -> list[Rules]:
        rules = self.game.rules
        return self._match.each_length(rules) if self._match and abilities(rules).matches else [rules]

    def show_match(self) -> None:
        if wanted := abilities(self.game.rules).matches:
            self._match = self._match or self._add_match_row()
            self._match.present(self.game.rules, replaces_a_match=self._parked is not None)
        if self._match:
            self._match.setVisible(wanted)

    def _add_match_row(self) -> "MatchRow":
        # Late, as a first launch does not need it.
        from pontoon_qt.gui.lobby.match_row import MatchRow

        row = MatchRow(self._lobby, self)
        child(self, QHBoxLayout, "particularsLayout").addWidget(row, 1)
        for pair in pairwise([self._continue, *row.controls]):
            self.setTabOrder(*pair)
        row.changed.connect(self.show_match)
        row.changed.connect(lambda: self._lead_with(continuing=False))
        # So that Enter plays, and does not open the seats again.
        row.seats_closed.connect(self._list.setFocus)
        return row

    def _alone_at(self, game: NamedGame) -> bool:
        return len(self._boxes.at(game).roles) == 1

    def _describe_game(self) -> None:
        rules, alone = self.game.rules, self._alone_at(self.game)
        for number, line in enumerate(rulebook(rules).aim(rules, alone), 1):
            child(self, QLabel, f"aim{number}").setText(line)
        show_text(child(self, QLabel, "distinctionsLabel"), words.particulars(rules, alone))
        for name, text in zip(
            ("otherPlayers", "sideBets"), words.box_links(self._boxes.at(self.game)), strict=True
        ):
            link = child(self, QPushButton, f"{name}Button")
            link.setText(text)
            link.setVisible(abilities(rules).boxes and (name == "otherPlayers" or bool(side_bets_in(rules))))

    def _choose_other_players(self) -> None:
        from pontoon_qt.gui.lobby.other_players import OtherPlayersDialog

        dialog = OtherPlayersDialog(self.game.rules, self._boxes.at(self.game), self._lobby.player.face, self)
        dialog.accepted.connect(lambda: self._keep_boxes(dialog.boxes))
        open_dialog(dialog)

    def _choose_side_bets(self) -> None:
        from pontoon_qt.gui.lobby.side_bets import SideBetsDialog

        dialog = SideBetsDialog(self.game.rules, self._boxes.at(self.game), self._jobs, self)
        dialog.accepted.connect(lambda: self._keep_boxes(dialog.boxes))
        open_dialog(dialog)

    def _keep_boxes(self, boxes: Boxes) -> None:
        self._boxes.keep(self.game, boxes)
        self._lobby.save_settings()
        self._describe_game()
        self._lead_with(continuing=self._parked is not None and self._parked.boxes == boxes)
        # So that Enter plays.
        self._list.setFocus()

    def _lead_with(self, continuing: bool) -> None:
        self._continuing = continuing
        make_main(*((self._continue, self._play) if continuing else (self._play, self._continue)))

    def _start(self, continuing: bool) -> None:
        self._lead_with(continuing)
        self.accept()

    def _show_rules(self) -> None:
        from pontoon_qt.gui.help.dialog import RulesHelp

        open_dialog(RulesHelp(self.shaped_game.rules, self, self._alone_at(self.game)))

    def _browse(self) -> bool:
        typed = self._path.isModified() and self._path.text()
        return self._choose_file(browse_for_pack(self, Path(typed) if typed else None))

    def _offer_examples(self) -> None:
        menu = QMenu(self)
        for title, path in examples(self.game.rules).items():
            menu.addAction(title, partial(self._choose_file, path))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self._examples.mapToGlobal(self._examples.rect().bottomLeft()))

    def _choose_file(self, path: Path | None) -> bool:
        if path:
            self._path.setText(str(path))
            self._file.click()
        return path is not None


def _standing(table: Table) -> str:
    if abilities(table.rules).matches:
        return match_words.progress(table.view)
    return words.standing(table.rules, table.tally, table.cash)
