"""Several boxes and side bets."""

import json
import zlib
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from pontoon_qt import Game, IllegalMove, Move, Pack
from pontoon_qt.model.cards import FULL_PACK
from pontoon_qt.model.family.seating import SeatingError
from pontoon_qt.model.games import game_from_record, game_to_record, new_game, play_again
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.model.house.side_bets import SideBet, SideStake
from pontoon_qt.model.records import record_from_json, round_to_json
from pontoon_qt.model.seats import Role
from pontoon_qt.narration.narrator import narrator
from tests.boxes import any_full_game, bets_of, random_play
from tests.helpers import cards, on_request, rules_of
from tests.playing import random_events


def over_any_table(test):
    return settings(max_examples=600 if on_request([1]) else 20)(given(game=any_full_game())(test))


def seated(seats, top="", name="casino-blackjack", cash=None, **changes):
    rules = rules_of(name, **changes)
    return Game(rules, Pack.for_rules(rules, cards(top)), seed=0, cash=cash, boxes=Boxes.parse(seats))


@over_any_table
def test_cash_is_conserved_and_no_card_is_dealt_twice(game):
    cash, whole = game.cash, Counter(game.pack.cards)
    for event in random_play(game, Random(0), 6):
        view = event.view
        hands = [view.house, *(held for seat in view.seats for held in seat.hands)]
        numbers = sorted(each.number for held in hands for each in held.placed)
        assert numbers == list(range(len(numbers)))
        if played := view.result:
            on_felt = Counter(card for held in hands for card in held.cards)
            assert on_felt == Counter(played.dealt) <= whole
            assert sum(view.seats[seat].staked for seat in view.people) <= cash
            cash += (
                sum(box.net for box in played.boxes if box.role is Role.PERSON)
                if played.boxes
                else played.net
            )
        assert view.cash == cash >= 0
        assert view.free_cash >= 0
    assert Counter(game.pack.cards) == whole


@over_any_table
def test_a_game_resumes_at_any_box_and_its_rounds_play_again(game):
    asked = []
    for event in random_play(game, Random(0), 2):
        view = event.view
        assert isinstance(narrator(game.rules).announcement(event) + narrator(game.rules).overview(view), str)
        if view.position:
            asked.append(view.position)
            assert game_from_record(game.rules, json.loads(json.dumps(game_to_record(game)))).view == view
        if played := view.result:
            again = play_again(game.rules, record_from_json(round_to_json(played)), played.cash_before)
            assert again[-1].view.result == replace(played, shuffled=False)
            assert [each.view.position for each in again if each.view.position] == asked
            assert all(narrator(game.rules).result_lines(view))
            asked = []


@pytest.mark.parametrize("tens", [True, False])
@pytest.mark.parametrize(
    ("packs", "max_hands", "count"), [(1, 1, 7), (1, 3, 3), (1, 4, 2), (2, 3, 6), (3, 4, 6)]
)
def test_the_pack_does_not_run_out_though_every_box_splits_and_draws_all_it_can(
    packs, max_hands, count, tens
):
    rules = rules_of("ace-jack", packs=packs, max_hands=max_hands, tens=tens, shuffle_after_cards=0)
    boxes, most = Boxes((Role.PERSON, *[Role.EASY] * (count - 1))), 0
    for seed in range(4):
        # Low cards first, with their ranks together so that there are pairs to split.
        noise = {card: seed * Random(f"{seed}{card}").random() for card in FULL_PACK}
        order = sorted(Pack.for_rules(rules).cards, key=lambda card: card.points + noise[card])
        game = Game(replace(rules, deal="pairs"), Pack(order), boxes=boxes)
        game.deal()
        while legal := game.legal_moves:
            game.play(next(move for move in (Move.SPLIT, Move.HIT, *legal) if move in legal))
        most = max(most, len(game.view.result.dealt))
    assert 5 * count < most <= len(order)
    assert Boxes((*boxes.roles, Role.EASY)).why_not(rules)


@pytest.mark.parametrize(
    ("name", "checksum"),
    [
        ("pontoon", 2915106944),
        ("ace-jack", 2604283792),
        ("casino-blackjack", 3964957380),
        ("casino-pontoon", 845013996),
        ("european-blackjack", 1648746519),
    ],
)
def test_one_box_records_its_rounds_and_its_table_as_it_did_before_there_were_others(name, checksum):
    game, lines = Game(rules_of(name), seed=1, boxes=Boxes.parse("person")), []
    for event in random_events(game, 1, 40):
        lines.append(round_to_json(event.view.result) if event.view.result else event.what.name)
        if event.view.position:
            lines.append(json.dumps(game_to_record(game), sort_keys=True))
    assert zlib.crc32("".join(lines).encode()) == checksum


@pytest.mark.parametrize(
    ("bet", "dealt", "pays"),
    [
        ("perfect-pairs", "8H 8H 2C", 25),
        ("perfect-pairs", "8S 8C 2C", 12),
        ("perfect-pairs", "8S 8D 2C", 6),
        ("perfect-pairs", "KS QS KS", -1),
        ("21+3", "8H 8H 8H", 100),
        ("21+3", "3H AH 2H", 40),
        ("21+3", "8H 8H 8C", 30),
        ("21+3", "JH 9C 10H", 10),
        ("21+3", "KH AH 2H", 5),
        ("21+3", "8H 8H 9H", 5),
        ("21+3", "8H 8C 9H", -1),
        ("lucky-ladies", "QH QH 2C", 125),
        ("lucky-ladies", "QD QD 2C", 19),
        ("lucky-ladies", "AS 9S 2C", 9),
        ("lucky-ladies", "QH QD 2C", 4),
        ("lucky-ladies", "AS KS 2C", -1),
    ],
)
def test_a_side_bet_is_paid_its_best_result(bet, dealt, pays):
    assert SideStake(SideBet(bet), 2).settled(*cards(dealt), dealers_natural=False).net == 2 * pays


@pytest.mark.parametrize(
    ("seats", "cash", "bets", "cause"),
    [
        ("person,person", 1000, bets_of(0, 0), "only with a computer"),
        ("person,person", 1000, bets_of(10, 4), "from 5 to 500, or 0"),
        ("person,person", 1000, bets_of(10, 10, 10), "You have 2 boxes"),
        ("person,person", 19, bets_of(10, 10), "they come to 20, and you can bet 19"),
        ("person,person", 29, bets_of(10, 10, pairs=5), "they come to 30"),
        ("person,person", 1000, bets_of(10, 25, three=11), "your smallest bet, 10"),
        ("person,easy", 1000, bets_of(10, ladies=0), "from 1 to"),
        ("person,easy", 1000, bets_of(0, pairs=1), "needs a bet on one of your boxes"),
        ("person,easy", 4, bets_of(5), "less than the least bet"),
        ("person", 1000, bets_of(0), "from 5 to 500$"),
        ("person,easy", 1000, bets_of(False), "whole number"),
    ],
)
def test_a_bad_bet_gets_its_cause_and_changes_nothing(seats, cash, bets, cause):
    game = seated(seats, cash=cash)
    before = game.snapshot()
    with pytest.raises(IllegalMove, match=cause) as refusal:
        game.deal(bets)
    assert (game.snapshot(), bets.why_not(game.view)) == (before, str(refusal.value))


@pytest.mark.parametrize(
    ("name", "changes", "boxes", "cause"),
    [
        ("casino-blackjack", {}, Boxes.parse("person" + ",easy" * 7), "1 to 7 boxes, not 8"),
        ("casino-blackjack", {}, Boxes.parse("easy,sharp"), "must be yours, not 0"),
        ("casino-blackjack", {}, Boxes.parse("person,person,person,person"), "must be yours, not 4"),
        ("casino-blackjack", {}, Boxes((Role.PERSON, Role.BOLD)), "not a seat"),
        ("ace-jack", {"max_hands": 2}, Boxes.parse("person" + ",easy" * 4), "at most 4 boxes, not 5"),
        ("pontoon", {}, Boxes.parse("person,easy"), "with stakes"),
        ("family-pontoon", {}, Boxes.parse("person,easy"), "against the house"),
        ("ace-jack", {}, Boxes(side_bets=(SideBet.LUCKY_LADIES,)), "two packs or more"),
        ("casino-pontoon", {}, Boxes(side_bets=(SideBet.TWENTY_ONE_PLUS_THREE,)), "shows a card"),
        ("spanish-21", {}, Boxes(side_bets=(SideBet.PERFECT_PAIRS,)), "packs of 52"),
    ],
)
def test_a_table_that_breaks_a_limit_is_refused(name, changes, boxes, cause):
    with pytest.raises(SeatingError, match=cause):
        new_game(rules_of(name, **changes), boxes=boxes)


def test_a_deal_repeats_the_bets_and_an_amount_drops_the_side_bets():
    game = seated("person,easy,person")
    assert Bets.of(game.view) == bets_of(5, 5)
    for bet, made in ((bets_of(0, 20, three=2),) * 2, (None, bets_of(0, 20, three=2)), (7, bets_of(7, 7))):
        game.deal(bet)
        while game.legal_moves:
            game.play(game.legal_moves[-1])
        game = game_from_record(game.rules, json.loads(json.dumps(game_to_record(game))))
        assert Bets.of(game.view) == made


def test_a_position_has_the_other_boxes_cards_and_the_cash_left_at_all_of_them():
    game = seated("person,easy,person", "8H 2C 8C 6S 8D 3C 8S KH", cash=39)
    game.deal(10)
    assert (game.view.position.elsewhere, game.view.position.spare_bets) == (cards("2C 3C 8C 8S"), 1)
    game.play("split")
    while game.view.turn.seat < 2:
        game.play("stand")
    assert (game.view.active, game.view.free_cash) == (2, 9)
    assert game.why_not("split") == "You have too little cash to split"


@pytest.mark.parametrize(
    ("cash", "boxes"),
    [
        (137, (100, 0, 10, 25)),
        (100, (65, 0, 10, 25)),
        (40, (15, 0, 10, 15)),
        (14, (7, 0, 7, 0)),
        (5, (5, 0, 0, 0)),
    ],
)
def test_bets_are_cut_down_to_the_cash(cash, boxes):
    bets = bets_of(100, 0, 10, 25, pairs=5)
    assert bets.within(150, 5) == bets
    assert bets.within(cash, 5) == Bets(boxes)
