"""The package as a stranger meets it."""

import dataclasses
import doctest
import itertools
import pickle
import subprocess
import sys
from copy import deepcopy
from decimal import Decimal

import pytest

import pontoon_qt
from pontoon_qt import Card, Game, Hand, IllegalMove, Move, Pack, RulesError, advise, edge, load_rules
from tests.helpers import BUILT_IN, DATA, cards, rules_of, stacked

STAKES = rules_of("ace-jack")


def test_the_example_in_the_docs_runs():
    results = doctest.testfile(str(DATA.parents[1] / "docs" / "command-line.md"), False, encoding="utf-8")
    assert (results.failed, results.attempted > 5) == (0, True)


@pytest.mark.parametrize("copy", [deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_game_can_be_copied_to_try_a_move(copy):
    game = Game(load_rules(), Pack.new(1, cards("10C 9D 6H 10S")))
    game.deal()
    trial = copy(game)
    trial.play(Move.HIT)
    assert (len(game.view.hands[0].cards), len(trial.view.hands[0].cards)) == (2, 3)


PROMISED = {
    "Bonus": "pays FIVE_CARDS SIX_CARDS SEVEN_CARDS MIXED_678 SUITED_678 SPADES_678 MIXED_777 SUITED_777 SPADES_777",
    "Card": "rank suit points parse",
    "Event": "what view hand move",
    "Game": "deal play legal_moves why_not rules pack phase view cash bet broke cards_seen",
    "Hand": "cards from_split doubled surrendered hard_total total soft with_card kind",
    "HandResult": "hand kind stake outcome reason net bonus",
    "Happening": "SHUFFLED BET DEALT ASKED MUST_HIT MOVED PLAYER_DREW PEEKED REVEALED DEALER_DREW SETTLED",
    "IllegalMove": "",
    "Kind": "NATURAL TRICK TOTAL BUST SURRENDERED CHARLIE",
    "Move": "HIT STAND DOUBLE SPLIT SURRENDER INSURE DECLINE word",
    "Outcome": "WIN LOSE PUSH",
    "Pack": "new for_rules packs cards dealt deal restore shuffle",
    "Phase": "BETTING INSURANCE PLAYING",
    "Reason": "BUST SURRENDERED DEALER_BUST BETTER_HAND TIE ORIGINAL_BET_ONLY RESCUED TWENTY_ONE BONUS ONE_BET",
    "Recommendation": "best values",
    "Round": "rules shuffled cash_before bet dealt moves hands dealer insurance net cash outcome",
    "Rules": "",
    "RulesError": "",
    "View": "rules cash bet hands dealer active insured rounds_since_shuffle cards_since_shuffle position"
    " result legal_moves",
    "advise": "",
    "edge": "",
    "load_rules": "",
}


@pytest.mark.parametrize("name", PROMISED)
def test_what_a_release_offered_is_still_there(name):
    assert name in pontoon_qt.__all__
    offered = getattr(pontoon_qt, name)
    assert set(PROMISED[name].split()) <= {
        *dir(offered),
        *vars(offered),
        *getattr(offered, "__annotations__", ()),
    }


def test_nothing_is_exported_without_being_pinned():
    assert set(pontoon_qt.__all__) == set(PROMISED)


def test_importing_loads_no_heavy_library():
    code = "import sys, pontoon_qt; print({'PySide6', 'numpy', 'sqlite3', 'platformdirs'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_rules_load_by_name_or_file_and_write_nothing(tmp_path, home):
    assert [load_rules(name) for name in BUILT_IN] == [rules_of(name) for name in BUILT_IN]
    (tmp_path / "mine.toml").write_text("packs = 2")
    assert load_rules(tmp_path / "mine.toml") == dataclasses.replace(load_rules(), packs=2)
    assert not home.exists()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Card(10, "H"), ValueError, "Rank 10 with suit 'H' is not a card"),
        (lambda: Card.parse(""), ValueError, "not a card"),
        (lambda: Hand(("AH", "KS")), TypeError, "'AH' is not a Card"),
        (lambda: Pack(["AH"]), TypeError, "'AH' is not a Card"),
        (lambda: Pack([]), ValueError, "each of the 52 cards"),
        (lambda: Pack(Pack.new().cards[1:] + cards("KS")), ValueError, "each of the 52 cards"),
        (lambda: Pack.new(0), ValueError, "from 1 up, not 0"),
        (lambda: Pack.new(1, cards("AH AH")), ValueError, "AH only 1 time"),
        (lambda: [pack.deal() for pack in [Pack.new()] * 53], IndexError, "Every card has been dealt"),
        (lambda: load_rules("ponton"), RulesError, "Did you mean pontoon"),
        (lambda: advise(Game(STAKES)), IllegalMove, "deal first"),
        (lambda: advise(STAKES), TypeError, "must be a Game, not Rules"),
        (lambda: edge("pontoon"), TypeError, "load_rules"),
        (lambda: edge(rules_of("family-pontoon")), RulesError, "against the house"),
        (lambda: Game("pontoon"), TypeError, "load_rules"),
        (lambda: Game(STAKES, Pack.new().cards), TypeError, "must be a Pack, not tuple"),
        (lambda: Game(STAKES, Pack.new(2)), ValueError, "needs 1 pack"),
        (lambda: Game(STAKES, Pack.new(tens=False)), ValueError, "needs a pack with tens"),
        (lambda: Game(rules_of(tens=False), Pack.new()), ValueError, "needs a pack without tens"),
        (lambda: Pack.new(1, cards("10H"), tens=False), ValueError, "no tens, so no 10H"),
        (lambda: Pack(card for card in Pack.new().cards if card.rank != "9"), ValueError, "but the tens"),
        (lambda: Game(STAKES, seed=1.0), TypeError, "seed must be a whole number"),
        (lambda: Game(STAKES, cash=10.1), TypeError, "an int or a Decimal"),
        (lambda: Game(STAKES, cash=-1), ValueError, "from 0"),
        (lambda: Game(STAKES, cash=Decimal("0.001")), ValueError, "hundredths"),
        (lambda: Game(STAKES, cash=Decimal("NaN")), ValueError, "hundredths"),
        (lambda: Game(rules_of(), cash=10), ValueError, "no stakes"),
        (lambda: Game(STAKES).play("fold"), ValueError, "'fold' is not a move. The moves are hit, stand"),
    ],
)
def test_a_bad_argument_gets_a_clear_error(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize(
    ("changes", "keys"),
    [
        ({"hole_card": False}, ("hole_card", "dealer_shows")),
        ({"hole_card": False, "dealer_shows": 1, "dealer_peeks": True}, ("hole_card", "dealer_peeks")),
        ({"charlie": 5}, ("charlie", "five_card_trick")),
        ({"insurance": True}, ("insurance", "dealer_shows")),
        ({"min_bet": 2}, ("min_bet", "max_bet")),
        ({"min_bet": 1001, "max_bet": 2000}, ("min_bet", "starting_cash")),
        ({"shuffle_after_cards": 53}, ("shuffle_after_cards", "packs")),
        ({"packs": True}, ("packs",)),
        ({"packs": 9}, ("packs",)),
        ({"stakes": 1}, ("stakes",)),
        ({"natural_with": []}, ("natural_with",)),
        ({"ties": "player"}, ("ties",)),
    ],
)
def test_bad_rules_are_refused_naming_the_keys(changes, keys):
    with pytest.raises(RulesError) as refusal:
        dataclasses.replace(load_rules(), **changes)
    assert refusal.value.keys == keys
    assert all(key in str(refusal.value) for key in keys)


def test_advice_is_the_same_whatever_is_hidden():
    games = [stacked("casino-blackjack", f"8S AH 8C {hidden}") for hidden in ("9D 2C 2D", "5D KC QD")]
    for game in games:
        game.deal()
    assert advise(games[0]).values == pytest.approx({Move.INSURE: 1.5 * 96 / 309 - 0.5, Move.DECLINE: 0})
    for expected in (Move.DECLINE, Move.SPLIT):
        one, other = map(advise, games)
        assert one == other
        assert (one.best, tuple(one.values)) == (expected, games[0].legal_moves)
        for game in games:
            game.play(expected)


def test_a_move_may_be_given_by_either_name():
    game = Game(rules_of(), Pack.new())
    game.deal()
    assert game.why_not("stick") == "You need 16 to stick"
    assert Move.HIT in [event.move for event in game.play("twist")]


def test_two_games_given_one_pack_do_not_share_it():
    pack = Pack.new()
    assert Game(STAKES, pack).deal() == Game(STAKES, pack).deal()
    assert (pack.dealt, pack.cards) == ((), Pack.new().cards)


def test_a_hand_made_from_a_list_is_a_value_like_any_other():
    assert {Hand(list(cards("AH 6C")))} == {Hand(cards("AH 6C"))}


def test_views_and_events_are_equal_and_matched_by_their_public_fields():
    names = (
        "rules cash bet hands dealer active insured rounds_since_shuffle cards_since_shuffle position result"
    )
    assert pontoon_qt.View.__match_args__ == tuple(names.split())
    game = Game(rules_of(), Pack.new(1, cards("2H 9C 3H 9D KH QH")))
    events = [*game.deal(), *game.play("stick"), *game.play("twist")]
    assert events == [pontoon_qt.Event(each.what, each.view, each.hand, each.move) for each in events]
    assert dataclasses.replace(pontoon_qt.View(game.rules, 7, 2), bet=3).bet == 3
    pairs = list(itertools.combinations([event.view for event in events], 2))
    assert [one == other for one, other in pairs] == [repr(one) == repr(other) for one, other in pairs]
    assert any(one == other for one, other in pairs)
