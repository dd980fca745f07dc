"""A first match's tips, and the rules for real cards."""

import re

import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtPrintSupport import QPrintDialog

from pontoon_qt.gui.table.tips import take_tip
from pontoon_qt.gui.table.tips_words import Tip
from pontoon_qt.model.family.match import Match
from pontoon_qt.model.family.seating import LIVELY_SEATS, parse_seats
from pontoon_qt.model.games import choice_in
from pontoon_qt.play.computers.turns import computers_move, easy
from pontoon_qt.storage.settings import Settings
from tests.family import make, stacked_match
from tests.helpers import rules_of


@pytest.mark.parametrize("seed", range(8))
def test_a_short_match_explains_each_thing_once_even_after_classic_pontoon(seed):
    match = Match(rules_of("family-pontoon", match_rounds=10), parse_seats(LIVELY_SEATS), seed=seed)
    settings, given = Settings(tips_given=(Tip.AIM, Tip.ACE, Tip.TRICK)), []
    while not match.over:
        match.deal()
        while match.in_round:
            if not (action := computers_move(match.view)):
                given.append(take_tip(choice_in(match.view), settings))
            match.act(action or easy(choice_in(match.view)))
    assert given[0] is Tip.FIRST_CARD
    assert [given.count(tip) for tip in (Tip.FIRST_CARD, Tip.BUYING, Tip.PAID_TRICK, Tip.BANK)] == [1] * 4


def test_among_people_a_tip_does_not_tell_of_an_ace():
    def tip(top):
        match = stacked_match(top)
        match.deal()
        make(match, "bet 1")
        return take_tip(choice_in(match.view), Settings(tips_given=(Tip.BUYING, Tip.BANK)))

    assert tip("AH 9C 5H 9D") == tip("KH 9C 6H 9D")


def test_the_rules_in_force_are_printed_or_saved_on_one_page(desk, pages, tmp_path, monkeypatch):
    desk.sit("family-pontoon", "", trick_pays="3:2", starting_cash=50)
    desk.choose("rules")
    dialog, saved, printed = desk.dialog("RulesHelp"), tmp_path / "saved.pdf", tmp_path / "printed.pdf"
    desk.replies.append(saved)
    desk.click("saveButton", dialog)
    monkeypatch.setattr(QPrintDialog, "exec", lambda box: box.printer().setOutputFileName(str(printed)) or 1)
    desk.click("printButton", dialog)
    dialog.reject()
    for path in (saved, printed):
        assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == 1
    text = QTextDocumentFragment.fromHtml(pages[-1]).toPlainText()
    assert "pays 3 to 2" in text and "give everyone 50 in counters" in text
    assert not re.search("(?i)computer|screen|key", text)
