"""What is said as a round is played. It is all made from the player's view."""

from collections.abc import Sequence
from dataclasses import replace

from pontoon_qt.model.bonuses import bonus_of
from pontoon_qt.model.cards import Card
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.moves import Move, means_rescue
from pontoon_qt.model.questions import Choice, Question
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_as
from pontoon_qt.model.settlement import HandResult, Outcome, Reason, Round, insurance_stake
from pontoon_qt.model.view import View
from pontoon_qt.narration.rule_terms import odds_text
from pontoon_qt.narration.terms import (
    bonus_name,
    by_game,
    by_opponent,
    card_name,
    card_symbols,
    money,
    moves_listed,
    opponent,
    signed,
    total_text,
)


def cannot_read_pack() -> str:
    return say("Cannot read pack of cards from file.")


def random_pack_instead() -> str:
    return say("Pack of cards will be generated randomly.")


def cannot_store_pack() -> str:
    return say("Unable to store pack of cards on file")


def hand_caption(view: View, index: int) -> str:
    if len(view.hands) < 2:
        return view.seats[0].player.name or say("Your hand")
    return (say("Your 1st hand"), say("Your 2nd hand"), say("Your 3rd hand"), say("Your 4th hand"))[index]


def short_hand_caption(index: int) -> str:
    return (
        say_as("which hand of a split", "1st"),
        say_as("which hand of a split", "2nd"),
        say_as("which hand of a split", "3rd"),
        say_as("which hand of a split", "4th"),
    )[index]


def dealer_caption(view: View) -> str:
    if view.result:
        return by_opponent(view.rules, view.alone, say("Computer held:"), say("Dealer held:"))
    return opponent(view.rules, view.alone)


def dealer_line(view: View, cards: str) -> str:
    if view.result:
        held = say("Computer held: {cards}", cards=cards), say("Dealer held: {cards}", cards=cards)
        return by_opponent(view.rules, view.alone, *held)
    return say("{owner}: {cards}", owner=opponent(view.rules, view.alone), cards=cards)


def dealer_has(played: Round) -> str:
    if played.dealer.kind(played.rules) is Kind.BUST:
        return _dealer_went_over(played)
    hand = _a_hand(played.dealer, played.rules)
    return by_opponent(
        played.rules, played.alone, say("Computer has {hand}", hand=hand), say("Dealer has {hand}", hand=hand)
    )


def _dealer_went_over(played: Round) -> str:
    return by_opponent(
        played.rules,
        played.alone,
        say("Computer went over 21, with {total}", total=played.dealer.total),
        say("Dealer went over 21, with {total}", total=played.dealer.total),
    )


def dealer_shown(view: View) -> str:
    """The cards that are face up, with their total once they all are."""
    cards = card_symbols(filter(None, view.dealer))
    return dealer_line(view, f"{cards} ({dealer_total(view)})" if all(view.dealer) else cards)


def hand_line(view: View, index: int, cards: str) -> str:
    return say("{owner}: {cards}", owner=hand_caption(view, index), cards=cards)


def dealer_total(view: View) -> str:
    """The total of the cards that are face up; empty if none is."""
    shown = tuple(card for card in view.dealer if card)
    if len(shown) == 1:
        return say("shows an ace") if shown[0].rank == "A" else say("shows {points}", points=shown[0].points)
    return total_text(Hand(shown, dealers=True), view.rules, bool(view.result)) if shown else ""


def insurance_caption(view: View) -> str:
    if not view.result:
        return say("Insurance {amount}", amount=money(insurance_stake(view.bet)))
    if view.result.insurance > 0:
        return say("Insurance won {amount}", amount=money(view.result.insurance))
    return say("Insurance lost {amount}", amount=money(abs(view.result.insurance)))


def spoken_hand(view: View, index: int) -> str:
    """The text equivalent of one of the player's hands."""
    hand = view.hands[index]
    parts = [*map(card_name, hand.cards), total_text(hand, view.rules, bool(view.result))]
    if view.result:
        parts.append(_spoken_result(view.result.hands[index], view.rules))
    elif index == view.active and len(view.hands) > 1:
        parts.append(say("being played"))
    return hand_line(view, index, ", ".join(parts))


def spoken_dealer(view: View) -> str:
    return dealer_line(view, ", ".join(filter(None, (*map(card_name, view.dealer), dealer_total(view)))))


def overview(view: View) -> str:
    if not view.dealer:
        return ""
    parts = [*(spoken_hand(view, index) for index in range(len(view.hands))), spoken_dealer(view)]
    return ". ".join(filter(None, [*parts, headline(view.result) if view.result else question(view)]))


def prompt(choice: Choice) -> str:
    match choice.question:
        case Question.NEW_TABLE:
            return broke(choice.view)
        case Question.BET:
            return say("Place your bet")
        case Question.ANOTHER_GAME:
            return say("Play another game?")
    return question(choice.view)


def question(view: View, idiomatic: bool = False) -> str:
    """What the player is being asked, if anything: in the order of the buttons, or else as the game says it."""
    rules, position = view.rules, view.position
    if position is None:
        return ""
    if position.insurance_offered:
        could_push = position.hand.kind(rules) is Kind.NATURAL and not rules.twenty_one_wins
        if could_push and rules.natural_pays == "3:2":
            return say("Even money?")
        stake = money(insurance_stake(view.bet))
        return say("Insurance?") if view.cash is None else say("Insurance for {amount}?", amount=stake)
    moves = position.offered_moves
    if rules.words == "pontoon" or not idiomatic:
        moves = tuple(sorted(moves, key=lambda move: move is not Move.STAND))
    return say("{moves}?", moves=moves_listed(moves, rules, "or", position.hand))


def remark(event: Event) -> str:
    view, rules = event.view, event.view.rules
    match event.what:
        case Happening.SHUFFLED:
            return say("The pack is shuffled")
        case Happening.MUST_HIT:
            return by_game(
                rules,
                say("You have less than {least} points - must twist", least=rules.min_stand),
                say("You have less than {least} points - must hit", least=rules.min_stand),
            )
        case Happening.PLAYER_DREW if view.hands[event.hand or 0].kind(rules) is Kind.BUST:
            if len(view.hands) > 1:
                return say("{hand} is bust", hand=hand_caption(view, event.hand or 0))
            return say("You are bust")
        case Happening.PEEKED if _could_be_natural(view) and view.insured:
            return by_opponent(
                rules,
                view.alone,
                say("Computer has no pontoon: the insurance is lost"),
                say("Dealer has no pontoon: the insurance is lost"),
                say("Dealer has no blackjack: the insurance is lost"),
            )
        case Happening.PEEKED if _could_be_natural(view):
            return by_opponent(
                rules,
                view.alone,
                say("Computer has no pontoon"),
                say("Dealer has no pontoon"),
                say("Dealer has no blackjack"),
            )
        case Happening.DEALER_DREW if len(view.dealer) == 2:
            return by_opponent(
                rules, view.alone, say("Computer takes a second card"), say("Dealer takes a second card")
            )
        case Happening.DEALER_DREW:
            return by_opponent(
                rules, view.alone, say("Computer twists"), say("Dealer twists"), say("Dealer hits")
            )
    return ""


def your_move(event: Event, move: Move) -> str:
    rules, held = event.view.rules, None if event.hand is None else event.held.hand
    return {
        Move.HIT: by_game(rules, say("You twist"), say("You hit")),
        Move.STAND: by_game(rules, say("You stick"), say("You stand")),
        Move.DOUBLE: by_game(rules, say("You buy"), say("You double")),
        Move.SPLIT: say("You split"),
        Move.SURRENDER: say("You rescue") if means_rescue(rules, held) else say("You surrender"),
        Move.INSURE: say("You insure"),
        Move.DECLINE: say("You decline"),
    }[move]


def why_dealer_drew(event: Event) -> str:
    """For a card that a beginner would not expect: one taken on 17 or more."""
    before = tuple(filter(None, event.view.dealer[:-1]))
    return (
        _soft_draw(before, event.view.rules, event.view.alone) if event.what is Happening.DEALER_DREW else ""
    )


def _soft_draw(cards: Sequence[Card], rules: Rules, alone: bool) -> str:
    total = Hand(tuple(cards), dealers=True).total
    if total < 17:
        return ""
    return by_opponent(
        rules,
        alone,
        say("The computer must twist on {total} while its ace counts as 11", total=total),
        say("The dealer must twist on {total} while an ace counts as 11", total=total),
        say("The dealer must hit a soft {total}, where an ace counts as 11", total=total),
    )


def twisted_for_you(rules: Rules) -> str:
    """What "must twist" becomes once it is no longer so."""
    return by_game(
        rules,
        say("You had less than {least}, so you twisted", least=rules.min_stand),
        say("You had less than {least}, so you hit", least=rules.min_stand),
    )


def cheer(view: View) -> str:
    if not (played := view.result):
        return ""
    bonuses = [result.bonus for result in played.hands if result.bonus]
    if bonuses and played.outcome is Outcome.WIN:
        return say("{bonus}!", bonus=bonus_name(max(bonuses, key=lambda bonus: bonus.pays)))
    kinds = {result.kind for result in played.hands if result.outcome is Outcome.WIN}
    if played.outcome is not Outcome.WIN or not kinds & {Kind.NATURAL, Kind.CHARLIE, Kind.TRICK}:
        return ""
    if Kind.NATURAL in kinds:
        return by_game(played.rules, say("Pontoon!"), say("Blackjack!"))
    return say("Charlie!") if Kind.CHARLIE in kinds else say("Five card trick!")


def announcement(event: Event) -> str:
    view, rules = event.view, event.view.rules
    parts = [remark(event), why_dealer_drew(event)]
    match event.what:
        case Happening.BET if rules.stakes:
            parts.append(say("You bet {bet:,}", bet=view.bet))
        case Happening.MOVED if event.move:
            parts.append(your_move(event, event.move))
        case Happening.DEALT | Happening.DEALER_DREW if event.hand is None:
            total = dealer_total(view) if all(view.dealer[1:]) and len(view.dealer) > 1 else ""
            card = card_name(view.dealer[-1])
            gets = say("Computer gets {card}", card=card), say("Dealer gets {card}", card=card)
            parts += [by_opponent(rules, view.alone, *gets), total]
        case Happening.DEALT | Happening.PLAYER_DREW:
            hand = view.hands[event.hand or 0]
            card, total = card_name(hand.cards[-1]), total_text(hand, rules)
            parts.insert(0, say("You get {card}, {total}", card=card, total=total))
        case Happening.REVEALED:
            parts.append(spoken_dealer(view))
        case Happening.ASKED:
            parts += [spoken_hand(view, view.active or 0), question(view)]
        case Happening.SETTLED if view.result:
            parts += [headline(view.result), explanation(view.result), takings(view.result)]
    return ". ".join(filter(None, parts))


def result_lines(view: View) -> tuple[str, str]:
    """The net is added where it is made of several amounts."""
    if not (played := view.result):
        return "", ""
    reasons = explanation(played)
    if played.cash is not None and (len(played.hands) > 1 or played.insurance):
        reasons = say("{reasons}. Net {net}", reasons=reasons, net=signed(played.net))
    # The cards may have come too fast for it to be read at the time.
    cards = played.dealer.cards
    why = [_soft_draw(cards[:held], played.rules, played.alone) for held in reversed(range(len(cards)))]
    return headline(played), ". ".join([reasons, *filter(None, why)][:2])


def losses(view: View) -> str:
    cash = (
        "" if view.cash is None else say("Your cash there, {cash}, will be replaced.", cash=money(view.cash))
    )
    in_play = say("The round in play will be played out for you, and recorded.") if view.in_round else ""
    return f"{cash} {in_play}".strip()


def headline(played: Round) -> str:
    if played.outcome is Outcome.LOSE:
        return say("You lose")
    if played.outcome is Outcome.PUSH:
        all_pushed = all(result.outcome is Outcome.PUSH for result in played.hands)
        return say("Push") if all_pushed else say("You break even")
    if played.dealer.kind(played.rules) is Kind.BUST:
        return by_opponent(
            played.rules, played.alone, say("You win – Computer is bust"), say("You win – Dealer is bust")
        )
    return say("You win – congratulations")


def explanation(played: Round) -> str:
    """Why the round ended as it did."""
    reasons = _split_hands(played) if len(played.hands) > 1 else [_reason(played.hands[0], played)]
    if played.hands[0].reason is Reason.ORIGINAL_BET_ONLY:
        reasons = [
            by_game(
                played.rules,
                say("A pontoon takes only your first bet"),
                say("A blackjack takes only your first bet"),
            )
        ]
    if played.insurance > 0:
        reasons.append(say("Insurance wins {amount}", amount=money(played.insurance)))
    elif played.insurance:
        reasons.append(say("Insurance loses {amount}", amount=money(-played.insurance)))
    return ". ".join(reasons)


def takings(played: Round) -> str:
    if played.cash is None:
        return ""
    return say("Net {net}, cash {cash}", net=signed(played.net), cash=money(played.cash))


def outcome_name(outcome: Outcome) -> str:
    return {Outcome.WIN: say("Won"), Outcome.LOSE: say("Lost"), Outcome.PUSH: say("Push")}[outcome]


def hand_result(result: HandResult, rules: Rules) -> str:
    if not (rules.stakes and result.net):
        return outcome_name(result.outcome)
    amount = money(abs(result.net))
    return say("Won {amount}", amount=amount) if result.net > 0 else say("Lost {amount}", amount=amount)


def broke(view: View) -> str:
    rules, news = view.rules, say("You have run out of cash.")
    if view.cash:
        news = say(
            "You have only {cash} left, and bets start at {least:,}.",
            cash=money(view.cash),
            least=rules.min_bet,
        )
    return " ".join((news, say("New table with {cash:,}?", cash=rules.starting_cash)))


def _split_hands(played: Round) -> list[str]:
    rules, fates = played.rules, []
    for index, result in enumerate(played.hands):
        nth = short_hand_caption(index)
        fate = {
            Outcome.WIN: say("{nth} hand wins", nth=nth),
            Outcome.LOSE: say("{nth} hand loses", nth=nth),
            Outcome.PUSH: say("{nth} hand is a push", nth=nth),
        }[result.outcome]
        special = {
            Reason.BUST: say("{nth} hand is bust", nth=nth),
            Reason.TIE: say("{nth} hand loses the tie", nth=nth) if rules.ties == "dealer" else fate,
            Reason.RESCUED: say("{nth} hand is rescued", nth=nth),
            Reason.ONE_BET: say("{nth} hand loses only one bet", nth=nth),
        }
        if result.bonus:
            name, odds = bonus_name(result.bonus), odds_text(result.bonus.odds)
            fate = say("{nth} hand wins {odds} ({bonus})", nth=nth, odds=odds, bonus=name)
        fates.append(special.get(result.reason, fate))
    if all(result.kind is Kind.BUST for result in played.hands):
        return [say("All your hands are bust")]
    return [dealer_has(played), ", ".join(fates)]


def _spoken_result(result: HandResult, rules: Rules) -> str:
    if not (rules.stakes and result.net):
        return {Outcome.WIN: say("won"), Outcome.LOSE: say("lost"), Outcome.PUSH: say("push")}[result.outcome]
    amount = money(abs(result.net))
    return say("won {amount}", amount=amount) if result.net > 0 else say("lost {amount}", amount=amount)


def _reason(result: HandResult, played: Round) -> str:
    rules = played.rules
    if bonus := result.bonus:
        return say("{bonus} pays {odds}", bonus=bonus_name(bonus), odds=odds_text(bonus.odds))
    match result.reason:
        case Reason.TWENTY_ONE if result.kind is Kind.NATURAL:
            return by_game(
                rules,
                say("Your pontoon wins, even against another"),
                say("Your blackjack wins, even against another"),
            )
        case Reason.TWENTY_ONE if bonus_of(replace(result.hand, doubled=False), rules):
            return say("Your 21 always wins, but a doubled stake earns no bonus")
        case Reason.TWENTY_ONE:
            return say("Your 21 always wins")
        case Reason.RESCUED if rules.stakes:
            return say("A rescue costs one bet, and saves the other")
        case Reason.RESCUED:
            return say("A rescue costs one point, and saves the other")
        case Reason.ONE_BET if result.kind is Kind.SURRENDERED:
            return by_game(
                rules,
                say("A pontoon takes the whole bet, even after a surrender"),
                say("A blackjack takes the whole bet, even after a surrender"),
            )
        case Reason.ONE_BET:
            return by_game(
                rules,
                say("A pontoon takes only one bet from a doubled stake"),
                say("A blackjack takes only one bet from a doubled stake"),
            )
        case Reason.BUST:
            return say("You are bust with {total}", total=result.hand.total)
        case Reason.SURRENDERED if rules.stakes:
            return say("A surrender costs half the bet")
        case Reason.SURRENDERED:
            return say("A surrender costs half a point")
        case Reason.DEALER_BUST:
            return _dealer_went_over(played)
        case Reason.TIE if result.kind is Kind.TRICK:
            return ". ".join((say("All five card tricks are equal"), _tie(played)))
        case Reason.TIE:
            return _tie(played)
    won = result.outcome is Outcome.WIN
    better, worse = (result.hand, played.dealer) if won else (played.dealer, result.hand)
    match better.kind(rules):
        case Kind.NATURAL:
            return by_game(
                rules,
                say("A pontoon beats {hand}", hand=_a_hand(worse, rules)),
                say("A blackjack beats {hand}", hand=_a_hand(worse, rules)),
            )
        case Kind.CHARLIE:
            return say("A Charlie beats {hand}", hand=_a_hand(worse, rules))
        case Kind.TRICK:
            return say("A five card trick beats {hand}", hand=_a_hand(worse, rules))
    return say("{total} beats {hand}", total=better.total, hand=_a_hand(worse, rules))


def _tie(played: Round) -> str:
    if played.rules.ties == "push":
        return say("Equal hands are a push")
    return by_opponent(
        played.rules, played.alone, say("Ties go to the computer"), say("Ties go to the dealer")
    )


def _a_hand(hand: Hand, rules: Rules) -> str:
    names = {
        Kind.NATURAL: by_game(
            rules,
            say_as("someone has, or beats", "a pontoon"),
            say_as("someone has, or beats", "a blackjack"),
        ),
        Kind.CHARLIE: say_as("someone has, or beats", "a Charlie"),
        Kind.TRICK: say_as("someone has, or beats", "a five card trick"),
    }
    return names.get(hand.kind(rules), str(hand.total))


def _could_be_natural(view: View) -> bool:
    up = view.dealer[0]
    return up is None or up.rank == "A" or up.rank in view.rules.natural_with
