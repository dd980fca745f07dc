"""What each counting drill lays on the cloth and says: before a try, as its question, and after the answer."""

from typing import NamedTuple

from pontoon_qt.counting.drills import HELD_BACK, Countdown, TrayJudging, TrueCounting
from pontoon_qt.counting.words import signed
from pontoon_qt.gui.counting.drill_felt import DrillFelt
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import card_name, short_title


class Words(NamedTuple):
    title: str = ""
    detail: str = ""
    # What lies on the cloth, for a screen reader.
    shown: str = ""


class CountdownScene(Countdown):
    def introduce(self, felt: DrillFelt) -> Words:
        felt.show_deal([None] * self.at_a_time, self.left, HELD_BACK)
        how = say("Start at 0, and add the tag of each card. {held} cards are held back.", held=HELD_BACK)
        return Words(say("Count down a pack"), how)

    def pose(self, felt: DrillFelt) -> Words:
        felt.show_deal(self.showing or [None] * self.at_a_time, self.left, HELD_BACK)
        if not self.showing:
            return Words(say("What is the running count?"), say("Type it, and press Enter."))
        by_hand = say("For more cards press Space or Enter, or click the table.")
        return Words(say("Keep the count"), say("The cards deal themselves.") if self.pace else by_hand)

    def explain(self, felt: DrillFelt) -> Words:
        tags = list(map(self.count.tag, self.held_back))
        felt.show_held_back(self.held_back, list(map(signed, tags)))
        working = say(
            "A whole pack counts {whole}. The cards held back count {held}, which leaves {answer} for those dealt.",
            whole=signed(self.answer + sum(tags)),
            held=signed(sum(tags)),
            answer=signed(self.answer),
        )
        tagged = "; ".join(f"{card_name(card)}, {signed(self.count.tag(card))}" for card in self.held_back)
        return Words(detail=working, shown=say("Held back: {cards}.", cards=tagged))


class TrayScene(TrayJudging):
    def introduce(self, felt: DrillFelt) -> Words:
        felt.show_tray(0, self.packs, {}, self.step)
        how = say_count(
            "{count} pack would fill the tray. From the cards in it, say how much is left to deal.",
            "{count} packs would fill the tray. From the cards in it, say how many are left to deal.",
            self.packs,
        )
        return Words(say("Judge the tray"), how)

    def pose(self, felt: DrillFelt) -> Words:
        felt.show_tray(self.discards, self.packs, {})
        how = (
            say("To the nearest half pack.") if self.step == 0.5 else say("To the nearest quarter of a pack.")
        )
        shown = say_count(
            "The tray has room for {count} pack, and is {share:.0%} full.",
            "The tray has room for {count} packs, and is {share:.0%} full.",
            self.packs,
            share=self.discards / 52 / self.packs,
        )
        return Words(say("How many packs are left to deal?"), how, shown)

    def explain(self, felt: DrillFelt) -> Words:
        felt.show_tray(self.discards, self.packs, {}, self.step)
        working = say(
            "The tray holds {discards} cards, so {unseen} are left: {packs:.2f} packs.",
            discards=self.discards,
            unseen=self.unseen,
            packs=self.unseen / 52,
        )
        return Words(detail=working)


class TrueCountScene(TrueCounting):
    def introduce(self, felt: DrillFelt) -> Words:
        felt.show_tray(0, self.packs, {})
        if self.count.divided(self.rules):
            how = say(
                "Divide the running count by the packs left, and round down: +2.8 is +2, and -2.2 is -3."
            )
            return Words(say("Find the true count"), how)
        why = say(
            "{count} is not divided, so bets and moves go by its running count. Choose another count for this drill.",
            count=short_title(self.count.title),
        )
        return Words(say("This count needs no true count"), why)

    def pose(self, felt: DrillFelt) -> Words:
        figures = {say("Running count"): signed(self.running), say("Packs left"): f"{self.unseen / 52:g}"}
        felt.show_tray(self.discards, self.packs, figures)
        shown = " ".join(f"{name}: {figure}." for name, figure in figures.items())
        return Words(say("What is the true count?"), say("Round it down."), shown)

    def explain(self, felt: DrillFelt) -> Words:
        exact, answer = self.running * 52 / self.unseen, signed(self.answer)
        division = f"{signed(self.running)} ÷ {self.unseen / 52:g}"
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
