"""The state machine that plays a family match."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple, Self

from pontoon_qt.model.cards import Card
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.family.choice import FamilyChoice
from pontoon_qt.model.family.paying import hand_net, next_banker, payments
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import IllegalMove, Move, ends_by_itself
from pontoon_qt.model.pack import Pack, first_pack, new_seed
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import Action, Player, Role, Seat, SeatHand, Turn
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import is_broke
from pontoon_qt.model.view import View

_SHOWN_AT_ONCE = (Kind.NATURAL, Kind.BUST)


class Standing(NamedTuple):
    """Where a match is between rounds."""

    cash: tuple[Decimal, ...]
    banker: int
    rounds_played: int = 0
    rounds_running: int = 0
    shuffles: int = 0
    shuffle_due: bool = False


class MatchSnapshot(NamedTuple):
    """All that a match needs to carry on. A round in play is the moves made in it so far."""

    players: tuple[Player, ...]
    cards: tuple[Card, ...]
    seed: int
    standing: Standing
    actions: tuple[Action, ...] | None

    @property
    def shuffles(self) -> int:
        return self.standing.shuffles


class Match:
    # Nobody counts here, so none are kept.
    cards_seen: tuple[Card, ...] = ()

    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player],
        pack: Pack | None = None,
        *,
        seed: int | None = None,
        cash: Decimal | None = None,
        standing: Standing | None = None,
    ) -> None:
        self.rules = rules
        self.players = tuple(players)
        self._seed = new_seed() if seed is None else seed
        self.pack = first_pack(rules, pack, self._seed)
        each = Decimal(rules.starting_cash) if cash is None else cash
        self._standing = standing or Standing((each,) * len(players), len(players) - 1)
        self._events: list[Event] = []
        self.in_round = False
        self._clear_felt()

    @classmethod
    def restored(cls, rules: Rules, saved: MatchSnapshot) -> Self:
        match = cls(rules, saved.players, Pack(saved.cards), seed=saved.seed, standing=saved.standing)
        if saved.actions is not None:
            match._open_round()
            for action in saved.actions:
                match.act(action)
            match._take_events()
        return match

    @property
    def round_so_far(self) -> tuple[Event, ...]:
        return self._round_so_far

    def snapshot(self) -> MatchSnapshot:
        actions = self._actions if self.in_round else None
        return MatchSnapshot(self.players, self.pack.cards, self._seed, self._standing, actions)

    @property
    def over(self) -> bool:
        """After the last round, or when there is nobody left to play, or to play against."""
        standing = self._standing
        still_in = {seat for seat, cash in enumerate(standing.cash) if not is_broke(cash, self.rules)}
        people = {seat for seat, player in enumerate(self.players) if player.role is Role.PERSON}
        played_out = 0 < self.rules.match_rounds <= standing.rounds_played
        return played_out or len(still_in) < 2 or bool(people and not people & still_in)

    @property
    def view(self) -> View:
        """With no card hidden. Give a seat only what is `seen_by` it."""
        return View.of(
            self.rules,
            seats=tuple(self._seats),
            banker=self._banker,
            turn=self._turn,
            actions=self._actions,
            in_round=self.in_round,
            settled=self._settled,
            shuffled=self._shuffled,
            round_number=self._standing.rounds_played + self.in_round,
            next_banker=self._standing.banker,
            over=not self.in_round and self.over,
        )

    def deal(self, bet: object = None) -> tuple[Event, ...]:
        """Bets are made on the first card, so none is taken here."""
        if self.in_round or self.over:
            raise IllegalMove(say("Finish this round first") if self.in_round else say("The match is over"))
        if self._standing.shuffle_due:
            self._standing = self._standing._replace(shuffles=self._standing.shuffles + 1)
            self.pack.shuffle(self._seed, self._standing.shuffles)
        self._open_round()
        return self._take_events()

    def act(self, action: Action) -> tuple[Event, ...]:
        choice = FamilyChoice(self.view)
        if self.in_round and action.seat != choice.turn.seat:
            raise IllegalMove(say("It is the turn of {name}", name=choice.seat.player.called))
        too_low = choice.why_not(action.move)
        reason = too_low if too_low and action.move not in choice.offered_moves else None
        if reason := reason or choice.why_not_amount(action.move, action.amount):
            raise IllegalMove(reason)
        if too_low:
            self._tell(Happening.MUST_HIT, choice.turn)
            action = Action(action.seat, Move.HIT)
        self._actions += (action,)
        if action.move is None:
            self._bet(choice.turn, action)
        else:
            self._move_hand(choice.turn, action)
        return self._take_events()

    def _clear_felt(self) -> None:
        self._round_so_far: tuple[Event, ...] = ()
        self._seats = [Seat(*each) for each in zip(self.players, self._standing.cash, strict=True)]
        self._banker = self._standing.banker
        self._turn: Turn | None = None
        self._actions: tuple[Action, ...] = ()
        self._settled, self._shuffled = False, self._standing.shuffle_due

    def _open_round(self) -> None:
        self.in_round = True
        self._clear_felt()
        self._players = self.view.from_the_left_of(self._banker)
        self._tell(Happening.BET)
        if self._standing.shuffle_due:
            self._tell(Happening.SHUFFLED)
        for seat in (*self._players, self._banker):
            self._seats[seat] = self._seats[seat]._replace(hands=(SeatHand(),))
            self._deal_card(Turn(seat), Happening.DEALT)
        self._ask(Turn(self._players[0], betting=True))

    def _bet(self, turn: Turn, action: Action) -> None:
        self._seats[turn.seat] = self._seats[turn.seat]._replace(bet=action.amount or 0)
        self._put(turn, self._held(turn)._replace(stake=action.amount or 0))
        self._tell(Happening.MOVED, turn, action)
        if later := self._players[self._players.index(turn.seat) + 1 :]:
            self._ask(Turn(later[0], betting=True))
            return
        self._turn = None
        for seat in (*self._players, self._banker):
            self._deal_card(Turn(seat), Happening.DEALT)
        if self._kind(Turn(self._banker)) is Kind.NATURAL:
            self._turn_up(Turn(self._banker))
            self._settle()
        else:
            self._play_from(Turn(self._players[0]))

    def _move_hand(self, turn: Turn, action: Action) -> None:
        held = self._held(turn)
        match action.move:
            case Move.HIT:
                self._put(turn, held._replace(twisted=True))
            case Move.DOUBLE:
                self._put(
                    turn, held._replace(stake=held.stake + (action.amount or 0), last_buy=action.amount)
                )
            case Move.SPLIT:
                self._put(turn, *held.parted())
        self._tell(Happening.MOVED, turn, action)
        drew = Happening.DEALER_DREW if turn.seat == self._banker else Happening.PLAYER_DREW
        if action.move is not Move.STAND:
            self._deal_card(turn, drew, face_up=action.move is Move.HIT)
        if action.move is Move.SPLIT:
            self._deal_card(Turn(turn.seat, turn.hand + 1), drew)
        if turn.seat == self._banker:
            self._bank(stuck=action.move is Move.STAND)
        else:
            self._play_from(Turn(turn.seat, turn.hand + (action.move is Move.STAND)))

    def _play_from(self, first: Turn) -> None:
        turns = [Turn(seat, hand) for seat in self._players for hand in range(len(self._seats[seat].hands))]
        start = turns.index(Turn(first.seat)) + first.hand
        for turn in turns[start:]:
            if not ends_by_itself(self._held(turn).hand, self.rules):
                self._ask(turn)
                return
            if self._kind(turn) in _SHOWN_AT_ONCE:
                self._turn_up(turn)
        self._turn_up(Turn(self._banker))
        self._bank(stuck=all(self._kind(turn) in _SHOWN_AT_ONCE for turn in turns))

    def _bank(self, stuck: bool) -> None:
        if stuck or ends_by_itself(self._held(Turn(self._banker)).hand, self.rules):
            self._settle()
        else:
            self._ask(Turn(self._banker))

    def _settle(self) -> None:
        rules, banker, before = self.rules, self._banker, self._standing
        self._turn = None
        self._seats = [
            seat._replace(hands=tuple(map(SeatHand.turned_up, seat.hands))) for seat in self._seats
        ]
        self._tell(Happening.REVEALED)
        bankers_hand = self._held(Turn(banker)).hand
        for number in self._players:
            seat = self._seats[number]
            hands = tuple(held._replace(net=hand_net(held, bankers_hand, rules)) for held in seat.hands)
            self._seats[number] = seat._replace(hands=hands)
        paid = zip(self._seats, payments(self.view), strict=True)
        self._seats = [seat._replace(cash=seat.cash + net, net=net) for seat, net in paid]
        following = next_banker(self.view, self._players, before.rounds_running + 1)
        kinds = {held.hand.kind(rules) for seat in self._seats for held in seat.hands}
        self._standing = Standing(
            cash=tuple(seat.cash for seat in self._seats),
            banker=following,
            rounds_played=before.rounds_played + 1,
            rounds_running=before.rounds_running + 1 if following == banker else 0,
            shuffles=before.shuffles,
            shuffle_due=following != banker or Kind.NATURAL in kinds,
        )
        self.in_round, self._settled = False, True
        self.pack.restore()
        self._tell(Happening.SETTLED)

    def _held(self, turn: Turn) -> SeatHand:
        return self._seats[turn.seat].hands[turn.hand]

    def _kind(self, turn: Turn) -> Kind:
        return self._held(turn).hand.kind(self.rules)

    def _put(self, turn: Turn, *hands: SeatHand) -> None:
        self._seats[turn.seat] = self._seats[turn.seat].with_hands(turn.hand, *hands)

    def _deal_card(self, turn: Turn, what: Happening, face_up: bool = False) -> None:
        number = len(self.pack.dealt)
        self._put(turn, self._held(turn).with_card(self.pack.deal(), number, face_up))
        self._tell(what, turn)

    def _turn_up(self, turn: Turn) -> None:
        self._turn = turn
        self._put(turn, self._held(turn).turned_up())
        self._tell(Happening.REVEALED, turn)

    def _ask(self, turn: Turn) -> None:
        self._turn = turn
        self._tell(Happening.ASKED, turn)

    def _tell(self, what: Happening, turn: Turn | None = None, action: Action | None = None) -> None:
        seat, hand = turn[:2] if turn else (None, None)
        move, amount = action[1:] if action else (None, None)
        self._events.append(Event(what, self.view, hand, move, seat=seat, amount=amount))

    def _take_events(self) -> tuple[Event, ...]:
        events, self._events = tuple(self._events), []
        self._round_so_far += events
        return events
