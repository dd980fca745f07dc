"""Playing each challenge on the felt."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from pontoon_qt.challenges import words as shared
from pontoon_qt.challenges.attempts import Attempt, DailyDeal, FirstToFive, PuzzleAttempt
from pontoon_qt.challenges.progress import DAILY_ROUNDS, MATCH_WINS
from pontoon_qt.challenges.puzzles import NUMBERS
from pontoon_qt.gui.challenges import words
from pontoon_qt.gui.challenges.art import DayPage, Medal, OpenFan
from pontoon_qt.gui.challenges.bar import ChallengeBar, Results
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.cues import Cue, cues
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.mode import Offer
from pontoon_qt.gui.table.modes.live import Exits, Live
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.model.events import Event
from pontoon_qt.model.moves import Move
from pontoon_qt.model.sentences import say, say_as
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.model.view import View
from pontoon_qt.storage.database.tables import TableTaken
from pontoon_qt.storage.settings import Settings

Kind = TypeVar("Kind", bound=Attempt)


class Stage(NamedTuple):
    """Where a challenge is played."""

    table_view: TableView
    bar: ChallengeBar
    coach: Coach
    settings: Settings
    # For the main button, once the challenge is finished.
    go_on: Callable[[], None]
    lost: Callable[[str], None]


class Challenge(Live, Generic[Kind]):
    """It takes the ordinary table's place until it is left, so a replay or a drill comes back to it."""

    live, is_home = False, True

    def __init__(self, stage: Stage, attempt: Kind) -> None:
        exits = Exits(stage.go_on, stage.go_on, stage.lost)
        super().__init__(stage.table_view, stage.coach, stage.settings, attempt, exits)
        self.attempt, self._bar = attempt, stage.bar

    def leave(self) -> None:
        self._bar.hide()

    def offer(self) -> Offer:
        if self.attempt.finished:
            return self._ending()
        if self.attempt.in_round:
            return super().offer()
        return Offer(self._next_round(), action=say_as("verb", "Deal"))

    def deal(self, bet: int | None) -> None:
        if self.attempt.finished:
            self._exits.leave()
        elif not self.attempt.in_round:
            self._act(self.attempt.deal)

    def _method(self) -> None:
        """Cards are not counted in a challenge."""

    def _ending(self) -> Offer:
        raise NotImplementedError

    def _next_round(self) -> str:
        raise NotImplementedError

    def _cheer(self) -> str:
        """For a challenge that has just been finished, if it went well."""
        return ""

    def _results(self, rounds: int) -> list[bool | None]:
        won = [each.outcome is Outcome.WIN for each in self.attempt.played]
        return [*won, *[None] * (rounds - len(won))]

    @property
    def _at_the_start(self) -> bool:
        return self.attempt.line == ((),) and self.attempt.in_round

    def _play_back(self, events: Sequence[Event], before: View) -> None:
        *earlier, last = cues(events, before)
        cheer = self._cheer() if self.attempt.finished else ""
        self._table_view.play([*earlier, last._replace(cheer=cheer or last.cheer)])


class Racing(Challenge[FirstToFive]):
    def enter(self) -> None:
        self._bar.introduce(Medal(), say("First to five"), is_puzzle=False)
        super().enter()

    def rest(self) -> None:
        super().rest()
        won, lost = self.attempt.tally[:2]
        results: Results = {
            who: [True] * wins + [None] * (MATCH_WINS - wins)
            for who, wins in ((say("You"), won), (say("Computer"), lost))
        }
        self._bar.show_standing(say("Win five rounds before the computer does"), results)

    def _next_round(self) -> str:
        won, lost = (wins == MATCH_WINS - 1 for wins in self.attempt.tally[:2])
        if won:
            return say("The next round decides it") if lost else say("One more win and the match is yours")
        return say("The computer needs one more win") if lost else say("Ready for the next round?")

    def _ending(self) -> Offer:
        return Offer(shared.match_score(*self.attempt.tally[:2]), action=say("See the result…"))

    def _cheer(self) -> str:
        return say("You win the match!") if self.attempt.tally.won == MATCH_WINS else ""


class Unaided(Challenge[Kind]):
    """The coach and Tutor are off."""

    def move(self, move: Move) -> None:
        if self.attempt.in_round:
            self._play(move)


class Daily(Unaided[DailyDeal]):
    def enter(self) -> None:
        self._bar.introduce(DayPage(self.attempt.day), shared.daily_title(self.attempt.day), is_puzzle=False)
        super().enter()

    def rest(self) -> None:
        attempt, done = self.attempt, len(self.attempt.played)
        self._coach.follow(attempt.rules, None, off=say("The coach is off during the daily deal."))
        aim = say("Par is {wins} in {rounds} rounds", wins=shared.wins_text(attempt.par), rounds=DAILY_ROUNDS)
        # How the coach fared would be a hint, until the player has played the round too.
        coach = [*attempt.terms["coach"][:done], *[None] * (DAILY_ROUNDS - done)]
        self._bar.show_standing(aim, {say("You"): self._results(DAILY_ROUNDS), say("Coach"): coach})
        if self._at_the_start:
            title = say("Can you match the coach?")
            detail = say(
                "It had {wins} from these ten deals. That is par.", wins=shared.wins_text(attempt.par)
            )
            self._table_view.speak(Banner(title, detail))

    def offer(self) -> Offer:
        return super().offer()._replace(hint=False)

    def hint(self) -> None:
        """There is none."""

    def _next_round(self) -> str:
        return say(
            "Next is round {number} of {rounds}", number=len(self.attempt.played) + 1, rounds=DAILY_ROUNDS
        )

    def _ending(self) -> Offer:
        return Offer(
            words.against_par(self.attempt.tally.won, self.attempt.par), action=say("See the result…")
        )

    def _cheer(self) -> str:
        lead = self.attempt.tally.won - self.attempt.par
        return say("Better than par!") if lead > 0 else "" if lead else say("Par!")


class Puzzling(Unaided[PuzzleAttempt]):
    reported = False

    def enter(self) -> None:
        puzzle = self.attempt.puzzle
        self._bar.introduce(OpenFan(), shared.puzzle_title(puzzle.number, puzzle.name), is_puzzle=True)
        self._bar.pack.lay_out(puzzle)
        self._least_felt = self._table_view.felt.minimumHeight()
        # In a low window the pack needs the room more.
        self._table_view.felt.setMinimumHeight(round(self._least_felt * 0.76))
        super().enter()

    def leave(self) -> None:
        super().leave()
        self._table_view.felt.setMinimumHeight(self._least_felt)

    def land(self, cue: Cue) -> None:
        self._bar.pack.show_dealt(cue.event.view.cards_since_shuffle)

    def rest(self) -> None:
        attempt, puzzle, bar = self.attempt, self.attempt.puzzle, self._bar
        self._coach.follow(attempt.rules, None, off=say("The coach is off in a puzzle. Hint shows the way."))
        bar.show_standing(words.goal(puzzle), {say("Rounds"): self._results(puzzle.rounds)})
        bar.pack.four_colour = self._settings.four_colour
        bar.pack.show_dealt(attempt.view.cards_since_shuffle, attempt.played)
        if bar.undo_button.hasFocus() and not attempt.can_undo:
            self._table_view.felt.setFocus()
        bar.undo_button.setEnabled(attempt.can_undo)
        if attempt.finished:
            detail = (
                say("One star. Solve it with no hint for the other.") if attempt.hinted else say("Two stars!")
            )
            self._table_view.speak(
                Banner(say("Puzzle solved"), detail, "win" if attempt.hinted else "triumph")
            )
        elif self._at_the_start:
            self._table_view.speak(Banner(*words.lesson(puzzle)))

    def offer(self) -> Offer:
        if self.attempt.fell_short:
            return Offer(say("Not quite. Undo a move, or start again"), action=say("Try again"), hint=True)
        return super().offer()._replace(hint=not self.attempt.finished)

    def deal(self, bet: int | None) -> None:
        if self.attempt.fell_short:
            self.restart()
        else:
            super().deal(bet)

    def hint(self) -> None:
        attempt = self.attempt
        try:
            best = attempt.hint()
        except TableTaken as loss:
            self._exits.lost(str(loss))
            return
        if not best:
            self._table_view.speak(
                Banner(say("The goal can no longer be reached"), say("Undo a move or two, or restart."))
            )
        elif not attempt.in_round:
            self._table_view.speak(Banner(say("Hint: deal"), say("You can still reach the goal.")))
        else:
            move = best.line[0][len(attempt.line[-1])]
            title = say("Hint: {move}", move=move.word(attempt.rules))
            self._table_view.speak(Banner(title, say("You can still reach the goal.")), move)

    def undo(self) -> None:
        if self.attempt.can_undo:
            self._go_back(self.attempt.undo)

    def restart(self) -> None:
        if self._go_back(self.attempt.restart):
            self.deal(None)

    def _go_back(self, change: Callable[[], None]) -> bool:
        self._table_view.playback.finish()
        try:
            change()
        except TableTaken as loss:
            self._exits.lost(str(loss))
            return False
        self._show()
        return True

    def _next_round(self) -> str:
        attempt = self.attempt
        return say(
            "Next is round {number} of {rounds}", number=len(attempt.played) + 1, rounds=attempt.puzzle.rounds
        )

    def _ending(self) -> Offer:
        more = 0 < self.attempt.puzzle.number < NUMBERS[-1]
        return Offer(say("Well done!"), action=say("Next puzzle") if more else say("All puzzles…"))

    def _cheer(self) -> str:
        return say("Solved!")
