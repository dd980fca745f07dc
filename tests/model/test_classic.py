"""A test for each correction to the classic pseudocode, named after the line at fault."""

from collections import Counter
from itertools import islice

import pytest

from pontoon_qt import Game, Happening, Kind, Outcome, Pack
from pontoon_qt.packs.refusals import PackError
from pontoon_qt.packs.text import format_pack, parse_pack
from tests.helpers import cards, hand, rules_of, stacked
from tests.playing import play_round, random_events, random_rounds


def test_125_a_players_pontoon_wins():
    assert stacked("pontoon", "AH 10C KH QC").deal()[-1].view.result.outcome is Outcome.WIN


def test_236_a_pontoon_is_recognised():
    kinds = [hand(codes).kind(rules_of()) for codes in ("AH JC", "QS AD", "AH KH", "AH 10C")]
    assert kinds == [Kind.NATURAL] * 3 + [Kind.TOTAL]


def test_249_each_card_counts_once():
    assert hand("5H KC 4D").total == 19


def test_253_ten_is_added_only_for_an_ace_and_only_if_it_fits():
    assert [hand(codes).total for codes in ("2H 3C", "AH 5C", "AH 5C 6D", "AH AC")] == [5, 16, 12, 12]


def test_019_the_shuffle_comes_before_rounds_9_and_17():
    rounds = random_rounds(Game(rules_of(), seed=1), 1, 26)
    assert [number for number, played in enumerate(rounds, 1) if played.shuffled] == [9, 17, 25]


def test_045_the_shuffle_comes_before_the_deal():
    game = Game(rules_of(), Pack.new(), seed=1)
    assert not any(played.shuffled for played in random_rounds(game, 1, 8))
    shuffled, bet, first_card = islice(random_events(game, 1, 1), 3)
    assert (shuffled.what, shuffled.view.hands, bet.what) == (Happening.SHUFFLED, (), Happening.BET)
    assert first_card.view.cards_since_shuffle == 1


def test_160_each_round_starts_from_the_top_of_the_restored_pack():
    game = stacked("pontoon", "KH 10C QH 9C 2S 3S 4S 5S")
    play_round(game, "stand")
    assert game.pack.cards[-4:] == cards("KH 10C QH 9C")
    assert game.deal()[-1].view.hands[0].cards == cards("2S 4S")


def test_178_thirteen_cards_a_line():
    assert [len(line.split()) for line in format_pack(Pack.new()).splitlines()] == [13] * 4


def test_192_odd_and_even_orders_both_occur():
    place = {card: index for index, card in enumerate(Pack.new().cards)}
    parities = Counter()
    for seed in range(400):
        order = [place[card] for card in Game(rules_of(), seed=seed).pack.cards]
        parities[sum(a > b for index, a in enumerate(order) for b in order[index:]) % 2] += 1
    assert 160 < parities[0] < 240


def test_200_a_file_is_accepted_if_it_holds_exactly_52_different_cards():
    text = format_pack(Pack.new()).encode()
    assert parse_pack(text, 1).cards == Pack.new().cards
    for wrong in (text.replace(b"KS", b""), text + b"KS", text.replace(b"KS", b"AH")):
        with pytest.raises(PackError, match="KS"):
            parse_pack(wrong, 1)


def test_029_there_is_no_sixth_card():
    game = stacked("pontoon", "2H 10C 2C 9C 2D 2S 3H")
    play_round(game, "hit hit hit")
    assert (game.view.result.hands[0].kind, game.legal_moves) == (Kind.TRICK, ())


def test_041_the_computer_does_not_draw_against_a_pontoon():
    assert stacked("pontoon", "AH 2C KH 3C").deal()[-1].view.dealer == cards("2C 3C")


def test_104_the_computer_shows_its_cards_after_a_bust():
    assert play_round(stacked("pontoon", "KH 2C QH 3C 5S"), "hit")[-1].view.dealer == cards("2C 3C")
