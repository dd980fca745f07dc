import json
from dataclasses import replace

import pytest

from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import Count, System
from pontoon_qt.counting.own_table import OwnTable
from pontoon_qt.counting.ramps import Bets, Ramp, usual_ramp
from pontoon_qt.counting.settings import ChosenBets, SimulatorChoices, TableChoices
from pontoon_qt.storage.settings import Settings, load_settings, save_settings
from tests.helpers import rules_of

HI_LO, KO = (built_in_counts()[name] for name in ("hi-lo", "ko"))
SHOE = rules_of("casino-blackjack", max_hands=1)
SITS_OUT, STEEP = Bets(Ramp(((-1, 0), (2, 4))), 25), Bets(Ramp(((0, 1), (1, 20))), 5)
STORED = {"game": "a", "count": {"title": "KO", "tags": list(KO.tags)}, "ramp": None, "unit": 5}


def test_a_count_of_ones_own_is_kept_whole(home):
    settings, system = Settings(), System(Count("Mine: 50% é/x", built_in_counts()["halves"].tags), 22)
    settings.section(TableChoices).take_up(system)
    settings.section(TableChoices).choose_bets("mine", system.count, SHOE, SITS_OUT)
    save_settings(home, settings)
    again, notice = load_settings(home)
    assert (again.is_on("counting", "at_table"), notice) == (True, None)
    assert again.section(TableChoices) == settings.section(TableChoices)


@pytest.mark.parametrize(
    "damage",
    [
        {"unit": "ten"},
        {"pace": 2**40},
        {"count": 3},
        {"count": {"title": "Short", "tags": [1, -1]}},
        {"count": {"title": "Thirds", "tags": [1 / 3] + [0] * 9}},
        {"bets": [STORED | {"ramp": {"steps": []}}]},
        {"bets": [STORED | {"ramp": {"steps": [[0, -1]]}}]},
        {"counting": []},
    ],
)
def test_a_damaged_choice_is_forgotten_and_the_rest_are_kept(damage):
    settings = Settings(sections={"simulator": {"bankroll": 5} | damage})
    assert settings.section(SimulatorChoices) == SimulatorChoices(bankroll=5)


def test_the_last_releases_count_and_ramp_open_though_they_could_not_be_typed(home):
    home.mkdir()
    old = (
        '{"count_cards": true, "count": "1,1,1,1,1,0,0,0,-1,-1/Book", "ramp": "1:12", "count_hidden": "bet"}'
    )
    (home / "settings.json").write_text(old)
    settings, notice = load_settings(home)
    book = Count("Book", (1, 1, 1, 1, 1, 0, 0, 0, -1, -1))
    assert notice is None
    assert settings.section(TableChoices) == TableChoices(
        book, bets=(ChosenBets("", book, Ramp(((1, 12),)), 10),), at_table=True, hidden={"bet"}
    )


def test_bets_belong_to_a_game_and_a_count():
    choices = TableChoices()
    choices.choose_bets("a", HI_LO, SHOE, SITS_OUT)
    choices.choose_bets("b", KO, SHOE, STEEP)
    assert {(game, count): choices.bets_for(game, count, SHOE) for game in "ab" for count in (HI_LO, KO)} == {
        ("a", HI_LO): SITS_OUT,
        ("a", KO): (usual_ramp(KO, SHOE), 25),
        ("b", HI_LO): (usual_ramp(HI_LO, SHOE), 5),
        ("b", KO): STEEP,
    }
    assert choices.bets_for("a", replace(HI_LO, title="Renamed"), SHOE) == SITS_OUT
    assert choices.bets_for("c", HI_LO, replace(SHOE, min_bet=25)).unit == 25


def test_the_usual_ramp_follows_the_rules_though_a_unit_was_chosen():
    choices, worse = TableChoices(), replace(SHOE, natural_pays="6:5")
    choices.choose_bets("a", HI_LO, SHOE, Bets(usual_ramp(HI_LO, SHOE), 20))
    assert choices.bets_for("a", HI_LO, worse) == (usual_ramp(HI_LO, worse), 20)
    assert usual_ramp(HI_LO, worse) != usual_ramp(HI_LO, SHOE)


@pytest.mark.parametrize(("stored", "count"), [("", HI_LO), ("-1,1,1,1,1,1,1,0,0,-1/KO", KO)])
def test_the_last_releases_one_ramp_holds_at_every_game_until_it_has_its_own(stored, count):
    old = Settings.from_json(json.dumps({"count": stored, "ramp": "-1:0,2:4", "unit": 25}).encode())
    choices, usual = Settings.from_json(old.to_json()).section(TableChoices), usual_ramp(count, SHOE)
    choices.choose_bets("a", count, SHOE, STEEP)
    choices.choose_bets("b", count, SHOE, Bets(usual, 25))
    assert [choices.bets_for(game, count, SHOE) for game in "abc"] == [STEEP, (usual, 25), SITS_OUT]


def test_the_simulator_takes_only_the_bets_that_have_changed_at_the_table():
    table, simulator = TableChoices(HI_LO), SimulatorChoices()
    table.choose_bets("a", HI_LO, SHOE, SITS_OUT)
    simulator.follow("a", table.plan)
    assert simulator.bets_for("a", HI_LO, SHOE) == SITS_OUT
    simulator.choose_bets("a", HI_LO, SHOE, STEEP)
    table.choose_bets("b", HI_LO, SHOE, SITS_OUT)
    simulator.follow("a", table.plan)
    assert [simulator.bets_for(game, HI_LO, SHOE) for game in "ab"] == [STEEP, SITS_OUT]
    assert table.bets_for("a", HI_LO, SHOE) == SITS_OUT


@pytest.mark.parametrize("in_use", [False, True])
def test_a_restore_adds_each_ramp_and_table_of_indices_that_is_missing(in_use):
    def stored(bets, tables):
        return Settings.from_json(
            Settings(sections={"counting": TableChoices(bets=bets, tables=tables)}).to_json()
        )

    renamed = replace(HI_LO, title="Mine")
    our_bets, our_table = ChosenBets("a", HI_LO, *STEEP), OwnTable(HI_LO, True, ())
    new_bets = ChosenBets("b", HI_LO, *SITS_OUT), ChosenBets("a", KO, *SITS_OUT)
    new_tables = OwnTable(HI_LO, False, ()), OwnTable(KO, True, ())
    backup = stored(
        (ChosenBets("a", renamed, *SITS_OUT), *new_bets), (OwnTable(renamed, True, (), False), *new_tables)
    )
    settings = stored((our_bets,), (our_table,))
    if in_use:
        settings.section(TableChoices)
    assert [settings.take_up(backup) for _ in range(2)] == [1, 0]
    choices = Settings.from_json(settings.to_json()).section(TableChoices)
    assert (choices.bets, choices.tables) == ((*new_bets, our_bets), (*new_tables, our_table))
