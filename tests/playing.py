"""Ways to play rounds, for the tests of the model, the history and the review."""

import json
from contextlib import ExitStack, closing
from decimal import Decimal
from random import Random

import pytest

from pontoon_qt import Move, Pack, Phase
from pontoon_qt.play.lobby import Lobby
from tests.helpers import DATA, cards, rules_of

CASES = [
    json.loads(line)
    for name in ("rounds", "casino", "spanish")
    for line in (DATA / f"{name}.jsonl").read_text().splitlines()
]


def random_step(game, source, player=None):
    """One legal deal or move in `game`, made through `player` if that is its table. Returns the events."""
    player = player or game
    if game.phase is not Phase.BETTING:
        return player.play(source.choice(game.legal_moves))
    if game.cash is None:
        return player.deal()
    return player.deal(source.randint(game.rules.min_bet, min(game.rules.max_bet, int(game.cash))))


def random_events(game, seed, rounds, player=None):
    """The events of so many rounds of random legal play, or of fewer if the cash runs out."""
    source = Random(seed)
    while rounds and not game.broke:
        events = random_step(game, source, player)
        rounds -= events[-1].view.result is not None
        yield from events


def settled_views(game, seed, rounds):
    return [event.view for event in random_events(game, seed, rounds) if event.view.settled]


def random_rounds(game, seed, rounds, player=None):
    return [event.view.result for event in random_events(game, seed, rounds, player) if event.view.result]


def stacked_table(lobby, name, top, cash=None, source=None, **changes):
    """Its rounds pass for a random pack's, unless a `source` is named."""
    rules = rules_of(name, **changes)
    cash = None if cash is None else Decimal(cash)
    return lobby.open(name, rules, Pack.for_rules(rules, cards(top)), source=source, seed=0, cash=cash)


def play_round(player, moves="", bet=None):
    """Deal at a game or table and make the moves. Returns all the events."""
    events = list(player.deal(bet))
    for move in moves.split():
        events += player.play(Move(move))
    return events


def all_rounds(history):
    return [row for rows, _ in history.scan() for row in rows]


@pytest.fixture
def start(home):
    """Opens a lobby as a program does when it starts, as often as a test likes."""
    with ExitStack() as stack:
        yield lambda owner="terminal": stack.enter_context(closing(Lobby(home, owner)))
