"""The state machine that plays every game against the house."""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from typing import Self

from pontoon_qt.model.cards import Card
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.family.seating import SeatingError
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.house.box import Box
from pontoon_qt.model.house.boxes import ONE_BOX, Boxes
from pontoon_qt.model.house.side_bets import SideBet, SideStake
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
from pontoon_qt.model.seats import Action, Role, SeatHand, TableCard, Turn
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Round, insurance_stake, is_broke
from pontoon_qt.model.view import View

_CASH_LIMIT = 10**15


class Phase(Enum):
    """Where the game waits. The deal, the dealer's turn and settlement need no input, so they are events."""

    BETTING = auto()
    INSURANCE = auto()
    PLAYING = auto()


@dataclass(frozen=True)
class Snapshot:
    """All that a game needs to carry on. A round in play is its bets and every box's moves so far."""

    cards: tuple[Card, ...]
    seed: int
    shuffles: int
    rounds_since_shuffle: int
    cards_since_shuffle: int
    cash: Decimal | None
    bet: int
    shuffled: bool
    moves: tuple[Move, ...] | None
    boxes: Boxes = ONE_BOX
    # Only where `bet` does not tell them all.
    bets: Bets | None = None


class Game:
    """One player against the dealer. `deal` and `play` return what happened, or raise `IllegalMove`."""

    def __init__(
        self,
        rules: Rules,
        pack: Pack | None = None,
        *,
        seed: int | None = None,
        cash: Decimal | int | None = None,
        boxes: Boxes = ONE_BOX,
    ) -> None:
        """`boxes` serves the program's own tables, and is not part of the public API."""
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be Rules, such as load_rules('pontoon') gives, not {rules!r}")
        if seed is not None and type(seed) is not int:
            raise TypeError(f"seed must be a whole number, not {seed!r}")
        refuse_family(rules)
        if reason := boxes.why_not(rules):
            raise SeatingError(reason)
        self._seating, self._players = boxes, boxes.players
        self._rules = rules
        self._seed = new_seed() if seed is None else seed
        self._pack = first_pack(rules, pack, self._seed)
        self._cash = _first_cash(rules, cash)
        self._bets = self._on_each_box(rules.min_bet if rules.stakes else 1)
        self._shuffles = self._rounds_since_shuffle = self._cards_since_shuffle = self._dealt = 0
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
        return sum(self._bets.boxes)

    @property
    def broke(self) -> bool:
        return is_broke(self._cash, self._rules)

    @property
    def view(self) -> View:
        return self._view(self._asked)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        position = self._asked
        return position.legal_moves if position else ()

    @property
    def cards_seen(self) -> tuple[Card, ...]:
        """The cards of the rounds finished since the last shuffle."""
        return self._pack.cards[-self._cards_since_shuffle :] if self._cards_since_shuffle else ()

    def why_not(self, move: Move | str) -> str | None:
        """The reason that `move` is illegal now, or None."""
        move, position = Move(move), self._asked
        return position.why_not(move) if position else say("No round is in play: deal first")

    def deal(self, bet: int | Bets | None = None) -> tuple[Event, ...]:
        """Start a round, by default at the latest bet."""
        bets = self._bets if bet is None else bet if isinstance(bet, Bets) else self._on_each_box(bet)
        if self._phase is not Phase.BETTING:
            raise IllegalMove(say("Finish this round first"))
        if bet is not None or self._cash is not None:
            own, seats = len(self._bets.boxes), len(self._players)
            if reason := bets.why_not_with(self._rules, self._cash, own, may_sit_out=own < seats):
                raise IllegalMove(reason)
        self._bets = bets
        self._clear_felt()
        self._shuffle_if_due()
        self._open_round()
        return self._take_events()

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Make a move. A stand that is too low becomes a hit where nothing else is legal."""
        move, position = Move(move), self._asked
        if position is None:
            raise IllegalMove(say("No round is in play: deal first"))
        if reason := position.why_not(move):
            if move not in position.offered_moves:
                raise IllegalMove(reason)
            self._tell(Happening.MUST_HIT, self._active)
            move = Move.HIT
        box = self._boxes[self._seat]
        self._actions += (Action(self._seat, move),)
        box.moves += (move,)
        box.insured |= move is Move.INSURE
        if self._phase is Phase.INSURANCE:
            self._tell(Happening.MOVED, move=move)
            self._offer_insurance_from(self._seat + 1)
        else:
            self._move_hand(move)
        return self._take_events()

    def _on_each_box(self, bet: int) -> Bets:
        return Bets((bet,) * self._seating.roles.count(Role.PERSON))

    def _clear_felt(self) -> None:
        own, side = iter(self._bets.boxes), self._bets.side
        stakes = tuple(SideStake(bet, side[bet]) for bet in SideBet if bet in side) if side else ()
        self._boxes: list[Box] = []
        for player in self._players:
            is_yours = player.role is Role.PERSON
            bet = next(own) if is_yours else self._rules.min_bet
            self._boxes.append(Box(player, is_yours, bet, stakes if bet and is_yours else ()))
        offered = self._seating.side_bets
        self._circles = tuple(bet for bet in SideBet if bet in offered or bet in side) if side else offered
        self._round_so_far: tuple[Event, ...] = ()
        self._house = self._house_as_seen = SeatHand(Hand(dealers=True))
        self._actions: tuple[Action, ...] = ()
        # The box that is being dealt to or asked, and its hand in play.
        self._seat = 0
        self._active: int | None = None
        self._asked: Position | None = None
        self._in_round = False
        self._result: Round | None = None

    def _shuffle_if_due(self) -> None:
        self._shuffled = shuffle_due(self._rules, self._rounds_since_shuffle, self._cards_since_shuffle)
        if self._shuffled:
            self._shuffles += 1
            self._pack.shuffle(self._seed, self._shuffles)
            self._rounds_since_shuffle = self._cards_since_shuffle = 0
            self._tell(Happening.SHUFFLED)

    def _open_round(self) -> None:
        self._in_round = True
        dealt = [seat for seat, box in enumerate(self._boxes) if box.bet]
        for number in dealt:
            self._seat, box = number, self._boxes[number]
            box.hands = [SeatHand(stake=box.bet)]
            self._tell(Happening.BET)
        for seat in deal_order(self._rules, dealt):
            self._seat = seat or 0
            self._deal_card(None if seat is None else 0, Happening.DEALT)
        if offers_insurance(self._house.hand.cards[0], self._rules):
            self._offer_insurance_from(0)
        else:
            self._peek()

    def _offer_insurance_from(self, first: int) -> None:
        for seat in range(first, len(self._boxes)):
            self._seat = seat
            bet, free = self._boxes[seat].bet, self._free_cash()
            if bet and (free is None or free >= insurance_stake(bet)):
                self._ask(Phase.INSURANCE, self._position_of(0, insurance_offered=True))
                return
        self._peek()

    def _peek(self) -> None:
        self._seat = 0
        if self._rules.dealer_peeks:
            if self._house.hand.kind(self._rules) is Kind.NATURAL:
                self._finish_round()
                return
            self._tell(Happening.PEEKED)
        self._play_from(0)

    def _move_hand(self, move: Move) -> None:
        index = self._active or 0
        self._boxes[self._seat].make(move, index)
        self._tell(Happening.MOVED, index, move)
        if move in (Move.HIT, Move.DOUBLE, Move.SPLIT):
            self._deal_card(index, Happening.PLAYER_DREW)
        if move is Move.SPLIT:
            self._deal_card(index + 1, Happening.PLAYER_DREW)
        self._play_from(index + 1 if move is Move.STAND else index)

    def _play_from(self, first: int) -> None:
        """From this hand of the box in play, and then box by box."""
        for seat in range(self._seat, len(self._boxes)):
            self._seat = seat
            for index in range(first, len(self._boxes[seat].hands)):
                if (position := self._position_of(index)).is_open:
                    self._active = index
                    self._ask(Phase.PLAYING, position)
                    return
            first = 0
        self._finish_round()

    def _finish_round(self) -> None:
        rules, self._active = self._rules, None
        self._house = self._house_as_seen = self._house.turned_up()
        self._tell(Happening.REVEALED)
        if not rules.hole_card:
            self._deal_card(None, Happening.DEALER_DREW)
        if any(awaits_dealer(held.hand, rules) for box in self._boxes for held in box.hands):
            while dealer_draws(self._house.hand, rules):
                self._deal_card(None, Happening.DEALER_DREW)
        dealer, dealt = self._house.hand, self._pack.dealt
        boxes = tuple([box.settle(dealer, dealt, rules) for box in self._boxes])
        own = [box for box in boxes if box.role is Role.PERSON]
        self._result = Round(
            rules=rules,
            shuffled=self._shuffled,
            cash_before=self._cash,
            bet=self.bet,
            dealt=dealt,
            moves=tuple([move for seat, move, _ in self._actions if move and self._boxes[seat].is_yours]),
            hands=tuple([result for box in own for result in box.hands]),
            dealer=dealer,
            insurance=sum([box.insurance for box in own], Decimal(0)),
            boxes=boxes if self._is_full else (),
            alone=len(boxes) == 1,
        )
        self._cash, self._in_round = self._result.cash, False
        self._rounds_since_shuffle += 1
        self._cards_since_shuffle, self._dealt = self._cards_since_shuffle + len(dealt), 0
        self._pack.restore()
        self._phase, self._asked = Phase.BETTING, None
        self._tell(Happening.SETTLED)

    def _deal_card(self, hand: int | None, what: Happening) -> None:
        number, card = self._dealt, self._pack.deal()
        self._dealt += 1
        if hand is None:
            face_up = what is Happening.DEALER_DREW or len(self._house.placed) < self._rules.dealer_shows
            self._house = self._house.with_card(card, number, face_up)
            # No card is dealt face up while one lies face down.
            seen = self._house_as_seen
            self._house_as_seen = (
                self._house if face_up else SeatHand(seen.hand, (*seen.placed, TableCard(None, number)))
            )
        else:
            hands = self._boxes[self._seat].hands
            hands[hand] = hands[hand].with_card(card, number, True)
        self._tell(what, hand)

    @property
    def _is_full(self) -> bool:
        """Whether a round here is more than one box's bet, cards and moves."""
        return len(self._boxes) > 1 or bool(self._bets.side)

    def _free_cash(self) -> Decimal | None:
        """Of the box in play. None where it cannot run out."""
        if self._cash is None or not self._boxes[self._seat].is_yours:
            return None
        return self._cash - sum([box.staked for box in self._boxes if box.is_yours])

    def _position_of(self, index: int, insurance_offered: bool = False) -> Position:
        box, free = self._boxes[self._seat], self._free_cash()
        hands = [held.hand for held in box.hands]
        return Position(
            rules=self._rules,
            hand=hands[index],
            up=self._house.hand.cards[0] if self._rules.dealer_shows else None,
            other_hands=(*hands[:index], *hands[index + 1 :]),
            spare_bets=None if free is None else int(free // box.bet),
            insurance_offered=insurance_offered,
            spared=index > 0 and self._rules.natural_takes == "original",
            elsewhere=tuple([card for other in self._boxes if other is not box for card in other.cards]),
        )

    def _view(self, position: Position | None = None) -> View:
        # A lone player needs no telling whose turn it is to insure.
        asked = self._active is not None or (position is not None and len(self._boxes) > 1)
        return View.of(
            self._rules,
            seats=tuple([box.seat(self._cash) for box in self._boxes]),
            rounds_since_shuffle=self._rounds_since_shuffle,
            cards_since_shuffle=self._cards_since_shuffle + self._dealt,
            position=position,
            result=self._result,
            house=self._house_as_seen,
            turn=Turn(self._seat, self._active or 0) if asked else None,
            actions=self._actions,
            in_round=self._in_round,
            settled=self._result is not None,
            shuffled=self._shuffled,
            side_bets=self._circles,
        )

    def _ask(self, phase: Phase, position: Position) -> None:
        self._phase, self._asked = phase, position
        self._events.append(Event(Happening.ASKED, self.view, self._active, seat=self._seat))

    def _tell(self, what: Happening, hand: int | None = None, move: Move | None = None) -> None:
        bet = self._boxes[self._seat].bet if what is Happening.BET else None
        seat = None if (hand, move, bet) == (None, None, None) else self._seat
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
    def boxes(self) -> Boxes:
        return self._seating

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
            bet=self.bet,
            shuffled=self._shuffled,
            moves=None
            if self._phase is Phase.BETTING
            else tuple(move for _, move, _ in self._actions if move),
            boxes=self._seating,
            bets=self._bets if self._is_full else None,
        )

    @classmethod
    def restored(cls, rules: Rules, saved: Snapshot) -> Self:
        game = cls(rules, Pack(saved.cards), seed=saved.seed, cash=saved.cash, boxes=saved.boxes)
        game._shuffles, game._shuffled = saved.shuffles, saved.shuffled
        game._bets = saved.bets or Bets((saved.bet,))
        game._clear_felt()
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
