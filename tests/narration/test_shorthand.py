import pytest

from pontoon_qt.gui.lobby.words import particulars
from pontoon_qt.gui.table.rulebooks.rulebook import full_rules
from pontoon_qt.gui.table.words import window_title
from pontoon_qt.narration.shorthand import shorthand, with_shorthand
from tests.helpers import rules_of


@pytest.mark.parametrize(
    ("name", "changes", "short"),
    [
        ("casino-blackjack", {}, "6D S17 DAS LS 75%"),
        ("spanish-21", {}, "6D S17 DAS HSA LS DDR 75%"),
        ("australian-pontoon", {}, "8D H17 D9 DAS RSA LS DDR OBBO 75%"),
        ("european-blackjack", {}, "6D S17 DAS ENHC 75%"),
        ("european-blackjack", {"natural_takes": "original", "surrender": True}, "6D S17 DAS ES OBO 75%"),
        (
            "european-blackjack",
            {"surrender": True, "surrender_against_ace": False},
            "6D S17 DAS ES10 ENHC 75%",
        ),
        ("casino-blackjack", {"dealer_hits_soft_to": 17, "natural_pays": "6:5"}, "6D H17 6:5 DAS LS 75%"),
        ("casino-blackjack", {"double_on": "10-11", "double_after_split": False}, "6D S17 D10 NDAS LS 75%"),
        ("casino-blackjack", {"packs": 8, "resplit_aces": True}, "8D S17 DAS RSA LS 56%"),
        ("casino-blackjack", {"max_hands": 1, "resplit_aces": True, "shuffle_after_rounds": 1}, "6D S17 LS"),
        *((name, {}, "") for name in ("pontoon", "ace-jack", "family-pontoon")),
    ],
)
def test_the_shorthand_follows_the_rules(name, changes, short):
    assert list(shorthand(rules_of(name, **changes))) == short.split()


def test_it_stands_beside_the_name_and_help_spells_it_out():
    rules, named = rules_of("casino-blackjack"), "Casino Blackjack (6D, S17, DAS, LS, 75%)"
    assert window_title(rules).startswith(named) and particulars(rules).startswith(named)
    assert "DAS: Double after a split." in full_rules(rules)["In players' shorthand"]


def test_the_classic_game_shows_none():
    rules = rules_of("pontoon")
    assert (with_shorthand(rules), particulars(rules)) == ("Pontoon", "")
    assert "In players' shorthand" not in full_rules(rules)
