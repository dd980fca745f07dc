import pytest

from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import Count, Ramp, System
from pontoon_qt.counting.settings import SimulatorChoices, TableChoices
from pontoon_qt.storage.settings import Settings, load_settings, save_settings


def test_a_count_of_ones_own_is_kept_whole(home):
    settings, system = Settings(), System(Count("Mine: 50% é/x", built_in_counts()["halves"].tags), 22)
    settings.section(TableChoices).take_up(system, Ramp(((-1, 0), (2, 4))))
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
        {"ramp": {"steps": []}},
        {"ramp": {"steps": [[0, -1]]}},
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
        book, ramp=Ramp(((1, 12),)), at_table=True, hidden={"bet"}
    )
