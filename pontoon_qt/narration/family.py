"""What is said at the family table. It is made from a view, so it tells no card that the view hides."""

from pontoon_qt.model.events import DRAWS, Event, Happening
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Choice
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import SeatHand
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View
from pontoon_qt.narration.terms import card_name, listed, money, moves_listed, signed, total_text


def name_of(view: View, seat: int) -> str:
    return view.seats[seat].player.name


def round_line(view: View) -> str:
    """The round that lies on the table, or else the one to come."""
    number = view.round_number + (not (view.in_round or view.settled))
    return say("Match over") if view.over else round_of_match(number, view.rules)


def round_of_match(number: int, rules: Rules) -> str:
    if rounds := rules.match_rounds:
        return say("Round {number:,} of\N{NO-BREAK SPACE}{rounds:,}", number=number, rounds=rounds)
    return say("Round {number:,}", number=number)


def bank_label() -> str:
    return say("Bank")


def out_label() -> str:
    return say("Out")


def worth(held: SeatHand, rules: Rules, final: bool = False) -> str:
    """Empty unless every card is in sight."""
    return total_text(held.hand, rules, final) if held.in_sight and len(held.placed) > 1 else ""


def short_worth(held: SeatHand, rules: Rules, final: bool = False) -> str:
    if not held.in_sight:
        return ""
    return {Kind.TRICK: say("trick"), Kind.BUST: say("bust")}.get(held.hand.kind(rules)) or worth(
        held, rules, final
    )


def spoken_seat(view: View, number: int) -> str:
    seat = view.seats[number]
    name, cash = seat.player.name, money(seat.cash if view.settled else seat.free_cash)
    if number == view.banker:
        parts = [say("{name}, the banker, cash {cash}", name=name, cash=cash)]
    else:
        parts = [say("{name}, cash {cash}", name=name, cash=cash)]
    for held in seat.hands:
        stake = say("stake {stake:,}", stake=held.stake) if held.stake else ""
        parts.append(
            ", ".join(
                filter(None, [*map(card_name, held.cards), worth(held, view.rules, view.settled), stake])
            )
        )
    if view.settled and seat.hands:
        parts.append(say("Net {net}", net=signed(seat.net)))
    return ". ".join(filter(None, parts))


def overview(view: View) -> str:
    return ". ".join([round_line(view), *(spoken_seat(view, seat) for seat in range(len(view.seats)))])


def prompt(choice: Choice) -> str:
    """For the seat that is asked, since the moves on offer say something of its cards."""
    view, name = choice.view, choice.seat.player.name
    if view.over:
        return winners(view)
    if not view.in_round and view.next_banker != view.banker:
        return say("{name} banks next", name=name_of(view, view.next_banker))
    if not view.in_round:
        return say("{name} has the bank", name=name_of(view, view.banker))
    if choice.turn.betting:
        least, most = choice.amounts[0], choice.amounts[-1]
        return say("{name}: bet {least:,} to {most:,} on this card", name=name, least=least, most=most)
    moves = [move for move in choice.moves if move in choice.offered_moves]
    return say("{name}: {moves}?", name=name, moves=moves_listed(moves, view.rules, "or"))


def winners(view: View) -> str:
    first = [name_of(view, seat) for place, seat in view.standings() if place == 1]
    if len(first) == 1:
        return say("{name} wins the match", name=first[0])
    return say("{names} share the match", names=listed(first, "and"))


def remark(event: Event) -> str:
    view = event.view
    if event.what is Happening.SHUFFLED:
        return say("The pack is shuffled")
    if event.seat is None:
        return ""
    name, held = name_of(view, event.seat), event.held
    kind = held.hand.kind(view.rules) if held.in_sight else None
    match event.what:
        case Happening.MUST_HIT:
            least, twist = view.rules.min_stand, Move.HIT.word(view.rules)
            return say("You have less than {least} points - must {move}", least=least, move=twist)
        case Happening.MOVED:
            return _move_made(event, name, held)
        case Happening.REVEALED | Happening.DEALER_DREW if kind is Kind.BUST:
            return say("{name} is bust with {total}", name=name, total=held.hand.total)
        case Happening.REVEALED if kind is Kind.NATURAL:
            return say("{name} has a pontoon", name=name)
        case Happening.REVEALED:
            return say("{name} turns up {total}", name=name, total=worth(held, view.rules))
    return ""


def announcement(event: Event) -> str:
    view, parts = event.view, [remark(event)]
    if event.what is Happening.BET:
        parts.append(round_line(view))
    elif event.what is Happening.SETTLED:
        parts += [overview(view), *result_lines(view)]
    elif event.seat is not None and event.what in DRAWS:
        held = event.held
        if held.cards[-1] or event.what is not Happening.DEALT:
            got = say("{name} gets {card}", name=name_of(view, event.seat), card=card_name(held.cards[-1]))
            parts[:0] = [got, worth(held, view.rules)]
    return ". ".join(filter(None, parts))


def result_lines(view: View) -> tuple[str, str]:
    """One person is spoken to; several are named."""
    lines, people = [_bankers_hand(view)], [view.seats[seat] for seat in view.people]
    if len(people) == 1:
        net = people[0].net
        won = say("You win {amount}", amount=money(net)) if net else say("You break even")
        lines.insert(0, say("You lose {amount}", amount=money(-net)) if net < 0 else won)
    elif people:
        lines.append(
            ", ".join(say("{name} {net}", name=seat.player.name, net=signed(seat.net)) for seat in people)
        )
    if view.next_banker != view.banker and not view.over:
        lines.append(say("{name} takes the bank", name=name_of(view, view.next_banker)))
    return lines[0], ". ".join(lines[1:])


def cheer(view: View) -> str:
    winning = [view.seats[seat] for seat in view.people if view.seats[seat].net > 0]
    kinds = {held.hand.kind(view.rules) for seat in winning for held in seat.hands}
    return (
        say("Pontoon!") if Kind.NATURAL in kinds else say("Five card trick!") if Kind.TRICK in kinds else ""
    )


def no_exact_odds() -> str:
    return say(
        "The exact coach, tutor, chart, drills and review do not apply to the family game, whose banker plays at will."
        " Hint gives an opinion."
    )


def losses(view: View) -> str:
    return say("The match in play will be given up.")


def _move_made(event: Event, name: str, held: SeatHand) -> str:
    amount = event.amount or 0
    if event.seat == event.view.banker and event.move is Move.STAND:
        if held.hand.total == 21:
            return say("{name}: “Paying pontoons and five card tricks”", name=name)
        return say("{name}: “Paying {total}s”", name=name, total=held.hand.total + 1)
    return {
        None: say("{name} bets {amount:,}", name=name, amount=amount),
        Move.STAND: say("{name} sticks", name=name),
        Move.HIT: say("{name} twists", name=name),
        Move.DOUBLE: say("{name} buys one for {amount:,}", name=name, amount=amount),
        Move.SPLIT: say("{name} splits", name=name),
    }[event.move]


def _bankers_hand(view: View) -> str:
    hand = view.seats[view.banker].hands[0].hand
    return {
        Kind.NATURAL: say("The bank has a pontoon"),
        Kind.TRICK: say("The bank has a five card trick"),
        Kind.BUST: say("The bank is bust"),
    }.get(hand.kind(view.rules)) or say("The bank has {total}", total=hand.total)
