"""The computer players."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pontoon_qt.model.family.match import Match
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.games import choice_in
from pontoon_qt.play.computers.sharp import sharp
from pontoon_qt.play.computers.turns import computers_move
from tests.family import make, random_step, stacked_match
from tests.helpers import any_rules, rules_of


def with_hidden_cards_swapped(view, pack, source):
    """The same table, as far as the seat that is asked can tell. Written without `seen_by`."""
    cards, dealt = list(pack.cards), set(range(len(pack.cards)))
    for number, seat in enumerate(view.seats):
        for placed in (each for hand in seat.hands for each in hand.placed):
            if placed.face_up or number == view.turn.seat:
                dealt.remove(placed.number)
    hidden = sorted(dealt)
    for place, other in zip(hidden, source.sample(hidden, len(hidden)), strict=True):
        cards[place] = pack.cards[other]

    def swapped(hand):
        placed = tuple(each._replace(card=cards[each.number]) for each in hand.placed)
        return hand._replace(
            placed=placed, hand=replace(hand.hand, cards=tuple(each.card for each in placed))
        )

    return replace(
        view, seats=tuple(seat._replace(hands=tuple(map(swapped, seat.hands))) for seat in view.seats)
    )


@pytest.mark.parametrize("seats", ["sharp,easy,sharp,sharp", "bold,careful,lucky"])
def test_a_move_does_not_change_with_cards_that_cannot_be_seen(seats):
    rules, source = rules_of("family-pontoon", match_rounds=0, starting_cash=10**6), Random(1)
    match, calls = Match(rules, parse_seats(seats), seed=1), set()
    for _ in range(150):
        match.deal()
        while action := computers_move(match.view):
            other = with_hidden_cards_swapped(match.view, match.pack, source)
            assert computers_move(other) == action
            calls.add(action.move)
            match.act(action)
    assert calls == {None, "stand", "hit", "double", "split"}


@settings(max_examples=40)
@given(any_rules(), st.integers(2, 6), st.integers(0, 999))
def test_a_move_is_legal_under_any_rules_however_the_others_play(rules, seats, seed):
    source = Random(seed)
    players = parse_seats(",".join(source.choices(["sharp", "easy", "bold", "careful", "lucky"], k=seats)))
    match = Match(replace(rules, bank="players"), players, seed=seed)
    for _ in range(100):
        if match.over:
            break
        if match.in_round:
            choice = choice_in(match.view)
            for action in (sharp(choice), computers_move(match.view)):
                assert action.seat == choice.turn.seat
                assert not choice.why_not(action.move)
                assert not choice.why_not_amount(action.move, action.amount)
        random_step(match, source)


def move_after(top, moves, seats="sharp,sharp", **changes):
    match = stacked_match(top, seats, **changes)
    match.deal()
    make(match, moves)
    _, move, amount = computers_move(match.view)
    return f"{'buy' if move else 'bet'} {amount}" if amount else move


@pytest.mark.parametrize(
    ("top", "moves", "best"),
    [
        ("AH", "", "bet 10"),
        ("6H", "", "bet 1"),
        ("KH 9C QH 9D", "bet 2", "stand"),
        ("KH 9C 4H 9D", "bet 2", "hit"),
        ("8H 9C 8D 9D", "bet 2", "split"),
        ("2H 9C 3H 9D 2S", "bet 2,buy 4", "buy 4"),
        ("AH 9C 2H 9D 3S 4S", "bet 2,buy 2,buy 2", "hit"),
        ("KH 9C 9H 2D", "bet 2,stand", "hit"),
        ("KH KC 9H QD", "bet 2,stand", "stand"),
    ],
)
def test_plain_good_moves(top, moves, best):
    assert move_after(top, moves) == best


def test_the_banker_plays_for_the_larger_stake():
    """On 16, against a likely 15 and a hand that bought a card. Only a twist can beat the second."""
    top, seats = "10H 5H KC 3H 6H 6D 2S KS", "sharp,sharp,sharp"
    assert move_after(top, "bet 10,bet 1,hit,stand,buy 1", seats) == "stand"
    assert move_after(top, "bet 1,bet 10,hit,stand,buy 20", seats) == "hit"


def test_the_rules_and_the_cash_change_the_move():
    assert move_after("AH", "", cash=[21, 200]) == "bet 3"
    assert move_after("AH 9C AD 9D", "bet 2") == "buy 4"
    assert move_after("AH 9C AD 9D", "bet 2", trick_pays="1:1") == "split"
    assert move_after("2H 9C 3H 9D 4S 6S", "bet 2,hit,hit") == "hit"
    assert move_after("2H 9C 3H 9D 4S 9S", "bet 2,hit,hit", trick_pays="1:1") == "stand"


@pytest.mark.parametrize(
    ("top", "moves", "changes", "move"),
    [
        ("AH", "", {}, "bet 1"),
        ("AH 9C 5H 9D", "bet 1", {}, "stand"),
        ("KH 9C 5H 9D", "bet 1", {}, "hit"),
        ("8H 9C 8D 9D", "bet 1", {"min_stand": 17}, "hit"),
        ("KH 8C QH 8D", "bet 1,stand", {"min_stand": 17}, "stand"),
    ],
)
def test_easy_bets_the_least_and_sticks_on_16_where_it_may(top, moves, changes, move):
    assert move_after(top, moves, "easy,easy", **changes) == move


@pytest.mark.parametrize(
    ("top", "moves", "bold", "careful", "lucky"),
    [
        ("AH", "", "bet 10", "bet 5", "bet 7"),
        ("KS", "", "bet 10", "bet 3", "bet 3"),
        ("6H", "", "bet 6", "bet 2", "bet 7"),
        ("5H 9C 6H 9D", "bet 2", "buy 4", "buy 2", "hit"),
        ("2H 9C 4H 9D", "bet 2", "buy 4", "hit", "buy 2"),
        ("KH 9C 5H 9D", "bet 2", "hit", "stand", "hit"),
        ("KH 9C 6H 9D", "bet 2", "hit", "stand", "stand"),
        ("9S 9C 9H 9D", "bet 2", "split", "stand", "stand"),
        ("2H 9C 3H 9D 4S", "bet 2,buy 3", "buy 3", "hit", "buy 2"),
        ("2H 9C 3H 9D 4S 9S", "bet 2,hit,hit", "stand", "stand", "hit"),
        ("KH 8C QH 7D", "bet 1,stand", "hit", "stand", "hit"),
    ],
)
def test_each_character_has_its_habits(top, moves, bold, careful, lucky):
    made = [move_after(top, moves, f"{kind},{kind}") for kind in ("bold", "careful", "lucky")]
    assert made == [bold, careful, lucky]


def test_a_character_bets_less_as_its_cash_runs_low():
    assert [move_after("AH", "", "bold,bold", cash=[cash, 200]) for cash in (40, 3)] == ["bet 5", "bet 1"]
