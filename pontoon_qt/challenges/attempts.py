"""A go at a challenge. It is a table whose state is its moves, which are played again to take it up."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from json import dumps
from random import SystemRandom
from typing import ClassVar

from pontoon_qt.challenges import clock
from pontoon_qt.challenges.par import daily_game
from pontoon_qt.challenges.progress import DAILY_ROUNDS, MATCH_WINS, Line, line_from, line_text
from pontoon_qt.challenges.puzzles import Puzzle
from pontoon_qt.challenges.shelf import Shelf
from pontoon_qt.challenges.solving import Solution
from pontoon_qt.model.events import Event
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.house.game import Game
from pontoon_qt.model.moves import Position
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.records import Record, cards_from, codes_of
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.settlement import Round
from pontoon_qt.model.tally import Tally
from pontoon_qt.model.view import View
from pontoon_qt.play.table import Table
from pontoon_qt.storage.database.challenges import DAILY, FIRST_TO_FIVE, PUZZLE
from pontoon_qt.storage.database.marks import Marks
from pontoon_qt.storage.database.rows import StoredRound

# A daily deal that is begun before midnight has this long to be finished.
_GRACE = timedelta(hours=1)


class Attempt(Table, ABC):
    """`terms` are all that it takes to make the first deal, and are stored with the moves."""

    GAME: ClassVar[str]
    RULES: ClassVar[Rules]

    def __init__(self, shelf: Shelf, terms: Record) -> None:
        super().__init__(shelf.store, self.GAME, Game(self.RULES))
        self.shelf, self.terms = shelf, terms
        self.played: list[Round] = []
        self._go_to(())

    @property
    @abstractmethod
    def key(self) -> str:
        """Tells it from the other challenges that have been begun."""

    @abstractmethod
    def _game_for(self, number: int) -> Game | None:
        """The game that deals round `number`, unless it is the last round's."""

    @property
    def line(self) -> Line:
        """The moves of each round that has been dealt."""
        made = tuple(action.move for action in self.view.actions if action.move)
        return (*(each.moves for each in self.played), *[made] * self.in_round)

    def take_up(self, record: Record) -> None:
        self._go_to(line_from(record["line"]))
        self.id, self.marks = int(record["id"]), Marks.from_records(record["marks"])

    def deal(self, bet: int | Bets | None = None, method: Record | None = None) -> tuple[Event, ...]:
        self.game = self._game_for(len(self.played) + 1) or self.game
        return super().deal()

    def save(self, finished: StoredRound | None = None) -> None:
        if finished:
            self._count_round()
            marks = finished.marks.noting(None, challenge=self._note())
            finished = finished._replace(marks_json=dumps(marks.records))
        record = {
            "game": self.GAME,
            "id": self.id,
            "score": self.tally[:2],
            "terms": self.terms,
            "line": line_text(self.line),
            "marks": self.marks.records,
        }
        self.shelf.keep(self.key, None if self.finished else record, finished)

    def _note(self) -> Record:
        """What a finished round says of its challenge. All progress is worked out from these."""
        return {"round": len(self.played), "wins": self.tally.won}

    def _go_to(self, line: Line) -> None:
        self.played, self.tally = [], Tally()
        for number, moves in enumerate(line or [None], 1):
            self.game = game = self._game_for(number) or self.game
            if moves is not None:
                assert isinstance(game, Game)
                game.deal()
                for move in moves:
                    game.play(move)
                self._count_round()

    def _count_round(self) -> None:
        if result := self.view.result:
            self.played.append(result)
            self.tally = self.tally.after(result.outcome)


class FirstToFive(Attempt):
    GAME, RULES = FIRST_TO_FIVE, Rules(title="First to five")

    @property
    def key(self) -> str:
        return self.GAME

    @property
    def finished(self) -> bool:
        return max(self.tally.won, self.tally.lost) >= MATCH_WINS

    def _game_for(self, number: int) -> Game | None:
        return Game(self.RULES, seed=self.terms["seed"]) if number == 1 else None


class DailyDeal(Attempt):
    GAME, RULES = DAILY, Rules(title="Daily deal")

    @staticmethod
    def terms_of(day: date, coach_won: Sequence[bool]) -> Record:
        return {"day": day.isoformat(), "coach": list(coach_won), "late": False}

    @property
    def day(self) -> date:
        return date.fromisoformat(self.terms["day"])

    @property
    def par(self) -> int:
        return sum(self.terms["coach"])

    @property
    def key(self) -> str:
        return f"{self.GAME}/{self.day}"

    @property
    def finished(self) -> bool:
        return len(self.played) >= DAILY_ROUNDS

    def _game_for(self, number: int) -> Game:
        return daily_game(self.day, number, self.RULES)

    def _note(self) -> Record:
        end = datetime.combine(self.day + timedelta(days=1), time()) + _GRACE * (len(self.played) > 1)
        self.terms["late"] |= clock.now() >= end
        day = {"day": self.terms["day"], "par": self.par, "late": self.terms["late"]}
        return super()._note() | day | {"line": line_text(self.line)}


class _FaceUpGame(Game):
    def _view(self, position: Position | None = None) -> View:
        house = self._house.turned_up()
        return replace(super()._view(position), house=house, dealer=house.cards)


class PuzzleAttempt(Attempt):
    GAME, RULES = PUZZLE, Rules(title="Puzzle")

    def __init__(self, shelf: Shelf, terms: Record) -> None:
        self.puzzle = Puzzle(
            cards_from(terms["cards"].split()), terms["rounds"], terms["number"], terms["name"]
        )
        super().__init__(shelf, terms)

    @staticmethod
    def terms_of(puzzle: Puzzle) -> Record:
        named = {"number": puzzle.number, "name": puzzle.name, "hinted": False}
        return {"cards": " ".join(codes_of(puzzle.cards)), "rounds": puzzle.rounds} | named

    @property
    def key(self) -> str:
        return f"{self.GAME}/{self.puzzle.number}/{self.puzzle.rounds}/{self.terms['cards']}"

    @property
    def finished(self) -> bool:
        """Only by solving it. A line that falls short can be taken back."""
        return self.tally.won >= self.puzzle.goal

    @property
    def fell_short(self) -> bool:
        """Whether too many rounds are lost, as anyone can see. Only a hint tells of a dead end further on."""
        return self.tally.lost > self.puzzle.rounds - self.puzzle.goal

    @property
    def hinted(self) -> bool:
        return bool(self.terms["hinted"])

    def hint(self) -> Solution | None:
        """The best that is left, from the round in play or the next; None if that falls short of the goal."""
        if self.fell_short:
            # The felt already says so, so this costs no star.
            return None
        self.terms["hinted"] = True
        self.save()
        rounds, dealt = self.puzzle.rounds - len(self.played), sum(len(each.dealt) for each in self.played)
        best = self.puzzle.solver.best(rounds, dealt, self.line[-1] if self.in_round else ())
        return best if self.tally.won + best.wins >= self.puzzle.goal else None

    @property
    def can_undo(self) -> bool:
        return any(self.line) and not self.finished

    def undo(self) -> None:
        """Take back the last move, and any deal that came after it."""
        line = list(self.line)
        while not line[-1]:
            line.pop()
        self._go_to((*line[:-1], line[-1][:-1]))
        self.save()

    def restart(self) -> None:
        """A hint is remembered until the puzzle is solved. The new rounds get a heading of their own."""
        self.terms["hinted"] &= not self.finished
        self.id = SystemRandom().getrandbits(62)
        self._go_to(())
        self.save()

    def save(self, finished: StoredRound | None = None) -> None:
        # With no errors to find, the round is never graded.
        super().save(finished and finished._replace(errors=0))

    def _game_for(self, number: int) -> Game | None:
        return _FaceUpGame(self.RULES, Pack(self.puzzle.cards)) if number == 1 else None

    def _note(self) -> Record:
        named = {name: self.terms[name] for name in ("number", "name", "hinted")}
        return super()._note() | named | {"goal": self.puzzle.goal}


def taken_up(shelf: Shelf, record: Record) -> Attempt:
    kinds: dict[str, type[Attempt]] = {FIRST_TO_FIVE: FirstToFive, DAILY: DailyDeal, PUZZLE: PuzzleAttempt}
    attempt = kinds[record["game"]](shelf, record["terms"])
    attempt.take_up(record)
    return attempt
