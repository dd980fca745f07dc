import re

import numpy as np
import pytest

from pontoon_qt.counting.catalogue import built_in_counts, load_count
from pontoon_qt.counting.count_text import (
    parse_best,
    parse_ramp,
    ramp_to_text,
)
from pontoon_qt.counting.counts import Count, CountError
from pontoon_qt.counting.ramps import Ramp, one_to_twelve
from pontoon_qt.model.cards import FULL_PACK
from pontoon_qt.odds.exact.edge import edge
from tests.helpers import cards, rules_of

COUNTS = built_in_counts()
HI_LO, BLACKJACK = COUNTS["hi-lo"], rules_of("casino-blackjack")
TAGS = "tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]"
# Published betting and insurance correlations.
CORRELATIONS = {
    "hi-lo": (0.97, 0.76),
    "ko": (0.98, 0.78),
    "hi-opt-1": (0.88, 0.85),
    "hi-opt-2": (0.91, 0.91),
    "omega-2": (0.92, 0.85),
    "zen": (0.96, 0.85),
    "halves": (0.99, 0.72),
}


@pytest.mark.parametrize("name", CORRELATIONS)
def test_each_count_has_its_published_correlations(name):
    rules, suit = rules_of("casino-blackjack", packs=1, shuffle_after_cards=0, max_hands=2), FULL_PACK[:13]
    effects = [edge(rules, [card]) for card in suit]
    insurance = [card.points < 10 for card in suit]
    found = np.corrcoef([[COUNTS[name].tag(card) for card in suit], effects, insurance])[0, 1:]
    assert tuple(found) == pytest.approx(CORRELATIONS[name], abs=0.02)


def test_a_true_count_is_rounded_down():
    assert [HI_LO.of(running, 104, BLACKJACK) for running in (-3, -2, -1, 0, 1, 2, 3)] == [
        -2,
        -1,
        -1,
        0,
        0,
        1,
        1,
    ]
    assert COUNTS["halves"].after(cards("5H 2H 7H 9H"), rules_of("ace-jack")) == 2


def test_an_unbalanced_count_ends_each_shoe_on_one_packs_sum():
    ko = COUNTS["ko"]
    assert [ko.after(seen, BLACKJACK) for seen in ((), cards("7H"), FULL_PACK * 6)] == [-20, -19, 4]


@pytest.mark.parametrize(
    ("keys", "first", "after_ten_fives"),
    [
        ("", 0, 1),
        ("true_count = true", 0, 1),
        ("true_count = false", 0, 10),
        ("start = 20", 20, 5),
        ("start = 3\nstart_per_pack = -0.5\ntrue_count = false", 0, 10),
        ("start_per_pack = -4\ntrue_count = false", -24, -14),
    ],
)
def test_a_count_file_may_give_its_start_and_whether_it_is_divided(tmp_path, keys, first, after_ten_fives):
    (tmp_path / "mine.toml").write_text(f"{TAGS}\n{keys}")
    count = load_count(str(tmp_path / "mine.toml"))
    assert (count.first(BLACKJACK), count.after(cards("5H") * 10, BLACKJACK)) == (first, after_ten_fives)


def test_red_7_ends_each_shoe_on_0_and_ace_five_is_not_divided():
    red = load_count("red7")
    assert [red.running(seen, BLACKJACK) for seen in ((), cards("7S"), FULL_PACK * 6)] == [-12, -11.5, 0]
    assert load_count("ace-five").after(cards("5H 5C 5D AH 2H KH"), BLACKJACK) == 2
    assert Count("KO from 0", COUNTS["ko"].tags, start=0).first(BLACKJACK) == 0


def test_the_span_and_the_ranking_ramp_go_with_the_tags():
    assert [COUNTS[name].span(BLACKJACK)[-1] for name in ("hi-lo", "halves", "zen", "ko")] == [10, 15, 20, 17]
    assert ramp_to_text(one_to_twelve(HI_LO, BLACKJACK)) == "0:1,1:2,2:4,3:8,4:12"
    assert ramp_to_text(one_to_twelve(COUNTS["zen"], BLACKJACK)) == "0:1,2:2,4:4,5:8,7:12"


def test_the_ranking_ramp_starts_at_one_unit_though_its_steps_crowd_together():
    ace_five = Count("Ace-Five", (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0))
    assert ramp_to_text(one_to_twelve(ace_five, BLACKJACK)) == "0:1,1:8,2:12"
    one_pack = rules_of("casino-blackjack", packs=1, shuffle_after_cards=39)
    assert ramp_to_text(one_to_twelve(COUNTS["ko"], one_pack)) == "2:1,3:4,4:12"


@pytest.mark.parametrize(
    "data",
    [
        f'title = "Mine"\n{TAGS}'.encode(),
        f'title = " Mine "\r\n{TAGS.replace("-1", "-1.0")}\r\n'.encode("utf-16"),
        TAGS.encode("utf-8-sig"),
        b"[tags]\nace=-1\n2=1\n3=1\n4=1\n5=1\n6=1\n7=0\n8=0\n9=0\nT=-1\nK=-1",
    ],
)
def test_a_count_file_is_read_as_people_save_it(tmp_path, data):
    (tmp_path / "Mine.toml").write_bytes(data)
    assert load_count(str(tmp_path / "Mine.toml")) == Count("Mine", HI_LO.tags)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "tags must be ten numbers"),
        ("tags = [1, -1]", "there are 2"),
        (TAGS.replace("-1]", "0.3]"), "The tag of 10 must be a whole number or a half"),
        (TAGS.replace("-1,", "nan,"), "The tag of A"),
        (TAGS.replace("-1,", "true,"), "The tag of A"),
        (TAGS.replace("-1,", "21,"), "from -20 to 20"),
        (f"tags = {[1] * 10}", "all the same"),
        (f"{TAGS}\nname = 1", 'Unknown key "name"'),
        (f"{TAGS}\ntitle = 1", "title must be some text"),
        (f"{TAGS}\nstart = 0.3", "start must be a whole number or a half"),
        (f"{TAGS}\nstart_per_pack = '-2'", "start_per_pack must be"),
        (f"{TAGS}\ntrue_count = 1", "true_count must be true or false"),
        ("tags = {A = 1}", "no tag for 2, 3"),
        ("tags = {J = 1, Q = 2}", "10 has two different tags"),
        ("tags = {Z = 1}", '"Z" is not a rank'),
        ("tags = -1 1", "Line 1 is not valid TOML"),
        ("a" + ".a" * 200 + " = 1", "Too much nesting"),
    ],
)
def test_a_bad_count_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(CountError, match=f"bad.toml: .*{cause}"):
        load_count(str(tmp_path / "bad.toml"))


def test_a_count_is_found_by_name_or_title():
    assert [load_count(name).title for name in ("KO", "Hi-Opt II", "hi lo")] == ["KO", "Hi-Opt II", "Hi-Lo"]
    assert [load_count(name).title for name in ("hilo", "HiOpt2", "hioptI")] == [
        "Hi-Lo",
        "Hi-Opt II",
        "Hi-Opt I",
    ]
    with pytest.raises(CountError, match="Did you mean hi-lo"):
        load_count("hilow")


def test_a_file_keeps_a_name_that_is_a_built_in_counts_without_its_hyphen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hilo").write_text(f'title = "Mine"\n{TAGS}')
    assert load_count("hilo").title == "Mine"


@pytest.mark.parametrize("name", CORRELATIONS)
def test_tags_listed_from_two_to_ace_are_refused_with_both_ways_to_mend_them(tmp_path, name):
    file, (ace, *others) = tmp_path / "book.toml", COUNTS[name].tags
    file.write_text(f"tags = {[*others, ace]}")
    with pytest.raises(CountError, match="from 2 to ace") as refusal:
        load_count(str(file))
    read = []
    for advice in re.findall(r"tags = [\[{].*?[]}]", str(refusal.value)):
        file.write_text(advice)
        read.append(load_count(str(file)).tags)
    assert read == [(ace, *others), (*others, ace)]


@pytest.mark.parametrize(
    ("ace", "nine", "tens"), [(0, -1, -1), (-1, -1, -1), (1, -1, -2), (1, 0, 1), (1, 0, 0)]
)
def test_other_lists_of_tags_are_not_suspected(tmp_path, ace, nine, tens):
    tags = [ace, 1, 1, 1, 1, 1, 0, 0, nine, tens]
    (tmp_path / "mine.toml").write_text(f"tags = {tags}")
    assert list(load_count(str(tmp_path / "mine.toml")).tags) == tags


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1:12", ["best:1-12", "0:1,1:12", "0:12"]),
        ("-2:5,-2:5", ["-3:1,-2:5", "0:5"]),
        ("3:1", ["0:0,3:1", "0:1"]),
    ],
)
def test_one_pair_is_a_ramp_only_at_0(text, meant):
    with pytest.raises(CountError) as refusal:
        parse_ramp(text)
    assert re.findall(r"\S+:\S+", str(refusal.value).partition("Did you mean")[2]) == meant
    assert parse_ramp(meant[-1]).flat


def test_a_ramps_units_are_amounts():
    assert parse_ramp("0:1,100:1,000,200:2k, 300:1e4") == Ramp(
        ((0, 1), (100, 1000), (200, 2000), (300, 10_000))
    )
    assert parse_best("best:1,000-10k") == (1000, 10_000)


def test_a_ramp_holds_from_each_count_up_and_its_first_bet_below():
    ramp = parse_ramp(" +2 : 4; −4:0, 0:1 ")
    assert [ramp.units(count) for count in (-9, -4, -1, 0, 1, 2, 30)] == [0, 0, 0, 1, 1, 4, 4]


@pytest.mark.parametrize(
    "text", ["", "1", "0:0", "0:1,0:2", "0:-1", "0:1.5", "a:1", "0:10001", "9" * 5000 + ":1"]
)
def test_a_bad_ramp_is_refused(text):
    with pytest.raises(CountError):
        parse_ramp(text)
