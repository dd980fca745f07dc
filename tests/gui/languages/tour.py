"""A tour of the whole window, which knows things by their names and never by their words."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu, QRadioButton, QTabWidget, QWidget

from pontoon_qt import Move
from pontoon_qt.counting.catalogue import usual_count
from pontoon_qt.counting.settings import SimulatorChoices, TableChoices
from pontoon_qt.gui.help.real_cards import draw_rules
from pontoon_qt.gui.toolkit.forms import room_on_screen
from pontoon_qt.gui.toolkit.paper import as_pdf
from pontoon_qt.history.queries import EVERYTHING
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.house.side_bets import SideBet
from tests.gui.toolkit.test_large_text import settle

SIZES = {"smallest": QSize(680, 360), "small": QSize(800, 600)}
# The forms that each part of the tour must show.
PARTS = {}


def shows(*forms):
    return lambda part: PARTS.setdefault(part, set(forms)) and part


class Tour:
    def __init__(self, desk, reader):
        self.desk, self.reader, self.window, self.view = desk, reader, desk.window, desk.table_view
        self.window.settings.speed = "instant"
        self.window.resize(room_on_screen(self.window))

    @property
    def dialog(self):
        return self.desk.dialogs()[-1]

    def wait(self):
        settle()
        self.desk.wait_for(lambda: not self.desk.is_working())

    def look(self, place):
        """At the dialog on top, on each of its pages."""
        self.wait()
        self.reader.look(dialog := self.dialog, place)
        for tabs in dialog.findChildren(QTabWidget):
            for page in range(1, tabs.count()):
                tabs.setCurrentIndex(page)
                self.wait()
                self.reader.look(dialog, f"{place}-{page}")
            tabs.setCurrentIndex(0)

    def look_at_table(self, place):
        self.wait()
        for name, size in (*SIZES.items(), ("laptop", room_on_screen(self.window))):
            # As when it is dragged: the rail shrinks on the way, and lets it shrink further.
            for _ in range(2):
                self.window.resize(size)
                settle()
            self.reader.look(self.window, f"{place}-{name}")
            if self.window.size() != size:
                self.reader.note("too large", f"the {name} window is {self.window.size().toTuple()}")

    def open(self, command):
        self.desk.choose(command)
        self.look(command)

    def click(self, name, place=None):
        self.desk.click(name, self.dialog)
        self.look(place or name)

    def close(self):
        self.dialog.reject()
        settle()

    def visit(self, *commands):
        for command in commands:
            self.open(command)
            self.close()

    def play_on(self):
        """One step, standing as soon as it may."""
        offer = self.view.mode.offer()
        allowed = [move for move, option in offer.moves.items() if option.enabled and not option.why_not]
        if allowed:
            self.view.make_move(Move.STAND if Move.STAND in allowed else Move.HIT)
        elif offer.question and offer.question.is_yes_or_no and self.view.view.in_round:
            self.view.answer(False)
        else:
            self.view.deal()


@shows(
    "guide",
    "main_window",
    "table_view",
    "controls",
    "status",
    "history_panel",
    "preferences",
    "about",
    "player",
)
def menus_and_help(tour):
    tour.window.arrive()
    tour.close()
    tour.look_at_table("vacant")
    for menu in tour.window.findChildren(QMenu):
        if menu.actions() or menu.title():
            menu.show()
            menu.aboutToShow.emit()
            tour.reader.look(menu, menu.objectName())
            menu.hide()
    tour.visit("guide")
    tour.visit("preferences", "about", "newPlayer", "rules", "packFiles", "classicPrograms", "countingHelp")


@shows("new_table", "challenge_offers", "match_row", "seats", "other_players", "side_bets", "house_rules")
def choosing_a_game(tour):
    tour.open("newTable")
    tour.click("moreButton")
    games, seen = tour.desk.find("gameList"), set()
    for row in range(games.count()):
        games.setCurrentRow(row)
        tour.look(f"newTable-{row}")
        for name in ("seatsButton", "otherPlayersButton", "sideBetsButton", "houseRulesButton"):
            button = tour.dialog.findChild(QWidget, name)
            if name not in seen and button and button.isVisible() and button.isEnabled():
                seen.add(name)
                tour.click(name)
                tour.close()
    tour.close()


@shows("summary", "pack_editor", "puzzle_goal", "workings_panel", "trophies", "trophy_news", "progress")
def pontoon(tour):
    desk = tour.desk
    desk.window.settings.tips = True
    desk.sit_lucky("pontoon", "AH 9C KH 10C 5H 9D 6S 8S KD")
    desk.wait_for(lambda: (news := desk.window.findChild(QWidget, "TrophyNews")) and news.isVisible())
    tour.look_at_table("pontoon-won")
    desk.choose("history")
    desk.choose("workings")
    tour.view.deal()
    tour.look_at_table("pontoon-asking")
    tour.view.make_move(Move.HIT)
    tour.view.make_move(Move.STAND)
    tour.visit("trophies", "makePack", "leave")
    desk.replies.append(desk.home.parent / "rounds.csv")
    desk.choose("export")
    tour.reader.look(tour.dialog, "progress")
    desk.wait_for(lambda: not desk.dialogs())


@shows("coach_panel", "statistics", "review", "strategy_chart", "rules_help")
def blackjack(tour):
    desk = tour.desk
    desk.sit("casino-blackjack", "8H AC 8D 7C 3H 10S 9H")
    desk.choose("history")
    desk.choose("coach")
    tour.look_at_table("betting")
    tour.view.deal()
    tour.look_at_table("insurance")
    tour.view.answer(False)
    desk.choose("hint")
    tour.look_at_table("hint")
    for move in (Move.SPLIT, Move.STAND, Move.STAND):
        tour.view.make_move(move)
    desk.choose("coach")
    desk.choose("history")
    tour.look_at_table("split")
    tour.visit("statistics", "review", "chart", "rules", "houseRules", "leave")
    desk.window.history_room.replay(desk.window.history.newest(EVERYTHING, 1)[0])
    tour.look_at_table("replay")
    desk.choose("drillHard")
    tour.look_at_table("drill")
    tour.view.make_move(Move.STAND)
    tour.look_at_table("drill-answered")


@shows()
def other_tables(tour):
    tour.desk.sit("spanish-21", "7S 9D 7H KH 7C")
    tour.view.deal()
    tour.look_at_table("spanish")
    tour.desk.sit_at_boxes("sharp,easy,person,person,sharp", "", *SideBet)
    tour.look_at_table("boxes-betting")
    tour.view.deal()
    tour.look_at_table("boxes")
    while tour.view.view.in_round:
        tour.play_on()
    tour.look_at_table("boxes-settled")


@shows("standings")
def family(tour):
    desk = tour.desk
    desk.window.settings.seats = parse_seats("person:Ann,person:Bo,easy,sharp")
    desk.sit("family-pontoon", "", match_rounds=2)
    for step in range(6):
        tour.look_at_table(f"family-{step}")
        tour.play_on()
    while not desk.game.over:
        tour.play_on()
    tour.look_at_table("family-over")
    tour.visit("leave", "rules", "statistics", "houseRules")
    as_pdf("", partial(draw_rules, desk.game.rules))
    tour.reader.read_painted()


@shows("challenges", "challenge_bar", "challenge_result", "beside_coach")
def challenges(tour):
    tour.open("challenges")
    for tab in ("puzzles", "match", "daily"):
        tour.click(f"{tab}Tab")
    tour.close()
    for offer in ("puzzle", "match", "daily"):
        tour.window.challenges_room.take_offer(offer)
        tour.look_at_table(offer)
    while not tour.desk.dialogs():
        tour.play_on()
        tour.wait()
    tour.look("result")
    tour.click("replayButton", "beside-coach")
    tour.close()
    tour.close()


@shows("counting", "ramp_editor", "count_panel", "counted_review", "chart_indices", "index_editor")
def counting(tour):
    desk = tour.desk
    choices = desk.window.settings.section(TableChoices)
    choices.at_table, choices.count = True, usual_count()
    desk.lobby.settings_changed.announce()
    desk.sit("casino-blackjack", "10H 9C 6S 8C")
    tour.wait()
    tour.view.deal()
    tour.look_at_table("counting")
    tour.view.make_move(Move.STAND)
    tour.visit("countAtTable", "review", "myIndices")
    tour.open("chartIndices")
    desk.replies.append(desk.home.parent / "chart.pdf")
    desk.click("save_button", tour.dialog)
    tour.look("chart-saved")
    tour.close()


@shows("counting_drills", "simulator", "penetration", "kept_runs")
def counters_tools(tour):
    desk = tour.desk
    desk.sit("casino-blackjack", "")
    tour.open("countingDrills")
    for radio in tour.dialog.findChildren(QRadioButton):
        radio.click()
        tour.look(radio.objectName())
        tour.click("goButton", f"{radio.objectName()}-started")
    QTest.keyClicks(desk.find("answerBox", within=tour.dialog), "3")
    tour.click("goButton", "drill-checked")
    tour.close()
    desk.window.settings.section(SimulatorChoices).rounds = 1_000_000
    desk.choose("simulator")
    desk.find("indicesBox", within=tour.dialog).setValue(0)
    tour.click("runButton", "simulator")
    tour.click("keepButton", "simulator-kept")
    tour.close()
