"""Renews the pictures of the guide and the README from the real window: python docs/pictures.py [SCENE...]

It needs pngquant and the font Noto Sans.
The clock and every shuffle are fixed, so an unchanged screen gives the same picture.
"""

import json
import os
import random
import shutil
import subprocess
import sys
from collections.abc import Callable
from datetime import datetime
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtGui import QFont, QFontDatabase, QPixmapCache
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QWidget

from pontoon_qt import Card, Move, Pack, advise
from pontoon_qt.challenges import clock
from pontoon_qt.counting.catalogue import usual_count
from pontoon_qt.counting.settings import SimulatorChoices, TableChoices
from pontoon_qt.gui.lobby.boxes import ChosenBoxes
from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.gui.toolkit.forms import child
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.packs.files import write_pack_file

PICTURES = Path(__file__).parents[1] / "resources" / "guide"
NOW = datetime(2026, 12, 5, 15, 30)
FONT = "Noto Sans"
# The cards and moves of each round. The last is left in play.
ROUNDS = (
    ("10D 7S 9C KH", "stand"),
    ("6H 10C 8S 9D KC", "hit"),
    ("AH 8D KS 10H", ""),
    ("2S 9H 3D 10S 4C 2D 7C", "hit hit hit"),
    ("5H QC 3S 9S 8H", "hit"),
)
_SETTLING_MILLISECONDS = 400
# In full colour, the grain of the felt makes a picture several times as large.
_SQUEEZE = "pngquant --nofs --strip --posterize 2 --quality 0-88 --force --output"


class Studio:
    """A new player's window."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.window = MainWindow(folder)
        self.lobby, self.settings, self.view = self.window.lobby, self.window.settings, self.window.table_view
        # So that no trophy is news.
        self.lobby.opened_at = inf
        self.settings.tips = False
        self.settings.speed = self.view.playback.speed = "instant"
        self.window.resize(1000, 660)
        self.window.show()
        self.settle()

    def sit(self, name: str, top: str = "", seed: int = 1) -> None:
        game, path = self.lobby.games.load(name), self._folder / "my-pack.txt"
        write_pack_file(path, Pack.for_rules(game.rules, [Card.parse(code) for code in top.split()]))
        self.window.lobby_room.start_afresh(game, path if top else None, seed)

    def clear_for_the_felt(self) -> None:
        self.choose("history")
        self.window.resize(800, 600)

    def move(self, moves: str) -> None:
        for move in moves.split():
            self.view.make_move(Move(move))

    def play(self, rounds: int, slip_every: int = 0) -> None:
        """As the coach would, but for standing too soon in some rounds."""
        game = self.lobby.table.game
        for number in range(1, rounds + 1):
            self.view.deal()
            while game.legal_moves:
                slips = slip_every and number % slip_every == 0 and Move.STAND in game.legal_moves
                self.view.make_move(Move.STAND if slips else advise(game).best)

    def choose(self, *actions: str) -> None:
        for action in actions:
            self.window.action(action).trigger()
            self.settle()

    def click(self, name: str) -> None:
        child(self.dialog, QAbstractButton, f"{name}Button").click()
        self.settle()

    @property
    def dialog(self) -> QDialog:
        return [each for each in self.window.findChildren(QDialog) if each.isVisible()][-1]

    def settle(self) -> None:
        """Until the screen is still, with no work in the background."""
        quiet = 0
        while quiet < 2:
            QTimer.singleShot(_SETTLING_MILLISECONDS, (loop := QEventLoop()).quit)
            loop.exec()
            quiet = 0 if self.window.jobs._current else quiet + 1

    def take(self, name: str, subject: QWidget) -> None:
        self.settle()
        if focused := subject.focusWidget():
            focused.clearFocus()
        # So that no piece comes from an earlier scene.
        QPixmapCache.clear()
        subject.grab().save(str(whole := self._folder / "picture.png"))
        subprocess.run([*_SQUEEZE.split(), PICTURES / f"{name}.png", whole], check=True)

    def close(self) -> None:
        self.window.jobs.stop()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.lobby.close()


def new_table(studio: Studio) -> None:
    studio.window.arrive()
    studio.settle()
    studio.take("new-table", studio.dialog)


def first_round(studio: Studio) -> None:
    studio.sit("pontoon", " ".join(cards for cards, _ in ROUNDS))
    for _, moves in ROUNDS:
        studio.view.deal()
        studio.move(moves)
    studio.take("first-round", studio.window)
    studio.choose("makePack")
    studio.dialog.resize(860, 660)
    studio.take("pack-editor", studio.dialog)


def history(studio: Studio) -> None:
    studio.sit("casino-blackjack", seed=3)
    studio.play(120, slip_every=8)
    studio.choose("statistics")
    studio.take("statistics", studio.dialog)
    studio.dialog.reject()
    studio.choose("trophies")
    studio.dialog.resize(860, 560)
    studio.take("trophies", studio.dialog)
    studio.dialog.reject()
    studio.choose("review")
    studio.dialog.resize(760, 660)
    studio.take("review", studio.dialog)


def puzzle(studio: Studio) -> None:
    studio.clear_for_the_felt()
    studio.choose("challenges")
    studio.dialog.puzzle_chosen.emit(12)
    studio.dialog.reject()
    studio.take("puzzle", studio.view)


def family(studio: Studio) -> None:
    studio.clear_for_the_felt()
    studio.sit("family-pontoon", seed=6)
    studio.view.mode.deal(4)
    studio.take("family", studio.view)


def coach(studio: Studio) -> None:
    studio.sit("casino-blackjack", "6H 9C 5S KD")
    studio.view.mode.deal(25)
    studio.choose("history", "coach", "hint")
    studio.take("coach", studio.window)
    studio.choose("chart")
    studio.take("chart", studio.dialog)
    studio.dialog.close()
    studio.choose("houseRules")
    studio.take("house-rules", studio.dialog)


def full_table(studio: Studio) -> None:
    boxes = Boxes(Boxes.parse("sharp,easy,person,person,sharp").roles, (SideBet("perfect-pairs"),))
    studio.settings.section(ChosenBoxes).keep(studio.lobby.games.load("casino-blackjack"), boxes)
    studio.clear_for_the_felt()
    studio.sit("casino-blackjack", seed=4)
    studio.view.deal()
    studio.take("full-table", studio.view)


def spanish(studio: Studio) -> None:
    studio.clear_for_the_felt()
    studio.sit("spanish-21", "6S 9D 7S KH 8S")
    studio.view.mode.deal(10)
    studio.move("hit")
    studio.take("spanish", studio.view)


def counting(studio: Studio) -> None:
    choices = studio.settings.section(TableChoices)
    choices.at_table, choices.count, choices.unit = True, usual_count(), 5
    studio.lobby.settings_changed.announce()
    studio.clear_for_the_felt()
    studio.sit("casino-blackjack", seed=2)
    studio.settle()
    studio.play(20)
    studio.view.deal()
    studio.take("counting", studio.view)
    studio.settings.section(SimulatorChoices).rounds = 10_000_000
    studio.choose("simulator")
    studio.click("run")
    studio.take("simulator", studio.dialog)


SCENES: dict[str, Callable[[Studio], None]] = {
    scene.__name__: scene
    for scene in (new_table, first_round, history, puzzle, family, coach, full_table, spanish, counting)
}


def start_qt(folder: Path) -> None:
    screens = {"screens": [{"name": "studio", "width": 1600, "height": 1000, "logicalDpi": 96}]}
    (screen := folder / "screen.json").write_text(json.dumps(screens))
    os.environ.update(LANGUAGE="en", LC_ALL="en_GB.UTF-8", PONTOON_AUDIO="none")
    QApplication(["pontoon", "-platform", f"offscreen:configfile={screen}"])
    if not (QFontDatabase.hasFamily(FONT) and shutil.which("pngquant")):
        sys.exit(f"Install pngquant and the font {FONT} first.")
    QApplication.setFont(QFont(FONT, 10))


def main() -> None:
    if strange := set(sys.argv[1:]) - set(SCENES):
        sys.exit(f"No scene is called {min(strange)}. There are: {', '.join(SCENES)}.")
    with (
        TemporaryDirectory() as folder,
        patch("time.time", NOW.timestamp),
        patch.object(clock, "now", lambda: NOW),
    ):
        start_qt(Path(folder))
        for name in sys.argv[1:] or SCENES:
            with patch.object(random.SystemRandom, "getrandbits", random.getrandbits):
                random.seed(0)
                (home := Path(folder) / name).mkdir()
                SCENES[name](studio := Studio(home))
                studio.close()


if __name__ == "__main__":
    main()
