"""`pontoon-cli`: chooses the command, and turns every expected failure into one message."""

import os
import sys
from collections.abc import Sequence

from pontoon_qt.cli import console, history, odds, packs, play, review
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.play.options import new_parser
from pontoon_qt.storage.files import cause

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    parser = new_parser("pontoon-cli", "Pontoon and Blackjack in the terminal.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (play, packs, history, odds, review):
        module.add_commands(commands)
    try:
        arguments = parser.parse_args(argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except PontoonError as error:
        console.complain(f"pontoon-cli: {error}")
        return 2
    except OSError as error:
        # Python flushes standard output again on the way out, and would report the failure once more.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            console.complain(f"pontoon-cli: {error.filename or 'standard output'}: {cause(error)}")
            return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
