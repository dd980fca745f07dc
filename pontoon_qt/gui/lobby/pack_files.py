"""Asking for pack files, and what to do when one is bad."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.toolkit.file_dialogs import ask_what_to_open, ask_where_to_save
from pontoon_qt.gui.toolkit.messages import choose, warning_on_error
from pontoon_qt.model.cards import Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.rounds import cannot_read_pack, cannot_store_pack, random_pack_instead
from pontoon_qt.packs.examples import is_example
from pontoon_qt.packs.files import read_pack_file, write_pack_file
from pontoon_qt.packs.refusals import IncompletePackError, PackError


class Cancelled(Exception):
    """The player wants neither another file nor a random pack."""


def browse_for_pack(parent: QWidget, start: Path | None = None) -> Path | None:
    return ask_what_to_open(parent, say("Open pack"), {"*.txt *.csv *.json": say("Pack files")}, start)


def obtain_pack(
    parent: QWidget, path: Path, rules: Rules, complete: Callable[[Path, Sequence[Card]], Path | None] | None
) -> tuple[Pack, Path] | None:
    """The pack and the file that it came from in the end, or None for a random pack.

    `complete` is offered a file that only lacks cards, and gives back one to play from.
    """
    random, another = say("Use a &random pack"), say("Choose another &file…")
    mend = say("&Complete it…")
    while True:
        try:
            return read_pack_file(path, rules.packs, rules.tens), path
        except PontoonError as error:
            detail = f"{spread_out(error)}\n\n{random_pack_instead()}"
            cards = error.cards if isinstance(error, IncompletePackError) else ()
        choice = choose(
            parent,
            cannot_read_pack(),
            detail,
            (random, another, mend) if cards and complete else (random, another),
            warning=True,
            default=random,
        )
        if choice == random:
            return None
        if choice == another:
            path = browse_for_pack(parent, path.parent) or path
        elif choice == mend and complete and (whole := complete(path, cards)):
            path = whole
        else:
            raise Cancelled


def spread_out(error: PontoonError) -> str:
    """Several faults get a line each."""
    return "\n".join(error.lines) if isinstance(error, PackError) else str(error)


def save_pack_as(parent: QWidget, pack: Pack, start: Path | None) -> Path | None:
    start = Path(start.name) if start and is_example(start) else start
    path = ask_where_to_save(
        parent, say("Save pack as"), str(start or "pack.txt"), {".txt": say("Pack files")}
    )
    return path if path and save_pack(parent, pack, path) else None


def save_pack(parent: QWidget, pack: Pack, path: Path) -> bool:
    with warning_on_error(parent, cannot_store_pack()):
        write_pack_file(path, pack)
        return True
    return False
