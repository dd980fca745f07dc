"""Renews the README's picture from the real window: python docs/screenshot.py"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pontoon_qt import Card, Move, Pack
from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.packs.files import write_pack_file
from pontoon_qt.storage.games.catalogue import Games

# The cards and moves of each round. The last is left in play.
ROUNDS = (
    ("10D 7S 9C KH", "stand"),
    ("6H 10C 8S 9D KC", "hit"),
    ("AH 8D KS 10H", ""),
    ("2S 9H 3D 10S 4C 2D 7C", "hit hit hit"),
    ("5H QC 3S 9S 8H", "hit"),
)
_SETTLING_MILLISECONDS = 1000


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    with TemporaryDirectory() as folder:
        window = MainWindow(Path(folder))
        window.settings.tips = False
        window.resize(1100, 720)
        window.show()
        window.table_view.playback.speed = "instant"
        game, pack_file = Games(Path(folder)).load("pontoon"), Path(folder) / "cards.txt"
        top = [Card.parse(code) for codes, _ in ROUNDS for code in codes.split()]
        write_pack_file(pack_file, Pack.new(game.rules.packs, top))
        window.lobby_room.start_afresh(game, pack_file)
        for _, moves in ROUNDS:
            window.table_view.deal()
            for move in moves.split():
                window.table_view.make_move(Move(move))
        QTest.qWait(_SETTLING_MILLISECONDS)
        window.grab().save(str(Path(__file__).with_name("screenshot.png")))
        window.jobs.stop()
        window.lobby.close()


if __name__ == "__main__":
    main()
