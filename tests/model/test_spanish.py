"""Packs with no tens, a 21 that always wins, bonuses and rescue. The worked rounds are in test_cases."""

from dataclasses import replace

import pytest

from pontoon_qt import Game, Rules, RulesError
from pontoon_qt.model.records import rules_to_json
from pontoon_qt.narration.rounds import cheer, explanation, question
from pontoon_qt.storage.games.catalogue import Games
from tests.helpers import rules_of, stacked
from tests.playing import play_round

SPANISH, AUSTRALIAN = "spanish-21", "australian-pontoon"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"natural_with": ["10"]}, "tens = false needs J, Q or K in natural_with"),
        ({"shuffle_after_cards": 289}, "must be from 0 to 288 with packs = 6 and tens = false"),
        ({"five_card_trick": True}, "twenty_one_wins needs five_card_trick = false"),
        ({"charlie": 6}, "twenty_one_wins needs charlie = 0"),
        ({"dealer_peeks": False, "natural_takes": "original"}, "'original' unless dealer_peeks = true"),
        ({"twenty_one_wins": False}, "bonuses needs twenty_one_wins = true"),
        ({"draw_after_double": True}, "rescue needs draw_after_double = false"),
        ({"double_max_cards": 1}, "double_max_cards must be one of 0, 2, 3, 4, not 1"),
    ],
)
def test_a_key_is_refused_without_what_it_needs(changes, message):
    with pytest.raises(RulesError, match=f"{message}$"):
        rules_of(SPANISH, **changes)


def test_a_peek_lets_21_win_whatever_a_late_natural_would_take():
    assert rules_of(SPANISH, natural_takes="original").twenty_one_wins


def test_the_family_game_ignores_the_keys():
    keys = {"tens": False, "twenty_one_wins": True, "bonuses": True, "rescue": True, "double_max_cards": 0}
    assert rules_of("family-pontoon", natural_takes="each-hand", **keys) == rules_of("family-pontoon")


def test_older_games_keep_their_stored_rules_and_their_shuffles():
    assert rules_to_json(Rules()) == '{"title": "Pontoon"}'
    assert (
        " ".join(map(str, Game(rules_of("casino-blackjack"), seed=7).pack.cards[:6])) == "JC 8H 7C 9C 5H 4C"
    )


@pytest.mark.parametrize(
    ("base", "change", "in_a_file", "by_set"),
    [
        (AUSTRALIAN, "packs=6", 216, 216),
        (AUSTRALIAN, "packs=7", 288, 252),
        (SPANISH, "packs=4", 144, 144),
        (SPANISH, "tens=true", 216, 234),
        ("casino-blackjack", "tens=false", 234, 216),
        ("casino-blackjack", "tens=false packs=5", 234, 180),
        ("casino-blackjack", "tens=false packs=4", 144, 144),
        (AUSTRALIAN, "packs=6 shuffle_after_cards=288", 288, 288),
    ],
)
def test_an_inherited_cut_leaves_a_card_behind_it(home, tmp_path, base, change, in_a_file, by_set):
    file, games = tmp_path / "mine.toml", Games(home)
    file.write_text("\n".join([f'based_on = "{base}"', *change.split()]))
    assert games.load(str(file)).rules.shuffle_after_cards == in_a_file
    assert games.load(base, change.split()).rules.shuffle_after_cards == by_set


def test_saving_over_a_file_keeps_a_cut_that_the_tens_would_have_moved(home):
    games = Games(home)
    games.folder.mkdir(parents=True)
    (games.folder / "deep.toml").write_text('based_on = "casino-blackjack"\nshuffle_after_cards = 288')
    (games.folder / "mine.toml").write_text('based_on = "deep"\ntitle = "Mine"')
    rules = replace(games.load("mine").rules, tens=False)
    games.save(rules, "mine")
    assert games.load("mine").rules == rules


@pytest.mark.parametrize(
    ("name", "changes", "top", "moves", "legal"),
    [
        (AUSTRALIAN, {}, "5H 9C 4D 2C", "double", "stand surrender"),
        (SPANISH, {"surrender": False}, "5H 9C 6D KS 2C", "double", "stand surrender"),
        (SPANISH, {"surrender": False}, "5H 9C 6D KS", "", "hit stand double"),
        (SPANISH, {"surrender_against_ace": False}, "5H AC 6D 5S 2C", "decline double", "stand surrender"),
        (SPANISH, {}, "8H 9C 8D KS 3C 4C 2D", "split double", "stand surrender"),
        (SPANISH, {}, "2H 9C 2D KS 2C 2S 3C 3D", "hit hit hit hit", "hit stand double"),
        (SPANISH, {}, "AH 9C 5D KS 5C", "double", ""),
        (SPANISH, {}, "KH 9C 5D KS 9D", "double", ""),
        (SPANISH, {"rescue": False}, "5H 9C 6D KS 2C", "double", ""),
    ],
)
def test_exactly_these_moves_are_legal(name, changes, top, moves, legal):
    game = stacked(name, top, **changes)
    play_round(game, moves, 10)
    assert " ".join(game.legal_moves) == legal


@pytest.mark.parametrize(
    ("name", "top", "moves", "net", "why"),
    [
        (SPANISH, "7C 9C 7C KS 7C", "hit", 20, "Suited 7-7-7 pays 2 to 1"),
        (SPANISH, "7S 9C 7S KS 7C", "hit", 15, "Mixed 7-7-7 pays 3 to 2"),
        (SPANISH, "2H 9C 2D KS 2C 2S 3C 3D 3H 4S", "hit " * 6, 30, "Seven-card 21 pays 3 to 1"),
        (SPANISH, "2H 9C 3D KS 2C 3S AC", "hit " * 3, 15, "Five-card 21 pays 3 to 2"),
        (SPANISH, "2H 9C 3D KS 4C 5S 7C", "hit hit double", 20, "a doubled stake earns no bonus"),
        (SPANISH, "AH 9C AD KS KH 5C 5D", "split hit", 20, "1st hand wins, 2nd hand wins"),
        (SPANISH, "AH AC KD KS", "insure", 25, "even against another. Insurance wins 10"),
        (AUSTRALIAN, "6S KC 7S 8S AS", "hit", 30, "6-7-8 of spades pays 3 to 1"),
        (AUSTRALIAN, "5H KC 6D 2C AS", "double rescue", -10, "A rescue costs one bet, and saves the other"),
        (AUSTRALIAN, "5H KC 6D 2C AS", "double stand", -10, "takes only one bet from a doubled stake"),
        (AUSTRALIAN, "KH KC 6D AS", "surrender", -10, "takes the whole bet, even after a surrender"),
        (
            SPANISH,
            "7H 9C 7D KS 8H 4C 6H 2C",
            "split hit double rescue",
            10,
            "1st hand wins 2 to 1 (Suited 6-7-8), 2nd hand is rescued",
        ),
    ],
)
def test_a_round_is_paid_and_explained(name, top, moves, net, why):
    played = play_round(stacked(name, top), moves, 10)[-1].view.result
    assert played.net == net
    assert explanation(played).endswith(why)


def test_a_doubled_bust_loses_its_whole_stake_to_a_late_natural():
    game = stacked(AUSTRALIAN, "KH KC 5D 9C AS", double_on="any")
    assert play_round(game, "double", 10)[-1].view.result.net == -20


def test_the_best_bonus_of_a_round_is_cheered():
    game = stacked(SPANISH, "7H 9C 7S KS 7D 8S 7C 6S")
    assert cheer(play_round(game, "split hit hit", 10)[-1].view) == "6-7-8 of spades!"


def test_insurance_is_not_even_money_where_21_wins():
    assert question(stacked(SPANISH, "AH AC KD KS").deal(10)[-1].view) == "Insurance for 5?"
