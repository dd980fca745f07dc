"""In New table, the shape of a match: who plays, for how long, and with what cash."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QPushButton, QToolButton, QWidget

from pontoon_qt.gui.lobby.seats import SeatsDialog
from pontoon_qt.gui.table.match_words import who_is_playing
from pontoon_qt.gui.table.playback import PACES
from pontoon_qt.gui.table.seat_looks import looks
from pontoon_qt.gui.toolkit.elided_label import ElidedLabel
from pontoon_qt.gui.toolkit.forms import child, load_form, open_dialog
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import MOST_SEATS, Role
from pontoon_qt.model.sentences import say, say_as, say_count
from pontoon_qt.narration.terms import rounds_text
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.settings import MATCH_LENGTHS, Settings

# Seconds in a round at normal speed: what the table takes for each seat, and what a person is allowed.
_SHOWING, _THINKING = 3, 7
_LONGEST_MATCH = 1_000_000


def lengths(rules: Rules) -> dict[str, int]:
    """The rounds in a short, a usual and a long match. The usual one is the game's own."""
    usual = rules.match_rounds
    return dict(zip(MATCH_LENGTHS, ((usual + 1) // 2, usual, min(2 * usual, _LONGEST_MATCH)), strict=True))


def minutes(rounds: int, seats: int, people: int, settings: Settings) -> int:
    exact = rounds * (PACES[settings.speed] * _SHOWING * seats + _THINKING * people) / 60
    return max(1, round(exact)) if exact < 15 else 5 * round(exact / 5)


class MatchRow(QWidget):
    changed = Signal()
    seats_closed = Signal()

    def __init__(self, lobby: Lobby, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "match_row", ElidedLabel)
        self._lobby, self._settings = lobby, lobby.settings
        self._lengths = {name: child(self, QToolButton, f"{name}Button") for name in MATCH_LENGTHS}
        self._lengths[self._settings.match_length].setChecked(True)
        for name, button in self._lengths.items():
            button.toggled.connect(partial(self._choose_length, name))
        self._seats = child(self, QPushButton, "seatsButton")
        self._seats.clicked.connect(self._choose_seats)
        self.changed.connect(lobby.save_settings)
        self.controls: list[QWidget] = [self._seats, *self._lengths.values()]

    def shaped(self, rules: Rules) -> Rules:
        return replace(rules, match_rounds=lengths(rules)[self._settings.match_length])

    def each_length(self, rules: Rules) -> list[Rules]:
        return [replace(rules, match_rounds=rounds) for rounds in lengths(rules).values()]

    def present(self, rules: Rules, replaces_a_match: bool) -> None:
        players = self._lobby.company().players
        faces, size = (
            looks(players, self._lobby.faces),
            round(self.fontMetrics().lineSpacing() * (2 if len(players) < 5 else 1.4)),
        )
        for seat in range(MOST_SEATS):
            label = child(self, QLabel, f"face{seat + 1}")
            label.setVisible(seat < len(faces))
            if seat < len(faces):
                label.setPixmap(faces[seat].icon(size).pixmap(size))
        line = who_is_playing(players, self._settings.open_play, replaces_a_match)
        chosen = self.shaped(rules).match_rounds
        length = rounds_text(chosen) if chosen else say("no last round")
        cash = say("Cash {cash:,} · {length}", cash=rules.starting_cash, length=length)
        child(self, QLabel, "seatsLabel").setText(line)
        label = child(self, QLabel, "cashLabel")
        label.setText(cash)
        label.setMaximumWidth(label.fontMetrics().horizontalAdvance(cash) + 4)
        self._seats.setAccessibleDescription(f"{line}. {cash}")
        people = sum(player.role is Role.PERSON for player in players)
        titles = (
            say_as("length of a match", "Short"),
            say_as("length of a match", "Usual"),
            say_as("length of a match", "Long"),
        )
        for (name, rounds), title in zip(lengths(rules).items(), titles, strict=True):
            time, button = minutes(rounds, len(players), people, self._settings), self._lengths[name]
            about = say_count("about {count:,} minute", "about {count:,} minutes", time)
            button.setText("\n".join((title, say("about {count:,} min", count=time))))
            button.setAccessibleName(f"{title}: {rounds_text(rounds)}, {about}")
            button.setVisible(rounds > 0)

    def _choose_length(self, name: str, chosen: bool) -> None:
        if chosen:
            self._settings.match_length = name
            self.changed.emit()

    def _choose_seats(self) -> None:
        dialog = SeatsDialog(self._lobby, self.window())
        dialog.accepted.connect(self.changed)
        dialog.finished.connect(lambda: self.seats_closed.emit())
        open_dialog(dialog)
