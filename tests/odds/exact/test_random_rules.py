"""Agreement with the plain solver, whatever the rules."""

import os
from dataclasses import replace
from random import Random

import pytest

from pontoon_qt import Card, Game, Hand, Move, Pack
from pontoon_qt.model.cards import FULL_PACK
from pontoon_qt.model.declaring import Flag, Number, OneOf
from pontoon_qt.model.moves import Position
from pontoon_qt.model.rules import KEYS, TEN_POINT_RANKS
from pontoon_qt.odds.exact.advice import advise
from pontoon_qt.odds.exact.edge import edge
from tests.helpers import keys_of, mended, rules_of
from tests.odds.exact.plain_solver import PlainSolver, draws, plain_edge, without
from tests.odds.exact.positions import position, ranked

CASES = int(os.environ.get("PONTOON_RANDOM_RULES", "16"))


def exactly(expected):
    return pytest.approx(expected, abs=1e-9, rel=0)


def random_rules(random, **fixed):
    values = {key: random.choice(kind.choices) for key, kind in keys_of(OneOf).items()}
    values |= {key: random.random() < 0.5 for key in keys_of(Flag)}
    values |= {
        key: random.randint(kind.low, kind.high) for key, kind in keys_of(Number).items() if KEYS[key].odds
    }
    values["natural_with"] = random.sample(TEN_POINT_RANKS, random.randint(1, 4))
    values["starting_cash"] = random.choice([1, 2, 3, 1000])
    return rules_of(**mended(values | {"bank": "house"} | fixed))


def assert_agrees(position, seen=()):
    solver, advice = PlainSolver(position.rules, position.up), advise(position, seen)
    assert not advice.count_dropped
    assert advice.values == exactly(solver.values(position, seen))
    assert advice.dealer == exactly(solver.finals(position, seen))
    assert advice.bust == exactly(solver.bust(position, seen))
    assert advice.wins == (None if position.rules.stakes else exactly(solver.wins(position, seen)))


def some_of(random, cards, least_points):
    """Cards to count as seen. Most are low, because the plain solver is slow where many of those are left."""
    left, seen = sum(card.points for card in cards), []
    for card in sorted(cards, key=lambda card: card.points * random.random() ** 0.5):
        if left - card.points < least_points:
            break
        left -= card.points
        seen.append(card)
    return seen


@pytest.mark.parametrize("seed", range(CASES))
def test_every_decision_of_a_round_played_at_random(seed):
    random = Random(seed)
    rules = random_rules(random)
    checked = 0
    while not checked:
        game = Game(rules, seed=random.getrandbits(32))
        game.deal()
        while position := game.view.position:
            if not position.insurance_offered and (position.hand.hard_total >= 9 or CASES > 100):
                assert_agrees(position)
                checked += 1
            game.play(random.choice(position.legal_moves))


@pytest.mark.parametrize("seed", range(CASES))
def test_a_pair_from_a_depleted_pack(seed):
    random = Random(-seed)
    rules = random_rules(random, max_hands=random.randint(2, 4))
    cards = random.sample(rules.all_cards, rules.card_count)
    points = min(seed % 13 + 1, 10)
    pair = tuple(card for card in cards if card.points == points)[:2]
    for card in pair:
        cards.remove(card)
    up = cards.pop() if rules.dealer_shows else None
    spare_bets = random.choice([None, None, 1, 2])
    assert_agrees(Position(rules, Hand(pair), up, (), spare_bets), some_of(random, cards, 100 * rules.packs))


def casino_mix(random, **fixed):
    """Any rules, but likely to be ones under which the casino's keys matter."""
    peeks = random.random() < 0.25
    likely = {"dealer_shows": 1, "dealer_peeks": peeks, "five_card_trick": random.random() < 0.2}
    likely |= {"split_aces": "one-card", "max_hands": random.randint(2, 4), "starting_cash": 1000}
    return random_rules(random, **likely | fixed)


@pytest.mark.parametrize("seed", range(CASES))
def test_every_decision_after_a_split_against_a_possible_natural(seed):
    random = Random(seed)
    rules = casino_mix(random, packs=random.randint(2, 8), insurance=False, deal="pairs")
    rank, up = random.choice("AA89"), random.choice(["A", rules.natural_with[-1]])
    # The dealer's hole card, if there is one, is no natural's; the next card pairs again.
    top = f"{rank}S {rank}H {up}D {'7C' * rules.hole_card} {rank}C"
    game = Game(rules, Pack.for_rules(rules, [*map(Card.parse, top.split())]), seed=0)
    game.deal()
    seen = some_of(random, game.pack.cards[40:], 60 * rules.packs)
    while position := game.view.position:
        assert_agrees(position, seen)
        legal = position.legal_moves
        game.play(Move.SPLIT if len(game.view.hands) == 1 else random.choice(legal))


@pytest.mark.parametrize(
    "case",
    [
        position(rules_of("casino-pontoon"), "A46", doubled=True),
        position(rules_of("casino-pontoon"), "A34", spare_bets=0),
        position(rules_of("casino-pontoon", natural_after_split=False), "AK", "", "A5"),
        position(rules_of("casino-pontoon", natural_with=["J"], stakes=False), "AK"),
        position(rules_of("casino-pontoon", double_after_split=False, packs=1), "66"),
        position(rules_of("casino-pontoon", natural_with=["J", "Q"], packs=1, max_hands=4), "KJ"),
        position(rules_of("casino-blackjack", packs=1, shuffle_after_cards=0), "88", "A", "83"),
        position(rules_of("casino-blackjack", min_stand=21), "AA", "T"),
        position(rules_of("pontoon", dealer_shows=1, dealer_peeks=True), "A235", "A"),
        position(rules_of("european-blackjack", surrender=True), "T4", "T"),
        position(rules_of("european-blackjack", surrender=True, surrender_against_ace=False), "T6", "A"),
        position(rules_of("european-blackjack", natural_takes="original"), "65", "A"),
        position(
            rules_of("casino-pontoon", dealer_peeks=False, natural_takes="original"), "A46", doubled=True
        ),
        position(rules_of("casino-blackjack", charlie=6, trick_pays="2:1"), "A2234", "6"),
        position(rules_of("casino-blackjack", charlie=5, double_max_cards=4), "2233", "T"),
        position(rules_of("vegas-blackjack", min_stand=21), "AA", "6", "A5"),
    ],
)
def test_corners_of_the_rules(case):
    assert_agrees(case)


@pytest.mark.parametrize("seed", range(max(1, CASES // 100)))
def test_edge(seed):
    # Tricks keep the hands short enough for the plain solver to be quick.
    quick = {} if seed else {"five_card_trick": True, "dealer_shows": 0, "dealer_peeks": True, "max_hands": 2}
    rules = random_rules(Random(seed), **quick)
    assert edge(rules) == exactly(plain_edge(rules))


@pytest.mark.parametrize("seed", range(CASES // 4))
def test_original_bets_only_is_worth_what_a_peek_is(seed):
    unpeeked = casino_mix(Random(seed), dealer_peeks=False, natural_takes="original", surrender=False)
    peeked = replace(unpeeked, hole_card=True, dealer_peeks=True, natural_takes="all")
    assert edge(unpeeked) == exactly(edge(peeked))


@pytest.mark.parametrize(("pair", "max_hands"), [("KJ", 4), ("JK", 3), ("99", 4), ("AA", 3)])
def test_the_signed_sum_is_the_average_over_every_way_a_split_can_go(pair, max_hands):
    """Deals each hand out in turn, as at the table, with no use of the shortcut that both solvers take."""
    rules = rules_of("casino-pontoon", packs=2, natural_with=["J"], max_hands=max_hands, double_on="none")
    start = position(rules, pair)
    seen = list(FULL_PACK * 2)
    for card in ranked("AA9999JJJKKKK" + pair):
        seen.remove(next(other for other in seen if other.rank == card.rank))
    solver = PlainSolver(rules)
    whole = solver.pack_without(seen)

    def dealt(hands, place, pack):
        """The hand at `place` is split, and both halves get a card."""
        halves = [Hand((card,), from_split=True) for card in hands[place].cards]
        total = 0
        for one, p, rest in draws(pack):
            for two, q, left in draws(rest):
                both = halves[0].with_card(solver.cards[one]), halves[1].with_card(solver.cards[two])
                total += p * q * played((*hands[:place], *both, *hands[place + 1 :]), place, left)
        return total

    def played(hands, place, pack):
        if place == len(hands):
            return sum(solver.stand(solver.number(hand), pack) for hand in hands)
        hand = hands[place]
        if Move.SPLIT in Position(rules, hand, None, hands[1:]).legal_moves:
            return dealt(hands, place, pack)
        alone = without(whole, *map(solver.kind_of, hand.cards))
        if solver.best(solver.number(hand), alone, True)[1] is Move.STAND:
            return played(hands, place + 1, pack)
        return sum(
            p * played((*hands[:place], hand.with_card(solver.cards[kind]), *hands[place + 1 :]), place, left)
            for kind, p, left in draws(pack)
        )

    unseen = solver.unseen(start, seen)
    assert advise(start, seen).values[Move.SPLIT] == exactly(
        dealt((start.hand,), 0, unseen) / solver.survives(unseen)
    )
