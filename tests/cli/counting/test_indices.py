import json
from contextlib import closing

import pytest

from pontoon_qt import Move
from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import System
from pontoon_qt.counting.method import Counting
from pontoon_qt.odds.exact.advice import advise
from pontoon_qt.odds.exact.edge import edge
from pontoon_qt.play.lobby import Lobby
from tests.helpers import cards
from tests.odds.exact.test_reference import rows
from tests.playing import stacked_table

QUICK = "--rules casino-blackjack --set max_hands=1"


def test_indices_are_json_lines_with_the_charts_names(cli):
    ran = cli(f"indices {QUICK} --top 2 --json")
    assert list(map(json.loads, ran.out.splitlines())) == [
        {"section": "insurance", "hand": None, "up": "A", "at": 3, "move": "insure", "else": "decline"},
        {"section": "hard", "hand": "16", "up": "10", "at": 0, "move": "stand", "else": "hit"},
    ]
    assert "Hard 16 against 10      0  stand      hit" in cli(f"indices {QUICK} --top 2").out


def test_a_table_gives_the_same_figures_after_a_trip_through_its_file(cli, tmp_path):
    (path := tmp_path / "ours.csv").write_text(cli(f"indices {QUICK} --top 30 --csv").out)
    assert path.read_text().startswith("section,hand,up,at,move,else\ninsurance,,A,3,insure,decline\n")
    assert cli(f"indices {QUICK} --indices {path.as_posix()} --json") == cli(
        f"indices {QUICK} --top 30 --json"
    )
    ours, again, fewer = (
        cli(f"simulate {QUICK} --rounds 20000 --seed 1 --json --indices {each}")
        for each in (30, path.as_posix(), 18)
    )
    assert ours == again != fewer


def test_skipped_rows_are_said_and_nonsense_is_refused_with_its_line(cli, tmp_path):
    his = cli("indices --rules casino-blackjack --indices illustrious-18 --csv").out
    (path := tmp_path / "his.csv").write_text(his)
    status, out, err = cli(f"indices {QUICK} --indices {path.as_posix()} --json")
    assert (status, len(out.splitlines()), len(err.splitlines())) == (0, 20, 2)
    assert "Line 5 is skipped (10-10 against 5): You may not split in this game." in err
    path.write_text(his.replace("hard,12,3", "hard,32,3"))
    status, out, err = cli(f"simulate {QUICK} --indices {path.as_posix()}")
    assert (status, out, "his.csv: Line 8: hand is" in err) == (2, "", True)


def test_his_indices_with_another_count_bring_a_warning(cli):
    assert "Hi-Lo's true count" in cli(f"indices {QUICK} --indices Illustrious18 --count ko").err


@pytest.mark.parametrize(
    ("two", "game", "total"), [(2, "pontoon", "52 cards add up to +4"), (1, "spanish-21", "48")]
)
def test_a_true_count_needs_a_count_that_is_balanced_in_the_game(cli, tmp_path, two, game, total):
    (path := tmp_path / "mine.toml").write_text(
        f"tags = {[-1, two, 1, 1, 1, 1, 0, 0, 0, -1]}\ntrue_count = true"
    )
    status, _, err = cli(f"indices --rules {game} --count {path.as_posix()}")
    assert (status, "needs a balanced count" in err, total in err) == (2, True, True)


def test_with_no_up_card_an_index_is_for_a_number_of_cards(cli):
    ran = cli(
        "indices --rules casino-pontoon --set shuffle_after_rounds=0 --set shuffle_after_cards=300 --json"
    )
    first = json.loads(ran.out.splitlines()[0])
    assert (first["hand"], first["up"], first["cards"]) == ("15", None, "3")


def test_with_no_cut_card_it_says_so_and_keeps_json_clean(cli):
    assert "no cut card" in cli("indices --rules ace-jack").out
    status, out, err = cli("indices --rules ace-jack --json")
    assert (status, out, "no cut card" in err) == (0, "", True)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("indices --count nothing", "There is no count called"),
        ("indices --count gone.toml", "gone.toml"),
        ("simulate --indices illustrius-18", "Did you mean illustrious-18?"),
        ("simulate --indices gone.csv", "gone.csv"),
        ("simulate --indices 1.5", "--indices"),
        ("indices --top -1", "less than 0"),
        ("indices --rules family-pontoon", "against the house"),
        ('edge --seen "A A A A A"', "Too many of A"),
        ("edge --seen Z", "--seen"),
        (f'edge --seen "{"10 " * 4}{"J Q K 9 8 7 " * 4} 6 6"', "under 80 points"),
    ],
)
def test_bad_input_is_refused_in_one_line(cli, command, cause):
    status, out, err = cli(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_with_only_eight_tens_left_every_round_pushes(cli):
    ran = cli(f'edge --rules double-deck --set packs=1 --seen "{"A 2 3 4 5 6 7 8 9 J Q " * 4}" --json')
    assert json.loads(ran.out) == {"ev": pytest.approx(0)}


@pytest.mark.parametrize("row", rows("depleted_edge")[::9], ids=lambda row: row["removed"][:12])
def test_the_edge_with_cards_seen_is_the_reference_one(cli, row):
    surrender = "true" if row["late_surrender"] == "1" else "false"
    rules = f"--set packs={row['decks']} --set dealer_hits_soft_to={16 + int(row['h17'])} --set surrender={surrender}"
    ran = cli(f"edge --rules casino-blackjack {rules} --seen '{' '.join(row['removed'])}' --json")
    assert json.loads(ran.out) == {"ev": pytest.approx(float(row["ev_reoptimised"]), abs=1e-10)}


def test_review_gives_the_counts_play_beside_the_best_and_keeps_the_exact_edge(cli, home):
    counting = Counting(cards("2H 3H 4H 5H 6H") * 4, System(built_in_counts()["hi-lo"], 0))
    with closing(Lobby(home, "window")) as lobby:
        for move in (Move.DOUBLE, Move.HIT):
            table = stacked_table(lobby, "casino-blackjack", "KH 3C 2D 9C KS", max_hands=1)
            table.deal(10, counting.record)
            position = table.game.view.position
            table.play(move, counting.record)
    exact, given_up = edge(table.rules, counting.seen), advise(position, counting.seen).cost(Move.HIT)
    wrong, right = map(json.loads, cli("review --json").out.splitlines())
    assert [wrong["decisions"][0][key] for key in ("move", "taught", "best")] == ["double", "hit", "stand"]
    assert [each["counting"]["edge"] for each in (wrong, right)] == [exact, exact]
    assert [wrong["expected"], right["expected"]] == pytest.approx([10 * exact, 10 * (exact - given_up)])
    assert given_up > 0.001
    assert "double where hit was best by the count (stand for the very cards)" in cli("review").out
