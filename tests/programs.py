"""Running `pontoon-cli` for real, in a process of its own."""

import subprocess
import sys
from contextlib import contextmanager

from tests.helpers import DATA

PROGRAM = (sys.executable, "-m", "pontoon_qt.cli.main")


@contextmanager
def started(*arguments, program=PROGRAM, **options):
    """The running program, with a pipe for each stream that is not given. It never outlives the test."""
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*program, *map(str, arguments)]
    # On Windows, a pipe gets sentences in the system's code page.
    text = {"encoding": "utf-8", "errors": "replace"}
    with subprocess.Popen(command, cwd=DATA.parents[1], **text | streams | options) as process:
        try:
            yield process
        finally:
            process.kill()


def send(process, *lines):
    process.stdin.write("".join(f"{line}\n" for line in lines))
    process.stdin.flush()
