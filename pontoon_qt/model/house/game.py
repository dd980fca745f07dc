"""The state machine that plays every game against the house."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto
from typing import Self

from pontoon_qt.model.cards import Card
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.moves import (
    IllegalMove,
    Move,
    Position,
    awaits_dealer,
    deal_order,
    dealer_draws,
    offers_insurance,
)
from pontoon_qt.model.pack import Pack, first_pack, new_seed
from pontoon_qt.model.rules import Rules, refuse_family, shuffle_due
from pontoon_qt.model.seats import YOU, Action, Seat, SeatHand, Turn
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import (
    Round,
    insurance_stake,
    is_broke,
    settle_hands,
    settle_insurance,
)
from pontoon_qt.model.view import View

_CASH_LIMIT = 10**15
_NOTHING = Decimal(0)


class Phase(Enum):
    """Where the game waits. The deal, the dealer's turn and settlement need no input, so they are events."""

    BETTING = auto()
    INSURANCE = auto()
    PLAYING = auto()


@dataclass(frozen=True)
class Snapshot:
    """All that a game needs to carry on. A round in play is its bet and its moves so far."""

    cards: tuple[Card, ...]
    seed: int
    shuffles: int
    rounds_since_shuffle: int
    cards_since_shuffle: int
    cash: Decimal | None
    bet: int
    shuffled: bool
    moves: tuple[Move, ...] | None


class Game:
    """One player against the dealer. `deal` and `play` return what happened, or raise `IllegalMove`."""

    def __init__(
        self,
        rules: Rules,
        pack: Pack | None = None,
        *,
        seed: int | None = None,
        cash: Decimal | int | None = None,
    ) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be Rules, such as load_rules('pontoon') gives, not {rules!r}")
        if seed is not None and type(seed) is not int:
            raise TypeError(f"seed must be a whole number, not {seed!r}")
        refuse_family(rules)
        self._rules = rules
        self._seed = new_seed() if seed is None else seed
        self._pack = first_pack(rules, pack, self._seed)
        self._cash = _first_cash(rules, cash)
        self._bet = rules.min_bet if rules.stakes else 1
        self._shuffles = self._rounds_since_shuffle = self._cards_since_shuffle = 0
        self._shuffled = False
        self._phase = Phase.BETTING
        self._events: list[Event] = []
        self._clear_felt()

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def pack(self) -> Pack:
        return self._pack

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def cash(self) -> Decimal | None:
        """None without stakes. It changes only when a round is settled."""
        return self._cash

    @property
    def bet(self) -> int:
        """The latest bet; at first the least allowed."""
        return self._bet

    @property
    def broke(self) -> bool:
        return is_broke(self._cash, self._rules)

    @property
    def view(self) -> View:
        return self._view(self._position())

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        position = self._position()
        return position.legal_moves if position else ()

    @property
    def cards_seen(self) -> tuple[Card, ...]:
        """The cards of the rounds finished since the last shuffle."""
        return self._pack.cards[-self._cards_since_shuffle :] if self._cards_since_shuffle else ()

    def why_not(self, move: Move | str) -> str | None:
        """The reason that `move` is illegal now, or None."""
        move, position = Move(move), self._position()
        return position.why_not(move) if position else say("No round is in play: deal first")

    def deal(self, bet: int | None = None) -> tuple[Event, ...]:
        """Start a round, by default at the latest bet."""
        if reason := self._why_not_deal(bet):
            raise IllegalMove(reason)
        self._bet = self._bet if bet is None else bet
        self._clear_felt()
        self._shuffle_if_due()
        self._open_round()
        return self._take_events()

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Make a move. A stand that is too low becomes a hit where nothing else is legal."""
        move, position = Move(move), self._position()
        if reason := self.why_not(move):
            if position is None or move not in position.offered_moves:
                raise IllegalMove(reason)
            self._tell(Happening.MUST_HIT, self._active)
            move = Move.HIT
        self._actions += (Action(0, move),)
        self._insured |= move is Move.INSURE
        if self._phase is Phase.INSURANCE:
            self._tell(Happening.MOVED, move=move)
            self._peek()
        else:
            self._move_hand(move)
        return self._take_events()

    def _clear_felt(self) -> None:
        self._round_so_far: tuple[Event, ...] = ()
        self._hands: list[SeatHand] = []
        self._house = self._house_as_seen = SeatHand(Hand(dealers=True))
        self._actions: tuple[Action, ...] = ()
        self._active: int | None = None
        self._insured = False
        self._result: Round | None = None

    def _why_not_deal(self, bet: int | None) -> str | None:
        rules = self._rules
        if self._phase is not Phase.BETTING:
            return say("Finish this round first")
        if self._cash is None:
            return None if bet is None else say("This game has no stakes, so there is no bet")
        if self.broke:
            return say("Your cash is less than the least bet, {least:,}", least=rules.min_bet)
        bet = self._bet if bet is None else bet
        if type(bet) is not int or not rules.min_bet <= bet <= rules.max_bet:
            return say(
                "A bet is a whole number from {least:,} to {most:,}", least=rules.min_bet, most=rules.max_bet
            )
        if bet > self._cash:
            return say(
                "You have too little cash to bet {bet:,}: the most you can bet is {most:,}",
                bet=bet,
                most=int(self._cash),
            )
        return None

    def _shuffle_if_due(self) -> None:
        self._shuffled = shuffle_due(self._rules, self._rounds_since_shuffle, self._cards_since_shuffle)
        if self._shuffled:
            self._shuffles += 1
            self._pack.shuffle(self._seed, self._shuffles)
            self._rounds_since_shuffle = self._cards_since_shuffle = 0
            self._tell(Happening.SHUFFLED)

    def _open_round(self) -> None:
        self._hands = [SeatHand(stake=self._bet)]
        self._tell(Happening.BET)
        for hand in deal_order(self._rules):
            self._deal_card(hand, Happening.DEALT)
        free = self._free_cash()
        affordable = free is None or free >= insurance_stake(self._bet)
        if offers_insurance(self._house.hand.cards[0], self._rules) and affordable:
            self._ask(Phase.INSURANCE)
        else:
            self._peek()

    def _peek(self) -> None:
        if self._rules.dealer_peeks:
            if self._house.hand.kind(self._rules) is Kind.NATURAL:
                self._finish_round()
                return
            self._tell(Happening.PEEKED)
        self._play_from(0)

    def _move_hand(self, move: Move) -> None:
        index = self._active or 0
        held = self._hands[index]
        if move is Move.SPLIT:
            self._hands[index : index + 1] = held.parted()
        elif move is Move.DOUBLE:
            self._hands[index] = held._replace(hand=replace(held.hand, doubled=True), stake=2 * self._bet)
        elif move is Move.SURRENDER:
            self._hands[index] = held._replace(hand=replace(held.hand, surrendered=True))
        self._tell(Happening.MOVED, index, move)
        if move in (Move.HIT, Move.DOUBLE, Move.SPLIT):
            self._deal_card(index, Happening.PLAYER_DREW)
        if move is Move.SPLIT:
            self._deal_card(index + 1, Happening.PLAYER_DREW)
        self._play_from(index + 1 if move is Move.STAND else index)

    def _play_from(self, first: int) -> None:
        for index in range(first, len(self._hands)):
            if self._position_of(index).is_open:
                self._active = index
                self._ask(Phase.PLAYING)
                return
        self._finish_round()

    def _finish_round(self) -> None:
        rules = self._rules
        self._active, hands = None, [held.hand for held in self._hands]
        self._house = self._house_as_seen = self._house.turned_up()
        self._tell(Happening.REVEALED)
        if not rules.hole_card:
            self._deal_card(None, Happening.DEALER_DREW)
        if any(awaits_dealer(hand, rules) for hand in hands):
            while dealer_draws(self._house.hand, rules):
                self._deal_card(None, Happening.DEALER_DREW)
        dealer = self._house.hand
        self._result = Round(
            rules=rules,
            shuffled=self._shuffled,
            cash_before=self._cash,
            bet=self._bet,
            dealt=self._pack.dealt,
            moves=self._moves,
            hands=settle_hands(hands, dealer, self._bet, rules),
            dealer=dealer,
            insurance=settle_insurance(dealer, self._bet, rules) if self._insured else Decimal(0),
        )
        results = zip(self._hands, self._result.hands, strict=True)
        self._hands = [held._replace(net=result.net) for held, result in results]
        self._cash = self._result.cash
        self._rounds_since_shuffle += 1
        self._cards_since_shuffle += len(self._result.dealt)
        self._pack.restore()
        self._phase = Phase.BETTING
        self._tell(Happening.SETTLED)

    def _deal_card(self, hand: int | None, what: Happening) -> None:
        number, card = len(self._pack.dealt), self._pack.deal()
        if hand is None:
            face_up = what is Happening.DEALER_DREW or len(self._house.placed) < self._rules.dealer_shows
            self._house = self._house.with_card(card, number, face_up)
            self._house_as_seen = self._house.covered()
        else:
            self._hands[hand] = self._hands[hand].with_card(card, number, True)
        self._tell(what, hand)

    @property
    def _moves(self) -> tuple[Move, ...]:
        return tuple(action.move for action in self._actions if action.move)

    def _seat(self) -> Seat:
        net = self._result.net if self._result else _NOTHING
        cash = _NOTHING if self._cash is None else self._cash
        return Seat(YOU, cash, self._bet, tuple(self._hands), self._insured, net)

    def _free_cash(self) -> Decimal | None:
        return None if self._cash is None else self._seat().free_cash

    def _position(self) -> Position | None:
        if self._phase is Phase.BETTING:
            return None
        return self._position_of(self._active or 0, self._phase is Phase.INSURANCE)

    def _position_of(self, index: int, insurance_offered: bool = False) -> Position:
        free, hands = self._free_cash(), [held.hand for held in self._hands]
        return Position(
            rules=self._rules,
            hand=hands[index],
            up=self._house.hand.cards[0] if self._rules.dealer_shows else None,
            other_hands=(*hands[:index], *hands[index + 1 :]),
            spare_bets=None if free is None else int(free // self._bet),
            insurance_offered=insurance_offered,
            spared=index > 0 and self._rules.natural_takes == "original",
        )

    def _view(self, position: Position | None = None) -> View:
        return View.of(
            self._rules,
            seats=(self._seat(),),
            rounds_since_shuffle=self._rounds_since_shuffle,
            cards_since_shuffle=self._cards_since_shuffle + len(self._pack.dealt),
            position=position,
            result=self._result,
            house=self._house_as_seen,
            turn=None if self._active is None else Turn(0, self._active),
            actions=self._actions,
            in_round=bool(self._hands) and not self._result,
            settled=self._result is not None,
            shuffled=self._shuffled,
        )

    def _ask(self, phase: Phase) -> None:
        self._phase = phase
        self._events.append(Event(Happening.ASKED, self.view, self._active, seat=0))

    def _tell(self, what: Happening, hand: int | None = None, move: Move | None = None) -> None:
        bet = self._bet if what is Happening.BET else None
        seat = None if (hand, move, bet) == (None, None, None) else 0
        self._events.append(Event(what, self._view(), hand, move, seat=seat, amount=bet))

    def _take_events(self) -> tuple[Event, ...]:
        events, self._events = tuple(self._events), []
        self._round_so_far += events
        return events

    # The rest serve the program's own tables, and are not part of the public API.

    def act(self, action: Action) -> tuple[Event, ...]:
        if action.move is None:
            return self.deal(action.amount)
        if action.amount is not None:
            raise IllegalMove(say("In this game only a bet has an amount"))
        return self.play(action.move)

    @property
    def round_so_far(self) -> tuple[Event, ...]:
        return self._round_so_far

    def snapshot(self) -> Snapshot:
        return Snapshot(
            cards=self._pack.cards,
            seed=self._seed,
            shuffles=self._shuffles,
            rounds_since_shuffle=self._rounds_since_shuffle,
            cards_since_shuffle=self._cards_since_shuffle,
            cash=self._cash,
            bet=self._bet,
            shuffled=self._shuffled,
            moves=None if self._phase is Phase.BETTING else self._moves,
        )

    @classmethod
    def restored(cls, rules: Rules, saved: Snapshot) -> Self:
        game = cls(rules, Pack(saved.cards), seed=saved.seed, cash=saved.cash)
        game._shuffles, game._shuffled, game._bet = saved.shuffles, saved.shuffled, saved.bet
        game._rounds_since_shuffle = saved.rounds_since_shuffle
        game._cards_since_shuffle = saved.cards_since_shuffle
        if saved.moves is not None:
            game._open_round()
            game._take_events()
            for move in saved.moves:
                game.play(move)
        return game


def _first_cash(rules: Rules, cash: Decimal | int | None) -> Decimal | None:
    if cash is None:
        return Decimal(rules.starting_cash) if rules.stakes else None
    if not rules.stakes:
        raise ValueError(f"{rules.title} has no stakes, so there is no cash")
    if type(cash) not in (int, Decimal):
        raise TypeError(f"cash must be an int or a Decimal, not {cash!r}")
    amount = Decimal(cash)
    if not amount.is_finite() or not 0 <= amount < _CASH_LIMIT or amount != round(amount, 2):
        raise ValueError(f"cash must be in whole hundredths, from 0 to under {_CASH_LIMIT:,}, not {cash}")
    return amount
