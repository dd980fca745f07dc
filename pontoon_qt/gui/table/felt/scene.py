"""The pieces that make up a view. Cards and stakes are the same at any table; an arrangement says where they lie."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF

from pontoon_qt.gui.table.felt.cards import LyingCard, PackEdges
from pontoon_qt.gui.table.felt.chips import Stack
from pontoon_qt.gui.table.felt.paint import Art
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.seats import Seat, SeatHand
from pontoon_qt.model.tally import Tally
from pontoon_qt.model.view import View
from pontoon_qt.storage.settings import Settings


class Key(NamedTuple):
    """What makes a piece the same piece in the next view."""

    role: str
    seat: int = 0
    number: int = 0

    @classmethod
    def of_hand(cls, role: str, number: int, seat: Seat, index: int) -> "Key":
        """A hand is known by its first card, so that it stays itself when a split puts another before it."""
        return cls(role, number, seat.hands[index].placed[0].number if index else 0)


class Piece(NamedTuple):
    art: Art
    rect: QRectF
    # Where it comes from and goes to. Words have neither: they change only when the cards have landed.
    source: QRectF | None = None
    sink: QRectF | None = None
    # Whether it lies over the cards.
    raised: bool = False


Scene = dict[Key, Piece]
# For screen readers: by name, what a part of the felt says and where it lies.
Spoken = dict[str, tuple[str, QRectF]]
# Where a bet goes at a full table: one of your boxes, by its seat, or a side bet's circles.
Spot = int | SideBet


class Placing(NamedTuple):
    """The bets that are being made at a full table."""

    amounts: tuple[tuple[Spot, int], ...]
    # Those that the rail would change.
    chosen: tuple[Spot, ...]
    # Whether their chips have taken the place of the last round's.
    out: bool

    @property
    def total(self) -> int:
        boxes = [amount for spot, amount in self.amounts if amount and isinstance(spot, int)]
        side = sum(amount for spot, amount in self.amounts if isinstance(spot, SideBet))
        return sum(boxes) + len(boxes) * side


class Edges(NamedTuple):
    """The expected net of one unit on each side bet, and on the main game once that is known."""

    side: tuple[tuple[SideBet, float], ...] = ()
    main: float | None = None
    for_cards_left: bool = False


class Setting(NamedTuple):
    """What the felt shows besides the cards."""

    four_colour: bool = False
    back: str = Settings.card_back
    # Only the live table has cash, and a shuffle to wait for.
    live: bool = True
    next_bet: int = 0
    tally: Tally | None = None
    pack_name: str = ""
    # Among several seats: the faces that people have chosen, by name; and who is saying what.
    faces: tuple[tuple[str, str], ...] = ()
    saying: tuple[int, str] | None = None
    # At a full table.
    own_face: str = ""
    placing: Placing | None = None
    edges: Edges = Edges()
    # Whether there is a discard tray, and whether the "totals" and the cards to the "shuffle" are hidden.
    tray: bool = False
    hidden: frozenset[str] = frozenset()


class Arrangement(Protocol):
    pack: QRectF
    # For the lettering and the banner.
    band: QRectF
    corner_badge: QRectF

    def hands(self, view: View) -> Iterator[tuple[SeatHand, list[QRectF]]]:
        """Each hand, with the places of its cards."""

    def pieces(self, view: View, setting: Setting) -> Scene:
        """All but the pack and the cards."""

    def spoken(self, view: View, setting: Setting) -> Spoken: ...


def arrange(view: View, arrangement: Arrangement, setting: Setting) -> Scene:
    """Bottom piece first. A card is known by its place in the deal, so it slides wherever it is put."""
    pack = arrangement.pack
    # Two cards lie on top of the pack, to part in a shuffle.
    scene = {Key("edges"): Piece(PackEdges(), pack)}
    scene |= {
        Key("pack", number=number): Piece(LyingCard(None, back=setting.back), pack) for number in range(2)
    }
    scene |= arrangement.pieces(view, setting)
    for held, places in arrangement.hands(view):
        for each, place in zip(held.placed, places, strict=False):
            scene[Key("card", number=each.number)] = Piece(
                LyingCard(each.card, setting.four_colour, setting.back), place, pack, pack
            )
    for key in [key for key, piece in scene.items() if piece.raised]:
        scene[key] = scene.pop(key)
    return scene


def stake_pieces(
    key: Key, held: SeatHand, chips: QRectF, won: QRectF, owner: QPointF, bank: QPointF
) -> Scene:
    """Lost chips go to the bank and winnings come from it. What is still there afterwards is the owner's."""
    if held.net is not None and held.net < 0:
        return {}
    home = centred(chips, owner)
    scene = {key: Piece(Stack(held.stake), chips, home, centred(chips, bank) if held.net is None else home)}
    if held.net:
        scene[key._replace(role="winnings")] = Piece(Stack(int(held.net)), won, centred(won, bank), home)
    return scene


def centred(rect: QRectF, centre: QPointF) -> QRectF:
    return rect.translated(centre - rect.center())
