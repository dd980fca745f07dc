"""How a family match stands, shown at its end and on leaving it."""

from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QWidget

from pontoon_qt.gui.lobby.pack_note import show_pack_note
from pontoon_qt.gui.table.felt.backdrop import Backdrop, make_main, style_as_table
from pontoon_qt.gui.toolkit.elided_label import ElidedLabel
from pontoon_qt.gui.toolkit.forms import child, load_form, set_style_flag, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.line_chart import Line, NamedLinesChart, Points
from pontoon_qt.history.family_statistics import gather_cash
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.family import matches as words
from pontoon_qt.narration.terms import money, short_title, signed
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table

_JOB = "everyone's cash"


class StandingsDialog(QDialog):
    """Dismissing it goes back to the table."""

    def __init__(
        self,
        table: Table,
        lobby: Lobby,
        history: History,
        jobs: Jobs,
        parent: QWidget,
        *,
        pack_note: str = "",
    ) -> None:
        super().__init__(parent)
        load_form(self, "standings", Backdrop, ElidedLabel, NamedLinesChart)
        style_as_table(self, lobby.settings.felt)
        self._view = table.view
        self._first_cash = table.first_cash or table.rules.starting_cash
        self._show_places()
        show_pack_note(self, table, pack_note)

        self.rematch_button, self.keep_playing_button, self.new_table_button, self.quit_button = buttons = [
            child(self, QPushButton, f"{name}Button")
            for name in ("rematch", "keepPlaying", "newTable", "quit")
        ]
        for button in buttons:
            button.clicked.connect(self.accept)
        self.keep_playing_button.setVisible(not table.finished)
        main, other = buttons[:2] if table.finished else reversed(buttons[:2])
        make_main(main, other)
        main.setFocus()

        self._status = child(self, QLabel, "chartLabel")
        self._status.setText(say("Going through the rounds…"))
        view = table.view
        unsaved = Selection(table_id=table.id).among(lobby.store.waiting_rounds)
        steps = gather_cash(
            history,
            table.id,
            view.round_number - view.in_round,
            tuple(seat.cash for seat in view.seats),
            unsaved,
        )
        jobs.run_steps(_JOB, steps, self._plot, None, self._status.setText)
        self.finished.connect(lambda: jobs.cancel(_JOB))

    def _show_places(self) -> None:
        view, standings = self._view, self._view.standings()
        places = [place for place, _ in standings]
        title = say(
            "{game}  ·  {progress}", game=short_title(view.rules.title), progress=words.progress(view)
        )
        spoken = [title, words.who_leads({seat.player.name: seat.cash for seat in view.seats}, view.over)]
        for name, text in zip(("titleLabel", "verdictLabel"), spoken, strict=True):
            child(self, QLabel, name).setText(text)
        for number, (place, index) in enumerate(standings, 1):
            seat = view.seats[index]
            parts = {
                "Number": say("={place}", place=place) if places.count(place) > 1 else str(place),
                "Name": words.name_and_role(seat.player),
                "Cash": money(seat.cash),
                "Net": signed(seat.cash - self._first_cash),
            }
            for part, text in parts.items():
                child(self, QLabel, f"place{part}{number}").setText(text)
            plaque = child(self, QWidget, f"place{number}")
            set_style_flag(plaque, "leading", place == 1 and places[-1] > 1)
            plaque.show()
            spoken.append(", ".join(parts.values()))
        # Labels take no focus, so a screen reader is told them all when the dialog opens.
        self.setAccessibleDescription(". ".join(spoken))

    def _plot(self, cash: list[Points]) -> None:
        no_rounds = say("Everyone’s cash is charted here once a round is in the history.")
        show_text(self._status, "" if cash else no_rounds)
        if cash:
            lines = [
                Line(seat.player.name, points) for seat, points in zip(self._view.seats, cash, strict=True)
            ]
            chart = child(self, NamedLinesChart, "cashChart")
            first, last = cash[0][0][0] + 1, cash[0][-1][0]
            caption = say("Cash in rounds {first:,} to {last:,}", first=first, last=last)
            if first == last:
                caption = say("Cash in round {last:,}", last=last)
            chart.plot(lines, money, caption, base=float(self._first_cash))
            chart.show()
