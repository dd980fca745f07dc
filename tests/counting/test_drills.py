from collections import Counter
from contextlib import closing
from dataclasses import replace
from fractions import Fraction
from math import floor
from random import Random

import pytest

from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.drills import Countdown, Scorer, TrayJudging, TrueCounting
from pontoon_qt.model.cards import FULL_PACK
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.scores import Score
from pontoon_qt.storage.files import StorageError
from pontoon_qt.training.memory import Learning
from tests.helpers import rules_of

COUNTS = built_in_counts()
HI_LO = COUNTS["hi-lo"]


@pytest.fixture
def learning(home):
    with closing(Database(home)) as database:
        yield Learning(database)


@pytest.mark.parametrize("name", COUNTS)
@pytest.mark.parametrize("at_a_time", [1, 2])
def test_a_countdown_shows_each_card_once_but_for_those_held_back(name, at_a_time):
    count, seen = COUNTS[name], []
    drill = Countdown(count, at_a_time, 0, Random(3))
    for _ in range(2):
        drill.ask()
        seen = []
        while drill.showing:
            seen += drill.showing
            assert (len(drill.showing), drill.left) == (at_a_time, 48 - len(seen))
            drill.deal()
        assert Counter(seen + drill.held_back) == Counter(FULL_PACK)
        assert drill.is_right(sum(count.tags[card.points - 1] for card in seen))
        assert not drill.is_right(drill.answer + 0.5)


@pytest.mark.parametrize(
    ("rules", "packs", "answers"),
    [
        (rules_of("pontoon"), 6, [half / 2 for half in range(3, 12)]),
        (rules_of("casino-blackjack", packs=8, shuffle_after_cards=416), 8, [n / 2 for n in range(1, 16)]),
        (rules_of("casino-blackjack", packs=2, shuffle_after_cards=78), 2, [n / 4 for n in range(2, 8)]),
        (rules_of("casino-blackjack", packs=1, shuffle_after_cards=1), 1, [0.25, 0.5, 0.75]),
    ],
)
def test_a_tray_has_one_plain_answer_and_never_the_last_one(rules, packs, answers):
    drill, asked = TrayJudging(rules, Random(1)), [None]
    for _ in range(200):
        drill.ask()
        left = packs - drill.discards / 52
        assert abs(left - drill.answer) <= drill.step / 4 and drill.is_right(round(left, 1))
        assert [each for each in answers if drill.is_right(each)] == [drill.answer] != asked[-1:]
        asked.append(drill.answer)
    assert (drill.packs, sorted(set(asked[1:]))) == (packs, answers)


@pytest.mark.parametrize("name", ["hi-lo", "halves"])
def test_a_true_count_is_rounded_down_from_the_figures_shown(name):
    drill, signs, halves = TrueCounting(COUNTS[name], rules_of("double-deck"), Random(2)), set(), set()
    for _ in range(100):
        drill.ask()
        assert drill.unseen % 13 == 0
        assert drill.answer == floor(Fraction(drill.running) / Fraction(drill.unseen, 52))
        signs.add(drill.answer < 0)
        halves.add(drill.running % 1)
    assert (signs, 0.5 in halves) == ({True, False}, name == "halves")


def tries(learning, drill, *times):
    """A time below 0 is that of a wrong answer."""
    now, records = [100], []
    scorer = Scorer(learning, lambda: now[0])
    for seconds in times:
        scorer.start(drill)
        now[0] += abs(seconds)
        records.append(scorer.answer(drill, drill.answer + (seconds < 0)).record)
        now[0] += 1000
    return scorer, records


def test_bests_are_for_right_answers_and_for_each_count_and_way_of_dealing(learning):
    assert tries(learning, Countdown(HI_LO, 1, 0, Random(1)), 40, -5, 30, 35)[1] == [
        False,
        False,
        True,
        False,
    ]
    later = Scorer(learning, float)
    renamed = Countdown(replace(HI_LO, title="Mine"), 1, 0, Random())
    assert later.score(renamed) == Score(4, 3, 2, 2, 4, 110, 30)
    for way in ((COUNTS["ko"], 1, 0), (HI_LO, 2, 0), (HI_LO, 1, 500)):
        assert later.score(Countdown(*way, Random())) == Score()


def test_a_drill_goes_on_when_nothing_can_be_stored_and_is_saved_once_it_can(learning, monkeypatch):
    def refuse(*_):
        raise StorageError("the disk is full")

    drill = TrayJudging(rules_of("pontoon"), Random(1))
    with monkeypatch.context() as patch:
        patch.setattr(learning, "keep_score", refuse)
        patch.setattr(learning, "score", refuse)
        scorer, _ = tries(learning, drill, 3, 2)
        assert scorer.score(drill).best_seconds == 2
    scorer.start(drill)
    scorer.answer(drill, -1)
    assert (learning.score(drill.key).tries, learning.score(drill.key).best_seconds) == (3, 2)
