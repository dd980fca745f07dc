"""What is said of side bets."""

from pontoon_qt.model.house.side_bets import PAYS, SideBet, SideStake, Win
from pontoon_qt.model.sentences import say, say_as
from pontoon_qt.narration.terms import money, signed


def title(bet: SideBet) -> str:
    return {
        SideBet.PERFECT_PAIRS: say("Perfect Pairs"),
        SideBet.TWENTY_ONE_PLUS_THREE: say("21+3"),
        SideBet.LUCKY_LADIES: say("Lucky Ladies"),
    }[bet]


def win_name(win: Win) -> str:
    return {
        Win.PERFECT_PAIR: say("Pair of one suit"),
        Win.COLOURED_PAIR: say("Pair of one colour"),
        Win.MIXED_PAIR: say("Red and black pair"),
        Win.SUITED_THREE: say("Three of one rank and suit"),
        Win.STRAIGHT_FLUSH: say("Straight flush"),
        Win.THREE_OF_A_RANK: say("Three of a rank"),
        Win.STRAIGHT: say_as("poker hand", "Straight"),
        Win.FLUSH: say_as("poker hand", "Flush"),
        Win.QUEENS_AND_NATURAL: say("Two queens of hearts, and a dealer’s two-card 21"),
        Win.QUEENS: say("Two queens of hearts"),
        Win.MATCHED_TWENTY: say("20 of one rank and suit"),
        Win.SUITED_TWENTY: say("20 of one suit"),
        Win.TWENTY: say("Any other 20"),
    }[win]


def pay_lines(bet: SideBet) -> list[tuple[str, str]]:
    """Each win and what it pays, best first."""
    return [(win_name(win), say("{pays:,} to 1", pays=pays)) for win, pays in PAYS[bet].items()]


def edge_line(edge: float) -> str:
    """`edge` is the expected net of one unit."""
    if edge > 0:
        return say("Your edge {edge:.2%}", edge=edge)
    return say("House edge {edge:.2%}", edge=abs(edge))


def edge_meaning() -> str:
    return say("An edge is what one side gains on average, as a share of the bet.")


def stake_line(side: SideStake) -> str:
    return say("Side bet of {stake:,} on {bet}", bet=title(side.bet), stake=side.stake)


def net_line(side: SideStake) -> str:
    return say("{bet} {net}", bet=title(side.bet), net=signed(side.net))


def result_line(side: SideStake) -> str:
    if side.win:
        return say(
            "{bet} wins {amount} ({win})", bet=title(side.bet), amount=money(side.net), win=win_name(side.win)
        )
    return say("{bet} loses {amount}", bet=title(side.bet), amount=money(side.stake))
