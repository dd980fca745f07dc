"""Plays short sounds over each other. The caller never waits, and with no device nothing happens."""

import atexit
import threading
from array import array
from collections import deque
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic

from pontoon_qt.gui.toolkit import audio

_MOST_VOICES = 8
# How long the device stays open with nothing to play.
IDLE_SECONDS = 5.0
# A device that asks for no samples for this long has gone away. miniaudio does not always notice.
STALLED_SECONDS = 1.5
# How long to wait before looking again for a missing device.
RETRY_SECONDS = 30.0
# A sound that would be later than this is left out.
LATE_SECONDS = 0.3
# The longest that a stuck device may hold up the exit.
EXIT_SECONDS = 0.5


class Mixer:
    def __init__(self, folder: Path) -> None:
        """The sounds are the folder's WAV files, by name."""
        self._folder = folder
        # What every sample is multiplied by.
        self.gain = 1.0
        self._voices: deque[Iterator[float]] = deque(maxlen=_MOST_VOICES)
        # A sound and when it was asked for, or None to end.
        self._requests: SimpleQueue[tuple[str, float] | None] = SimpleQueue()
        self._fed_at = 0.0
        self._thread = threading.Thread(target=self._serve, name="mixer", daemon=True)

    def load(self) -> None:
        """Get ready, in the background. The device stays closed until there is something to play."""
        if self._thread.ident is None:
            self._thread.start()
            # The device calls into Python, so it must stop before Python does.
            atexit.register(self.close)

    def play(self, name: str) -> None:
        if self._thread.is_alive():
            self._requests.put((name, monotonic()))

    def hush(self) -> None:
        self._voices.clear()

    def close(self) -> None:
        atexit.unregister(self.close)
        if self._thread.is_alive():
            self._requests.put(None)
            self._thread.join(EXIT_SECONDS)

    def _serve(self) -> None:
        try:
            sounds = {path.stem: audio.read_sound(path) for path in self._folder.glob("*.wav")}
        except ImportError:
            return
        device, retry_at = None, 0.0
        while True:
            try:
                request = self._requests.get(timeout=IDLE_SECONDS if device else None)
                idle = False
            except Empty:
                request, idle = None, True
            if device and not (request and monotonic() - self._fed_at < STALLED_SECONDS):
                device.close()
                device = None
                self.hush()
            if request:
                name, asked_at = request
                if not device and asked_at >= retry_at:
                    device = audio.open_device(self._mix())
                    self._fed_at = monotonic()
                    retry_at = asked_at if device else asked_at + RETRY_SECONDS
                if device and monotonic() - asked_at < LATE_SECONDS:
                    self._voices.append(iter(sounds[name]))
            elif not idle:
                return

    def _mix(self) -> audio.Stream:
        """Runs on the device's own thread."""
        count = yield b""
        while True:
            self._fed_at = monotonic()
            parts = [islice(voice, count) for voice in self._voices.copy()]
            count = yield array(
                "f", (self.gain * sum(samples) for samples in zip_longest(*parts, fillvalue=0.0))
            )
