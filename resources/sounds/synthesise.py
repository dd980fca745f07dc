"""Makes the game's sounds: `python resources/sounds/synthesise.py [FOLDER]`."""

import sys
import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
RATE = 44_100
_FADE_SECONDS = 0.004


def deal() -> Samples:
    """A card slides over cloth, and settles."""
    slide = _noise(1, 0.17, 900, 4200) * _swell(0.17, peak_at=0.045)
    return _mix((0, 0.6, slide), (0.115, 1, _pat(2)))


def turn() -> Samples:
    """A card's edge is lifted, and it is laid over."""
    lift = _noise(3, 0.15, 1400, 5200) * _swell(0.15, peak_at=0.09)
    snap = _noise(4, 0.07, 1100, 3800) * _strike(0.07, 0.009)
    return _mix((0, 0.3, lift), (0.13, 1, snap), (0.15, 0.7, _pat(5)))


def chips() -> Samples:
    """Clay chips knock together as a stack is set down."""
    knocks = [(0, 0.6, 1.0), (0.07, 1, 1.09), (0.125, 0.65, 0.95), (0.165, 0.4, 1.04), (0.19, 0.2, 1.0)]
    return _mix(*((start, gain, _chip(10 + n, pitch)) for n, (start, gain, pitch) in enumerate(knocks)))


def shuffle() -> Samples:
    """A riffle that gathers pace, and the pack squared up."""
    shares = np.linspace(0, 1, 24)
    starts = 0.42 * shares**0.8 + 0.005 * _random(20, len(shares))
    gains = (0.35 + 0.65 * np.sin(np.pi * shares)) * (0.7 + 0.3 * _random(21, len(shares)))
    flicks = [_noise(30 + n, 0.04, 1000, 4500) * _strike(0.04, 0.005) for n in range(len(shares))]
    air = _noise(22, 0.55, 500, 2600) * _swell(0.55, peak_at=0.3)
    return _mix(*zip(starts, gains, flicks, strict=True), (0, 0.22, air), (0.52, 0.9, _pat(23)))


def win() -> Samples:
    """A rising major chord on soft bars: C, E, G, C."""
    notes = [(0, 0.7, 523.25), (0.085, 0.75, 659.26), (0.17, 0.8, 783.99), (0.27, 0.8, 1046.5)]
    return _mix(*((start, gain, _bar(pitch, attack=0.008, brightness=0.14)) for start, gain, pitch in notes))


def loss() -> Samples:
    """Two low notes of the same chord, falling: a shrug, with no discord."""
    notes = [(0, 1, 392.0), (0.17, 0.85, 329.63)]
    return _mix(*((start, gain, _bar(pitch, attack=0.03, brightness=0.05)) for start, gain, pitch in notes))


# Each sound's peak in decibels below full scale. All six at once still cannot clip.
PEAKS = {deal: -20, turn: -19, chips: -20, shuffle: -20, win: -18, loss: -24}


def write_all(folder: Path) -> None:
    for make, peak in PEAKS.items():
        samples = make()
        fade = np.sin(np.pi / 2 * np.minimum(1, np.arange(len(samples)) / RATE / _FADE_SECONDS)) ** 2
        samples = _unit(samples * fade * fade[::-1]) * 10 ** (peak / 20)
        with wave.open(str(folder / f"{make.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())


def _pat(seed: int) -> Samples:
    return _noise(seed, 0.09, 180, 800) * _strike(0.09, 0.014, attack=0.004)


def _chip(seed: int, pitch: float) -> Samples:
    modes = [(2150, 1, 0.009), (3370, 0.6, 0.007), (5100, 0.25, 0.004)]
    ring = [(0, gain, _tone(pitch * hertz, 0.07) * _strike(0.07, decay)) for hertz, gain, decay in modes]
    return _mix(*ring, (0, 0.9, _noise(seed, 0.07, 600, 3500) * _strike(0.07, 0.005)))


def _bar(pitch: float, attack: float, brightness: float) -> Samples:
    partials = [(1, 1, 0.16), (2, brightness, 0.1), (4, brightness / 2, 0.04)]
    return _mix(
        *((0, gain, _tone(n * pitch, 0.8) * _strike(0.8, decay, attack)) for n, gain, decay in partials)
    )


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _tone(hertz: float, seconds: float) -> Samples:
    return np.sin(2 * np.pi * hertz * _times(seconds))


def _random(seed: int, count: int) -> Samples:
    # NumPy keeps this generator's numbers the same in every version.
    return np.random.RandomState(seed).random_sample(count)


def _noise(seed: int, seconds: float, low: float, high: float) -> Samples:
    """Noise that falls away gently outside a band."""
    count = len(_times(seconds))
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    band = (hertz / low) ** 2 / np.sqrt((1 + (hertz / low) ** 4) * (1 + (hertz / high) ** 6))
    return _unit(np.fft.irfft(np.fft.rfft(_random(seed, count) - 0.5) * band, count))


def _swell(seconds: float, peak_at: float) -> Samples:
    return np.sin(np.interp(_times(seconds), [0, peak_at, seconds], [0, np.pi / 2, np.pi])) ** 2


def _strike(seconds: float, decay: float, attack: float = 0.002) -> Samples:
    """A rounded rise, then a decay that ends at nothing."""
    times = _times(seconds)
    edges = np.interp(times, [0, attack, 0.6 * seconds, seconds], [0, np.pi / 2, np.pi / 2, np.pi])
    return _unit(np.sin(edges) ** 2 * np.exp(-times / decay))


def _mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its gain and its samples."""
    placed = [np.pad(gain * samples, (round(start * RATE), 0)) for start, gain, samples in parts]
    total = np.zeros(max(map(len, placed)))
    for samples in placed:
        total[: len(samples)] += samples
    return total


def _unit(samples: Samples) -> Samples:
    return samples / float(np.abs(samples).max())


if __name__ == "__main__":
    write_all(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
