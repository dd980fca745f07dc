"""A refusal lists several faults at once."""

import json

import pytest

from pontoon_qt import Pack
from pontoon_qt.packs.refusals import PackError
from pontoon_qt.packs.text import parse_pack

CODES = [str(card) for card in Pack.new(1).cards]
SHAPES = {
    "across": lambda codes: "\n".join(" ".join(codes[start : start + 13]) for start in range(0, 52, 13)),
    "down": "\n".join,
    "table": lambda codes: "No,Card\n" + "\n".join(f"{n},{code}" for n, code in enumerate(codes, 1)),
    "json": lambda codes: json.dumps(codes, indent=1),
}


def refusal(shape, changes):
    with pytest.raises(PackError) as refused:
        parse_pack(SHAPES[shape]([changes.get(place, code) for place, code in enumerate(CODES)]).encode(), 1)
    assert "\n" not in str(refused.value)
    return refused.value


@pytest.mark.parametrize("shape", SHAPES)
def test_slips_a_joker_and_a_doubled_card_are_all_named_in_order(shape):
    error = refusal(shape, {3: "4X", 4: "ZZ", 20: "Joker", 30: "AH", 45: "QQ"})
    places = [str(error).index(word) for word in ('"4X"', '"ZZ"', "names a joker", '"QQ"', "Doubled: AH")]
    assert places == sorted(places)
    assert error.lines[-1] == "Missing: 4H 5H 8C 5D 7S"
    assert len(error.lines) == 6


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("slips", "more"), [(10, False), (11, True), (16, True)])
def test_no_more_than_ten_are_listed(shape, slips, more):
    error = refusal(shape, {3 * place + 2: f"X{place}Z" for place in range(slips)})
    assert [f'"X{place}Z" is not' in str(error) for place in range(slips)] == [
        place < 10 for place in range(slips)
    ]
    assert ("There are more faults" in str(error)) == more


def test_a_line_of_prose_is_one_fault():
    text = SHAPES["across"](CODES) + "\nthat was my best pack"
    with pytest.raises(PackError) as refused:
        parse_pack(text.encode(), 1)
    assert str(refused.value).count("is not a card") == 1
