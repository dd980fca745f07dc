"""Make a pack: putting cards in order, to save or to play."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QPushButton, QVBoxLayout, QWidget

from pontoon_qt.gui.help.dialog import HelpPage
from pontoon_qt.gui.help.pack_words import pack_files_page
from pontoon_qt.gui.lobby.boxes import ChosenBoxes
from pontoon_qt.gui.lobby.pack_files import browse_for_pack, save_pack_as
from pontoon_qt.gui.lobby.words import pack_saved
from pontoon_qt.gui.packs import words
from pontoon_qt.gui.packs.card_grid import CardGrid, Face, Mark
from pontoon_qt.gui.toolkit.folders import offer_folder
from pontoon_qt.gui.toolkit.forms import child, fit_screen, load_form, open_dialog
from pontoon_qt.gui.toolkit.messages import choose, warn, warning_on_error
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.cards import Card
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.seats import YOU
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.rounds import cannot_read_pack, cannot_store_pack
from pontoon_qt.narration.terms import card_name, opponent, short_title
from pontoon_qt.packs.draft import PackDraft, Seated, first_deal
from pontoon_qt.packs.files import holds, is_stored_pack, keep_pack, read_pack_file
from pontoon_qt.packs.notation import read_cards
from pontoon_qt.packs.refusals import IncompletePackError
from pontoon_qt.storage.games.catalogue import NamedGame
from pontoon_qt.storage.settings import Settings, remembered_seats

_PLAYER, _DEALER, _ADDED = QColor("#1558b8"), QColor("#2c2c33"), QColor("#a8480a")


@dataclass
class LastPack:
    """What the editor last opened or saved. Changes that were discarded are not kept."""

    NAME: ClassVar[str] = "pack_editor"
    path: str = ""
    cards: tuple[str, ...] = ()


_HEIGHT_TO_WIDTH = 0.71


class PackEditor(QDialog):
    """It knows of no table, so it cannot give away the cards in play. Once it is accepted, `path` holds the pack."""

    changed = Signal()

    def __init__(self, game: NamedGame, settings: Settings, home: Path, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "pack_editor", CardGrid)
        # The cards grow with its width, which differs by language, and four rows of them should show.
        self.resize(self.width(), max(self.height(), round(self.width() * _HEIGHT_TO_WIDTH)))
        fit_screen(self)
        style_as_sheet(self)
        self.path: Path | None = None
        self._rules = rules = game.rules
        self._home = home
        self._last = settings.section(LastPack)
        self._draft = PackDraft(rules.packs, tens=rules.tens)
        self._grid = child(self, CardGrid, "cardGrid")
        self._grid.columns = len(rules.make_up.ranks)
        self._players, self._boxes = remembered_seats(settings), settings.section(ChosenBoxes).at(game)
        self._grid.four_colour, self._grid.felt = settings.four_colour, settings.felt
        self._find = child(self, QLineEdit, "findEdit")
        if not rules.tens:
            self._find.setPlaceholderText(say("Type cards: AH KS 7C"))
        commands: dict[str, Callable[[], object]] = {
            "top": partial(self._drop, 0),
            "undo": lambda: self._edit(self._draft.undo, say("Undone.")),
            "redo": lambda: self._edit(self._draft.redo, say("Redone.")),
            "shuffle": lambda: self._edit(self._draft.shuffle, say("The pack is shuffled.")),
            "sort": lambda: self._edit(self._draft.sort, say("The pack is sorted.")),
            "open": self._open,
            "save": self._save,
            "help": lambda: open_dialog(HelpPage(pack_files_page(), self)),
            "close": self.reject,
            "play": self._play,
        }
        for name, command in commands.items():
            self._button(name).clicked.connect(command)
        self._grid.dropped.connect(self._drop)
        self._grid.nudged.connect(lambda distance: self._edit(partial(self._draft.move_by, distance)))
        self._grid.typed.connect(lambda key: self._find.keyPressEvent(key))
        self._grid.itemSelectionChanged.connect(self._follow_selection)
        self._find.textEdited.connect(self._find_cards)
        self._show()
        self._grid.setFocus()

    def load(self, path: Path, cards: Sequence[Card]) -> None:
        """The cards that a file holds, which may be too few."""
        self.path, self._draft = path, PackDraft(self._rules.packs, cards, self._rules.tens)
        if not (added := len(self._draft.slots) - len(cards)):
            self._remember(path)
        self._show(words.completed(added) if added else "")
        self._grid.go_to(len(cards) if added else 0)

    def reopen(self) -> None:
        """On the pack that was last here, if this game could be dealt from it."""
        cards = read_cards(" ".join(self._last.cards)).cards
        if Counter(cards) == Counter(self._draft.pack.cards):
            self.load(Path(self._last.path), cards)

    @property
    def pack(self) -> Pack:
        return self._draft.pack

    def add_row(self, row: QWidget) -> None:
        """Just above the last row of buttons."""
        column = child(self, QVBoxLayout, "dialogLayout")
        column.insertWidget(column.count() - 1, row)
        self.resize(self.width(), self.height() + row.sizeHint().height() + 2 * column.spacing())
        fit_screen(self)

    def keep(self) -> Path | None:
        """A file that holds the pack as it is now, unless none can be written."""
        with warning_on_error(self, cannot_store_pack()):
            if not (self.path and holds(self.path, self._draft.pack)):
                self._saved_as(keep_pack(self._home, re.sub(r" \d+$", "", self._stem), self._draft.pack))
            return self.path
        return None

    def reject(self) -> None:
        if self._may_drop_changes():
            super().reject()

    @property
    def _stem(self) -> str:
        """The name of a file is never translated."""
        return self.path.stem if self.path else "My pack"

    def _button(self, name: str) -> QPushButton:
        return child(self, QPushButton, f"{name}Button")

    def _drop(self, gap: int) -> None:
        self._edit(partial(self._draft.move_before, gap))

    def _edit(self, change: Callable[[], None], news: str = "") -> None:
        change()
        if not news and (chosen := self._draft.chosen):
            news = words.moved(self._draft.slots[chosen[0]].card, chosen[0], len(chosen))
        self._show(news)

    def _follow_selection(self) -> None:
        self._draft.chosen = self._grid.chosen
        self._find.clear()
        self._tell("")

    def _find_cards(self, text: str) -> None:
        reading = read_cards(text)
        self._draft.chosen = self._draft.find(reading.cards)
        self._show_chosen()
        count, packs = len(reading.cards), self._rules.packs
        spare = next(iter(Counter(reading.cards) - Counter(self._rules.all_cards)), None)
        if spare and spare.rank not in self._rules.make_up.ranks:
            self._tell(say("This game has no tens."))
        elif spare:
            self._tell(words.too_many(spare, packs))
        elif reading.stray:
            # Every card passes through this state as it is typed, so it is not read out.
            word = short_title(reading.stray)
            advice = say("“{word}” is not a whole card. Cards look like AH, 10C and KS.", word=word)
            self._tell(advice, aloud=False)
        else:
            self._tell(words.found(count) if count else "")
        if spare or reading.stray:
            self._button("top").setEnabled(False)

    def _show(self, news: str = "") -> None:
        draft, deal, faces = self._draft, self._show_deal(), []
        for place, (card, added) in enumerate(draft.slots):
            marks = [Mark(say("Added"), _ADDED)] * added + deal[place : place + 1]
            spoken = ", ".join((str(place + 1), card_name(card), *(mark.text for mark in marks)))
            faces.append(Face(card, marks, spoken))
        self._grid.show_cards(faces)
        self._show_chosen()
        child(self, QLabel, "afterLabel").setText(words.after_the_deal(len(deal), self._rules))
        self._find.clear()
        for name, possible in (("undo", draft.can_undo), ("redo", draft.can_redo)):
            if self._button(name).hasFocus() and not possible:
                self._grid.setFocus()
            self._button(name).setEnabled(possible)
        name, game = short_title(self.path.name if self.path else self._stem), short_title(self._rules.title)
        if draft.is_unsaved:
            self.setWindowTitle(say("{name} (not saved) – Make a pack for {game}", name=name, game=game))
        else:
            self.setWindowTitle(say("{name} – Make a pack for {game}", name=name, game=game))
        self._tell(news)
        self.changed.emit()

    def _show_chosen(self) -> None:
        # Only the widget's signals are held back: screen readers hear from its selection model.
        with QSignalBlocker(self._grid):
            self._grid.choose(self._draft.chosen)

    def _show_deal(self) -> list[Mark]:
        """Say who gets the first cards. Returns a mark for each."""
        deal = first_deal(self._draft.pack, self._rules, self._players, self._boxes)
        hands: dict[Seated | None, list[Card]] = {}
        for card, player in zip(self._draft.pack.cards, deal, strict=False):
            hands.setdefault(player, []).append(card)
        label = child(self, QLabel, "dealLabel")
        label.setText(words.who_gets(hands, self._rules))
        label.setAccessibleName(words.who_gets(hands, self._rules, spoken=True))

        def mark(who: Seated | None) -> Mark:
            if who is None:
                return Mark(opponent(self._rules, len(hands) == 2), _DEALER)
            # Against the house only your own cards stand out, and in a match all but the banker's.
            stands_out = who.player == YOU if None in hands else who != deal[-1]
            return Mark(who.player.called or say("You"), _PLAYER if stands_out else _DEALER)

        return [*map(mark, deal)]

    def _tell(self, news: str, aloud: bool = True) -> None:
        self._button("top").setEnabled(bool(self._draft.chosen))
        tip = say(
            "Drag cards, or move them with Ctrl and an arrow. Shift or Ctrl with a click chooses several."
        )
        child(self, QLabel, "newsLabel").setText(news or tip)
        if aloud:
            announce(self, news)

    def _may_drop_changes(self) -> bool:
        if not self._draft.is_unsaved:
            return True
        save, discard = say("&Save…"), say("&Discard")
        detail = say("If you do not, the changes to its order will be lost.")
        choice = choose(self, say("Save this pack first?"), detail, (save, discard), default=save)
        return choice == discard or (choice == save and self._save())

    def _open(self) -> None:
        if not (path := browse_for_pack(self)):
            return
        if is_stored_pack(self._home, path):
            warn(self, *words.stored_pack_is_hidden(path))
            return
        with warning_on_error(self, cannot_read_pack()):
            try:
                cards = read_pack_file(path, self._rules.packs, self._rules.tens).cards
            except IncompletePackError as error:
                cards = error.cards
            if self._may_drop_changes():
                self.load(path, cards)

    def _save(self) -> bool:
        """It always asks where, because a file that was opened may have notes that would be lost."""
        suggested = self.path.with_suffix(".txt") if self.path else Path(f"{self._stem}.txt")
        if path := save_pack_as(self, self._draft.pack, suggested):
            self._saved_as(path)
        return path is not None

    def _play(self) -> None:
        if self.keep():
            self.accept()

    def _saved_as(self, path: Path) -> None:
        self.path = path
        self._draft.mark_saved()
        self._remember(path)
        self._show(pack_saved(path))
        offer_folder(self, path)

    def _remember(self, path: Path) -> None:
        self._last.path, self._last.cards = str(path), tuple(map(str, self._draft.pack.cards))
