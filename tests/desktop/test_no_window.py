"""When no window can open, the player is told what to do and Qt does not abort."""

import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def complaint(player, **environment):
    status, output, errors = player.run("pontoon", env=environment)
    assert (status, output) == (2, "")
    assert errors.startswith("pontoon: ") and errors.endswith("pontoon-cli play\n")
    return errors


def test_no_display(player):
    assert "There is no display" in complaint(player)


@pytest.mark.usefixtures("desktop")
@pytest.mark.parametrize("variable", ["DISPLAY", "WAYLAND_DISPLAY"])
def test_a_dead_display(player, tmp_path, variable):
    del player.environment["DISPLAY"]
    # A socket's path and not a number, which another server might be using.
    dead = f"{tmp_path}/:0"
    assert f"{dead!r} cannot be opened" in complaint(player, **{variable: dead})


@pytest.mark.usefixtures("desktop")
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-randr.so.0"], ids=["for Qt", "for its X plugin"])
def test_a_missing_library_is_named(player, tmp_path, library):
    # The loader stops at the first file of that name, so an empty one hides the system's.
    (tmp_path / library).touch()
    errors = complaint(player, LD_LIBRARY_PATH=str(tmp_path))
    assert f"missing or damaged: {library}\n" in errors
    assert "sudo apt install" in errors
