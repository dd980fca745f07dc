"""Putting a pack in order by hand."""

from random import Random

import pytest

from pontoon_qt import Game, Pack
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.packs.draft import PackDraft, first_deal
from tests.helpers import cards, rules_of


@pytest.mark.parametrize(
    ("chosen", "move", "number", "top", "now"),
    [
        ([3, 1], "move_before", 0, "4H 2H AH 3H 5H", [0, 1]),
        ([0, 4], "move_before", 3, "2H 3H AH 5H 4H", [2, 3]),
        ([0, 2], "move_by", 1, "2H AH 4H 3H 5H", [1, 3]),
        ([2, 4], "move_by", -13, "3H AH 5H 2H 4H", [0, 2]),
        ([0], "move_by", 99, "2H 3H 4H 5H 6H", [51]),
    ],
)
def test_moves(chosen, move, number, top, now):
    draft = PackDraft(1)
    draft.chosen = chosen
    getattr(draft, move)(number)
    assert (draft.pack.cards[:5], list(draft.chosen)) == (cards(top), now)


def test_a_move_that_changes_nothing_is_not_a_step():
    draft = PackDraft(1)
    draft.chosen = [0]
    draft.move_by(-1)
    draft.move_before(1)
    assert not draft.can_undo and not draft.is_unsaved


@pytest.mark.parametrize("packs", range(1, 9))
def test_any_edits_keep_the_pack_whole_and_can_be_undone_and_redone(packs):
    source, draft = Random(packs), PackDraft(packs)
    for _ in range(20):
        draft.chosen = source.sample(range(52 * packs), source.randint(1, 6))
        held = sorted(str(draft.slots[place].card) for place in draft.chosen)
        source.choice((draft.move_before, lambda n: draft.move_by(n - 26)))(source.randint(0, 52 * packs))
        assert sorted(str(draft.pack.cards[place]) for place in draft.chosen) == held
    edited = draft.pack.cards
    while draft.can_undo:
        draft.undo()
    assert draft.pack.cards == Pack.new(packs).cards != edited
    while draft.can_redo:
        draft.redo()
    assert draft.pack.cards == edited
    draft.sort()
    assert draft.pack.cards == Pack.new(packs).cards


@pytest.mark.parametrize("deal", ["alternate", "pairs"])
def test_the_players_cards_are_those_that_a_game_deals(deal):
    rules, pack = rules_of(deal=deal), Pack.new()
    game = Game(rules, pack)
    game.deal()
    marks = [player is not None for player in first_deal(pack, rules, ())]
    assert len(marks) == 4
    assert tuple(pack.cards[place] for place in range(4) if marks[place]) == game.view.hands[0].cards


def test_every_box_is_marked_though_the_cash_would_not_cover_them_all():
    rules = rules_of("casino-blackjack", starting_cash=5)
    deal = first_deal(Pack.new(6), rules, (), Boxes.parse("person,person,person"))
    assert [who and who.seat for who in deal] == [0, 1, 2, None] * 2
