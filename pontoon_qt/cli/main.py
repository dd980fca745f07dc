"""`pontoon-cli`: chooses the command, and turns every expected failure into one message."""

import errno
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

_BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with _unwinding_on_signals():
            return _run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """SIGTERM and SIGHUP unwind as Ctrl-C does, which closes the history, and then end the process."""
    received: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        # A terminal that closes may signal twice, and the second must not cut the unwinding short.
        if not received:
            received.append(number)
            # Output that nobody reads any more must not hold up the end.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            raise KeyboardInterrupt

    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    heeded = [number for number in endings if signal.getsignal(number) == signal.SIG_DFL]
    try:
        for number in heeded:
            signal.signal(number, unwind)
        yield
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])


def _run(argv: Sequence[str] | None) -> int:
    # Imported here, so that Ctrl-C is quiet while the program is still loading.
    from pontoon_qt.cli import backups, console, history, odds, packs, players, review
    from pontoon_qt.cli.counting import commands as counting
    from pontoon_qt.cli.play import command as play
    from pontoon_qt.model.errors import PontoonError
    from pontoon_qt.model.sentences import say, speak
    from pontoon_qt.options import new_parser
    from pontoon_qt.storage.files import cause

    console.prepare()
    speak(players.voice_for(sys.argv[1:] if argv is None else argv))
    parser = new_parser("pontoon-cli", say("Pontoon and Blackjack in the terminal."))
    commands = parser.add_subparsers(title=say("commands"), metavar="COMMAND", required=True)
    for module in (play, packs, history, backups, odds, counting, review):
        module.add_commands(commands)
    players.add_option(parser)
    try:
        try:
            arguments = parser.parse_args(argv)
            players.refuse_stranger(arguments)
            arguments.run(arguments)
        finally:
            sys.stdout.flush()
    except PontoonError as error:
        console.complain(f"pontoon-cli: {error}")
        return _BAD_INPUT
    except OSError as error:
        # Windows calls a closed pipe an invalid argument.
        invalid = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        closed_pipe = invalid or isinstance(error, BrokenPipeError)
        if not closed_pipe:
            where = error.filename or say("standard output")
            console.complain(f"pontoon-cli: {where}: {cause(error)}")
        # Python flushes the streams again on the way out, and would report the failure once more.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return 0 if closed_pipe else _BAD_INPUT
    return 0


if __name__ == "__main__":
    sys.exit(main())
