"""The state machine that plays a family match."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple, Self

from pontoon_qt.model.cards import Card
from pontoon_qt.model.events import Happening
from pontoon_qt.model.family.choices import Choice
from pontoon_qt.model.family.paying import hand_net, next_banker, payments
from pontoon_qt.model.family.views import (
    Action,
    Call,
    FamilyEvent,
    FamilyRound,
    FamilyView,
    Holding,
    Lying,
    Player,
    Seat,
    Turn,
)
from pontoon_qt.model.game import first_pack, new_seed
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import IllegalMove, ends_by_itself
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import is_broke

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


class Match:
    """`deal` and `play` return what happened, or raise `IllegalMove` and change nothing."""

    def __init__(
        self,
        rules: Rules,
        players: Sequence[Player],
        pack: Pack | None = None,
        *,
        seed: int | None = None,
        standing: Standing | None = None,
    ) -> None:
        self.rules = rules
        self.players = tuple(players)
        self._seed = new_seed() if seed is None else seed
        self.pack = first_pack(rules, pack, self._seed)
        self._standing = standing or Standing(
            (Decimal(rules.starting_cash),) * len(players), len(players) - 1
        )
        self._events: list[FamilyEvent] = []
        self._actions: list[Action] | None = None
        self._clear_felt()

    @classmethod
    def restored(cls, rules: Rules, saved: MatchSnapshot) -> Self:
        match = cls(rules, saved.players, Pack(saved.cards), seed=saved.seed, standing=saved.standing)
        if saved.actions is not None:
            match._open_round()
            for action in saved.actions:
                match.play(action)
            match._take_events()
        return match

    def snapshot(self) -> MatchSnapshot:
        actions = None if self._actions is None else tuple(self._actions)
        return MatchSnapshot(self.players, self.pack.cards, self._seed, self._standing, actions)

    @property
    def in_round(self) -> bool:
        return self._actions is not None

    @property
    def over(self) -> bool:
        """After the last round, or when there is nobody left to play, or to play against."""
        standing = self._standing
        still_in = {seat for seat, cash in enumerate(standing.cash) if not is_broke(cash, self.rules)}
        people = set(FamilyView(self.rules, tuple(self._seats), 0).people)
        played_out = 0 < self.rules.match_rounds <= standing.rounds_played
        return played_out or len(still_in) < 2 or bool(people and not people & still_in)

    @property
    def view(self) -> FamilyView:
        """With no card hidden. Give a seat only what is `seen_by` it."""
        return self._view(asking=self.in_round)

    def deal(self) -> tuple[FamilyEvent, ...]:
        if self.in_round or self.over:
            raise IllegalMove(say("Finish this round first") if self.in_round else say("The match is over"))
        if self._standing.shuffle_due:
            self._standing = self._standing._replace(shuffles=self._standing.shuffles + 1)
            self.pack.shuffle(self._seed, self._standing.shuffles)
        self._open_round()
        return self._take_events()

    def play(self, action: Action) -> tuple[FamilyEvent, ...]:
        choice = Choice.of(self.view)
        if choice is None or self._actions is None:
            raise IllegalMove(say("No round is in play: deal first"))
        if action.seat != choice.turn.seat:
            raise IllegalMove(say("It is the turn of {name}", name=choice.seat.player.name))
        too_low = choice.why_not(action.call)
        reason = too_low if too_low and action.call not in choice.offered_calls else None
        if reason := reason or choice.why_not_amount(action.call, action.amount):
            raise IllegalMove(reason)
        if too_low:
            self._tell(Happening.MUST_HIT, choice.turn)
            action = Action(action.seat, Call.HIT)
        self._actions.append(action)
        if action.call is Call.BET:
            self._bet(choice.turn, action)
        else:
            self._move_hand(choice.turn, action)
        return self._take_events()

    def _clear_felt(self) -> None:
        self._seats = [Seat(*each) for each in zip(self.players, self._standing.cash, strict=True)]
        self._banker = self._standing.banker
        self._turn: Turn | None = None
        self._result: FamilyRound | None = None

    def _open_round(self) -> None:
        self._actions = []
        self._clear_felt()
        self._players = self._view().from_the_left_of(self._banker)
        self._tell(Happening.BET)
        if self._standing.shuffle_due:
            self._tell(Happening.SHUFFLED)
        for seat in (*self._players, self._banker):
            self._seats[seat] = self._seats[seat]._replace(hands=(Holding(),))
            self._deal_card(Turn(seat), Happening.DEALT)
        self._ask(Turn(self._players[0], betting=True))

    def _bet(self, turn: Turn, action: Action) -> None:
        self._seats[turn.seat] = self._seats[turn.seat]._replace(bet=action.amount or 0)
        self._put(turn, self._holding(turn)._replace(stake=action.amount or 0))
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
        holding = self._holding(turn)
        match action.call:
            case Call.HIT:
                self._put(turn, holding._replace(twisted=True))
            case Call.BUY:
                self._put(
                    turn, holding._replace(stake=holding.stake + (action.amount or 0), last_buy=action.amount)
                )
            case Call.SPLIT:
                self._put(
                    turn, *(Holding((each,), holding.stake, True) for each in holding.turned_up().lying)
                )
        self._tell(Happening.MOVED, turn, action)
        drew = Happening.DEALER_DREW if turn.seat == self._banker else Happening.PLAYER_DREW
        if action.call is not Call.STAND:
            self._deal_card(turn, drew, face_up=action.call is Call.HIT)
        if action.call is Call.SPLIT:
            self._deal_card(Turn(turn.seat, turn.hand + 1), drew)
        if turn.seat == self._banker:
            self._bank(stuck=action.call is Call.STAND)
        else:
            self._play_from(Turn(turn.seat, turn.hand + (action.call is Call.STAND)))

    def _play_from(self, first: Turn) -> None:
        turns = [Turn(seat, hand) for seat in self._players for hand in range(len(self._seats[seat].hands))]
        start = turns.index(Turn(first.seat)) + first.hand
        for turn in turns[start:]:
            if not ends_by_itself(self._holding(turn).hand, self.rules):
                self._ask(turn)
                return
            if self._kind(turn) in _SHOWN_AT_ONCE:
                self._turn_up(turn)
        self._turn_up(Turn(self._banker))
        self._bank(stuck=all(self._kind(turn) in _SHOWN_AT_ONCE for turn in turns))

    def _bank(self, stuck: bool) -> None:
        if stuck or ends_by_itself(self._holding(Turn(self._banker)).hand, self.rules):
            self._settle()
        else:
            self._ask(Turn(self._banker))

    def _settle(self) -> None:
        rules, banker, before = self.rules, self._banker, self._standing
        self._turn = None
        self._seats = [seat._replace(hands=tuple(map(Holding.turned_up, seat.hands))) for seat in self._seats]
        self._tell(Happening.REVEALED)
        bankers_hand = self._holding(Turn(banker)).hand
        hand_nets = tuple(
            tuple(hand_net(hand, bankers_hand, rules) for hand in seat.hands if number != banker)
            for number, seat in enumerate(self._seats)
        )
        nets = payments(self._view(), [sum(each, Decimal(0)) for each in hand_nets])
        self._seats = [
            seat._replace(cash=seat.cash + net) for seat, net in zip(self._seats, nets, strict=True)
        ]
        following = next_banker(self._view(), self._players, before.rounds_running + 1)
        kinds = {holding.hand.kind(rules) for seat in self._seats for holding in seat.hands}
        self._standing = Standing(
            cash=tuple(seat.cash for seat in self._seats),
            banker=following,
            rounds_played=before.rounds_played + 1,
            rounds_running=before.rounds_running + 1 if following == banker else 0,
            shuffles=before.shuffles,
            shuffle_due=following != banker or Kind.NATURAL in kinds,
        )
        self._result = FamilyRound(
            rules=rules,
            number=before.rounds_played + 1,
            shuffled=before.shuffle_due,
            banker=banker,
            dealt=self.pack.dealt,
            actions=tuple(self._actions or ()),
            seats=tuple(self._seats),
            nets=tuple(nets),
            hand_nets=hand_nets,
            next_banker=following,
            ends_match=self.over,
        )
        self._actions = None
        self.pack.restore()
        self._tell(Happening.SETTLED)

    def _holding(self, turn: Turn) -> Holding:
        return self._seats[turn.seat].hands[turn.hand]

    def _kind(self, turn: Turn) -> Kind:
        return self._holding(turn).hand.kind(self.rules)

    def _put(self, turn: Turn, *holdings: Holding) -> None:
        seat = self._seats[turn.seat]
        hands = (*seat.hands[: turn.hand], *holdings, *seat.hands[turn.hand + 1 :])
        self._seats[turn.seat] = Seat(seat.player, seat.cash, seat.bet, hands)

    def _deal_card(self, turn: Turn, what: Happening, face_up: bool = False) -> None:
        holding, number = self._holding(turn), len(self.pack.dealt)
        self._put(turn, holding._replace(lying=(*holding.lying, Lying(self.pack.deal(), number, face_up))))
        self._tell(what, turn)

    def _turn_up(self, turn: Turn) -> None:
        self._turn = turn
        self._put(turn, self._holding(turn).turned_up())
        self._tell(Happening.REVEALED, turn)

    def _view(self, asking: bool = False) -> FamilyView:
        number = self._standing.rounds_played + self.in_round
        over = not self.in_round and self.over
        return FamilyView(
            self.rules,
            tuple(self._seats),
            self._banker,
            number,
            self._turn,
            asking,
            self._result,
            over,
            self.in_round,
        )

    def _ask(self, turn: Turn) -> None:
        self._turn = turn
        self._events.append(FamilyEvent(Happening.ASKED, self.view, turn.seat, turn.hand))

    def _tell(self, what: Happening, turn: Turn | None = None, action: Action | None = None) -> None:
        seat, hand = (turn.seat, turn.hand) if turn else (None, 0)
        self._events.append(FamilyEvent(what, self._view(), seat, hand, action))

    def _take_events(self) -> tuple[FamilyEvent, ...]:
        events, self._events = tuple(self._events), []
        return events
