import csv
import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QSpinBox, QToolTip

from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import Count, System
from pontoon_qt.counting.index_rows import as_stored
from pontoon_qt.counting.own_table import OwnTable
from pontoon_qt.counting.ramps import Bets, Ramp, usual_ramp
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.storage.games.catalogue import Games
from tests.counting.counters import HI_LO, ILLUSTRIOUS_18
from tests.helpers import rules_of


class Simulator:
    def __init__(self, desk):
        desk.choose("simulator")
        self.desk, self.dialog = desk, desk.dialog("Simulator")
        self.editor = desk.find("rampEditor", within=self.dialog)
        desk.wait_for(lambda: not self.editor.waiting)

    def box(self, name, kind=QSpinBox):
        return self.desk.find(f"{name}Box", kind, self.dialog)

    def chosen(self, name):
        return self.box(name, QComboBox).currentText()

    def pick(self, name, text):
        box = self.box(name, QComboBox)
        box.setCurrentText(text)
        assert box.currentText() == text
        box.activated.emit(box.currentIndex())
        self.desk.wait_for(lambda: not self.editor.waiting)

    def text(self, name):
        return self.desk.text(name, self.dialog)

    def click(self, name):
        self.desk.click(f"{name}Button", self.dialog)

    @property
    def running(self):
        return self.desk.find("runButton", within=self.dialog).text() == "&Stop"

    def run(self, indices=0):
        """Indices take seconds to work out, and make no difference to most tests."""
        self.box("indices").setValue(indices)
        self.pick("rounds", "1 million")
        self.click("run")
        self.desk.wait_for(lambda: not self.running)

    def turn_to(self, page):
        self.desk.find("pages", within=self.dialog).setCurrentIndex(page)

    def kept(self, heading):
        """A row of the kept runs, by their names."""
        table = self.desk.find("runsTable", within=self.dialog)
        (row,) = (row for row in range(table.rowCount()) if table.verticalHeaderItem(row).text() == heading)
        columns = range(table.columnCount())
        return {table.horizontalHeaderItem(each).text(): table.item(row, each).text() for each in columns}

    def start_long_run(self):
        self.box("indices").setValue(0)
        self.pick("rounds", "1 billion")
        self.click("run")
        self.desk.wait_for(lambda: self.text("verdictLabel"))


def workers():
    return [thread for thread in threading.enumerate() if thread.name.startswith("simulation")]


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("pontoon_qt.odds.simulation.runs.getrandbits", lambda _: 1)


@pytest.fixture
def simulator(desk):
    desk.sit("casino-blackjack", "10H 9C 10S 8C")
    yield Simulator(desk)
    for dialog in desk.dialogs():
        dialog.close()


def test_every_box_reads_an_amount_whole_or_keeps_its_value(simulator):
    for box in simulator.dialog.findChildren(QSpinBox):
        before = box.value()
        for text, value in (("1.5", before), ("12.50", before), ("0.02k", 20)):
            box.selectAll()
            QTest.keyClicks(box, text)
            assert box.value() == value, box.accessibleName()


def test_the_shorthand_and_penetration_are_those_of_the_chosen_game(simulator):
    assert simulator.text("penetrationLabel").startswith("6D, S17, DAS, LS, 75%\n75% penetration")
    simulator.pick("game", "Double Deck")
    assert "65% penetration" in simulator.text("penetrationLabel")
    simulator.pick("game", "Casino Pontoon")
    assert "penetration" not in simulator.text("penetrationLabel")


def test_a_ramp_cut_down_to_one_step_is_a_flat_bet_at_0(simulator):
    simulator.editor.show_ramp(Ramp(((2, 3), (4, 12))))
    simulator.click("fewer")
    assert simulator.editor.ramp == Ramp(((0, 3),))
    assert [box.isEnabled() for box in simulator.editor.findChildren(QSpinBox)] == [False, True]


def test_bets_are_repriced_at_once_and_another_game_clears_the_figures(simulator):
    assert "press Run" in simulator.text("statusLabel")
    simulator.run(indices=18)
    assert simulator.text("verdictLabel").startswith("With 10,000 and these bets you would make about")
    win, score, ruin = (simulator.text(f"{name}Figure") for name in ("win", "score", "ruin"))
    simulator.box("bankroll").setValue(2000)
    assert simulator.text("winFigure") == win
    assert float(simulator.text("ruinFigure")[:-1]) > float(ruin[:-1])
    simulator.box("pace").setValue(1000)
    assert float(simulator.text("winFigure")) == pytest.approx(10 * float(win), rel=0.02)
    simulator.box("low").setValue(0)
    simulator.click("best")
    assert simulator.editor.ramp.units(-3) == 0
    assert float(simulator.text("scoreFigure")) > float(score)
    assert not simulator.running
    for name in ("edgeChart", "shareChart", "bankrollChart", "report"):
        assert simulator.desk.find(name, within=simulator.dialog).accessibleDescription()
    simulator.dialog.grab()
    simulator.pick("game", "Double Deck")
    assert simulator.text("verdictLabel") == simulator.text("playedLabel") == ""


def test_play_goes_on_during_a_run_and_stop_keeps_what_was_played(desk, simulator):
    simulator.start_long_run()
    desk.activate()
    desk.press(" s")
    assert len(desk.rounds()) == 1
    assert simulator.running
    simulator.click("run")
    desk.wait_for(lambda: not workers())
    assert simulator.text("playedLabel").endswith("rounds of 1 billion")
    assert simulator.text("winFigure")


@pytest.mark.parametrize("closed", ["simulator", "window"])
def test_closing_stops_the_run(desk, simulator, closed):
    simulator.start_long_run()
    assert workers()
    assert (simulator.dialog if closed == "simulator" else desk.window).close()
    desk.wait_for(lambda: not workers())


def test_the_chart_shows_both_edges_and_a_hopeless_game_says_so(desk, simulator):
    simulator.pick("game", "Ace-Jack Blackjack")
    assert "no cut card" in simulator.text("statusLabel")
    simulator.run()
    desk.wait_for(lambda: "Off the top, with best play: house edge 2.130%" in simulator.text("outlookLabel"))
    assert "cannot be beaten" in simulator.text("outlookLabel")
    assert "as dealt: house edge 2." in simulator.text("outlookLabel")


def test_a_game_that_cannot_be_simulated_says_why(simulator):
    simulator.pick("game", "Pontoon")
    simulator.run()
    assert "Rounds per shuffle" in simulator.text("statusLabel")


def test_a_game_that_is_shuffled_every_round_is_plainly_a_loser(desk, simulator):
    simulator.pick("game", "Ace-Jack Blackjack")
    simulator.run()
    assert "with any count, since it is shuffled every round" in simulator.text("outlookLabel")
    assert "have lost it all" in simulator.text("footnote")
    assert desk.find("band", within=simulator.dialog).property("losing")
    simulator.editor.show_ramp(Ramp(((0, 0), (1, 1))))
    simulator.editor.changed.emit()
    assert (simulator.text("ruinFigure"), simulator.text("ruinNote")) == ("–", "nothing is bet")


def test_bets_outside_the_tables_limits_are_pointed_out(simulator):
    for unit, warning in ((10, ""), (50, "bet of 600"), (2, "bet of 2")):
        simulator.box("unit").setValue(unit)
        assert warning in simulator.text("limitsLabel")
        assert bool(warning) == bool(simulator.text("limitsLabel"))


def test_choices_outlive_a_restart_and_can_be_taken_to_the_table(desk, simulator):
    knock_out = built_in_counts()["ko"]
    simulator.pick("game", "Double Deck")
    simulator.pick("count", knock_out.title)
    ramp = usual_ramp(knock_out, rules_of("double-deck"))
    assert simulator.editor.ramp == ramp
    for name, value in (("indices", 7), ("unit", 25), ("bankroll", 777)):
        simulator.box(name).setValue(value)
    desk.restart()
    again = Simulator(desk)
    assert (again.chosen("game"), again.box("bankroll").value()) == ("Double Deck", 777)
    choices = desk.window.settings.section(TableChoices)
    assert choices.system is None
    again.click("use")
    assert choices.system == System(knock_out, 7)
    assert choices.bets_for("built-in:double-deck", knock_out, rules_of("double-deck")) == (ramp, 25)


def test_it_follows_a_new_table_and_a_new_way_of_counting(desk, simulator):
    simulator.box("bankroll").setValue(777)
    simulator.click("close")
    desk.sit("double-deck", "", surrender=True)
    desk.window.counting_room.take_up(System(built_in_counts()["zen"], 4), Bets(Ramp(((1, 1), (5, 6))), 20))
    again = Simulator(desk)
    assert (again.chosen("game"), again.editor.ramp.steps) == (
        "Double Deck (at this table)",
        ((1, 1), (5, 6)),
    )
    assert [again.box(name).value() for name in ("indices", "unit", "bankroll")] == [4, 20, 777]


def visit_house_rules(desk):
    desk.choose("houseRules")
    desk.dialog("HouseRulesDialog").reject()


@pytest.mark.parametrize(
    ("base", "change", "title", "figures_stay"),
    [
        ("double-deck", {}, "Mine", True),
        ("double-deck", {"title": "Ours"}, "Ours", True),
        ("double-deck", {"surrender": True}, "Mine", False),
        ("pontoon", {"ties": "push"}, "Mine", False),
        ("double-deck", None, "Casino Blackjack", False),
    ],
)
def test_it_follows_a_game_that_changes_while_it_is_open(desk, simulator, base, change, title, figures_stay):
    games = Games(desk.home)
    mine = games.save(rules_of(base, title="Mine"))
    visit_house_rules(desk)
    simulator.pick("game", "Mine")
    simulator.run()
    assert desk.find("report", within=simulator.dialog).isVisible() == mine.rules.stakes
    if change is None:
        games.delete(mine.name)
    else:
        games.save(replace(mine.rules, **change), mine.name)
    visit_house_rules(desk)
    assert simulator.chosen("game") == title
    assert desk.find("report", within=simulator.dialog).isVisible() == figures_stay


def test_a_tables_old_rules_are_simulated_only_while_it_is_played(desk, simulator):
    games = Games(desk.home)
    mine = games.save(rules_of("double-deck", title="Mine"))
    desk.window.lobby_room.start_afresh(mine, desk.pack_file("10H 9C 10S 8C", 2))
    simulator.pick("game", "Mine")
    simulator.run()
    changed = games.save(replace(mine.rules, surrender=True), mine.name)
    visit_house_rules(desk)
    assert (simulator.chosen("game"), simulator.text("statusLabel")) == ("Mine (at this table)", "")
    desk.window.lobby_room.start_afresh(changed)
    assert simulator.chosen("game") == "Mine"
    assert "press Run" in simulator.text("statusLabel")


def test_a_game_that_is_edited_twice_is_not_taken_for_the_tables(desk, simulator):
    games = Games(desk.home)
    mine = games.save(rules_of("double-deck", title="Mine"))
    desk.window.lobby_room.start_afresh(mine)
    games.save(replace(mine.rules, surrender=True), mine.name)
    visit_house_rules(desk)
    simulator.pick("game", "Mine")
    games.save(replace(mine.rules, charlie=6), mine.name)
    visit_house_rules(desk)
    assert simulator.chosen("game") == "Mine"


def test_a_visit_to_house_rules_does_not_hide_a_new_way_of_counting(desk, simulator):
    desk.window.counting_room.take_up(System(built_in_counts()["zen"], 4), Bets(Ramp(), 77))
    visit_house_rules(desk)
    simulator.click("close")
    assert Simulator(desk).box("unit").value() == 77


def test_a_counts_title_stays_text_in_the_tooltip(desk, simulator):
    simulator.click("close")
    odd = System(Count("<h1>A</h1><!--", built_in_counts()["ko"].tags), 0)
    desk.window.counting_room.take_up(odd, Bets(Ramp(), 10))
    Simulator(desk).click("use")
    assert "with <h1>A</h1><!-- at" in QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    QToolTip.hideText()


@pytest.fixture
def quick(desk):
    """With no splits, the simulator is soon ready."""
    desk.sit("double-deck", "10H 9C 10S 8C", max_hands=1)
    yield Simulator(desk)
    for dialog in desk.dialogs():
        dialog.close()


def test_a_ramp_comes_back_with_its_game_and_count(quick):
    own, usual = Ramp(((0, 0), (3, 7))), quick.editor.ramp
    quick.editor.show_ramp(own)
    quick.box("unit").setValue(25)
    for box, other in (("count", "KO"), ("game", "Casino Pontoon")):
        before = quick.chosen(box)
        quick.pick(box, other)
        assert quick.editor.ramp not in (own, usual)
        quick.box("unit").setValue(15)
        quick.pick(box, before)
        assert (quick.editor.ramp, quick.box("unit").value()) == (own, 25)


def test_the_best_ramps_unit_goes_by_the_bankroll_and_the_risk(quick):
    quick.run()
    quick.box("low").setValue(0)
    units = []
    for bankroll, risk, note in (
        (100, "5%", "This is the safest"),
        (10**7, "5%", "no bet above 500"),
        (5000, "1%", "in chips of 5, that keeps your risk to 1%"),
        (5000, "20%", "keeps your risk to 20%"),
    ):
        quick.box("bankroll").setValue(bankroll)
        quick.pick("risk", risk)
        assert quick.text("unitNote") == ""
        quick.click("best")
        assert note in quick.text("unitNote")
        assert quick.text("limitsLabel") == ""
        units.append(quick.box("unit").value())
    assert units[0] == 5 and units[2] < units[3] <= units[1]
    quick.box("trip").setValue(2500)
    answers = quick.text("bankrollAnswers")
    assert all(part in answers for part in ("For a 20% risk", "Kelly", "trip of 2,500 rounds with 5,000"))
    assert "One player against the dealer" in quick.text("footnote")


def test_runs_are_named_compared_kept_exported_and_deleted(desk, quick, tmp_path):
    quick.run()
    for unit, name in ((10, "=1+1 <b>"), (20, " ")):
        quick.box("unit").setValue(unit)
        quick.click("keep")
        QTest.keyClicks(box := quick.box("name", QLineEdit), name)
        QTest.keyClick(box, Qt.Key.Key_Return)
    quick.turn_to(0)
    win = f"{quick.text('winFigure')}\N{NO-BREAK SPACE}{quick.text('winError')}"
    desk.restart()
    again = Simulator(desk)
    again.turn_to(2)
    assert (again.kept("Unit"), again.kept("Win an hour")["Run 2"]) == (
        {"=1+1 <b>": "10", "Run 2": "20"},
        win,
    )
    assert [text[0] for text in again.kept("Win, beside the chosen run’s").values()] == ["-", "–"]
    desk.find("runsTable", within=again.dialog).setCurrentCell(0, 0)
    assert [text[0] for text in again.kept("Win, beside the chosen run’s").values()] == ["–", "+"]
    desk.replies = [tmp_path / "runs.csv", "Delete"]
    again.click("export")
    rows = csv.DictReader((tmp_path / "runs.csv").read_text().splitlines())
    assert [(row["name"], row["game"]) for row in rows] == [
        ("'=1+1 <b>", "Double Deck"),
        ("Run 2", "Double Deck"),
    ]
    again.click("delete")
    assert again.kept("Unit") == {"Run 2": "20"}


def test_the_chart_of_penetration_reprices_and_goes_with_its_game(desk, quick):
    quick.box("indices").setValue(0)
    quick.pick("rounds", "1 million")
    quick.turn_to(1)
    quick.click("cuts")
    desk.wait_for(lambda: desk.find("cutsButton", within=quick.dialog).text() != "Sto&p")
    chart = desk.find("cutsChart", within=quick.dialog)
    assert quick.text("cutsLabel").startswith("With the cut at 65%, as in this game")
    assert [part[:3] for part in chart.accessibleDescription().split("; ")] == [
        "50%",
        "59%",
        "65%",
        "75%",
        "84%",
        "91%",
    ]
    wins = [column.value for column in chart.columns]
    quick.box("pace").setValue(200)
    assert [column.value / 2 for column in chart.columns] == pytest.approx(wins)
    quick.dialog.grab()
    quick.pick("game", "Casino Pontoon")
    assert "no cut card" in quick.text("cutsLabel") and not chart.isVisible()


def test_the_players_own_table_of_indices_is_played(desk, quick):
    quick.run()
    table = OwnTable(HI_LO, True, tuple((as_stored(each), True) for each in ILLUSTRIOUS_18))
    desk.window.settings.section(TableChoices).keep_table(table)
    desk.window.lobby.settings_changed.announce()
    assert "Your own table" in quick.text("penetrationLabel") and quick.text("verdictLabel") == ""
    assert not quick.box("indices").isEnabled()
    quick.run()
    quick.click("keep")
    # Less the two for splitting tens.
    assert quick.kept("Count, and indices") == {"Run 1": "Hi-Lo, 16"}


def test_tab_reaches_the_ramp_where_it_stands(quick):
    quick.editor.show_ramp(Ramp(((0, 1), (2, 4))))
    QApplication.processEvents()
    quick.box("trip").setFocus()
    quick.dialog.focusNextChild()
    assert quick.dialog.focusWidget().accessibleName() == "Step 1: from the count"
