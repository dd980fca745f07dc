"""Reading commands and answering them, at any table in the terminal."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator

from pontoon_qt.cli.console import ProgressLine, complain
from pontoon_qt.cli.play import words as terminal
from pontoon_qt.model.amounts import AmbiguousAmountError, AmountError, whole_amount
from pontoon_qt.model.moves import PONTOON_WORDS, IllegalMove, Move
from pontoon_qt.narration.rule_terms import MOVE_KEYS
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import BaseTable

MOVES = {move.value: move for move in Move} | {word: move for move, word in PONTOON_WORDS.items()}
KEYS = {key.lower(): move for move, keys in MOVE_KEYS.items() for key in keys}
ANSWERS = {"y": True, "yes": True, "n": False, "no": False}


def amount_in(text: str) -> int:
    """What is plainly no whole number goes on as 0, which the game refuses in its own words."""
    try:
        return whole_amount(text)
    except AmbiguousAmountError as error:
        raise IllegalMove(str(error)) from None
    except AmountError:
        return 0


class Conversation(ABC):
    table: BaseTable

    def __init__(self, lobby: Lobby, as_json: bool) -> None:
        self._lobby = lobby
        self._as_json = as_json
        self._commentary = sys.stderr if as_json else sys.stdout
        self._interactive = sys.stdin.isatty()
        self._problem: str | None = None

    @abstractmethod
    def run(self) -> None: ...

    @abstractmethod
    def _prompt(self) -> str: ...

    @abstractmethod
    def _spelt_out(self, typed: str) -> str:
        """The command that a key, a yes or a no stands for just now."""

    def _commands(self) -> Iterator[str]:
        """Until the player quits or the input ends."""
        while line := self._read():
            command = " ".join(line.lstrip("\ufeff").lower().split())
            if self._interactive:
                command = "quit" if command == "q" else self._spelt_out(command)
            if command == "quit":
                return
            yield command

    def _read(self) -> str:
        if self._interactive:
            print(self._prompt(), end=" ", file=self._commentary, flush=True)
        line = sys.stdin.readline()
        if self._interactive and not line:
            print(file=self._commentary)
        return line

    def _warn(self, line: str) -> None:
        """Of a move that was changed, which even a script should hear of."""
        if self._as_json and not self._interactive:
            complain(line)

    def _say(self, *lines: str) -> None:
        """With --json the commentary moves to standard error, and then only for a person."""
        if self._interactive or not self._as_json:
            for line in filter(None, lines):
                print(line, file=self._commentary, flush=True)

    def report_storage(self) -> None:
        self._lobby.rescue_now(ProgressLine())
        for notice in self._lobby.take_notices():
            complain(notice)
        problem = self._lobby.store.problem
        if problem != self._problem:
            complain(terminal.saving(problem))
        self._problem = problem
