import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pontoon_qt import Pack
from pontoon_qt.model.cards import FULL_PACK, RANKS
from pontoon_qt.packs.refusals import IncompletePackError, PackError
from pontoon_qt.packs.text import format_pack, parse_pack
from tests.helpers import DATA, cards

PLAIN = (DATA / "packs" / "accept" / "plain.txt").read_text()
CODES = PLAIN.split()
CARDS = cards(PLAIN)
RANK_NAMES = [
    "Ace",
    "Two",
    "Three",
    "Four",
    "Five",
    "Six",
    "Seven",
    "Eight",
    "Nine",
    "Ten",
    "Jack",
    "Queen",
    "King",
]
SUIT_NAMES = {"H": "Hearts", "C": "Clubs", "D": "Diamonds", "S": "Spades"}


def read(text, packs=1):
    return parse_pack(text.encode(), packs).cards


def refusal(text, packs=1):
    with pytest.raises(PackError) as caught:
        parse_pack(text if isinstance(text, bytes) else text.encode(), packs)
    return str(caught.value)


def rows(template, pack=CARDS):
    return "".join(
        template.format(
            n=number,
            card=card,
            rank=card.rank,
            suit=card.suit,
            name=RANK_NAMES[RANKS.index(card.rank)],
            suit_name=SUIT_NAMES[card.suit],
            value=RANKS.index(card.rank) + 1,
            strength=RANKS.index(card.rank) or 13,
            high=RANKS.index(card.rank) + 1 if card.rank != "A" else 14,
            index=number - 1,
            points=11 if card.rank == "A" else card.points,
            who=("Player one", "Dealer", "")[number % 3],
        )
        + "\n"
        for number, card in enumerate(pack, 1)
    )


def shuffled(packs, seed):
    pack = Pack.new(packs)
    pack.shuffle(seed)
    return pack


def test_a_pack_is_written_thirteen_to_a_line():
    assert format_pack(Pack(CARDS)) == PLAIN


@given(st.integers(1, 8), st.integers())
def test_what_is_written_is_read_back(packs, seed):
    pack = shuffled(packs, seed)
    assert read(format_pack(pack), packs) == pack.cards


@pytest.mark.parametrize("file", sorted((DATA / "packs" / "accept").iterdir()), ids=lambda file: file.name)
def test_sample_files_are_read(file):
    assert parse_pack(file.read_bytes(), 1).cards == CARDS


REFUSED = {
    "bare-numbers.txt": ["Line 1", "18 40 32", "Bare numbers"],
    "card-twice.txt": ["Doubled: 6D", "Missing: 2H"],
    "empty.txt": ["empty"],
    "joker.txt": ["Line 5", "Joker"],
    "one-card-short.txt": ["51", "Missing: 8C"],
    "unknown-card-on-line-3.txt": ["Line 3", '"7X"'],
}


@pytest.mark.parametrize("file", sorted((DATA / "packs" / "refuse").iterdir()), ids=lambda file: file.name)
def test_sample_files_are_refused_with_the_cause(file):
    message = refusal(file.read_bytes())
    assert [part for part in REFUSED[file.name] if part not in message] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n\n"])
def test_encodings_and_line_ends(encoding, end):
    text = ("Café\n" + rows("• “{card}”\u00a0")).replace("\n", end) + "\x1a"
    mark = "\ufeff" if "16" in encoding else ""
    assert parse_pack((mark + text).encode(encoding), 1).cards == CARDS


@pytest.mark.parametrize("separator", ["", *" \t,;:|/-_.+=·→\u00a0\u3000\u200b\u2028", "', '", "]["])
def test_separators(separator):
    assert read(separator.join(CODES)) == CARDS


@pytest.mark.parametrize(
    "text",
    [
        f"pack = {CODES}",
        f"Pack: {PLAIN}",
        f"Pack 1: {PLAIN}",
        f"Pack as dealt at 12:30 on 1/2/24: {PLAIN}",
        "Pack: " + "\n".join(CODES),
        "my_list = [" + ",\n".join(map(repr, CODES)) + "]",
        "The way they fell on Friday night: 5C AS\n" + " ".join(CODES[2:]),
        json.dumps({"name": "Friday", "cards": CODES}),
        json.dumps({"name": "Friday", "cards": CODES}, indent=2),
        "".join(f"Row {number}: {line}\n" for number, line in enumerate(PLAIN.splitlines(), 1)),
        "# AH KS and a joker\n" + PLAIN.replace("\n", " # not 7X\n"),
    ],
)
def test_labels_and_comments(text):
    assert read(text) == CARDS


TITLES = [
    *("Pack 1", "Deck of 52", "Card 1,Card 2", "52", "1 2 3 4", "Jack's pack", "Aces", "As dealt", "♠♥♦♣"),
    *("Pack as dealt", "Top card: 5C", "Pack: AH", "Missing: QD", "Hearts", "Sat 1st", "sep=;", "-----"),
]


@pytest.mark.parametrize("title", TITLES)
@pytest.mark.parametrize("body", [PLAIN, rows("{card}"), rows("{n}. {card}"), rows("Card {n}: {card}")])
def test_titles_are_skipped(title, body):
    assert read(f"{title}\n\n{body}") == CARDS


@pytest.mark.parametrize(
    ("title", "missing"), [("As dealt", "AS"), ("Pack as dealt", "AS"), ("Missing: QD", "QD")]
)
@pytest.mark.parametrize("template", ["{card}", "{n}. {card}", "Card {n}: {card}"])
def test_a_title_never_makes_up_for_a_missing_card(title, missing, template):
    message = refusal(f"{title}\n" + rows(template, [card for card in CARDS if str(card) != missing]))
    assert f"Missing: {missing}." in message
    assert f'Line 1 was skipped as a title: "{title}"' in message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AH KS oops\n" + PLAIN, 'Line 1: "oops"'),
        ("Ace of Spades\n" + PLAIN, "Doubled: AS"),
        ("Red joker\n" + PLAIN, 'Line 1: "joker"'),
        ("🃏\n" + PLAIN, "joker"),
        ("🂬\n" + PLAIN, "knight"),
        (PLAIN + "The end", 'Line 5: "The"'),
        (PLAIN + "52", 'Line 5: "52"'),
        (PLAIN.replace("KD\n", "K\nD "), 'Line 1: "K"'),
        ("Pack: " + PLAIN.replace("6D", "6X"), 'Line 1: "6X"'),
        (PLAIN.replace("\n", "\r").replace("2H", "1 2H"), 'Line 3: "1"'),
        ("Friday\n" + PLAIN.replace("2H", "7X"), 'Line 1 was skipped as a title: "Friday"'),
        (PLAIN[:39], "and 29 more"),
        (PLAIN * 2, "holds 2 packs (104 cards), but should hold 1 pack (52 cards)"),
    ],
)
def test_refusals_say_where_and_why(text, cause):
    assert cause in refusal(text)


def test_several_packs_hold_each_card_equally_often():
    assert "holds 1 pack (52 cards), but should hold 6 packs" in refusal(PLAIN, 6)
    assert refusal(PLAIN + PLAIN.replace("QD", "AH"), 2) == (
        "Too many of: AH. Missing: QD. AH is on line 1, and once too often on line 8"
    )


TABLES = [
    "{n}. {card}",
    "{n}) {suit}{rank}",
    "{n} {suit} {rank}",
    "{n}: {suit}{value}",
    "{n}. the {name} of {suit_name}",
    "{n},{name},{suit_name},{points}",
    "{n};{suit_name};{rank};{points};;",
    "{rank}\t{suit}\t{value}",
    "{name},{suit_name},{points},{suit}",
    "{card},{name} of {suit_name},{points}",
    '"{n}","Smith, J","{name} of {suit_name}","as dealt"',
    "| {n} | {who} | {card} | {who} |",
    "{n} {who} {card}",
    "{n},D,{card}",
    "{card} {points} {who}",
    "{card} {who} {name} {value}",
    "{strength},{high},{suit}",
    "Card {n}: {card}",
]


@pytest.mark.parametrize("template", TABLES)
@pytest.mark.parametrize("header", ["", "My pack\nNo,Rank,Suit,Points\n"])
@pytest.mark.parametrize("packs", [1, 8])
def test_the_column_that_holds_the_pack_is_used(template, header, packs):
    pack = shuffled(packs, 3).cards
    assert read(header + rows(template, pack), packs) == pack


@pytest.mark.parametrize("template", TABLES)
def test_a_row_is_never_a_title(template):
    assert "Doubled: QD" in refusal(rows(template, cards("QD") + CARDS))
    assert "Missing: 5C" in refusal(rows(template, CARDS[1:]))


def test_one_row_may_have_a_note():
    assert read(rows("{card}").replace("5C", "5C, the top card of them all")) == CARDS


@pytest.mark.parametrize("cell", ["7X", "2H KS", "2H,King of Spades", "2H,Joker", ""])
def test_a_bad_row_is_named(cell):
    assert "Line 31" in refusal(rows("{n},{card}").replace("2H", cell))


def test_a_damaged_table_is_explained_by_its_cards_not_its_points():
    table = "No,Rank,Suit,Points\n" + rows("{n},{name},{suit_name},{points}")
    assert 'Line 3: "Ase" is not a card' in refusal(table.replace("2,Ace", "2,Ase"))
    assert 'Line 2: "Fife" is not a card' in refusal(table.replace("\n1,Five", "\n1,Fife"))


def test_a_second_card_in_a_row_is_not_another_column():
    assert "Doubled: KS" in refusal(rows("{rank} {suit}").replace("2 H", "2 H K S"))


def test_two_cards_to_a_row_are_read_across():
    other = shuffled(1, 1).cards
    text = "".join(f"{left},{right}\n" for left, right in zip(CARDS, other, strict=True))
    assert read(text, 2) == cards(text.replace(",", " "))
    assert "holds 2 packs" in refusal(text)


def test_columns_that_disagree_are_refused():
    text = "".join(f"{card.rank},{card.suit},{RANKS[RANKS.index(card.rank) - 1]}\n" for card in CARDS)
    assert 'Line 1: "5" and "4" disagree' in refusal(text)


def test_binary_and_oversized_files_are_refused():
    assert "binary" in refusal(b"PK\x03\x04\0\0" + PLAIN.encode())
    assert read(PLAIN.ljust(2**20)) == CARDS
    assert "1 MB" in refusal(PLAIN.ljust(2**20 + 1))


@given(st.sampled_from([PLAIN, rows("{n},{name},{suit_name}")]), st.integers(0, 900), st.text(max_size=3))
def test_a_slip_of_the_finger_is_harmless_or_refused(text, place, typed):
    found = CARDS
    with suppress(PackError):
        found = read(text[:place] + typed + text[place + 1 :])
    assert found == CARDS


@pytest.mark.parametrize("footer", ["53,,", "Total,,340", ",,checked"])
def test_other_columns_may_run_on_below_the_cards(footer):
    rows = [f"{number},{card},{card.points}" for number, card in enumerate(FULL_PACK, 1)]
    assert parse_pack("\n".join([*rows, footer]).encode(), 1).cards == FULL_PACK
    with pytest.raises(PackError, match='Line 53: "53,,QD"'):
        parse_pack("\n".join([*rows, "53,,QD"]).encode(), 1)


PUBLIC = DATA / "packs" / "public"
PUBLIC_REFUSED = {
    "french-names.txt": 'Line 1: "Carreau" is not English. Names must be English',
    "heading-like-cards-on-line-1.txt": 'Line 1 was read as cards: "Piles: C-0 D-0 H-0 S-0". If it is a heading',
    "misspelt-queen.csv": 'Line 20: "qeen" is not a card',
}


@pytest.mark.parametrize("file", sorted((PUBLIC / "accept").iterdir()), ids=lambda file: file.name)
def test_files_like_those_of_public_projects_are_read(file):
    assert parse_pack(file.read_bytes(), 1).cards == cards((PUBLIC / "accept" / "plain.txt").read_text())


@pytest.mark.parametrize("file", sorted((PUBLIC / "refuse").iterdir()), ids=lambda file: file.name)
def test_files_like_those_of_public_projects_are_refused_with_the_cause(file):
    assert PUBLIC_REFUSED[file.name] in refusal(file.read_bytes())


def objects(header, template, pack=CARDS):
    return [
        dict(zip(header.split(","), row.split(","), strict=True)) for row in rows(template, pack).splitlines()
    ]


LAYOUTS = {
    "csv": lambda items: "\n".join(map(",".join, [items[0], *(item.values() for item in items)])),
    "titled tsv": lambda items: "My cards\n\n" + LAYOUTS["csv"](items).replace(",", "\t"),
    "json": lambda items: json.dumps(items, indent=2),
    "json lines": lambda items: "\n".join(map(json.dumps, items)),
    "nested": lambda items: json.dumps(
        {"jokers": False, "game": {"hand": items[:2], "deck": items, "id": 7}}
    ),
    "fenced": lambda items: f"```json\n{json.dumps(items)}\n```",
    "keyed": lambda items: "const deck = " + json.dumps(dict(enumerate(items))) + ";",
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("header", "template"),
    [
        ("SUIT,Face", "{suit_name},{name}"),
        ("code,image,value,suit", "{card},https://example.org/{card}.png,{name},{suit_name}"),
        ("name,value", "{name} of {suit_name},{strength}"),
        ("rank,suit,label", "{strength},{suit},{rank}"),
        (",suit,points,number", "{index},{suit},{points},{value}.0"),
        ("value,suit,rank", "{points},{suit},{value}"),
        ("strength,suit,card_rank", "{strength},{suit},{high}"),
        ("strength,suit", "{high},{suit}"),
        ("rank,colour,suit,trumps", "{rank},#ff0000,{suit},S"),
        ("id,file", "{n},img/{value:02}{suit}.png"),
    ],
)
def test_keys_and_headers_are_followed(layout, header, template):
    assert read(LAYOUTS[layout](objects(header, template))) == CARDS


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("header", "template", "change", "cause"),
    [
        ("code,name", "{card},{name} of {suit_name}", {"code": "7H"}, '"7H" and "Six of Diamonds" disagree'),
        ("code,suit", "{card},{suit}", {"suit": "H"}, '"6D" and "H" disagree'),
        ("rank,suit,strength", "{name},{suit},{strength}", {"rank": "Sics"}, '"Sics" is not a card'),
        ("rank,suit", "{name},{suit}", {"rank": "Joker"}, "names a joker"),
        ("rank,suit", "{name},{suit}", {"suit": "Karo"}, "must be English"),
        ("strength,suit", "{strength},{suit}", {}, "could be ranks or strengths"),
        ("rank,suit,value", "{strength},{suit},{high}", {}, "disagree"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_refused_in_every_layout(layout, header, template, change, cause):
    items = objects(header, template)
    items[2] |= change
    assert cause in refusal(LAYOUTS[layout](items))


def test_a_fault_in_json_is_given_its_line():
    text = json.dumps(objects("rank,suit", "{name},{suit}"), indent=2)
    assert refusal(text.replace("Six", "Sics")).startswith('Line 11: "Sics"')
    assert refusal(text.replace('"Six",', '"Six"')).startswith("Line 12: the JSON is broken")
    assert "nested too deeply" in refusal("[" * 100_000)
    assert "Line 57: a second list" in refusal(json.dumps({"a": CODES, "b": CODES[::-1]}, indent=1))


def test_names_outrank_numbers_without_a_header():
    assert read(rows("{name},{strength},{suit}")) == CARDS
    assert read(rows("{name},{value},{suit}").replace("Queen", "Qeen", 1)) == CARDS
    assert "Qeen" in refusal(rows("{name},{strength},{suit}").replace("Queen", "Qeen", 1))
    assert "count from 0" in refusal("".join(f"{RANKS.index(card.rank)},{card.suit}\n" for card in CARDS))


def test_a_code_and_its_name_are_one_card():
    assert "holds 1 pack" in refusal("code,name\n" + rows("{card},{name} of {suit_name}"), 2)


def test_the_first_fault_is_named_though_a_joker_follows():
    assert refusal(PLAIN.replace("2H", "7X") + "Joker").startswith('Line 3: "7X"')


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_file_that_only_lacks_cards_gives_those_it_has(layout):
    with pytest.raises(IncompletePackError) as caught:
        read(LAYOUTS[layout](objects("rank,suit", "{rank},{suit}", CARDS[:20])))
    assert caught.value.cards == CARDS[:20]


@pytest.mark.parametrize("text", ["AH KS AH", "AH KS 7X", "AH KS Joker", ""])
def test_other_faults_are_more_than_a_lack_of_cards(text):
    with pytest.raises(PackError) as caught:
        read(text)
    assert not isinstance(caught.value, IncompletePackError)
