"""The conversation at a family table. Each line of input is for the person whose turn it is."""

from collections.abc import Iterable

from pontoon_qt.cli.console import complain
from pontoon_qt.cli.play import family_words as family_terminal
from pontoon_qt.cli.play.conversation import ANSWERS, KEYS, MOVES, Conversation, amount_in
from pontoon_qt.model.events import Happening
from pontoon_qt.model.family.records import round_line
from pontoon_qt.model.family.views import CALLS, Action, Call, FamilyEvent, FamilyView
from pontoon_qt.model.moves import IllegalMove
from pontoon_qt.narration.family import rounds as family
from pontoon_qt.narration.rule_terms import move_key
from pontoon_qt.play.computers.turns import let_computers_play, own_choice
from pontoon_qt.play.family_table import FamilyTable
from pontoon_qt.play.lobby import Lobby

_CALLS = {word: CALLS[move] for word, move in MOVES.items() if move in CALLS} | {"bet": Call.BET}


class FamilySession(Conversation):
    table: FamilyTable

    def __init__(self, lobby: Lobby, table: FamilyTable, as_json: bool) -> None:
        super().__init__(lobby, as_json)
        self.table = table

    @property
    def _view(self) -> FamilyView:
        return self.table.match.view

    def run(self) -> None:
        self.report_storage()
        self._say(family_terminal.greeting(self._view))
        if self._interactive and self._view.people and not self.table.finished:
            self._say(family_terminal.commands(self.table.rules))
        if self.table.in_round:
            self._say(family.round_line(self._view))
        self._play_on()
        commands = self._commands()
        while not self.table.finished:
            command = next(commands, None) if self._view.people else "deal"
            if command is None:
                return
            try:
                self._obey(command)
            except IllegalMove as refusal:
                complain(f"{command[:40]}: {refusal}")
        self._say(*family_terminal.standings_lines(self._view))

    def _prompt(self) -> str:
        choice = own_choice(self._view)
        if choice is None:
            return family_terminal.deal_prompt()
        if choice.turn.betting:
            return family_terminal.bet_prompt(choice.amounts[0])
        keys = (
            move_key(move, self.table.rules).lower() + " N" * (call is Call.BUY)
            for move, call in CALLS.items()
            if call in choice.legal_calls
        )
        return f"[{'/'.join(keys)}]"

    def _spelt_out(self, typed: str) -> str:
        choice = own_choice(self._view)
        if choice is None and (not typed or typed in ANSWERS):
            return "deal" if ANSWERS.get(typed, True) else "quit"
        verb, _, amount = typed.partition(" ")
        if choice and choice.turn.betting:
            if not typed or typed[0].isdigit():
                return f"bet {typed or choice.amounts[0]}"
            verb = "bet" if verb == "b" else verb
        if verb in KEYS:
            verb = CALLS.get(KEYS[verb], verb)
        if verb == Call.BUY and not amount and choice and Call.BUY in choice.legal_calls:
            amount = str(choice.amounts[0])
        return f"{verb} {amount}".strip()

    def _obey(self, command: str) -> None:
        verb, _, amount = command.partition(" ")
        if command == "deal":
            self._show(self.table.deal())
            self._play_on()
        elif verb in _CALLS:
            seat = self._view.turn.seat if self._view.turn else 0
            self._show(self.table.play(Action(seat, _CALLS[verb], amount_in(amount) if amount else None)))
            self._play_on()
        elif command in ("help", "?"):
            self._say(family_terminal.commands(self.table.rules))
        elif command:
            raise IllegalMove(family_terminal.unknown_command(self.table.rules))

    def _play_on(self) -> None:
        """The computers move, and then any person whose turn it is sees the table from their seat."""
        self._show(let_computers_play(self.table))
        if choice := own_choice(self._view):
            self._say(*family_terminal.table_lines(choice.view), family.question(choice))
            if Call.BUY in choice.legal_calls:
                self._say(family_terminal.price_line(choice.amounts))

    def _show(self, events: Iterable[FamilyEvent]) -> None:
        self.report_storage()
        # With several people, whoever is next will read this too.
        people = self._view.people
        for event in events:
            seen = event.seen_by(people if len(people) == 1 else ())
            if seen.what is Happening.MUST_HIT:
                self._warn(family.remark(seen))
            self._say(*family_terminal.event_lines(seen))
            if played := seen.view.result:
                if self._as_json:
                    print(round_line(played), flush=True)
                self._say(*family_terminal.table_lines(seen.view), *family.result_lines(seen.view))
