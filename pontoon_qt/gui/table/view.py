"""The middle of the window: shows the current mode's events, and hands it the player's input."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QVBoxLayout, QWidget

from pontoon_qt.gui.table.cues import SILENCE, Cue, result_banner
from pontoon_qt.gui.table.felt.felt import Felt
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.felt.scene import Spot
from pontoon_qt.gui.table.mode import Mode
from pontoon_qt.gui.table.playback import Playback
from pontoon_qt.gui.table.rail.controls import Controls
from pontoon_qt.gui.toolkit.forms import apply_style, child, load_form
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.events import Happening
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Command, Question
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View
from pontoon_qt.narration.narrator import narrator
from pontoon_qt.storage.settings import Settings

_REFUSAL_MILLISECONDS, _SAYING_MILLISECONDS, _PEEK_AGAIN_MILLISECONDS = 3000, 2500, 50


class TableView(QWidget):
    # The running commentary on the latest deal or move.
    remarked = Signal(str)
    # What to say of a file that has been saved, and its path.
    saved = Signal(str, object)
    rested = Signal()
    # Another table or challenge has taken the felt, or it is now empty.
    home_changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        load_form(self, "table_view", Felt, Controls)
        self.felt = child(self, Felt, "felt")
        self.controls = child(self, Controls, "controls")
        self.playback = Playback(self.felt)
        self.mode = self.home = Mode()
        # What has landed on the felt.
        self.view: View | None = None
        self._banner: Banner | None = None
        self._before_peek: Banner | None = None
        self._before_refusal: Banner | None = None
        self._let_go: QObject | None = None
        self._notices: dict[str, str] = {}
        self._dressed: set[str] = set()
        self._refusal_timer = QTimer(self, singleShot=True, interval=_REFUSAL_MILLISECONDS)
        self._refusal_timer.timeout.connect(self._withdraw_refusal)
        self._saying_timer = QTimer(self, singleShot=True, interval=_SAYING_MILLISECONDS)
        self._saying_timer.timeout.connect(lambda: self.felt.set_saying(None))
        # A peek that comes too soon after a hand-over begins when it may, if it is still held.
        self._peek_timer = QTimer(self, interval=_PEEK_AGAIN_MILLISECONDS)
        self._peek_timer.timeout.connect(lambda: self.peek(True))
        # Whether the middle of the felt is telling of the last move.
        self.has_remark = False
        self.playback.began.connect(self._begin)
        self.playback.landed.connect(self._land)
        self.playback.rested.connect(self._rest)
        self.controls.moved.connect(self.make_move)
        self.controls.dealt.connect(self.deal)
        self.controls.answered.connect(self.answer)
        self.controls.staked.connect(self.felt.set_next_bet)
        self.controls.placed.connect(self.felt.set_placing)
        self.controls.pointed.connect(self._point_at)
        self.controls.sat_out.connect(self.sit_out)
        self.felt.spot_clicked.connect(self.controls.click_spot)
        self.controls.refused.connect(self.refuse)
        self.controls.chose.connect(self._withdraw_refusal_early)
        self.controls.stepped.connect(self.step)
        self.controls.peeked.connect(self.peek)
        self.felt.seat_held.connect(self.peek)
        self.felt.pack_clicked.connect(self._take_from_pack)
        child(self, QPushButton, "dismissButton").clicked.connect(self._dismiss_notices)
        child(self, QPushButton, "returnButton").clicked.connect(self.go_home)

    @property
    def table_id(self) -> int | None:
        """What "This table" means in the history."""
        return self.home.table.id if self.home.table else None

    @property
    def reported_table_id(self) -> int | None:
        return self.table_id if self.home.reported else None

    def apply(self, settings: Settings) -> None:
        self.playback.speed = settings.speed
        self.felt.set_look(settings.felt, settings.four_colour, settings.card_back)
        self.controls.set_at_once(settings.move_at_once)
        if self.isVisible():
            self.controls.fit(self.size())

    def add_bar(self, bar: QWidget) -> None:
        """Just above the felt."""
        column = child(self, QVBoxLayout, "tableLayout")
        column.insertWidget(column.indexOf(self.felt), bar)

    def set_mode(self, mode: Mode) -> None:
        self.playback.finish()
        self.mode.leave()
        self.felt.set_saying(None)
        self.mode = mode
        if mode.is_home and mode is not self.home:
            self.home = mode
            self.home_changed.emit()
        self.felt.set_mode(mode.live, mode.caption)
        self._show_bar("modeBar", not mode.is_home)
        self.felt.setFocus()
        mode.enter()

    def go_home(self) -> None:
        if self.mode is not self.home:
            self.set_mode(self.home)

    def make_move(self, move: Move) -> None:
        self.mode.move(move)

    def deal(self) -> None:
        if bets := self.controls.bets():
            self.mode.place(bets)
        else:
            self.mode.deal(self.controls.bet())

    def sit_out(self) -> None:
        self.mode.sit_out()

    def answer(self, yes: bool) -> None:
        question = self.mode.offer().question
        match question and question.is_yes_or_no and question.meaning_of(yes):
            case Move() as move:
                self.mode.move(move)
            case Command() as command:
                self.mode.obey(command)

    def hint(self) -> None:
        self.mode.hint()

    def peek(self, held: bool) -> None:
        self._peek_timer.stop()
        if held and self.playback.busy:
            return
        if held and self.mode.offer().peek:
            self._peek_timer.start()
        self.mode.peek(held)

    def glimpse(self, view: View, peeking: bool) -> None:
        """The same moment with other cards on show. What was typed stays, and what was said of the cards goes."""
        self._peek_timer.stop()
        price, offer = self.controls.price(), self.mode.offer()
        self.view = view
        self.felt.show_view(view)
        self.controls.show_offer(view.rules, offer)
        if offer.prices:
            self.controls.set_amount(price)
        if self._refusal_timer.isActive():
            self._withdraw_refusal()
        if peeking:
            self._before_peek = self._banner
            announce(self.felt, f"{narrator(view.rules).overview(view)}. {offer.prompt}")
        else:
            self.show_banner(self._before_peek)

    def step(self, direction: int) -> None:
        self.playback.finish()
        self.mode.step(direction)

    def show_view(self, view: View) -> None:
        """Jump to a view, with no motion."""
        self._clear_words()
        self.controls.forget_choice()
        self.view = view
        self.felt.show_view(view)
        self.show_banner(result_banner(view))
        announce(self.felt, narrator(view.rules).overview(view))
        self._rest()

    def play(self, cues: Iterable[Cue], prompt: str = "") -> None:
        self._clear_words()
        self.felt.setFocus()
        self.controls.wait(prompt)
        self._show_heading()
        self.playback.play(cues)

    def show_banner(self, banner: Banner | None) -> None:
        if self._refusal_timer.isActive():
            self._refusal_timer.stop()
            self.remarked.emit("")
        self.controls.show_tip_switch(bool(banner and banner.tone == "tip"))
        self._banner = banner
        self.felt.set_banner(banner)

    def speak(self, banner: Banner, marked: Move | None = None) -> None:
        """Speak from the middle of the felt, where no card lies."""
        self.show_banner(banner)
        self.controls.mark(marked)
        announce(self.felt, f"{banner.title}. {banner.detail}")

    def refuse(self, reason: str) -> None:
        """The reason shows on the felt for a while, and then gives way to what it covered."""
        if not self._refusal_timer.isActive():
            self._before_refusal = self._banner
        self.speak(Banner(reason), self.controls.marked)
        self.controls.select_amount()
        self.remarked.emit(reason)
        self._refusal_timer.start()

    def notify(self, notice: str, topic: str = "", saved: Path | None = None) -> None:
        """Add to the bar above the felt, which stays until dismissed. It replaces any notice on its `topic`."""
        if self._notices.pop(topic or notice, None) != notice:
            announce(self.felt, notice)
        self._notices = dict([*self._notices.items()][-2:]) | ({topic or notice: notice} if notice else {})
        child(self, QLabel, "noticeLabel").setText("\n".join(self._notices.values()))
        if saved:
            self._offer_folder(saved)
        self._show_bar("noticeBar", bool(self._notices))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.controls.fit(event.size())

    def _show_bar(self, name: str, shown: bool) -> None:
        bar = child(self, QFrame, name)
        # A style sheet takes time, so a bar gets its own when it is first wanted.
        if shown and name not in self._dressed:
            self._dressed.add(name)
            apply_style(bar, "table")
        bar.setVisible(shown)

    def _offer_folder(self, saved: Path | None) -> None:
        from pontoon_qt.gui.toolkit.folders import offer_folder

        offer_folder(self, saved)

    def _dismiss_notices(self) -> None:
        self._notices = {}
        # First, or Qt passes the focus on as Tab would, and the felt gets the keyboard's frame.
        self.felt.setFocus()
        self._offer_folder(None)
        self._show_bar("noticeBar", False)

    def _take_from_pack(self) -> None:
        offer = self.mode.offer()
        if offer.question is Question.MOVE:
            self.make_move(Move.HIT)
        elif offer.action or offer.question in (Question.BET, Question.ANOTHER_GAME):
            self.deal()

    def _point_at(self, spot: Spot | None) -> None:
        if isinstance(spot, SideBet):
            self.mode.explain(spot)
        else:
            self.show_banner(result_banner(self.view) if self.view else None)

    def _withdraw_refusal(self) -> None:
        self.show_banner(self._before_refusal)
        self.remarked.emit("")

    def _withdraw_refusal_early(self) -> None:
        if self._refusal_timer.isActive():
            self._withdraw_refusal()

    def _clear_words(self) -> None:
        self.has_remark = False
        self.remarked.emit("")
        self.show_banner(None)

    def _begin(self, cue: Cue) -> None:
        if cue.event.what is Happening.BET:
            self.felt.set_saying(None)
        self._tell(cue.opening, cue)

    def _land(self, cue: Cue) -> None:
        self.view = cue.event.view
        self._tell(cue.closing, cue)
        if self.view.settled:
            self._show_standing()
        announce(self.felt, cue.spoken)
        if cue.saying:
            seat, words = cue.saying
            self.felt.set_saying(cue.saying)
            self._saying_timer.start()
            announce(
                self.felt, say("{name}: “{words}”", name=self.view.seats[seat].player.called, words=words)
            )

    def _tell(self, banner: Banner | None, cue: Cue) -> None:
        if banner is SILENCE or (banner and cue.event.view.settled):
            self._clear_words()
        elif banner:
            self.has_remark = True
            if cue.event.view.against_house:
                # A family's many moves are told on the felt alone, as each change here lays out the whole window.
                self.remarked.emit(banner.title)
        if banner and banner is not SILENCE:
            self.show_banner(banner)

    def _rest(self) -> None:
        self._peek_timer.stop()
        offer = self.mode.offer()
        self._show_heading()
        self._show_standing()
        if view := self.view:
            self.controls.show_offer(view.rules, offer)
            if offer.peek and not self._let_go:
                from pontoon_qt.gui.table.peeking import LetGoToMove

                self._let_go = LetGoToMove(self.felt, self.controls)
            # A position's question was announced with its event.
            if not view.position and (view.settled or view.has_cash):
                announce(self.felt, offer.prompt)
        self.mode.rest()
        self.rested.emit()

    def _show_standing(self) -> None:
        self.felt.set_standing(self.mode.tally, self.mode.pack_name)

    def _show_heading(self) -> None:
        child(self, QLabel, "modeLabel").setText(self.mode.offer().heading)
