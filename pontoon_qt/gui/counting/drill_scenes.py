"""What each counting drill lays on the cloth and says: before a try, as its question, and after the answer."""

from bisect import bisect
from collections.abc import Iterable
from typing import NamedTuple

from pontoon_qt.counting.drills import (
    HELD_BACK,
    BetSizing,
    Countdown,
    RoundCounting,
    TrayJudging,
    TrueCounting,
)
from pontoon_qt.counting.words import signed
from pontoon_qt.gui.counting.drill_felt import DrillFelt
from pontoon_qt.model.cards import Card
from pontoon_qt.model.sentences import figure, say, say_count
from pontoon_qt.narration.terms import card_name, money, opponent, rank_name, short_title

_STEPS_SHOWN = 12


class Words(NamedTuple):
    title: str = ""
    detail: str = ""
    # What lies on the cloth, for a screen reader.
    shown: str = ""


class CountdownScene(Countdown):
    def introduce(self, felt: DrillFelt) -> Words:
        felt.show_deal([None] * self.at_a_time, self.left, HELD_BACK)
        how = say(
            "Start at {start}, and add the tag of each card. {held} cards are held back.",
            start=signed(self.count.first(self.rules)),
            held=HELD_BACK,
        )
        return Words(say("Count down a pack"), how)

    def pose(self, felt: DrillFelt) -> Words:
        felt.show_deal(self.showing or [None] * self.at_a_time, self.left, HELD_BACK)
        return _dealing_words(self.pace, _ranks(self.showing))

    def explain(self, felt: DrillFelt) -> Words:
        tags = list(map(self.count.tag, self.held_back))
        felt.show_held_back(self.held_back, list(map(signed, tags)))
        whole, held, answer = map(signed, (self.answer + sum(tags), sum(tags), self.answer))
        if start := self.count.first(self.rules):
            working = say(
                "From {start}, a whole pack ends at {whole}. The cards held back count {held}, which leaves {answer}.",
                start=signed(start),
                whole=whole,
                held=held,
                answer=answer,
            )
        else:
            working = say(
                "A whole pack counts {whole}. The cards held back count {held}, which leaves {answer} for those dealt.",
                whole=whole,
                held=held,
                answer=answer,
            )
        tagged = "; ".join(f"{card_name(card)}, {signed(self.count.tag(card))}" for card in self.held_back)
        return Words(detail=working, shown=say("Held back: {cards}.", cards=tagged))


class RoundsScene(RoundCounting):
    def introduce(self, felt: DrillFelt) -> Words:
        felt.show_round([[None]] * (self.hands + 1), "")
        how = say(
            "Start at {start}, and keep the count from round to round. Let high and low cards cancel in pairs.",
            start=signed(self.count.first(self.rules)),
        )
        return Words(say("Count whole rounds"), how)

    def pose(self, felt: DrillFelt) -> Words:
        if not self.showing:
            felt.show_round([[None]] * (self.hands + 1), "")
            return _dealing_words(self.pace, "")
        dealer, *others = hands = [hand.cards for hand in self.rounds[self.number - 1]]
        felt.show_round(hands, say("Round {number} of {rounds}", number=self.number, rounds=len(self.rounds)))
        named = say("{name}: {cards}", name=opponent(self.rules), cards=_ranks(dealer))
        return _dealing_words(self.pace, ". ".join([named, *map(_ranks, others)]))

    def explain(self, felt: DrillFelt) -> Words:
        start, *counts = self.running_counts
        figures = {say("At the start"): signed(start)} | {
            say("After round {number}", number=number): signed(count)
            for number, count in enumerate(counts, 1)
        }
        felt.show_figures(figures, len(counts))
        return Words(detail=say("This is the running count as each round ended."), shown=_read_out(figures))


class TrayScene(TrayJudging):
    def introduce(self, felt: DrillFelt) -> Words:
        felt.show_tray(0, self.rules, {}, self.step)
        how = say_count(
            "{count} pack would fill the tray. From the cards in it, say how much is left to deal.",
            "{count} packs would fill the tray. From the cards in it, say how many are left to deal.",
            self.rules.packs,
        )
        return Words(say("Judge the tray"), how)

    def pose(self, felt: DrillFelt) -> Words:
        felt.show_tray(self.discards, self.rules, {})
        how = (
            say("To the nearest half pack.") if self.step == 0.5 else say("To the nearest quarter of a pack.")
        )
        shown = say_count(
            "The tray has room for {count} pack, and is {share:.0%} full.",
            "The tray has room for {count} packs, and is {share:.0%} full.",
            self.rules.packs,
            share=self.discards / self.rules.card_count,
        )
        return Words(say("How many packs are left to deal?"), how, shown)

    def explain(self, felt: DrillFelt) -> Words:
        felt.show_tray(self.discards, self.rules, {}, self.step)
        working = say(
            "The tray holds {discards} cards, so {unseen} are left: {packs:.2f} packs.",
            discards=self.discards,
            unseen=self.unseen,
            packs=self.packs_unseen,
        )
        return Words(detail=working)


class TrueCountScene(TrueCounting):
    def introduce(self, felt: DrillFelt) -> Words:
        felt.show_tray(0, self.rules, {})
        if self.possible:
            how = say(
                "Divide the running count by the packs left, and round down: +2.8 is +2, and -2.2 is -3."
            )
            return Words(say("Find the true count"), how)
        why = say(
            "{system} is not divided in this game, so bets and moves go by its running count."
            " Choose another count for this drill.",
            system=short_title(self.count.title),
        )
        return Words(say("This count needs no true count"), why)

    def pose(self, felt: DrillFelt) -> Words:
        figures = {
            say("Running count"): signed(self.running),
            say("Packs left"): figure(self.packs_unseen, "g"),
        }
        felt.show_tray(self.discards, self.rules, figures)
        return Words(say("What is the true count?"), say("Round it down."), _read_out(figures))

    def explain(self, felt: DrillFelt) -> Words:
        exact, answer = self.running / self.packs_unseen, signed(self.answer)
        division = f"{signed(self.running)} ÷ {figure(self.packs_unseen, 'g')}"
        if exact == self.answer:
            return Words(detail=say("{division} is exactly {answer}.", division=division, answer=answer))
        working = say(
            "{division} is {exact}, which rounds down to {answer}.",
            division=division,
            exact=signed(round(exact, 2)),
            answer=answer,
        )
        return Words(
            detail=" ".join((working, say("Below 0, down is away from 0."))) if exact < 0 else working
        )


class BetScene(BetSizing):
    def introduce(self, felt: DrillFelt) -> Words:
        if self.possible:
            how = say("This is your ramp at this game, in cash. It is hidden once you start.")
            return Words(say("Size the bet"), how, self._show_ramp(felt, None))
        felt.show_figures({})
        if not self.rules.stakes:
            return Words(say("This game has no bets"), say("Sit at a game with stakes for this drill."))
        why = say("Set a ramp for this game and count in Learn > For experts > Counting > At the table.")
        return Words(say("Your bet is the same at every count"), why)

    def pose(self, felt: DrillFelt) -> Words:
        name = say("True count") if self.count.divided(self.rules) else say("Running count")
        figures = {name: signed(self.value), say("Your unit"): money(self.bets.unit)}
        felt.show_figures(figures, 0)
        return Words(say("What do you bet?"), say("Type it in cash, and press Enter."), _read_out(figures))

    def explain(self, felt: DrillFelt) -> Words:
        units, at, bet = self.bets.ramp.units(self.value), signed(self.value), money(self.answer)
        if not units:
            working = say(
                "At {count} your ramp sits out. Where you cannot, bet the least: {bet}.", count=at, bet=bet
            )
        elif units * self.bets.unit == self.answer:
            working = say_count(
                "At {at} your ramp bets {count:,} unit of {unit:,}.",
                "At {at} your ramp bets {count:,} units of {unit:,}.",
                units,
                at=at,
                unit=self.bets.unit,
            )
        else:
            working = say(
                "At {count} your ramp bets {wanted:,}, which the table's limits make {bet}.",
                count=at,
                wanted=units * self.bets.unit,
                bet=bet,
            )
        return Words(detail=working, shown=self._show_ramp(felt, bisect(self.changes, self.value)))

    def _show_ramp(self, felt: DrillFelt, marked: int | None) -> str:
        """Of a long ramp, the steps around the marked one."""
        names = [
            say("Below {count}", count=signed(self.changes[0])),
            *(say("From {count}", count=signed(at)) for at in self.changes),
        ]
        bets = (self.bets.at(at, self.rules, may_sit_out=True) for at in (self.changes[0] - 1, *self.changes))
        steps = [(name, money(bet) if bet else say("Sit out")) for name, bet in zip(names, bets, strict=True)]
        first = max(min((marked or 0) - _STEPS_SHOWN // 2, len(steps) - _STEPS_SHOWN), 0)
        figures = dict(steps[first : first + _STEPS_SHOWN])
        felt.show_figures(figures, None if marked is None else marked - first)
        return _read_out(figures)


Scene = CountdownScene | RoundsScene | TrayScene | TrueCountScene | BetScene


def _dealing_words(pace: int, shown: str) -> Words:
    if not shown:
        return Words(say("What is the running count?"), say("Type it, and press Enter."))
    by_hand = say("For more cards press Space or Enter, or click the table.")
    return Words(say("Keep the count"), say("The cards deal themselves.") if pace else by_hand, shown)


def _ranks(cards: Iterable[Card]) -> str:
    """Suits would only slow a count down."""
    return ", ".join(rank_name(card.rank) for card in cards)


def _read_out(figures: dict[str, str]) -> str:
    return " ".join(f"{name}: {value}." for name, value in figures.items())
