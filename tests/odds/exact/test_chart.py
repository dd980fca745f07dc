import re
from random import Random

import pytest

from pontoon_qt import Card, Game, Move
from pontoon_qt.model.moves import Position
from pontoon_qt.narration.chart import code, legend
from pontoon_qt.narration.rule_terms import move_key
from pontoon_qt.odds.exact.advice import advise
from pontoon_qt.odds.exact.chart import strategy_chart
from tests.helpers import BUILT_IN, on_request, rules_of
from tests.odds.exact.positions import position
from tests.odds.exact.spanish import SPANISH_GAMES, spanish_mix
from tests.odds.exact.test_random_rules import random_rules

GAMES = [
    *(rules_of(name) for name in BUILT_IN if name != "family-pontoon"),
    *(random_rules(Random(seed)) for seed in range(6)),
    *map(rules_of, SPANISH_GAMES),
    *(spanish_mix(Random(seed), dealer_shows=seed % 2) for seed in range(1 + len(on_request(range(40))))),
]


def codes_of(chart):
    return {
        f"{section.name} {row.label}": " ".join(code(cell, chart.rules) for cell in row.cells)
        for section in chart.sections
        for row in section.rows
    }


def cell_of(position):
    return strategy_chart(position.rules).cell_for(position)


def applies(mark, cards):
    """As the legend explains it."""
    if not mark or mark.isdigit():
        return int(mark or 0) <= len(cards)
    suits = {card.suit for card in cards}
    draws = len(cards) == 2 and all(card.rank in "678" for card in cards)
    return draws and {"*": True, "=": len(suits) == 1, "♠": suits == {"S"}}[mark]


def test_spanish_21_has_marks_for_cards_and_suits_and_a_section_for_rescues():
    chart = strategy_chart(rules_of("spanish-21", dealer_hits_soft_to=17))
    rows = codes_of(chart)
    assert chart.columns == ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")
    assert rows["hard 14"] == "H H S*H4H S=H5H S♠H6H H H H H H"
    assert rows["rescue <17"] == "S S S S S S R R R R"
    assert rows["rescue 17"] == "S S S S S S S S S R"
    explained = {entry.code: entry.meaning for entry in legend(chart)}
    assert explained["R"] == "Rescue"
    assert {"*H", "=H", "♠H", "4H", "5H", "6H"} <= set(explained)


def test_casino_blackjack_has_the_well_known_basic_strategy():
    chart = strategy_chart(rules_of("casino-blackjack"))
    rows = codes_of(chart)
    assert chart.columns == ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")
    assert rows["hard 11"] == "Dh Dh Dh Dh Dh Dh Dh Dh Dh H"
    assert rows["hard 12"] == "H H S S S H H H H H"
    assert rows["hard 16"] == "S S S S S H H Rh Rh Rh"
    assert rows["soft 18"] == "S Ds Ds Ds Ds S S H H H"
    assert rows["pairs 9-9"] == "P P P P P S P P S S"


@pytest.mark.parametrize(
    ("rules", "columns"),
    [
        (rules_of("pontoon"), ("2", "3", "4")),
        (rules_of("pontoon", five_card_trick=False), ("2", "3", "4", "5+")),
        (rules_of("pontoon", five_card_trick=False, charlie=7), ("2", "3", "4", "5", "6")),
        (rules_of("spanish-21", dealer_shows=0, insurance=False), ("2", "3", "4", "5", "6+")),
        (rules_of("spanish-21", natural_with=["10", "J"]), (*"23456789", "J", "Q/K", "A")),
        (rules_of("ace-jack"), (*"23456789", "J", "10/Q/K", "A")),
    ],
)
def test_columns(rules, columns):
    assert strategy_chart(rules).columns == columns


def test_the_legend_is_in_the_words_of_the_game_and_has_only_what_is_used():
    entries = legend(strategy_chart(rules_of("pontoon")))
    assert [(entry.code, entry.meaning) for entry in entries] == [("T", "Twist"), ("S", "Stick")]


@pytest.mark.parametrize(
    ("case", "move"),
    [
        (position(rules_of("casino-blackjack"), "A7", "4"), Move.DOUBLE),
        (position(rules_of("casino-blackjack"), "A25", "4"), Move.STAND),
        (position(rules_of("casino-blackjack"), "65", "4", spare_bets=0), Move.HIT),
        (position(rules_of("casino-blackjack"), "T6", "T", "T9"), Move.HIT),
        (position(rules_of("casino-blackjack"), "AA", "2", spare_bets=0), Move.HIT),
        (position(rules_of("casino-blackjack"), "AK", "A", insurance=True), Move.DECLINE),
        (position(rules_of("casino-blackjack"), "T65", "A"), None),
        (position(rules_of("vegas-blackjack"), "88", "A"), Move.SURRENDER),
        (position(rules_of("vegas-blackjack"), "88", "A", "83"), Move.SPLIT),
        (position(rules_of("european-blackjack", resplit_aces=True), "AA", "A"), Move.HIT),
        (position(rules_of("european-blackjack", resplit_aces=True), "AA", "A", "A3"), Move.SPLIT),
        (position(rules_of("casino-blackjack", charlie=5), "T23", "2"), Move.STAND),
        (position(rules_of("casino-blackjack", charlie=5), "8223", "2"), Move.HIT),
        (position(rules_of("casino-pontoon", natural_after_split=False), "AK", "", "A5"), Move.DOUBLE),
    ],
)
def test_what_the_chart_says(case, move):
    assert strategy_chart(case.rules).move_for(case) is move


@pytest.mark.parametrize("rules", [*GAMES, rules_of("casino-blackjack", charlie=6, double_max_cards=3)])
def test_the_move_is_the_one_that_a_reader_of_the_codes_would_make(rules):
    random, chart = Random(2), strategy_chart(rules)
    for seed in range(150):
        game = Game(rules, seed=seed)
        game.deal()
        while now := game.view.position:
            if (place := chart.locate(now)) and {Move.HIT, Move.SURRENDER} & set(now.legal_moves):
                shown = code(chart.sections[place[0]].rows[place[1]].cells[place[2]], rules)
                plays = re.findall(r"([\d*=♠]?)([A-Za-z]+)", shown)
                letters = [play for mark, play in plays if applies(mark, now.hand.cards)][-1]
                legal = {move_key(move, rules): move for move in now.legal_moves}
                assert chart.move_for(now) is next(legal[key] for key in letters.upper() if key in legal)
            game.play(random.choice([*now.legal_moves, *[now.legal_moves[0]] * 3]))


def test_hands_of_one_total_are_weighed_by_their_chances():
    rules = rules_of("casino-blackjack", packs=1, shuffle_after_cards=0)
    ways = {"T5": 16 * 4, "96": 4 * 4, "87": 4 * 3}
    hits = {held: advise(position(rules, held, "7")).values[Move.HIT] for held in ways}
    expected = sum(ways[held] * hits[held] for held in ways) / sum(ways.values())
    assert cell_of(position(rules, "T5", "7")).values[Move.HIT] == pytest.approx(expected)


def test_a_pair_is_valued_as_the_coach_values_it_and_as_a_total_once_it_cannot_be_split():
    rules = rules_of("casino-blackjack")
    eights = position(rules, "88", "A")
    assert cell_of(eights).values == pytest.approx(advise(eights).values)
    assert cell_of(position(rules, "88", "A", spare_bets=0)) == cell_of(position(rules, "T6", "A"))
    assert strategy_chart(rules).locate(position(rules, "88", "A", insurance=True)) is None


@pytest.mark.parametrize("rules", GAMES)
def test_each_example_belongs_to_its_cell(rules):
    sections = strategy_chart(rules).sections
    cells = [cell for section in sections for row in section.rows for cell in row.cells if cell]
    cells += [longer for cell in cells for longer in (*cell.longer.values(), *cell.by_suits.values())]
    for cell in cells[::3]:
        dealt = Position(rules, cell.hand, cell.up and Card(cell.up, "D"))
        # The lowest and highest totals are only ever pairs.
        if set(dealt.legal_moves) != set(cell.values):
            assert set(dealt.legal_moves) - set(cell.values) == {Move.SPLIT}
        else:
            assert cell_of(dealt) is cell
            assert advise(dealt).best is cell.best


@pytest.mark.parametrize("rules", GAMES)
def test_the_chart_has_a_legal_move_for_every_hand_met_in_play(rules):
    random, chart = Random(1), strategy_chart(rules)
    for seed in range(100):
        game = Game(rules, seed=seed)
        game.deal()
        while now := game.view.position:
            assert chart.move_for(now) in now.legal_moves
            game.play(random.choice(now.legal_moves))
