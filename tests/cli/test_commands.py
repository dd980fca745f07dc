"""The commands that print, and bad input to any command."""

import csv
import json
from pathlib import Path

import pytest

from pontoon_qt import Game, __version__
from tests.benchmarks.histories import play_history
from tests.helpers import BUILT_IN, rules_of


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("", "COMMAND"),
        ("fold", "invalid choice"),
        ("play --colour", "--colour"),
        ("play --rules ponton", "Did you mean pontoon"),
        ("play --set packs=9", "packs must be"),
        ("play --seed x", "not a whole number"),
        ("play --rules ace-jack --cash -5", "--cash"),
        ("play --rules ace-jack --cash 1.234", "--cash"),
        ("play --cash 5", "needs a game with stakes"),
        ("play --pack missing.txt", "Cannot read pack of cards from file. missing.txt: "),
        ("play --pack .", "folder"),
        ("play --resume", "no table to resume"),
        *(
            (f"play --resume --{option}", "cannot go with")
            for option in ("seats person,easy", "set packs=1", "pack x")
        ),
        *((f"play --resume --{option}", "cannot go with") for option in ("seed 0", "cash 5")),
        ("pack", "check|new"),
        ("pack check missing.txt", "missing.txt"),
        ("pack new --packs 0", "--packs"),
        ("rules --set hole_card=false", "hole_card = false needs dealer_shows = 1"),
        ("history --last -1", "less than 0"),
        ("history --format xml", "invalid choice"),
        ("review --last x", "not a whole number"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(cli, command, message):
    status, out, err = cli(command, "deal")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("pontoon-cli") and message in err


def test_help_and_version(cli):
    assert cli("--version") == (0, f"pontoon-cli {__version__}\n", "")
    for command in ("", "play", "pack check", "pack new", "rules", "history", "review"):
        status, out, _ = cli(f"{command} --help")
        assert (status, out.startswith(f"usage: pontoon-cli {command}")) == (0, True)


def test_pack_check_prints_the_pack_as_it_would_be_written(cli):
    written = cli("pack new --packs 2 --seed 1").out
    Path("mine.txt").write_text(str(written.lower().split()))
    assert cli("pack check mine.txt --packs 2") == (0, written, "")
    assert cli("pack check mine.txt").status == 2


def test_the_pack_commands_take_their_cards_from_the_rules(cli):
    shoe = cli("pack new --rules spanish-21 --seed 4").out
    assert shoe.split() == [*map(str, Game(rules_of("spanish-21"), seed=4).pack.cards)]
    assert len(cli("pack new --rules spanish-21 --packs 2").out.split()) == 96
    Path("shoe.txt").write_text(shoe)
    assert cli("pack check shoe.txt --rules spanish-21") == (0, shoe, "")
    assert cli("pack check shoe.txt --set tens=false --set packs=6") == (0, shoe, "")
    Path("shoe.txt").write_text(cli("pack new --rules casino-blackjack").out)
    for command in ("pack check", "play --pack"):
        status, _, message = cli(f"{command} shoe.txt --rules spanish-21")
        assert (status, "This game has no tens" in message) == (2, True)


@pytest.mark.parametrize("name", BUILT_IN)
def test_printed_rules_read_back(cli, name):
    printed = cli(f"rules --rules {name} --set natural_pays=6:5").out
    Path("mine.toml").write_text(printed)
    assert 'natural_pays = "6:5"' in printed
    assert cli("rules --rules mine.toml").out == printed


def test_history_prints_the_last_rounds_oldest_first_in_each_format(cli, home):
    play_history(home, 60)
    lines = cli("history --format jsonl").out.splitlines()
    for count, wanted in ((0, []), (3, lines[-3:]), (10**30, lines)):
        assert cli(f"history --format jsonl --last {count}").out.splitlines() == wanted
    rows = csv.DictReader(cli("history --format csv --last 2").out.splitlines())
    assert [(row["round"], float(row["net"])) for row in rows] == [
        (str(n + 1), json.loads(lines[n])["net"]) for n in (58, 59)
    ]
    table = cli("history --game Pontoon --last 2").out
    assert [line.split()[0] for line in table.splitlines()] == ["Round", "49", "50"]


def test_an_empty_history_is_no_error(cli):
    assert cli("history --format jsonl") == cli("review --json") == (0, "", "")
    assert cli("review").out == "There are no finished rounds to review.\n"


@pytest.mark.parametrize("command", ["history", "review"])
def test_a_damaged_history_gives_what_is_sound_and_says_what_is_not(cli, home, command):
    play_history(home, 700)
    path, command = (
        home / "history.sqlite3",
        f"{command} {'--json' if command == 'review' else '--format jsonl'}",
    )
    sound, lines = path.read_bytes(), cli(command)[1].splitlines()
    # Not the first: some builds of SQLite leave a dead copy of that.
    middle = sound.index(b'cards"', sound.index(b'"dealer": {', len(sound) // 2))
    for data, message in (
        (sound[:middle] + b"@" + sound[middle + 1 :], "is damaged, and is left out"),
        (sound[:-8192] + bytes(8192), "rounds were saved and"),
    ):
        path.write_bytes(data)
        status, out, err = cli(command)
        assert (status, err.count(message)) == (0, 1)
        assert 680 < len(out.splitlines()) < 700
        in_order = iter(lines)
        assert all(line in in_order for line in out.splitlines())
    path.write_bytes(sound[:63] + b"\x63" + sound[64:])
    status, _, err = cli(command)
    assert (status, err.count("\n"), "newer release" in err) == (2, 1, True)


def test_a_backup_is_restored_on_another_computer(cli, pack, tmp_path, monkeypatch):
    cli(f"play --rules ace-jack --pack {pack('KH QH 10C 9C')}", "bet 10,stand")
    history, file = cli("history")[1], tmp_path / "b"
    assert cli(f"backup {file.as_posix()}") == (0, f"The history, with 1 round, is backed up in {file}\n", "")
    assert "is not a backup" in cli(f"backup {pack('')}")[2]
    monkeypatch.setenv("PONTOON_HOME", str(tmp_path / "new"))
    cli("play --rules ace-jack --cash 5")
    status, out, _ = cli(f"restore {file.as_posix()}")
    assert (status, cli("history")[1], cli("play --resume")[1]) == (
        0,
        history,
        "Ace-Jack Blackjack, cash 5\n",
    )
    assert "Rounds added: 1;" in out and "Ace-Jack Blackjack, cash 1,010 (in the terminal)" in out
    assert "Rounds added: 0; already here: 1." in cli(f"restore --replace-tables {file.as_posix()}")[1]
    assert cli("play --resume")[1] == "Ace-Jack Blackjack, cash 1,010\n"


def test_review_tells_two_games_of_one_title_apart(cli, pack, tmp_path):
    (tmp_path / "copy.toml").write_text(cli("rules").out)
    for game in ("pontoon", "copy.toml"):
        cli(f"play --rules {game} --pack {pack('AH 10C KH 9C')}", "deal")
    headings = {line for line in cli("review").out.splitlines() if not line.startswith(" ")}
    assert headings == {"Pontoon (pontoon), 1 round", "Pontoon (copy.toml), 1 round"}


def test_review_grades_the_history(cli, pack):
    cli(f"play --pack {pack('AH 10C KH 9C')}", "deal")
    cli(f"play --rules casino-blackjack --pack {pack('8H KC 8D 9C', 6)}", "bet 100,stand")
    first, second = map(json.loads, cli("review --json").out.splitlines())
    assert (first["net"], first["decisions"], first["expected"]) == (1, [], pytest.approx(-0.131760544614))
    (decision,) = second["decisions"]
    cost = pytest.approx(6.1959548)
    assert [decision[key] for key in ("move", "best", "cost", "grade")] == ["stand", "split", cost, "mistake"]
    assert (second["mistakes"], second["luck"] - (-100 - second["expected"])) == (cost, cost)
    assert cli("review --last 1").out.splitlines() == [
        "Casino Blackjack, 1 round",
        "  You lost 100: 0.33 to the house edge, 6.20 to mistakes and 93.47 to bad luck.",
        "  The house edge is 6.53% as you play, and 0.33% with perfect play.",
        "  Accuracy 0%: the best move in 0 of 1 decision; 1 mistake.",
        "  Pair of 8s against 10: stand where split was best, 1 time, cost 6.20",
    ]


def test_a_game_keeps_its_history_when_its_title_changes(cli, home):
    (home / "rules").mkdir(parents=True)
    for title in ("Before", "After"):
        (home / "rules" / "mine.toml").write_text(f'title = "{title}"\nmin_stand = 0')
        cli("play --rules mine --seed 1 --json", "deal,stand")
    rounds = [
        cli(f"history --format jsonl --game {game}").out.count("\n")
        for game in ("Before", "After", "mine", "pontoon")
    ]
    assert (rounds, cli("review").out.splitlines()[0]) == ([1, 1, 2, 0], "After, 2 rounds")
