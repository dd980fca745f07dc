"""A round of the daily deal on two felts, the player's and the coach's, stepped through together."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QPushButton, QWidget

from pontoon_qt.gui.table.cues import cues
from pontoon_qt.gui.table.felt.backdrop import Backdrop, style_as_table
from pontoon_qt.gui.table.felt.felt import Felt
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.playback import Playback
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.house.game import Game
from pontoon_qt.model.moves import Move
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.seats import Player, Role
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Outcome, Round
from pontoon_qt.narration.rounds import spoken_dealer, spoken_hand
from pontoon_qt.storage.settings import Settings


class _Side:
    """It stops at each move, and at the result."""

    def __init__(self, felt: Felt, settings: Settings, is_coach: bool) -> None:
        self._felt, self._is_coach = felt, is_coach
        self.playback = Playback(felt)
        self.playback.speed = settings.speed
        self.playback.rested.connect(lambda: felt.set_banner(self.banner))
        felt.set_look(settings.felt, settings.four_colour, settings.card_back)
        felt.set_mode(False, say("Coach") if is_coach else say("You"))

    def load(self, played: Round) -> None:
        game = Game(played.rules, Pack.new(1, played.dealt))
        events = [*game.deal(), *(event for move in played.moves for event in game.play(move))]
        self._played, self._events = played, [*map(self._named, events)]
        self._stops = [
            n for n, event in enumerate(events) if event.what in (Happening.ASKED, Happening.SETTLED)
        ]
        self._stop = 0
        self.go_to(0)

    def go_to(self, stop: int) -> None:
        self.playback.finish()
        was, self._stop = self._stop, min(stop, len(self._stops) - 1)
        end = self._stops[self._stop]
        if self._stop > was:
            self._felt.set_banner(None)
            between = cues(self._events[self._stops[was] + 1 : end + 1], self._events[end].view)
            self.playback.play(cue._replace(cheer="") for cue in between)
        else:
            self._felt.show_view(self._events[end].view)
            self._felt.set_banner(self.banner)

    @property
    def banner(self) -> Banner:
        played, coach = self._played, self._is_coach
        if self._stop == len(played.moves):
            if played.outcome is Outcome.WIN:
                return Banner(say("The coach won") if coach else say("You won"), tone="win")
            return Banner(say("The coach lost") if coach else say("You lost"), tone="lose")
        if played.moves[self._stop] is Move.HIT:
            return Banner(say("The coach twists") if coach else say("You twist"))
        return Banner(say("The coach sticks") if coach else say("You stick"))

    @property
    def spoken(self) -> str:
        view = self._events[self._stops[self._stop]].view
        return ". ".join(
            filter(
                None, (spoken_hand(view, 0), spoken_dealer(view) if view.settled else "", self.banner.title)
            )
        )

    def _named(self, event: Event) -> Event:
        if not self._is_coach:
            return event
        seat = event.view.seats[0]._replace(player=Player(say("Coach’s hand"), Role.PERSON))
        return replace(event, view=event.view.with_seats((seat,)))


class BesideCoach(QDialog):
    def __init__(
        self, pairs: Sequence[tuple[Round, Round]], first: int, settings: Settings, parent: QWidget
    ) -> None:
        """`pairs` are the player's rounds with the coach's."""
        super().__init__(parent)
        load_form(self, "beside_coach", Backdrop, Felt)
        style_as_table(self, settings.felt)
        self._pairs, self._stop = pairs, 0
        self._sides = [
            _Side(child(self, Felt, name), settings, name == "coachFelt") for name in ("ownFelt", "coachFelt")
        ]
        self._rounds = child(self, QComboBox, "roundBox")
        self._rounds.addItems([say("Round {number}", number=number + 1) for number in range(len(pairs))])
        self._rounds.setCurrentIndex(first)
        self._rounds.currentIndexChanged.connect(self._load)
        self._back, self._forward = (
            child(self, QPushButton, f"{name}Button") for name in ("back", "forward")
        )
        for button, key, direction in (
            (self._back, Qt.Key.Key_Left, -1),
            (self._forward, Qt.Key.Key_Right, 1),
        ):
            button.clicked.connect(partial(self._step, direction))
            QShortcut(QKeySequence(key), self).activated.connect(button.click)
        child(self, QPushButton, "closeButton").clicked.connect(self.reject)
        self._load(first)
        self._forward.setFocus()

    @property
    def _last_stop(self) -> int:
        return max(len(each.moves) for each in self._pairs[self._rounds.currentIndex()])

    def _load(self, number: int) -> None:
        self._stop = 0
        for side, played in zip(self._sides, self._pairs[number], strict=True):
            side.playback.finish()
            side.load(played)
        child(self, QLabel, "noteLabel").setText(_comparison(*self._pairs[number]))
        self._follow()

    def _step(self, direction: int) -> None:
        if not 0 <= self._stop + direction <= self._last_stop:
            self._rounds.setCurrentIndex(self._rounds.currentIndex() + direction)
            return
        self._stop += direction
        for side in self._sides:
            side.go_to(self._stop)
        self._follow()

    def _follow(self) -> None:
        number, at_end = self._rounds.currentIndex(), self._stop == self._last_stop
        self._back.setEnabled(bool(number or self._stop))
        self._forward.setEnabled(not at_end or number + 1 < len(self._pairs))
        self._forward.setText(say("&Next round") if at_end else say("&Next"))
        announce(self, ". ".join(side.spoken for side in self._sides))


def _comparison(own: Round, coach: Round) -> str:
    for number, (made, best) in enumerate(zip(own.moves, coach.moves, strict=False)):
        if made is not best:
            shared = own.hands[0].hand.cards[: number + 2]
            total = replace(own.hands[0].hand, cards=shared).total
            if made is Move.HIT:
                return say("On {total} you twisted, and the coach stuck.", total=total)
            return say("On {total} you stuck, and the coach twisted.", total=total)
    return say("You played it just as the coach did.") if own.moves else say("There was no move to make.")
