"""Choosing, starting, taking up and leaving challenges."""

from collections.abc import Callable, Generator
from contextlib import suppress
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from pontoon_qt.challenges import clock
from pontoon_qt.challenges.attempts import Attempt, DailyDeal, FirstToFive, PuzzleAttempt, taken_up
from pontoon_qt.challenges.par import coach_rounds
from pontoon_qt.challenges.progress import Progress, gather_progress, line_text
from pontoon_qt.challenges.puzzles import NUMBERS, Puzzle
from pontoon_qt.challenges.shelf import Shelf
from pontoon_qt.challenges.words import best_line
from pontoon_qt.gui.challenges.bar import ChallengeBar
from pontoon_qt.gui.challenges.dialog import ChallengesDialog, Page
from pontoon_qt.gui.challenges.modes import Challenge, Daily, Puzzling, Racing, Stage
from pontoon_qt.gui.challenges.result import ResultDialog
from pontoon_qt.gui.lobby.pack_files import browse_for_pack
from pontoon_qt.gui.room import Parts, Room
from pontoon_qt.gui.table.cues import Cue
from pontoon_qt.gui.table.keys import TableKeys
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.messages import warn, warning_on_error
from pontoon_qt.model.pack import new_seed
from pontoon_qt.model.records import UNREADABLE, Record
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Outcome, Round
from pontoon_qt.narration.rounds import cannot_read_pack
from pontoon_qt.packs.files import is_stored_pack, read_pack_file
from pontoon_qt.storage.database.tables import TableTaken

if TYPE_CHECKING:
    from pontoon_qt.gui.packs.editor import PackEditor

Found = TypeVar("Found")
# Only the latest request is met.
_JOB = "challenge"
_MODES: dict[type[Attempt], type[Challenge[Any]]] = {
    FirstToFive: Racing,
    DailyDeal: Daily,
    PuzzleAttempt: Puzzling,
}
_PAGES: dict[type, Page] = {Racing: Page.MATCH, Puzzling: Page.PUZZLES}


class ChallengesRoom(Room):
    # The felt is free for an ordinary table.
    left = Signal()

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._shelf = Shelf(self.lobby)
        self.lobby.seated.connect(lambda: self.jobs.cancel(_JOB))

    def take_offer(self, offer: str) -> None:
        """One of New table's."""
        {
            "daily": lambda: self.play_day(clock.today()),
            "puzzle": lambda: self._prepare(self._progress(), self._play_next_puzzle),
            "match": self.play_match,
            "all": self.show_all,
        }[offer]()

    def offer_in_editor(self, editor: "PackEditor") -> None:
        from pontoon_qt.gui.challenges.editor_row import EditorRow

        if editor.pack.packs == 1 and editor.pack.tens:
            EditorRow(editor, self.jobs).puzzle_wanted.connect(partial(self._play_file, self.window))

    def show_all(self) -> None:
        def show(progress: Progress) -> None:
            dialog = ChallengesDialog(
                progress, clock.today(), self._shelf.match_score, self.settings.felt, self.window
            )
            dialog.turn_to(_PAGES.get(type(home := self.table_view.home), Page.DAILY))
            if isinstance(home, Puzzling) and not home.attempt.finished and home.attempt.puzzle.number:
                dialog.choose_puzzle(home.attempt.puzzle.number)
            dialog.day_chosen.connect(self.play_day)
            dialog.puzzle_chosen.connect(lambda number: self._play_puzzle(Puzzle.numbered(number)))
            dialog.match_chosen.connect(self.play_match)
            dialog.file_wanted.connect(partial(self._browse, dialog))
            open_dialog(dialog)

        self._prepare(self._progress(), show)

    def play_match(self) -> None:
        self._sit_at(self._as_left(FirstToFive(self._shelf, {"seed": new_seed()})))

    def play_day(self, day: date, on_felt: DailyDeal | None = None) -> None:
        """A day that has been finished shows its result."""

        def steps(gathering: Generator[float, None, Progress]) -> Generator[float, None, Any]:
            return (yield from gathering), coach_rounds(day)

        self._prepare(steps(self._progress()), lambda found: self._open_day(day, on_felt, *found))

    def resume(self) -> bool:
        """Go back to the challenge that was in play, if there is one."""
        if attempt := self._taken_up(self._shelf.in_play):
            self._show(attempt)
        return attempt is not None

    def leave(self) -> None:
        """The challenge waits, just as it is."""
        with suppress(TableTaken):
            self._shelf.leave()
        self.left.emit()

    def _open_day(self, day: date, on_felt: DailyDeal | None, progress: Progress, coach: list[Round]) -> None:
        terms = DailyDeal.terms_of(day, [each.outcome is Outcome.WIN for each in coach])
        deal = on_felt or self._as_left(DailyDeal(self._shelf, terms))
        assert isinstance(deal, DailyDeal)
        # A restore may have brought rounds that were played elsewhere.
        if (result := progress.days.get(day)) and result.rounds > len(deal.played):
            deal.terms["late"] = result.late
            deal.take_up({"id": deal.id, "line": line_text(result.line), "marks": []})
        if deal.finished:
            self._show_result(lambda dialog: dialog.show_day(deal, coach, progress.streak(clock.today())))
        else:
            self._sit_at(deal)

    def _play_next_puzzle(self, progress: Progress) -> None:
        if progress.next_puzzle:
            self._play_puzzle(Puzzle.numbered(progress.next_puzzle))
        else:
            self.show_all()

    def _play_puzzle(self, puzzle: Puzzle) -> None:
        self._sit_at(self._as_left(PuzzleAttempt(self._shelf, PuzzleAttempt.terms_of(puzzle))))

    def _browse(self, dialog: QDialog, rounds: int) -> None:
        if (path := browse_for_pack(dialog)) and self._play_file(dialog, path, rounds):
            dialog.reject()

    def _play_file(self, parent: QWidget, path: Path, rounds: int) -> bool:
        if is_stored_pack(self.lobby.home, path):
            detail = say("{path} holds the cards still to come at your table.", path=path)
            warn(parent, say("That pack stays face down."), detail)
            return False
        with warning_on_error(parent, cannot_read_pack()):
            puzzle = Puzzle(read_pack_file(path, 1).cards, rounds, name=path.name)
            if puzzle.goal:
                self._play_puzzle(puzzle)
                return True
            warn(parent, best_line(puzzle.solver.best(rounds)), say("Try more rounds, or another pack."))
        return False

    def _go_on(self) -> None:
        """From a challenge that is finished."""
        mode = self.table_view.home
        assert isinstance(mode, Challenge)
        match mode.attempt:
            case DailyDeal() as deal:
                self.play_day(deal.day, deal)
            case FirstToFive() as match:
                self._show_result(lambda dialog: dialog.show_match(match))
            case PuzzleAttempt(puzzle=puzzle) if 0 < puzzle.number < NUMBERS[-1]:
                self._play_puzzle(Puzzle.numbered(puzzle.number + 1))
            case _:
                self.show_all()

    def _show_result(self, fill: Callable[[ResultDialog], None]) -> None:
        fill(dialog := ResultDialog(self.settings, self.window))
        dialog.rematch_button.clicked.connect(lambda: self.play_match())
        dialog.all_button.clicked.connect(lambda: self.show_all())
        open_dialog(dialog)

    def _sit_at(self, attempt: Attempt) -> None:
        self.jobs.cancel(_JOB)
        self.table_view.playback.finish()
        self.lobby.catch_up()
        try:
            attempt.save()
        except TableTaken as loss:
            self._lose(str(loss))
            return
        self._show(attempt)
        if not attempt.line:
            self.table_view.deal()

    def _show(self, attempt: Attempt) -> None:
        stage = Stage(self.table_view, self._bar, self.coach, self.settings, self._go_on, self._lose)
        self.table_view.set_mode(_MODES[type(attempt)](stage, attempt))

    def _lose(self, message: str) -> None:
        """A restore by another program has replaced the challenges that were under way."""
        self.lobby.catch_up()
        self.table_view.notify(message)
        if not self.resume():
            self.leave()

    def _as_left(self, fresh: Attempt) -> Attempt:
        return self._taken_up(self._shelf.begun.get(fresh.key)) or fresh

    def _taken_up(self, record: Record | None) -> Attempt | None:
        with suppress(*UNREADABLE):
            return taken_up(self._shelf, record) if record else None
        return None

    def _progress(self) -> Generator[float, None, Progress]:
        return gather_progress(self.history, list(self.lobby.store.waiting_rounds))

    def _prepare(self, steps: Generator[float, None, Found], use: Callable[[Found], None]) -> None:
        """In the background. It comes to nothing if the player has opened something else meanwhile."""

        def arrive(found: Found) -> None:
            if not QApplication.activeModalWidget():
                use(found)

        self.jobs.run_steps(_JOB, steps, arrive, failed=self.table_view.notify)

    @cached_property
    def _bar(self) -> ChallengeBar:
        bar = ChallengeBar()
        self.table_view.add_bar(bar)
        TableKeys(self.table_view).watch(bar)
        bar.all_button.clicked.connect(lambda: self.show_all())
        bar.undo_button.clicked.connect(lambda: self._in_puzzle(Puzzling.undo))
        bar.restart_button.clicked.connect(lambda: self._in_puzzle(Puzzling.restart))
        self.table_view.playback.landed.connect(self._land)
        self.lobby.settings_changed.connect(lambda: self._in_puzzle(Puzzling.rest))
        return bar

    def _land(self, cue: Cue) -> None:
        self._in_puzzle(lambda mode: mode.land(cue))

    def _in_puzzle(self, act: Callable[[Puzzling], None]) -> None:
        if isinstance(mode := self.table_view.mode, Puzzling):
            act(mode)
