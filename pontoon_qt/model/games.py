"""The two state machines behind one interface. This is the model's one place that tells them apart."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Protocol

from pontoon_qt.model import records
from pontoon_qt.model.cards import Card
from pontoon_qt.model.events import Event
from pontoon_qt.model.family import records as family_records
from pontoon_qt.model.family.choice import FamilyChoice
from pontoon_qt.model.family.match import Match, MatchSnapshot, Standing
from pontoon_qt.model.family.seating import SeatingError
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.house.boxes import ONE_BOX, Boxes
from pontoon_qt.model.house.choice import HouseChoice
from pontoon_qt.model.house.game import Game, Snapshot
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.questions import Choice
from pontoon_qt.model.records import Record, cards_from
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import HOUSE, Action, Player, Role
from pontoon_qt.model.view import View


class AnyGame(Protocol):
    """`deal` and `act` return what happened, or raise `IllegalMove` and change nothing."""

    @property
    def rules(self) -> Rules: ...

    @property
    def pack(self) -> Pack: ...

    @property
    def view(self) -> View:
        """Show a seat only what is `seen_by` it."""

    @property
    def cards_seen(self) -> tuple[Card, ...]: ...

    @property
    def round_so_far(self) -> tuple[Event, ...]:
        """The events of the round on the table, even if it was resumed."""

    def deal(self, bet: int | Bets | None = None) -> tuple[Event, ...]: ...

    def act(self, action: Action) -> tuple[Event, ...]: ...

    def snapshot(self) -> Snapshot | MatchSnapshot: ...


def new_game(
    rules: Rules,
    players: Sequence[Player] = (),
    pack: Pack | None = None,
    seed: int | None = None,
    cash: Decimal | None = None,
    boxes: Boxes = ONE_BOX,
) -> AnyGame:
    """`players` are for a match, where `cash` is each seat's; `boxes` are for a game against the house."""
    if rules.bank == "house":
        return Game(rules, pack, seed=seed, cash=cash, boxes=boxes)
    if reason := boxes.why_not(rules):
        raise SeatingError(reason)
    return Match(rules, players, pack, seed=seed, cash=cash)


def game_to_record(game: AnyGame) -> Record:
    saved = game.snapshot()
    if isinstance(saved, Snapshot):
        return {"game": records.snapshot_to_record(saved)}
    return {"match": family_records.match_to_record(saved)}


def game_from_record(rules: Rules, record: Record) -> AnyGame:
    if rules.bank == "house":
        return Game.restored(rules, records.snapshot_from_record(record["game"]))
    return Match.restored(rules, family_records.match_from_record(record["match"]))


def round_to_json(settled: View) -> str:
    """As it is stored."""
    return records.round_to_json(settled.result) if settled.result else family_records.round_to_json(settled)


def play_again(
    rules: Rules, record: Record, cash_before: Decimal | None, house: type[Game] = Game
) -> list[Event]:
    """All that happened in a recorded round. Cards that other seats hid at the time are on show."""
    pack = Pack.for_rules(rules, cards_from(record["dealt"]))
    if "boxes" in record:
        boxes = Boxes(tuple(Role(box["player"]) for box in record["boxes"]))
        return _boxes_again(house(rules, pack, seed=0, cash=cash_before, boxes=boxes), record)
    if rules.bank == "house":
        game = house(rules, pack, seed=0, cash=cash_before)
        events = list(game.deal(record["bet"] if rules.stakes else None))
        return events + [event for move in record["moves"] for event in game.play(move)]
    cash = tuple(Decimal(seat["cash"] - seat["net"]) for seat in record["seats"])
    standing = Standing(cash, record["banker"], record["match"]["round"] - 1)
    match = Match(rules, records.players_from(record["match"]["players"]), pack, seed=0, standing=standing)
    events = list(match.deal())
    for action in family_records.actions_from(record["moves"]):
        events += match.act(action)
    if [seat.net for seat in match.view.seats] != [seat["net"] for seat in record["seats"]]:
        raise ValueError("its cards and moves do not give its result")
    # One round does not tell how long the banker had been banking.
    last = replace(events[-1].view, shuffled=record["shuffled"], next_banker=record["match"]["next_banker"])
    return [*events[:-1], replace(events[-1], view=last)]


def _boxes_again(game: Game, record: Record) -> list[Event]:
    """The computers' moves are in the record, so none has to think again."""
    events, waiting = (
        list(game.deal(records.bets_in(record))),
        [list(box["moves"]) for box in record["boxes"]],
    )
    while events[-1].view.position:
        events += game.play(waiting[events[-1].seat or 0].pop(0))
    played = events[-1].view.result
    if any(waiting) or not played or list(played.moves) != record["moves"]:
        raise ValueError("its boxes' moves are not those of the round")
    return events


def choice_in(view: View) -> Choice:
    """What is being asked, as the seat that is asked sees it."""
    if view.banker == HOUSE:
        return HouseChoice(view)
    return FamilyChoice(view.seen_by([view.turn.seat]) if view.turn else view)
