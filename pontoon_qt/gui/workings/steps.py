"""The routines that the classic programs would call for each event, told from a view that hides face-down cards."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from pontoon_qt.model.bonuses import bonus_of
from pontoon_qt.model.events import DRAWS, Event, Happening
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.moves import Move, awaits_dealer
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.view import View
from pontoon_qt.narration import rounds
from pontoon_qt.narration.terms import bonus_name, by_game, card_symbols, kind_name


class Routine(Enum):
    """Its names in the Pontoon program and in the Blackjack one. They are code, so they are never translated."""

    SHUFFLE = "random_pack_generator", "shuffleDeck"
    BET = "bet", "bet"
    FIRST_DEAL = "initial_deal", "dealCards"
    DEAL = "deal_card", "dealCards"
    ASSESS = "assess_hand", "scoreCards"
    HUMAN = "human_plays", "yesOrNo"
    SPLIT = "split", "split"
    SHOW = "display_cards", "displayCards"
    COMPUTER = "computer_plays", "dealerTurn"
    COMPARE = "compare_scores", "score"
    RESTORE = "restore_pack", "restore_pack"

    def name_in(self, rules: Rules) -> str:
        return by_game(rules, *self.value)

    @property
    def purpose(self) -> str:
        return {
            Routine.SHUFFLE: say("Puts the cards of the pack in a random order."),
            Routine.BET: say("Takes a bet that the cash can cover."),
            Routine.FIRST_DEAL: say("Empties both hands, and deals their first cards."),
            Routine.DEAL: say("Copies the next card of the pack into a hand, and moves on one place."),
            Routine.ASSESS: say("Adds up a hand. An ace counts 11, unless that would take the hand over 21."),
            Routine.HUMAN: say("Asks for your move, again and again until your hand ends."),
            Routine.SPLIT: say("Makes two hands of a pair."),
            Routine.SHOW: say("Shows the cards of a hand."),
            Routine.COMPUTER: say("Takes cards by a fixed rule, without looking at your hand."),
            Routine.COMPARE: say("Ranks the two hands, and says who has won."),
            Routine.RESTORE: say("Puts the used cards at the back of the pack."),
        }[self]


class Step(NamedTuple):
    routine: Routine
    text: str
    # The table just after it.
    view: View


def steps_of(event: Event, before: View) -> Iterator[Step]:
    view, rules, what = event.view, event.view.rules, event.what
    match what:
        case Happening.SHUFFLED:
            yield Step(Routine.SHUFFLE, rounds.remark(event), view)
        case Happening.BET:
            if rules.stakes:
                yield Step(Routine.BET, say("You bet {bet:,}", bet=view.bet), view)
            yield Step(Routine.FIRST_DEAL, say("A new round begins"), view)
        case Happening.ASKED:
            yield Step(Routine.HUMAN, rounds.question(view), view)
        case Happening.MUST_HIT:
            yield Step(Routine.HUMAN, rounds.remark(event), view)
        case Happening.MOVED if event.move:
            routine = Routine.SPLIT if event.move is Move.SPLIT else Routine.HUMAN
            yield Step(routine, rounds.your_move(event, event.move), view)
        case Happening.PEEKED if remark := rounds.remark(event):
            yield Step(Routine.ASSESS, remark, view)
        case Happening.REVEALED if rules.hole_card:
            yield Step(Routine.SHOW, rounds.dealer_line(view, card_symbols(view.dealer)), view)
            yield Step(Routine.ASSESS, _sum(view.house.hand, rules), view)
        case Happening.DEALER_DREW:
            yield Step(Routine.COMPUTER, _why_it_draws(event, before.house.hand), before)
        case Happening.SETTLED if played := view.result:
            if played.dealer.kind(rules) is Kind.TOTAL and any(
                awaits_dealer(hand, rules) for hand in view.hands
            ):
                total = played.dealer.total
                stop = (
                    say("Computer sticks on {total}", total=total),
                    say("Dealer stands on {total}", total=total),
                )
                yield Step(Routine.COMPUTER, by_game(rules, *stop), view)
            yield Step(Routine.COMPARE, f"{rounds.explanation(played)}. {rounds.headline(played)}", view)
            back = say_count(
                "{count} card goes to the back", "{count} cards go to the back", len(played.dealt)
            )
            yield Step(Routine.RESTORE, back, view)
    if what in DRAWS:
        yield Step(Routine.DEAL, _card_dealt(event), view)
        if event.held.in_sight and len(event.held.placed) > 1:
            yield Step(Routine.ASSESS, _sum(event.held.hand, rules), view)


def figures(step: Step) -> tuple[str, str, str]:
    """Your totals, the house's, and the place in the pack of the next card."""
    view = step.view
    yours = " | ".join(str(hand.total) for hand in view.hands if hand.cards) or "0"
    shown = str(view.house.hand.total)
    theirs = shown if view.house.in_sight else f"{shown} + ?" if any(view.dealer) else "?"
    dealt = len(view.dealer) + sum(len(hand.cards) for hand in view.hands)
    return yours, theirs, str(1 if step.routine is Routine.RESTORE else dealt + 1)


def _card_dealt(event: Event) -> str:
    card, number, _ = event.held.placed[-1]
    place = number + 1
    if card is None:
        return by_game(
            event.view.rules,
            say("Card {place} to the computer, face down", place=place),
            say("Card {place} to the dealer, face down", place=place),
        )
    if event.seat is None:
        return by_game(
            event.view.rules,
            say("Card {place} to the computer: {card}", place=place, card=card_symbols([card])),
            say("Card {place} to the dealer: {card}", place=place, card=card_symbols([card])),
        )
    return say("Card {place} to you: {card}", place=place, card=card_symbols([card]))


def _sum(hand: Hand, rules: Rules) -> str:
    points = [card.points for card in hand.cards]
    if hand.soft:
        points[points.index(1)] = 11
    kind = hand.kind(rules)
    working = f"{' + '.join(map(str, points))} = {hand.total}"
    if bonus := bonus_of(hand, rules):
        return say("{sum}: {kind}", sum=working, kind=bonus_name(bonus))
    return working if kind is Kind.TOTAL else say("{sum}: {kind}", sum=working, kind=kind_name(kind, rules))


def _why_it_draws(event: Event, hand: Hand) -> str:
    rules, total = event.view.rules, hand.total
    if len(hand.cards) < 2:
        return rounds.remark(event)
    return rounds.why_dealer_drew(event) or by_game(
        rules,
        say("{total} is under 17, so the computer twists", total=total),
        say("{total} is under 17, so the dealer hits", total=total),
    )
