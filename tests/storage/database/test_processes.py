"""Programs that are killed, and programs that run at once. PONTOON_KILLS sets the number of kills."""

import json
import os
import sys
import time
from contextlib import ExitStack, closing
from itertools import pairwise
from random import Random

import pytest

from pontoon_qt import Game
from pontoon_qt.history.queries import History
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.model.records import round_to_json
from pontoon_qt.model.seats import Action
from pontoon_qt.play.boxes import computers_move
from tests.helpers import on_request, rules_of
from tests.playing import all_rounds
from tests.programs import send, started
from tests.storage.faults import ON_WINDOWS, contents, nets, play

KILLS = int(os.environ.get("PONTOON_KILLS", "5"))
# Whatever the cards, these lines finish a round. Those that do not apply are refused.
ROUND = ("deal", "decline", "split", "hit", *["stand"] * 4)


@pytest.mark.timeout(120 + 5 * KILLS)
@pytest.mark.parametrize("seats", ["person", *on_request(["easy,person,easy,person,easy"])])
def test_a_kill_at_any_moment_loses_nothing_that_was_shown(start, seats):
    rules, source, shown = rules_of("casino-blackjack", starting_cash=10**6), Random(1), []
    with closing(start()) as lobby:
        lobby.open("casino-blackjack", rules, seed=7, boxes=Boxes.parse(seats))
    for kill in range(KILLS):
        with started("play", "--resume", "--json") as process:
            send(process, *ROUND * 100)
            # Every fifth kill comes while the program starts, and the rest while it plays.
            first = process.stdout.readline() if kill % 5 else ""
            time.sleep(source.uniform(0, 0.03 if first else 0.3))
            process.kill()
            shown += (first + process.stdout.read()).split("\n")[:-1]

    lobby = start()
    rows = all_rounds(History(lobby.database))
    assert (lobby.take_notices(), lobby.database.read("PRAGMA integrity_check")) == ([], [("ok",)])
    stored = iter(row.json for row in rows)
    assert all(line in stored for line in shown)
    assert all(one.cash_before + one.net == other.cash_before for one, other in pairwise(rows))
    unbroken = Game(rules, seed=7, boxes=Boxes.parse(seats))
    for row in rows:
        moves = iter(row.record["moves"])
        unbroken.deal()
        while unbroken.legal_moves:
            unbroken.act(computers_move(unbroken.view) or Action(0, next(moves)))
        assert round_to_json(unbroken.view.result) == row.json
    assert (lobby.latest.game.cash, len(rows) > 0) == (unbroken.cash, True)
    print(f"\n{KILLS} kills: {len(rows)} rounds stored, {len(shown)} shown")


def test_programs_that_start_together_on_a_new_folder_all_record(start):
    with ExitStack() as stack:
        processes = [
            stack.enter_context(started("play", "--rules", "casino-blackjack", "--json", "--seed", seed))
            for seed in range(4)
        ]
        for process in processes:
            send(process, *ROUND * 15)
        outputs = [process.communicate() for process in processes]
    assert not any("Not saved" in errors for _, errors in outputs)
    by_table = {}
    for row in all_rounds(History(start().database)):
        by_table.setdefault(row.table_id, []).append(row.json)
    assert sorted(by_table.values()) == sorted(lines.splitlines() for lines, _ in outputs)
    assert [len([*map(json.loads, lines)]) for lines in by_table.values()] == [15] * 4


@pytest.mark.skipif(ON_WINDOWS, reason="there, closing a file drops no other lock on it")
def test_a_commit_is_safe_from_other_programs_while_a_file_dialog_looks_at_every_file(start, home):
    lobby = start("window")
    before = play(lobby, 60)
    probe = "from pontoon_qt.storage.database.connection import *; import sys;"
    probe += "print(Database(Path(sys.argv[1]), 0).problem)"
    with lobby.database.transaction() as connection:
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("UPDATE rounds SET errors = 0")
        contents(home)
        (home / ".history.lock").read_bytes()
        with started(home, program=(sys.executable, "-c", probe)) as other:
            assert "another program is holding it" in other.stdout.read()
        assert (home / "history.sqlite3-journal").exists()
    contents(home)
    with started("history") as other:
        assert len(other.stdout.readlines()) == 61
    before += play(lobby, 5)
    assert (nets(start()), lobby.database.read("PRAGMA integrity_check")) == (before, [("ok",)])
