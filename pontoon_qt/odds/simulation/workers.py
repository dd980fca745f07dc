"""Processes that play groups. Threads would spend their time waiting for each other to let go of Python.

The package has no `multiprocessing`, whose workers would also outlive a parent that was killed.
These end when their pipes close.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock
from typing import IO, cast

from pontoon_qt.odds.exact.multisets import Floats
from pontoon_qt.odds.simulation.batches import Batches

_NICENESS = 10


class Worker:
    """Its process starts when it is first wanted. If that cannot start, or is killed, groups are played here."""

    def __init__(self, batches: Batches) -> None:
        self._batches = batches
        self._process: subprocess.Popen[bytes] | None = None
        self._starting, self._lost = Lock(), False

    def play(self, group: int, shoes: int, stop: Event) -> Floats:
        if not self._lost:
            try:
                return self._ask(group, shoes, stop)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._lost = True
        return self._batches.play(group, shoes, stop)

    def kill(self) -> None:
        """Call only once `stop` is set. Any thread may."""
        with self._starting:
            if self._process:
                self._process.kill()

    def close(self) -> None:
        """Call only after `kill`, when no thread is using it."""
        if self._process:
            self._process.wait()
            for pipe in filter(None, (self._process.stdin, self._process.stdout)):
                with suppress(OSError):
                    pipe.close()

    def _ask(self, group: int, shoes: int, stop: Event) -> Floats:
        with self._starting:
            if stop.is_set():
                raise InterruptedError
            first = [] if self._process else [self._batches]
            process = self._process = self._process or _start()
        _send(cast("IO[bytes]", process.stdin), *first, (group, shoes))
        return cast("Floats", pickle.load(cast("IO[bytes]", process.stdout)))


def serve() -> None:
    """What the process does."""
    batches = pickle.load(sys.stdin.buffer)
    with suppress(EOFError):
        while True:
            _send(sys.stdout.buffer, batches.play(*pickle.load(sys.stdin.buffer), Event()))


def _start() -> "subprocess.Popen[bytes]":
    program = Path(sys.executable)
    if getattr(sys, "frozen", False):
        # resources/packaging/start_console.py answers to this.
        command = [str(program.with_stem("pontoon-cli")), "--simulation-worker"]
    else:
        command = [str(program), "-P", "-m", __name__]
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    process = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # Ctrl-C reaches the workers too.
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        creationflags=flags,
    )
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS)
    return process


def _send(pipe: IO[bytes], *things: object) -> None:
    for thing in things:
        # This protocol writes an array without copying it first.
        pickle.dump(thing, pipe, protocol=5)
    pipe.flush()


if __name__ == "__main__":
    serve()
