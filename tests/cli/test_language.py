"""Every command in the made-up language, which has no plain letter: any that is printed went round the catalogue."""

import argparse
import json
import re
import sqlite3
from contextlib import closing

import pytest

from pontoon_qt import IllegalMove, Move, load_rules
from pontoon_qt.cli.play.keyboard import prompt
from pontoon_qt.model.games import choice_in
from pontoon_qt.model.house.game import Game
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.rules import KEYS
from pontoon_qt.model.sentences import say
from pontoon_qt.options import Parser
from pontoon_qt.storage.games.catalogue import BUILT_IN
from tests import made_up
from tests.helpers import cards

# Each with what is typed at it.
PLAYS = [
    ("play --seed 1 --save-pack cards.txt", "help,deal,twist,stick,zz,deal,stick,deal,stick,quit"),
    (
        "play --rules casino-blackjack --seed 2",
        "help,bet 0,bet 99999,bet 15,split,double,stand,deal,surrender,stand",
    ),
    ("play --rules spanish-21 --seed 3 --seats person,sharp", "bet 10,decline,hit,stand,deal,decline,stand"),
    ("play --rules vegas-blackjack --seed 4", "bet 10 perfect-pairs=5,decline,stand,new"),
    (
        "play --rules family-pontoon --seed 5 --seats person,easy",
        "help,deal,bet 2,twist,twist,stick,twist,deal,bet 1",
    ),
    ("play --resume", "stick"),
]
SIMULATE = (
    "simulate --rules vegas-blackjack --rounds 2000 --seed 1 --indices 0 --bankroll 1000 --ramp 0:1,2:4"
)
REPORTS = [
    *("history", "history --family", "review", "edge --rules ace-jack --seen 5", "chart"),
    *("odds --hand 'A 6'", "odds --rules casino-blackjack --hand '8 8' --up A"),
    *(
        "edge --rules casino-blackjack --side-bet lucky-ladies",
        "pack solve cards.txt --rounds 2",
    ),
    *(
        "indices --rules vegas-blackjack --indices illustrious-18",
        SIMULATE,
        "backup zz.zip",
        "restore zz.zip",
    ),
]
REFUSALS = [
    *(
        "",
        "zz",
        "play --zz",
        "play --seed",
        "play --seed zz",
        "play --s 1",
        "play --json=1",
        "odds",
        "pack new --packs 99",
    ),
    *("play --rules zz", "play --rules pontoo", "play --cash 5", "play --resume --seed 1", "play --seats zz"),
    *("play --pack zz.txt", "history --player zz", "history --last 1,5", "restore cards.txt", "pack check ."),
    *(
        f"rules --set {bad}"
        for bad in ("zz", "zz=1", "h17=1", "packs=0", "words=zz", "stakes=2", "shuffle_after_cards=99")
    ),
    *(
        "odds --hand 'K K K'",
        "odds --hand 'A K'",
        "odds --hand 'K 2' --up 3",
        "odds --hand 'AH AH'",
        "odds --hand zz",
    ),
    *(
        f"simulate --rules casino-blackjack {bad}"
        for bad in ("--count zz", "--ramp 1:12", "--ramp zz", "--risk 2")
    ),
    "simulate --rules casino-blackjack --indices zz",
]
DATA = [
    *(
        "history --format jsonl",
        "history --format csv",
        "history --family --format jsonl",
        "history --family --format csv",
        "review --json",
    ),
    *(
        "rules --rules spanish-21",
        "pack new --seed 1",
        "pack check cards.txt",
        "chart --csv",
        "odds --hand 'A 6' --json",
        "edge --json",
    ),
    *("pack solve cards.txt --rounds 2 --json", f"{SIMULATE} --json"),
    *(f"indices --rules vegas-blackjack --indices illustrious-18 {form}" for form in ("--json", "--csv")),
]
# What is typed, and names that are stored.
SAME_EVERYWHERE = {
    *("pontoon-cli", "zz", "pontoo", "h17", "true", "false", "blackjack", "hi-lo", "illustrious-18"),
    *("ko", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "halves", "red-7", "ace-five"),
    *("deal", "bet", "twist", "stick", "buy", "rescue", "quit", "Player"),
    *("person", "easy", "sharp", "table", "csv", "jsonl"),
    *Move,
    *SideBet,
    *BUILT_IN,
    *KEYS,
}


@pytest.fixture
def made_up_language(home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", made_up.install(home))


@pytest.fixture
def commands(cli, monkeypatch):
    """The names of the commands, as in "pack new"."""
    names, make = [], Parser.__init__

    def noting(parser, **options):
        make(parser, **options)
        names.append(parser.prog.removeprefix("pontoon-cli").strip())

    with monkeypatch.context() as patch:
        patch.setattr(Parser, "__init__", noting)
        cli("--version")
    return names


def english_in(text, commands):
    # Options, what stands for their values, files, and a chart's codes.
    text = re.sub(
        r"--[a-z-]+|\b[A-Z]{2,}\b|\S*\.(txt|zip|toml)\S*|/\S+/\S+|\b[A-Z][a-z]{1,2}\b(?=  |\n| [A-Z])",
        " ",
        text,
    )
    return set(re.findall(r"[A-Za-z][\w-]*[a-z]\d*(?:-\d+)?", text, re.ASCII)) - {
        *SAME_EVERYWHERE,
        *" ".join(commands).split(),
    }


def test_every_command_speaks_the_language(made_up_language, cli, commands):
    runs = [*PLAYS, *((each, "") for each in (*REPORTS, *REFUSALS, *(f"{name} --help" for name in commands)))]
    assert [
        name for name in commands if not any(run.startswith(name) for run in (*dict(PLAYS), *REPORTS, *DATA))
    ] == []
    untranslated = {}
    for command, typed in runs:
        status, out, err = cli(command, typed)
        assert status == 2 * (command in REFUSALS), (command, err)
        assert made_up.OPEN in out + err, command
        if words := english_in(out + err, commands):
            untranslated[command] = words
    assert untranslated == {}


def test_the_walk_would_notice_english(cli, commands):
    assert {"usage", "options"} <= english_in(cli("play --help").out, commands)


def test_what_is_stored_and_exported_is_the_same_in_every_language(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000.0)

    def everything(language):
        home = tmp_path / language
        made_up.install(home)
        monkeypatch.setenv("PONTOON_HOME", str(home))
        monkeypatch.setenv("LANGUAGE", language)
        assert (made_up.OPEN in cli("--help").out) == (language != "en")
        found = {command: cli(f"{command} --json", typed).out for command, typed in PLAYS}
        found |= {command: cli(command).out for command in DATA}
        assert [cli(command).err for command in DATA if not found[command]] == []
        with closing(sqlite3.connect(home / "history.sqlite3")) as database:
            stored = "\n".join(database.iterdump())
        assert not re.search("⟦|u27e6", stored)
        return found, (tmp_path / "cards.txt").read_bytes()

    assert everything(made_up.LONGER) == everything("en")


def test_the_terminal_follows_each_players_choice(cli, home):
    made_up.install(home)
    cli("play --player Ann")
    [folder] = (home / "players").iterdir()
    (folder / "settings.json").write_text(json.dumps({"format": 3, "language": made_up.LONGER}))
    assert made_up.OPEN in cli("play --player Ann --help").out
    assert made_up.OPEN not in cli("play --help").out


def test_an_amount_that_is_shown_can_be_typed(made_up_language, cli):
    table = "play --rules casino-blackjack --set max_bet=2500 --cash 9000 --seed 1"
    [most] = re.findall(r"2\D500", cli(table, "bet 2600").err)
    assert json.loads(cli(f"{table} --json", f"bet {most},decline,stand").out)["bet"] == 2500


def test_a_percent_sign_in_translated_help_is_no_field():
    parser = Parser()
    parser.add_argument("--risk", help="5 % ou 0,05")
    assert "5 % ou 0,05" in argparse.ArgumentParser.format_help(parser)


def test_the_python_api_is_english_whatever_the_language(made_up_language):
    with pytest.raises(IllegalMove, match="No round is in play"):
        Game(load_rules()).play(Move.HIT)


def test_a_prompt_says_which_key_is_which_move(cli, monkeypatch):
    game = Game(load_rules("ace-jack"), Pack.new(1, cards("9H 8C 7D 6S")))
    game.deal()
    assert prompt(choice_in(game.view)) == "[h/s/d]"
    monkeypatch.setenv("LANGUAGE", "es")
    cli("--version")
    assert prompt(choice_in(game.view)) == "[Pedir (h)/Plantarse (s)/Doblar (d)]"


def test_the_historys_columns_make_room_for_longer_words(made_up_language, cli):
    cli("play --rules casino-blackjack --seed 1", "deal,decline,stand")
    heading, row = cli("history").out.splitlines()
    assert row.index(re.search("(10|.)[♠♥♦♣]", row)[0]) == heading.index(say("You"))


def test_the_charts_columns_make_room_for_longer_words(cli, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    lines = cli("chart --rules ace-jack").out.splitlines()
    assert {re.search(r" (2|[A-Z]\w?)  ", line).start() for line in lines[1:25] if line} == {15}


def test_a_refusal_has_the_languages_own_punctuation(cli, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    refusal = cli("play --rules casino-blackjack", "bet 10 x=1").err
    assert refusal.startswith("bet 10 x=1\xa0: «\xa0x\xa0» ")


def test_an_aces_partner_has_its_article(cli, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    assert "un as et un valet" in " ".join(cli("chart --rules ace-jack").out.split())
