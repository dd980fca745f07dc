"""What only the window says of a full table: its labels, where chips go, and what side bets cost."""

from collections.abc import Sequence
from decimal import Decimal

from pontoon_qt.gui.table.felt.scene import Edges, Spot
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import Role, Seat, SeatHand
from pontoon_qt.model.sentences import cached_by_voice, figure, say, say_as
from pontoon_qt.model.view import View
from pontoon_qt.narration import rounds, side_bets
from pontoon_qt.narration.boxes import box_name, spoken_box
from pontoon_qt.narration.side_bets import title
from pontoon_qt.narration.terms import money, natural_name, signed, total_text

# How many times the main game's cost is "far more".
_FAR = 2


def betting_on(view: View, spot: Spot | None) -> str:
    """The rail's question. With no `spot`, a bet is for all your boxes."""
    if isinstance(spot, SideBet):
        return say("Place your side bet on {bet}", bet=title(spot))
    if len(view.people) == 1:
        return say("Place your bet")
    if spot is None:
        return say("Place your bet on each box")
    return say("{box}: place your bet", box=box_name(view, spot))


def initials(bet: SideBet) -> str:
    """For its circle."""
    return {
        SideBet.PERFECT_PAIRS: say_as("Perfect Pairs, in short", "PP"),
        SideBet.LUCKY_LADIES: say_as("Lucky Ladies, in short", "LL"),
    }.get(bet, title(bet))


def decided_by(bet: SideBet) -> str:
    return {
        SideBet.PERFECT_PAIRS: say("Your first two cards are a pair."),
        SideBet.TWENTY_ONE_PLUS_THREE: say("Your first two cards and the dealer’s make a poker hand."),
        SideBet.LUCKY_LADIES: say("Your first two cards make 20."),
    }[bet]


def pays(bet: SideBet, between: str) -> str:
    return between.join(say("{win}: {pays}", win=win, pays=odds) for win, odds in side_bets.pay_lines(bet))


def heading(bet: SideBet, edges: Edges) -> str:
    name, edge = title(bet), dict(edges.side).get(bet)
    if edge is None:
        return name
    if edges.for_cards_left:
        return say("{bet} · {edge} for the cards left", bet=name, edge=side_bets.edge_line(edge))
    if edges.main is not None and edge < 0 and edges.main < 0:
        return say(
            "{bet} · House edge {edge:.2%}, main game {main:.2%}", bet=name, edge=-edge, main=-edges.main
        )
    return say("{bet} · {edge}", bet=name, edge=side_bets.edge_line(edge))


@cached_by_voice
def about(bet: SideBet, edges: Edges, coming: int | None, between: str) -> str:
    """All that there is to know of a side bet. `coming` is what is being put on it."""
    edge = dict(edges.side).get(bet)
    parts = (
        heading(bet, edges),
        "" if coming is None else _next_bet(coming),
        pays(bet, between),
        "" if edge is None or edges.main is None else cost([edge], edges.main),
        edge_meaning(),
    )
    return between.join(filter(None, parts))


def edge_meaning() -> str:
    return say("The house edge is what you lose in the long run, as a share of each bet.")


def edge_sign(edges: Edges) -> tuple[str, tuple[tuple[str, str], ...]]:
    """A title, and what each bet costs."""

    def shown(edge: float | None) -> str:
        return "–" if edge is None else figure(-edge, "z.2%")

    rows = ((say("Main game"), edges.main), *((title(bet), edge) for bet, edge in edges.side))
    caption = say("House edge, cards left") if edges.for_cards_left else say("House edge")
    return caption, tuple((name, shown(edge)) for name, edge in rows)


def cost(edges: Sequence[float], main: float | None) -> str:
    """Of side bets with these expected nets, against the main game's. That is None until it is worked out."""
    if not edges:
        return say("This game can have none of these side bets.")
    if main is None:
        return say("Working out what the main game costs…")
    if main >= 0 > max(edges):
        return say(
            "Side bets cost far more than the main game: played well, that gains you {main:.2f} in every 100.",
            main=100 * main,
        )
    if max(edges) < _FAR * main < 0:
        return say(
            "Side bets cost far more than the main game: {side:.2f} or more in every 100, against {main:.2f}.",
            side=-100 * max(edges),
            main=-100 * main,
        )
    return say("The main game, played well: {edge}.", edge=side_bets.edge_line(main))


def name_plate(view: View, number: int) -> tuple[str, ...]:
    """The fullest first."""
    if number not in view.people:
        return (box_name(view, number),)
    if len(view.people) == 1:
        return (say("You"),)
    return box_name(view, number), (say("Your 1st"), say("Your 2nd"), say("Your 3rd"))[
        view.people.index(number)
    ]


def staked(stake: int, insured: bool) -> tuple[str, ...]:
    if insured:
        return say("{stake:,}, insured", stake=stake), say("{stake:,} ins.", stake=stake)
    return (figure(stake),)


def who_plays(view: View, number: int) -> str:
    name, role = view.seats[number].player
    return {
        Role.SHARP: say("{name} plays by the strategy chart", name=name),
        Role.EASY: say("{name} just takes cards up to 17", name=name),
    }.get(role, "")


def total(held: SeatHand, rules: Rules, final: bool) -> tuple[str, ...]:
    """The fullest first."""
    hand = held.hand
    return {
        Kind.NATURAL: (natural_name(rules), "★"),
        Kind.TRICK: (say("Five card trick"), say_as("five card trick, in short", "Trick"), "★"),
        Kind.BUST: (say("Bust {total}", total=hand.total), str(hand.total)),
        Kind.SURRENDERED: (say("Rescued") if hand.doubled else say("Surrendered"), say("Gave up"), "–"),
    }.get(hand.kind(rules)) or (total_text(hand, rules, final), str(hand.total))


def split_result(total: int, net: Decimal) -> tuple[str, ...]:
    """The fullest first."""
    if not net:
        return say("{total} push", total=total), say("Push"), signed(net)
    return say("{total} ({net})", total=total, net=signed(net)), signed(net)


def takings(seat: Seat) -> tuple[str, ...]:
    """Of the whole box, with its insurance and side bets. The fullest first."""
    net, amount = signed(seat.net), money(abs(seat.net))
    if seat.insured or seat.side_bets or len(seat.hands) > 1:
        return say("Net {net}", net=net), net
    if not seat.net:
        return say("Push"), net
    return say("Wins {amount}", amount=amount) if seat.net > 0 else say("Loses {amount}", amount=amount), net


def why_paid(settled: View, number: int) -> str:
    """A computer's result needs no reason."""
    if number not in settled.people or not settled.result:
        return ""
    sides = map(side_bets.result_line, settled.seats[number].side_bets)
    return ". ".join((rounds.explanation(settled.result.at_box(number)), *sides))


def spoken(view: View, number: int, coming: int | None) -> str:
    """`coming` is the bet that is being made on it."""
    if coming is None:
        return spoken_box(view, number)
    so_far = spoken_box(view, number) if view.seats[number].hands else box_name(view, number)
    return ". ".join((so_far, _next_bet(coming)))


def _next_bet(amount: int) -> str:
    return say("Next bet {bet:,}", bet=amount) if amount else say("No bet for the next round")
