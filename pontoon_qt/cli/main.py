"""`pontoon-cli`: chooses the command, and turns every expected failure into one message."""

import os
import sys
from collections.abc import Sequence

_BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _run(argv: Sequence[str] | None) -> int:
    # Imported here, so that Ctrl-C is quiet while the program is still loading.
    from pontoon_qt.cli import backups, console, history, odds, packs, play, review
    from pontoon_qt.model.errors import PontoonError
    from pontoon_qt.play.options import new_parser
    from pontoon_qt.storage.files import cause

    console.prepare()
    parser = new_parser("pontoon-cli", "Pontoon and Blackjack in the terminal.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (play, packs, history, backups, odds, review):
        module.add_commands(commands)
    try:
        try:
            arguments = parser.parse_args(argv)
            arguments.run(arguments)
        finally:
            sys.stdout.flush()
    except PontoonError as error:
        console.complain(f"pontoon-cli: {error}")
        return _BAD_INPUT
    except OSError as error:
        closed_pipe = isinstance(error, BrokenPipeError)
        if not closed_pipe:
            console.complain(f"pontoon-cli: {error.filename or 'standard output'}: {cause(error)}")
        # Python flushes the streams again on the way out, and would report the failure once more.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return 0 if closed_pipe else _BAD_INPUT
    return 0


if __name__ == "__main__":
    sys.exit(main())
