from collections import Counter
from contextlib import closing
from dataclasses import replace
from fractions import Fraction
from math import floor
from random import Random

import pytest

from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.drills import BetSizing, Countdown, RoundCounting, Scorer, TrayJudging, TrueCounting
from pontoon_qt.counting.ramps import Bets, Ramp
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.scores import Score
from pontoon_qt.storage.files import StorageError
from pontoon_qt.training.memory import Learning
from tests.helpers import rules_of

COUNTS = built_in_counts()
HI_LO = COUNTS["hi-lo"]
CASINO, SPANISH = rules_of("casino-blackjack"), rules_of("spanish-21")


@pytest.fixture
def learning(home):
    with closing(Database(home)) as database:
        yield Learning(database)


@pytest.mark.parametrize("name", COUNTS)
@pytest.mark.parametrize(
    ("rules", "at_a_time", "dealt"), [(CASINO, 1, 48), (CASINO, 2, 48), (SPANISH, 2, 44)]
)
def test_a_countdown_shows_each_card_once_but_for_those_held_back(name, rules, at_a_time, dealt):
    count, start = COUNTS[name], -2 if name == "red-7" else 0
    drill = Countdown(count, rules, at_a_time, 0, Random(3))
    for _ in range(2):
        drill.ask()
        seen = []
        while drill.showing:
            seen += drill.showing
            assert (len(drill.showing), drill.left) == (at_a_time, dealt - len(seen))
            drill.deal()
        assert Counter(seen + drill.held_back) == Counter(rules.make_up.cards)
        assert drill.is_right(start + sum(count.tags[card.points - 1] for card in seen))
        assert not drill.is_right(drill.answer + 0.5)


@pytest.mark.parametrize(
    ("rules", "packs", "answers"),
    [
        (SPANISH, 6, [half / 2 for half in range(3, 12)]),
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
        left = packs - drill.discards / rules.make_up.size
        assert abs(left - drill.answer) <= drill.step / 4 and drill.is_right(round(left, 1))
        assert [each for each in answers if drill.is_right(each)] == [drill.answer] != asked[-1:]
        asked.append(drill.answer)
    assert (drill.rules.packs, sorted(set(asked[1:]))) == (packs, answers)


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


def test_only_a_count_that_is_divided_in_this_game_has_a_true_count_to_find():
    ways = (("hi-lo", CASINO), ("hi-lo", SPANISH), ("ace-five", CASINO), ("red-7", CASINO))
    assert [TrueCounting(COUNTS[name], rules, Random()).possible for name, rules in ways] == [
        True,
        *[False] * 3,
    ]


@pytest.mark.parametrize(
    ("name", "rules", "hands", "start"),
    [
        ("hi-lo", CASINO, 1, 0),
        ("ko", CASINO, 7, -20),
        ("red-7", rules_of("double-deck"), 3, -4),
        ("hi-lo", SPANISH, 5, -20),
        ("halves", rules_of("family-pontoon"), 2, 0),
        ("zen", rules_of("spanish-21", packs=1, shuffle_after_cards=30, min_stand=21), 7, 0),
    ],
)
def test_whole_rounds_are_counted_on_from_the_start(name, rules, hands, start):
    drill = RoundCounting(COUNTS[name], rules, hands, 0, Random(4))
    for _ in range(20):
        drill.ask()
        seen = []
        while drill.showing:
            dealer, *others = drill.rounds[drill.number - 1]
            assert len(others) == hands and min(hand.total for hand in others) >= 12
            seen += [card for hand in (dealer, *others) for card in hand.cards]
            drill.deal()
        assert seen and not Counter(seen) - Counter(drill.rules.all_cards)
        assert drill.answer == start + sum(COUNTS[name].tags[card.points - 1] for card in seen)


def test_every_step_of_a_ramp_is_asked_in_cash_within_the_limits():
    bets = Bets(Ramp(((-2, 0), (0, 1), (2, 4), (3, 30), (5, 40))), 25)
    drill, asked = BetSizing(HI_LO, CASINO, bets, Random(1)), {}
    for _ in range(200):
        last = drill.value
        drill.ask()
        assert drill.value != last
        asked[drill.value] = [bet for bet in range(1001) if drill.is_right(bet)]
    assert asked == {-3: [0, 5], -2: [0, 5], -1: [0, 5], 0: [25], 1: [25], 2: [100]} | {
        at: [500] for at in (3, 4, 5)
    }


def test_there_is_no_bet_to_size_without_stakes_or_a_spread():
    ramp = Ramp(((0, 1), (1, 2)))
    ways = ((rules_of("pontoon"), Bets(ramp, 1)), (CASINO, Bets(Ramp(), 10)), (CASINO, Bets(ramp, 500)))
    assert not any(BetSizing(HI_LO, *way, Random()).possible for way in ways)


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
    assert tries(learning, Countdown(HI_LO, CASINO, 1, 0, Random(1)), 40, -5, 30, 35)[1] == [
        False,
        False,
        True,
        False,
    ]
    later = Scorer(learning, float)
    renamed = Countdown(replace(HI_LO, title="Mine"), CASINO, 1, 0, Random())
    assert later.score(renamed) == Score(4, 3, 2, 2, 4, 110, 30)
    for way in (
        (COUNTS["ko"], CASINO, 1, 0),
        (HI_LO, CASINO, 2, 0),
        (HI_LO, CASINO, 1, 500),
        (HI_LO, SPANISH, 1, 0),
    ):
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
