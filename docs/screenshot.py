"""Renews the README's picture from the real window: python docs/screenshot.py"""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from pontoon_qt import Card, Move, Pack
from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.storage.games import Games
from pontoon_qt.storage.pack_files import write_pack_file

# The cards and moves of each round. The last is left in play.
ROUNDS = (
    ("10D 7S 9C KH", "stand"),
    ("6H 5C 5S QD 9D 8C", "double"),
    ("10S 9H 3D JC QH", "hit"),
    ("AH 8D KS 10C", ""),
    ("8H QC 8S 9S KD AS", "split stand"),
)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    with TemporaryDirectory() as folder:
        window = MainWindow(Path(folder))
        window.resize(1240, 800)
        window.show()
        window.table_view.playback.speed = "instant"
        game, pack_file = Games(window.home).load("casino-blackjack"), window.home / "pack.txt"
        top = [Card.parse(code) for codes, _ in ROUNDS for code in codes.split()]
        write_pack_file(pack_file, Pack.new(game.rules.packs, top))
        window.game_menu.start_afresh(game, pack_file)
        window.action("coach").trigger()
        for _, moves in ROUNDS:
            window.table_view.mode.deal(40)
            for move in moves.split():
                window.table_view.make_move(Move(move))
        while window.coach.advice is None or window.jobs.running("grading"):
            time.sleep(0.01)
            application.processEvents()
        application.processEvents()
        window.grab().save(str(Path(__file__).with_name("screenshot.png")))
        window.jobs.stop()
        window.lobby.close()


if __name__ == "__main__":
    main()
