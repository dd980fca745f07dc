"""The conversation at a table in the terminal. Each line of input is for the person whose turn it is."""

import sys
from collections.abc import Sequence

from pontoon_qt.cli.console import ProgressLine, complain
from pontoon_qt.cli.play import table_words as words
from pontoon_qt.cli.play.bets import amount_in, bets_typed
from pontoon_qt.cli.play.keyboard import MOVES, betting_help, commands, prompt, spelt_out
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.family.records import as_printed
from pontoon_qt.model.games import round_to_json
from pontoon_qt.model.moves import IllegalMove
from pontoon_qt.model.questions import Command, Question
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.narrator import narrator
from pontoon_qt.narration.rounds import why_dealer_drew
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table


class Session:
    def __init__(self, lobby: Lobby, table: Table, as_json: bool) -> None:
        self.table = table
        self._lobby = lobby
        self._as_json = as_json
        self._commentary = sys.stderr if as_json else sys.stdout
        self._interactive = sys.stdin.isatty()
        self._problem: str | None = None

    def run(self) -> None:
        self.report_storage()
        self._greet()
        while not self.table.view.over:
            command = self._read() if self.table.view.people else Command.DEAL
            if command == Command.LEAVE:
                return
            try:
                self._obey(command)
            except IllegalMove as refusal:
                cash = self.table.rules.starting_cash
                way_on = [say('Enter "new" for a table with {cash:,}', cash=cash)] * self.table.finished
                refused = say("{title}: {why}", title=command[:40], why=str(refusal))
                complain(". ".join([refused, *way_on]))
        self._say(*words.standings_lines(self.table.view))

    def report_storage(self) -> None:
        self._lobby.rescue_now(ProgressLine())
        for notice in self._lobby.take_notices():
            complain(notice)
        problem = self._lobby.store.problem
        if problem and problem != self._problem:
            complain(say("Not saved: {problem}. Play can go on.", problem=problem))
        elif problem != self._problem:
            complain(say("Saved: nothing was lost."))
        self._problem = problem

    def _read(self) -> str:
        """The end of the input is a quit."""
        if self._interactive:
            print(prompt(self.table.choice), end=" ", file=self._commentary, flush=True)
        line = sys.stdin.readline()
        if self._interactive and not line:
            print(file=self._commentary)
        typed = " ".join(line.lstrip("\ufeff").lower().split()) if line else Command.LEAVE
        return spelt_out(typed, self.table.choice) if self._interactive else typed

    def _obey(self, command: str) -> None:
        table, (verb, _, amount) = self.table, command.partition(" ")
        if command == Command.DEAL:
            self._play_on(table.deal())
        elif verb == "bet" and table.view.against_house:
            self._play_on(table.deal(bets_typed(amount, len(table.view.people))))
        elif verb == "bet":
            self._play_on(table.play(None, amount=amount_in(amount)))
        elif verb in MOVES and (not amount or abilities(table.rules).priced_cards):
            self._play_on(table.play(MOVES[verb], amount=amount_in(amount) if amount else None))
        elif command == Command.NEW_TABLE and not abilities(table.rules).matches:
            if not table.finished:
                raise IllegalMove(say("A new table is offered when your cash runs out"))
            self.table = self._lobby.open(table.name, table.rules, boxes=table.boxes)
            self._greet()
        elif command in ("help", "?"):
            self._say(commands(table.rules), *betting_help(table.view))
        elif command:
            raise IllegalMove(" ".join((say("Unknown command."), commands(table.rules))))

    def _greet(self) -> None:
        view = self.table.view
        self._say(words.greeting(view))
        if self._interactive and view.people and not view.over:
            self._say(commands(view.rules))
        self._say(words.round_in_play(view))
        self._play_on(())

    def _play_on(self, events: Sequence[Event]) -> None:
        """The computers move, and then whoever is asked sees the table from their seat."""
        events = (*events, *self.table.let_computers_play())
        self.report_storage()
        people = self.table.view.people
        for event in events:
            # With several people, whoever is next will read this too.
            self._show(event.seen_by(people if len(people) == 1 else ()))
        choice = self.table.choice
        if choice.view.in_round:
            self._say(*words.asking_lines(choice))
        elif choice.question is Question.NEW_TABLE:
            self._say(narrator(choice.view.rules).prompt(choice) + ("" if self._interactive else " (new)"))
        elif choice.question is Question.ANOTHER_GAME and events:
            self._say(narrator(choice.view.rules).prompt(choice))
        elif choice.question is Question.ANOTHER_GAME and self._interactive:
            self._say(say("Deal?"))

    def _show(self, event: Event) -> None:
        remark = narrator(event.view.rules).remark(event)
        if event.what is Happening.MUST_HIT and self._as_json and not self._interactive:
            # Even a script should hear of a move that was changed.
            complain(remark)
        self._say(words.card_line(event), remark)
        if self._interactive:
            self._say(why_dealer_drew(event))
        if event.view.settled:
            if self._as_json:
                print(as_printed(round_to_json(event.view)), flush=True)
            self._say(*words.closing_lines(event.view))

    def _say(self, *lines: str) -> None:
        """With --json the commentary moves to standard error, and then only for a person."""
        if self._interactive or not self._as_json:
            for line in filter(None, lines):
                print(line, file=self._commentary, flush=True)
