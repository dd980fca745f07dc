import csv
import json
from pathlib import Path

import pytest

from tests.helpers import rules_of
from tests.playing import CASES
from tests.programs import send, started
from tests.storage.faults import contents


def records(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_round(cli, pack, case):
    expected, rules = case["round"], rules_of(case["rules"], **case["set"])
    options = [f"--rules {case['rules']} --pack {pack(' '.join(expected['dealt']), rules.packs, rules.tens)}"]
    options += [f"--set {key}={json.dumps(value)}" for key, value in case["set"].items()]
    options += [f"--cash {case['cash_before']}"] * rules.stakes
    lines = [f"bet {expected['bet']}" if rules.stakes else "deal", *expected["moves"]]
    status, out, err = cli(f"play --json {' '.join(options)}", ",".join(lines))
    assert (status, records(out), err) == (0, [{"shuffled": False} | expected], "")
    assert cli("history --format jsonl").out == out


@pytest.mark.parametrize("word", ["rescue", "surrender"])
def test_a_rescue_is_asked_for_by_name_and_takes_either_word(cli, pack, word):
    command = f"play --rules spanish-21 --pack {pack('5H 9C 6D KS 2C', 6, False)}"
    _, out, err = cli(command, f"bet 10,double,hit,{word},help")
    assert err == "hit: You get only one card when you double\n"
    for line in ("Stand or rescue?", "(13, rescued)", "Net -10, cash 990", "split, surrender, rescue,"):
        assert line in out


def test_the_history_names_a_rescue_and_a_bonus(cli, pack):
    cards = pack("5H 9C 6D KS 2C  6S 9C 8S KS 7S", 6, False)
    cli(f"play --rules spanish-21 --pack {cards}", "deal,double,rescue,deal,hit")
    _, rescue, bonus = cli("history").out.splitlines()
    assert "(13, rescued)" in rescue
    assert "(6-7-8 of spades)" in bonus


def test_a_round_of_pontoon_is_told_in_its_own_words(cli, pack):
    assert cli(f"play --pack {pack('KH 10C 5H 6C 4S KS')}", "DEAL, Stick ,stand").out.splitlines() == [
        "Pontoon",
        "Computer: ?? ??",
        "Your hand: K♥ 5♥ (15)",
        "Stick or twist?",
        "You have less than 16 points - must twist",
        "Computer: ?? ??",
        "Your hand: K♥ 5♥ 4♠ (19)",
        "Stick or twist?",
        "Computer twists",
        "Your hand: K♥ 5♥ 4♠ (19)",
        "Computer held: 10♣ 6♣ K♠ (26, bust)",
        "You win – Computer is bust",
        "Computer went over 21, with 26",
        "Play another game?",
    ]


def test_each_refused_line_gets_one_reason_and_changes_nothing(cli, pack):
    early = ["hit", "bet 0", "bet -1", "bet 2.5", "bet", "bet 51", "bet 101", "bet ten", "fold", "y", "new"]
    late = ["deal", "bet 5", "split", "double", "surrender", "insure"]
    command = f"play --json --rules ace-jack --cash 50 --pack {pack('KH 9H 10C 8C')}"
    status, out, err = cli(command, ",".join([*early, "bet 30", "", *late, "stand"]))
    assert (status, out) == cli(command, "bet 30,stand")[:2]
    assert [line.partition(": ")[0] for line in err.splitlines()] == early + late


def test_deal_repeats_the_last_bet_while_the_cash_lasts(cli, pack):
    top = pack("KH 7H 10C 9C KD 7D 10S 9S")
    options = f"--rules ace-jack --set shuffle_after_rounds=0 --set min_bet=2 --cash 32 --pack {top}"
    _, out, err = cli(f"play --json {options}", "deal,stand,bet 20,stand,deal,quit,bet 2,stand")
    assert [(record["bet"], record["cash"]) for record in records(out)] == [(2, 30), (20, 10)]
    assert err == "deal: You have too little cash to bet 20: the most you can bet is 10\n"


def test_a_bet_without_stakes_is_refused(cli):
    assert cli("play --json", "bet 1") == (0, "", "bet 1: This game has no stakes, so there is no bet\n")


def test_a_seed_starts_with_the_pack_that_pack_new_prints(cli):
    cli("play --rules casino-pontoon --seed 9 --save-pack saved.txt")
    assert (
        Path("saved.txt").read_text()
        == cli("pack new --packs 8 --seed 9").out
        != cli("pack new --packs 8").out
    )


def test_the_saved_pack_has_finished_rounds_at_the_back_and_a_round_in_play_on_top(cli, pack):
    path = pack("KH 10C QH 9C 2S 3S 4S 5S")
    assert cli(f"play --pack {path} --save-pack {path}", "deal,stick,deal").status == 0
    saved = Path(path).read_text().split()
    assert saved[:4] + saved[-4:] == ["2S", "3S", "4S", "5S", "KH", "10C", "QH", "9C"]


def test_a_pack_that_cannot_be_saved_is_reported_and_the_round_is_kept(cli, pack):
    status, out, err = cli(f"play --json --pack {pack('AH 2C KH 3C')} --save-pack no/such/folder", "deal")
    assert (status, out) == (2, cli("history --format jsonl").out)
    assert err.startswith("pontoon-cli: Unable to store pack of cards on file: no")


def test_resuming_after_every_line_plays_as_one_sitting(cli):
    lines, first = (
        ["bet 7", "decline", "hit", "stand", "deal", "decline", "stand"] * 4,
        "play --json --seed 3",
    )
    first += " --rules casino-blackjack --set shuffle_after_rounds=3"
    whole = cli(first, ",".join(lines)).out
    cli(first)
    assert "".join(cli("play --resume --json", line).out for line in lines) == whole
    assert [record["shuffled"] for record in records(whole)] == [
        False,
        False,
        False,
        True,
        False,
        False,
        True,
        False,
    ]


def test_resuming_shows_the_latest_tables_round(cli, pack):
    cli("play --rules ace-jack")
    asked = cli(f"play --pack {pack('KH 10C 5H 6C')}", "deal").out
    assert cli("play --resume") == (0, asked, "")


def test_a_player_who_is_broke_is_offered_a_new_table(cli, pack):
    _, out, err = cli(
        f"play --rules ace-jack --cash 10 --pack {pack('KH 7H 10C 9C')}", "bet 10,stand,deal,new"
    )
    assert out.splitlines()[-2:] == [
        "You have run out of cash. New table with 1,000? (new)",
        "Ace-Jack Blackjack, cash 1,000",
    ]
    assert err == 'deal: Your cash is less than the least bet, 1. Enter "new" for a table with 1,000\n'


def test_play_that_is_not_saved_says_so_once_and_fails_at_the_end(cli, pack, home):
    home.write_text("")
    status, out, err = cli(f"play --json --pack {pack('KH 10C QH 9C')}", "deal,stick")
    assert (status, len(records(out))) == (2, 1)
    assert err.splitlines() == [
        f"Not saved: {home}: This is a file, not a folder. Play can go on.",
        f"pontoon-cli: 1 round could not be saved: {home}: This is a file, not a folder",
    ]


@pytest.mark.parametrize("rules", ["ace-jack", "Ace-Jack Blackjack", "mine.toml", "deleted.toml"])
def test_any_parked_table_is_resumed_by_its_game(cli, pack, rules):
    if rules.endswith(".toml"):
        Path(rules).write_text('based_on = "ace-jack"')
    asked = cli(f"play --rules '{rules}' --pack {pack('KH QH 10C 9C')}", "bet 7").out
    cli("play --rules casino-pontoon")
    Path("deleted.toml").unlink(missing_ok=True)
    assert cli(f"play --resume --rules '{rules}'") == (0, asked, "")
    assert records(cli(f"play --resume --rules '{rules}' --json", "stand").out)[0]["cash"] == 1007


def test_resuming_at_a_game_with_no_table_names_those_that_have_one(cli):
    cli("play --rules ace-jack")
    assert cli("play --resume --rules pontoon") == (
        2,
        "",
        "pontoon-cli: There is no table to resume at that game. You have tables at: ace-jack.\n",
    )
    assert "Did you mean ace-jack?" in cli("play --resume --rules acejack").err


@pytest.mark.parametrize(
    ("game", "top", "begun", "history"),
    [
        ("ace-jack", "KH 7H 10C 9C", "bet 50", "history --format jsonl"),
        (
            "family-pontoon --seats person,easy",
            "KH 10C 7H 9C",
            "deal,bet 5",
            "history --family --format jsonl",
        ),
    ],
)
def test_a_script_starts_afresh_once_the_round_left_in_play_is_played_out(
    cli, pack, game, top, begun, history
):
    afresh = f"play --rules {game} --seed 4"
    clean = cli(afresh)
    cli(f"play --rules {game} --pack {pack(top)}", begun)
    status, out, err = cli(afresh)
    assert (status, out, clean.err) == (0, clean.out, "")
    assert ("has been played out for you" in err, len(err.splitlines())) == (True, 1)
    assert [record["dealt"] for record in records(cli(history).out)] == [top.split()]
    assert cli(afresh) == clean


def test_a_round_that_another_terminal_is_playing_is_left_to_it(cli, pack):
    with started("play", "--pack", pack("KH 10C QH 9C")) as other:
        send(other, "deal")
        assert "Stick or twist?\n" in other.stdout
        assert cli("play").err == ""
        out, err = other.communicate("stick\n")
    assert ("20 beats 19" in out, err, len(records(cli("history --format jsonl").out))) == (True, "", 1)


@pytest.mark.parametrize("name", ["history.sqlite3", "settings.json"])
def test_a_pack_is_not_saved_over_the_history_or_the_settings_and_nothing_is_played(cli, home, name):
    cli("play", "deal")
    before = contents(home)
    status, out, err = cli(f"play --save-pack {(home / name).as_posix()}", "deal,stick")
    assert (status, out, "so it is not replaced" in err, contents(home)) == (2, "", True, before)


@pytest.mark.parametrize("cash", ["1,000", "1k", "1e3"])
def test_amounts_are_read_as_people_write_them(cli, pack, cash):
    command = f"play --json --rules ace-jack --cash {cash} --pack {pack('KH QH 10C 9C')}"
    _, out, err = cli(command, "bet 1.000,bet 1e2,stand")
    assert ([record["cash"] for record in records(out)], "ambiguous" in err) == ([1100], True)


def pack_files(cli, options=""):
    return [
        row["pack_file"] for row in csv.DictReader(cli(f"history --format csv {options}").out.splitlines())
    ]


def test_a_round_is_from_its_pack_file_until_the_first_shuffle_across_resumes_backups_and_rescue(
    cli, pack, home, monkeypatch, tmp_path
):
    a_round = "deal" + ",stick" * 4
    cli(f"play --pack {pack('KH 10C 9H 9C')} --seed 1 --set shuffle_after_rounds=3", f"{a_round},deal")
    cli("backup copy.sqlite3")
    monkeypatch.setenv("PONTOON_HOME", str(elsewhere := tmp_path / "elsewhere"))
    cli("restore copy.sqlite3")
    history = elsewhere / "history.sqlite3"
    history.write_bytes(bytes(16) + history.read_bytes()[16:])
    assert "damaged" in cli("play --resume", ",".join(["stick"] * 4 + [a_round] * 3)).err
    assert pack_files(cli) == ["top.txt"] * 3 + [""] * 2
    assert "top.txt" not in cli("history --format jsonl").out


def test_a_family_round_is_from_its_pack_file_until_a_pontoon_has_the_pack_shuffled(cli, pack):
    top = pack("KH 10C 9H 9C AH 10D KD 9D")
    cli(f"play --rules family-pontoon --seats easy,easy --pack {top} --seed 1")
    assert pack_files(cli, "--family")[::2] == ["top.txt"] * 2 + [""] * 18


@pytest.mark.parametrize("name", ["mine", "double-deck"])
def test_a_deleted_games_table_and_rounds_are_still_reached_by_its_name(cli, home, name):
    (home / "rules").mkdir(parents=True)
    (file := home / "rules" / f"{name}.toml").write_text('title = "Gone"\nmin_stand = 0')
    cli(f"play --rules {name} --seed 1", "deal,stand")
    file.unlink()
    assert cli(f"play --resume --rules {name}") == (0, "Gone\n", "")
    assert len(records(cli(f"history --format jsonl --game {name}").out)) == 1


def test_a_table_that_was_given_a_title_is_resumed_by_it(cli):
    cli("play --rules ace-jack --set title=Friday")
    cli("play")
    assert cli("play --resume --rules Friday") == (0, "Friday, cash 1,000\n", "")


def test_hands_that_are_too_wide_for_the_history_go_on_below(cli, pack):
    cards = pack("8H 10C 8S 9C 2H 3H 4H 2D 3D 4D", 6)
    cli(f"play --rules casino-blackjack --pack {cards}", "deal,split,hit,hit,stand,hit,hit,stand")
    heading, first, second = cli("history").out.splitlines()
    assert first.index("8♥") == len(second) - len(second.lstrip()) == heading.index("You")
    assert (len(first), first.count("("), second.count("(")) == (len(heading), 2, 1)
