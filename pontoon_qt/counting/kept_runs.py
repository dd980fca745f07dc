"""Runs of the simulator that the player has kept. Each is a file, so a restore adds those that are missing."""

import json
import time
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex
from typing import Annotated, Any

from pontoon_qt.counting.count_text import ramp_to_text
from pontoon_qt.counting.figures import Figures
from pontoon_qt.history.csv_rows import kept_as_text
from pontoon_qt.history.export import csv_file
from pontoon_qt.model.sentences import say
from pontoon_qt.odds.simulation.estimates import Estimate
from pontoon_qt.storage.files import (
    StorageError,
    delete_file,
    make_folder,
    write_atomically,
)
from pontoon_qt.storage.reading import decode, read_limited
from pontoon_qt.storage.typed import plain, typed

# No figure that a run gives is outside these, and within them no formula overflows.
_SMALLEST, _LARGEST = 1e-60, 1e30
_Positive = Annotated[int, range(1, 2**31)]


@dataclass(frozen=True)
class Run:
    """What was simulated, what it came to in units, and the cash that it was priced with."""

    name: str
    game: str
    shorthand: str
    packs: int
    cut: int
    count: str
    indices: int
    figures: Figures
    unit: _Positive
    bankroll: _Positive
    # Rounds an hour.
    pace: _Positive
    risk: float
    trip: _Positive

    def __post_init__(self) -> None:
        if not (0 < self.risk < 1 and self.figures.variance.value >= 0):
            raise ValueError(self)

    @property
    def in_cash(self) -> dict[str, Estimate | None]:
        """By their names in a CSV file. The chances are shares of 1."""
        figures, unit, bankroll = self.figures, self.unit, self.bankroll / self.unit
        kelly, needed = figures.kelly_bankroll, figures.bankroll_needed(self.risk)
        return {
            "win_an_hour": figures.ev.times(unit * self.pace),
            "sd_an_hour": figures.sd.times(unit * self.pace**0.5),
            "win_a_round": figures.ev.times(unit),
            "sd_a_round": figures.sd.times(unit),
            "average_bet": figures.average_bet.times(unit),
            "score": figures.score,
            "n0": figures.n0,
            "ruin": figures.ruin(bankroll) if figures.variance.value else None,
            "bankroll_needed": needed and needed.times(unit),
            "kelly_bankroll": kelly and kelly.times(unit),
            "trip_ruin": figures.trip_ruin(bankroll, self.trip),
        }


class KeptRuns:
    def __init__(self, home: Path) -> None:
        self._folder = home / "runs"

    def all(self) -> tuple[dict[Path, Run], list[str]]:
        """Oldest first; and a message for each file that cannot be read, which is left as it is."""
        runs, problems = {}, []
        for path in sorted(self._folder.glob("[!.]*.json")):
            try:
                stored = json.loads(decode(read_limited(path)), parse_float=_figure, parse_constant=_figure)
                runs[path] = typed(Run, stored)
            except (StorageError, ValueError, TypeError, RecursionError):
                problems.append(say("{path} is not a run that can be read, so it is left out.", path=path))
        return runs, problems

    def keep(self, run: Run, path: Path | None = None) -> Path:
        """In place of the one at `path`, or else as a new one."""
        path = path or self._folder / f"{time.time_ns():x}-{token_hex(2)}.json"
        make_folder(self._folder)
        write_atomically(path, json.dumps(run, indent=2, default=plain).encode() + b"\n")
        return path

    def delete(self, path: Path) -> None:
        delete_file(path)


def runs_as_csv(runs: list[Run]) -> bytes:
    """There must be a run."""
    rows = [_cells(run) for run in runs]
    return csv_file([list(rows[0]), *(list(row.values()) for row in rows)])


def _cells(run: Run) -> dict[str, Any]:
    texts = {name: getattr(run, name) for name in ("name", "game", "shorthand", "count")}
    texts["ramp"] = ramp_to_text(run.figures.ramp)
    cells: dict[str, Any] = {name: text and kept_as_text(text) for name, text in texts.items()}
    for name in ("indices", "packs", "cut", "unit", "bankroll", "pace", "risk", "trip"):
        cells[name] = getattr(run, name)
    cells["rounds"] = run.figures.rounds
    for name, estimate in run.in_cash.items():
        cells[name], cells[f"{name}_se"] = (f"{part:.6g}" for part in estimate) if estimate else ("", "")
    return cells


def _figure(text: str) -> float:
    if not abs(figure := float(text)) < _LARGEST:
        raise ValueError(text)
    return figure if abs(figure) > _SMALLEST else 0.0
