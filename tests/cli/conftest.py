import io
import shlex
from typing import NamedTuple

import pytest

from pontoon_qt import Pack
from pontoon_qt.cli.main import main
from pontoon_qt.packs.files import write_pack_file
from tests.helpers import cards


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Runs a command in this process. The lines of its input are given with commas between them."""
    monkeypatch.chdir(tmp_path)

    def run(command, lines=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines.replace(",", "\n")))
        try:
            status = main(shlex.split(command))
        except SystemExit as end:
            status = end.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def pack(tmp_path):
    """Writes a pack file that starts with the cards given."""

    def write(top, packs=1, tens=True):
        write_pack_file(tmp_path / "top.txt", Pack.new(packs, cards(top), tens=tens))
        return (tmp_path / "top.txt").as_posix()

    return write
