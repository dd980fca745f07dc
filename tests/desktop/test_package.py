"""What the Linux folder build holds. PONTOON_PROGRAMS says where it is."""

import re
import subprocess
from pathlib import Path

import pytest

import pontoon_qt
from tests.desktop.x11 import PROGRAMS, require, wait_for

pytestmark = pytest.mark.skipif(
    not (PROGRAMS / "_internal").is_dir() or not (PROGRAMS / "pontoon").is_file(),
    reason="needs the Linux package",
)

ON_EVERY_DESKTOP = re.compile(
    r"ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread|gcc_s|stdc\+\+|z|zstd|expat|glib-2.0|gthread-2.0|dbus-1|cups|GL|EGL"
    r"|fontconfig|freetype|wayland-(client|cursor)|X11(-xcb)?|xcb(-(randr|render|shm|sync|xfixes))?)\.so.*"
)


def test_it_is_at_most_170_megabytes():
    assert sum(file.lstat().st_size for file in PROGRAMS.rglob("*")) <= 170e6


def test_it_holds_every_module():
    from PyInstaller.archive.readers import pkg_archive_contents

    package = Path(pontoon_qt.__file__).parent
    files = (file.relative_to(package.parent).with_suffix("") for file in package.rglob("*.py"))
    modules = {".".join(file.parts) for file in files if not file.name.startswith("__")}
    assert modules - set(pkg_archive_contents(str(PROGRAMS / "pontoon"))) == set()


def test_it_needs_no_library_that_a_desktop_may_lack():
    require("objdump")
    libraries = list(PROGRAMS.rglob("*.so*"))
    needed = set(
        re.findall(r"NEEDED\s+(\S+)", subprocess.check_output(["objdump", "-p", *libraries], text=True))
    )
    outside = needed - {library.name for library in libraries}
    assert "libc.so.6" in outside
    assert [name for name in outside if not ON_EVERY_DESKTOP.fullmatch(name)] == []


@pytest.mark.parametrize("plugin", ["qwayland*", "xdg-shell", "qxdgdesktopportal", "cupsprintersupport"])
def test_it_holds_the_plugins_that_xvfb_does_not_use(plugin):
    assert list(PROGRAMS.glob(f"_internal/PySide6/Qt/plugins/*/lib{plugin}.so"))


def test_the_licences_are_where_the_notices_say():
    texts = {path.stem for path in (PROGRAMS / "licences").iterdir()}
    assert texts >= {"LGPL-3.0", "GPL-3.0", "Python", "numpy", "platformdirs", "tomlkit", "pyinstaller"}
    assert texts >= {"miniaudio", "cffi", "ftfy", "wcwidth"}


def test_it_holds_the_sounds_and_loads_what_plays_them(desktop, player):
    files = [file.suffix for file in (PROGRAMS / "_internal/pontoon_qt/resources/sounds").iterdir()]
    assert files == [".wav"] * 6
    window = desktop.launch(player.pack_file("KH 2C QH 3C"))
    loaded = Path(f"/proc/{window.process.pid}/maps")
    wait_for(lambda: "_miniaudio" in loaded.read_text(), "the sound library")
