"""The computer's sound device, through miniaudio. Any of this may block, so it is not for the GUI thread."""

import builtins
import os
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import Any, Protocol

_RATE = 44_100
# Longer than the window keeps Python to itself when it draws a deal, so that no sound breaks up.
_PERIOD_MILLISECONDS = 40
_BACK_ENDS = "wasapi dsound coreaudio pulseaudio alsa"
# miniaudio imports these for features that we do not use. They would cost the window time and memory.
_UNWANTED = ("numpy", "urllib.request")

# Is sent a number of samples, and yields at most so many.
Stream = Generator[Sequence[float], int, None]


class Device(Protocol):
    def close(self) -> None: ...


def read_sound(path: Path) -> Sequence[float]:
    """A mono WAV file at the device's rate."""
    samples: Sequence[float] = library().wav_read_f32(path.read_bytes()).samples
    return samples


def open_device(stream: Stream) -> Device | None:
    """A device that is playing the stream, or None if there is none to be had."""
    miniaudio, names = library(), (os.environ.get("PONTOON_AUDIO") or _BACK_ENDS).upper().split()
    if not (back_ends := [back_end for back_end in miniaudio.Backend if back_end.name in names]):
        return None
    next(stream)
    with _standard_error_hidden():
        try:
            device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=_RATE,
                buffersize_msec=_PERIOD_MILLISECONDS,
                backends=back_ends,
                app_name="Pontoon",
            )
            device.start(stream)
        except miniaudio.MiniaudioError:
            return None
    playing: Device = device
    return playing


@cache
def library() -> Any:
    """miniaudio, with None for its unwanted imports. Masking them in sys.modules would hit other threads."""

    def import_wanted(name: str, *details: Any) -> object:
        return None if name in _UNWANTED else __import__(name, *details)

    spec = find_spec("miniaudio")
    if not (spec and spec.loader):
        raise ModuleNotFoundError("miniaudio")
    module = module_from_spec(spec)
    vars(module)["__builtins__"] = vars(builtins) | {"__import__": import_wanted}
    spec.loader.exec_module(module)
    return module


@contextmanager
def _standard_error_hidden() -> Iterator[None]:
    """ALSA and PulseAudio complain from C, straight to descriptor 2."""
    if sys.__stderr__ is None:
        # The program began without one, so the number may now belong to some other file.
        yield
        return
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
