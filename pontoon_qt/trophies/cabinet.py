"""What earns each trophy, and how far a player's rounds have come towards it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from pontoon_qt.challenges.progress import MATCH_WINS, DayResult, stars_for
from pontoon_qt.challenges.puzzles import NUMBERS
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.played import PlayedRound
from pontoon_qt.model.records import Record
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.database.challenges import DAILY, FIRST_TO_FIVE, PUZZLE
from pontoon_qt.storage.database.rows import StoredRound

# In the order that they are shown. None asks for a larger stake, or for anything to be done at one sitting.
GOALS = {
    "first-win": 1,
    "hat-trick": 3,
    "on-fire": 6,
    "century": 100,
    "pontoon": 1,
    "five-card-trick": 1,
    "bullseye": 1,
    "four-suits": 1,
    "whisker": 1,
    "royal-couple": 1,
    "bank": 1,
    "family": 1,
    "explorer": 4,
    "bright-spark": 20,
    "wise-owl": 100,
    "first-to-five": 1,
    "par": 1,
    "week": 7,
    "puzzler": 5,
    "master-key": len(NUMBERS),
}
_FOR_HANDS = {"pontoon", "five-card-trick", "bullseye", "four-suits", "whisker", "royal-couple"}
# Whether each of a round's real choices was right.
Verdicts = Callable[[StoredRound], Sequence[bool]]


class Trophy(NamedTuple):
    key: str
    goal: int
    # The most so far, up to the goal.
    reached: int
    # The time of the round that earned it.
    earned: float | None


@dataclass
class Cabinet:
    """Give it the rounds oldest first. Its fields are plain JSON, so that it can be kept as it stands."""

    reached: dict[str, int] = field(default_factory=dict)
    earned: dict[str, float] = field(default_factory=dict)
    wins: int = 0
    wins_running: int = 0
    right_running: int = 0
    games_won: list[str] = field(default_factory=list)
    puzzles_solved: list[int] = field(default_factory=list)
    # The ordinals of the days whose deal was finished on its own date.
    days_kept: list[int] = field(default_factory=list)

    @property
    def trophies(self) -> tuple[Trophy, ...]:
        return tuple(
            Trophy(key, goal, self.reached.get(key, 0), self.earned.get(key)) for key, goal in GOALS.items()
        )

    def add(self, row: StoredRound, verdicts: Verdicts) -> None:
        if row.game in (DAILY, FIRST_TO_FIVE, PUZZLE) and (note := row.marks.at(None).challenge):
            self._add_challenge(row, note)
        if row.pack_file or row.game == PUZZLE or (place := row.own_seat) is None:
            return
        # Reading the cards and judging the moves are slow, and stop once they can earn nothing more.
        played = PlayedRound.of(row.record) if row.family or not self.earned.keys() >= _FOR_HANDS else None
        if not row.family and "wise-owl" not in self.earned:
            for right in verdicts(row):
                self.right_running = self.right_running + 1 if right else 0
                self._reach(row, self.right_running, "bright-spark", "wise-owl")
        # Walking away from a bad hand does not save a run.
        if row.outcome == Outcome.LOSE:
            self.wins_running = 0
        if row.played_out:
            return
        if row.outcome == Outcome.WIN:
            self._add_win(row)
        if played:
            self._reach(row, 1, *(key for key, done in _feats(row, played, place).items() if done))

    def _add_win(self, row: StoredRound) -> None:
        self.wins += 1
        self.wins_running += 1
        game = "pontoon" if row.game in (DAILY, FIRST_TO_FIVE) else row.game
        if game not in self.games_won and "explorer" not in self.earned:
            self.games_won.append(game)
        self._reach(row, self.wins, "first-win", "century")
        self._reach(row, self.wins_running, "hat-trick", "on-fire")
        self._reach(row, len(self.games_won), "explorer")

    def _add_challenge(self, row: StoredRound, note: Record) -> None:
        if row.game == FIRST_TO_FIVE:
            self._reach(row, int(note["wins"] == MATCH_WINS), "first-to-five")
        elif row.game == PUZZLE:
            # One from the player's own file has no number.
            if note["number"] and stars_for(note) and note["number"] not in self.puzzles_solved:
                self.puzzles_solved.append(note["number"])
                self._reach(row, len(self.puzzles_solved), "puzzler", "master-key")
        elif (result := DayResult.of(note)).finished:
            self._reach(row, int(result.wins >= result.par), "par")
            if not result.late and "week" not in self.earned:
                self.days_kept.append(date.fromisoformat(note["day"]).toordinal())
                self._reach(row, _longest_run(self.days_kept), "week")

    def _reach(self, row: StoredRound, number: int, *keys: str) -> None:
        for key in keys:
            if key not in self.earned and number > self.reached.get(key, 0):
                self.reached[key] = min(number, GOALS[key])
                if number >= GOALS[key]:
                    self.earned[key] = row.time


def _longest_run(numbers: list[int]) -> int:
    """In any order, for a deal that is begun before midnight may be finished after the next day's."""
    runs: dict[int, int] = {}
    for number in sorted(numbers):
        runs[number] = runs.get(number - 1, 0) + 1
    return max(runs.values())


def _feats(row: StoredRound, played: PlayedRound, place: int) -> dict[str, bool]:
    """Those of the seat at `place`."""
    mine = played.seats[place]
    if played.house or not mine.banker:
        rivals = [played.house or next(seat.hands[0] for seat in played.seats if seat.banker)]
    else:
        rivals = [hand for seat in played.seats if not seat.banker for hand in seat.hands]
    hands = [hand for hand in mine.hands if hand.kind not in (Kind.BUST, Kind.SURRENDERED)]
    kinds, won = [hand.kind for hand in hands], row.outcome == Outcome.WIN
    # A side bet or another hand may have won the round. A banker's hand has no outcome of its own.
    winners = [hand for hand in hands if hand.outcome in (Outcome.WIN, None)]
    totals, beaten = ({hand.total for hand in side if hand.kind is Kind.TOTAL} for side in (hands, rivals))
    # The bank also passes in turn, and stays with a banker who has a pontoon too.
    takes_bank = row.family and not mine.banker and row.record["match"]["next_banker"] == place
    by_pontoon = kinds == [Kind.NATURAL] and len(mine.hands) == 1 and rivals[0].kind is not Kind.NATURAL
    return {
        "pontoon": Kind.NATURAL in kinds,
        "five-card-trick": Kind.TRICK in kinds,
        "bullseye": any(hand.total == 21 and len(hand.cards) > 2 for hand in hands),
        "four-suits": any(len({card.suit for card in hand.cards}) == 4 for hand in hands),
        "whisker": won and any(total - 1 in beaten for total in totals),
        "royal-couple": won and any({card.rank for card in hand.cards} >= {"K", "Q"} for hand in winners),
        "bank": takes_bank and by_pontoon,
        "family": played.over and mine.cash == max(seat.cash or 0 for seat in played.seats),
    }
