"""The pieces that make up one view of a family table."""

from decimal import Decimal
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from pontoon_qt.gui.table.felt.cards import LyingCard
from pontoon_qt.gui.table.felt.chips import Stack
from pontoon_qt.gui.table.felt.family_layout import FamilyLayout, HandPlace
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
from pontoon_qt.gui.table.felt.pieces import Key, Piece, Scene, Setting, Spoken, centred, pack_pieces
from pontoon_qt.gui.table.felt.plaques import SHADE, Badge, Note
from pontoon_qt.gui.table.words import pack_line
from pontoon_qt.model.family.views import FamilyView
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.settlement import is_broke
from pontoon_qt.narration.family import rounds as words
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


def arrange(view: FamilyView, layout: FamilyLayout, setting: Setting) -> Scene:
    """Bottom piece first. A card is known by its place in the deal, so it slides wherever it is put."""
    scene = pack_pieces(layout.pack)
    counter, third = layout.counter, layout.counter.height() / 3
    # The corner's third part is for the pack's name below, or a replay's badge above.
    above = 0 if setting.pack_name else third / 2 if setting.live else third
    scene[Key("round")] = Piece(
        Note(words.round_line(view), 0.3), counter.adjusted(0, above, 0, above - third)
    )
    if setting.pack_name:
        scene[Key("file")] = Piece(
            Note(setting.pack_name, 0.5, gold=True, elided=True), counter.adjusted(0, 2 * third, 0, 0)
        )
    for number, (seat, place) in enumerate(zip(view.seats, layout.seats, strict=True)):
        moving = view.turn is not None and view.turn.seat == number
        placing = setting.next_bet if moving and view.turn and view.turn.betting else 0
        net = view.result.nets[number] if view.result else Decimal(0)
        out = not seat.hands and is_broke(seat.cash, view.rules)
        cash = words.out_label() if out else money(seat.cash if view.result else seat.free_cash - placing)
        scene[Key("plate", number)] = Piece(
            Plate(seat.player.name, cash, net, moving, number == view.banker), place.plate
        )
        for index, (holding, spot) in enumerate(
            zip(seat.hands, place.hands([len(each.lying) for each in seat.hands]), strict=True)
        ):
            scene |= _under_hand(view, layout, number, index, spot, holding.stake or placing)
            for lying, rect in zip(holding.lying, spot.cards, strict=False):
                art = LyingCard(lying.card, setting.four_colour)
                scene[Key("card", number=lying.number)] = Piece(art, rect, layout.pack, layout.pack)
    button = layout.seats[view.banker].button
    scene[Key("bank")] = Piece(BankButton(words.bank_label()), button, button)
    return scene


def spoken(view: FamilyView, layout: FamilyLayout, setting: Setting) -> Spoken:
    pack = (words.round_line(view), setting.pack_name and pack_line(setting.pack_name))
    seats = {
        f"seat{number}": (words.spoken_seat(view, number), place.bounds)
        for number, place in enumerate(layout.seats)
    }
    return seats | {"pack": (". ".join(filter(None, pack)), layout.pack)}


def _under_hand(
    view: FamilyView, layout: FamilyLayout, seat: int, index: int, spot: HandPlace, stake: int
) -> Scene:
    holding, played = view.seats[seat].hands[index], view.result
    total = words.short_worth(holding, view.rules, bool(played))
    net = played.hand_nets[seat][index] if played and stake else None
    caption = signed(net) if net is not None else f"{stake:,}" if stake else ""
    several = len(view.seats[seat].hands) > 1
    active = several and view.turn is not None and view.turn[:2] == (seat, index)
    bust = holding.in_sight and holding.hand.kind(view.rules) is Kind.BUST
    scene = {}
    # The chips lie just left of the words, whose width is only known once they are painted.
    reach = spot.words.height() * (0.75 + 0.16 * len(caption + total) + 0.3 * bool(total))
    reach = min(reach, (spot.words.width() - spot.chips.width()) / 2)
    middle = spot.words.center().x() + spot.chips.width() / 2 * bool(stake)
    room = QRectF(middle - reach, spot.words.top(), 2 * reach, spot.words.height())
    if caption or total:
        scene[Key("worth", seat, index)] = Piece(Badge(caption, total, active, bust), room)
    if stake:
        chips = spot.chips.translated(room.left() - spot.chips.right(), 0)
        own, bank = (centred(chips, layout.seats[each].plate.center()) for each in (seat, view.banker))
        # Lost chips go to the bank, and winnings come from it.
        if net is None or net > 0:
            scene[Key("stake", seat, index)] = Piece(Stack(stake), chips, own, own if played else bank)
        if net and net > 0:
            won = chips.translated(-chips.width() * 0.45, -chips.height() * 0.2)
            scene[Key("winnings", seat, index)] = Piece(Stack(int(net)), won, bank, own)
    return scene
