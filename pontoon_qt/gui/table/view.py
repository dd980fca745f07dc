"""The middle of the window: shows the current mode's events, and hands it the player's wishes."""

from collections.abc import Iterable

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from pontoon_qt.gui.felt.felt import Felt
from pontoon_qt.gui.felt.plaques import Banner
from pontoon_qt.gui.table.controls import Controls
from pontoon_qt.gui.table.mode import Mode, Offer
from pontoon_qt.gui.table.playback import Playback
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.events import Event, Happening, View
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Wish
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.settings import Settings
from pontoon_qt.wording import rounds
from pontoon_qt.wording.tables import result_detail

_REFUSAL_MILLISECONDS = 3000
_TONES = {Outcome.WIN: "win", Outcome.LOSE: "lose", Outcome.PUSH: "plain"}


class TableView(QWidget):
    # The running commentary on the latest deal or move.
    remarked = Signal(str)
    rested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "table_view", Felt, Controls)
        self.felt = child(self, Felt, "felt")
        self.controls = child(self, Controls, "controls")
        self.playback = Playback(self.felt)
        self.mode = self._home = Mode()
        # What has landed on the felt.
        self.view: View | None = None
        self._notices: list[str] = []
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_MILLISECONDS)
        self._refusal_timer.timeout.connect(self._withdraw_refusal)
        self._remarks: list[str] = []
        self._back, self._forward = (
            child(self, QPushButton, name) for name in ("backButton", "forwardButton")
        )
        self.playback.began.connect(self._begin)
        self.playback.landed.connect(self._land)
        self.playback.rested.connect(self._rest)
        self.controls.moved.connect(self.make_move)
        self.controls.dealt.connect(self.deal)
        self.controls.answered.connect(self.answer)
        self.controls.staked.connect(self.felt.set_next_bet)
        self.controls.refused.connect(self.refuse)
        self._back.clicked.connect(lambda: self.step(-1))
        self._forward.clicked.connect(lambda: self.step(1))
        child(self, QPushButton, "dismissButton").clicked.connect(lambda: self._notices.clear())
        child(self, QPushButton, "returnButton").clicked.connect(self.go_home)

    def apply(self, settings: Settings) -> None:
        self.playback.speed = settings.speed
        self.felt.set_look(settings.felt, settings.four_colour)

    def set_mode(self, mode: Mode) -> None:
        self.playback.finish()
        self.mode.leave()
        self.mode = mode
        if mode.live:
            self._home = mode
        self.felt.set_mode(mode.live, mode.caption)
        child(self, QFrame, "modeBar").setVisible(not mode.live)
        self.felt.setFocus()
        mode.enter()

    def go_home(self) -> None:
        if self.mode is not self._home:
            self.set_mode(self._home)

    def make_move(self, move: Move) -> None:
        self.mode.move(move)

    def deal(self) -> None:
        self.mode.deal(self.controls.bet())

    def answer(self, yes: bool) -> None:
        question = self.mode.offer().question
        match question and question.is_yes_or_no and question.meaning_of(yes):
            case Move() as move:
                self.mode.move(move)
            case Wish() as wish:
                self.mode.wish(wish)

    def hint(self) -> None:
        self.mode.hint()

    def step(self, direction: int) -> None:
        self.playback.finish()
        self.mode.step(direction)

    def show_view(self, view: View) -> None:
        """Jump to a view, with no motion."""
        self._clear_words()
        self.controls.forget_choice()
        self.view = view
        self.felt.show_view(view)
        self.show_banner(_result_banner(view))
        self._rest()
        announce(self.felt, rounds.overview(view))

    def play(self, events: Iterable[Event]) -> None:
        self._clear_words()
        self.felt.setFocus()
        self._show_offer(self.mode.offer()._replace(prompt="", question=None))
        self.playback.play(events)

    def show_banner(self, banner: Banner | None) -> None:
        self._refusal_timer.stop()
        self.felt.set_banner(banner)

    def speak(self, banner: Banner, marked: Move | None = None) -> None:
        """Speak from the middle of the felt, where no card lies."""
        self.show_banner(banner)
        self.controls.mark(marked)
        announce(self.felt, f"{banner.title}. {banner.detail}")

    def refuse(self, reason: str) -> None:
        """The reason shows on the felt for a while, and then gives way to any result again."""
        self.speak(Banner(reason))
        self.remarked.emit(reason)
        self._refusal_timer.start()

    def notify(self, notice: str) -> None:
        """Add to the bar above the felt, which stays until dismissed."""
        self._notices = list(dict.fromkeys([*self._notices[-2:], notice]))
        child(self, QLabel, "noticeLabel").setText("\n".join(self._notices))
        child(self, QFrame, "noticeBar").show()
        announce(self.felt, notice)

    def _withdraw_refusal(self) -> None:
        self.show_banner(_result_banner(self.view) if self.view else None)
        self.remarked.emit("")

    def _clear_words(self) -> None:
        self._remarks = []
        self.remarked.emit("")
        self.show_banner(None)

    def _begin(self, event: Event) -> None:
        if event.what is Happening.SETTLED:
            self.show_banner(_result_banner(event.view))
        elif event.what is not Happening.PLAYER_DREW:
            self._remark(event)

    def _land(self, event: Event) -> None:
        self.view = event.view
        # "You are bust" would give the card away, so it waits for the landing.
        if event.what is Happening.PLAYER_DREW:
            self._remark(event)
        elif event.what in (Happening.SHUFFLED, Happening.PEEKED):
            self.show_banner(None)
        announce(self.felt, rounds.announcement(event))

    def _remark(self, event: Event) -> None:
        if remark := rounds.remark(event):
            self._remarks.append(remark)
            self.remarked.emit("  ·  ".join(self._remarks))
            self.show_banner(Banner(remark))

    def _rest(self) -> None:
        offer = self.mode.offer()
        self._show_offer(offer)
        # A question about a move comes with its event.
        if (view := self.view) and not view.position and (view.result or view.cash is not None):
            announce(self.felt, offer.prompt)
        self.mode.rest()
        self.rested.emit()

    def _show_offer(self, offer: Offer) -> None:
        if self.view:
            self.controls.show_offer(self.view, offer, self.mode.live)
        child(self, QLabel, "modeLabel").setText(offer.heading)
        self._back.setVisible(offer.back is not None)
        self._back.setEnabled(bool(offer.back))
        self._forward.setEnabled(offer.forward)


def _result_banner(view: View) -> Banner | None:
    if not (played := view.result):
        return None
    return Banner(rounds.headline(played), result_detail(played), _TONES[played.outcome])
