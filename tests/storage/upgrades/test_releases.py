"""Data folders that the releases really made open whole, and print what they printed then."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import System
from pontoon_qt.counting.drills import Countdown, TrayJudging, TrueCounting
from pontoon_qt.counting.index_drill import IndexDrill
from pontoon_qt.history.queries import History
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.merging import restore
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.practice import DifferenceDrill, Drill, MyMistakes
from tests.playing import all_rounds
from tests.storage.upgrades.samples import comparable

FIRST, SECOND = RELEASES = "1.0.0", "2.0.0"
# Rounds, tables and queued mistakes.
HELD = {FIRST: (50, 8, 32), SECOND: (78, 13, 54)}


@pytest.mark.parametrize("way", ["upgraded", "restored", "rescued"])
@pytest.mark.parametrize("release", RELEASES)
def test_history_export_review_and_resumed_play_are_as_they_were(made_by, start, run, home, release, way):
    made, path = made_by(release), home / "history.sqlite3"
    if way == "restored":
        for file in home.glob("history*"):
            file.unlink()
        assert run(["restore", str(made / "home" / path.name)])[0] == 0
    elif way == "rescued":
        path.write_bytes(bytes(16) + path.read_bytes()[16:])
    with closing(start()) as lobby:
        counts = [
            lobby.database.read(f"SELECT count(*) FROM {name}") for name in ("rounds", "tables", "mistakes")
        ]
        assert (counts, bool(lobby.take_notices())) == (
            [[(held,)] for held in HELD[release]],
            way == "rescued",
        )
    opened = path.read_bytes()
    for case in json.loads((made / "printed.json").read_text("utf-8")):
        is_review = case["arguments"][0] == "review"
        if is_review and way != "upgraded":
            continue
        path.write_bytes(opened)
        status, printed, _ = run(case["arguments"], case["typed"])
        pairs = zip(comparable(case["printed"]), comparable(printed), strict=True)
        changed = [json.loads(now) for then, now in pairs if then != now]
        # Two rounds were played by 2.0.0's wrong indices for KO.
        unjudged = [not any(move["judged"] for move in line["decisions"]) for line in changed]
        assert (status, unjudged) == (0, [True, True] * (is_review and release == SECOND)), case["arguments"]


def test_an_own_game_keeps_the_name_table_and_history_that_a_later_built_in_game_has(made_by, start):
    made_by(FIRST)
    lobby = start()
    own, ours = lobby.games.load("double-deck"), lobby.games.load("built-in:double-deck")
    assert (lobby.tables[own.name].rules, own.rules.natural_pays, ours.name in lobby.tables) == (
        own.rules,
        "6:5",
        False,
    )
    assert [row.game for row in all_rounds(History(lobby.database)) if row.title == "Double Deck"] == [
        own.name
    ] * 6


def test_every_drill_finds_its_score(made_by, start):
    made_by(SECOND)
    lobby, counts, source = start(), built_in_counts(), Random()
    learning = Learning(lobby.database)
    casino, friday, vegas = map(lobby.games.load, ("casino-blackjack", "Friday, at Zoë's", "vegas-blackjack"))
    practices = [
        MyMistakes(learning),
        Drill(learning, casino, "soft", source),
        Drill(learning, friday, "all", source),
        DifferenceDrill(learning, casino, friday, source),
        DifferenceDrill(learning, friday, vegas, source),
        IndexDrill(learning, casino, System(counts["hi-lo"], 18), source),
    ]
    drills = [
        Countdown(counts["halves"], casino.rules, 2, 750, source),
        TrayJudging(casino.rules, source),
        TrueCounting(counts["hi-lo"], casino.rules, source),
    ]
    assert [practice.score.tries for practice in practices] == [2] * 6
    assert [learning.score(drill.key).timed for drill in drills] == [1] * 3
    assert learning.score(("count_checks",)).tries == 1


def test_marks_come_through_in_rounds_and_at_a_parked_table(made_by, start):
    made_by(SECOND)
    lobby = start("window")
    marks = [mark for row in all_rounds(History(lobby.database)) for mark in row.marks]
    counted = {
        (mark.method.get("system", {}).get("title"), mark.misled)
        for mark in marks
        if mark.method and mark.move is not None
    }
    assert counted == {(None, False), ("Hi-Lo", False), ("KO", True)}
    bet, move, *_ = lobby.tables["casino-blackjack"].marks
    assert (bet.method["ramp_bet"], bet.misled, move.method["system"]["title"], move.misled) == (
        25,
        False,
        "KO",
        True,
    )


def test_settings_come_through(made_by, start):
    made_by(SECOND)
    lobby = start("window")
    lobby.save_settings()
    stored = json.loads((lobby.home / "settings.json").read_text())
    assert (lobby.take_notices(), stored["felt"], stored["tips_given"], stored["seats"][1]) == (
        [],
        "blue",
        ["first_card", "buying"],
        ["Bo", "person"],
    )
    counting, simulator = stored["sections"]["counting"], stored["sections"]["simulator"]
    assert (counting["count"]["title"], counting["bets"][0]["ramp"]["steps"]) == (
        "Mine, 100% / new",
        [[-1, 0], [0, 1], [2, 6]],
    )
    assert (simulator["count"]["title"], simulator["bankroll"]) == ("Zen", 500)
    assert simulator["game"] == "built-in:double-deck"


def test_old_backups_add_nothing_twice_and_may_be_replaced(made_by, start, home):
    made = made_by(SECOND)
    lobby = start()
    database = lobby.database
    for table in lobby.tables.values():
        table.save()
    for backup in (made / "backup.sqlite3", *home.glob("history-format-2-*")):
        merged = finish(restore(database, backup))
        assert (merged.rounds_found > 0, merged.rounds_added, merged.rounds_lost) == (True, 0, 0)
        assert (merged.tables_added, merged.rival_tables, merged.mistakes_added) == (0, [], 0)
    assert back_up(database, made / "backup.sqlite3") == 78


@pytest.mark.parametrize("release", RELEASES)
def test_the_terminal_reads_but_does_not_play_while_another_program_has_the_file(made_by, run, home, release):
    made_by(release)
    with closing(sqlite3.connect(home / "history.sqlite3")) as older:
        (version,) = older.execute("PRAGMA user_version").fetchone()
        status, printed, complaint = run(["play", "--json"], "deal\nstand\n")
        assert (status, printed, "open in another program" in complaint) == (2, "", True)
        assert len(run(["history", "--format", "jsonl"])[1].splitlines()) >= 50
        assert older.execute("PRAGMA user_version").fetchone() == (version,)
    assert run(["play", "--resume"])[0] == 0
