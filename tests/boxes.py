"""Ways to set and play a table of several boxes."""

import json
from dataclasses import replace
from decimal import Decimal

from hypothesis import strategies as st

from pontoon_qt import Game, Pack
from pontoon_qt.model.house.bets import Bets, may_sit_out
from pontoon_qt.model.house.boxes import Boxes, most_boxes
from pontoon_qt.model.house.side_bets import SideBet, side_bets_in
from pontoon_qt.model.seats import Role
from tests.helpers import DATA, any_rules, cards, rules_of

CASES = [json.loads(line) for line in (DATA / "table.jsonl").read_text().splitlines()]


def bets_of(*boxes, **side):
    names = {"pairs": "perfect-pairs", "three": "21+3", "ladies": "lucky-ladies"}
    return Bets(boxes, {SideBet(names[name]): stake for name, stake in side.items()})


def full_table(lobby, seats, top="", name="casino-blackjack", cash=None, **changes):
    rules = rules_of(name, **changes)
    pack = Pack.for_rules(rules, cards(top)) if top else None
    return lobby.open(name, rules, pack, seed=0, cash=cash and Decimal(cash), boxes=Boxes.parse(seats))


def play_boxes(table, bets, moves="", method=None):
    """Your deal and moves, with the computers' between them. Returns all the events."""
    events = table.deal(bets, method) + table.let_computers_play()
    for move in moves.split():
        events += table.play(move, method) + table.let_computers_play()
    return events


@st.composite
def any_full_game(draw):
    """Any rules with stakes, and often as many boxes as they allow."""
    rules = replace(draw(any_rules()), stakes=True)
    count = draw(st.just(most_boxes(rules)) | st.integers(1, most_boxes(rules)))
    own = draw(st.integers(1, min(3, count)))
    others = [draw(st.sampled_from([Role.EASY, Role.SHARP])) for _ in range(count - own)]
    roles = draw(st.permutations([Role.PERSON] * own + others))
    return Game(rules, seed=draw(st.integers(0, 10**6)), boxes=Boxes(tuple(roles)))


def random_bets(view, source):
    """Legal ones, or None if there are none."""
    rules = view.rules
    for _ in range(20):
        boxes = tuple(
            source.randint(rules.min_bet, rules.max_bet) * (source.random() < 0.8) for _ in view.people
        )
        least = min(filter(None, boxes), default=0)
        side = {
            bet: source.randint(1, least) for bet in side_bets_in(rules) if least and source.random() < 0.4
        }
        if not Bets(boxes, side).why_not(view):
            return Bets(boxes, side)
    return Bets((0,) * len(view.people)) if may_sit_out(view) else None


def random_play(game, source, rounds):
    """The events of random legal play at every box, the computers' too."""
    for _ in range(rounds):
        if not (bets := random_bets(game.view, source)):
            return
        yield from game.deal(bets)
        while game.legal_moves:
            yield from game.play(source.choice(game.legal_moves))
