from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QApplication, QTableWidget

from pontoon_qt import Game
from pontoon_qt.gui.workings.steps import Routine, figures, steps_of
from pontoon_qt.history.queries import EVERYTHING
from tests.helpers import any_rules
from tests.playing import random_events

DEAL = [
    "initial_deal: A new round begins",
    "deal_card: Card 1 to you: A♥",
    "deal_card: Card 2 to the computer, face down",
    "deal_card: Card 3 to you: 5♠",
    "assess_hand: 11 + 5 = 16",
    "deal_card: Card 4 to the computer, face down",
    "human_plays: Stick or twist?",
]
TOP = "AH 9C 5S 6D 4C 3D"


def steps(desk):
    table = desk.find("stepList", QTableWidget)
    return [f"{table.item(row, 0).text()}: {table.item(row, 1).text()}" for row in range(table.rowCount())]


def shown(desk):
    return [desk.text(f"{name}Label") for name in ("routine", "yours", "theirs", "place")]


def test_it_is_off_until_asked_for_and_then_follows_a_round_even_after_a_restart(desk):
    desk.sit("pontoon", TOP)
    assert not desk.find("workingsDock").isVisible()
    desk.choose("workings")
    assert (steps(desk), shown(desk)) == (DEAL, ["human_plays", "16", "?", "5"])
    desk.restart()
    assert steps(desk) == DEAL
    desk.activate()
    desk.press("ts")
    assert steps(desk)[len(DEAL) :] == [
        "human_plays: You twist",
        "deal_card: Card 5 to you: 4♣",
        "assess_hand: 11 + 5 + 4 = 20",
        "human_plays: Stick or twist?",
        "human_plays: You stick",
        "display_cards: Computer: 9♣ 6♦",
        "assess_hand: 9 + 6 = 15",
        "computer_plays: 15 is under 17, so the computer twists",
        "deal_card: Card 6 to the computer: 3♦",
        "assess_hand: 9 + 6 + 3 = 18",
        "computer_plays: Computer sticks on 18",
        "compare_scores: 20 beats 18. You win – congratulations",
        "restore_pack: 6 cards go to the back",
    ]
    for _ in range(5):
        desk.click("earlierButton")
    assert shown(desk) == ["computer_plays", "20", "15", "6"]


def test_it_goes_back_and_forth_with_a_replay(desk):
    desk.sit("pontoon", TOP)
    desk.press("ts")
    desk.choose("workings")
    whole = steps(desk)
    desk.window.history_room.replay(desk.window.history.newest(EVERYTHING, 1)[0])
    assert steps(desk) == DEAL
    desk.click("forwardButton")
    assert steps(desk) == whole[: len(DEAL) + 4]
    desk.click("backButton")
    assert steps(desk) == DEAL


def test_a_hidden_card_changes_nothing_in_it(desk):
    desk.choose("workings")
    seen = []
    for top in (TOP, "AH 2C 5S KD 4C"):
        desk.replies += ["Start afresh"] * len(seen)
        desk.sit("pontoon", top)
        desk.press("t")
        seen.append(steps(desk))
        while desk.find("earlierButton").isEnabled():
            desk.click("earlierButton")
            seen[-1] += shown(desk)
    assert seen[0] == seen[1]


def test_a_family_match_has_no_workings(desk):
    desk.choose("workings")
    desk.sit("family-pontoon", TOP)
    assert (steps(desk), bool(desk.text("waitingLabel", desk.find("workingsDock")))) == ([], True)


@settings(max_examples=40)
@given(any_rules(), st.integers(0, 999))
def test_in_any_game_each_card_is_dealt_once_from_its_place_and_every_sum_is_right(rules, seed):
    events = list(random_events(Game(rules, seed=seed), seed, 1))
    told = [step for before, event in pairwise(events[:1] + events) for step in steps_of(event, before.view)]
    places = [int(figures(step)[2]) for step in told if step.routine is Routine.DEAL]
    assert places == list(range(2, 2 + len(events[-1].view.result.dealt) if events else 2))
    for step in told:
        terms, equals, total = step.text.partition(":")[0].partition(" = ")
        assert not equals or sum(map(int, terms.split(" + "))) == int(total)


def test_the_chosen_step_stays_in_sight_as_the_list_loses_room(desk):
    desk.sit("pontoon", TOP)
    desk.choose("workings")
    desk.press("ts")
    table = desk.find("stepList", QTableWidget)
    table.setFixedHeight(100)
    QApplication.processEvents()
    assert table.viewport().rect().contains(table.visualRect(table.currentIndex()).center())


def test_a_twist_on_a_soft_total_is_explained_as_on_the_felt(desk):
    desk.sit("pontoon", "KH AC QH 7D 10C")
    desk.press("s")
    desk.choose("workings")
    assert "computer_plays: The computer must twist on 18 while its ace counts as 11" in steps(desk)
