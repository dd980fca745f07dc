"""What a table came to, shown on leaving it."""

from decimal import Decimal

from PySide6.QtWidgets import QLabel, QWidget

from pontoon_qt.gui.leaving.dialog import LeavingDialog
from pontoon_qt.gui.lobby import words
from pontoon_qt.gui.lobby.game_art import Emblem, GameArt
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.table.felt.backdrop import Backdrop
from pontoon_qt.gui.toolkit.forms import child, load_form, set_style_flag, show_text
from pontoon_qt.history.bests import Best, Bests, gather_bests
from pontoon_qt.history.queries import Selection
from pontoon_qt.model.sentences import figure, say, say_count
from pontoon_qt.narration.terms import money, short_title, signed
from pontoon_qt.play.table import Table

_JOB = "personal bests"


class SummaryDialog(LeavingDialog):
    def __init__(self, room: Room, table: Table, pack_note: str) -> None:
        super().__init__(room, table)
        load_form(self, "summary", Backdrop, Emblem)
        self.set_up(pack_note, if_finished="newTable")
        rules = table.rules
        child(self, Emblem, "emblem").art = GameArt.of(
            rules, room.settings.four_colour, room.settings.card_back
        )
        lines = {
            "title": short_title(rules.title),
            "score": words.standing(rules, table.tally, table.cash),
            "tally": _how_it_went(table),
        }
        for name, text in lines.items():
            child(self, QLabel, f"{name}Label").setText(text)
        self.button("review").setEnabled(table.tally.played > 0)

        status = child(self, QLabel, "bestsLabel")
        waiting = Selection(game=table.name).among(room.lobby.store.waiting_rounds)
        steps = gather_bests(room.history, table.name, rules, waiting)
        room.jobs.run_steps(
            _JOB,
            steps,
            self._show_bests,
            lambda done: status.setText(say("Looking for your personal bests… {done:.0%}", done=done)),
            status.setText,
        )
        self.finished.connect(lambda: room.jobs.cancel(_JOB))

    def _show_bests(self, bests: Bests) -> None:
        found = _personal_bests(bests)
        note = "" if found else say("Win two in a row to set a personal best.")
        if self.table.source:
            note = say("A pack file’s rounds set no personal best until the pack is shuffled.")
        show_text(child(self, QLabel, "bestsLabel"), note)
        for number, (best, value, name) in enumerate(found, 1):
            set_here = best.table_id == self.table.id
            mark = say("★ Set at this table") if set_here else say("Personal best")
            for part, text in (("Figure", value), ("Name", name), ("Mark", mark)):
                child(self, QLabel, f"best{part}{number}").setText(text)
            plaque = child(self, QWidget, f"best{number}")
            set_style_flag(plaque, "record", set_here)
            plaque.show()


def _how_it_went(table: Table) -> str:
    played = say_count(
        "You played {count:,} round and won {won:,}.",
        "You played {count:,} rounds and won {won:,}.",
        table.tally.played,
        won=table.tally.won,
    )
    if table.cash is not None and table.first_cash is not None:
        played = " ".join((played, say("Net {net}.", net=signed(table.cash - table.first_cash))))
    lines = [played] if table.tally.played else []
    return "\n".join([*lines, say("The round in play will wait for you.")] if table.in_round else lines)


def _personal_bests(bests: Bests) -> list[tuple[Best, str, str]]:
    """Those that have been set, each with its figure and its name."""
    named = [
        (bests.streak, figure(bests.streak.value), say("Longest winning streak")),
        (bests.cash, money(Decimal(bests.cash.value) / 100), say("Highest cash")),
        (bests.win, money(Decimal(bests.win.value) / 100), say("Biggest win")),
    ]
    return [entry for entry in named if entry[0].value]
