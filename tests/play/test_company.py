"""A family match counts for each of the players who sit at it."""

from contextlib import closing

import pytest

from pontoon_qt import Pack
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.history.statistics import gather_statistics
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.seats import GUEST, HOST
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.everyone import remove_player
from pontoon_qt.storage.steps import finish
from pontoon_qt.trophies.cabinet import Cabinet
from tests.family import family_round, stacked_family_table
from tests.helpers import cards, rules_of
from tests.playing import all_rounds

# The first seat wins 2 and the second loses 5, against the third's 19.
TOP, MOVES = "KH 10D 9C QD 7D 10C " + "KS 10H 9D QS 7H 10S", "bet 2,bet 5,stand,stand,stand"


@pytest.fixture
def lobby(home):
    with closing(Lobby(home, "window")) as lobby:
        yield lobby


@pytest.fixture
def south(lobby):
    return lobby.players.add("South", "dog")


def results(player):
    with closing(Database(player.folder)) as database:
        rows = all_rounds(History(database))
    assert all(replay(row)[-1].view.settled for row in rows)
    return [(row.own_seat, row.outcome, row.net) for row in rows]


def matches_won(player):
    with closing(Database(player.folder)) as database:
        (family,) = finish(gather_statistics(History(database), EVERYTHING))
    return family.own_wins, family.own_matches


def test_each_player_has_the_rounds_from_their_own_side(lobby, south):
    absent = lobby.players.add("West", "pig")
    table = stacked_family_table(lobby, TOP, "person:south,person:North,person:East", match_rounds=2)
    for _ in range(2):
        family_round(table, "bet 5,bet 2,stand,stand,stand")
    assert (results(south), results(lobby.player)) == ([(0, "win", 5)] * 2, [(1, "lose", -2)] * 2)
    assert (matches_won(south), matches_won(lobby.player), results(absent)) == ((1, 1), (0, 1), [])


def test_a_host_who_only_watches_wins_nothing(lobby, south):
    rules, players = rules_of("family-pontoon", match_rounds=1), parse_seats("person,person:South,person")
    ids = (GUEST, south.ids[0], GUEST)
    family_round(lobby.open("game", rules, Pack.new(1, cards(TOP)), players=players, player_ids=ids), MOVES)
    assert (results(lobby.player)[0][0], matches_won(lobby.player)) == (None, (0, 0))
    assert results(south) == [(1, "lose", -5)]


@pytest.mark.parametrize("then", ["next round", "new match", "kill"])
def test_a_history_that_is_busy_gets_each_round_later_and_once(lobby, south, then):
    seats = "person,person:South,person"
    table = stacked_family_table(lobby, TOP, seats)
    results(south)
    with closing(Database(south.folder)) as database, database.transaction():
        family_round(table, MOVES)
    assert results(south) == []
    if then == "kill":
        with closing(Lobby(lobby.home, lobby.store.owner)) as later:
            assert later.latest
    else:
        family_round(table if then == "next round" else stacked_family_table(lobby, TOP, seats), MOVES)
    lobby.close()
    assert results(south) == [(1, "lose", -5)] * (1 if then == "kill" else 2)


def test_a_seat_follows_a_change_of_name_and_a_removed_player_becomes_a_guest(lobby, south):
    table = stacked_family_table(lobby, TOP, "person,person:South,person:East")
    lobby.players.change(south, "East", "dog")
    players, ids = lobby.company(like=table)
    assert ([name for name, _ in players], ids) == (
        ["Player", "East", "Player 2"],
        (HOST, south.ids[0], GUEST),
    )
    remove_player(lobby.home, south)
    family_round(table, MOVES)
    assert (lobby.company(like=table).ids, table.owed) == ((HOST, GUEST, GUEST), [])
    assert not (south.folder / "history.sqlite3").exists()


def test_an_unnamed_seat_is_the_hosts_and_never_another_players(lobby, south):
    with closing(Lobby(lobby.home, "terminal", player=south)) as theirs:
        assert stacked_family_table(theirs, TOP, "easy,person,person").player_ids == (GUEST, HOST, GUEST)
        assert theirs.company().players[0].name == "South"


def test_remembered_seats_give_no_player_two_and_none_a_computers(lobby, south):
    lobby.settings.seats = parse_seats("person:North,person:East,bold")
    lobby.settings.seat_ids = (south.ids[0], south.ids[0], HOST)
    players, ids = lobby.company()
    assert ([name for name, _ in players], ids) == (["South", "East", "Tiger"], (south.ids[0], GUEST, GUEST))


def test_the_winner_gets_the_trophy_and_the_host_does_not(lobby, south):
    family_round(
        stacked_family_table(lobby, TOP, "person:South,person,person", match_rounds=1),
        "bet 5,bet 2,stand,stand,stand",
    )

    def earned(player):
        cabinet = Cabinet()
        with closing(Database(player.folder)) as database:
            for row in all_rounds(History(database)):
                cabinet.add(row, lambda _: ())
        return set(cabinet.earned)

    assert "family" in earned(south)
    assert earned(lobby.player) == set()
