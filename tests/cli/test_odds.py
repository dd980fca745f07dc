import csv
import json
import shlex

import pytest

from pontoon_qt.cli.main import main

BLACKJACK = "--rules casino-blackjack"
SPANISH = "--rules spanish-21"
ONE_PACK = f"{BLACKJACK} --set packs=1 --set shuffle_after_cards=0"


@pytest.fixture
def run(capsys):
    def run(line, status=0):
        assert main(shlex.split(line)) == status
        return capsys.readouterr()

    return run


def test_json_holds_exactly_the_legal_moves_under_their_first_names(run):
    answer = json.loads(run(f'odds {BLACKJACK} --hand "8 8" --up K --json').out)
    values = {"hit": -0.535361038, "stand": -0.536853299, "double": -1.070722077, "split": -0.474893751}
    assert answer == {"best": "split", "ev": pytest.approx(values | {"surrender": -0.5}, abs=1e-9)}
    assert list(json.loads(run('odds --hand "9H 5" --json').out)["ev"]) == ["hit"]


def test_an_ace_up_is_valued_after_insurance_and_the_peek(run):
    answer = json.loads(run(f"odds {BLACKJACK} --hand AA --up A --json").out)
    assert answer["ev"]["stand"] == pytest.approx(-0.666458249, abs=1e-9)


def test_a_natural_against_an_ace_is_valued_as_the_offer_of_even_money(run):
    answer = json.loads(run(f"odds {ONE_PACK} --hand 'A K' --up A --json").out)
    assert (answer["best"], answer["insurance"]) == ("decline", pytest.approx(1.5 * 15 / 49 - 0.5))


def test_an_ace_up_also_gives_the_value_of_insurance(run):
    def answer(options):
        return json.loads(run(f"odds {options} --hand '9 7' --json").out)

    assert answer(f"{ONE_PACK} --up A")["insurance"] == pytest.approx(1.5 * 16 / 49 - 0.5)
    assert answer(f"{ONE_PACK} --up A --seen 22334")["insurance"] == pytest.approx(1.5 * 16 / 44 - 0.5)
    assert list(answer(f"{ONE_PACK} --up A")["ev"]) == ["hit", "stand", "double", "surrender"]
    assert "insurance" not in answer(f"{ONE_PACK} --up K") | answer(
        f"{ONE_PACK} --up A --set insurance=false"
    )
    assert "insurance alone, in first bets: -0.010204\n" in run(f"odds {ONE_PACK} --hand '9 7' --up A").out


def test_plain_odds_are_in_the_words_of_the_game(run):
    out = run('odds --hand "10 6"').out
    assert out.splitlines()[1:3] == [
        "  stick     -0.403590  wins 29.82%  best",
        "  twist     -0.541935  wins 22.90%",
    ]
    assert "five card trick" in out
    assert out.isascii()


def test_bare_tens_stand_for_any_ten_point_card(run):
    def odds(seen):
        return run(f"odds {ONE_PACK} --hand TT --up 6 --seen '{seen}' --json").out

    assert odds("T T T T KH K K K") == odds("J J Q Q QS K K 10H") != odds("")


def test_seen_cards_are_dropped_with_a_word_when_few_are_left(run):
    seen = "T" * 16 + "99998888777"
    dropped = run(f"odds {ONE_PACK} --hand '6 5' --up 6 --seen {seen} --json")
    assert "--seen is ignored" in dropped.err
    assert dropped.out == run(f"odds {ONE_PACK} --hand '6 5' --up 6 --json").out


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("--hand 'A A A' --seen 'A A'", "Too many of A: the pack holds only 4"),
        ("--hand '8H 8H'", "Too many of 8H"),
        ("--hand 'T 6' --seen TTTT", "Too many of 10:"),
        ("--hand 'K Q 5'", "bust"),
        ("--hand K", "two cards"),
        ("--hand ''", "two cards"),
        ("--hand 'A K'", "ended by itself"),
        ("--hand 'K 6' --up 5", "leave out --up"),
        ("--hand 'K 6' --seen joker", "--seen: "),
        (f"{BLACKJACK} --hand 'K 6'", "give it with --up"),
        (f"{BLACKJACK} --hand 'K 6' --up '5 5'", "one card, not 2"),
        (f"{SPANISH} --hand '10H 6' --up 5", "no tens"),
        (f"{SPANISH} --hand '8 6' --up 5 --split 5", "max_hands = 4"),
        (f"{SPANISH} --set double_after_split=false --hand '8 3 2' --up 5 --split 2 --doubled", "a split"),
        ("--rules australian-pontoon --hand 'A 6' --up 5 --split 2", "no move to make"),
        (f"{SPANISH} --hand '5 6' --up 5 --doubled", "three cards"),
        ("--rules australian-pontoon --hand '2 3 4' --up 5 --doubled", "only on a hard 9 to 11"),
        (f"{BLACKJACK} --hand '5 6 3' --up 5 --doubled", "ends with its one card"),
    ],
)
def test_impossible_positions_are_refused(run, line, reason):
    out, err = run(f"odds {line}", status=2)
    assert not out
    assert reason in err
    assert err.count("\n") == 1


def test_bare_cards_are_of_mixed_suits(run):
    def values(options):
        return json.loads(run(f"odds {SPANISH} {options} --json").out)["ev"]

    mixed = values("--hand '7S 8H' --up 3")
    assert values("--hand '7 8' --up 3") == values("--hand '7H 8' --up 3") == mixed
    assert values("--hand '7H 8H' --up 3")["hit"] > mixed["hit"] + 0.01
    assert values("--hand '7H 8H' --up 6") == values("--hand '7H 8H' --up 6D")
    one_left = "--set packs=1 --up 3 --seen '8C 8D 8S'"
    assert values(f"--hand '7 8' {one_left}") == values(f"--hand '7C 8H' {one_left}")
    assert values("--hand '10 6' --up T") == values("--hand 'K 6' --up Q")


def test_a_hand_after_a_split_has_only_its_own_moves(run):
    def answer(options):
        return json.loads(run(f"odds {SPANISH} --set dealer_hits_soft_to=17 {options} --json").out)

    assert answer("--hand '8S 7S' --up 4H --seen '8H 3C' --split 2")["ev"] == pytest.approx(
        {"stand": -0.28030083127433825, "hit": -0.2812183488462062, "double": -0.7108465916853453}, abs=1e-9
    )
    assert "split" in answer("--hand '8 8' --up 4 --split 3")["ev"]
    last = answer("--hand '8 8' --up A --split 4")
    assert (sorted(last), sorted(last["ev"])) == (["best", "ev"], ["double", "hit", "stand"])


def test_a_doubled_hand_may_be_rescued(run):
    line = f"odds {SPANISH} --set dealer_hits_soft_to=17 --hand '5 6 3' --up K --doubled"
    values = pytest.approx({"stand": -1.0808618424192955, "surrender": -1})
    assert json.loads(run(f"{line} --json").out) == {"best": "surrender", "ev": values}
    plain = run(line).out
    assert "rescue    -1.000000  best" in plain
    assert "one more card" not in plain


def test_csv_has_rows_for_suits_long_hands_and_rescues(run):
    rows = csv.DictReader(run(f"chart {SPANISH} --csv").out.splitlines())
    best = {tuple(row.values())[:5]: row["best"] for row in rows}
    assert [best["hard", "15", "4", "2", suits] for suits in ("", "suited", "spades")] == [
        "stand",
        "stand",
        "hit",
    ]
    assert [best["hard", "15", "4", cards, ""] for cards in "456"] == ["stand", "hit", "hit"]
    assert best["rescue", "<17", "10", "", ""] == "surrender"


def test_edge(run):
    assert json.loads(run("edge --json").out) == {"ev": pytest.approx(-0.131760544614, abs=1e-12)}
    assert "House edge: 13.176%" in run("edge").out
    assert "Player edge: 0.204%" in run(f"edge {ONE_PACK}").out


def test_plain_chart(run):
    out = run("chart --rules casino-pontoon").out
    assert "17           S   S   T\n" in out
    assert "Bt  Buy if allowed, else twist\n" in out
    assert out.isascii()


def test_the_plain_chart_shows_where_a_charlie_changes_the_play(run):
    lines = run(f"chart {BLACKJACK} --set charlie=5").out.splitlines()
    assert next(line for line in lines if line.startswith("15 ")).split()[1] == "S4H"
    assert "4H  From 4 cards: hit" in lines
    assert "5-card Charlie" in " ".join(lines)


def test_csv_has_rows_for_longer_hands_with_a_charlie_or_when_asked(run):
    def rows(options):
        return list(csv.DictReader(run(f"chart {options} --csv").out.splitlines()))

    plain, sized = rows("--set dealer_shows=1"), rows("--set dealer_shows=1 --by-cards")
    assert list(plain[0])[:5] == ["section", "hand", "up", "best", "fallback"]
    assert {row.pop("cards") for row in sized} == {"2", "3", "4"}
    assert [row for row in sized if row in plain] == plain != sized
    assert rows("--rules pontoon") == rows("--rules pontoon --by-cards")
    fifteens = [
        row for row in rows(f"{BLACKJACK} --set charlie=5") if row["hand"] == "15" and row["up"] == "2"
    ]
    assert [(row["cards"], row["best"]) for row in fifteens[:3]] == [
        ("2", "stand"),
        ("3", "stand"),
        ("4", "hit"),
    ]


def test_csv_chart(run):
    rows = csv.DictReader(run(f"chart {BLACKJACK} --csv").out.splitlines())
    [row] = [row for row in rows if (row["section"], row["hand"], row["up"]) == ("hard", "16", "10")]
    assert (row["best"], row["fallback"], row["split"]) == ("surrender", "hit", "")
    assert float(row["surrender"]) == pytest.approx(-0.5)
