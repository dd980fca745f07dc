"""The sound files, and the mixer that plays them."""

import os
import runpy
import subprocess
import sys
import wave
from queue import SimpleQueue

import numpy as np
import pytest

from pontoon_qt.gui.toolkit import audio, mixer
from pontoon_qt.storage.paths import bundled

SOUNDS = bundled("resources", "sounds")
NAMES = ["chips", "deal", "loss", "shuffle", "turn", "win"]


def samples(name, folder=SOUNDS):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, 44_100)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


class Device:
    """One that plays only when a test asks."""

    def __init__(self, stream):
        self.stream, self.closed = stream, False
        next(stream)

    def close(self):
        self.closed = True


@pytest.fixture
def devices(monkeypatch):
    """Each device, as it is opened."""
    opened = SimpleQueue()

    def open_device(stream):
        opened.put(device := Device(stream))
        return device

    monkeypatch.setattr(audio, "open_device", open_device)
    return opened


@pytest.fixture
def player(monkeypatch):
    for limit in ("IDLE_SECONDS", "STALLED_SECONDS", "RETRY_SECONDS", "LATE_SECONDS", "EXIT_SECONDS"):
        monkeypatch.setattr(mixer, limit, 1000)
    # Loaded here, so that the test and the mixer's thread share one copy.
    audio.library()
    player = mixer.Mixer(SOUNDS)
    player.load()
    yield player
    player.close()


def test_the_files_are_what_the_script_makes(tmp_path):
    runpy.run_path(str(SOUNDS / "synthesise.py"))["write_all"](tmp_path)
    for folder in (tmp_path, SOUNDS):
        assert sorted(path.stem for path in folder.glob("*.wav")) == NAMES
    for name in NAMES:
        assert np.abs(samples(name, tmp_path) - samples(name)).max() <= 1 / 32768


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_quiet_and_starts_and_ends_softly(name):
    level = np.abs(samples(name))
    assert 0.05 < level.max() < 1 / 7.9
    millisecond = 44
    assert max(level[:millisecond].max(), level[-millisecond:].max()) < level.max() / 10


def test_sounds_overlap(qtbot, devices, player, monkeypatch):
    player.play("win")
    stream = devices.get().stream
    heard = []
    qtbot.waitUntil(lambda: heard.extend(stream.send(1000)) or bool(heard))
    player.play("deal")
    player.play("chips")
    # Closing waits until both have been taken up.
    monkeypatch.setattr(player, "hush", lambda: None)
    player.close()
    while part := stream.send(882):
        heard.extend(part)
    expected = samples("win")
    for name in ("deal", "chips"):
        expected[1000 : 1000 + len(samples(name))] += samples(name)
    assert heard == pytest.approx(expected, abs=1e-6)


def test_hush_stops_what_is_playing(qtbot, devices, player):
    player.play("win")
    stream = devices.get().stream
    qtbot.waitUntil(lambda: bool(stream.send(10)))
    player.hush()
    assert not stream.send(10)


def test_an_idle_device_is_closed_and_opened_again(qtbot, devices, player, monkeypatch):
    monkeypatch.setattr(mixer, "IDLE_SECONDS", 0)
    for _ in range(2):
        player.play("deal")
        device = devices.get()
        qtbot.waitUntil(lambda device=device: device.closed)


def test_a_device_that_went_away_is_replaced(devices, player, monkeypatch):
    player.play("deal")
    first = devices.get()
    monkeypatch.setattr(mixer, "STALLED_SECONDS", 0)
    player.play("turn")
    second = devices.get()
    player.close()
    assert first.closed and second.closed


def test_a_sound_that_would_be_late_is_left_out(devices, player, monkeypatch):
    monkeypatch.setattr(mixer, "LATE_SECONDS", 0)
    monkeypatch.setattr(player, "hush", lambda: None)
    player.play("deal")
    player.close()
    assert not devices.get().stream.send(10)


def test_no_device_is_sought_once_and_nothing_is_said(player, monkeypatch, capfd):
    miniaudio, tries = audio.library(), []

    def no_device(*_, **__):
        tries.append(os.write(2, b"ALSA lib: cannot find card '0'\n"))
        raise miniaudio.MiniaudioError

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    player.play("deal")
    player.play("win")
    player.close()
    os.write(2, b"a later error")
    assert (len(tries), capfd.readouterr().err) == (1, "a later error")


def test_the_library_plays_without_numpy_and_python_can_end_in_mid_sound():
    script = """
import sys, threading
from pontoon_qt.gui.toolkit import audio, mixer
from pontoon_qt.storage.paths import bundled
playing = threading.Event()
def endless():
    while True:
        playing.set()
        yield 0.0
read = audio.read_sound
audio.read_sound = lambda path: read(path) and endless()
mixer.LATE_SECONDS = 1000
player = mixer.Mixer(bundled("resources", "sounds"))
player.load()
player.play("win")
playing.wait()
print("numpy" in sys.modules, "urllib.request" in sys.modules)
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "False False\n", "")
