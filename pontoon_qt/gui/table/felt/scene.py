"""The pieces that make up one view of a game against the house."""

from dataclasses import replace
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF, QSizeF

from pontoon_qt.gui.table.felt.cards import LyingCard, Outline
from pontoon_qt.gui.table.felt.chips import Stack
from pontoon_qt.gui.table.felt.layout import Layout, Slot
from pontoon_qt.gui.table.felt.pieces import NOBODY, Key, Piece, Scene, Setting, Spoken, centred, pack_pieces
from pontoon_qt.gui.table.felt.plaques import Badge, Note, Pointer, Scoreboard
from pontoon_qt.gui.table.felt.tray import Tray
from pontoon_qt.gui.table.rules_words import next_shuffle
from pontoon_qt.gui.table.words import pack_line, score_captions, streak_line
from pontoon_qt.model.events import View
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Outcome, insurance_stake, on_the_table, stake_on
from pontoon_qt.narration import rounds
from pontoon_qt.narration.tables import score_line
from pontoon_qt.narration.terms import money, total_text


def _cash_in_hand(view: View, setting: Setting) -> Decimal | None:
    """Chips that are on the table are not counted twice."""
    if view.cash is None or not setting.live:
        return None
    return (
        view.cash
        - setting.next_bet
        - (0 if view.result else on_the_table(view.hands, view.bet, view.insured))
    )


def has_tray(view: View, setting: Setting) -> bool:
    return setting.tray and setting.live and view.rules.shuffle_after_rounds != 1


def _hides_totals(view: View, setting: Setting) -> bool:
    return "totals" in setting.hidden and setting.live and not view.result


def _shuffle_note(view: View, setting: Setting) -> str:
    return next_shuffle(view, exact="shuffle" not in setting.hidden) if setting.live else ""


def arrange(view: View, layout: Layout, setting: Setting) -> Scene:
    """Bottom piece first."""
    pack, next_bet, four_colour = layout.pack, setting.next_bet, setting.four_colour
    scene = pack_pieces(pack)
    if not view.hands:
        places = [*layout.dealer(2).cards, *layout.player([2])[0].cards]
        scene |= {Key("place", NOBODY, number): Piece(Outline(), rect) for number, rect in enumerate(places)}
    scene |= _corners(view, layout, setting)
    slots = layout.player([len(hand.cards) for hand in view.hands])
    if view.cash is not None:
        for index, slot in enumerate(slots):
            scene |= _stake(view, index, slot, layout)
        if next_bet and not slots:
            scene |= _stake(replace(view, bet=next_bet, hands=(Hand(),)), 0, layout.player([2])[0], layout)
        elif next_bet:
            scene |= _side_stack(layout, "next", next_bet, rounds.bet_caption(next_bet), None)
        elif view.insured:
            scene |= _insurance(view, layout)
    dealer = layout.dealer(len(view.dealer))
    if view.dealer:
        bust = Hand(tuple(filter(None, view.dealer))).total > 21
        total = "" if _hides_totals(view, setting) else rounds.dealer_total(view)
        scene[Key("badge")] = Piece(Badge(rounds.dealer_caption(view), total, bust=bust), dealer.label)
    for index, slot in enumerate(slots):
        scene |= _label(view, index, slot, _hides_totals(view, setting))
    rows = [(NOBODY, view.dealer, dealer), *((n, view.hands[n].cards, slot) for n, slot in enumerate(slots))]
    for index, cards, slot in rows:
        for number, (card, rect) in enumerate(zip(cards, slot.cards, strict=True)):
            scene[Key("card", index, number)] = Piece(LyingCard(card, four_colour), rect, pack, pack)
    return scene


def spoken(view: View, layout: Layout, setting: Setting) -> Spoken:
    slots, tally, cash = (
        layout.player([len(hand.cards) for hand in view.hands]),
        setting.tally,
        _cash_in_hand(view, setting),
    )
    hands = {
        f"hand{index}": (rounds.spoken_hand(view, index), slot.bounds)
        for index, slot in enumerate(slots)
        if slot.cards
    }
    pack = (setting.pack_name and pack_line(setting.pack_name), _shuffle_note(view, setting))
    score = (score_line(tally, view.rules), streak_line(tally)) if tally else ()
    return hands | {
        "dealerHand": (
            rounds.spoken_dealer(view) if view.dealer else "",
            layout.dealer(len(view.dealer)).bounds,
        ),
        "pack": (". ".join(filter(None, pack)), layout.pack),
        "cashLabel": ("" if cash is None else say("Cash {cash}", cash=money(cash)), layout.corner_badge),
        "score": (". ".join(filter(None, score)), layout.score),
    }


def _corners(view: View, layout: Layout, setting: Setting) -> Scene:
    scene, tally = {}, setting.tally
    if setting.pack_name:
        scene[Key("file")] = Piece(Note(setting.pack_name, 0.5, gold=True, elided=True), layout.pack_name)
    if has_tray(view, setting):
        discards = view.cards_since_shuffle - len(view.dealer) - sum(len(hand.cards) for hand in view.hands)
        scene[Key("tray")] = Piece(Tray(discards, 52 * view.rules.packs), layout.tray)
    if note := _shuffle_note(view, setting):
        lift = 0 if setting.pack_name else layout.pack_name.height() * 0.6
        scene[Key("shuffle")] = Piece(Note(note, 0.36), layout.pack_label.translated(0, -lift))
    if (cash := _cash_in_hand(view, setting)) is not None:
        scene[Key("cash")] = Piece(Badge(rounds.cash_caption(), money(cash)), layout.corner_badge)
    if tally:
        scene[Key("score")] = Piece(
            Scoreboard(score_captions(view.rules), (tally.won, tally.lost)), layout.score
        )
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
    scene = {
        Key("badge", index): Piece(Badge(caption, total, active, hand.kind(view.rules) is Kind.BUST), label)
    }
    if active:
        size = label.height() * 0.5
        tip = QRectF(label.center().x() - size / 2, label.bottom(), size, size * 0.5)
        scene[Key("pointer", index)] = Piece(Pointer(), tip)
    return scene


def _stake(view: View, index: int, slot: Slot, layout: Layout) -> Scene:
    """The stake, any winnings to its left, and the amount to its right."""
    stake = stake_on(view.hands[index], view.bet)
    result = view.result.hands[index] if view.result else None
    space = slot.stake
    size = min(space.height(), space.width() * 0.28)
    chips = QRectF(space.center().x() - size * 0.62, space.top(), size, space.height())
    left = chips.right() + size * 0.08
    words = QRectF(left, space.top(), min(space.right() - left, size * 2.2), space.height())
    text = rounds.hand_result(result, view.rules) if result else f"{stake:,}"
    if not result:
        words.setWidth(min(words.width(), size * (0.45 + 0.24 * len(text))))
    home = centred(chips, layout.player_bank)
    if result and result.outcome is Outcome.LOSE:
        return {Key("amount", index): Piece(Note(text, 0.36, True), space)}
    # Chips leave for the dealer only at settlement; those still there afterwards are the player's.
    scene = {
        Key("stake", index, 0): Piece(
            Stack(stake), chips, home, home if result else centred(chips, layout.dealer_bank)
        ),
        Key("amount", index): Piece(Note(text, 0.36, True), words),
    }
    if result and result.outcome is Outcome.WIN:
        won = chips.translated(-size * 1.05, 0)
        scene[Key("winnings", index)] = Piece(
            Stack(int(result.net)), won, centred(won, layout.dealer_bank), home
        )
    return scene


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
        scene[Key(role, NOBODY, 1)] = Piece(Stack(int(amount)), chips, *ways)
    return scene
