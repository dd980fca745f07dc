"""Indices against the published ones and the exact solver, and play by them."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate, product
from math import comb
from random import Random
from statistics import fmean

import pytest

from pontoon_qt import Game, Move
from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.index import ANY_SIZE, Index
from pontoon_qt.counting.judging import on_table
from pontoon_qt.counting.playbook import Playbook, indices
from pontoon_qt.counting.ramps import one_to_twelve
from pontoon_qt.model.cards import FULL_PACK
from pontoon_qt.model.moves import Position
from pontoon_qt.odds.exact.advice import advise
from pontoon_qt.odds.exact.chart import strategy_chart
from tests.helpers import cards, hand, rules_of
from tests.playing import random_events

COUNTS = built_in_counts()
HI_LO, BLACKJACK = COUNTS["hi-lo"], rules_of("casino-blackjack")
# Don Schlesinger's "Illustrious 18" and "Fab 4".
ILLUSTRIOUS = {
    ("insure", "decline"): {(None, "A"): 3},
    ("stand", "hit"): {
        **{("16", "10"): 0, ("15", "10"): 4, ("16", "9"): 5, ("13", "2"): -1, ("13", "3"): -2},
        **{("12", "2"): 3, ("12", "3"): 2, ("12", "4"): 0, ("12", "5"): -2, ("12", "6"): -1},
    },
    ("double", "hit"): {("11", "A"): 1, ("10", "10"): 4, ("10", "A"): 4, ("9", "2"): 1, ("9", "7"): 3},
    ("split", "stand"): {("10-10", "5"): 5, ("10-10", "6"): 4},
}
FAB_4 = {("surrender", "hit"): {("14", "10"): 3, ("15", "10"): 0, ("15", "9"): 2, ("15", "A"): 1}}
KO, UNSPLIT = COUNTS["ko"], rules_of("casino-blackjack", max_hands=1, surrender=False)
CUT = {"shuffle_after_rounds": 0, "shuffle_after_cards": 70, "packs": 2}
SPANISH = rules_of("spanish-21", max_hands=1)
ODD_GAMES = [
    rules_of("casino-pontoon", **CUT),
    rules_of("ace-jack", **CUT),
    rules_of(
        "european-blackjack", charlie=5, resplit_aces=True, max_hands=2, packs=1, shuffle_after_cards=30
    ),
    SPANISH,
]


@pytest.mark.parametrize(("surrender", "published"), [(False, ILLUSTRIOUS), (True, FAB_4)])
def test_the_published_indices_are_met_to_within_one(surrender, published):
    found = indices(rules_of("casino-blackjack", surrender=surrender), HI_LO)
    ours = {
        (each.move, each.otherwise, each.hand, each.up): each.at for each in found if each.section != "soft"
    }
    theirs = {(*moves, *place): at for moves, places in published.items() for place, at in places.items()}
    assert {key: ours[key] for key in theirs} == pytest.approx(theirs, abs=1)
    assert [(each.hand, each.up) for each in found[:2]] == [(None, "A"), ("16", "10")]
    assert [each.gain for each in found] == sorted((each.gain for each in found), reverse=True)
    assert {each.at for each in found} == set(range(-10, 11))
    assert all(each.gain > 0 for each in found)


def test_with_one_pack_insurance_comes_sooner():
    """The hand's own cards and the ace are a large part of what is gone. Published: 1.4."""
    rules = rules_of("casino-blackjack", packs=1, shuffle_after_cards=26, max_hands=1)
    assert (indices(rules, HI_LO)[0].move, indices(rules, HI_LO)[0].at) == (Move.INSURE, 1)


def ko_shoes(running, depths, aces_shown=0, packs=6):
    """Each way that the packs come to this KO count: its chance, and the low, high and all cards left."""
    low, middle, high = 24 * packs, 8 * packs, 20 * packs - aces_shown
    for depth in depths:
        for highs in range(min(depth, high) + 1):
            lows = running + 4 * (packs - 1) + highs + aces_shown
            if 0 <= lows <= depth - highs:
                ways = comb(low, lows) * comb(middle, depth - lows - highs) * comb(high, highs)
                cards = low + middle + high
                yield ways / comb(cards, depth), low - lows, high - highs, cards - depth


def ko_insurance(running, packs, cut):
    """Its worth by an exact sum over every depth. The hand's two cards are seen as well as the ace."""
    chances, _, highs, left = zip(*ko_shoes(running, range(2, cut + 2), 1, packs), strict=True)
    tens = 16 * packs / (20 * packs - 1)
    return fmean([3 * tens * high / cards - 1 for high, cards in zip(highs, left, strict=True)], chances)


def test_in_six_packs_ko_insures_first_of_all_and_from_plus_two():
    worths = [ko_insurance(running, 6, 234) for running in (0, 1, 2)]
    assert worths == pytest.approx([-0.0172, -0.0079, 0.0017], abs=5e-5)
    first = indices(UNSPLIT, KO)[0]
    assert (first.move, first.at) == (Move.INSURE, 2)


@pytest.mark.parametrize(("packs", "cut"), [(1, 26), (2, 68), (4, 156), (8, 234)])
def test_ko_insures_where_an_exact_sum_over_every_depth_first_gains(packs, cut):
    rules = rules_of("casino-blackjack", packs=packs, shuffle_after_cards=cut, max_hands=1)
    (at,) = (index.at for index in indices(rules, KO) if index.move is Move.INSURE)
    assert ko_insurance(at - 1, packs, cut) < 0 < ko_insurance(at, packs, cut)


def test_kos_ramp_rises_where_the_shoe_is_on_average_as_rich_as_at_hi_los_steps():
    def richness(running):
        chances, lows, highs, left = zip(*ko_shoes(running, range(234)), strict=True)
        return fmean([4 + 52 * (h - lo) / n for lo, h, n in zip(lows, highs, left, strict=True)], chances)

    ramp, scale = one_to_twelve(KO, BLACKJACK), (KO.squares(BLACKJACK) / 40) ** 0.5
    assert [units for _, units in ramp.steps] == [1, 2, 4, 8, 12]
    for true_count, (running, _) in enumerate(ramp.steps):
        assert (
            min(
                (running - 1, running, running + 1), key=lambda each: abs(richness(each) - true_count * scale)
            )
            == running
        )
    assert richness(KO.span(BLACKJACK)[-1]) == pytest.approx(10, abs=0.5)


def dealt_shoes(position, running, source):
    """The cards of earlier rounds, whenever shuffled shoes bring this position at this KO count."""
    showing = on_table(position)
    pack, start = list((Counter(FULL_PACK * 6) - Counter(showing)).elements()), KO.running(showing, BLACKJACK)
    while True:
        source.shuffle(pack)
        counts = accumulate(map(KO.tag, pack[:233]), initial=start)
        # One in ten, as neighbours are much alike.
        yield from (
            pack[:depth] for depth, each in enumerate(counts) if each == running and source.random() < 0.1
        )


@pytest.mark.parametrize(("held", "up"), [("9H 3D", "3C"), ("8H 4D", "4C"), ("7H 4D", "AC"), ("5H 4D", "2C")])
def test_kos_playing_indices_hold_in_shuffled_shoes(held, up):
    position, source = Position(UNSPLIT, hand(held), *cards(up)), Random(0)
    (index,) = Playbook(strategy_chart(UNSPLIT), indices(UNSPLIT, KO)).indices_for(position)

    def gain(running):
        shoes = dealt_shoes(position, running, source)
        values = [advise(position, next(shoes)).values for _ in range(120)]
        return fmean(each[index.move] - each[index.otherwise] for each in values)

    assert gain(index.at - 3) < 0 < gain(index.at + 2)


@pytest.mark.parametrize("tags", [(20,) * 9 + (19.5,), (1, -1, -1, -1, -1, -1, -1, 0, 0, 1)])
def test_any_unbalanced_count_has_indices_within_its_span_though_every_card_is_dealt(tags):
    rules = rules_of("casino-blackjack", packs=1, shuffle_after_cards=52, max_hands=1)
    count = Count("Odd", tags)
    found, steps = indices(rules, count), one_to_twelve(count, rules).steps
    assert found
    assert all(each.at in count.span(rules) and each.gain > 0 for each in found)
    assert list(steps) == sorted(steps)


def test_with_no_cut_card_there_are_none():
    assert indices(rules_of("ace-jack"), HI_LO) == ()


def test_near_a_charlie_each_number_of_cards_has_its_own():
    book = Playbook(strategy_chart(ODD_GAMES[2]), indices(ODD_GAMES[2], HI_LO))
    sixteens = [Position(ODD_GAMES[2], hand(codes), *cards("KC")) for codes in ("KH 6H", "2H 3H 5H 6H")]
    assert [book.move_for(position, 9) for position in sixteens] == [Move.STAND, Move.HIT]


@pytest.mark.parametrize("rules", ODD_GAMES, ids=lambda rules: rules.title)
def test_under_any_rules_the_indices_are_legal_and_gain_on_the_chart(rules):
    chart, count = strategy_chart(rules), COUNTS["zen"] if rules.tens else HI_LO
    book, game, gain, departures = (
        Playbook(chart, indices(rules, count)),
        Game(rules, seed=1, cash=10**7),
        0.0,
        0,
    )
    for event in random_events(game, 1, 1200):
        if position := event.view.position:
            value = count.after([*game.cards_seen, *on_table(position)], rules)
            move, plain = book.move_for(position, value), chart.move_for(position)
            assert move in position.legal_moves
            if move is not plain:
                values = advise(position, game.cards_seen).values
                gain, departures = gain + values[move] - values[plain], departures + 1
    assert departures > 10
    assert gain > 0


def test_without_tens_hi_lo_is_unbalanced_and_goes_by_the_running_count():
    assert (HI_LO.pack_sum(SPANISH), HI_LO.divided(SPANISH), HI_LO.first(SPANISH)) == (4, False, -20)
    assert HI_LO.possible(SPANISH.all_cards[:96], SPANISH) == (-12,)
    no_twos = Count("No twos", (-1, 0, 1, 1, 1, 1, 0, 0, 0, -1))
    assert no_twos.after(cards("5H 7H 8H 9H") * 24, SPANISH) == 24 // 4


def test_spanish_indices_go_by_the_number_of_cards_and_leave_a_bonus_to_the_chart():
    book = Playbook(strategy_chart(SPANISH), indices(SPANISH, HI_LO))
    held = ("KH 4H", "2H 3H 4H 5H", "2H 2C 3H 3C 4H", "6S 8S")
    positions = [Position(SPANISH, hand(codes), *cards("3C")) for codes in held]
    assert [book.move_for(position, 0) for position in positions] == ["stand", "hit", "hit", "hit"]
    assert [advise(position).best for position in positions] == ["hit"] * 4


def test_a_doubled_hand_goes_by_the_index_for_its_rescue_alone():
    book = Playbook(strategy_chart(SPANISH), indices(SPANISH, HI_LO))
    position = Position(SPANISH, replace(hand("5H 6H 6C"), doubled=True), *cards("AC"))
    (index,) = book.indices_for(position)
    assert index.spot == ("rescue", "17", "A")
    for richer, move in ((1, Move.SURRENDER), (3, Move.STAND)):
        seen = cards("2H 3H 4H 5H 6H " * (8 + richer) + "7D 8D 9D " * 8 + "AD JD QD KD " * (8 - richer))
        count = HI_LO.after([*seen, *on_table(position)], SPANISH)
        assert book.move_for(position, count) is advise(position, seen).best is move


def test_a_true_count_with_a_start_insures_where_an_exact_sum_first_gains():
    def worth(count):
        chances, worths = [], []
        for depth in range(2, 236, 6):
            for highs, lows in product(range(min(depth + 1, 120)), range(depth + 1)):
                if lows + highs <= depth and (12 + lows - highs - 1) * 52 // (311 - depth) == count:
                    ways = comb(120, lows) * comb(72, depth - lows - highs) * comb(119, highs)
                    chances.append(ways / comb(311, depth))
                    worths.append(3 * 96 / 119 * (119 - highs) / (311 - depth) - 1)
        return fmean(worths, chances)

    found = indices(UNSPLIT, Count("From 12", HI_LO.tags, start=12))
    (at,) = (index.at for index in found if index.move is Move.INSURE)
    assert worth(at - 1) < 0 < worth(at)


def test_indices_that_are_never_reached_leave_the_chart_as_it_is():
    chart = strategy_chart(BLACKJACK)
    book = Playbook(chart, indices(BLACKJACK, HI_LO))
    positions = [event.view.position for event in random_events(Game(BLACKJACK, seed=2, cash=10**7), 2, 1500)]
    source, asked = Random(0), 0
    for position in filter(None, positions):
        # A count of 0 or -1 is as near as any to the full pack that the chart is for.
        moves = {book.move_for(position, value) for value in (-2, -1, 0, 1)}
        assert chart.move_for(position) in moves
        asked += bool(book.ruling(position, source.randint(-9, 9))[1])
    assert asked > 500


BOOK = [
    Index("hard", "15", "10", 0, Move.SURRENDER, Move.HIT),
    Index("hard", "15", "10", 4, Move.STAND, Move.HIT),
    Index("hard", "16", "10", -3, Move.SURRENDER, Move.HIT),
    Index("hard", "10", "10", 4, Move.DOUBLE, Move.HIT),
    Index("pairs", "10-10", "10", 7, Move.SPLIT, Move.STAND),
    Index("hard", "17", "A", -5, Move.STAND, Move.SURRENDER, ANY_SIZE),
]


@pytest.mark.parametrize(
    ("held", "up", "count", "move"),
    [
        ("KH 5H", "QC", -1, "hit"),
        ("KH 5H", "QC", 0, "surrender"),
        ("KH 5H", "QC", 9, "surrender"),
        ("KH 2H 3H", "QC", 3, "hit"),
        ("KH 2H 3H", "QC", 4, "stand"),
        ("8H 8C", "QC", 1, "split"),
        ("5H 5C", "QC", 4, "double"),
        ("5H 2C 3C", "QC", 4, "hit"),
        ("KH JH", "QC", 6, "stand"),
        ("KH JH", "QC", 7, "split"),
        ("KH 7H", "AC", -6, "surrender"),
        ("KH 4H 3H", "AC", -6, "stand"),
    ],
)
def test_surrender_split_double_and_stand_are_tried_in_turn(held, up, count, move):
    book = Playbook(strategy_chart(BLACKJACK), BOOK)
    assert book.move_for(Position(BLACKJACK, hand(held), *cards(up)), count) == move
