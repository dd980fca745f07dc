"""The steps of the macOS build that can be tried without a Mac."""

import struct
import subprocess

import pytest


def write_library(path, major, minor):
    """A Mach-O file for Apple silicon that holds only its LC_BUILD_VERSION."""
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 1, 24, 0, 0)
    path.write_bytes(header + struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 26 << 16, 0))


def test_a_library_for_a_later_macos_than_the_app_claims_stops_the_build(script, tmp_path):
    pytest.importorskip("macholib")
    (tmp_path / "Info.plist").write_text("not a library")
    write_library(tmp_path / "QtCore", 14, 4)
    write_library(tmp_path / "QtCore.abi3.so", 26, 0)
    script("mac_libraries").check(tmp_path)
    write_library(tmp_path / "QtGui", 14, 5)
    with pytest.raises(SystemExit, match=r"\nQtGui needs 14\.5\.0$"):
        script("mac_libraries").check(tmp_path)


@pytest.mark.parametrize(("busy", "tries"), [(0, 1), (2, 3), (9, 10), (10, 10)])
def test_a_busy_hdiutil_is_tried_ten_times(script, tmp_path, monkeypatch, busy, tries):
    programs, pauses = [], []

    def run(command, check=False):
        programs.append(command[0])
        done = subprocess.CompletedProcess(command, int(0 < programs.count("hdiutil") <= busy))
        if check:
            done.check_returncode()
        return done

    monkeypatch.setattr("subprocess.run", run)
    monkeypatch.setattr("time.sleep", pauses.append)
    monkeypatch.setattr("pathlib.Path.symlink_to", lambda *_: None)
    if busy < tries:
        assert script("archives").disk_image(tmp_path / "Pontoon.app").suffix == ".dmg"
    else:
        with pytest.raises(subprocess.CalledProcessError):
            script("archives").disk_image(tmp_path / "Pontoon.app")
    assert (programs, len(pauses)) == (["ditto", *["hdiutil"] * tries], tries - 1)
