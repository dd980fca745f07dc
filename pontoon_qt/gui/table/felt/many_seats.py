"""Several seats round a table, each on a mat of its own."""

from collections.abc import Iterator
from decimal import Decimal

from PySide6.QtCore import QRectF

from pontoon_qt.gui.table.felt.many_seats_art import Bubble, Caption, Counter, Crown, Mat, Plate, Tag
from pontoon_qt.gui.table.felt.many_seats_layout import HandPlace, SeatPlace, SeatsLayout
from pontoon_qt.gui.table.felt.scene import Key, Piece, Scene, Setting, Spoken, centred, stake_pieces
from pontoon_qt.gui.table.seat_looks import Look, looks
from pontoon_qt.gui.table.words import pack_line
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.seats import Seat, SeatHand
from pontoon_qt.model.sentences import figure, say, say_as
from pontoon_qt.model.settlement import is_broke, outcome_of
from pontoon_qt.model.view import View
from pontoon_qt.narration import family as words
from pontoon_qt.narration import family_results as results
from pontoon_qt.narration.terms import card_symbols, money, signed


class ManySeats(SeatsLayout):
    def hands(self, view: View) -> Iterator[tuple[SeatHand, list[QRectF]]]:
        for number, seat in enumerate(view.seats):
            yield from zip(seat.hands, (spot.cards for spot in self._spots(view, number)), strict=False)

    def pieces(self, view: View, setting: Setting) -> Scene:
        scene = {Key("round"): self._counter(view, setting)}
        leaders = words.leaders(view)
        for look in looks([seat.player for seat in view.seats], dict(setting.faces)):
            scene |= self._mat(view, look, look.seat in leaders)
        for number in range(len(view.seats)):
            betting = view.turn is not None and view.turn.betting and view.turn.seat == number
            for index, spot in enumerate(self._spots(view, number)):
                scene |= self._tags(view, number, index, spot, setting.next_bet * betting)
            if not self._place(view, number).room.height():
                scene |= self._chips_put_away(view, number)
        bank, net = self._place(view, view.banker).bank, signed(view.seats[view.banker].net)
        texts = (say("Bank {net}", net=net), net) if view.settled else (words.bank_label(),)
        scene[Key("bank")] = Piece(Tag(texts, "bank"), bank, bank)
        if setting.saying and (speaker := setting.saying[0]) < len(self.seats) and self._spots(view, speaker):
            rect = self._place(view, speaker).speech([len(held.placed) for held in view.seats[speaker].hands])
            scene[Key("saying", speaker)] = Piece(Bubble(setting.saying[1]), rect, raised=True)
        return scene

    def spoken(self, view: View, setting: Setting) -> Spoken:
        pack = (words.state_of_match(view), setting.pack_name and pack_line(setting.pack_name))
        seats = {
            f"seat{number}": (words.spoken_seat(view, number), place.bounds)
            for number, place in enumerate(self.seats)
        }
        return seats | {"pack": (". ".join(filter(None, pack)), self.pack)}

    def _place(self, view: View, number: int) -> SeatPlace:
        seat, place = view.seats[number], self.seats[number]
        if view.settled and number == view.banker:
            # The bank's cards matter more than its line.
            return with_line if (with_line := place.with_result(1, 1)).room.height() else place
        if not _is_settled(seat):
            return place
        return place.with_result(len(seat.hands), len(seat.hands) + bool(results.shortfall(seat)))

    def _spots(self, view: View, number: int) -> list[HandPlace]:
        """None, where the result has taken the place of the cards."""
        place = self._place(view, number)
        return place.hands([len(held.placed) for held in view.seats[number].hands if place.room.height()])

    def _chips_put_away(self, view: View, number: int) -> Scene:
        """They end under their owner's face."""
        seat, place = view.seats[number], self.seats[number]
        scene: Scene = {}
        home = centred(QRectF(0, 0, place.line * 0.8, place.line * 0.8), place.face.center())
        for index, held in enumerate(seat.hands):
            key = Key.of_hand("stake", number, seat, index)
            scene |= stake_pieces(key, held, home, home, home.center(), self.seats[view.banker].bank.center())
        return scene

    def _counter(self, view: View, setting: Setting) -> Piece:
        if not setting.live:
            below_badge = self.counter.adjusted(0, self.corner_badge.height(), 0, 0)
            return Piece(Counter(((words.round_line(view), True),)), below_badge)
        lines = (
            (words.round_line(view), True),
            (words.rounds_left(view), words.is_last(view)),
            (words.leader(view, briefly=True), False),
            (" ".join(setting.pack_name.split()), False),
        )
        return Piece(Counter(tuple(line for line in lines if line[0])), self.counter)

    def _mat(self, view: View, look: Look, leading: bool) -> Scene:
        number = look.seat
        seat, place = view.seats[number], self._place(view, number)
        has_turn = view.turn is not None and view.turn.seat == number
        lit = has_turn and not words.is_paying(view)
        cash: tuple[str, ...] = (say("Cash {cash}", cash=money(seat.cash)), money(seat.cash))
        if not seat.hands and is_broke(seat.cash, view.rules):
            cash = (words.out_label(),)
        face, cleared = place.face, not place.room.height()
        scene = {
            Key("mat", number): Piece(Mat(lit, place.line * 0.5, has_turn and not lit), place.bounds),
            Key("plate", number): Piece(
                Plate(look, seat.player.called, cash, lit, face.width() / 2), place.plate
            ),
            Key("face", number): Piece(look, face, raised=cleared),
        }
        if leading:
            side = face.width() * 0.46
            scene[Key("crown", number)] = Piece(
                Crown(), QRectF(face.left() - 1, face.top() - 1, side, side * 0.72), raised=cleared
            )
        if place.caption.height() and (texts := _caption(view, number, cleared)):
            pixels = max(11, place.letters)
            scene[Key("caption", number)] = Piece(Caption(texts, pixels, lit), place.caption)
        return scene

    def _tags(self, view: View, number: int, index: int, spot: HandPlace, placing: int) -> Scene:
        seat = view.seats[number]
        held = seat.hands[index]._replace(stake=seat.hands[index].stake or placing)
        key, scene = Key.of_hand("stake", number, seat, index), {}
        playing = words.is_choosing(view, number) and view.active == index
        if total := _total(held, view, playing):
            scene[key._replace(role="worth")] = Piece(total, spot.total, raised=True)
        if not held.stake:
            return scene
        if held.net is None:
            texts = say("Stake {stake:,}", stake=held.stake), figure(held.stake)
            tag = Tag(texts, "playing" if playing and len(seat.hands) > 1 else "stake")
        else:
            tag = _takings(seat.net if len(seat.hands) == 1 else held.net)
        won = spot.chips.translated(0, -spot.chips.height() * 0.2)
        ends = self.seats[number].face.center(), self.seats[view.banker].bank.center()
        return (
            scene
            | stake_pieces(key, held, spot.chips, won, *ends)
            | {key._replace(role="amount"): Piece(tag, spot.stake)}
        )


def _total(held: SeatHand, view: View, playing: bool) -> Tag | None:
    """An ace is given both ways only while there is a choice to make."""
    if not (worth := words.worth(held, view.rules, final=not playing)):
        return None
    total, kind = held.hand.total, held.hand.kind(view.rules)
    texts = {
        Kind.NATURAL: (say("Pontoon"), "★"),
        Kind.TRICK: (say("Five card trick"), say_as("five card trick, in short", "Trick"), "★"),
        Kind.BUST: (say("Bust {total}", total=total), str(total)),
    }.get(kind) or (say("Total {total}", total=worth), say("Total {total}", total=total), str(total))
    return Tag(texts, "bust" if kind is Kind.BUST else "total")


def _takings(net: Decimal) -> Tag:
    amount = money(abs(net))
    label = say("Loses {amount}", amount=amount) if net < 0 else say("Wins {amount}", amount=amount)
    return Tag((label, signed(net)) if net else (say("Not paid"), signed(net)), outcome_of(net))


def _is_settled(seat: Seat) -> bool:
    """Never the banker's, whose hand has no result of its own."""
    return bool(seat.hands) and seat.hands[0].net is not None


def _caption(view: View, number: int, with_cards: bool) -> tuple[str, ...]:
    """The fullest first."""
    seat = view.seats[number]
    if view.settled and number == view.banker:
        return (results.seat_reason(view, number),)
    if not _is_settled(seat):
        return () if words.is_paying(view) else tuple(filter(None, [words.doing(view, number)]))
    plain = [results.hand_lines(view, number, index) for index in range(len(seat.hands))]
    named = [
        [
            say("{cards} · {result}", cards=card_symbols(held.cards), result=line)
            if with_cards
            else say("Hand {number}: {result}", number=index + 1, result=line)
            for line in plain[index]
        ]
        for index, held in enumerate(seat.hands)
    ]
    ways = [*zip(*named, strict=True)] * (with_cards or len(plain) > 1) + [*zip(*plain, strict=True)]
    if len(plain) > 2:
        scores = [results.score(view, number, index) for index in range(len(plain))]
        ways.append(("    ".join(scores[:2]), "    ".join(scores[2:])))
    return tuple("\n".join(filter(None, [*lines, results.shortfall(seat)])) for lines in ways)
