"""Format 3 is frozen: the data folder that 3.0.0 made opens whole, and the schema is still the one in it."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from pontoon_qt.challenges.shelf import Shelf
from pontoon_qt.counting.kept_runs import KeptRuns
from pontoon_qt.counting.settings import DrillChoices, SimulatorChoices, TableChoices
from pontoon_qt.gui.lobby.boxes import ChosenBoxes
from pontoon_qt.gui.packs.editor import LastPack
from pontoon_qt.history.queries import History
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database import schema
from pontoon_qt.storage.players import Players
from tests.playing import all_rounds
from tests.storage.upgrades.samples import comparable
from tests.trophies.looking import earned

RELEASE = "3.0.0"


def held(home):
    """What the terminal does not print, by player. The window's parked rounds are played out."""
    return {player.name: held_by(player, home) for player in Players(home).all()}


def held_by(player, home):
    with closing(Lobby(home, "window", player=player)) as lobby:
        settings, read = lobby.settings, lobby.database.read
        for kind in (TableChoices, DrillChoices, SimulatorChoices, ChosenBoxes, LastPack):
            if kind.NAME in settings.sections:
                settings.section(kind)
        return {
            "face": player.face,
            "rounds, mistakes": [
                read(f"SELECT count(*) FROM {name}")[0][0] for name in ("rounds", "mistakes")
            ],
            "scores": dict(read("SELECT drill, tries FROM scores")),
            "trophies": sorted(earned(lobby)),
            "challenges": Shelf(lobby).begun,
            "settings": json.loads(settings.to_json()),
            "tables": {name: played_out(table, lobby) for name, table in sorted(lobby.tables.items())},
            "is damaged": settings.is_damaged,
        }


def played_out(table, lobby):
    record = all_rounds(History(lobby.database))[-1].record if table.play_out() else None
    return {"played_out": record, "cash": str(table.cash)}


def within(now, then):
    """`now`, without the fields that it has gained."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now[key], then[key]) for key in then if key in now}
    return now


def files_in(home):
    folders = ("rules", "counts", "packs", "runs")
    return {path.relative_to(home): path.read_bytes() for name in folders for path in home.glob(f"{name}/*")}


def test_the_schema_changes_only_with_the_format_number(made_by, home):
    made_by(RELEASE)
    with (
        closing(sqlite3.connect(home / "history.sqlite3")) as then,
        closing(sqlite3.connect(":memory:")) as now,
    ):
        schema.create(now)
        frozen, current = (
            sorted(each.execute("SELECT name, sql FROM sqlite_master")) for each in (then, now)
        )
        assert current == frozen or schema.version_of(now) > schema.version_of(then)


@pytest.mark.parametrize("way", ["as it is", "restored", "rescued"])
def test_everything_is_there_and_the_terminal_prints_what_it_printed(made_by, run, home, tmp_path, way):
    made = made_by(RELEASE)
    if way == "restored":
        shutil.rmtree(home)
        assert run(["restore", str(made / "backup.sqlite3")])[0] == 0
    elif way == "rescued":
        for path in home.rglob("history.sqlite3"):
            path.write_bytes(bytes(16) + path.read_bytes()[16:])
    opened = shutil.copytree(home, tmp_path / "opened")
    then = json.loads((made / "held.json").read_text("utf-8"))
    assert within(held(opened), then) == then
    assert len([*opened.rglob("history-damaged-*.sqlite3")]) == 2 * (way == "rescued")
    assert files_in(opened) == files_in(made / "home")
    runs, problems = KeptRuns(opened).all()
    assert ([each.name for each in runs.values()], problems) == (["Run 1"], [])
    # No case changes what a later one prints.
    for case in json.loads((made / "printed.json").read_text("utf-8")):
        if case["arguments"][0] != "review" or way == "as it is":
            status, printed, _ = run(case["arguments"], case["typed"])
            assert (status, comparable(printed)) == (0, comparable(case["printed"])), case["arguments"]


def test_the_window_takes_up_the_challenge_that_was_in_play(made_by, request, home):
    made_by(RELEASE)
    players = Players(home)
    players.remember_in_window(players.named("Süd"))
    desk = request.getfixturevalue("desk")
    desk.window.arrive()
    desk.wait_for(lambda: desk.text("challengeTitle"))
    assert (desk.table_view.view.in_round, desk.lobby.take_notices()) == (True, [])
