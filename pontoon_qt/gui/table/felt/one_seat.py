"""One seat facing the house."""

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF

from pontoon_qt.gui.table.felt.cards import Outline
from pontoon_qt.gui.table.felt.chips import Stack
from pontoon_qt.gui.table.felt.one_seat_layout import HouseSide, Layout, Slot
from pontoon_qt.gui.table.felt.plaques import Badge, Note, Pointer, Scoreboard
from pontoon_qt.gui.table.felt.scene import Key, Piece, Scene, Setting, Spoken, centred, stake_pieces
from pontoon_qt.gui.table.felt.tray import Tray
from pontoon_qt.gui.table.rulebooks.house import next_shuffle
from pontoon_qt.gui.table.words import pack_line, streak_line
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.seats import HOUSE, Seat, SeatHand
from pontoon_qt.model.sentences import figure, say
from pontoon_qt.model.settlement import insurance_stake
from pontoon_qt.model.view import View
from pontoon_qt.narration import rounds
from pontoon_qt.narration.tables import score_line
from pontoon_qt.narration.terms import money, opponent, total_text

if TYPE_CHECKING:
    from pontoon_qt.gui.table.felt.pay_table import PayTable


class OneSeat(Layout):
    def hands(self, view: View) -> Iterator[tuple[SeatHand, list[QRectF]]]:
        yield view.house, self.dealer(len(view.dealer)).cards
        yield from zip(view.seats[0].hands, (slot.cards for slot in self._slots(view)), strict=True)

    def pieces(self, view: View, setting: Setting) -> Scene:
        scene: Scene = {}
        slots, next_bet, empty = self._slots(view), setting.next_bet, self.player([2], view.rules.bonuses)[0]
        if not slots:
            places = enumerate([*self.dealer(2).cards, *empty.cards])
            scene |= {Key("place", number=number): Piece(Outline(), rect) for number, rect in places}
        scene |= corners(view, self, setting)
        if view.rules.bonuses and self.has_room_for_pay_table(len(slots)):
            scene[Key("bonuses")] = Piece(_bonus_table(view), self.pay_table)
        if view.has_cash:
            for index, slot in enumerate(slots):
                scene |= _stake(view, view.seats[0], index, slot, self)
            if next_bet and not slots:
                scene |= _stake(view, Seat(hands=(SeatHand(stake=next_bet),)), 0, empty, self)
            elif next_bet:
                scene |= _side_stack(self, "next", next_bet, say("Bet {bet:,}", bet=next_bet), None)
            elif view.insured:
                scene |= _insurance(view, self)
        scene |= dealers_badge(view, self, setting)
        for index, slot in enumerate(slots):
            scene |= _label(view, index, slot, hides_totals(view, setting))
        return scene

    def spoken(self, view: View, setting: Setting) -> Spoken:
        hands = {
            f"hand{index}": (rounds.spoken_hand(view, index), slot.bounds)
            for index, slot in enumerate(self._slots(view))
            if slot.cards
        }
        if view.rules.bonuses:
            hands["bonuses"] = (_bonus_table(view).spoken, self.pay_table)
        return hands | spoken_corners(view, self, setting)

    def _slots(self, view: View) -> list[Slot]:
        return self.player([len(hand.cards) for hand in view.hands], view.rules.bonuses)


def _bonus_table(view: View) -> "PayTable":
    # Most launches never show one.
    from pontoon_qt.gui.table.felt.pay_table import bonus_table

    return bonus_table(view.rules, view.hands)


def _cash_in_hand(view: View, setting: Setting) -> Decimal | None:
    """Chips that are on the table are not counted twice."""
    if view.cash is None or not setting.live:
        return None
    placed = setting.placing.total if setting.placing and setting.placing.out else setting.next_bet
    cash = view.free_cash if view.in_round else view.cash
    # Bets that it cannot cover will be refused, and cash is never owed.
    return cash - placed if placed <= cash else cash


def has_tray(view: View, setting: Setting) -> bool:
    return setting.tray and setting.live and view.rules.shuffle_after_rounds != 1


def hides_totals(view: View, setting: Setting) -> bool:
    return "totals" in setting.hidden and setting.live and not view.result


def _shuffle_note(view: View, setting: Setting) -> str:
    return next_shuffle(view, exact="shuffle" not in setting.hidden) if setting.live else ""


def dealers_badge(view: View, layout: HouseSide, setting: Setting) -> Scene:
    if not view.dealer:
        return {}
    total = "" if hides_totals(view, setting) else rounds.dealer_total(view)
    badge = Badge(rounds.dealer_caption(view), total, bust=view.house.hand.total > 21)
    return {Key("badge", HOUSE): Piece(badge, layout.dealer(len(view.dealer)).label)}


def spoken_corners(view: View, layout: HouseSide, setting: Setting) -> Spoken:
    """With the dealer's hand."""
    tally, cash = setting.tally, _cash_in_hand(view, setting)
    pack = (setting.pack_name and pack_line(setting.pack_name), _shuffle_note(view, setting))
    score = (score_line(tally, view.rules, view.alone), streak_line(tally)) if tally else ()
    return {
        "dealerHand": (
            rounds.spoken_dealer(view) if view.dealer else "",
            layout.dealer(len(view.dealer)).bounds,
        ),
        "pack": (". ".join(filter(None, pack)), layout.pack),
        "cashLabel": ("" if cash is None else say("Cash {cash}", cash=money(cash)), layout.corner_badge),
        "score": (". ".join(filter(None, score)), layout.score),
    }


def corners(view: View, layout: HouseSide, setting: Setting) -> Scene:
    scene, tally = {}, setting.tally
    if setting.pack_name and not layout.pack_name.isEmpty():
        scene[Key("file")] = Piece(Note(setting.pack_name, 0.5, gold=True, elided=True), layout.pack_name)
    if has_tray(view, setting):
        held = sum(len(held.placed) for seat in view.seats for held in seat.hands)
        discards = view.cards_since_shuffle - len(view.dealer) - held
        scene[Key("tray")] = Piece(Tray(discards, view.rules.card_count), layout.tray)
    if note := _shuffle_note(view, setting):
        lift = 0 if setting.pack_name else layout.pack_name.height() * 0.6
        scene[Key("shuffle")] = Piece(Note(note, 0.36), layout.pack_label.translated(0, -lift))
    if (cash := _cash_in_hand(view, setting)) is not None:
        scene[Key("cash")] = Piece(Badge(say("Cash"), money(cash)), layout.corner_badge)
    if tally:
        board = Scoreboard((say("You"), opponent(view.rules, view.alone)), (tally.won, tally.lost))
        scene[Key("score")] = Piece(board, layout.score)
        if (streak := streak_line(tally)) and not layout.streak.isEmpty():
            scene[Key("streak")] = Piece(Note(streak, 0.5, tally.streak > 0, tally.streak > 0), layout.streak)
    return scene


def _label(view: View, index: int, slot: Slot, hidden: bool) -> Scene:
    hand, label = view.hands[index], slot.label
    several = len(view.hands) > 1
    caption = rounds.hand_caption(view, index)
    if several and view.result and view.cash is None:
        caption = rounds.hand_result(view.result.hands[index], view.rules)
    elif several and label.width() < 8 * label.height():
        caption = rounds.short_hand_caption(index)
    total = total_text(hand, view.rules, bool(view.result)) if hand.cards and not hidden else ""
    active = several and index == view.active
    key = Key.of_hand("badge", 0, view.seats[0], index)
    scene = {key: Piece(Badge(caption, total, active, hand.kind(view.rules) is Kind.BUST), label)}
    if active:
        size = label.height() * 0.5
        tip = QRectF(label.center().x() - size / 2, label.bottom(), size, size * 0.5)
        scene[key._replace(role="pointer")] = Piece(Pointer(), tip)
    return scene


def _stake(view: View, seat: Seat, index: int, slot: Slot, layout: Layout) -> Scene:
    """The stake, any winnings to its left, and the amount to its right."""
    held, space = seat.hands[index], slot.stake
    size = min(space.height(), space.width() * 0.28)
    chips = QRectF(space.center().x() - size * 0.62, space.top(), size, space.height())
    left = chips.right() + size * 0.08
    words = QRectF(left, space.top(), min(space.right() - left, size * 2.2), space.height())
    text = rounds.hand_result(view.result.hands[index], view.rules) if view.result else figure(held.stake)
    if not view.result:
        words.setWidth(min(words.width(), size * (0.45 + 0.24 * len(text))))
    key, won = Key.of_hand("stake", 0, seat, index), chips.translated(-size * 1.05, 0)
    scene = stake_pieces(key, held, chips, won, layout.player_bank, layout.dealer_bank)
    return scene | {key._replace(role="amount"): Piece(Note(text, 0.36, True), words if scene else space)}


def _insurance(view: View, layout: Layout) -> Scene:
    stake, text = insurance_stake(view.bet), rounds.insurance_caption(view)
    if not view.result:
        return _side_stack(layout, "insurance", stake, text, layout.dealer_bank)
    return _side_stack(layout, "insurance", stake + view.result.insurance, text, layout.player_bank)


def _side_stack(layout: Layout, role: str, amount: Decimal | int, text: str, taker: QPointF | None) -> Scene:
    """Chips in the corner, beside their caption. With no `taker` they come and go without moving."""
    space = layout.corner_chips
    size = min(space.height() * 0.9, space.width() * 0.3)
    chips = QRectF(space.left(), space.center().y() - size / 2, size, size)
    scene = {
        Key(role): Piece(
            Note(text, 0.3), QRectF(chips.topRight(), QSizeF(min(space.width() - size, size * 4), size))
        )
    }
    if amount:
        ways = () if taker is None else (centred(chips, layout.player_bank), centred(chips, taker))
        scene[Key(role, number=1)] = Piece(Stack(int(amount)), chips, *ways)
    return scene
