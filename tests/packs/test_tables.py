import json

import pytest

from tests.packs.test_text import CARDS, objects, read, refusal, rows


@pytest.mark.parametrize("separator", [",", ";", "\t", " | "])
def test_a_header_may_start_with_a_number_sign(separator):
    table = "#,Strength,Suit\n" + rows("{n},{strength},{suit_name}")
    assert "could be ranks or strengths" in refusal(table.replace(",", separator))
    table = "#,Value,Suit,Strength\n" + rows("{n},{value},{suit_name},{strength}")
    assert read(table.replace(",", separator)) == CARDS


@pytest.mark.parametrize(
    "template",
    [
        "- {{rank: {rank}, suit: {suit_name}}}",
        "Card(rank='{rank}', suit='{suit}'),",
        "Rank.{name} Suit.{suit}",
    ],
)
def test_a_row_with_keys_in_it_is_no_header(template):
    assert read(rows(template)) == CARDS


def test_objects_as_python_prints_them():
    assert read(str(objects("rank,suit", "{rank},{suit_name}"))) == CARDS


def test_a_whole_json_file_is_not_one_card():
    text = json.dumps([{"valeur": rank, "couleur": "Pique"} for rank in ("As", "Roi", "Dame")])
    assert '"Pique" is not English' in refusal(text)


def test_json_that_is_cut_short_is_called_broken():
    text = json.dumps(objects("code", "{card}")).replace("}, ", "},\n")
    assert refusal(text[:-30]).startswith("Line 51: the JSON is broken")


def test_very_long_files_are_refused_at_a_limit():
    assert refusal("AH\n" * 6000) == "Line 5001: the file has over 5,000 cards"
    assert "over 50,000 items" in refusal(json.dumps({"log": [0] * 50_001}))
