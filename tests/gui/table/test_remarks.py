"""What the computers say."""

from pontoon_qt.gui.table.remarks import remark_on
from pontoon_qt.model.family.match import Match
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.games import choice_in
from pontoon_qt.play.computers.turns import computers_move, easy
from tests.helpers import rules_of

ROUNDS = 120


def played():
    rules = rules_of("family-pontoon", match_rounds=ROUNDS, starting_cash=10**6)
    match = Match(rules, parse_seats("person,easy,sharp,bold,careful,lucky"), seed=3)
    while not match.over:
        yield from match.deal()
        while match.in_round:
            yield from match.act(computers_move(match.view) or easy(choice_in(match.view)))


def test_each_computer_has_short_remarks_of_its_own_that_tell_of_no_hidden_card():
    said = []
    for event in played():
        if remark := remark_on(event):
            said.append(remark)
        assert remark == remark_on(event.seen_by(()))
    by_seat = [{text for seat, text in said if seat == number} for number in range(6)]
    assert by_seat[0] == set()
    assert min(map(len, by_seat[1:])) >= 4
    assert sum(map(len, by_seat)) == len({text for _, text in said})
    assert max(len(text) for _, text in said) <= 28
    assert ROUNDS < len(said) < 3 * ROUNDS
