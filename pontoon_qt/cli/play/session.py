"""The conversation at a table where one player faces the house."""

from collections.abc import Iterable

from pontoon_qt.cli.console import complain
from pontoon_qt.cli.play import words as terminal
from pontoon_qt.cli.play.conversation import ANSWERS, KEYS, MOVES, Conversation, amount_in
from pontoon_qt.model.events import Event, Happening, View
from pontoon_qt.model.moves import IllegalMove
from pontoon_qt.model.questions import Question, question_in
from pontoon_qt.model.records import round_to_json
from pontoon_qt.model.sentences import say
from pontoon_qt.narration import rounds
from pontoon_qt.narration.rule_terms import move_key
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table


class Session(Conversation):
    table: Table

    def __init__(self, lobby: Lobby, table: Table, as_json: bool) -> None:
        super().__init__(lobby, as_json)
        self.table = table

    def run(self) -> None:
        self.report_storage()
        self._greet()
        for command in self._commands():
            try:
                events = self._obey(command)
            except IllegalMove as refusal:
                game = self.table.game
                offer = f". {terminal.how_to_start_again(game.rules)}" if game.broke else ""
                complain(f"{command[:40]}: {refusal}{offer}")
                continue
            self.report_storage()
            self._show(events)

    def _prompt(self) -> str:
        game = self.table.game
        question = question_in(game.view)
        if question.is_yes_or_no:
            return "[y/n]"
        if question is Question.MOVE:
            return f"[{'/'.join(move_key(move, game.rules).lower() for move in game.legal_moves)}]"
        return say("[Enter to bet {bet:,}, bet N or quit]", bet=game.bet)

    def _spelt_out(self, typed: str) -> str:
        meaning = typed in ANSWERS and question_in(self.table.game.view).meaning_of(ANSWERS[typed])
        return meaning or KEYS.get(typed, typed or "deal")

    def _obey(self, command: str) -> tuple[Event, ...]:
        verb, _, amount = command.partition(" ")
        if command in MOVES:
            return self.table.play(MOVES[command])
        if command == "deal":
            return self.table.deal()
        if verb == "bet":
            return self.table.deal(amount_in(amount))
        if command == "new":
            if not self.table.game.broke:
                raise IllegalMove(say("A new table is offered when your cash runs out"))
            self.table = self._lobby.open(self.table.name, self.table.game.rules)
            self._lobby.be_seen_at(self.table)
            self._greet()
        elif command in ("help", "?"):
            self._say(terminal.commands(self.table.game.rules))
        elif command:
            raise IllegalMove(terminal.unknown_command(self.table.game.rules))
        return ()

    def _greet(self) -> None:
        view = self.table.game.view
        self._say(terminal.greeting(view))
        if self._interactive:
            self._say(terminal.commands(self.table.game.rules))
        if view.position:
            self._ask(view)
        elif self.table.game.broke:
            self._offer_new_table(view)
        elif self._interactive and not view.rules.stakes:
            self._say(say("Deal?"))

    def _show(self, events: Iterable[Event]) -> None:
        for event in events:
            view = event.view
            if event.what is Happening.MUST_HIT:
                self._warn(rounds.remark(event))
            self._say(rounds.remark(event))
            if event.what is Happening.ASKED:
                self._ask(view)
            elif event.what is Happening.SETTLED:
                self._conclude(view)

    def _ask(self, view: View) -> None:
        self._say(
            terminal.dealer_line(view), *terminal.hand_lines(view), rounds.question(view, idiomatic=True)
        )

    def _conclude(self, view: View) -> None:
        if not (played := view.result):
            return
        if self._as_json:
            print(round_to_json(played), flush=True)
        self._say(*terminal.hand_lines(view), terminal.dealer_line(view))
        self._say(rounds.headline(played), rounds.explanation(played))
        self._say(rounds.takings(played) if view.rules.stakes else rounds.another_game())
        if self.table.game.broke:
            self._offer_new_table(view)

    def _offer_new_table(self, view: View) -> None:
        self._say(rounds.broke(view) + ("" if self._interactive else " (new)"))
