"""The family game's rules."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pontoon_qt import Game, IllegalMove, Move, Pack, RulesError
from pontoon_qt.model.family.match import Match
from pontoon_qt.model.family.records import (
    actions_from,
    as_printed,
    match_from_record,
    match_to_record,
    round_to_json,
)
from pontoon_qt.model.family.seating import SeatingError, parse_seats
from pontoon_qt.model.games import choice_in
from pontoon_qt.model.seats import Action
from tests.family import make, random_step, stacked_match
from tests.helpers import DATA, any_rules, rules_of

CASES = [json.loads(line) for line in (DATA / "family.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_round(case):
    played, cash = case["round"], case["cash_before"]
    match = stacked_match(" ".join(played["dealt"]), ",".join(["person"] * len(cash)), cash, **case["set"])
    match.deal()
    for action in actions_from(played["moves"]):
        match.act(action)
    assert as_printed(round_to_json(match.view)) == json.dumps(played)
    standing = match.snapshot().standing
    assert {"banker": standing.banker, "shuffled": standing.shuffle_due} == case["next"]


@settings(max_examples=60)
@given(any_rules(), st.integers(2, 6), st.integers(0, 999))
def test_random_play_keeps_the_cash_and_the_cards_and_refuses_without_a_trace(rules, seats, seed):
    rules, source = replace(rules, bank="players"), Random(seed)
    match = Match(rules, parse_seats(",".join(["person"] * seats)), seed=seed)
    for _ in range(120):
        if match.over:
            break
        before, choice = match.snapshot(), choice_in(match.view)
        tried = Action(
            source.randrange(seats), source.choice([None, *Move]), source.choice([None, 0, 1, 3, 99, 2.0])
        )
        offered = [None] if choice.turn.betting else choice.offered_moves
        allowed = tried.seat == choice.turn.seat and tried.move in offered
        if not allowed or choice.why_not_amount(tried.move, tried.amount):
            with pytest.raises(IllegalMove):
                match.act(tried)
            assert match.snapshot() == before
        twin = Match.restored(rules, match_from_record(json.loads(json.dumps(match_to_record(before)))))
        state = source.getstate()
        events = random_step(match, source)
        source.setstate(state)
        assert random_step(twin, source) == events
        for view in (event.view for event in events):
            assert sum(seat.cash for seat in view.seats) == seats * rules.starting_cash
            assert min(seat.cash if view.settled else seat.free_cash for seat in view.seats) >= 0
        on_table = [card for seat in match.view.seats for hand in seat.hands for card in hand.cards]
        dealt = match.pack.cards[-len(on_table) :] if match.view.settled else match.pack.dealt
        assert Counter(on_table) == Counter(dealt)
        assert Counter(match.pack.cards) == Counter(Pack.new(rules.packs).cards)


def seen(match, *viewers):
    hands = (hand for seat in match.view.seen_by(viewers).seats for hand in seat.hands)
    return " | ".join(" ".join(str(card or "?") for card in hand.cards) for hand in hands)


def test_who_sees_what():
    match = stacked_match("8H KH 9C 8D 5H 7C 2S AS 3S 4S QS", "person,person,person")
    match.deal()
    assert (seen(match, 0), seen(match, 2)) == ("8H | ? | ?", "? | ? | ?")
    make(match, "bet 1,bet 1,split,buy 1,hit")
    assert (seen(match), seen(match, 2)) == ("8H ? ? 4S | 8D ? | ? ? | ? ?", "8H ? ? 4S | 8D ? | ? ? | 9C 7C")
    make(match, "stand,stand,hit")
    assert seen(match) == "8H ? ? 4S | 8D ? | KH 5H QS | 9C 7C"
    make(match, "stand")
    assert "?" not in seen(match)


@pytest.mark.parametrize(
    ("top", "moves", "refused", "reason"),
    [
        ("KH 9C 10H 9D", "bet 2", "split", "same rank"),
        ("2H 9C 3H 9D 2S", "bet 2,hit", "buy 2", "once you have twisted"),
        ("2H 9C 3H 9D 2S", "bet 2,buy 3", "buy 4", "from 2 to 3"),
        ("2H 9C 3H 9D", "bet 2", "buy 5", "from 2 to 4"),
        ("2H 9C 3H 9D 2S 4S", "bet 2,buy 2,buy 2", "buy 2", "sure to make a trick"),
        ("2H 9C 3H 9D", "bet 2", "stand", "You need 15 to stick"),
        ("KH 9C 9H 9D", "bet 2,stand", "buy 2", "The banker may only"),
        ("KH 9C 9H 9D", "", "hit", "First make your bet"),
        ("KH 9C 9H 9D", "", "bet 11", "from 1 to 10"),
    ],
)
def test_a_refusal_says_why(top, moves, refused, reason):
    match = stacked_match(top)
    match.deal()
    make(match, moves)
    with pytest.raises(IllegalMove, match=reason):
        make(match, refused)


def test_a_low_stick_twists_once_nothing_else_is_legal():
    match = stacked_match("2H 9C 3H 9D 2S KS")
    match.deal()
    make(match, "bet 1,hit,stand,stand,stand")
    assert [action.move for action in match.view.actions] == [None, "hit", "hit", "stand", "stand"]


def test_the_table_has_room_for_ten_hands():
    eights = " ".join(f"8{suit}" for suit in "HCDS" * 8)
    match = stacked_match(eights, ",".join(["person"] * 6), packs=8)
    match.deal()
    make(match, "bet 1," * 5 + "split," * 3 + "stand," * 4 + "split")
    assert choice_in(match.view).why_not(Move.SPLIT) == "The table has no room for another hand"


def test_the_bank_passes_after_its_rounds_with_a_shuffle_and_the_match_ends():
    match = stacked_match("KH QH 9H 8H KC QC 9C 8C", bank_rounds=2, match_rounds=3)
    rounds = []
    while not match.over:
        match.deal()
        while match.in_round:
            make(match, "bet 1" if match.view.turn.betting else choice_in(match.view).legal_moves[0])
        rounds.append((match.view.banker, match.view.shuffled))
    assert rounds == [(1, False), (1, False), (0, True)]
    with pytest.raises(IllegalMove, match="over"):
        match.deal()


@pytest.mark.parametrize(
    ("seats", "cash", "over"),
    [
        ("person,easy,easy", [0, 5, 5], True),
        ("easy,easy,easy", [0, 5, 5], False),
        ("easy,easy", [9, 0.5], True),
    ],
)
def test_a_match_needs_two_seats_in_and_one_of_its_people(seats, cash, over):
    assert stacked_match("", seats, cash).over == over


def test_equals_share_a_place():
    assert stacked_match("", "easy,easy,easy", [5, 9, 5]).view.standings() == [(1, 1), (2, 0), (2, 2)]


def test_keys_that_do_not_apply_are_accepted_and_ignored():
    odd = {
        "ties": "push",
        "words": "blackjack",
        "stakes": False,
        "insurance": True,
        "shuffle_after_cards": 400,
    }
    assert rules_of("family-pontoon", **odd) == rules_of("family-pontoon")
    chosen = {"title": "Casino Pontoon", "packs": 8, "max_hands": 3, "min_bet": 5, "max_bet": 500}
    house = {"starting_cash": 1000, "bank": "house", "bank_rounds": 0, "match_rounds": 0}
    assert replace(rules_of("family-pontoon"), **chosen, **house) == rules_of("casino-pontoon")


def test_the_public_game_refuses_these_rules_and_buy_is_still_a_double():
    with pytest.raises(RulesError, match="bank"):
        Game(rules_of("family-pontoon"))
    assert Move("buy") is Move.DOUBLE


def test_every_seat_gets_a_name_of_its_own():
    players = parse_seats("Person: Fox ,person,sharp,easy,easy,person:a:b")
    assert [player.name for player in players] == ["Fox", "Player", "Owl", "Rabbit", "Duck", "a:b"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("person", "not 1"),
        ("easy," * 6 + "easy", "not 7"),
        ("person,hard", "is not a seat"),
        ("person,easy:Fox", "is not a seat"),
        ("person:a,person:A", "both called"),
        (f"person:{'a' * 41},easy", "up to 40"),
        ("person:\x1b[2J,easy", "plain text"),
    ],
)
def test_a_bad_list_of_seats_is_refused(text, cause):
    with pytest.raises(SeatingError, match=cause):
        parse_seats(text)
