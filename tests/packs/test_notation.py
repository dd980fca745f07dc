import unicodedata

import pytest

from pontoon_qt.model.cards import FULL_PACK
from pontoon_qt.model.sentences import Voice, speaking
from pontoon_qt.packs.notation import NotationError, parse_loose_cards, read_cards
from pontoon_qt.storage.languages import translation_for
from tests.helpers import cards


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("AH 1C 10D TS 0H 11C 12D 13S", "AH AC 10D 10S 10H JC QD KS"),
        ("h10 sA Dq c1", "10H AS QD AC"),
        ("01c S07 14H", "AC 7S AH"),
        ("04d.png img/KS.JPG https://example.org/a/0H.svg", "4D KS 10H"),
        ("king_of_clubs2.png cardHearts2.png img/spades/7.gif", "KC 2H 7S"),
        ("AHKS10C", "AH KS 10C"),
        ("H1H10H11H2", "AH 10H JH 2H"),
        ("10 H Jack,Clubs", "10H JC"),
        ("2 H S 3", "2H 3S"),
        ("A♥ 2♡ 3❤️ 4♣️ 5♧ 6♦︎ 7♢ 8♠ 9♤", "AH 2H 3H 4C 5C 6D 7D 8S 9S"),
        ("Ace of Hearts, the ten of spade, 3 OF CLUBS", "AH 10S 3C"),
        ("queen_of_diamonds KingOfSpades", "QD KS"),
        ("1\u200b0\u2060H\u00a0KS\x1a", "10H KS"),
    ],
)
def test_spellings(text, codes):
    reading = read_cards(text)
    assert (reading.cards, reading.stray) == (cards(codes), None)


def test_every_picture_is_the_card_that_unicode_names():
    names = {chr(code): unicodedata.name(chr(code), "KNIGHT") for code in range(0x1F0A1, 0x1F0DF)}
    pictures = {picture: name for picture, name in names.items() if " OF " in name and "KNIGHT" not in name}
    for picture, name in pictures.items():
        assert read_cards(picture).cards == read_cards(name.removeprefix("PLAYING CARD")).cards
    assert set(read_cards("".join(pictures)).cards) == set(FULL_PACK)


@pytest.mark.parametrize("word", ["7X", "15H", "110H", "00H", "7", "H", "of", "the", "Aces", "🂬", "😀", "٣H"])
def test_what_is_not_a_card(word):
    assert read_cards(f"AH {word}").stray == word


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("8 8", [("8", None), ("8", None)]),
        ("88", [("8", None), ("8", None)]),
        ("A,K", [("A", None), ("K", None)]),
        ("t 6", [("10", None), ("6", None)]),
        ("AT", [("A", None), ("10", None)]),
        ("10", [("10", None)]),
        ("106", [("10", None), ("6", None)]),
        ("A10", [("A", None), ("10", None)]),
        ("10,5H,A", [("10", None), ("5", "H"), ("A", None)]),
        ("h5 ♠A", [("5", "H"), ("A", "S")]),
        ("ace of hearts, king", [("A", "H"), ("K", None)]),
        ("11H, s12 13 of clubs", [("J", "H"), ("Q", "S"), ("K", "C")]),
        ("1 🂺", [("A", None), ("10", "H")]),
        ("", []),
    ],
)
def test_loose_cards(text, expected):
    assert parse_loose_cards(text) == expected


@pytest.mark.parametrize("text", ["14", "05", "16", "20", "X", "H", "5HH", "joker", "??"])
def test_loose_cards_are_never_guessed(text):
    with pytest.raises(NotationError) as refusal:
        parse_loose_cards(text)
    assert text in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *((text, 'A for an ace, J for a jack.*"6 5"') for text in ("11", "10 11", "11 5H", "5H,11", "A11")),
        ("12 4", 'Q for a queen.*"10 2"'),
        ("12H 13", 'K for a king.*"10 3"'),
    ],
)
def test_a_number_that_may_be_a_total_is_no_picture_card_without_a_suit(text, meant):
    with pytest.raises(NotationError, match=meant):
        parse_loose_cards(text)


def test_the_picture_card_is_named_in_the_language_that_is_spoken(tmp_path):
    with speaking(Voice(translation_for("es", tmp_path))), pytest.raises(NotationError, match="K para rey"):
        parse_loose_cards("13 4")
