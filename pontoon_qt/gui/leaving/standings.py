"""How a family match stands, shown at its end and on leaving it."""

from PySide6.QtWidgets import QLabel, QWidget

from pontoon_qt.gui.leaving.dialog import LeavingDialog
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.table import match_words as words
from pontoon_qt.gui.table.felt.backdrop import Backdrop
from pontoon_qt.gui.toolkit.elided_label import ElidedLabel
from pontoon_qt.gui.toolkit.forms import child, load_form, set_style_flag, show_text
from pontoon_qt.gui.toolkit.line_chart import Line, NamedLinesChart, Points
from pontoon_qt.history.family_statistics import gather_cash
from pontoon_qt.history.queries import Selection
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import money, short_title, signed
from pontoon_qt.play.table import Table

_JOB = "everyone's cash"


class StandingsDialog(LeavingDialog):
    def __init__(self, room: Room, table: Table, pack_note: str = "") -> None:
        super().__init__(room, table)
        load_form(self, "standings", Backdrop, ElidedLabel, NamedLinesChart)
        self.set_up(pack_note, if_finished="rematch")
        self._view = view = table.view
        self._first_cash = table.first_cash or table.rules.starting_cash
        self._show_places()

        self._status = child(self, QLabel, "chartLabel")
        self._status.setText(say("Going through the rounds…"))
        unsaved = Selection(table_id=table.id).among(room.lobby.store.waiting_rounds)
        played, cash = view.round_number - view.in_round, tuple(seat.cash for seat in view.seats)
        steps = gather_cash(room.history, table.id, played, cash, unsaved)
        room.jobs.run_steps(_JOB, steps, self._plot, None, self._status.setText)
        self.finished.connect(lambda: room.jobs.cancel(_JOB))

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
