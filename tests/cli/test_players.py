import json
import shlex

import pytest

from pontoon_qt.storage.players import Players

ROUND = "deal,stand,stand,stand,stand,stand"
ODD = [
    "../x",
    "CON",
    "=1+1",
    "<b>",
    "a/b\\c:*?",
    ".",
    "👩‍👩‍👧",
    "שלום",
    "{0}%s",
    "O'Neil; --",
    "-x",
    "é" * 40,
]


def option(name):
    return "" if name is None else shlex.quote(f"--player={name}")


@pytest.fixture
def play(cli):
    def play(name, seed):
        ran = cli(f"play {option(name)} --seed {seed} --json", ROUND)
        assert ran.status == 0
        (line,) = ran.out.splitlines()
        return [line]

    return play


@pytest.fixture
def rounds(cli):
    return lambda name: cli(f"history --format jsonl {option(name)}").out.splitlines()


def names(home):
    return [player.name for player in Players(home).all()]


def test_each_has_their_own_rounds_and_with_no_name_it_is_the_first(play, rounds, home):
    ann = play("Ann", 1)
    assert rounds(None) == []
    first, bob = play(None, 2), play("Bob", 3)
    assert [rounds(name) for name in (None, "Player", "Ann", "Bob")] == [first, first, ann, bob]
    assert names(home) == ["Player", "Ann", "Bob"]


def test_a_name_is_text_and_never_a_path(play, rounds, home):
    played = [play(name, seed) for seed, name in enumerate(ODD)]
    assert [rounds(name) for name in ODD] == played
    assert names(home) == ["Player", *ODD]
    assert [path.name for path in home.parent.iterdir()] == ["home"]
    assert all(len(path.name) == 16 and int(path.name, 16) for path in (home / "players").iterdir())


@pytest.mark.parametrize(
    ("name", "again"),
    [
        ("Zoë", "ZOE\u0308"),
        ("Straße", "STRASSE"),
        ("Ann Lee", " ann\t lee "),
        ("Ann", "\u202eA\u200bnn"),
        ("❤️", "❤"),
    ],
)
def test_spellings_that_look_alike_are_one_player(play, rounds, home, name, again):
    assert play(name, 1) + play(again, 2) == rounds(name)
    assert names(home) == ["Player", name]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "empty"),
        (" \u200b\u3164", "empty"),
        ("x" * 41, "at most 40"),
        ("\x1b[2J", "plain text"),
        ("\udcff", "plain text"),
    ],
    ids=ascii,
)
def test_a_bad_name_is_refused_and_makes_nothing(cli, home, name, why):
    status, out, err = cli(f"play {option(name)}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert why in err
    assert not home.exists()


def test_a_bad_argument_makes_no_player(cli, home):
    assert cli("play --player Ann --rules nonsense").status == 2
    assert names(home) == ["Player"]


@pytest.mark.parametrize(
    "command",
    [
        "history",
        "review",
        "backup b",
        "restore b",
        "play --resume",
        "rules",
        "pack new",
        "odds --hand 10,6 --up 10",
    ],
)
@pytest.mark.parametrize("form", ["--player Anne {}", "{} --player Anne"])
def test_other_commands_refuse_a_stranger_and_list_the_names(cli, play, home, command, form):
    play("Ann", 1)
    refusal = 'pontoon-cli: No player is called "Anne". The players are "Player", "Ann"\n'
    assert cli(form.format(command)) == (2, "", refusal)
    assert names(home) == ["Player", "Ann"]


def test_the_option_may_stand_before_the_command(cli, rounds):
    played = cli("--player Ann play --seed 1 --json", ROUND).out
    assert cli("--player ann history --format jsonl").out == played != ""
    assert len(cli("--player Ann review --json").out.splitlines()) == 1
    assert (rounds(None), cli("review --json").out) == ([], "")


def test_each_resumes_their_own_table_at_a_shared_game(cli, home):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "ours.toml").write_text(cli("rules --rules ace-jack").out)
    for name, cash in (("Ann", 5000), ("Bob", 700)):
        cli(f"play --player {name} --rules ours --cash {cash} --seed 1")
    for name, cash in (("Ann", 5000), ("Bob", 700)):
        line = json.loads(cli(f"play --player {name} --resume --json", "bet 10,decline,stand").out)
        assert line["cash"] - line["net"] == cash
    assert cli("play --resume").status == 2


@pytest.mark.parametrize("file", ["history.sqlite3", "player.json", "settings.json"])
def test_nothing_is_saved_over_another_players_files(cli, play, home, file):
    play("Ann", 1)
    path = shlex.quote(str(Players(home).named("Ann").folder / file))
    assert "is not replaced" in cli(f"backup {path}").err
    assert "is not replaced" in cli(f"play --save-pack {path}").err


def test_a_damaged_history_is_rescued_for_its_own_player(cli, play, rounds, home):
    first, ann = play(None, 1), play("Ann", 2)
    with (Players(home).named("Ann").folder / "history.sqlite3").open("r+b") as file:
        file.write(bytes(100))
    assert "1 round was saved" in cli("history --player Ann").err
    assert (rounds(None), rounds("Ann")) == (first, ann)


def test_restore_says_who_is_who_and_can_replace_anyones_tables(cli, play, home):
    play("Ann", 1)
    assert "with 1 round" in cli("backup b").out
    play("Ann", 2)
    Players(home).change(Players(home).named("Ann"), "Bea", "fox")
    out = cli("restore b --replace-tables").out
    assert "Bea, who is Ann in the file: Rounds added: 0; already here: 1." in out
    assert "Bea, who is Ann in the file: Pontoon (in the terminal)" in out
    assert "terminal" not in cli("restore b").out
