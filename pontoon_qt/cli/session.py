"""The conversation at a table in the terminal."""

import re
import sys
from collections.abc import Iterable

from pontoon_qt.cli.console import ProgressLine, complain
from pontoon_qt.formats.records import round_to_json
from pontoon_qt.model.events import Event, Happening, View
from pontoon_qt.model.moves import PONTOON_WORDS, IllegalMove, Move
from pontoon_qt.model.questions import Question, question_in
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table
from pontoon_qt.storage.recovery import rescue_now
from pontoon_qt.wording import rounds, terminal
from pontoon_qt.wording.rules import MOVE_KEYS, move_key

_MOVES = {move.value: move for move in Move} | {word: move for move, word in PONTOON_WORDS.items()}
_KEYS = {key.lower(): move.value for move, keys in MOVE_KEYS.items() for key in keys} | {
    "": "deal",
    "q": "quit",
}
_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


class Session:
    def __init__(self, lobby: Lobby, table: Table, as_json: bool) -> None:
        self.table = table
        self._lobby = lobby
        self._as_json = as_json
        self._commentary = sys.stderr if as_json else sys.stdout
        self._interactive = sys.stdin.isatty()
        self._problem: str | None = None
        self._generation = lobby.database.generation

    def run(self) -> None:
        self.report_storage()
        self._greet()
        while line := self._read():
            command = " ".join(line.lstrip("\ufeff").lower().split())
            if self._interactive:
                command = self._spelt_out(command)
            if command == "quit":
                return
            try:
                events = self._obey(command)
            except IllegalMove as refusal:
                game = self.table.game
                offer = f". {terminal.how_to_start_again(game.rules)}" if game.broke else ""
                complain(f"{command[:40]}: {refusal}{offer}")
                continue
            self.report_storage()
            self._show(events)

    def _read(self) -> str:
        if self._interactive:
            print(self._prompt(), end=" ", file=self._commentary, flush=True)
        line = sys.stdin.readline()
        if self._interactive and not line:
            print(file=self._commentary)
        return line

    def _prompt(self) -> str:
        game = self.table.game
        question = question_in(game.view)
        if question.is_yes_or_no:
            return "[y/n]"
        if question is Question.MOVE:
            return f"[{'/'.join(move_key(move, game.rules).lower() for move in game.legal_moves)}]"
        return terminal.bet_prompt(game.bet)

    def _spelt_out(self, typed: str) -> str:
        """The command that a key, a yes or a no stands for just now."""
        meaning = typed in _ANSWERS and question_in(self.table.game.view).meaning_of(_ANSWERS[typed])
        return meaning or _KEYS.get(typed, typed)

    def _obey(self, command: str) -> tuple[Event, ...]:
        verb, _, amount = command.partition(" ")
        if command in _MOVES:
            return self.table.play(_MOVES[command])
        if command == "deal":
            return self.table.deal()
        if verb == "bet":
            # Anything but a whole number goes on as 0, which the game refuses in its own words.
            whole = re.fullmatch(r"[0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4}", amount)
            return self.table.deal(int(amount.replace(",", "")) if whole else 0)
        if command == "new":
            if not self.table.game.broke:
                raise IllegalMove(terminal.too_soon_for_new_table())
            self.table = self._lobby.open(self.table.name, self.table.game.rules)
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
            self._say(terminal.first_deal())

    def _show(self, events: Iterable[Event]) -> None:
        for event in events:
            view = event.view
            if event.what is Happening.MUST_HIT and self._as_json and not self._interactive:
                complain(rounds.remark(event))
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

    def _say(self, *lines: str) -> None:
        """With --json the commentary moves to standard error, and then only for a person."""
        if self._interactive or not self._as_json:
            for line in filter(None, lines):
                print(line, file=self._commentary, flush=True)

    def report_storage(self) -> None:
        if self._generation != self._lobby.database.generation:
            self._generation = self._lobby.database.generation
            rescue_now(self._lobby.database, ProgressLine())
        for notice in self._lobby.take_notices():
            complain(notice)
        problem = self._lobby.store.problem
        if problem != self._problem:
            complain(terminal.saving(problem))
        self._problem = problem
