"""Several seats round a table, each on a mat of its own."""

from collections.abc import Iterator
from decimal import Decimal

from PySide6.QtCore import QRectF

from pontoon_qt.gui.table.felt.many_seats_art import Bubble, Caption, Counter, Crown, Mat, Plate, Tag
from pontoon_qt.gui.table.felt.many_seats_layout import HandPlace, SeatsLayout
from pontoon_qt.gui.table.felt.scene import Key, Piece, Scene, Setting, Spoken, stake_pieces
from pontoon_qt.gui.table.seat_looks import Look, looks
from pontoon_qt.gui.table.words import pack_line
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.seats import SeatHand
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import is_broke, outcome_of
from pontoon_qt.model.view import View
from pontoon_qt.narration import family as words
from pontoon_qt.narration import family_results as results
from pontoon_qt.narration.terms import money, signed


class ManySeats(SeatsLayout):
    def hands(self, view: View) -> Iterator[tuple[SeatHand, list[QRectF]]]:
        for number, seat in enumerate(view.seats):
            yield from zip(seat.hands, (spot.cards for spot in self._spots(view, number)), strict=True)

    def pieces(self, view: View, setting: Setting) -> Scene:
        scene = {Key("round"): self._counter(view, setting)}
        leaders = words.leaders(view)
        for look in looks([seat.player for seat in view.seats], dict(setting.faces)):
            scene |= self._mat(view, look, look.seat in leaders)
        for number in range(len(view.seats)):
            betting = view.turn is not None and view.turn.betting and view.turn.seat == number
            for index, spot in enumerate(self._spots(view, number)):
                scene |= self._tags(view, number, index, spot, setting.next_bet * betting)
        bank, net = self.seats[view.banker].bank, signed(view.seats[view.banker].net)
        texts = (say("Bank {net}", net=net), net) if view.settled else (words.bank_label(),)
        scene[Key("bank")] = Piece(Tag(texts, "bank"), bank, bank)
        if setting.saying and setting.saying[0] < len(self.seats):
            place = self.seats[setting.saying[0]]
            rect = place.plate.adjusted(place.face.width() / 2, 0, 0, 0)
            scene[Key("saying", setting.saying[0])] = Piece(Bubble(setting.saying[1]), rect)
        return scene

    def spoken(self, view: View, setting: Setting) -> Spoken:
        pack = (words.state_of_match(view), setting.pack_name and pack_line(setting.pack_name))
        seats = {
            f"seat{number}": (words.spoken_seat(view, number), place.bounds)
            for number, place in enumerate(self.seats)
        }
        return seats | {"pack": (". ".join(filter(None, pack)), self.pack)}

    def _spots(self, view: View, number: int) -> list[HandPlace]:
        return self.seats[number].hands([len(held.placed) for held in view.seats[number].hands])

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
        seat, place = view.seats[number], self.seats[number]
        lit = view.turn is not None and view.turn.seat == number
        cash: tuple[str, ...] = (say("Cash {cash}", cash=money(seat.cash)), money(seat.cash))
        if not seat.hands and is_broke(seat.cash, view.rules):
            cash = (words.out_label(),)
        face = place.face
        scene = {
            Key("mat", number): Piece(Mat(lit, place.line * 0.5), place.bounds),
            Key("plate", number): Piece(
                Plate(look, seat.player.name, cash, lit, face.width() / 2), place.plate
            ),
            Key("face", number): Piece(look, face),
        }
        if leading:
            side = face.width() * 0.46
            scene[Key("crown", number)] = Piece(
                Crown(), QRectF(face.left() - 1, face.top() - 1, side, side * 0.72)
            )
        if place.caption.height() and (texts := _caption(view, number)):
            pixels = max(11, place.line * 0.66)
            scene[Key("caption", number)] = Piece(Caption(texts, pixels, lit), place.caption)
        return scene

    def _tags(self, view: View, number: int, index: int, spot: HandPlace, placing: int) -> Scene:
        seat = view.seats[number]
        held = seat.hands[index]._replace(stake=seat.hands[index].stake or placing)
        key, scene = Key.of_hand("stake", number, seat, index), {}
        playing = words.is_choosing(view, number) and view.active == index
        if total := _total(held, view, playing):
            scene[key._replace(role="worth")] = Piece(total, spot.total)
        if not held.stake:
            return scene
        if held.net is None:
            texts = say("Stake {stake:,}", stake=held.stake), f"{held.stake:,}"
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
        Kind.TRICK: (say("Five card trick"), say("Trick"), "★"),
        Kind.BUST: (say("Bust {total}", total=total), str(total)),
    }.get(kind) or (say("Total {total}", total=worth), say("Total {total}", total=total), str(total))
    return Tag(texts, "bust" if kind is Kind.BUST else "total")


def _takings(net: Decimal) -> Tag:
    amount = money(abs(net))
    label = say("Loses {amount}", amount=amount) if net < 0 else say("Wins {amount}", amount=amount)
    return Tag((label, signed(net)) if net else (say("Not paid"), signed(net)), outcome_of(net))


def _caption(view: View, number: int) -> tuple[str, ...]:
    """The fullest first."""
    seat = view.seats[number]
    if not seat.hands or (seat.hands[0].net is None and not view.settled):
        return tuple(filter(None, [words.doing(view, number)]))
    full = ". ".join(results.seat_lines(view, number))
    if number == view.banker:
        return (full,)
    brief = results.reason(view, number) if len(seat.hands) == 1 else results.seat_title(seat)
    return full, results.shortfall(seat) or brief
