"""Counting's sections of the settings."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from pontoon_qt.counting.catalogue import usual_count
from pontoon_qt.counting.counts import MOST_INDICES, USUAL_INDICES, Count, Ramp, System, usual_ramp
from pontoon_qt.model.rules import Rules

# Milliseconds between deals in counting down a pack. At 0 the player deals.
PACES = (0, 2000, 1500, 1000, 750, 500, 350)
_Number = Annotated[int, range(2**31)]


@dataclass
class Plan:
    """A count and the bets that go by it."""

    count: Count | None = None
    indices: Annotated[int, range(MOST_INDICES + 1)] = USUAL_INDICES
    # None for the count's usual one, which follows the number of packs.
    ramp: Ramp | None = None
    unit: Annotated[int, range(1, 1_000_001)] = 10

    def ramp_for(self, count: Count, rules: Rules) -> Ramp:
        return self.ramp or usual_ramp(count, rules)


@dataclass
class TableChoices(Plan):
    NAME: ClassVar[str] = "counting"

    at_table: bool = False
    # A player who has chosen no count has perfect memory too.
    perfect_memory: bool = False
    checks: bool = False
    # The names of what is hidden from the player.
    hidden: frozenset[str] = frozenset()

    @property
    def plan(self) -> Plan:
        return Plan(self.count, self.indices, self.ramp, self.unit)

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

    def take_up(self, system: System, ramp: Ramp | None) -> None:
        self.at_table, self.perfect_memory = True, False
        self.count, self.indices, self.ramp = system.count, system.indices, ramp


@dataclass
class DrillChoices:
    """For counting down a pack."""

    NAME: ClassVar[str] = "drills"

    cards: Annotated[int, (1, 2)] = 1
    pace: Annotated[int, PACES] = 0
    tags: bool = True


@dataclass
class SimulatorChoices(Plan):
    NAME: ClassVar[str] = "simulator"

    # Its name in the catalogue.
    game: str = ""
    bankroll: _Number = 10_000
    # Rounds an hour.
    pace: _Number = 100
    rounds: _Number = 100_000_000
    # The best ramp's limits.
    low: _Number = 1
    high: _Number = 12
    # The table's game and plan, when these choices were made.
    table: str = ""
    counting: Plan = field(default_factory=Plan)

    def follow(self, table: str, plan: Plan) -> None:
        """Take the table's game, and its plan, if those have changed."""
        if self.table != table:
            self.game = table
        if plan.count and self.counting != plan:
            vars(self).update(vars(plan))
