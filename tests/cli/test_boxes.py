"""A full table in the terminal."""

import json

import pytest

from pontoon_qt.cli.play.bets import bets_typed
from pontoon_qt.model.moves import IllegalMove
from tests.boxes import CASES

CASINO = "play --rules casino-blackjack --seed 1"
STAND = ",decline,stand" * 4


def printed(ran):
    return [json.loads(line) for line in ran.out.splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_each_case_is_played_and_stored(cli, pack, case):
    expected, packs = case["round"], 1 if case["rules"] == "ace-jack" else 6
    changes = " ".join(f"--set {key}={value}" for key, value in case["set"].items())
    options = f"--cash {case['cash_before']} --seats {','.join(case['seats'])} {changes} --json"
    bet = " ".join(
        ["bet", *map(str, case["bets"]), *(f"{name}={n}" for name, n in case["side_bets"].items())]
    )
    command = f"play --rules {case['rules']} --pack {pack(' '.join(expected['dealt']), packs)} {options}"
    ran = cli(command, ",".join([bet, *expected["moves"]]))
    assert (printed(ran), ran.err) == ([expected | {"shuffled": False}], "")
    assert cli("history --format jsonl").out == (ran.out if expected["bet"] else "")


def test_deal_repeats_side_bets_and_sitting_out_and_a_bet_has_only_those_it_names(cli):
    typed = ["deal", "bet 10 25 21+3 = 5", "deal", "bet 20", "bet 0", "deal", "bet 0 1e1 Perfect-Pairs=1"]
    rounds = printed(
        cli(f"{CASINO} --seats easy,person,person --json", ",".join(each + STAND for each in typed))
    )
    assert [[(box["bet"], *box["side_bets"]) for box in each["boxes"][1:]] for each in rounds] == [
        [(5,), (5,)],
        *[[(10, "21+3"), (25, "21+3")]] * 2,
        [(20,), (20,)],
        *[[(0,), (0,)]] * 2,
        [(0,), (10, "perfect-pairs")],
    ]


def test_after_a_side_bet_one_box_records_no_boxes(cli):
    rounds = printed(cli(f"{CASINO} --json", f"bet 10 21+3=1{STAND},bet 10{STAND}"))
    assert ["boxes" in each for each in rounds] == [True, False]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("bet", "whole number from 5 to 500, or 0"),
        ("bet nothing", "whole number from 5 to 500, or 0"),
        ("bet 10 10 10", "You have 2 boxes"),
        ("bet 10 000", "write a thousand as 1000"),
        ("bet 10 royal=1", '"royal" is not a side bet'),
        ("bet 10 21+3", "needs its amount"),
        ("bet 10 21+3=", "from 1 to your smallest bet"),
        ("bet 10 21+3=1.5", "from 1 to your smallest bet"),
        ("bet 10 21+3=1 21+3=2", "named twice"),
        ("bet 21+3=1", "come first"),
        ("bet 10 21+3=1 25", "come first"),
        ("bet 500 21+3=1", "they come to 1,002"),
    ],
)
def test_a_bad_bet_gets_its_cause_and_deals_nothing(cli, typed, cause):
    ran = cli(f"{CASINO} --seats person,easy,person", typed)
    assert cause in ran.err
    assert "Dealer" not in ran.out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rules casino-blackjack --seats person,bold", '--seats: "bold" is not a seat'),
        ("--rules casino-blackjack --seats person:Ann", "is not a seat"),
        ("--rules casino-blackjack --seats sharp", "must be yours"),
        ("--rules ace-jack --set max_hands=4 --seats person,easy,easy", "at most 2 boxes"),
        ("--seats person,easy", "needs a game with stakes"),
    ],
)
def test_bad_seats_are_refused_before_anything_is_stored(cli, home, options, cause):
    ran = cli(f"play {options}")
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
    assert not [*home.rglob("*.sqlite3")]


def test_without_cash_you_may_sit_out_and_a_new_table_keeps_the_seats(cli):
    ran = cli(f"{CASINO} --seats easy,person --cash 4 --json", f"deal,bet 0,new,deal{STAND}")
    assert [(each["bet"], len(each["boxes"])) for each in printed(ran)] == [(0, 2), (5, 2)]
    assert "less than the least bet" in ran.err


def test_a_round_is_told_box_by_box_and_resumed_at_the_second(cli, pack):
    top = pack("10H 9C 8D 7S 6H 10C 8H 10S 4C", 6)
    cli(f"{CASINO} --seats easy,person,person --pack {top}", "bet 10 20 perfect-pairs=5,stand")
    lines = cli("play --resume", "stand").out.splitlines()
    assert {
        "Rabbit: 10♥ 6♥ 4♣ (20), stake 5",
        "Your 2nd box: 8♦ 8♥ (16), stake 20  <- playing",
        "Your 2nd box: Hit, stand, double, split or surrender?",
        "  Perfect Pairs wins 60 (Pair of one colour)",
        "Net +45, cash 1,045",
    } <= set(lines)


def test_edge_gives_a_side_bets_value_for_the_cards_left(cli):
    edge = "edge --rules casino-blackjack --json --side-bet"
    assert printed(cli(f"{edge} 21+3")) == [{"ev": pytest.approx(-0.046209697366, abs=1e-12)}]
    assert printed(cli(f"{edge} lucky-ladies --seen 'QH QH QH QH QH'"))[0]["ev"] < -0.33
    assert "House edge: 6.109%" in cli("edge --rules casino-blackjack --side-bet perfect-pairs").out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--rules casino-blackjack --side-bet 21+3 --seen 'QH 8'", "suit"),
        ("--rules casino-blackjack --side-bet royal", "perfect-pairs"),
        ("--rules ace-jack --side-bet perfect-pairs", "two packs"),
        ("--side-bet 21+3", "stakes"),
    ],
)
def test_edge_refuses_a_side_bet_that_cannot_be_valued(cli, options, cause):
    ran = cli(f"edge {options}")
    assert (ran.status, ran.out, cause in ran.err) == (2, "", True)


def test_a_backup_brings_back_the_rounds_and_a_table_in_mid_round(cli, pack, monkeypatch, tmp_path):
    top = pack("10H 9C 8D 7S 6H 10C 8H 10S 4C " * 2, 6)
    first = cli(
        f"{CASINO} --seats easy,person,person --pack {top} --json", "bet 10 20 21+3=5,stand,stand,deal,stand"
    )
    cli("backup kept.sqlite3")
    monkeypatch.setenv("PONTOON_HOME", str(tmp_path / "elsewhere"))
    assert cli("restore kept.sqlite3").status == 0
    assert cli("history --format jsonl").out == first.out
    assert printed(cli("play --resume --json", "stand"))[0]["boxes"] == printed(first)[0]["boxes"]
    for line in printed(cli("review --json")):
        assert line["expected"] - line["mistakes"] + line["luck"] == pytest.approx(line["net"])
        assert line["side_bets"] == {
            "21+3": {"stake": 10, "expected": pytest.approx(-0.46209697366), "net": -10}
        }
    assert (
        "Side bets cost far more than the main game: a house edge of 4.62%, against 0.33%."
        in cli("review").out
    )


def test_a_comma_between_two_bets_is_not_taken_for_a_fraction():
    with pytest.raises(IllegalMove, match="as in bet 10 25"):
        bets_typed("10,25", 2)
    assert bets_typed("1,000, 25", 2).boxes == (1000, 25)
