"""A table of several boxes, or with side bets, as lines of text."""

from collections.abc import Iterator

from pontoon_qt.model.seats import Turn
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View
from pontoon_qt.narration import boxes, rounds, side_bets
from pontoon_qt.narration.terms import card_symbols, listed, money, short_title, total_text


def greeting(view: View) -> str:
    game, names = (
        short_title(view.rules.title),
        [boxes.box_name(view, seat) for seat in range(len(view.seats))],
    )
    cash = money(view.cash or 0)
    return say("{game}, cash {cash}. Boxes: {names}", game=game, cash=cash, names=listed(names, "and"))


def box_lines(view: View) -> Iterator[str]:
    for seat, box in enumerate(view.seats):
        for index, held in enumerate(box.hands):
            cards = f"{card_symbols(held.cards)} ({total_text(held.hand, view.rules, view.settled)})"
            staked = say("{cards}, stake {stake:,}", cards=cards, stake=held.stake)
            parts = [say("{owner}: {cards}", owner=boxes.hand_name(view, seat, index), cards=staked)]
            if view.result:
                parts.append(rounds.hand_result(view.result.at_box(seat).hands[index], view.rules))
            elif view.turn == Turn(seat, index):
                parts.append(say("<- playing"))
            yield "  ".join(parts)
        if box.insured:
            yield "  " + rounds.insurance_caption(view.at_box(seat))
        for side in box.side_bets:
            yield "  " + (side_bets.result_line(side) if view.settled else side_bets.stake_line(side))
