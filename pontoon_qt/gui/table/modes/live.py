"""Playing at a real table."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.cues import cues
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.mode import Mode, Offer
from pontoon_qt.gui.table.modes.shared_screen import SharedScreen
from pontoon_qt.gui.table.tips import take_tip
from pontoon_qt.gui.table.tips_words import tip_text
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.games import AnyGame
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.moves import IllegalMove, Move
from pontoon_qt.model.questions import Choice, Command
from pontoon_qt.model.seats import Action
from pontoon_qt.model.sentences import say
from pontoon_qt.model.tally import Tally
from pontoon_qt.model.view import View
from pontoon_qt.narration.terms import move_name
from pontoon_qt.play.computers.turns import opinion
from pontoon_qt.play.table import Table
from pontoon_qt.storage.database.tables import TableTaken
from pontoon_qt.storage.settings import Settings

if TYPE_CHECKING:
    from pontoon_qt.training.judge import Judgement
    from pontoon_qt.training.methods import Method


class Exits(NamedTuple):
    """The ways in which play at a table ends."""

    leave: Callable[[], None]
    start_again: Callable[[], object]
    lost: Callable[[str], None]


class Live(Mode):
    """Nothing leaves here but through the shared screen, which hides what those looking may not see."""

    def __init__(
        self, table_view: TableView, coach: Coach, settings: Settings, table: Table, exits: Exits
    ) -> None:
        self._table_view = table_view
        self._coach = coach
        self._settings = settings
        self._table = self.table = table
        self._exits = exits
        self._screen = SharedScreen(
            table.open_play or table.view.against_house, settings.hold_to_peek, table.early_bets
        )
        self._last_bets: dict[int, int] = {}
        self.pack_name = table.source.name if table.source else ""
        # The move, or the bet, that the tutor has stopped once.
        self._warned_of: Move | tuple[int, ...] | None = None

    @property
    def tally(self) -> Tally:
        return self._table.tally

    @property
    def round_so_far(self) -> Sequence[Event]:
        return [event.seen_by(()) for event in self._game.round_so_far]

    def enter(self) -> None:
        self._screen.cover()
        self._show()
        if self._table.goes_on_unasked:
            # A kill may have come between a person's move and those that follow from it.
            self._act(lambda: ())

    def rest(self) -> None:
        view, choice = self._game.view, self._open_choice()
        self._warned_of = None
        self._screen.rest()
        self._coach.follow(view.rules, view.position, self._method() if view.position else None)
        # In company there is always a remark, on somebody's last move.
        free = choice and not (view.against_house and self._table_view.has_remark)
        if choice and free and (tip := take_tip(choice, self._settings, self._screen.can_peek(choice))):
            self._table_view.speak(Banner(*tip_text(tip, view.rules, view.alone), "tip"))

    def offer(self) -> Offer:
        choice = self._choice
        return self._screen.offer(choice, self._last_bets.get(choice.turn.seat, 0))

    def peek(self, held: bool) -> None:
        if self._screen.peek(self._table.choice, held):
            view = self._screen.seen(self._game.view)
            self._table_view.glimpse(view, held)

    def deal(self, bet: int | None) -> None:
        """Whatever the one main button does just now."""
        choice = self._choice
        if self._screen.held_back:
            self._play_back(self._screen.held_back, choice.view)
        elif self._screen.hand_over(choice):
            if self._screen.pass_to(choice.turn.seat):
                self._show()
        elif choice.view.over:
            self._exits.leave()
        elif choice.turn.betting:
            self._bet(choice, bet or 0)
        elif not choice.view.in_round:
            self._deal_or_warn(bet, (self._game.view.bet if bet is None else bet,))

    def obey(self, command: Command) -> None:
        match command:
            case Command.DEAL:
                self.deal(None)
            case Command.NEW_TABLE:
                self._exits.start_again()
            case Command.LEAVE:
                self._exits.leave()

    def move(self, move: Move) -> None:
        if not (self._table.in_round and (seen := self._open_choice())):
            return
        if not seen.view.against_house and (why := self._screen.why_not(self._choice, move)):
            self._table_view.refuse(why)
            return
        if move is not self._warned_of and (warning := _low_bank_warning(seen, move)):
            self._warned_of = move
            self._table_view.speak(warning)
            return
        legal = self._game.view.legal_moves
        if self._settings.tutor and move in legal and len(legal) > 1 and move is not self._warned_of:
            self._coach.when_ready(lambda judgement: self._play_or_warn(move, judgement))
        else:
            self._play(move)

    def hint(self) -> None:
        if abilities(self._game.rules).exact_odds:
            self._coach.when_ready(self._show_hint)
        elif self._table.in_round and self._open_choice():
            action = opinion(self._choice)
            if action.amount:
                self._table_view.controls.set_amount(action.amount)
            self._table_view.speak(_opinion_banner(action), action.move)

    @property
    def _game(self) -> AnyGame:
        return self._table.game

    @property
    def _choice(self) -> Choice:
        return self._screen.asked(self._table.choice)

    def _method(self) -> "Method | None":
        return self._coach.method_at(self._game)

    def _open_choice(self) -> Choice | None:
        """What is asked, once the person who is asked can see their cards."""
        choice = self._choice
        return None if self._screen.hand_over(choice) else self._screen.as_seen(choice)

    def _bet(self, choice: Choice, bet: int) -> None:
        self._last_bets[choice.turn.seat] = bet
        if choice.turn == self._table.choice.turn:
            self._act(lambda: self._table.play(None, amount=bet))
            return
        try:
            self._table.bet_early(choice.turn.seat, bet)
        except IllegalMove as refusal:
            self._table_view.refuse(str(refusal))
        except TableTaken as loss:
            self._exits.lost(str(loss))
        else:
            self._screen.cover()
            self._show()

    def _deal_or_warn(self, bet: Bets | int | None, made: tuple[int, ...]) -> None:
        """Tutor goes by `made`, the bet on each box that is dealt, or 0 for sitting out."""
        self._coach.when_bets_ready(self._game, lambda: self._judge_and_deal(bet, made))

    def _judge_and_deal(self, bet: Bets | int | None, made: tuple[int, ...]) -> None:
        if self._table_view.mode is not self:
            return
        method = self._method()
        objections = (
            method.objection(each, self._game.rules) for each in made if method and self._settings.tutor
        )
        objection = next(filter(None, objections), None)
        if objection and made != self._warned_of:
            self._warned_of = made
            self._table_view.speak(Banner(*objection))
            self._table_view.controls.select_amount()
            self._note_warning()
        else:
            self._act(lambda: self._table.deal(bet, method.record if method else None))

    def _show_hint(self, judgement: "Judgement") -> None:
        best = judgement.taught
        title = say("Hint: {move}", move=best.word(self._game.rules, judgement.position.hand))
        self._table_view.speak(Banner(title, judgement.reasons), best)

    def _play_or_warn(self, move: Move, judgement: "Judgement") -> None:
        from pontoon_qt.training.judge import Grade

        grade, rules = judgement.grade(move), self._game.rules
        if grade is Grade.BEST or (grade is Grade.SLIP and self._settings.tutor_costly_only):
            self._play(move)
            return
        self._warned_of = move
        title = say("{move} is better", move=move_name(judgement.taught, rules, judgement.position.hand))
        detail = " ".join((judgement.why_not(move), say("Choose again, or repeat it to play it anyway.")))
        self._table_view.speak(Banner(title, detail), judgement.taught)
        self._coach.stopped.emit(judgement)
        self._note_warning()

    def _note_warning(self) -> None:
        try:
            self._table.note_warning()
        except TableTaken as loss:
            self._exits.lost(str(loss))

    def _play(self, move: Move) -> None:
        priced = move is Move.DOUBLE and abilities(self._game.rules).priced_cards
        price = self._table_view.controls.price() if priced else None
        method = self._method()
        self._act(lambda: self._table.play(move, method.record if method else None, amount=price))

    def _act(self, action: Callable[[], tuple[Event, ...]]) -> None:
        before = self._game.view
        try:
            events = action() + self._table.let_computers_play()
        except IllegalMove as refusal:
            self._table_view.refuse(str(refusal))
        except TableTaken as loss:
            self._exits.lost(str(loss))
        else:
            self._coach.follow(self._game.rules, None)
            self._play_back(events, before)

    def _play_back(self, events: Sequence[Event], before: View) -> None:
        shown = self._screen.show_now(events)
        slow = not before.alone and any(
            event.view.settled or (event.what is Happening.MOVED and event.seat not in before.people)
            for event in shown
        )
        prompt = say("Click, or press Space, to skip ahead") if slow else ""
        self._table_view.play(cues(shown, before, self._settings.remarks), prompt)

    def _show(self) -> None:
        self._table_view.show_view(self._screen.seen(self._game.view))


def _low_bank_warning(choice: Choice, move: Move) -> Banner | None:
    """A banker may stick on any total, but below the players' least it beats nobody."""
    least = choice.view.rules.min_stand
    if not (choice.banking and move is Move.STAND and (total := choice.held.hand.total) < least):
        return None
    return Banner(
        say("On {total} you would pay every hand that is not bust", total=total),
        say("They all have {least} or more. Twist, or stick again if you mean it.", least=least),
    )


def _opinion_banner(action: Action) -> Banner:
    amount = action.amount or 0
    title = {
        None: say("Hint: bet {amount:,}", amount=amount),
        Move.STAND: say("Hint: stick"),
        Move.HIT: say("Hint: twist"),
        Move.DOUBLE: say("Hint: buy one for {amount:,}", amount=amount),
        Move.SPLIT: say("Hint: split"),
    }[action.move]
    return Banner(
        title, say("This is what a sharp computer would do. It is an opinion, not an exact answer.")
    )
