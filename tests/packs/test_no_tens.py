"""Pack files and drafts of 48 cards."""

import json

import pytest

from pontoon_qt import Pack
from pontoon_qt.model.cards import MakeUp
from pontoon_qt.packs.draft import PackDraft
from pontoon_qt.packs.files import holds, store_pack
from pontoon_qt.packs.refusals import IncompletePackError, PackError
from pontoon_qt.packs.text import format_pack, parse_pack
from tests.helpers import cards

PACK = Pack.new(tens=False)
PACK.shuffle(3)
SORTED = format_pack(Pack.new(tens=False))
RANKS = MakeUp.NO_TENS.ranks


def refusal_of(text, packs=1, tens=False):
    with pytest.raises(PackError) as refusal:
        parse_pack(text.encode(), packs, tens)
    return refusal.value


@pytest.mark.parametrize(
    "text",
    [
        format_pack(PACK),
        json.dumps({"cards": [{"value": card.rank, "suit": card.suit} for card in PACK.cards]}),
        "No;Rank;Points;Suit\r\n"
        + "".join(f"{n};{card.rank};{card.points};{card.suit}\r\n" for n, card in enumerate(PACK.cards, 1)),
        "Index,Rank,Suit\n" + "".join(f"{RANKS.index(c.rank) + 1},{c.rank},{c.suit}\n" for c in PACK.cards),
    ],
    ids=["plain", "json", "points", "numbered to twelve"],
)
def test_a_pack_is_read_in_any_form(text):
    assert parse_pack(text.encode(), 1, tens=False).cards == PACK.cards


@pytest.mark.parametrize(
    ("text", "packs", "message"),
    [
        (
            format_pack(Pack.new(6)),
            6,
            "This game has no tens, but the file has 24. The first is 10H, on line 1."
            " The file holds 6 packs (312 cards), but should hold 6 packs with no tens (288 cards)",
        ),
        (
            SORTED.replace("JD", "10D"),
            1,
            "This game has no tens, but the file has 10D on line 3. Missing: JD",
        ),
        (
            SORTED.replace("JD", "10D").replace("2H", "2X"),
            1,
            "This game has no tens, but the file has 10D on line 3. Missing: 2H JD",
        ),
        (
            SORTED.replace("J", "10").replace("Q", "11").replace("K", "12"),
            1,
            "If the numbers from 10 up stand for court cards, write J, Q and K. Missing: KH KC KD KS",
        ),
        (SORTED, 6, "holds 1 pack with no tens (48 cards), but should hold 6 packs with no tens (288 cards)"),
    ],
    ids=["whole packs", "one ten", "a ten and a slip", "numbered to twelve", "too few packs"],
)
def test_a_refusal_says_that_the_game_has_no_tens(text, packs, message):
    refusal = refusal_of(text, packs)
    assert str(refusal).endswith(message)
    assert isinstance(refusal, IncompletePackError) == (text == SORTED)


def test_a_game_with_tens_misses_them():
    assert str(refusal_of(SORTED, tens=True)).endswith("but has 48. Missing: 10H 10C 10D 10S")
    assert "holds 6 packs with no tens (288 cards), but" in str(refusal_of(SORTED * 6, tens=True))


def test_a_draft_is_completed_and_sorted_without_tens():
    draft = PackDraft(2, cards("7S KH"), tens=False)
    assert (len(draft.slots), draft.find(cards("10H KH"))) == (96, [1])
    draft.sort()
    assert format_pack(draft.pack).split() == SORTED.split() * 2


def test_a_stored_pack_is_read_back(tmp_path):
    assert holds(store_pack(tmp_path, PACK), PACK)
