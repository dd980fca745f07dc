"""The Windows installer.

On Windows these run if PONTOON_INSTALLER names one, and take over any Pontoon that is installed.
They share its registry, so give -n0. On Linux, those with a stand-in for the program run under Wine.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pontoon_qt import __version__
from tests.desktop.windows import Windows, wine
from tests.desktop.x11 import Player, wait_for

INSTALLER = os.environ.get("PONTOON_INSTALLER")
REFUSED = 2
PROGRAM = (
    *("pontoon.exe", "pontoon-cli.exe", "NOTICES.txt", "licences/GPL-3.0.txt", "licences/numpy/LICENSE.txt"),
    *("_internal/python313.dll", "_internal/pontoon_qt/ui/about.ui", "_internal/PySide6/Qt6Core.dll"),
)
ONLY_IN_VERSION_2 = (
    *("_internal/older.dll", "_internal/_older.pyd", "_internal/PySide6/plugins/older.dll"),
    *("_internal/numpy-2.3.0.dist-info/RECORD", "_internal/numpy.libs/older.dll", "licences/tomli-w/LICENSE"),
)
PLAYERS_OWN = ("cards.txt", "licences/driving.txt", "_internal/notes/mine.txt")


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    if sys.platform == "win32" and INSTALLER:
        yield Windows(os.environ["APPDATA"])
    elif sys.platform == "linux" and shutil.which("wine") and shutil.which("makensis"):
        if "PONTOON_PROGRAMS" in os.environ:
            pytest.skip("tests nothing of this build")
        with wine(tmp_path_factory.mktemp("wine")) as system:
            yield system
    else:
        pytest.skip("needs the Windows installer, or Wine and NSIS")


@pytest.fixture
def windows(system):
    system.forget_pontoon()
    yield system
    system.forget_pontoon()


@pytest.fixture(scope="module")
def installers(system, tmp_path_factory):
    """Of a stand-in for the program, and of an older one that has more files."""

    def build(names):
        program = tmp_path_factory.mktemp("build") / "pontoon"
        write(program, names, "ours")
        return windows_installer.build(program)

    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parents[2] / "resources" / "packaging")
        import windows_installer

        if sys.platform == "linux":
            # Without a second architecture's libraries, Wine runs only 64-bit programs.
            settings = tmp_path_factory.mktemp("nsis")
            (settings / ".nsisconf.nsh").write_text("Target amd64-unicode\n")
            patch.setenv("HOME", str(settings))
        return build(PROGRAM), build([*PROGRAM, "gone.txt", "_internal/gone/déjà vu.txt"])


@pytest.fixture
def installer(installers):
    return installers[0]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "société"


def write(folder, names, text):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def players_own(tmp_path):
    write(tmp_path / "expected", PLAYERS_OWN, "theirs")
    return contents(tmp_path / "expected")


@pytest.mark.parametrize(
    "theirs",
    [
        *("_internal/other.dll", "licences/driving.txt", "NOTICES.txt", "uninstall.exe", "pontoon-files.ini"),
        # As from the zip, which no installer put there.
        *("_internal/pontoon_qt/ui/about.ui", "pontoon-cli.exe"),
    ],
)
def test_what_is_in_the_way_is_never_replaced(windows, installer, folder, theirs):
    write(folder, [theirs], "theirs")
    before = contents(folder)
    assert windows.install(installer, folder) == REFUSED
    assert (contents(folder), windows.entry(), windows.shortcuts()) == (before, "", [])


def test_a_shared_folder_and_start_menu_are_left_as_they_were(windows, installer, folder):
    write(folder, ["cards.txt", "other/other.exe"], "theirs")
    write(windows.start_menu, ["Pontoon.lnk"], "theirs")
    before = contents(folder)
    assert windows.install(installer, folder) == windows.install(installer, folder) == 0
    assert all((folder / name).read_text() == "ours" for name in PROGRAM)
    assert windows.shortcuts() == ["Pontoon (2).lnk", "Pontoon.lnk"]
    assert windows.uninstall(folder) == 0
    assert (contents(folder), windows.entry(), windows.shortcuts()) == (before, "", ["Pontoon.lnk"])
    assert (windows.start_menu / "Pontoon.lnk").read_text() == "theirs"


@pytest.mark.parametrize("old", ["2.0.0", "with a list"])
def test_an_upgrade_removes_the_old_version_and_nothing_else(windows, installers, folder, tmp_path, old):
    new, older = installers
    assert windows.install(new, tmp_path / "fresh") == 0
    windows.forget_pontoon()
    if old == "2.0.0":
        write(folder, [*PROGRAM, *ONLY_IN_VERSION_2, "uninstall.exe"], "old")
        write(windows.start_menu, ["Pontoon.lnk"], "old")
        register_version_2(windows, folder)
    else:
        assert windows.install(older, folder) == 0
    write(folder, PLAYERS_OWN, "theirs")

    assert windows.install(new, folder) == 0
    assert contents(folder) == contents(tmp_path / "fresh") | players_own(tmp_path)
    assert __version__ in windows.entry() and windows.shortcuts() == ["Pontoon.lnk"]
    assert windows.uninstall(folder) == 0
    assert (contents(folder), windows.entry(), windows.shortcuts()) == (players_own(tmp_path), "", [])


def register_version_2(windows, folder):
    windows.register(DisplayName="Pontoon", DisplayVersion="2.0.0", Publisher="The Pontoon project")
    windows.register(InstallLocation=windows.spelt(folder))


def test_an_upgrade_that_is_refused_keeps_the_installed_version(windows, installers, folder):
    assert windows.install(installers[0], folder) == 0
    write(folder, ["gone.txt"], "theirs")
    before = contents(folder)
    assert windows.install(installers[1], folder) == REFUSED
    assert contents(folder) == before


def test_an_old_entry_gives_no_right_to_a_folder_that_has_another_use(windows, installer, folder):
    register_version_2(windows, folder)
    write(folder, ["_internal/other.dll", "uninstall.exe"], "theirs")
    before = contents(folder)
    assert (windows.install(installer, folder), contents(folder)) == (REFUSED, before)


def test_another_programs_entry_is_kept(windows, installer, folder):
    windows.register(DisplayName="Pontoon Bridge Designer", Publisher="Someone else")
    before = windows.entry()
    assert (windows.install(installer, folder), windows.entry(), folder.exists()) == (REFUSED, before, False)


def test_uninstalling_one_copy_leaves_the_entry_of_a_later_one(windows, installer, folder, tmp_path):
    assert windows.install(installer, folder) == windows.install(installer, tmp_path / "later") == 0
    assert (windows.uninstall(folder), folder.exists()) == (0, False)
    assert "later" in windows.entry() and windows.shortcuts() == ["Pontoon.lnk"]


@pytest.mark.skipif(sys.platform == "win32", reason="only Wine can pretend")
def test_it_needs_windows_10_version_1809(windows, installer, folder):
    key = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
    for build, status in {"17134": REFUSED, "17763": 0}.items():
        windows.register(key, CurrentBuild=build, CurrentBuildNumber=build)
        assert (windows.install(installer, folder), folder.exists()) == (status, status == 0)


@pytest.mark.skipif(not INSTALLER, reason="needs the Windows installer")
def test_installing_playing_and_uninstalling_the_real_program(windows, player, tmp_path):
    installer, folder = Path(INSTALLER).absolute(), tmp_path / "Jeux de société"
    assert windows.install(installer, folder) == 0
    assert __version__ in windows.entry() and windows.shortcuts()
    fresh, player = contents(folder), Player(player.home, player.folder, folder)
    player.cli("play", "--pack", player.pack_file("KC 9D QH 10S"), typed="deal\nstick\n")

    with player.start("pontoon-cli", "play", "--json", stdin=subprocess.PIPE) as running:
        assert windows.install(installer, folder) == windows.uninstall(folder) == REFUSED
        assert contents(folder) == fresh
    assert running.returncode == 0
    assert (windows.install(installer, folder), contents(folder)) == (0, fresh)
    assert [played["net"] for played in player.rounds()] == [1]

    (folder / "cards.txt").write_text("the player's own")
    subprocess.run([folder / "uninstall.exe", "/S"], check=True)
    # It hands over to a copy of itself, and ends at once.
    wait_for(lambda: not windows.entry(), "the program to go")
    assert ([path.name for path in folder.iterdir()], windows.shortcuts()) == (["cards.txt"], [])
