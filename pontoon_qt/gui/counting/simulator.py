"""The Simulator window, which stays open while the player goes on playing."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from html import escape
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QLabel,
    QProgressBar,
    QPushButton,
    QTabWidget,
    QToolTip,
    QWidget,
)

from pontoon_qt.counting import simulator_words as words
from pontoon_qt.counting.catalogue import usual_count
from pontoon_qt.counting.counts import MOST_INDICES, System
from pontoon_qt.counting.kept_runs import Run
from pontoon_qt.counting.playbook import playbook
from pontoon_qt.counting.ramps import MOST_UNITS, Bets
from pontoon_qt.counting.settings import RISKS, OwnBets, SimulatorChoices, TableChoices
from pontoon_qt.counting.simulating import simulation
from pontoon_qt.counting.sizing import sized_bets, smallest_chip
from pontoon_qt.gui.counting.count_box import CountBox
from pontoon_qt.gui.counting.game_box import GameBox
from pontoon_qt.gui.counting.penetration_page import PenetrationPage
from pontoon_qt.gui.counting.ramp_editor import RampEditor
from pontoon_qt.gui.counting.runs_page import RunsPage
from pontoon_qt.gui.counting.simulator_report import SimulatorReport
from pontoon_qt.gui.counting.simulator_words import unit_sentence
from pontoon_qt.gui.table.felt.chips import CHIP_COLOURS
from pontoon_qt.gui.toolkit.amount_box import AmountBox
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.long_run import LongRun
from pontoon_qt.gui.toolkit.plots import ColumnChart, FanChart
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import ENGLISH, say, speaking
from pontoon_qt.narration.rule_terms import penetration
from pontoon_qt.narration.shorthand import shorthand
from pontoon_qt.narration.terms import rounds_text, short_title
from pontoon_qt.odds.solver import edge
from pontoon_qt.storage.games.catalogue import NamedGame
from pontoon_qt.storage.settings import Settings

if TYPE_CHECKING:
    from pontoon_qt.counting.pricing import Pricing

_ROUNDS = (1_000_000, 10_000_000, 100_000_000, 1_000_000_000)
_NUMBERS = ("indices", "bankroll", "pace", "trip", "low", "high")
_ON_PAGES = ("cutsButton", "nameBox", "deleteButton", "exportButton", "folderButton", "runsTable")
_EDGE_JOB = "simulator edge"


class SimulatorDialog(QDialog):
    # With the system, the bets and the game that they are for.
    taken_up = Signal(object, object, object)

    def __init__(self, settings: Settings, home: Path, jobs: Jobs, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "simulator", AmountBox, CountBox, RampEditor, ColumnChart, FanChart)
        self._pages = child(self, QTabWidget, "pages")
        self._cuts, self._runs = PenetrationPage(jobs), RunsPage(home)
        self._pages.addTab(self._cuts, say("Penetration"))
        self._pages.addTab(self._runs, say("Kept runs"))
        pages_order = [child(self, QWidget, name) for name in ("report", *_ON_PAGES)]
        for earlier, later in pairwise(pages_order):
            QWidget.setTabOrder(earlier, later)
        style_as_sheet(self)
        # A dialog would be kept on top of the table.
        self.setWindowFlags(Qt.WindowType.Window)
        self._choices, self._at_table = settings.section(SimulatorChoices), settings.section(TableChoices)
        self._jobs = jobs
        self._table = ""
        # What the figures on show are for.
        self._subject: tuple[Rules, System] | None = None
        self._top_edge: float | None = None
        self._run: LongRun[Pricing] = LongRun(jobs, self)
        self._rounds_wanted = 0
        self._report = SimulatorReport(child(self, QWidget, "report"))
        self._game_box = GameBox(child(self, QComboBox, "gameBox"))
        self._rounds_box = child(self, QComboBox, "roundsBox")
        self._count_box, self._editor = (
            child(self, CountBox, "countBox"),
            child(self, RampEditor, "rampEditor"),
        )
        self._boxes = {name: child(self, AmountBox, f"{name}Box") for name in ("unit", *_NUMBERS)}
        self._editor.tab_from(self._boxes["trip"])
        self._rounds_box.addItems([words.rounds_choice(rounds) for rounds in _ROUNDS])
        self._risk_box = child(self, QComboBox, "riskBox")
        self._risk_box.addItems([words.risk_text(risk) for risk in RISKS])
        self._boxes["indices"].setMaximum(MOST_INDICES)
        for name in ("low", "high"):
            self._boxes[name].setMaximum(MOST_UNITS)
        commands = {
            "run": self._run_or_stop,
            "best": self._find_best,
            "keep": self._keep,
            "use": self._use,
            "close": self.reject,
        }
        self._buttons = {name: child(self, QPushButton, f"{name}Button") for name in commands}
        for name, command in commands.items():
            self._buttons[name].clicked.connect(command)
        for signal in (
            self._game_box.activated,
            self._count_box.changed,
            self._boxes["indices"].valueChanged,
        ):
            signal.connect(self._follow_subject)
        for signal in (
            self._editor.changed,
            self._editor.arrived,
            *(self._boxes[name].valueChanged for name in ("unit", *_NUMBERS[1:])),
        ):
            signal.connect(self._follow_bets)
        self._risk_box.activated.connect(self._follow_bets)
        self._cuts.run_wanted.connect(lambda: self._cuts.start(self._system, self._choices.rounds))
        self._pages.currentChanged.connect(self._follow_page)
        self._rounds_box.activated.connect(self._remember)
        self._run.changed.connect(self._follow_run)
        self.finished.connect(self._run.stop)
        self.finished.connect(self._cuts.run.stop)

    @property
    def _game(self) -> NamedGame:
        return self._game_box.chosen

    @property
    def _rules(self) -> Rules:
        return self._game.rules

    @property
    def _system(self) -> System:
        """With the player's own table of indices, if that is in force."""
        system = System(self._count_box.chosen, self._boxes["indices"].value())
        return self._at_table.in_game(system, self._rules)

    @property
    def _bets(self) -> OwnBets:
        return self._editor.chosen, self._boxes["unit"].value()

    @property
    def _stakes(self) -> words.Stakes:
        unit, bankroll, pace, trip = (
            self._boxes[name].value() for name in ("unit", "bankroll", "pace", "trip")
        )
        return words.Stakes(unit, bankroll, pace, RISKS[self._risk_box.currentIndex()], trip)

    @property
    def _limits(self) -> tuple[int, int]:
        low, high = sorted(self._boxes[name].value() for name in ("low", "high"))
        return low, high

    @property
    def _status(self) -> str:
        """In place of the figures."""
        if self._run.refused:
            return say(
                "The pack may come round again before it is shuffled, so this game cannot be simulated.\n\n"
                "Choose another, or in Game > House rules set Cards per shuffle, or fewer Rounds per shuffle."
            )
        if self._run.running:
            return say("Working out how to play…")
        invitation = say("Choose a game, a count and your bets, then press Run to see what they are worth.")
        has_indices = self._rules.shuffle_after_cards or self._system.table
        return invitation if has_indices else f"{invitation}\n\n{words.plays_the_chart()}"

    def offer(self, games: Iterable[NamedGame], table: NamedGame) -> None:
        """Call before each showing."""
        self._table = table.name
        self._choices.follow(table.name, self._at_table.plan)
        self._game_box.offer(games, table, self._choices.game)
        self._show_choices(self._choices)
        self._follow_page()

    def follow_games(self, games: Iterable[NamedGame], table: NamedGame) -> None:
        """The figures stay, unless their own game has been changed or deleted, or its indices have."""
        self._table, shown = table.name, self._game
        self._game_box.follow(games, table)
        if self._game != shown or (self._subject and self._subject[1] != self._system):
            self._follow_subject()

    def _show_choices(self, choices: SimulatorChoices) -> None:
        self._count_box.choose(choices.count or usual_count())
        self._rounds_box.setCurrentIndex(sum(rounds < choices.rounds for rounds in _ROUNDS[:-1]))
        self._risk_box.setCurrentIndex(RISKS.index(choices.risk))
        for name in _NUMBERS:
            with QSignalBlocker(box := self._boxes[name]):
                box.setValue(getattr(choices, name))
        self._follow_subject()

    def _remember(self) -> None:
        choices = self._choices
        choices.game, choices.count = self._game.name, self._count_box.chosen
        choices.choose_bets(self._game.name, self._count_box.chosen, self._rules, self._bets)
        choices.rounds, choices.risk = _ROUNDS[self._rounds_box.currentIndex()], self._stakes.risk
        for name in _NUMBERS:
            setattr(choices, name, self._boxes[name].value())

    def _follow_subject(self) -> None:
        rules, system = self._rules, self._system
        self._show_bets(self._choices.chosen_bets(self._game.name, system.count, rules))
        notes = (
            ", ".join(shorthand(rules)),
            penetration(vars(rules)),
            "" if system.table is None else say("Your own table of indices is played"),
        )
        show_text(child(self, QLabel, "penetrationLabel"), "\n".join(filter(None, notes)))
        self._boxes["indices"].setEnabled(rules.shuffle_after_cards > 0 and system.table is None)
        subject = replace(rules, title=Rules.title), system
        if self._subject != subject:
            self._subject, self._top_edge = subject, None
            self._jobs.cancel(_EDGE_JOB)
            self._run.clear()
            self._cuts.run.clear()
        self._follow_bets()

    def _show_bets(self, bets: OwnBets) -> None:
        ramp, unit = bets
        self._editor.offer(ramp, self._count_box.chosen, self._rules, self._jobs)
        with QSignalBlocker(box := self._boxes["unit"]):
            box.setValue(unit)

    def _follow_bets(self) -> None:
        self._remember()
        bets = Bets(self._editor.ramp, self._boxes["unit"].value())
        warning = "" if self._editor.waiting else words.limits_warning(*bets, self._rules)
        show_text(child(self, QLabel, "limitsLabel"), warning)
        show_text(child(self, QLabel, "unitNote"), "")
        self._cuts.price(self._rules, bets, self._stakes.pace)
        self._reprice()

    def _follow_page(self) -> None:
        if self._pages.currentWidget() is self._runs:
            self._runs.refresh()

    def _follow_run(self) -> None:
        run, played = self._run, self._run.result.rounds if self._run.result else 0
        self._buttons["run"].setText(say("&Stop") if run.running else say("&Run"))
        bar = child(self, QProgressBar, "progressBar")
        bar.setVisible(run.running)
        bar.setValue(min(100 * played // max(self._rounds_wanted, 1), 100))
        wanted = words.rounds_choice(self._rounds_wanted)
        so_far = say("{rounds:,} rounds of {wanted}", rounds=played, wanted=wanted)
        progress = so_far if played < self._rounds_wanted else rounds_text(played)
        child(self, QLabel, "playedLabel").setText(progress if played else "")
        self._reprice()
        if not run.running and self.isActiveWindow():
            announce(self, self._report.sentence if played else self._status * run.refused)

    def _reprice(self) -> None:
        run = self._run
        show_text(child(self, QLabel, "statusLabel"), "" if run.result else self._status)
        child(self, QWidget, "report").setVisible(run.result is not None)
        for name in ("best", "keep"):
            self._buttons[name].setEnabled(run.result is not None and not self._editor.waiting)
        if run.result:
            self._report.show(
                run.result,
                self._editor.ramp,
                self._limits,
                self._rules,
                self._system.count.divided(self._rules),
                self._stakes,
                self._top_edge,
            )

    def _run_or_stop(self) -> None:
        rules, system = self._rules, self._system
        if self._run.running:
            self._run.stop()
            return
        self._rounds_wanted = _ROUNDS[self._rounds_box.currentIndex()]
        self._pages.setCurrentIndex(0)
        self._run.start(simulation(rules, system, self._rounds_wanted))
        if system.table is None and not (system.indices and rules.shuffle_after_cards):
            self._jobs.run(_EDGE_JOB, partial(edge, rules), self._take_edge)

    def _take_edge(self, top_edge: float) -> None:
        self._top_edge = top_edge
        self._reprice()

    def _find_best(self) -> None:
        if pricing := self._run.result:
            rules, chip, (_, bankroll, _, risk, _) = (
                self._rules,
                smallest_chip(self._rules, CHIP_COLOURS),
                self._stakes,
            )
            bets = sized_bets(pricing, self._limits, rules, chip, bankroll, risk)
            self._show_bets(bets)
            self._follow_bets()
            note = unit_sentence(pricing.figures(bets.ramp), bets.unit, chip, bankroll, risk, rules)
            show_text(child(self, QLabel, "unitNote"), note)
            announce(self, f"{note} {self._report.sentence}")

    def _keep(self) -> None:
        if pricing := self._run.result:
            rules, system = self._rules, self._system
            with speaking(ENGLISH):
                stored_shorthand = ", ".join(shorthand(rules))
            run = Run(
                name="",
                game=rules.title,
                shorthand=stored_shorthand,
                packs=rules.packs,
                cut=rules.shuffle_after_cards,
                count=system.count.title,
                indices=len(playbook(rules, system).indices),
                figures=pricing.figures(self._editor.ramp),
                **self._stakes._asdict(),
            )
            self._pages.setCurrentWidget(self._runs)
            self._runs.keep(run)

    def _use(self) -> None:
        self.taken_up.emit(self._system, self._bets, self._game)
        self._choices.follow(self._table, self._at_table.plan)
        self._remember()
        count = short_title(self._system.count.title)
        done = say(
            "You now count with {system} at the table, and bet by this ramp in {game}.",
            system=count,
            game=short_title(self._rules.title),
        )
        button = self._buttons["use"]
        # A tooltip reads whatever looks like markup, and the count's title is the player's.
        QToolTip.showText(button.mapToGlobal(QPoint()), f"<p>{escape(done)}</p>", button)
        announce(self, done)
