"""The CSV's columns for the game's own words, the reason and the pack file."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings

from pontoon_qt import Game
from pontoon_qt.history.csv_rows import HEADER, cells
from pontoon_qt.history.export import export
from pontoon_qt.history.queries import EVERYTHING, History, Selection
from pontoon_qt.model import sentences
from pontoon_qt.model.settlement import Reason
from pontoon_qt.storage.database.rows import stored_round
from tests.benchmarks.histories import fill_history
from tests.family import family_round, stacked_family_table
from tests.helpers import any_rules
from tests.playing import all_rounds, play_round, settled_views, stacked_table


def exported(lobby, selection=EVERYTHING, unsaved=()):
    return b"".join(piece for piece, _ in export(History(lobby.database), selection, "csv", unsaved))


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize(
    ("game", "top", "moves", "words", "reason"),
    [
        ("pontoon", "5H 10C 6H 9C 9H", "stand stand", "twist stick", "higher total"),
        ("pontoon", "KH 10C 8H 9C", "stand", "stick", "lower total"),
        ("pontoon", "KH 10C 9H 9C", "stand", "stick", "tie"),
        ("pontoon", "KH 10C 9H 9C 5H", "hit", "twist", "bust"),
        ("pontoon", "KH 10C 9H 6C QC", "stand", "stick", "dealer bust"),
        ("pontoon", "AH 10C KH 9C", "", "", "pontoon"),
        ("pontoon", "KH AC 9H KC", "stand", "stick", "dealer pontoon"),
        ("pontoon", "2H 10C 3H 9C 2D 3D 4D", "hit hit hit", "twist twist twist", "five card trick"),
        ("ace-jack", "AH JH 10C 9C", "", "", "blackjack"),
        (
            "casino-blackjack",
            "8H 9C 8D 10C KH 3H KD",
            "split stand double",
            None,
            "lower total | higher total",
        ),
    ],
)
def test_moves_are_in_the_games_own_words_and_each_hand_has_its_reason(
    start, game, top, moves, words, reason
):
    play_round(stacked_table(lobby := start(), game, top), moves)
    (row,) = rows_of(exported(lobby))
    assert list(row.items())[-3:] == [
        ("game_moves", moves if words is None else words),
        ("reason", reason),
        ("pack_file", ""),
    ]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(any_rules())
def test_reasons_agree_with_the_engine_under_any_rules(rules):
    plain = {
        Reason.BUST: "bust",
        Reason.SURRENDERED: "surrendered",
        Reason.DEALER_BUST: "dealer bust",
        Reason.TIE: "tie",
        Reason.ORIGINAL_BET_ONLY: "first bet only",
        Reason.RESCUED: "rescued",
        Reason.TWENTY_ONE: "21 wins",
        Reason.ONE_BET: "one bet",
    }
    names = {"natural": rules.words, "trick": "five card trick", "charlie": "charlie"}
    for view in settled_views(Game(rules, seed=1), 1, 40):
        theirs = names.get(view.result.dealer.kind(rules))
        lost = f"dealer {theirs}" if theirs else "lower total"
        expected = [
            (hand.bonus and f"bonus {hand.bonus}")
            or plain.get(hand.reason)
            or (names.get(hand.kind, "higher total") if hand.net > 0 else lost)
            for hand in view.result.hands
        ]
        assert cells(stored_round(view, 1, "own"))[HEADER.index("reason")].split(" | ") == expected


@pytest.mark.parametrize(
    ("game", "top", "moves", "reason"),
    [
        ("spanish-21", "8H 9C 6H KS 7H", "hit", "bonus suited-678"),
        ("spanish-21", "8H 9C 6H KS 7H", "double", "21 wins"),
        ("spanish-21", "AH KC KD AS", "", "21 wins"),
        ("spanish-21", "KH 9C 6D KS", "surrender", "surrendered"),
        ("spanish-21", "5H 9C 6D KS 2C", "double rescue", "rescued"),
        ("australian-pontoon", "5H KC 6D 2C AS", "double stand", "one bet"),
        ("australian-pontoon", "KH KC 6D AS", "surrender", "one bet"),
    ],
)
def test_bonuses_and_rescues_are_named(start, game, top, moves, reason):
    play_round(stacked_table(lobby := start(), game, top), moves)
    (row,) = rows_of(exported(lobby))
    assert (row["moves"], row["game_moves"]) == (moves.replace("rescue", "surrender"), moves)
    assert row["reason"] == reason


def test_a_natural_that_takes_only_the_first_bet_is_the_reason(start):
    table = stacked_table(lobby := start(), "european-blackjack", "5H KC 6H 9H AC", natural_takes="original")
    play_round(table, "double")
    assert rows_of(exported(lobby))[0]["reason"] == "first bet only"


def test_a_family_seats_reason_is_against_the_banker(start):
    table = stacked_family_table(lobby := start(), "KH 5H 10C 9H 6H 6C KD QC", "person,person,person")
    family_round(table, "bet 1,bet 2,stand,buy 2,hit")
    rows = rows_of(exported(lobby, Selection(family=True)))
    assert [(row["game_moves"], row["reason"]) for row in rows] == [
        ("bet 1, stick", "banker bust"),
        ("bet 2, buy 2", "banker bust"),
        ("twist", ""),
    ]


@pytest.mark.parametrize("saved", [True, False])
@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1.txt", "'=1+1.txt"),
        ("007", "'007"),
        ('a, "b".txt', 'a, "b".txt'),
        ("leçon.txt", "leçon.txt"),
        ("a\udcff.txt", "a?.txt"),
    ],
    ids=ascii,
)
def test_a_pack_files_name_stays_text_and_gives_no_folder_away(start, home, name, cell, saved):
    fill_history(home, 600 * saved)
    play_round(stacked_table(lobby := start(), "pontoon", "AH 10C KH 9C", source=Path("secret", name)))
    unsaved = [] if saved else all_rounds(History(lobby.database))
    if not saved:
        list(History(lobby.database).clear())
    data = exported(lobby, unsaved=unsaved)
    assert rows_of(data)[-1]["pack_file"] == cell
    assert data.startswith(b"\xef\xbb\xbf") != cell.isascii()


def test_a_translation_would_change_nothing(start, home, monkeypatch):
    fill_history(home, 200)
    family_round(stacked_family_table(lobby := start(), "KH 10C 9H 9C"), "bet 1,stand,stand")
    english = [exported(lobby, Selection(family=family)) for family in (False, True)]
    # Modules hold `say` itself, so it is its body that is swapped.
    monkeypatch.setattr(sentences.say, "__code__", (lambda template, /, **fields: "翻訳").__code__)
    assert sentences.say("twist") == "翻訳"
    assert [exported(lobby, Selection(family=family)) for family in (False, True)] == english
