"""What is said at the family table. It is made from a view, so it tells no card that the view hides."""

from pontoon_qt.model.events import Happening
from pontoon_qt.model.family.choices import Choice
from pontoon_qt.model.family.views import CALLS, Action, Call, FamilyEvent, FamilyRound, FamilyView, Holding
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import card_name, listed, money, moves_listed, signed, total_text


def name_of(view: FamilyView | FamilyRound, seat: int) -> str:
    return view.seats[seat].player.name


def round_line(view: FamilyView) -> str:
    number, rounds = view.round_number + (not (view.in_round or view.result)), view.rules.match_rounds
    if view.over:
        return say("Match over")
    if rounds:
        return say("Round {number:,} of\N{NO-BREAK SPACE}{rounds:,}", number=number, rounds=rounds)
    return say("Round {number:,}", number=number)


def lettering() -> tuple[str, str]:
    return say("The bank wins ties"), say("A pontoon beats a five card trick, which beats 21")


def bank_label() -> str:
    return say("Bank")


def out_label() -> str:
    return say("Out")


def worth(holding: Holding, rules: Rules, final: bool = False) -> str:
    """Empty unless every card is in sight."""
    return total_text(holding.hand, rules, final) if holding.in_sight and len(holding.lying) > 1 else ""


def short_worth(holding: Holding, rules: Rules, final: bool = False) -> str:
    if not holding.in_sight:
        return ""
    return {Kind.TRICK: say("trick"), Kind.BUST: say("bust")}.get(holding.hand.kind(rules)) or worth(
        holding, rules, final
    )


def spoken_seat(view: FamilyView, number: int) -> str:
    seat, played = view.seats[number], view.result
    if number == view.banker:
        parts = [say("{name}, the banker, cash {cash}", name=seat.player.name, cash=money(seat.free_cash))]
    else:
        cash = money(seat.cash if played else seat.free_cash)
        parts = [say("{name}, cash {cash}", name=seat.player.name, cash=cash)]
    for holding in seat.hands:
        stake = say("stake {stake:,}", stake=holding.stake) if holding.stake else ""
        parts.append(
            ", ".join(
                filter(
                    None, [*map(card_name, holding.cards), worth(holding, view.rules, bool(played)), stake]
                )
            )
        )
    if played and seat.hands:
        parts.append(say("Net {net}", net=signed(played.nets[number])))
    return ". ".join(filter(None, parts))


def overview(view: FamilyView) -> str:
    return ". ".join([round_line(view), *(spoken_seat(view, seat) for seat in range(len(view.seats)))])


def question(choice: Choice) -> str:
    """For the seat that is asked, since the moves on offer say something of its cards."""
    view, name = choice.view, choice.seat.player.name
    if choice.turn.betting:
        least, most = choice.amounts[0], choice.amounts[-1]
        return say("{name}: bet {least:,} to {most:,} on this card", name=name, least=least, most=most)
    moves = [move for move, call in CALLS.items() if call in choice.offered_calls]
    return say("{name}: {moves}?", name=name, moves=moves_listed(moves, view.rules, "or"))


def pass_the_screen(name: str) -> tuple[str, str]:
    return say("It is the turn of {name}. Everyone else, look away", name=name), say("Show my cards")


def between_rounds(view: FamilyView) -> tuple[str, str]:
    """The prompt, and the button."""
    if view.over:
        return winners(view), say("Standings…")
    if view.result and view.result.next_banker != view.banker:
        return say("{name} banks next", name=name_of(view, view.result.next_banker)), say("Deal")
    return say("{name} has the bank", name=name_of(view, view.banker)), say("Deal")


def last_look() -> tuple[str, str]:
    return say("That card ends your turn"), say("Cover my cards")


def how_to_skip() -> str:
    return say("Click the table to skip ahead")


def bet_button() -> str:
    return say("Bet")


def winners(view: FamilyView) -> str:
    first = [name_of(view, seat) for place, seat in view.standings() if place == 1]
    if len(first) == 1:
        return say("{name} wins the match", name=first[0])
    return say("{names} share the match", names=listed(first, "and"))


def call_tip(call: Call) -> str:
    return {
        Call.STAND: say("Stick: keep your hand.\nKey: S"),
        Call.HIT: say("Twist: take a free card, face up. You may not buy after that.\nKey: T"),
        Call.BUY: say(
            "Buy: add the price to your stake, and take a card face down.\nKeys: B, and + or - for the price"
        ),
        Call.SPLIT: say("Split: play a pair as two hands, each for your bet.\nKey: P"),
    }[call]


def remark(event: FamilyEvent) -> str:
    """A line for what has just been done; empty for most events."""
    view = event.view
    if event.what is Happening.SHUFFLED:
        return say("The pack is shuffled")
    if event.seat is None:
        return ""
    name, holding = name_of(view, event.seat), view.seats[event.seat].hands[event.hand]
    kind = holding.hand.kind(view.rules) if holding.in_sight else None
    match event.what:
        case Happening.MUST_HIT:
            least, twist = view.rules.min_stand, Move.HIT.word(view.rules)
            return say("You have less than {least} points - must {move}", least=least, move=twist)
        case Happening.MOVED if event.action:
            return _move_made(view, event.action, holding)
        case Happening.REVEALED | Happening.DEALER_DREW if kind is Kind.BUST:
            return say("{name} is bust with {total}", name=name, total=holding.hand.total)
        case Happening.REVEALED if kind is Kind.NATURAL:
            return say("{name} has a pontoon", name=name)
        case Happening.REVEALED:
            return say("{name} turns up {total}", name=name, total=worth(holding, view.rules))
    return ""


def bank_passes(name: str) -> str:
    return say("The bank passes to {name}", name=name)


def announcement(event: FamilyEvent) -> str:
    """The event in full, for a screen reader."""
    view, parts = event.view, [remark(event)]
    if event.what is Happening.BET:
        parts.append(round_line(view))
    elif event.what is Happening.SETTLED:
        parts += [overview(view), *result_lines(view)]
    elif event.seat is not None and event.what in (
        Happening.DEALT,
        Happening.PLAYER_DREW,
        Happening.DEALER_DREW,
    ):
        holding = view.seats[event.seat].hands[event.hand]
        if holding.cards[-1] or event.what is not Happening.DEALT:
            got = say("{name} gets {card}", name=name_of(view, event.seat), card=card_name(holding.cards[-1]))
            parts[:0] = [got, worth(holding, view.rules)]
    return ". ".join(filter(None, parts))


def result_lines(view: FamilyView) -> tuple[str, str]:
    """A headline, and the rest. One person is spoken to; several are named."""
    if not (played := view.result):
        return "", ""
    lines = [_bankers_hand(played)]
    if len(view.people) == 1:
        net = played.nets[view.people[0]]
        won = say("You win {amount}", amount=money(net)) if net else say("You break even")
        lines.insert(0, say("You lose {amount}", amount=money(-net)) if net < 0 else won)
    elif view.people:
        nets = {name_of(view, seat): signed(played.nets[seat]) for seat in view.people}
        lines.append(", ".join(say("{name} {net}", name=name, net=net) for name, net in nets.items()))
    if played.next_banker != played.banker and not played.ends_match:
        lines.append(say("{name} takes the bank", name=name_of(view, played.next_banker)))
    return lines[0], ". ".join(lines[1:])


def cheer(view: FamilyView) -> str:
    """For a person's pontoon or trick that wins."""
    played = view.result
    winning = [seat for seat in view.people if played and played.nets[seat] > 0]
    kinds = {holding.hand.kind(view.rules) for seat in winning for holding in view.seats[seat].hands}
    return (
        say("Pontoon!") if Kind.NATURAL in kinds else say("Five card trick!") if Kind.TRICK in kinds else ""
    )


def hint(action: Action) -> tuple[str, str]:
    amount = action.amount or 0
    title = {
        Call.BET: say("Hint: bet {amount:,}", amount=amount),
        Call.STAND: say("Hint: stick"),
        Call.HIT: say("Hint: twist"),
        Call.BUY: say("Hint: buy one for {amount:,}", amount=amount),
        Call.SPLIT: say("Hint: split"),
    }[action.call]
    return title, say("This is what a sharp computer would do. It is an opinion, not an exact answer.")


def no_exact_odds() -> str:
    return say(
        "The exact coach, tutor, chart, drills and review do not apply to the family game, whose banker plays at will."
        " Hint gives an opinion."
    )


def start_afresh(title: str) -> tuple[str, str, str]:
    return (
        say("Start {game} afresh?", game=title),
        say("The match in play will be given up."),
        say("&Start afresh"),
    )


def _move_made(view: FamilyView, action: Action, holding: Holding) -> str:
    name, amount = name_of(view, action.seat), action.amount or 0
    if action.seat == view.banker and action.call is Call.STAND:
        if holding.hand.total == 21:
            return say("{name}: “Paying pontoons and five card tricks”", name=name)
        return say("{name}: “Paying {total}s”", name=name, total=holding.hand.total + 1)
    return {
        Call.BET: say("{name} bets {amount:,}", name=name, amount=amount),
        Call.STAND: say("{name} sticks", name=name),
        Call.HIT: say("{name} twists", name=name),
        Call.BUY: say("{name} buys one for {amount:,}", name=name, amount=amount),
        Call.SPLIT: say("{name} splits", name=name),
    }[action.call]


def _bankers_hand(played: FamilyRound) -> str:
    hand = played.seats[played.banker].hands[0].hand
    return {
        Kind.NATURAL: say("The bank has a pontoon"),
        Kind.TRICK: say("The bank has a five card trick"),
        Kind.BUST: say("The bank is bust"),
    }.get(hand.kind(played.rules)) or say("The bank has {total}", total=hand.total)
