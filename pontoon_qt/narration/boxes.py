"""What is said at a table of several boxes, or with side bets. Each of your boxes has a lone player's words."""

from collections.abc import Iterable
from dataclasses import replace

from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.house.bets import Bets, may_sit_out
from pontoon_qt.model.moves import Move, means_rescue
from pontoon_qt.model.questions import Choice, Question
from pontoon_qt.model.seats import Turn
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Round
from pontoon_qt.model.view import View
from pontoon_qt.narration import rounds, side_bets
from pontoon_qt.narration.terms import by_game, card_name, listed, money, signed, total_text

cheer = rounds.cheer


def own_box_name(place: int, own: int) -> str:
    """Of the one at `place` among so many."""
    return (
        (say("Your 1st box"), say("Your 2nd box"), say("Your 3rd box"))[place] if own > 1 else say("Your box")
    )


def box_name(view: View, seat: int) -> str:
    people = view.people
    return own_box_name(people.index(seat), len(people)) if seat in people else view.seats[seat].player.called


def hand_name(view: View, seat: int, index: int) -> str:
    return name_of_hand(box_name(view, seat), index, len(view.seats[seat].hands))


def name_of_hand(box: str, index: int, hands: int) -> str:
    return say("{box}, {nth} hand", box=box, nth=rounds.short_hand_caption(index)) if hands > 1 else box


def box_result(view: View, seat: int) -> str:
    """Of a settled box that was dealt, with its insurance and side bets."""
    name, net = box_name(view, seat), view.seats[seat].net
    if net > 0:
        return say("{box} wins {amount}", box=name, amount=money(net))
    return (
        say("{box} loses {amount}", box=name, amount=money(-net))
        if net
        else say("{box} breaks even", box=name)
    )


def spoken_box(view: View, seat: int) -> str:
    """The text equivalent of a box."""
    box = view.seats[seat]
    if not box.hands:
        stake = say("bet {bet:,}", bet=box.bet) if box.bet else say("no bet")
        return _named(box_name(view, seat), stake)
    told = [_spoken_hand(view, seat, index) for index in range(len(box.hands))]
    if box.insured:
        told.append(rounds.insurance_caption(view.at_box(seat)))
    told += map(side_bets.result_line if view.settled else side_bets.stake_line, box.side_bets)
    return _joined([*told, box_result(view, seat) if view.settled else ""])


def bets_text(bets: Bets) -> str:
    """As they are typed."""
    return " ".join([*map(str, bets.boxes), *(f"{bet}={stake}" for bet, stake in bets.side.items())])


def next_bets(bets: Bets) -> str:
    """What a deal would stake."""
    boxes, side = listed([money(bet) for bet in bets.boxes], "and"), bets.total - sum(bets.boxes)
    if side:
        return say("Next deal: you bet {bets}, plus {side:,} on side bets", bets=boxes, side=side)
    return say("Next deal: you bet {bets}", bets=boxes)


def prompt(choice: Choice) -> str:
    view = choice.view
    if choice.question is Question.BET and len(view.people) > 1:
        return say("Place your bets")
    if choice.question is Question.NEW_TABLE and may_sit_out(view):
        return " ".join((rounds.broke(view), say("You can also sit out.")))
    return question(view) if view.position else rounds.prompt(choice)


def question(view: View, idiomatic: bool = False) -> str:
    if not view.position:
        return ""
    seat = view.turn.seat if view.turn else 0
    if seat not in view.people:
        return say("{name} to play", name=box_name(view, seat))
    asked = rounds.question(view.at_box(seat), idiomatic)
    return _named(box_name(view, seat), asked) if len(view.people) > 1 else asked


def remark(event: Event) -> str:
    view, seat = event.view, event.seat
    if seat is None or (seat in view.people and len(view.people) == 1):
        return rounds.remark(event if seat is None else _at_box(event))
    if event.what is Happening.PLAYER_DREW and event.held.hand.kind(view.rules) is Kind.BUST:
        return say("{hand} is bust", hand=hand_name(view, seat, event.hand or 0))
    if seat in view.people:
        return rounds.remark(_at_box(event))
    return computers_move(event) if event.what is Happening.MOVED else ""


def computers_move(event: Event) -> str:
    rules, name = event.view.rules, box_name(event.view, event.seat or 0)
    match event.move:
        case Move.HIT:
            return by_game(rules, say("{name} twists", name=name), say("{name} hits", name=name))
        case Move.STAND:
            return by_game(rules, say("{name} sticks", name=name), say("{name} stands", name=name))
        case Move.DOUBLE:
            return by_game(rules, say("{name} buys", name=name), say("{name} doubles", name=name))
        case Move.SPLIT:
            return say("{name} splits", name=name)
        case Move.SURRENDER if means_rescue(rules, event.held.hand):
            return say("{name} rescues", name=name)
        case Move.SURRENDER:
            return say("{name} surrenders", name=name)
    return say("{name} declines insurance", name=name)


def announcement(event: Event) -> str:
    view, seat = event.view, event.seat
    if played := view.result:
        return _joined([headline(played), explanation(view), rounds.takings(played)])
    if seat is None:
        return rounds.announcement(event)
    if event.what in (Happening.DEALT, Happening.PLAYER_DREW) and not view.alone:
        hand = event.held.hand
        card, total = card_name(hand.cards[-1]), total_text(hand, view.rules)
        name = hand_name(view, seat, event.hand or 0)
        return _joined([say("{hand} gets {card}, {total}", hand=name, card=card, total=total), remark(event)])
    if seat not in view.people:
        return remark(event)
    if event.what is Happening.BET:
        stakes = [rounds.announcement(_at_box(event)), *map(side_bets.stake_line, view.seats[seat].side_bets)]
        return _named(box_name(view, seat), _joined(stakes)) if len(view.people) > 1 else _joined(stakes)
    if event.what is Happening.ASKED:
        asked = rounds.question(view.at_box(seat))
        return _joined([_spoken_hand(view, seat, event.hand or 0), asked])
    return rounds.announcement(_at_box(event))


def overview(view: View) -> str:
    """Your boxes come first."""
    if not view.dealer:
        return ""
    others = [seat for seat in range(len(view.seats)) if seat not in view.people]
    own, theirs = ([spoken_box(view, seat) for seat in seats] for seats in (view.people, others))
    last = headline(view.result) if view.result else question(view)
    return _joined([*own, rounds.spoken_dealer(view), *theirs, last])


def result_lines(view: View) -> tuple[str, str]:
    if not (played := view.result):
        return "", ""
    reasons = explanation(view)
    if sum(bool(view.seats[seat].hands) + len(view.seats[seat].side_bets) for seat in view.people) > 1:
        return headline(played), say("{reasons}. Net {net}", reasons=reasons, net=signed(played.net))
    if played.hands:
        return rounds.result_lines(view.at_box(_own_dealt(view)[0]))
    return headline(played), reasons


def headline(played: Round) -> str:
    return rounds.headline(played) if played.hands else say("You sat this round out")


def explanation(view: View) -> str:
    """With one box of yours, why it ended as it did; with more, how each did."""
    if not (played := view.result):
        return ""
    own = _own_dealt(view)
    if len(own) == 1:
        sides = map(side_bets.result_line, view.seats[own[0]].side_bets)
        return _joined([rounds.explanation(played.at_box(own[0])), *sides])
    return _joined([rounds.dealer_has(played), *(_with_side_wins(view, seat) for seat in own)])


def losses(view: View) -> str:
    """A round that you sit out is not recorded."""
    return rounds.losses(replace(view, in_round=view.in_round and not view.sitting_out))


def _with_side_wins(view: View, seat: int) -> str:
    """They are part of the box's result, and must not read as more on top of it."""
    won = [side_bets.net_line(side) for side in view.seats[seat].side_bets if side.win]
    result = box_result(view, seat)
    return (
        say("{result}, counting {side_bets}", result=result, side_bets=listed(won, "and")) if won else result
    )


def _own_dealt(view: View) -> list[int]:
    return [seat for seat in view.people if view.seats[seat].hands]


def _spoken_hand(view: View, seat: int, index: int) -> str:
    hands = view.seats[seat].hands
    parts = [*map(card_name, hands[index].cards), total_text(hands[index].hand, view.rules, view.settled)]
    if view.turn == Turn(seat, index) and len(hands) > 1:
        parts.append(say("being played"))
    return _named(hand_name(view, seat, index), ", ".join(filter(None, parts)))


def _at_box(event: Event) -> Event:
    return replace(event, view=event.view.at_box(event.seat or 0), seat=0)


def _named(owner: str, cards: str) -> str:
    return say("{owner}: {cards}", owner=owner, cards=cards)


def _joined(sentences: Iterable[str]) -> str:
    return ". ".join(filter(None, sentences))
