"""Several boxes on an arc, facing the house."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from pontoon_qt.gui.table import box_words as words
from pontoon_qt.gui.table.felt.boxes_art import Circle, Edge
from pontoon_qt.gui.table.felt.boxes_layout import BoxesLayout, HandPlace
from pontoon_qt.gui.table.felt.cards import Outline
from pontoon_qt.gui.table.felt.chips import Chip, Stack
from pontoon_qt.gui.table.felt.many_seats_art import Mat, Tag
from pontoon_qt.gui.table.felt.one_seat import corners, dealers_badge, hides_totals, spoken_corners
from pontoon_qt.gui.table.felt.pay_table import PayTable, bonus_table
from pontoon_qt.gui.table.felt.scene import (
    Key,
    Piece,
    Scene,
    Setting,
    Spoken,
    Spot,
    centred,
    stake_pieces,
)
from pontoon_qt.gui.table.seat_looks import Look, box_looks
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.seats import Seat, SeatHand
from pontoon_qt.model.sentences import figure, say, voice
from pontoon_qt.model.settlement import outcome_of
from pontoon_qt.model.view import View
from pontoon_qt.narration.terms import signed


class _Box(NamedTuple):
    # All that the rest was worked out from.
    state: object
    scene: Scene
    spoken: str


class BoxesOnAnArc(BoxesLayout):
    def hands(self, view: View) -> Iterator[tuple[SeatHand, list[QRectF]]]:
        yield view.house, self.dealer(len(view.dealer)).cards
        for number, seat in enumerate(view.seats):
            yield from zip(seat.hands, (place.cards for place in self._places(view, number)), strict=True)

    def pieces(self, view: View, setting: Setting) -> Scene:
        high = self.edge.height()
        scene = {Key("edge"): Piece(Edge(self.lift / high, self.padding / high), self.edge)}
        if view.turn and not view.alone:
            number = view.turn.seat
            scene[Key("mat", number)] = Piece(Mat(True, self.padding / 2), self._bounds(view, number))
        if not view.dealer:
            places = enumerate([*self.dealer(2).cards, *(box.outline for box in self.boxes)])
            scene |= {Key("place", number=number): Piece(Outline(), rect) for number, rect in places}
        scene |= (
            corners(view, self, setting) | dealers_badge(view, self, setting) | self._signs(view, setting)
        )
        for number in range(len(view.seats)):
            scene |= self._shown(view, number, setting).scene
        return scene

    def spoken(self, view: View, setting: Setting) -> Spoken:
        placed = dict(setting.placing.amounts) if setting.placing else {}
        parts = {
            f"seat{number}": (self._shown(view, number, setting).spoken, self._bounds(view, number))
            for number in range(len(view.seats))
        }
        if view.rules.bonuses:
            parts["bonuses"] = (bonus_table(view.rules).spoken, self._bonuses)
        circles = self.boxes[view.first_person].side_circles
        for index, (bet, circle) in enumerate(zip(view.side_bets, circles, strict=True)):
            text = words.about(bet, setting.edges, placed.get(bet), ". ")
            parts[f"sideBet{index}"] = (text, circle)
        return parts | spoken_corners(view, self, setting)

    def spot_at(self, view: View, point: QPointF) -> Spot | None:
        for number in view.people:
            if (index := self.boxes[number].side_bet_at(point)) is not None:
                return view.side_bets[index]
        return next((number for number in view.people if self._bounds(view, number).contains(point)), None)

    def tip_at(self, view: View, setting: Setting, point: QPointF) -> str:
        if isinstance(spot := self.spot_at(view, point), SideBet):
            return words.about(spot, setting.edges, None, "\n")
        if setting.edges.main is not None and self.signs[0].contains(point):
            edges = [edge for _, edge in setting.edges.side]
            return "\n".join((words.edge_meaning(), words.cost(edges, setting.edges.main)))
        if view.rules.bonuses and self._bonuses.contains(point):
            return bonus_table(view.rules).spoken.replace(". ", "\n")
        if spot is not None and setting.placing:
            return say("Click to bet on this box. Right-click to leave it empty.") * (not view.alone)
        under = (number for number in range(len(view.seats)) if self._bounds(view, number).contains(point))
        return next((words.who_plays(view, number) for number in under), "")

    @property
    def _bonuses(self) -> QRectF:
        """With no room for their sign, they are a point away."""
        return self.signs[1] if self.signs[1].width() else self.band

    @cached_property
    def _latest(self) -> dict[int, _Box]:
        return {}

    def _shown(self, view: View, number: int, setting: Setting) -> _Box:
        """From one view to the next, most boxes stay as they were."""
        players = [seat.player for seat in view.seats]
        turn = view.turn if view.turn and view.turn.seat == number else None
        state = (
            view.seats[number],
            turn,
            view.in_round,
            view.settled,
            players,
            view.side_bets,
            view.rules,
            setting,
            voice(),
        )
        if number not in self._latest or self._latest[number].state != state:
            scene = self._plate(view, number, box_looks(players, setting.own_face)[number])
            scene |= self._bet(view, number, setting) | self._totals(view, number, setting)
            if number in view.people:
                scene |= self._side_bets(view, number, setting)
            coming = dict(setting.placing.amounts).get(number) if setting.placing else None
            self._latest[number] = _Box(state, scene, words.spoken(view, number, coming))
        return self._latest[number]

    def _places(self, view: View, number: int) -> list[HandPlace]:
        return self.boxes[number].hands([len(held.placed) for held in view.seats[number].hands])

    def _bounds(self, view: View, number: int) -> QRectF:
        return self.boxes[number].bounds([len(held.placed) for held in view.seats[number].hands])

    def _signs(self, view: View, setting: Setting) -> Scene:
        scene, (left, right) = {}, self.signs
        if setting.edges.side and left.width():
            # It has fewer rows than the other sign, and should be no louder.
            place = left.adjusted(0, 0, 0, left.height() * (len(setting.edges.side) - 4) / 6.5)
            scene[Key("edge sign")] = Piece(PayTable(*words.edge_sign(setting.edges)), place)
        if view.rules.bonuses and right.width():
            scene[Key("bonuses")] = Piece(bonus_table(view.rules, view.hands), right)
        return scene

    def _plate(self, view: View, number: int, look: Look) -> Scene:
        place = self.boxes[number]
        lit = view.turn is not None and view.turn.seat == number
        plate = Tag(words.name_plate(view, number), "playing" if lit else "stake")
        return {Key("plate", number): Piece(plate, place.plate), Key("face", number): Piece(look, place.face)}

    def _bet(self, view: View, number: int, setting: Setting) -> Scene:
        """All the box's stakes lie in its one circle."""
        seat, place, placing = view.seats[number], self.boxes[number], setting.placing
        own, inset = number in view.people, place.circle.width() * 0.14
        coming = dict(placing.amounts).get(number) if placing else None
        text = "" if coming is None else figure(coming) if coming else say("Bet")
        circle = Circle(text, own, bool(placing and number in placing.chosen))
        scene = {Key("circle", number): Piece(circle, place.circle)}
        stake, net = sum(held.stake for held in seat.hands), _net(seat)
        if coming is not None and placing and placing.out:
            stake, net = coming, None
        if not stake:
            return scene
        chips = place.circle.adjusted(inset, 0, -inset, -inset / 2)
        won = chips.translated(-chips.width() * 0.28, chips.height() * 0.1)
        held, key = SeatHand(stake=stake, net=net), Key("stake", number)
        scene |= stake_pieces(key, held, chips, won, place.face.center(), self.dealer_bank)
        tag = Tag(words.staked(stake, seat.insured and view.in_round), "stake")
        if net is not None:
            tag = Tag(words.takings(seat), outcome_of(seat.net))
        return scene | {key._replace(role="amount"): Piece(tag, place.amount)}

    def _side_bets(self, view: View, number: int, setting: Setting) -> Scene:
        seat, place, placing, scene = view.seats[number], self.boxes[number], setting.placing, {}
        coming = dict(placing.amounts) if placing else {}
        made = {side.bet: side for side in seat.side_bets if seat.hands}
        for index, (bet, circle) in enumerate(zip(view.side_bets, place.side_circles, strict=True)):
            art = Circle(words.initials(bet), True, bool(placing and bet in placing.chosen))
            scene[Key("side circle", number, index)] = Piece(art, circle)
            stake, net = (made[bet].stake, made[bet].net) if bet in made else (0, Decimal(0))
            if placing and placing.out:
                stake, net = coming.get(bet, 0) if coming.get(number) else 0, Decimal(0)
            inset = circle.width() * 0.07
            chip = circle.adjusted(inset, inset, -inset, -inset)
            home, bank = centred(chip, place.face.center()), centred(chip, self.dealer_bank)
            if net > 0:
                scene[Key("winnings", number, -1 - index)] = Piece(Stack(int(net)), chip, bank, home)
            elif stake and not net:
                scene[Key("stake", number, -1 - index)] = Piece(Chip(stake), chip, home, bank)
            if net:
                foot = QRectF(
                    circle.left(), 0, circle.width(), min(place.line * 0.75, circle.height() * 0.55)
                )
                foot.moveBottom(circle.bottom() + foot.height() * 0.2)
                scene[Key("amount", number, -1 - index)] = Piece(Tag((signed(net),), outcome_of(net)), foot)
        return scene

    def _totals(self, view: View, number: int, setting: Setting) -> Scene:
        seat, scene = view.seats[number], {}
        for index, (held, place) in enumerate(zip(seat.hands, self._places(view, number), strict=True)):
            playing = view.turn is not None and view.turn[:2] == (number, index)
            tone = "playing" if playing else "stake" if len(seat.hands) > 1 else "total"
            if held.hand.kind(view.rules) is Kind.BUST:
                tone = "bust"
            texts = words.total(held, view.rules, not playing)
            if held.net is not None and len(seat.hands) > 1:
                tone, texts = outcome_of(held.net), words.split_result(held.hand.total, held.net)
            if hides_totals(view, setting) and held.net is None:
                texts = ("▼",) * playing
            if held.placed and texts:
                scene[Key.of_hand("badge", number, seat, index)] = Piece(
                    Tag(texts, tone), place.total, raised=True
                )
        return scene


def _net(seat: Seat) -> Decimal | None:
    """That of its hands, once they are settled."""
    nets = [held.net for held in seat.hands if held.net is not None]
    return sum(nets, Decimal(0)) if nets else None
