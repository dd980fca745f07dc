"""One sitting at one game. Each move is stored before anyone is told of it."""

import json
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field, replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import Self

from pontoon_qt.model.events import Event
from pontoon_qt.model.family.choice import FamilyChoice
from pontoon_qt.model.games import AnyGame, choice_in, game_from_record, game_to_record
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.house.boxes import ONE_BOX, Boxes
from pontoon_qt.model.house.game import Game
from pontoon_qt.model.moves import IllegalMove, Move
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.questions import Choice, Question
from pontoon_qt.model.records import (
    Record,
    bets_from_pair,
    bets_to_pair,
    rules_from_json,
    rules_to_json,
)
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import GUEST, HOST, Action, Turn
from pontoon_qt.model.tally import Tally
from pontoon_qt.model.view import View
from pontoon_qt.storage.database.marks import NO_SEAT, Marks
from pontoon_qt.storage.database.rows import StoredRound, StoredTable, storable, stored_round
from pontoon_qt.storage.database.tables import TableStore


@dataclass(eq=False)
class Table:
    """Its `cash` and `tally` are those of the first person at it."""

    store: TableStore
    name: str
    game: AnyGame
    _: KW_ONLY
    first_cash: Decimal | None = None
    # The pack file that the player chose, if any.
    source: Path | None = None
    # Whether the people at one screen have chosen to see each other's cards.
    open_play: bool = False
    # Where seats are chosen: for each, `HOST`, another player's id or `GUEST`.
    player_ids: tuple[str, ...] = ()
    # Rounds on their way to the histories of the players with these ids. They are stored with the table till then.
    owed: list[tuple[str, StoredRound]] = field(default_factory=list)
    # By seat, this round's bets that were made before their turn. The game is given each when its turn comes.
    early_bets: dict[int, int] = field(default_factory=dict)
    # While you sit out: your bets in the last round that you played.
    kept_bets: Bets | None = None
    # Random, so that a table has an identity even when nothing can be written.
    id: int = field(default_factory=lambda: SystemRandom().getrandbits(62))
    tally: Tally = field(default_factory=Tally)
    # The marks of the round in play.
    marks: Marks = field(default_factory=Marks)

    @classmethod
    def resumed(cls, store: TableStore, row: StoredTable) -> Self:
        state = json.loads(row.state_json)
        return cls(
            store,
            row.name,
            game_from_record(rules_from_json(row.rules_json), state),
            first_cash=None if state["first_cash"] is None else Decimal(state["first_cash"]),
            source=state["source"] and Path(state["source"]),
            open_play=state["open"],
            player_ids=tuple(state.get("player_ids", ())),
            owed=[(player_id, StoredRound(*columns)) for player_id, columns in state.get("owed", ())],
            early_bets=dict(state.get("early_bets", ())),
            kept_bets=bets_from_pair(state["kept_bets"]) if "kept_bets" in state else None,
            id=row.id,
            tally=Tally(*state["tally"]),
            marks=Marks.from_records(state["marks"]),
        )

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def pack(self) -> Pack:
        return self.game.pack

    @property
    def boxes(self) -> Boxes:
        return self.game.boxes if isinstance(self.game, Game) else ONE_BOX

    @property
    def seed(self) -> int:
        return self.game.snapshot().seed

    @property
    def view(self) -> View:
        """Show a seat only what is `seen_by` it."""
        return self.game.view

    @property
    def choice(self) -> Choice:
        return choice_in(self.view)

    @property
    def cash(self) -> Decimal | None:
        view = self.view
        return view.seats[view.first_person].cash if view.has_cash else None

    @property
    def own_seat(self) -> int | None:
        """That of the player whose table this is, or None if they do not play at it."""
        if self.player_ids:
            return self.player_ids.index(HOST) if HOST in self.player_ids else None
        return next(iter(self.view.people), None)

    @property
    def in_round(self) -> bool:
        return self.view.in_round

    @property
    def goes_on_unasked(self) -> bool:
        """Whether the next move is a computer's, or a bet that has been made already."""
        view = self.view
        return bool(view.turn and (view.turn.seat not in view.people or self._early_bet(view)))

    @property
    def has_played(self) -> bool:
        """Whether any round has been finished here, if only one that was sat out."""
        return bool(self.tally.played or self.view.rounds_since_shuffle)

    @property
    def finished(self) -> bool:
        """Whether no more can be played here."""
        return self.view.over or self.choice.question is Question.NEW_TABLE

    @property
    def has_much_to_lose(self) -> bool:
        """Whether starting afresh would replace a round, a match or cash that can still be played."""
        view = self.view
        under_way = view.round_number > view.in_round or self.cash not in (None, self.rules.starting_cash)
        return (self._round_begun or under_way) and not self.finished

    def deal(self, bet: int | Bets | None = None, method: Record | None = None) -> tuple[Event, ...]:
        """An amount goes on each of your boxes, with no side bet. None repeats the latest bets."""
        before = self.view
        events = self.game.deal(bet)
        if not events[-1].view.sitting_out:
            self.kept_bets = None
        elif not before.sitting_out:
            self.kept_bets = Bets.of(before)
        self.early_bets.clear()
        return self._stored(events, None, method)

    def bet_early(self, seat: int, bet: int) -> None:
        """For a person whose turn to bet is still to come."""
        view = replace(self.view, turn=Turn(seat, betting=True))
        if why := FamilyChoice(view).why_not_amount(None, bet):
            raise IllegalMove(why)
        self.early_bets[seat] = bet
        self.save()

    def play(
        self, move: Move | None, method: Record | None = None, *, amount: int | None = None
    ) -> tuple[Event, ...]:
        """For the seat whose turn it is. With no `move` it bets."""
        view = self.view
        events = self.game.act(Action(view.turn.seat if view.turn else 0, move, amount))
        return self._stored(events, _next_move(view), method)

    def let_computers_play(self) -> tuple[Event, ...]:
        """Until a person has something to decide, or the round is over."""
        return self._play_while(_computers_move)

    def play_out(self) -> bool:
        """Finish a round that is being walked away from, so that it cannot be escaped. False if there is none."""
        return self._round_begun and bool(self._play_while(_absent_move))

    def note_warning(self) -> None:
        """Tutor has stopped the move that is awaited, or between rounds the bet."""
        self.marks = self.marks.noting(_next_move(self.view) if self.in_round else None, warned=True)
        self.save()

    def save(self, finished: StoredRound | None = None) -> None:
        if finished:
            self.tally = self.tally.after(finished.outcome)
        state = game_to_record(self.game) | {
            "marks": self.marks.records,
            "open": self.open_play,
            "first_cash": None if self.first_cash is None else str(self.first_cash),
            "source": self.source and str(self.source),
            "tally": self.tally,
        }
        if self.player_ids:
            state |= {"player_ids": self.player_ids, "owed": self.owed}
        if self.early_bets:
            state["early_bets"] = list(self.early_bets.items())
        if self.kept_bets:
            state["kept_bets"] = bets_to_pair(self.kept_bets)
        rules = rules_to_json(self.rules)
        self.store.save(
            StoredTable(self.id, self.store.owner, self.name, rules, json.dumps(state, sort_keys=True)),
            finished,
        )

    def deliver_rounds(self) -> None:
        """To the other players who sit here. A history that is busy gets its rounds at a later try."""
        if self.owed:
            # Late, as only a table of several players needs it.
            from pontoon_qt.play.company import deliver

            if (waiting := deliver(self.owed, self.store.database)) != self.owed:
                self.owed = waiting
                self.save()

    @property
    def _round_begun(self) -> bool:
        """Whether a person has anything at stake in the round in play."""
        view = self.view
        return view.in_round and (
            not view.sitting_out
            if view.against_house
            else bool(self.early_bets) or any(action.seat in view.people for action in view.actions)
        )

    def _early_bet(self, view: View) -> Action | None:
        if view.turn and view.turn.betting and view.turn.seat in self.early_bets:
            return Action(view.turn.seat, None, self.early_bets[view.turn.seat])
        return None

    def _play_while(self, choose: Callable[[View], Action | None]) -> tuple[Event, ...]:
        """These are stored together, which waits for the disk only once. Those made for a person are not judged."""
        events: list[Event] = []
        while action := (early := self._early_bet(view := self.view)) or choose(view):
            if action.seat in view.people and not early:
                self.marks = self.marks.noting(_next_move(view), excused=True).noting(None, played_out=True)
            events += self.game.act(action)
        return self._stored(tuple(events)) if events else ()

    def _stored(
        self, events: tuple[Event, ...], index: int | None = None, method: Record | None = None
    ) -> tuple[Event, ...]:
        if method:
            self.marks = self.marks.noting(index, method=method)
        finished = None
        if events[-1].view.settled and events[-1].view.sitting_out:
            self.marks = Marks()
        elif events[-1].view.settled:
            if self.source and not self.game.snapshot().shuffles:
                self.marks = self.marks.noting(None, pack_file=storable(self.source.name))
            row_for = partial(stored_round, events[-1].view, self.id, self.name, self.marks)
            finished, self.marks = row_for(NO_SEAT if self.own_seat is None else self.own_seat), Marks()
            others = (each for each in enumerate(self.player_ids) if each[1] not in (HOST, GUEST))
            self.owed += [(player_id, row_for(seat)) for seat, player_id in others]
        self.save(finished)
        if finished:
            self.deliver_rounds()
        return events


def _computers_move(view: View) -> Action | None:
    if not view.turn or view.turn.seat in view.people:
        return None
    # Late, as a table with no computers needs neither.
    from pontoon_qt.play import boxes
    from pontoon_qt.play.computers import turns

    return boxes.computers_move(view) if view.against_house else turns.computers_move(view)


def _absent_move(view: View) -> Action | None:
    from pontoon_qt.play import boxes
    from pontoon_qt.play.computers import turns

    return boxes.absent_move(view) if view.against_house else turns.absent_move(view)


def _next_move(view: View) -> int:
    """Its index in the `moves` of the round's record, which against the house are only your own."""
    people = view.people
    return sum(action.seat in people for action in view.actions) if view.against_house else len(view.actions)
