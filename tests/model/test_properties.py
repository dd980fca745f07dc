"""What holds under any rules and any play."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pontoon_qt import Game, Happening, IllegalMove, Move, Pack, Phase
from pontoon_qt.narration import rounds as words
from pontoon_qt.play.replay import positions, replay
from pontoon_qt.storage.database.rows import stored_round
from tests.helpers import any_rules
from tests.playing import random_events, random_rounds, random_step


def over_any_game(test):
    return settings(max_examples=60)(given(rules=any_rules(), seed=st.integers(0, 10**6))(test))


@over_any_game
def test_no_card_is_lost_or_doubled(rules, seed):
    game = Game(rules, seed=seed)
    for played in random_rounds(game, seed, 20):
        on_felt = [card for result in played.hands for card in result.hand.cards] + [*played.dealer.cards]
        assert Counter(on_felt) == Counter(played.dealt)
    assert Counter(game.pack.cards) == Counter(rules.all_cards)


@over_any_game
def test_cash_is_the_sum_of_the_nets_and_changes_only_at_settlement(rules, seed):
    rules = replace(rules, stakes=True)
    cash = rules.starting_cash
    for event in random_events(Game(rules, seed=seed), seed, 20):
        if played := event.view.result:
            assert sum(result.stake for result in played.hands) <= cash
            cash += sum(result.net for result in played.hands) + played.insurance
        assert event.view.cash == cash >= 0
        assert cash * 100 % 1 == 0


@over_any_game
def test_shuffles_come_exactly_when_due(rules, seed):
    rounds = dealt = 0
    for played in random_rounds(Game(rules, seed=seed), seed, 25):
        limits = ((rules.shuffle_after_rounds, rounds), (rules.shuffle_after_cards, dealt))
        assert played.shuffled == any(limit and used >= limit for limit, used in limits)
        rounds, dealt = (0, 0) if played.shuffled else (rounds, dealt)
        rounds, dealt = rounds + 1, dealt + len(played.dealt)


@over_any_game
def test_only_legal_moves_change_anything(rules, seed):
    game, source = Game(rules, seed=seed), Random(seed)
    for _ in range(15):
        before, legal = (game.snapshot(), game.view), game.legal_moves
        assert bool(legal) == (game.phase is not Phase.BETTING)
        must_twist = {Move.STAND} if legal == (Move.HIT,) else set()
        for move in set(Move) - set(legal) - must_twist:
            with pytest.raises(IllegalMove) as refusal:
                game.play(move)
            assert str(refusal.value) == game.why_not(move)
        with pytest.raises(IllegalMove):
            game.deal(None if legal else rules.max_bet + 1)
        assert (game.snapshot(), game.view) == before
        if not game.broke:
            random_step(game, source)


def all_that_is_told(events):
    """The events before the dealer's cards are turned over, and everything said of them."""
    told = []
    for event in events:
        if event.what is Happening.REVEALED:
            break
        view = event.view
        said = (words.announcement(event), words.spoken_dealer(view), words.dealer_total(view))
        told.append((event, said, words.question(view)))
    return told


@over_any_game
def test_nothing_seen_or_said_depends_on_a_hidden_card(rules, seed):
    rules = replace(rules, hole_card=True)
    order = list(Game(rules, seed=seed).pack.cards)
    changed = order.copy()
    for place in ((1, 3) if rules.deal == "alternate" else (2, 3))[rules.dealer_shows :]:
        changed[place], changed[-place] = changed[-place], changed[place]
    one, other = (
        all_that_is_told(random_events(Game(rules, Pack(cards)), seed, 1)) for cards in (order, changed)
    )
    # Only a peek may end one of the rounds sooner.
    shared = min(len(one), len(other)) if rules.dealer_peeks else None
    assert one[:shared] == other[:shared]
    assert one[-1][0].view.dealer.count(None) == 2 - rules.dealer_shows


@over_any_game
def test_a_game_restored_before_every_step_plays_the_same(rules, seed):
    game, twin = Game(rules, seed=seed), Game(rules, seed=seed)
    for step in range(15):
        twin = Game.restored(rules, twin.snapshot())
        assert twin.view.position == game.view.position
        if not game.broke:
            assert random_step(twin, Random(step)) == random_step(game, Random(step))


@over_any_game
def test_a_stored_round_replays_the_same(rules, seed):
    game = Game(rules, seed=seed)
    for number in range(5):
        if live := list(random_events(game, number, 1)):
            played = live[-1].view.result
            row = stored_round(live[-1].view, 1, "pontoon")
            assert replay(row)[-1].view.result == replace(played, shuffled=False)
            assert positions(row) == [event.view.position for event in live if event.view.position]
            assert [(event.what, event.view.hands, event.view.dealer) for event in replay(row)] == [
                (event.what, event.view.hands, event.view.dealer) for event in live[played.shuffled :]
            ]
