"""The family game in the terminal, and its rounds in the history."""

import csv
import json
import re
from contextlib import closing
from random import Random

import pytest

from pontoon_qt.history.export import export_to_file
from pontoon_qt.history.queries import EVERYTHING, History, Selection
from pontoon_qt.model.family.match import Match
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.moves import Move
from pontoon_qt.model.records import players_from
from pontoon_qt.narration.terms import card_symbols
from pontoon_qt.packs.files import read_pack_file
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.steps import finish
from tests.family import random_step
from tests.helpers import DATA, cards, rules_of

PLAY = "play --rules family-pontoon"
ALONE = f"{PLAY} --seats easy,sharp,easy --seed 3 --set match_rounds=6"
CASES = [json.loads(line) for line in (DATA / "family.jsonl").read_text().splitlines()]


def typed(move):
    return f"{move['move']} {move.get('amount', '')}"


@pytest.mark.parametrize(
    "case", [case for case in CASES if len(set(case["cash_before"])) == 1], ids=lambda case: case["name"]
)
def test_a_worked_round_prints_its_line(cli, pack, case):
    played, cash = case["round"], case["cash_before"]
    changes = " ".join(f"--set '{key}={json.dumps(value)}'" for key, value in case["set"].items())
    top, seats = (
        pack(" ".join(played["dealt"]), case["set"].get("packs", 1)),
        ",".join(["person"] * len(cash)),
    )
    lines = ",".join(["deal", *map(typed, played["moves"])])
    ran = cli(f"{PLAY} {changes} --seats {seats} --cash {cash[0]} --pack {top} --json", lines)
    assert ran == (0, json.dumps(played) + "\n", "")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("play --seats person,easy", "against the house"),
        (f"{PLAY} --set bank=house --seats person,bold", "against the house"),
        (f"{PLAY} --seats person", "--seats: A table has 2 to 6 seats"),
        (f"{PLAY} --seats ''", "is not a seat"),
        (f"{PLAY} --seats person,clever", "is not a seat"),
        (f"{PLAY} --cash 0.99", "at least the smallest bet"),
        (f"{PLAY} --pack missing.txt", "missing.txt"),
        ("play --resume --seats person,easy", "cannot go with --seats"),
        ("odds --rules family-pontoon --hand '8 8'", 'bank = "players"'),
        ("edge --rules family-pontoon", 'bank = "players"'),
        ("chart --set bank=players", 'bank = "players"'),
    ],
)
def test_a_refusal_is_one_line_and_stores_nothing(cli, home, command, message):
    status, out, err = cli(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert not (home / "history.sqlite3").exists()


def test_a_line_that_is_refused_changes_nothing(cli, pack):
    command = f"{PLAY} --seats person,easy --pack {pack('5H 9C 6D 10C KS')} --json"
    noisy = "bet 2,,deal,twist,bet,bet 11,bet 1.5,BET 2,deal,buy,buy 5,twist 1,split,stick,insure,new,t,buy 4"
    ran = cli(command, noisy)
    assert ran.out == cli(command, "deal,bet 2,buy 4").out != ""
    assert len(ran.err.splitlines()) == 14
    assert "buy 5: A card costs a whole number from 2 to 4" in ran.err


def test_a_low_stick_that_twists_is_reported_to_a_script(cli, pack):
    ran = cli(
        f"{PLAY} --seats person,easy --pack {pack('2H 9C 3H 9D 2S KS')} --json", "deal,bet 1,hit,stick,stick"
    )
    assert [move["move"] for move in json.loads(ran.out)["moves"]] == ["bet", "hit", "hit", "stand", "stand"]
    assert "must twist" in ran.err


def test_with_no_person_the_match_plays_itself_out(cli):
    rounds = [json.loads(line) for line in cli(f"{ALONE} --json", "quit").out.splitlines()]
    cash = sorted((seat["cash"] for seat in rounds[-1]["seats"]), reverse=True)
    assert (len(rounds), sum(cash)) == (6, 600)
    *_, winner, first, second, third = cli(ALONE).out.splitlines()
    assert winner == f"{first.split()[1]} wins the match"
    assert [int(line.split()[-1]) for line in (first, second, third)] == cash
    assert cli("play --resume").out.splitlines()[1:] == [winner, first, second, third]


def test_the_program_ends_with_the_match(cli, pack):
    ran = cli(
        f"{PLAY} --seats person:North,easy --cash 2 --pack {pack('5H AC 6D KC')}", "deal,bet 2,deal,help"
    )
    assert ran.out.endswith("Rabbit wins the match\n  1  Rabbit         4\n  2  North          0\n")
    assert ran.err == ""


def test_the_rounds_are_counted_from_one(cli):
    assert re.findall(r"Round (\d) of\s6: ", cli(ALONE).out) == list("123456")


def test_a_console_with_only_ascii_loses_no_character(cli):
    plain = cli(ALONE).out.encode("ascii", "pontoon-plain").decode()
    assert '"Paying' in plain
    assert "?" not in plain


def test_every_seat_of_the_history_stands_under_its_heading(cli):
    cli(f"{PLAY} --seats easy,sharp --seed 3 --set match_rounds=1")
    heading, *rows = cli("history --family").out.splitlines()
    assert [re.search("Rabbit|Fox", row).start() for row in rows] == [heading.index("Seat")] * 2


def test_the_default_seats_and_only_deal_starts_a_round(cli):
    assert cli(PLAY, "help").out.splitlines() == [
        "Family Pontoon, with Player, Rabbit, Fox and Duck",
        "Commands: deal, bet N, twist, stick, buy N, split, quit",
    ]


@pytest.mark.parametrize("seed", range(6))
def test_each_line_shows_no_card_that_the_person_now_asked_may_not_see(cli, seed):
    match, source = (
        Match(rules_of("family-pontoon"), parse_seats("person,person,person"), seed=seed),
        Random(seed),
    )
    command, lines, before = f"{PLAY} --seats person,person,person --seed {seed}", ["deal"], ""
    match.deal()
    while match.in_round:
        out = cli(command, ",".join(lines)).out
        view = match.view
        allowed = [
            each.card
            for number, seat in enumerate(view.seats)
            for hand in seat.hands
            for each in hand.placed
            if each.face_up or number == view.turn.seat
        ]
        assert set(re.findall(r"\w+[♥♣♦♠]", out.removeprefix(before))) == set(card_symbols(allowed).split())
        action = random_step(match, source)[-1].view.actions[-1]
        before, lines = out, [*lines, f"{action.move or 'bet'} {action.amount or ''}"]


def test_a_computers_cards_stay_hidden(cli, pack):
    top = pack("2H 9C 3H 6D 4S 5S 6S")
    out = cli(f"{PLAY} --seats sharp,person --pack {top}", "deal").out
    assert "Fox buys one for" in out
    assert set(re.findall(r"\w+[♥♣♦♠]", out)) == {"9♣", "6♦"}


def test_a_match_resumed_at_every_line_is_the_same_match(cli):
    command, lines = f"{PLAY} --seed 5 --json", ["deal", "bet 3", "buy 3", "twist", "stick", "stick"] * 7
    whole = cli(command, ",".join(lines)).out
    cli(command)
    assert "".join(cli("play --resume --json", line).out for line in lines) == whole
    assert len(whole.splitlines()) > 4


def test_resuming_when_a_computer_is_to_move(cli, home, pack, tmp_path):
    top = read_pack_file(tmp_path / pack("KH 9C QH 9D"), 1)
    with closing(Lobby(home, "terminal")) as lobby:
        table = lobby.open(
            "family-pontoon", rules_of("family-pontoon"), top, players=parse_seats("person,sharp")
        )
        table.deal()
        table.play(None, amount=2)
        table.play(Move.STAND)
    assert json.loads(cli("play --resume --json --save-pack after.txt").out)["seats"][0]["cash"] == 202
    assert list(read_pack_file(tmp_path / "after.txt", 1).cards[-4:]) == list(cards("KH 9C QH 9D"))


@pytest.fixture
def mixed(cli, pack):
    """One round against the house and then six family rounds, with the lines that each printed."""
    return cli(f"play --json --pack {pack('AH 2C KH 3C')}", "deal").out, cli(f"{ALONE} --json").out


def test_history_and_review_leave_family_rounds_out(cli, mixed):
    house, family = mixed
    for last in ("", "--last 1"):
        assert cli(f"history --format jsonl {last}").out == house
        assert len(cli(f"history --format csv {last}").out.splitlines()) == 2
        assert len(cli(f"history {last}").out.splitlines()) == 2
        assert json.loads(cli(f"review --json {last}").out)["game"] == "Pontoon"
        assert "Family" not in cli(f"review {last}").out
    assert cli("history --family --format jsonl").out == family
    assert cli("history --family --format jsonl --last 2").out.splitlines() == family.splitlines()[-2:]
    assert len(cli("history --family --last 2").out.splitlines()) == 1 + 2 * 3


@pytest.mark.parametrize(("name", "cell", "mark"), [("=1+1", "'=1+1", ""), ("Café", "Café", "\ufeff")])
def test_family_csv_has_a_row_for_each_seat_and_keeps_names_as_text(cli, pack, name, cell, mark):
    cli(f"{PLAY} --seats person:{name},easy --pack {pack('5H 9C 6D 10C KS')}", "deal,bet 2,buy 4")
    out = cli("history --family --format csv").out
    assert out.startswith(f"{mark}round,")
    assert [row[3:] for row in csv.reader(out.splitlines())][1:] == [
        [
            "1",
            "0",
            cell,
            "person",
            "0",
            "5H 6D KS",
            "21",
            "total",
            "6",
            "bet 2, buy 4",
            "6",
            "206",
            "bet 2, buy 4",
            "higher total",
            "top.txt",
        ],
        [
            "1",
            "1",
            "Rabbit",
            "easy",
            "1",
            "9C 10C",
            "19",
            "total",
            "0",
            "stand",
            "-6",
            "194",
            "stick",
            "",
            "top.txt",
        ],
    ]


def test_export_puts_the_family_rounds_of_a_mix_in_a_new_file(mixed, home, tmp_path):
    first, second = tmp_path / "all.jsonl", tmp_path / "all-family.jsonl"
    with closing(Lobby(home, "window")) as lobby:
        assert finish(export_to_file(History(lobby.database), EVERYTHING, first)) == [first, second]
        assert (first.read_text(), second.read_text()) == mixed
        second.write_text("mine")
        _, third = finish(export_to_file(History(lobby.database), EVERYTHING, first))
        assert (second.read_text(), third.read_text()) == ("mine", mixed[1])
        for title, text in (("Pontoon", mixed[0]), ("Family Pontoon", mixed[1]), ("None such", "")):
            assert finish(export_to_file(History(lobby.database), Selection(title=title), first)) == [first]
            assert first.read_text() == text
        unsaved = History(lobby.database).newest(Selection(family=True), 1)
        _, fourth = finish(
            export_to_file(History(lobby.database), Selection(title="Pontoon"), first, unsaved)
        )
        assert fourth.read_text().splitlines() == mixed[1].splitlines()[-1:]


def test_an_export_that_is_stopped_writes_neither_file(mixed, home, tmp_path):
    (folder := tmp_path / "out").mkdir()
    with (
        closing(Lobby(home, "window")) as lobby,
        closing(export_to_file(History(lobby.database), EVERYTHING, folder / "all.csv")) as steps,
    ):
        assert any(done > 0.5 for done in steps)
    assert list(folder.iterdir()) == []


def test_a_backup_carries_family_rounds_and_a_table_in_mid_round(cli, pack, monkeypatch, tmp_path):
    top = pack("KH 9C QH 9D 5H 8C 6D 10C KS")
    first = cli(f"{PLAY} --seats person:North,easy --pack {top} --json", "deal,bet 3,stick,deal,bet 2").out
    cli("backup copy.sqlite3")
    second = cli("play --resume --json", "buy 4").out
    assert "Family Pontoon, after 1 round: North 203, Rabbit 197" in cli("restore copy.sqlite3").out
    monkeypatch.setenv("PONTOON_HOME", str(tmp_path / "elsewhere"))
    cli("restore copy.sqlite3")
    assert cli("history --family --format jsonl").out == first != ""
    assert cli("play --resume --json", "buy 4").out == second != ""


@pytest.mark.parametrize("mark", "\u202e\u202b\u2067\u2069")
def test_a_mark_of_direction_in_a_name_or_title_is_dropped(cli, mark):
    def played(mark):
        options = f"--seats 'person:An{mark}n,easy' --seed 3 --set 'title=Ou{mark}rs' --set match_rounds=1"
        return cli(f"{PLAY} {options}", "deal,bet 1,twist,twist,twist,stick").out

    assert played(mark) == played("")
    assert "Ann" in played(mark)
    assert mark not in cli("history --family").out


def test_a_stored_name_cannot_turn_a_sentence_round_and_nor_can_one_written_from_the_right(cli):
    assert players_from([["An\u202en", "person"]])[0].name == "Ann"
    out = cli(f"{PLAY} --seats person:דנה,easy --seed 3", "deal").out
    assert "\n\u2068דנה\u2069: bet 1 to 10" in out


def test_a_name_written_from_the_right_stands_apart_in_every_list_and_column(cli):
    def played(name):
        options = f"--seats person:{name},person:Bo,easy --seed 3 --set title={name} --set match_rounds=1"
        out = cli(f"{PLAY} {options}", "deal,bet 1,bet 1" + ",twist,twist,twist,stick" * 2).out
        return out + re.sub(r"\d+ +[-\d]{10} [:\d]{8}", "", cli("history --family --last 1").out)

    assert played("דנה").replace("\u2068דנה\u2069", "Dan") == played("Dan")


def test_a_card_with_one_price_is_refused_with_that_price(cli, pack):
    ran = cli(f"{PLAY} --seats person,easy --pack {pack('2H 9C 3D 10C 4S')}", "deal,bet 5,buy 5,buy 6")
    assert ran.err == "buy 6: A card costs 5\n"
