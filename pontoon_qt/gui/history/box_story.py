"""A finished round of several boxes, or with side bets, told from first card to last."""

from collections.abc import Iterator, Sequence

from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.moves import Move, means_rescue
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View
from pontoon_qt.narration import boxes, rounds
from pontoon_qt.narration.terms import by_game, card_symbols, total_text


def told_box_by_box(events: Sequence[Event]) -> Iterator[str]:
    for event, following in zip(events, [*events[1:], None], strict=True):
        view, seat = event.view, event.seat or 0
        match event.what:
            case Happening.BET:
                yield boxes.announcement(event)
            case Happening.DEALT if following and following.what is not Happening.DEALT:
                yield from (_hand(view, seat, 0) for seat, box in enumerate(view.seats) if box.hands)
                yield rounds.dealer_shown(view) if any(view.dealer) else ""
            case Happening.MOVED if event.move and seat in view.people:
                yield _own_move(event, event.move)
            case Happening.PLAYER_DREW:
                yield _hand(view, seat, event.hand or 0)
            case Happening.REVEALED if following and following.what is Happening.DEALER_DREW:
                yield rounds.dealer_shown(view) if view.rules.hole_card else ""
            case Happening.SETTLED if played := view.result:
                yield rounds.dealer_shown(view)
                yield from (boxes.headline(played), boxes.explanation(view), rounds.takings(played))
            case _:
                yield boxes.remark(event)
                yield rounds.why_dealer_drew(event)


def _own_move(event: Event, move: Move) -> str:
    view = event.view
    if len(view.hands) == 1:
        return rounds.your_move(event, move)
    return move_on(boxes.hand_name(view, event.seat or 0, event.hand or 0), event, move)


def move_on(hand: str, event: Event, move: Move) -> str:
    rules, held = event.view.rules, None if event.hand is None else event.held.hand
    return {
        Move.HIT: by_game(rules, say("{hand}: you twist", hand=hand), say("{hand}: you hit", hand=hand)),
        Move.STAND: by_game(rules, say("{hand}: you stick", hand=hand), say("{hand}: you stand", hand=hand)),
        Move.DOUBLE: by_game(rules, say("{hand}: you buy", hand=hand), say("{hand}: you double", hand=hand)),
        Move.SPLIT: say("{hand}: you split", hand=hand),
        Move.SURRENDER: say("{hand}: you rescue", hand=hand)
        if means_rescue(rules, held)
        else say("{hand}: you surrender", hand=hand),
        Move.INSURE: say("{hand}: you insure", hand=hand),
        Move.DECLINE: say("{hand}: you decline", hand=hand),
    }[move]


def _hand(view: View, seat: int, index: int) -> str:
    hand = view.seats[seat].hands[index].hand
    cards = f"{card_symbols(hand.cards)} ({total_text(hand, view.rules)})"
    return say("{owner}: {cards}", owner=boxes.hand_name(view, seat, index), cards=cards)
