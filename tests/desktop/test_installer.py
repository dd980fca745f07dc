"""The Windows installer that PONTOON_INSTALLER names. It takes over any Pontoon that is installed."""

import os
import subprocess
from pathlib import Path

import pytest

from pontoon_qt import __version__
from tests.desktop.x11 import Player, wait_for

INSTALLER = os.environ.get("PONTOON_INSTALLER")
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Pontoon"

pytestmark = pytest.mark.skipif(not INSTALLER, reason="needs the Windows installer")


def install(folder):
    # NSIS wants the folder last, and not in quotes.
    return subprocess.run(f'"{Path(INSTALLER).absolute()}" /S /D={folder}').returncode


def entry():
    return subprocess.run(["reg", "query", ENTRY], capture_output=True, text=True, errors="replace").stdout


def shortcuts():
    return list(Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs").glob("Pontoon.lnk"))


def files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


def test_installing_upgrading_and_uninstalling(player, tmp_path):
    folder = tmp_path / "Jeux de société"
    assert install(folder) == 0
    assert __version__ in entry() and shortcuts()
    fresh, player = files(folder), Player(player.home, player.folder, folder)
    player.cli("play", "--pack", player.pack_file("KC 9D QH 10S"), typed="deal\nstick\n")

    stale = folder / "_internal" / "older.dll"
    stale.touch()
    with player.start("pontoon-cli", "play", "--json", stdin=subprocess.PIPE) as running:
        assert install(folder) == 2
        assert subprocess.run(f'"{folder}\\uninstall.exe" /S _?={folder}').returncode == 2
        assert files(folder) == fresh | {stale.relative_to(folder)}
    assert running.returncode == 0
    assert (install(folder), files(folder)) == (0, fresh)
    assert [played["net"] for played in player.rounds()] == [1]

    (folder / "cards.txt").write_text("the player's own")
    subprocess.run([folder / "uninstall.exe", "/S"], check=True)
    # It hands over to a copy of itself, and ends at once.
    wait_for(lambda: os.listdir(folder) == ["cards.txt"], "the program to go")  # noqa: PTH208
    assert __version__ not in entry() and not shortcuts()
