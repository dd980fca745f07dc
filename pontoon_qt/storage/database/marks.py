"""What is known of how a round was played, beyond its cards and moves."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pontoon_qt.model.records import Record

NO_SEAT = -1


class Mark(NamedTuple):
    # The index of the move, or None for the bet.
    move: int | None = None
    # The method that the player went by, with all that grading needs. Storage does not look inside it.
    method: Record | None = None
    # Tutor stopped the player's first choice.
    warned: bool = False
    # The program chose it, and not the player.
    excused: bool = False
    # The program's advice for it was wrong, so it is not judged.
    misled: bool = False
    # With the bet: the name of the pack file whose order dealt the round.
    pack_file: str = ""
    # With the bet: the player walked away, and the program finished the round.
    played_out: bool = False
    # With the bet: how the challenge that the round was part of stood after it. Storage does not look inside it.
    challenge: Record | None = None
    # With the bet: the seat of the player whose history it is, if not the first person's. It may be `NO_SEAT`.
    own_seat: int | None = None


class Marks(tuple[Mark, ...]):
    """One round's. A move with nothing to note has none."""

    @classmethod
    def from_records(cls, records: Iterable[Record]) -> "Marks":
        return cls(Mark(**record) for record in records)

    @property
    def records(self) -> list[Record]:
        return [
            {"move": mark.move} | {name: value for name, value in mark._asdict().items() if value}
            for mark in self
        ]

    def at(self, move: int | None) -> Mark:
        return next((mark for mark in self if mark.move == move), Mark(move))

    def noting(self, move: int | None, **facts: Any) -> "Marks":
        marks = {mark.move: mark for mark in self} | {move: self.at(move)._replace(**facts)}
        return Marks(mark for mark in marks.values() if mark != Mark(mark.move))
