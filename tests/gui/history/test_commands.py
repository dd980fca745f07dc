"""The history panel, replay, statistics, export and clearing."""

import csv
import json
import os
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QComboBox, QFileDialog, QListView, QTextEdit

from pontoon_qt import Move
from pontoon_qt.gui.history.commands import _where_to_look
from pontoon_qt.gui.toolkit.file_dialogs import LastFolder
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.merging import restore
from pontoon_qt.storage.settings import load_settings
from pontoon_qt.storage.steps import finish
from tests.benchmarks.histories import play_history
from tests.helpers import rules_of

WIN_THEN_LOSS = "KH 10C QH 9C KD 10D 7H 10S"
REFUSE_WRITES = "CREATE TRIGGER full BEFORE INSERT ON tables BEGIN SELECT RAISE(ABORT, 'no room'); END"


def listed(desk):
    model = desk.window.history_panel.model
    return [model.listed(row) for row in range(model.rowCount())]


def narrow(desk, box, text):
    desk.find(box, QComboBox, desk.window.history_panel).setCurrentText(text)
    return [row.result for row in listed(desk)]


def test_rounds_are_listed_newest_first_and_filtered(desk):
    desk.sit("pontoon", WIN_THEN_LOSS)
    desk.press("sys")
    desk.sit("ace-jack", "KH QH 10C 10D")
    desk.press(" s")
    assert [(row.number, row.result, *(hand.caption for hand in row.hands)) for row in listed(desk)] == [
        ("#3", "Push", "You: 20", "Dealer: 20"),
        ("#2", "Lost", "You: 17", "Computer: 20"),
        ("#1", "Won", "You: 20", "Computer: 19"),
    ]
    assert narrow(desk, "scopeBox", "This table") == ["Push"]
    assert narrow(desk, "gameBox", "Pontoon") == []
    assert narrow(desk, "scopeBox", "All time") == ["Lost", "Won"]
    assert narrow(desk, "resultBox", "Wins") == ["Won"]


def test_older_rounds_are_fetched_a_page_at_a_time(desk):
    desk.sit("pontoon", "")
    for _ in range(120):
        desk.lobby.table.play_out()
        desk.lobby.table.deal()
    desk.window.history_panel.refresh()
    model = desk.window.history_panel.model
    assert model.rowCount() < 120
    while model.canFetchMore(QModelIndex()):
        model.fetchMore(QModelIndex())
    assert [row.id for row in model.rows] == list(range(len(desk.rounds()), 0, -1))


def test_replay_steps_both_ways_and_leaves_the_live_round_alone(desk):
    desk.sit("pontoon", "QH 10C 4D 5S 6C KS KD 10D 7H 10S")
    desk.press("tsy")
    live = desk.game.view
    desk.find("roundsView", QListView).setCurrentIndex(desk.window.history_panel.model.index(0))
    assert "You twist" in desk.find("storyText", QTextEdit).toPlainText()
    desk.click("replayButton")
    assert desk.text("modeLabel") == "Replay of round 1: step 1 of 5"
    assert desk.text("dealerHand") == "Computer: a face-down card, a face-down card"
    desk.press(Qt.Key.Key_Right)
    desk.wait_for(lambda: desk.text("banner").startswith("You chose to stick: the best move. Stick wins"))
    desk.press("tsyn ", *[Qt.Key.Key_Right] * 5)
    assert desk.text("banner").startswith("You win – Computer is bust")
    desk.press(*[Qt.Key.Key_Left] * 3)
    assert desk.text("dealerHand") == "Computer: a face-down card, a face-down card"
    desk.press(Qt.Key.Key_Escape)
    assert desk.table_view.view == desk.game.view == live
    assert desk.text("modeLabel") == ""


def test_statistics_give_each_rate_its_denominator(desk):
    desk.sit("pontoon", WIN_THEN_LOSS + " AS 2C KS 3C")
    desk.press("sysy")
    desk.click("statisticsButton")
    dialog = desk.dialog("Statistics")
    desk.wait_for(lambda: desk.text("netFigure", dialog))
    assert desk.find("report", within=dialog).accessibleDescription().split(". ") == [
        *("Net points, +1, +0.33 a round", "Rounds won, 66.7%, 2 of 3"),
        *("Best streak, 1, longest losing: 1", "Streak now, 1, win"),
        *("3 rounds", "Wins, 2 (66.7%)", "Losses, 1 (33.3%)"),
        *("3 hands", "Pontoons, 1 (33.3%)", "Five card tricks, 0 (0.0%)", "Busts, 0 (0.0%)"),
    ]
    assert (desk.text("wonFigure", dialog), desk.text("handsLabel", dialog)) == ("66.7%", "3 hands")
    assert desk.find("netChart", within=dialog).points == [(0, 0), (1, 1), (2, 0), (3, 1)]
    assert not dialog.grab().isNull()
    dialog.reject()


def test_export_writes_csv_and_json_lines(desk, tmp_path):
    desk.sit("pontoon", WIN_THEN_LOSS, title="=1+1")
    desk.press("sys")
    for name in ("rounds", "rounds.jsonl"):
        desk.replies.append(tmp_path / name)
        desk.choose("export")
        desk.wait_for(lambda: not desk.dialogs())
    with (tmp_path / "rounds.csv").open(newline="") as stream:
        assert [(row["game"], row["net"]) for row in csv.DictReader(stream)] == [
            ("'=1+1", "1"),
            ("'=1+1", "-1"),
        ]
    assert [
        json.loads(line) for line in (tmp_path / "rounds.jsonl").read_text().splitlines()
    ] == desk.rounds()


def test_a_failed_export_names_the_cause(desk, tmp_path):
    desk.sit("pontoon", WIN_THEN_LOSS)
    (tmp_path / "taken.csv").mkdir()
    desk.replies += [tmp_path / "taken", "Replace", "OK"]
    desk.choose("export")
    desk.wait_for(lambda: not desk.replies)
    assert desk.boxes[-1].startswith(f"Exporting failed.\n\n{tmp_path / 'taken.csv'}: ")


def test_clearing_asks_first_and_keeps_a_backup(desk):
    desk.sit("pontoon", WIN_THEN_LOSS)
    desk.press("sys")
    desk.replies += ["Cancel", "Clear history"]
    desk.choose("clear")
    assert len(listed(desk)) == 2
    desk.choose("clear")
    desk.wait_for(lambda: not listed(desk))
    (backup,) = desk.home.glob("history-backup-*")
    assert str(backup) in desk.text("noticeLabel")
    assert desk.text("emptyTitle") == "No rounds yet"
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("SELECT count(*) FROM rounds").fetchone() == (2,)


def test_play_goes_on_marked_as_not_saved_and_catches_up(desk):
    desk.sit("pontoon", WIN_THEN_LOSS)
    database = desk.window.lobby.database
    database.read(REFUSE_WRITES)
    desk.press("s")
    assert desk.text("unsavedLabel") == "Not saved"
    assert desk.text("noticeLabel").startswith(f"Not saved: {database.path}")
    assert (len(listed(desk)), desk.rounds()) == (1, [])
    database.read("DROP TRIGGER full")
    desk.press("y")
    assert desk.text("unsavedLabel") == ""
    assert desk.rounds()[0]["moves"] == [Move.STAND]


def test_a_damaged_history_and_settings_are_set_aside_and_reported(desk):
    desk.window.close()
    desk.window.lobby.close()
    (desk.home / "history.sqlite3").write_bytes(b"rubbish" * 100)
    (desk.home / "settings.json").write_text("{")
    desk.restart(killed=True)
    desk.dialog("NewTable").reject()
    kept = list(desk.home.glob("*-damaged-*"))
    assert len(kept) == 2
    assert all(str(path) in desk.text("noticeLabel") for path in kept)


def test_rounds_that_are_not_saved_can_be_exported_and_are_not_dropped_unasked(desk, tmp_path):
    desk.sit("pontoon", WIN_THEN_LOSS)
    desk.window.lobby.database.read(REFUSE_WRITES)
    desk.press("s")
    desk.replies += [tmp_path / "rescued.jsonl", "Cancel"]
    desk.choose("export")
    desk.wait_for(lambda: not desk.dialogs())
    assert json.loads((tmp_path / "rescued.jsonl").read_text())["net"] == 1
    assert not desk.window.close()
    assert desk.boxes[-1].startswith("1 round could not be saved")


def test_clearing_cannot_be_stopped_half_way(desk):
    desk.sit("pontoon", WIN_THEN_LOSS)
    desk.press("s")
    desk.replies.append("Clear history")
    desk.choose("clear")
    desk.dialog("Progress").reject()
    desk.wait_for(lambda: "The history is cleared" in desk.text("noticeLabel"))


def test_a_move_does_not_wait_for_another_program_and_is_saved_when_it_lets_go(desk, monkeypatch):
    desk.sit("pontoon", WIN_THEN_LOSS)
    waits = []
    with closing(sqlite3.connect(desk.window.lobby.database.path)) as other, monkeypatch.context() as patch:
        other.execute("BEGIN IMMEDIATE")
        desk.press("s")
        assert "another program" in desk.text("noticeLabel")
        patch.setattr("time.sleep", waits.append)
        desk.press("ys")
        assert (desk.text("unsavedLabel"), len(listed(desk)), waits) == ("Not saved", 2, [])
    desk.wait_for(lambda: not desk.text("unsavedLabel"))
    assert len(desk.rounds()) == 2


@pytest.mark.parametrize(("answer", "cash"), [("Keep mine", 1000), ("Replace", 1001)])
def test_a_backup_is_restored_and_asks_before_replacing_a_table(desk, tmp_path, answer, cash):
    desk.sit("ace-jack", "KH QH 10C 9C")
    desk.press(" s")
    desk.replies.append(tmp_path / "mine")
    desk.choose("backUp")
    desk.wait_for(lambda: "with 1 round" in desk.text("noticeLabel"))
    desk.replies += ["Clear history", "Start afresh", tmp_path / "mine.sqlite3", answer]
    desk.choose("clear")
    desk.wait_for(lambda: not desk.dialogs())
    desk.sit("ace-jack", "")
    desk.choose("restore")
    desk.wait_for(lambda: not desk.replies and not desk.dialogs())
    assert "Ace-Jack Blackjack, cash 1,001" in desk.boxes[-1]
    assert desk.text("noticeLabel").splitlines()[0] == "Rounds added: 1; already here: 0."
    assert (len(listed(desk)), desk.game.cash, desk.table_view.view.cash) == (1, cash, cash)


def test_a_restore_on_a_new_computer_brings_games_and_the_settings_never_chosen_there(desk, tmp_path):
    with closing(Lobby(tmp_path / "old", "window")) as old:
        old.open("mine", old.games.save(rules_of(title="Mine")).rules)
        old.settings.felt, old.settings.speed, old.settings.tutor = "red", "relaxed", True
        old.save_settings()
        back_up(old.database, tmp_path / "backup.sqlite3")
    settings = desk.window.settings
    settings.speed = "instant"
    desk.window.remember()
    desk.replies.append(tmp_path / "backup.sqlite3")
    desk.choose("restore")
    desk.wait_for(lambda: "runs added: 1" in desk.text("noticeLabel"))
    assert (settings.felt, settings.speed, desk.window.action("tutor").isChecked()) == (
        "red",
        "instant",
        True,
    )
    assert load_settings(desk.home)[0].felt == "red"
    assert desk.lobby.games.load("Mine").name in desk.lobby.tables


def test_damage_that_the_panel_meets_is_rescued_while_play_goes_on(desk):
    desk.window.close()
    desk.window.lobby.close()
    play_history(desk.home, 300)
    path = desk.home / "history.sqlite3"
    data = path.read_bytes()
    page = data.rindex(b'"dealt"') // 4096 * 4096
    path.write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])
    desk.restart(killed=True)
    desk.dialog("NewTable").accept()
    desk.wait_for(lambda: "rounds were saved" in desk.text("noticeLabel"))
    assert (len(listed(desk)), 290 < len(desk.rounds()) < 300) == (20, True)


def test_a_backup_holds_the_rounds_that_are_not_saved(desk, tmp_path):
    desk.sit("pontoon", WIN_THEN_LOSS)
    with closing(sqlite3.connect(desk.window.lobby.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        desk.press("sys")
        desk.replies.append(tmp_path / "mine")
        desk.choose("backUp")
        desk.wait_for(lambda: "with 2 rounds" in desk.text("noticeLabel"))
    with closing(sqlite3.connect(tmp_path / "mine.sqlite3")) as backup:
        assert backup.execute("SELECT net FROM rounds").fetchall() == [(100,), (-100,)]


@pytest.mark.parametrize("command", ["export", "savePack", "backUp"])
def test_no_command_saves_over_the_history(desk, monkeypatch, command):
    desk.sit("pontoon", WIN_THEN_LOSS)
    desk.press("s")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(desk.home / "history.sqlite3"), ""))
    desk.replies.append("OK")
    desk.choose(command)
    desk.wait_for(lambda: not desk.replies)
    assert ("so it is not replaced" in desk.boxes[-1], len(desk.rounds())) == (True, 1)


def test_the_window_plays_on_while_another_program_keeps_even_readers_out(desk):
    desk.sit("pontoon", WIN_THEN_LOSS)
    desk.window.settings.grading = True
    with closing(sqlite3.connect(desk.window.lobby.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        desk.press("sys")
        assert (desk.text("unsavedLabel"), len(listed(desk))) == ("Not saved", 2)
    desk.press("y")
    assert (desk.text("unsavedLabel"), len(desk.rounds())) == ("", 2)


@pytest.mark.parametrize(
    ("oldest_first", "folder"),
    [
        (["mine/a", "home/history-removed-1"], "home"),
        (["mine/a", "home/history-backup-1"], "home"),
        (["home/history-backup-1", "mine/a"], "mine"),
        (["mine/a", "home/history-format-2-1"], "mine"),
        (["home/history-damaged-1"], "home"),
        (["home/history"], None),
    ],
)
def test_restore_looks_first_where_the_latest_backup_is(tmp_path, monkeypatch, oldest_first, folder):
    monkeypatch.setattr(LastFolder, "get", lambda: tmp_path / "mine")
    for second, name in enumerate(oldest_first):
        (path := tmp_path / f"{name}.sqlite3").parent.mkdir(exist_ok=True)
        path.touch()
        os.utime(path, (10**9 + second,) * 2)
    assert _where_to_look(tmp_path / "home") == (folder and tmp_path / folder)


def test_a_backup_holds_the_choices_made_since_the_window_opened(desk, tmp_path):
    desk.sit("pontoon", WIN_THEN_LOSS)
    desk.window.settings.tips_given = ("ace",)
    desk.replies.append(tmp_path / "mine")
    desk.choose("backUp")
    desk.wait_for(lambda: "backed up" in desk.text("noticeLabel"))
    with closing(Lobby(tmp_path / "new", "window")) as new:
        assert finish(restore(new.database, tmp_path / "mine.sqlite3")).settings.tips_given == ("ace",)
