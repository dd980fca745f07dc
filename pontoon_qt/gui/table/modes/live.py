"""Playing at a real table."""

from collections.abc import Callable
from typing import NamedTuple

from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.cues import cues
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.mode import Mode, Offer, offer_in
from pontoon_qt.gui.table.tips import take_tip
from pontoon_qt.gui.table.tips_words import tip_text
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.model.events import Event
from pontoon_qt.model.moves import IllegalMove, Move
from pontoon_qt.model.questions import Wish
from pontoon_qt.model.sentences import say
from pontoon_qt.model.tally import Tally
from pontoon_qt.play.table import Table
from pontoon_qt.storage.database.tables import TableTaken
from pontoon_qt.training.judge import Grade, Judgement
from pontoon_qt.training.practice_words import warning


class Exits(NamedTuple):
    """The ways in which play at a table ends."""

    leave: Callable[[], None]
    start_again: Callable[[], object]
    lost: Callable[[str], None]


class Live(Mode):
    def __init__(self, table_view: TableView, coach: Coach, table: Table, exits: Exits) -> None:
        self._table_view = table_view
        self._coach = coach
        self._table = table
        self._game = table.game
        self._exits = exits
        self.pack_name = table.source.name if table.source else ""
        # The move, or the bet, that the tutor has stopped once.
        self._warned_of: Move | int | None = None

    @property
    def tally(self) -> Tally:
        return self._table.tally

    def enter(self) -> None:
        self._table_view.show_view(self._game.view)

    def rest(self) -> None:
        self._warned_of = None
        self._coach.follow(self._game.rules, self._game.view.position, self._coach.method_at(self._game))
        if not self._table_view.has_remark and (tip := take_tip(self._game.view, self._coach.settings)):
            self._table_view.speak(Banner(*tip_text(tip, self._game.rules), "tip"))

    def offer(self) -> Offer:
        return offer_in(self._game.view)

    def deal(self, bet: int | None) -> None:
        if self._table.in_round:
            return
        method, made = self._coach.method_at(self._game), self._game.bet if bet is None else bet
        objection = (
            method.objection(made, self._game.rules) if method and self._coach.settings.tutor else None
        )
        if objection and made != self._warned_of:
            self._warned_of = made
            self._table_view.speak(Banner(*objection))
            self._table_view.controls.select_amount()
            self._note_warning()
        else:
            self._act(lambda: self._table.deal(bet, method.record if method else None))

    def wish(self, wish: Wish) -> None:
        match wish:
            case Wish.DEAL:
                self.deal(None)
            case Wish.NEW_TABLE:
                self._exits.start_again()
            case Wish.LEAVE:
                self._exits.leave()

    def move(self, move: Move) -> None:
        if not self._table.in_round:
            return
        legal = self._game.legal_moves
        if self._coach.settings.tutor and move in legal and len(legal) > 1 and move is not self._warned_of:
            self._coach.when_ready(lambda judgement: self._play_or_warn(move, judgement))
        else:
            self._play(move)

    def hint(self) -> None:
        self._coach.when_ready(self._show_hint)

    def _show_hint(self, judgement: Judgement) -> None:
        best = judgement.taught
        title = say("Hint: {move}", move=best.word(self._game.rules))
        self._table_view.speak(Banner(title, judgement.reasons), best)

    def _play_or_warn(self, move: Move, judgement: Judgement) -> None:
        grade, rules = judgement.grade(move), self._game.rules
        if grade is Grade.BEST or (grade is Grade.SLIP and self._coach.settings.tutor_costly_only):
            self._play(move)
            return
        self._warned_of = move
        reason = judgement.why_not(move)
        self._table_view.speak(Banner(*warning(judgement.taught, reason, rules)), judgement.taught)
        self._coach.stopped.emit(judgement)
        self._note_warning()

    def _note_warning(self) -> None:
        try:
            self._table.note_warning()
        except TableTaken as loss:
            self._exits.lost(str(loss))

    def _play(self, move: Move) -> None:
        method = self._coach.method_at(self._game)
        self._act(lambda: self._table.play(move, method.record if method else None))

    def _act(self, action: Callable[[], tuple[Event, ...]]) -> None:
        try:
            events = action()
        except IllegalMove as refusal:
            self._table_view.refuse(str(refusal))
        except TableTaken as loss:
            self._exits.lost(str(loss))
        else:
            self._coach.follow(self._game.rules, None)
            self._table_view.play(cues(events))
