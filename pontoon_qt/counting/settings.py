"""Counting's sections of the settings."""

from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar

from pontoon_qt.counting.catalogue import usual_count
from pontoon_qt.counting.counts import MOST_INDICES, USUAL_INDICES, Count, System
from pontoon_qt.counting.own_table import OwnTable
from pontoon_qt.counting.ramps import LARGEST_UNIT, Bets, Ramp, usual_is_known, usual_ramp
from pontoon_qt.model.rules import Rules

# Milliseconds between deals in counting down a pack. At 0 the player deals.
PACES = (0, 2000, 1500, 1000, 750, 500, 350)
# Of ruin. A Kelly bankroll has 13.5%.
RISKS = (0.001, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.135, 0.2, 0.25, 0.4)
_Number = Annotated[int, range(2**31)]
_Unit = Annotated[int, range(1, LARGEST_UNIT + 1)]
# A ramp, or None for the usual one, and the unit.
OwnBets = tuple[Ramp | None, int]


@dataclass(frozen=True)
class ChosenBets:
    """At one game, with one count."""

    # Its name in the catalogue. The one ramp of 2.0.0 has none, and holds at every game that lacks its own.
    game: str
    count: Count
    # None for the usual one, which follows the rules.
    ramp: Ramp | None
    unit: _Unit

    def is_for(self, game: str, count: Count) -> bool:
        return self.game == game and self.count.is_same_as(count)


@dataclass
class Plan:
    """A count, and the bets that go by it."""

    count: Count | None = None
    indices: Annotated[int, range(MOST_INDICES + 1)] = USUAL_INDICES
    # Latest last.
    bets: tuple[ChosenBets, ...] = ()
    # Where none has been chosen.
    unit: _Unit = 10

    def bets_for(self, game: str, count: Count, rules: Rules) -> Bets:
        """Those in force. The usual ramp may have to be worked out, unless `has_bets_ready`."""
        chosen = self._chosen(game, count, rules)
        return Bets(chosen.ramp or usual_ramp(count, rules), chosen.unit)

    def has_bets_ready(self, game: str, count: Count, rules: Rules) -> bool:
        return bool(self._chosen(game, count, rules).ramp) or usual_is_known(count, rules)

    def chosen_bets(self, game: str, count: Count, rules: Rules) -> OwnBets:
        chosen = self._chosen(game, count, rules)
        return chosen.ramp, chosen.unit

    def choose_bets(self, game: str, count: Count, rules: Rules, bets: OwnBets) -> None:
        """This never waits for the usual ramp: one that is not known yet cannot have been copied."""
        (ramp, unit), before = bets, self.chosen_bets(game, count, rules)
        own = None if usual_is_known(count, rules) and ramp == usual_ramp(count, rules) else ramp
        if before not in (bets, (own, unit)):
            self._keep(ChosenBets(game, count, own, unit))

    def _keep(self, chosen: ChosenBets) -> None:
        self.bets = (*(each for each in self.bets if not each.is_for(chosen.game, chosen.count)), chosen)

    def _chosen(self, game: str, count: Count, rules: Rules) -> ChosenBets:
        found = (each for name in (game, "") for each in self.bets if each.is_for(name, count))
        # Another count at the same table is likely to have the same unit.
        units = [max(self.unit, rules.min_bet), *(each.unit for each in self.bets if each.game == game)]
        return next(found, ChosenBets(game, count, None, units[-1]))


@dataclass
class TableChoices(Plan):
    NAME: ClassVar[str] = "counting"

    at_table: bool = False
    # A player who has chosen no count has perfect memory too.
    perfect_memory: bool = False
    checks: bool = False
    # The names of what is hidden from the player.
    hidden: frozenset[str] = frozenset()
    tables: tuple[OwnTable, ...] = ()

    @property
    def plan(self) -> Plan:
        return Plan(self.count, self.indices, self.bets, self.unit)

    @property
    def system(self) -> System | None:
        """The one in use at the table."""
        return (
            System(self.count, self.indices)
            if self.at_table and self.count and not self.perfect_memory
            else None
        )

    @property
    def system_to_study(self) -> System:
        """The player's own, even while counting at the table is off; or else the usual one."""
        return System(self.count or usual_count(), self.indices or USUAL_INDICES)

    def in_game(self, system: System, rules: Rules) -> System:
        """With the player's own table of indices, if that is in force there."""
        own = self.own_table(system.count, rules)
        return replace(system, table=own.ticked if own and own.in_force else None)

    def own_table(self, count: Count, rules: Rules) -> OwnTable | None:
        return next((each for each in self.tables if each.is_for(count, rules.tens)), None)

    def keep_table(self, table: OwnTable) -> None:
        self.tables = (*(each for each in self.tables if not each.is_for(table.count, table.tens)), table)

    def take_up(self, system: System) -> None:
        self.at_table, self.perfect_memory = True, False
        self.count, self.indices = system.count, system.indices


@dataclass
class DrillChoices:
    """For the drills that deal cards."""

    NAME: ClassVar[str] = "drills"

    cards: Annotated[int, (1, 2)] = 1
    hands: Annotated[int, range(1, 8)] = 3
    pace: Annotated[int, PACES] = 0
    tags: bool = True


@dataclass
class SimulatorChoices(Plan):
    NAME: ClassVar[str] = "simulator"

    # Its name in the catalogue.
    game: str = ""
    bankroll: _Number = 10_000
    risk: Annotated[float, RISKS] = 0.05
    # In rounds.
    trip: _Number = 1000
    # Rounds an hour.
    pace: _Number = 100
    rounds: _Number = 100_000_000
    # The best ramp's limits.
    low: _Number = 1
    high: _Number = 12
    # The table's game and plan, when they were last followed.
    table: str = ""
    counting: Plan = field(default_factory=Plan)

    def follow(self, table: str, plan: Plan) -> None:
        """Take the table's game, and whatever has changed in its plan."""
        if self.table != table:
            self.game = table
        if plan.count and self.counting != plan:
            self.count, self.indices, self.unit = plan.count, plan.indices, plan.unit
        for chosen in plan.bets:
            if chosen not in self.counting.bets:
                self._keep(chosen)
        self.table, self.counting = table, plan
