"""Every line of a family result, read back and held against the settlement."""

import re
from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from pontoon_qt.model.family.choice import FamilyChoice
from pontoon_qt.model.family.match import Match, Standing
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.rules import PAYOUTS
from pontoon_qt.narration import family_results as results
from pontoon_qt.narration.family import prompt, result_in_full
from tests.family import make, random_step, stacked_match
from tests.helpers import rules_of

LINE = re.compile(r"(.+) \(stake (\d+) × ([\d.]+)\): ([+-][\d.]+)")
REASONS = {
    "bust": r"Bust with (?P<own>\d+)",
    "both bust": r"Bust with (?P<own>\d+) before the bank was",
    "bank bust": r"(?P<own>.+) beats the bank’s bust (?P<bank>\d+)",
    "beats": r"(?P<own>.+) beats the bank’s (?P<bank>\d+|pontoon|five card trick)",
    "loses": r"(?P<own>.+) loses to the bank’s (?P<bank>.+)",
    "tie": r"(?P<own>.+) ties, and the bank wins ties",
}


def settled_rounds(seed):
    """Cash is short, so that seats and banks often cannot pay."""
    source = Random(seed)
    pays = {key: source.choice([*PAYOUTS]) for key in ("natural_pays", "trick_pays")}
    rules = rules_of("family-pontoon", match_rounds=15, bank_rounds=source.choice([1, 3]), **pays)
    players = parse_seats(",".join(["person", *source.choices(["person", "easy"], k=source.randint(1, 5))]))
    cash = tuple(Decimal(source.choice([4, 15, 60])) for _ in players)
    match = Match(rules, players, seed=seed, standing=Standing(cash, 0))
    while not match.over:
        if random_step(match, source)[-1].view.settled:
            yield match.view


def worth(hand, rules):
    return {"natural": "pontoon", "trick": "five card trick"}.get(hand.kind(rules), str(hand.total))


def rank(words):
    return {"pontoon": 23, "five card trick": 22}.get(words) or int(words)


def check_hand(view, held, line):
    rules, bank = view.rules, view.seats[view.banker].hands[0].hand
    reason, stake, times, net = LINE.fullmatch(line).groups()
    ((case, said),) = [(case, said) for case, form in REASONS.items() if (said := re.fullmatch(form, reason))]
    own, banks = worth(held.hand, rules), worth(bank, rules)
    assert (said["own"].lower(), said.groupdict().get("bank", banks)) == (own, banks)
    if held.hand.total > 21 or bank.total > 21:
        truth = "bank bust" if held.hand.total <= 21 else "both bust" if bank.total > 21 else "bust"
    else:
        truth = "beats" if rank(own) > rank(banks) else "loses" if rank(own) < rank(banks) else "tie"
    won = truth in ("beats", "bank bust")
    odds = {"pontoon": rules.natural_pays, "five card trick": rules.trick_pays}.get(
        own if won else banks, "1:1"
    )
    assert (case, int(stake), Decimal(times)) == (
        truth,
        held.stake,
        1 if held.hand.total > 21 else PAYOUTS[odds],
    )
    assert Decimal(net) == held.net == int(stake) * Decimal(times) * (1 if won else -1)
    return case


def check_brief_lines(view, held, case, full, shorter, shortest):
    own, bank = (
        worth(each.hand, view.rules).removeprefix("five card ")
        for each in (held, view.seats[view.banker].hands[0])
    )
    reason = {
        "beats": f"{own} beats {bank}",
        "bank bust": f"{own} beats bust {bank}",
        "loses": f"{own} loses to {bank}",
        "tie": f"{own} loses a tie",
    }.get(case, f"bust with {own}")
    assert LINE.fullmatch(shorter.lower()).groups() == (reason, *LINE.fullmatch(full).groups()[1:])
    assert shortest == shorter.replace("stake ", "")


def check_banker(view):
    nets = [held.net for seat in view.seats for held in seat.hands if held.stake]
    bank, said = view.seats[view.banker].hands[0].hand, results.seat_reason(view, view.banker).lower()
    if bank.total > 21:
        bust = sum(held.hand.total > 21 for seat in view.seats for held in seat.hands if held.stake)
        but = f", but {bust} {'hand was' if bust == 1 else 'hands were'} bust first"
        assert said == f"bust with {bank.total}" + but * bool(bust)
    elif len(nets) > 1:
        assert said == f"{worth(bank, view.rules)} beats {sum(net < 0 for net in nets)} of {len(nets)} hands"
    else:
        assert re.match(f"{worth(bank, view.rules)} {'loses' if nets[0] > 0 else '(beats|ties)'}", said)


def check_seat(view, number):
    seat, lines = view.seats[number], results.seat_lines(view, number)
    cases = [check_hand(view, held, line) for held, line in zip(seat.hands, lines, strict=False)]
    for index, (held, case) in enumerate(zip(seat.hands, cases, strict=True)):
        check_brief_lines(view, held, case, *results.hand_lines(view, number, index))
        own, bank = (
            re.sub(r"\D+", "★", worth(each.hand, view.rules))
            for each in (held, view.seats[view.banker].hands[0])
        )
        said, _, net = results.score(view, number, index).partition(": ")
        assert (said, Decimal(net)) == (f"{own} v {bank}", held.net)
    if len(seat.hands) > 1:
        own, bank = (
            results.seat_reason(view, number).lower().replace("bust ", "").split(" against the bank’s ")
        )
        assert re.split(", | and ", own) == [worth(held.hand, view.rules) for held in seat.hands]
        assert bank == worth(view.seats[view.banker].hands[0].hand, view.rules)
    owed, amounts = sum(held.net for held in seat.hands), re.findall(r"[\d.]+", lines[-1].split(" pay ")[-1])
    assert len(lines) == len(seat.hands) + (owed != seat.net)
    if owed != seat.net:
        assert lines[-1].startswith("The bank" if owed > 0 else seat.player.name)
        assert [*map(Decimal, amounts)] == [*filter(None, (abs(seat.net), abs(owed)))]
        cases.append("bank short" if owed > 0 else "seat short")
    verb, _, amount = results.seat_title(seat).removeprefix(f"{seat.player.name} ").partition(" ")
    assert (
        seat.net == {"wins": 1, "loses": -1}[verb] * Decimal(amount) if seat.net else verb in ("is", "breaks")
    )
    return cases + ["split"] * (len(seat.hands) > 1)


def test_every_line_is_true_and_every_summary_adds_up_to_0():
    met = Counter()
    for view in (view for seed in range(60) for view in settled_rounds(seed)):
        playing = {seat.player.name: seat.net for seat in view.seats if seat.hands}
        order = results.in_order_of_payment(view)
        assert {view.seats[seat].player.name for seat in (*order, view.banker)} == set(playing)
        cases = [case for seat in order for case in check_seat(view, seat)]
        met.update(cases)
        check_banker(view)
        bank = view.seats[view.banker].cash - view.seats[view.banker].net
        assert all((bank := bank - view.seats[seat].net) >= 0 for seat in order)

        nets, _, note = results.summary(view).partition(". ")
        told = {name: Decimal(net) for name, net in (part.rsplit(" ", 1) for part in nets.split(", "))}
        assert (told, sum(told.values()), bool(note)) == (playing, 0, "bank short" in cases)

        headline = results.headline(view)
        if len(view.people) > 1:
            named = re.split(", | and ", re.sub(" wins? the round$", "", headline))
            assert set(named) == (
                {name for name, net in playing.items() if net > 0} or {"Nobody gains or loses"}
            )
        elif net := view.seats[0].net:
            verb, amount = re.match(r"You(?:r bank)? (win|lose)s? ([\d.]+): \w", headline).groups()
            assert net == Decimal(amount) * (1 if verb == "win" else -1)
        why = results.why_the_bank_passes(view)
        passes = view.next_banker != view.banker and not view.over
        assert f"{view.seats[view.next_banker].player.name} takes the bank" in why if passes else not why
    assert set(met) == {*REASONS, "bank short", "seat short", "split"}


def test_a_bust_hand_loses_to_a_bust_bank_and_says_why():
    match = stacked_match("KH 9D 10C 6H 9H 6C 9S 10D", "person,easy,easy")
    match.deal()
    make(match, "bet 4,bet 1,hit,stand,hit")
    assert result_in_full(match.view) == [
        "Player loses 4: Bust with 25 before the bank was (stake 4 × 1): -4",
        "Rabbit wins 1: 18 beats the bank’s bust 26 (stake 1 × 1): +1",
        "Duck +3, Rabbit +1, Player -4",
    ]
    assert results.seat_reason(match.view, 2) == "Bust with 26, but 1 hand was bust first"


@pytest.mark.parametrize(
    ("top", "moves", "cash", "rounds", "why"),
    [
        ("AH 9C KH 9D", "bet 1", (9, 0, 9), 5, "Player takes the bank with a pontoon"),
        ("KH 9C QH 9D", "bet 2,stand,stand", (9, 0, 2), 5, ""),
        ("KH 9C QH 9D", "bet 1,stand,stand", (9, 0, 9), 1, "Player takes the bank, which passes every round"),
        ("KH 9C QH 9D", "bet 1,stand,stand", (9, 0, 9), 5, ""),
    ],
)
def test_the_bank_passes_for_a_reason(top, moves, cash, rounds, why):
    match = stacked_match(top, "person,easy,easy", cash, bank_rounds=rounds)
    match.deal()
    make(match, moves)
    assert (match.view.settled, results.why_the_bank_passes(match.view)) == (True, why)


@pytest.mark.parametrize(
    ("top", "moves", "said"),
    [
        ("AH AC KH KD", "bet 1", "Rabbit had a pontoon too, and keeps the bank"),
        ("AH 9C AD 9D KH QH", "bet 1,split", "Rabbit keeps the bank: a split pontoon does not take it"),
        ("9H AC KH KD", "bet 1", "Rabbit has the bank"),
    ],
)
def test_a_pontoon_that_does_not_take_the_bank_is_told_why(top, moves, said):
    match = stacked_match(top, "person,easy")
    match.deal()
    make(match, moves)
    assert prompt(FamilyChoice(match.view)) == said


def test_a_bank_that_runs_out_says_so_and_passes():
    match = stacked_match("KH KD 9C QH QD 9D", "person,easy,easy", (9, 9, 3))
    match.deal()
    make(match, "bet 5,bet 1,stand,stand,stand")
    assert result_in_full(match.view) == [
        "Player wins 3: 20 beats the bank’s 18 (stake 5 × 1): +5. The bank could pay only 3 of 5",
        "Rabbit is not paid: 20 beats the bank’s 18 (stake 1 × 1): +1. The bank had no cash left to pay 1",
        "Player +3, Rabbit 0, Duck -3. The bank could not pay in full",
        "Duck is out, so Player takes the bank",
    ]


def test_a_lone_banker_has_no_seats_line_and_so_keeps_the_headline():
    match = stacked_match("KH 9C QH 9D", "easy,person")
    match.deal()
    make(match, "bet 1,stand,stand")
    assert result_in_full(match.view)[1].startswith("Your bank loses 1: ")
