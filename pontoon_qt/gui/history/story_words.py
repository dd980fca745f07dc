"""A finished round told from first card to last, and what was wrong with a move."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise

from pontoon_qt.gui.history.box_story import move_on, told_box_by_box
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.moves import Move, Position, may_rescue
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View
from pontoon_qt.narration import family, rounds
from pontoon_qt.narration.terms import by_game, card_symbols, money, short_title, total_text
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.training.advice_words import DRAWS, Situation
from pontoon_qt.training.methods import Method


def story(events: Sequence[Event]) -> list[str]:
    """In the lines that the game used at the time."""
    view = events[-1].view
    tell = _told_alone if view.plain_box else told_box_by_box if view.against_house else _told_in_company
    return [*filter(None, tell(events))]


def dateline(row: StoredRound) -> str:
    return say(
        "{game}, {when:%d %b %Y %H:%M}", game=short_title(row.title), when=datetime.fromtimestamp(row.time)
    )


def error_line(
    position: Position, move: Move, best: Move, finer: Move | None = None, method: Method | None = None
) -> str:
    """ "You stuck on 16 against 10; twist was better". `finer` is the exact best, if `best` is a method's move."""
    if move is Move.INSURE:
        return say("You took insurance; declining was better")
    if move is Move.DECLINE:
        return say("You declined insurance; taking it was better")
    rules = position.rules
    hand, better = _faced(position, Move.SPLIT in (move, best, finer)), best.word(rules, position.hand)
    line = {
        Move.STAND: by_game(
            rules,
            say("You stuck on {hand}; {best} was better", hand=hand, best=better),
            say("You stood on {hand}; {best} was better", hand=hand, best=better),
        ),
        Move.HIT: by_game(
            rules,
            say("You twisted on {hand}; {best} was better", hand=hand, best=better),
            say("You hit on {hand}; {best} was better", hand=hand, best=better),
        ),
        Move.DOUBLE: by_game(
            rules,
            say("You bought on {hand}; {best} was better", hand=hand, best=better),
            say("You doubled on {hand}; {best} was better", hand=hand, best=better),
        ),
        Move.SPLIT: say("You split {hand}; {best} was better", hand=hand, best=better),
        Move.SURRENDER: say("You rescued {hand}; {best} was better", hand=hand, best=better)
        if position.hand.doubled
        else say("You surrendered {hand}; {best} was better", hand=hand, best=better),
    }[move]
    return method.qualified(line, best, finer or best, rules, position.hand) if method else line


def _faced(position: Position, as_pair: bool) -> str:
    hand, first, situation = position.hand, position.hand.cards[0], Situation.of(position)
    held = total_text(hand, position.rules)
    if as_pair or (situation.kind == "pair" and situation.suits):
        held = say("a pair of aces") if first.rank == "A" else say("a pair of {points}s", points=first.points)
    elif may_rescue(hand, position.rules):
        held = say("a doubled {hand}", hand=held)
    elif situation.kind == "draw":
        held = DRAWS[hand.total]
    return (situation if hand.cards[2:] else situation._replace(cards=None)).facing(held)


def _told_alone(events: Sequence[Event]) -> Iterator[str]:
    for earlier, event, following in zip([events[0], *events], events, [*events[1:], None], strict=False):
        before, view = earlier.view, event.view
        match event.what:
            case Happening.BET if view.rules.stakes:
                yield say("You bet {bet:,}", bet=view.bet)
            case Happening.DEALT if following and following.what is not Happening.DEALT:
                yield _hand(view, 0)
                yield rounds.dealer_shown(view) if any(view.dealer) else ""
            case Happening.MOVED if event.move and len(before.hands) > 1:
                hand = rounds.hand_caption(before, before.active or 0)
                yield move_on(hand, event, event.move)
            case Happening.MOVED if event.move:
                yield rounds.your_move(event, event.move)
            case Happening.PLAYER_DREW:
                yield _hand(view, event.hand or 0)
                yield rounds.remark(event)
            case Happening.REVEALED if following and following.what is Happening.DEALER_DREW:
                yield rounds.dealer_shown(view) if view.rules.hole_card else ""
            case Happening.SETTLED if view.result:
                yield rounds.dealer_shown(view)
                yield rounds.headline(view.result)
                yield rounds.explanation(view.result)
                yield rounds.takings(view.result)
            case Happening.MUST_HIT | Happening.PEEKED | Happening.DEALER_DREW:
                yield rounds.remark(event)
                yield rounds.why_dealer_drew(event)


def _hand(view: View, index: int) -> str:
    hand = view.hands[index]
    return rounds.hand_line(view, index, f"{card_symbols(hand.cards)} ({total_text(hand, view.rules)})")


def _told_in_company(events: Sequence[Event]) -> Iterator[str]:
    last = events[-1].view
    yield say("{name} has the bank", name=family.name_of(last, last.banker))
    for event, following in pairwise(events):
        remark = family.remark(event)
        bet_or_stuck = (
            event.what is Happening.MOVED and event.move in (None, Move.STAND) and event.seat != last.banker
        )
        if event.move in (Move.HIT, Move.DOUBLE):
            yield _with_hand(remark, following)
        elif bet_or_stuck or (event.what is Happening.REVEALED and event.seat is not None):
            yield _with_hand(remark, event)
        else:
            yield remark
    yield from family.result_in_full(last)
    cash = (say("{name} {cash}", name=seat.player.called, cash=money(seat.cash)) for seat in last.seats)
    yield say("Cash: {seats}", seats=", ".join(cash))
    if last.over:
        yield family.winners(last)


def _with_hand(remark: str, event: Event) -> str:
    cards, worth = card_symbols(event.held.cards), family.worth(event.held, event.view.rules)
    if worth and event.what is not Happening.REVEALED:
        return say("{remark}: {cards} ({worth})", remark=remark, cards=cards, worth=worth)
    return say("{remark}: {cards}", remark=remark, cards=cards)
