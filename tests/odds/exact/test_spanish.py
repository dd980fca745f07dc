"""The Spanish keys: reference figures, and agreement with the plain solver, which deals out real suits."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from pontoon_qt import Card, Game, Hand, Move
from pontoon_qt.model.moves import Position
from pontoon_qt.odds.exact.advice import advise
from pontoon_qt.odds.exact.edge import edge
from pontoon_qt.odds.results import ImpossiblePosition
from tests.helpers import DATA, cards, hand, on_request, rules_of
from tests.odds.exact.plain_solver import plain_edge
from tests.odds.exact.spanish import spanish_mix
from tests.odds.exact.test_random_rules import CASES, assert_agrees, exactly


def lines(name):
    return [*map(json.loads, (DATA / "reference" / f"{name}.jsonl").read_text().splitlines())]


@pytest.mark.parametrize("line", lines("spanish_edge"))
def test_reference_edges(line):
    assert edge(rules_of(line["rules"], **line["set"])) == pytest.approx(line["ev"], abs=1e-11, rel=0)


@pytest.mark.parametrize("line", lines("spanish_ev"))
def test_reference_hands(line):
    others, seen = line.get("hands", 1) - 1, cards(line.get("seen", ""))
    held = hand(line["hand"], from_split=others > 0, doubled=line.get("doubled", False))
    rules = rules_of(line["rules"], **line["set"])
    advice = advise(Position(rules, held, Card.parse(line["up"]), (Hand(),) * others), seen)
    assert advice.values == exactly(line["ev"])


def small_pack(random, rules, out, points=90):
    """Cards to count as seen. Few low cards are left, so the plain solver is quick, and suits are lopsided."""
    left = list((Counter(rules.all_cards) - Counter(out)).elements())
    favoured = random.choice("SSH")

    def keenness(card):
        if card.points in (6, 7, 8):
            return random.random() ** (0.2 if card.suit == favoured else 1.5)
        return random.random() ** (4 if card.points < 6 else 1)

    left.sort(key=keenness)
    while points > 0:
        points -= left.pop().points
    return left


@pytest.mark.parametrize("seed", range(CASES))
def test_every_decision_of_a_round_played_at_random(seed):
    random = Random(seed)
    rules, checked = spanish_mix(random, packs=random.randint(1, 3)), 0
    while not checked:
        game = Game(rules, seed=random.getrandbits(32))
        game.deal()
        seen = small_pack(random, rules, game.pack.cards[:16], 60)
        while (position := game.view.position) and len(game.pack.dealt) <= 16:
            if not position.insurance_offered:
                assert_agrees(position, seen)
                checked += 1
            legal = position.legal_moves
            game.play(random.choice([*legal, *[move for move in legal if move is Move.DOUBLE] * 2]))


@pytest.mark.parametrize("seed", range(CASES))
def test_sixes_sevens_and_eights_in_real_suits(seed):
    random = Random(seed)
    rules = spanish_mix(random, bonuses=True, packs=random.randint(3, 6), max_hands=2 + seed % 3)
    ranks = random.choice(["66", "77", "77", "88", "67", "68", "87"])
    held = tuple(Card(rank, random.choice("SSSHHC")) for rank in ranks)
    up = Card(random.choice("2345678KA"), random.choice("SH")) if rules.dealer_shows else None
    position = Position(rules, Hand(held), up, (), random.choice([None, None, 1, 2]))
    assert_agrees(position, small_pack(random, rules, [*held, *filter(None, [up])]))


@pytest.mark.parametrize("seed", range(CASES // 2))
def test_any_pair(seed):
    random = Random(-seed)
    rules = spanish_mix(random, packs=2, max_hands=random.randint(2, 4))
    pair = cards(["AS AH", "KS JH", "5S 5H", "3S 3H"][seed % 4])
    up = Card(random.choice("6KA"), "D") if rules.dealer_shows else None
    position = Position(rules, Hand(pair), up, (), random.choice([None, None, 1, 2]))
    assert_agrees(position, small_pack(random, rules, [*pair, *filter(None, [up])], 110))


@pytest.mark.parametrize(
    "changes",
    [
        {"natural_takes": "original", "twenty_one_wins": False, "bonuses": False},
        {"natural_takes": "all"},
        {"twenty_one_wins": False, "bonuses": False, "rescue": False, "draw_after_double": True},
        {"twenty_one_wins": False, "bonuses": False, "charlie": 5},
        {"twenty_one_wins": False, "bonuses": False, "five_card_trick": True},
        {"natural_with": ["10", "K"], "natural_after_split": True, "split_aces": "free", "stakes": False},
    ],
)
@pytest.mark.parametrize("held", ["AS AH", "9S 9H", "2S 3S 2H 4C"])
def test_a_late_natural(changes, held):
    rules = rules_of("australian-pontoon", **changes | {"packs": 2, "shuffle_after_cards": 0})
    position = Position(rules, hand(held), Card("A", "D"))
    seen = small_pack(Random(1), rules, cards(f"{held} AD AC KC 8S 5H"), 60)
    assert_agrees(position, seen)
    doubled = hand("8S 3H 5H", from_split=True, doubled=True)
    seen = small_pack(Random(1), rules, cards("8S 3H 5H 8H 2C AD KC"))
    spared = rules.natural_takes == "original"
    assert_agrees(replace(position, hand=doubled, other_hands=(hand("8H 2C"),), spared=spared), seen)


@pytest.mark.parametrize("seed", [0, *on_request(range(1, 25))])
def test_edge_in_real_suits(seed):
    random = Random(seed)
    quick = {} if seed else {"max_hands": 2, "dealer_shows": 1, "dealer_peeks": True}
    rules = spanish_mix(random, bonuses=seed % 3 == 0, packs=2, **quick)
    seen = small_pack(random, rules, [], 125 if seed else 100)
    assert edge(rules, seen) == exactly(plain_edge(rules, seen))


def test_a_ten_is_refused_where_there_are_none():
    with pytest.raises(ImpossiblePosition, match="no tens"):
        advise(Position(rules_of("spanish-21"), hand("10S 6H"), Card("5", "D")))
