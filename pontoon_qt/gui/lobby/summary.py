"""What a table came to, shown on leaving it."""

from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QWidget

from pontoon_qt.gui.lobby import words
from pontoon_qt.gui.lobby.game_art import Emblem, GameArt
from pontoon_qt.gui.lobby.pack_note import show_pack_note
from pontoon_qt.gui.table.felt.backdrop import Backdrop, make_main, style_as_table
from pontoon_qt.gui.toolkit.forms import child, load_form, set_style_flag, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.history.bests import Bests, gather_bests
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table
from pontoon_qt.storage.settings import Settings

_JOB = "personal bests"


class SummaryDialog(QDialog):
    """Dismissing it goes back to the table."""

    def __init__(self, table: Table, pack_note: str, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "summary", Backdrop, Emblem)
        style_as_table(self, settings.felt)
        self._table = table
        rules = table.rules
        child(self, Emblem, "emblem").art = GameArt.of(rules, settings.four_colour)
        lines = {
            "title": short_title(rules.title),
            "score": words.standing(rules, table.tally, table.cash),
            "tally": words.how_it_went(table),
        }
        for name, text in lines.items():
            child(self, QLabel, f"{name}Label").setText(text)

        self.keep_playing_button, self.new_table_button, self.review_button, self.quit_button = buttons = [
            child(self, QPushButton, f"{name}Button")
            for name in ("keepPlaying", "newTable", "review", "quit")
        ]
        for button in buttons:
            button.clicked.connect(self.accept)
        self.review_button.setEnabled(table.tally.played > 0)
        self.keep_playing_button.setVisible(not table.finished)
        main, other = reversed(buttons[:2]) if table.finished else buttons[:2]
        make_main(main, other)
        main.setFocus()
        show_pack_note(self, table, pack_note)

    def find_bests(self, lobby: Lobby, history: History, jobs: Jobs) -> None:
        rules, status = self._table.rules, child(self, QLabel, "bestsLabel")
        waiting = Selection(game=self._table.name).among(lobby.store.waiting_rounds)
        steps = gather_bests(history, self._table.name, rules, waiting)
        jobs.run_steps(
            _JOB,
            steps,
            self._show_bests,
            lambda done: status.setText(say("Looking for your personal bests… {done:.0%}", done=done)),
            status.setText,
        )
        self.finished.connect(lambda: jobs.cancel(_JOB))

    def _show_bests(self, bests: Bests) -> None:
        found = words.personal_bests(bests)
        no_bests = say("Win two in a row to set a personal best.")
        show_text(child(self, QLabel, "bestsLabel"), "" if found else no_bests)
        for number, (best, figure, name) in enumerate(found, 1):
            set_here = best.table_id == self._table.id
            mark = say("★ Set at this table") if set_here else say("Personal best")
            for part, text in (("Figure", figure), ("Name", name), ("Mark", mark)):
                child(self, QLabel, f"best{part}{number}").setText(text)
            plaque = child(self, QWidget, f"best{number}")
            set_style_flag(plaque, "record", set_here)
            plaque.show()
