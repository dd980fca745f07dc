"""Several seats round a table, each with a name plate."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from pontoon_qt.gui.table.felt.many_seats_layout import HandPlace, SeatsLayout
from pontoon_qt.gui.table.felt.paint import (
    CREAM,
    GOLD,
    INK,
    fitted_font,
    sized_font,
    soft_shadow,
    text_width,
    write,
)
from pontoon_qt.gui.table.felt.plaques import SHADE, Badge, Note
from pontoon_qt.gui.table.felt.scene import Key, Piece, Scene, Setting, Spoken, stake_pieces
from pontoon_qt.gui.table.words import pack_line
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.seats import SeatHand
from pontoon_qt.model.settlement import is_broke
from pontoon_qt.model.view import View
from pontoon_qt.narration import family as words
from pontoon_qt.narration.terms import money, signed

_GAIN, _LOSS = QColor("#8ff0a8"), QColor("#ffb3b3")


class Plate(NamedTuple):
    """A seat's name and cash, and after a round what it gained. It is gold while it is that seat's turn."""

    name: str
    cash: str
    net: Decimal
    active: bool
    banker: bool

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height, ink = rect.height(), INK if self.active else CREAM
        painter.setBrush(GOLD if self.active else SHADE)
        painter.drawRoundedRect(rect, height / 2, height / 2)
        room = rect.adjusted(height * (1.22 if self.banker else 0.45), 0, -height * 0.4, 0)
        pixels = max(11, min(height * 0.54, room.width() / 8.5))
        for text, colour in (
            (self.net and signed(self.net), _GAIN if self.net > 0 else _LOSS),
            (self.cash, ink),
        ):
            if text:
                font = sized_font(pixels, True)
                wide = text_width(str(text), font) + 1
                write(
                    painter,
                    QRectF(room.right() - wide, room.top(), wide + 1, height),
                    str(text),
                    font,
                    colour,
                )
                room.setRight(room.right() - wide - pixels * 0.4)
        painter.setFont(sized_font(pixels))
        painter.setPen(ink)
        name = QFontMetricsF(painter.font()).elidedText(self.name, Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, name)


class BankButton(NamedTuple):
    text: str

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        soft_shadow(painter, rect, rect.width() / 2, rect.width() * 0.08)
        painter.setBrush(QColor("#a3202c"))
        painter.setPen(QPen(GOLD, rect.width() * 0.06))
        painter.drawEllipse(rect.adjusted(1, 1, -1, -1))
        inside = rect.adjusted(rect.width() * 0.08, 0, -rect.width() * 0.08, 0)
        write(painter, rect, self.text, fitted_font(self.text, inside, rect.height() * 0.34, True), CREAM)


class ManySeats(SeatsLayout):
    def hands(self, view: View) -> Iterator[tuple[SeatHand, list[QRectF]]]:
        for number, seat in enumerate(view.seats):
            yield from zip(seat.hands, (spot.cards for spot in self._spots(view, number)), strict=True)

    def pieces(self, view: View, setting: Setting) -> Scene:
        counter, third = self.counter, self.counter.height() / 3
        # The corner's third part is for the pack's name below, or a replay's badge above.
        above = 0 if setting.pack_name else third / 2 if setting.live else third
        scene = {
            Key("round"): Piece(
                Note(words.round_line(view), 0.3), counter.adjusted(0, above, 0, above - third)
            )
        }
        if setting.pack_name:
            name = Note(setting.pack_name, 0.5, gold=True, elided=True)
            scene[Key("file")] = Piece(name, counter.adjusted(0, 2 * third, 0, 0))
        for number, (seat, place) in enumerate(zip(view.seats, self.seats, strict=True)):
            moving = view.turn is not None and view.turn.seat == number
            placing = setting.next_bet if moving and view.turn and view.turn.betting else 0
            out = not seat.hands and is_broke(seat.cash, view.rules)
            cash = (
                words.out_label() if out else money(seat.cash if view.settled else seat.free_cash - placing)
            )
            plate = Plate(seat.player.name, cash, seat.net, moving, number == view.banker)
            scene[Key("plate", number)] = Piece(plate, place.plate)
            for index, spot in enumerate(self._spots(view, number)):
                scene |= self._under_hand(view, number, index, spot, placing)
        button = self.seats[view.banker].button
        return scene | {Key("bank"): Piece(BankButton(words.bank_label()), button, button)}

    def spoken(self, view: View, setting: Setting) -> Spoken:
        pack = (words.round_line(view), setting.pack_name and pack_line(setting.pack_name))
        seats = {
            f"seat{number}": (words.spoken_seat(view, number), place.bounds)
            for number, place in enumerate(self.seats)
        }
        return seats | {"pack": (". ".join(filter(None, pack)), self.pack)}

    def _spots(self, view: View, number: int) -> list[HandPlace]:
        return self.seats[number].hands([len(held.placed) for held in view.seats[number].hands])

    def _under_hand(self, view: View, number: int, index: int, spot: HandPlace, placing: int) -> Scene:
        seat = view.seats[number]
        held = seat.hands[index]._replace(stake=seat.hands[index].stake or placing)
        total = words.short_worth(held, view.rules, view.settled)
        caption = signed(held.net) if held.net is not None else f"{held.stake:,}" if held.stake else ""
        active = len(seat.hands) > 1 and view.turn is not None and view.turn[:2] == (number, index)
        bust = held.in_sight and held.hand.kind(view.rules) is Kind.BUST
        # The chips lie just left of the words, whose width is only known once they are painted.
        reach = spot.words.height() * (0.75 + 0.16 * len(caption + total) + 0.3 * bool(total))
        reach = min(reach, (spot.words.width() - spot.chips.width()) / 2)
        middle = spot.words.center().x() + spot.chips.width() / 2 * bool(held.stake)
        room = QRectF(middle - reach, spot.words.top(), 2 * reach, spot.words.height())
        key, scene = Key.of_hand("stake", number, seat, index), {}
        if caption or total:
            scene[key._replace(role="worth")] = Piece(Badge(caption, total, active, bust), room)
        if held.stake:
            chips = spot.chips.translated(room.left() - spot.chips.right(), 0)
            won = chips.translated(-chips.width() * 0.45, -chips.height() * 0.2)
            scene |= stake_pieces(
                key, held, chips, won, *(self.seats[each].plate.center() for each in (number, view.banker))
            )
        return scene
