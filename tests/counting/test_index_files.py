"""Tables of indices: their files, and which rows a game plays."""

import pytest

from pontoon_qt import Move
from pontoon_qt.counting.counts import CountError
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.index_files import from_csv, illustrious_18, read_index_file, to_csv
from pontoon_qt.counting.index_fit import fitted, why_skipped
from pontoon_qt.counting.index_rows import as_stored, from_stored
from pontoon_qt.counting.playbook import Playbook
from pontoon_qt.model.moves import Position
from pontoon_qt.odds.exact.chart import strategy_chart
from tests.counting.counters import ILLUSTRIOUS_18
from tests.helpers import cards, hand, rules_of

HEADER = "section,hand,up,at,move,else\n"
CLEAN = HEADER + "insurance,,A,3,insure,decline\nhard,13,2,-1,stand,hit\npairs,10-10,5,5,split,stand\n"
TABLE = [
    Index("insurance", None, "A", 3, Move.INSURE, Move.DECLINE),
    Index("hard", "13", "2", -1, Move.STAND, Move.HIT),
    Index("pairs", "10-10", "5", 5, Move.SPLIT, Move.STAND),
]
BLACKJACK = rules_of("casino-blackjack")


def rows(*lines):
    return tuple(from_csv(HEADER + "\n".join(lines)))


def test_a_table_is_written_as_it_is_read():
    assert (list(from_csv(CLEAN)), to_csv(TABLE)) == (TABLE, CLEAN)
    sized = [
        Index("soft", "18", None, 0, Move.HIT, Move.STAND, sizes) for sizes in (range(2, 4), range(5, 22))
    ]
    assert to_csv(sized).split()[::2] == ["section,hand,up,cards,at,move,else", "soft,18,,5+,0,hit,stand"]
    assert list(from_csv(to_csv(TABLE + sized))) == TABLE + sized
    assert [from_stored(as_stored(each)) for each in TABLE + sized] == TABLE + sized
    assert from_csv(to_csv([])) == {}


@pytest.mark.parametrize(
    "text",
    [
        "My indices, to move up;;\n;;\n" + CLEAN.upper().replace(",", ";").replace(";3;", ";+3;") + ";;;;;\n",
        CLEAN.replace(",", "\t").replace("\n", "\r\n\r\n"),
        CLEAN.replace(",", " , ").replace("-1 ", "−1 ").replace(" 3 ", " 3.0 "),
        "\n".join('"' + line.replace(",", '","') + '"' for line in CLEAN.split()),
        "\n".join(",".join(["note", *line.split(",")[::-1]]) for line in CLEAN.split()),
        CLEAN + "# The same again\n" + CLEAN,
        CLEAN.replace("stand", "Stick").replace("hit", "twist").replace(",A,", ",ace,"),
        *(CLEAN.replace("10-10", pair) for pair in ("T-T", '"10,10"', "10-Oct", "10/10/2026", "2026-10-10")),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_table_as_a_spreadsheet_saves_it_reads_the_same(tmp_path, text, encoding):
    (tmp_path / "mine.csv").write_bytes(text.encode(encoding))
    assert list(read_index_file(tmp_path / "mine.csv")) == TABLE


@pytest.mark.parametrize("date", ["02-Mar", "3-Feb", "02/03/2027"])
def test_numbers_of_cards_that_became_a_date_are_read_back(date):
    (index,) = from_csv(f"section,hand,up,cards,at,move,else\nhard,16,10,{date},0,stand,hit")
    assert index.sizes == range(2, 4)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("firm,16,10,0,stand,hit", 'section is "firm"'),
        ("#REF!,16,10,0,stand,hit", 'section is "#REF!"'),
        ("hard,22,10,0,stand,hit", "from 4 to 21"),
        ("soft,11,10,0,stand,hit", "from 12 to 21"),
        ("hard,,10,0,stand,hit", "hand is empty"),
        ("pairs,9-8,10,0,split,hit", "must be a pair"),
        ("hard,16,12,0,stand,hit", 'up is "12"'),
        ("hard,16,10,1.5,stand,hit", "whole count"),
        ("hard,16,10,1.000,stand,hit", "whole count"),
        (f"hard,16,10,{'9' * 5000},stand,hit", "whole count"),
        ("hard,16,10,0,fold,hit", 'move is "fold"'),
        ("hard,16,10,0,stand", "else is empty"),
        ("hard,16,10,0,hit,hit", "both hit"),
        ("hard,16,10,0,split,hit", "Only a pair"),
        ("hard,16,A,0,insure,decline", "section insurance"),
        ("insurance,,10,0,insure,decline", "against an A"),
        ("insurance,16,A,0,insure,decline", "any hand"),
        ("rescue,17,A,0,hit,stand", "stand and surrender"),
        ("hard,13,2,0,hit,stand", "Line 5 already says when to stand"),
        ("hard,16,10,0,stand,hit,double", '"double" is in no column'),
        ('hard,16,10,0,stand,"hit\nhard,15,10,4,stand,hit', "quotation mark"),
    ],
    ids=lambda text: text[:30],
)
def test_a_row_that_makes_no_sense_is_refused_with_its_line(row, cause):
    with pytest.raises(CountError, match=f"^Line 7: .*{cause}"):
        from_csv(f"Title\n\n{CLEAN}{row}\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no header"),
        (CLEAN.removeprefix(HEADER), "no header"),
        (CLEAN.replace(",at,", ",index,"), "Line 1: The header lacks at"),
        (CLEAN.replace("else", "else,at"), "at twice"),
        ("\0", "binary"),
    ],
)
def test_a_file_that_is_no_table_is_refused(tmp_path, text, cause):
    (tmp_path / "bad.csv").write_text(text)
    with pytest.raises(CountError, match=f"bad.csv: .*{cause}"):
        read_index_file(tmp_path / "bad.csv")


def test_the_fab_4_join_the_illustrious_18_where_there_is_surrender():
    assert set(illustrious_18(rules_of("casino-blackjack", surrender=False))) == set(ILLUSTRIOUS_18)
    fab = {(each.hand, each.up): each.at for each in illustrious_18(BLACKJACK) if each.move is Move.SURRENDER}
    assert fab == {("14", "10"): 3, ("15", "10"): 0, ("15", "9"): 2, ("15", "A"): 1}
    assert fitted(illustrious_18(BLACKJACK), BLACKJACK) == (illustrious_18(BLACKJACK), {})


@pytest.mark.parametrize(
    ("row", "changes", "reason"),
    [
        ("hard,15,10,0,surrender,hit", {"surrender": False}, "no surrender"),
        ("hard,17,A,0,stand,surrender", {"surrender_against_ace": False}, "against an ace"),
        ("insurance,,A,3,insure,decline", {"insurance": False}, "no insurance"),
        ("pairs,10-10,5,5,split,stand", {"max_hands": 1}, "may not split"),
        ("pairs,5-5,6,9,split,double", {"double_on": "none"}, "may not double"),
        ("soft,19,6,1,double,stand", {"double_on": "9-11"}, "hard 9 to 11"),
        ("hard,12,2,3,stand,hit", {"min_stand": 15}, "need 15"),
        ("hard,21,2,3,stand,hit", {}, "No such hand"),
        ("hard,16,,3,stand,hit", {}, "no up card"),
        ("hard,16,K,3,stand,hit", {}, "no column for K"),
        ("rescue,17,A,0,surrender,stand", {}, "no rescue"),
    ],
)
def test_a_row_that_the_game_cannot_play_is_skipped_with_its_reason(row, changes, reason):
    played, skipped = fitted(rows(row), rules_of("casino-blackjack", **changes))
    assert not played
    assert reason in skipped[rows(row)[0]]


def test_a_ten_stands_for_each_column_of_tens_unless_one_has_its_own_row():
    rules = rules_of("casino-blackjack", natural_with=("J",))
    table = rows("hard,16,10,0,stand,hit", "hard,15,10,4,stand,hit", "hard,15,J,5,stand,hit")
    assert [(each.hand, each.up, each.at) for each in fitted(table, rules).played] == [
        *(("16", "10/Q/K", 0), ("16", "J", 0), ("15", "10/Q/K", 4), ("15", "J", 5))
    ]
    assert "shows no card" in why_skipped(table[0], rules_of("casino-pontoon"))


@pytest.mark.parametrize(
    ("row", "held", "up"),
    [
        ("hard,12,4,3,double,hit", "KH 2H", "4C"),
        ("pairs,5-5,10,4,double,hit", "5H 5C", "KC"),
        ("pairs,7-7,10,2,surrender,hit", "7H 7C", "KC"),
        ("pairs,7-7,9,2,surrender,split", "7H 7C", "9C"),
        ("pairs,6-6,4,-3,split,hit", "6H 6C", "4C"),
        ("soft,18,2,1,hit,stand", "AH 7C", "2C"),
    ],
)
def test_both_moves_of_a_row_are_made_whatever_the_chart_says(row, held, up):
    (index,), position = rows(row), Position(BLACKJACK, hand(held), *cards(up))
    book = Playbook(strategy_chart(BLACKJACK), [index])
    assert (book.move_for(position, index.at), book.move_for(position, index.at - 1)) == index.moves
