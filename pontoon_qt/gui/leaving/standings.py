"""How a family match stands, shown at its end and on leaving it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from pontoon_qt.gui.leaving.dialog import LeavingDialog
from pontoon_qt.gui.leaving.moment_words import told
from pontoon_qt.gui.leaving.podium import STEPS, Placed, Podium
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.table import match_words as words
from pontoon_qt.gui.table.felt.backdrop import Backdrop
from pontoon_qt.gui.table.seat_looks import looks
from pontoon_qt.gui.toolkit.elided_label import ElidedLabel
from pontoon_qt.gui.toolkit.forms import child, load_form, set_style_flag, show_text
from pontoon_qt.gui.toolkit.line_chart import Line, NamedLinesChart, Points
from pontoon_qt.history.family_statistics import gather_cash
from pontoon_qt.history.moments import Moment, gather_moments
from pontoon_qt.history.queries import Selection
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import money, short_title, signed
from pontoon_qt.play.table import Table

_JOB, _MOMENTS_JOB = "everyone's cash", "best moments"
_LINES_FOR_BOTH = 27


class StandingsDialog(LeavingDialog):
    # Of this stored round.
    replay_wanted = Signal(object)

    def __init__(self, room: Room, table: Table, pack_note: str = "") -> None:
        super().__init__(room, table)
        load_form(self, "standings", Backdrop, ElidedLabel, NamedLinesChart, Podium)
        self.set_up(pack_note, if_finished="rematch")
        self._view = view = table.view
        self._first_cash = table.first_cash or table.rules.starting_cash
        self._looks = looks([seat.player for seat in view.seats], room.lobby.faces)
        self._show_places(moving=room.settings.speed != "instant")

        self._status = child(self, QLabel, "chartLabel")
        self._status.setText(say("Going through the rounds…"))
        unsaved = Selection(table_id=table.id).among(room.lobby.store.waiting_rounds)
        played, cash = view.round_number - view.in_round, tuple(seat.cash for seat in view.seats)
        steps = gather_cash(room.history, table.id, played, cash, unsaved)
        room.jobs.run_steps(_JOB, steps, self._plot, None, self._status.setText)
        self.finished.connect(lambda: room.jobs.cancel(_JOB))
        if view.over:
            moments = gather_moments(room.history, table.id, played, unsaved)
            room.jobs.run_steps(_MOMENTS_JOB, moments, self._show_moments, None, self._status.setText)
            self.finished.connect(lambda: room.jobs.cancel(_MOMENTS_JOB))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._make_room_for_moments()

    def _make_room_for_moments(self) -> None:
        """They come before a chart that would be too low to read."""
        is_low = self.height() < _LINES_FOR_BOTH * self.fontMetrics().lineSpacing()
        child(self, QWidget, "chartCard").setVisible(
            not is_low or child(self, QWidget, "momentsCard").isHidden()
        )

    def _show_places(self, moving: bool) -> None:
        view, standings = self._view, self._view.standings()
        places = [place for place, _ in standings]
        title = say(
            "{game}  ·  {progress}", game=short_title(view.rules.title), progress=words.progress(view)
        )
        spoken = [title, words.who_leads({seat.player: seat.cash for seat in view.seats}, view.over)]
        for name, text in zip(("titleLabel", "verdictLabel"), spoken, strict=True):
            child(self, QLabel, name).setText(text)
        placed = []
        # The rows share what height the screen has left for them.
        row_lines = 1.2 if view.over else max(1.2, min(2.4, self.height() / len(places) / 55))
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
            self._show_face(f"placeFace{number}", index, lines=row_lines)
            if view.over and number <= STEPS:
                cash = f"{parts['Cash']} ({parts['Net']})"
                placed.append(Placed(place, self._looks[index], seat.player.called, parts["Number"], cash))
            else:
                plaque.show()
            spoken.append(", ".join(parts.values()))
        # Labels take no focus, so a screen reader is told them all when the dialog opens.
        self.setAccessibleDescription(". ".join(spoken))
        if placed:
            podium = child(self, Podium, "podium")
            podium.setAccessibleName(". ".join(spoken[2 : 2 + STEPS]))
            podium.present(placed, moving)

    def _show_face(self, label: str, seat: int, lines: float) -> None:
        size = round(lines * self.fontMetrics().lineSpacing())
        child(self, QLabel, label).setPixmap(self._looks[seat].icon(size).pixmap(size))

    def _show_moments(self, moments: list[Moment]) -> None:
        for number, moment in enumerate(moments, 1):
            title, line = told(moment, self._view.seats[moment.seat].player.called)
            child(self, QLabel, f"momentTitle{number}").setText(title)
            child(self, QLabel, f"momentLine{number}").setText(line)
            self._show_face(f"momentFace{number}", moment.seat, lines=1.8)
            watch = self.button(f"watch{number}")
            watch.setAccessibleDescription(f"{title}. {line}")
            watch.clicked.connect(lambda _=False, row=moment.row: self.replay_wanted.emit(row))
            child(self, QWidget, f"moment{number}").show()
        child(self, QWidget, "momentsCard").setVisible(bool(moments))
        self._make_room_for_moments()

    def _plot(self, cash: list[Points]) -> None:
        no_rounds = say("Everyone’s cash is charted here once a round is in the history.")
        show_text(self._status, "" if cash else no_rounds)
        if cash:
            lines = [
                Line(seat.player.called, points) for seat, points in zip(self._view.seats, cash, strict=True)
            ]
            chart = child(self, NamedLinesChart, "cashChart")
            first, last = cash[0][0][0] + 1, cash[0][-1][0]
            caption = say("Cash in rounds {first:,} to {last:,}", first=first, last=last)
            if first == last:
                caption = say("Cash in round {last:,}", last=last)
            chart.plot(lines, money, caption, base=float(self._first_cash))
            chart.show()
