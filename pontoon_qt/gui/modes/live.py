"""Playing at a real table."""

from collections.abc import Callable
from typing import NamedTuple

from pontoon_qt.analysis.results import Advice
from pontoon_qt.gui.felt.plaques import Banner
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.cues import cues
from pontoon_qt.gui.table.mode import Mode, Offer, offer_in
from pontoon_qt.gui.table.tips import take_tip
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.model.events import Event
from pontoon_qt.model.moves import IllegalMove, Move
from pontoon_qt.model.questions import Wish
from pontoon_qt.model.tally import Tally
from pontoon_qt.play.table import Table
from pontoon_qt.storage.tables import TableTaken
from pontoon_qt.training.grading import Grade, grade_of
from pontoon_qt.wording.advice import in_hundred
from pontoon_qt.wording.practice import hint, warning
from pontoon_qt.wording.tips import tip_text


class Exits(NamedTuple):
    """The ways in which play at a table ends."""

    leave: Callable[[], None]
    start_again: Callable[[], None]
    lost: Callable[[str], None]


class Live(Mode):
    def __init__(self, table_view: TableView, coach: Coach, table: Table, exits: Exits) -> None:
        self._table_view = table_view
        self._coach = coach
        self._table = table
        self._game = table.game
        self._exits = exits
        self.pack_name = table.source.name if table.source else ""
        self._warned_of: Move | None = None

    @property
    def tally(self) -> Tally:
        return self._table.tally

    def enter(self) -> None:
        self._table_view.show_view(self._game.view)

    def rest(self) -> None:
        self._warned_of = None
        self._coach.follow(self._game.rules, self._game.view.position, self._game.cards_seen)
        if not self._table_view.has_remark and (tip := take_tip(self._game.view, self._coach.settings)):
            self._table_view.speak(Banner(*tip_text(tip, self._game.rules), "tip"))

    def offer(self) -> Offer:
        return offer_in(self._game.view)

    def deal(self, bet: int | None) -> None:
        if not self._table.in_round:
            self._act(lambda: self._table.deal(bet))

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
            self._coach.when_ready(lambda advice: self._play_or_warn(move, advice))
        else:
            self._play(move)

    def hint(self) -> None:
        self._coach.when_ready(self._show_hint)

    def _show_hint(self, advice: Advice) -> None:
        rules = self._game.rules
        self._advise(Banner(hint(advice.best, rules), in_hundred(advice, rules)), advice)

    def _play_or_warn(self, move: Move, advice: Advice) -> None:
        if grade_of(advice.cost(move)) in (Grade.BEST, Grade.SLIP):
            self._play(move)
            return
        self._warned_of = move
        self._advise(Banner(*warning(advice, move, self._game.rules)), advice)

    def _advise(self, banner: Banner, advice: Advice) -> None:
        self._coach.disclosed = True
        self._table_view.speak(banner, advice.best)

    def _play(self, move: Move) -> None:
        self._act(lambda: self._table.play(move, self._coach.counted_on(move)))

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
