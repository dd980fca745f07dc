"""`--indices`."""

import argparse
import os
import re
from pathlib import Path

from pontoon_qt.cli.console import complain
from pontoon_qt.counting.counts import Count, CountError, System
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.index_files import ILLUSTRIOUS, illustrious_18, is_hi_lo, read_index_file
from pontoon_qt.counting.index_fit import fitted
from pontoon_qt.counting.words import index_name
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import quoted, say
from pontoon_qt.options import whole_option
from pontoon_qt.storage.games.rules_text import with_guess

_MOST = 1_000_000


def add_indices_option(parser: argparse.ArgumentParser, default: int, description: str) -> None:
    parser.add_argument(
        "--indices",
        type=_number_or_name,
        default=default,
        metavar=f"N|FILE.csv|{ILLUSTRIOUS}",
        help=description,
    )


def system_from(arguments: argparse.Namespace, count: Count, rules: Rules) -> System:
    """It says which rows of a table this game skips."""
    if isinstance(given := arguments.indices, int):
        return System(count, given)
    lines: dict[Index, int] = {}
    path = Path(os.path.expanduser(given))  # noqa: PTH111 (Path.expanduser can raise)
    if re.sub("[-_ ]", "", given.lower()) == ILLUSTRIOUS.replace("-", ""):
        table = illustrious_18(rules)
        if not is_hi_lo(count, rules):
            complain(say("The Illustrious 18 are for Hi-Lo's true count, and mean little by this count."))
    elif given.strip() and (path.suffix or path.name != given or os.path.lexists(path)):
        table = tuple(lines := read_index_file(path))
    else:
        problem = say(
            "--indices takes a number, a CSV file or {name}, not {text}.",
            name=ILLUSTRIOUS,
            text=quoted(given),
        )
        raise CountError(with_guess(problem, given, [ILLUSTRIOUS]))
    for index, reason in fitted(table, rules).skipped.items():
        play = index_name(index)
        complain(
            say("Line {line} is skipped ({play}): {reason}.", line=lines[index], play=play, reason=reason)
            if lines
            else say("{play} is skipped: {reason}.", play=play, reason=reason)
        )
    return System(count, 0, table=table)


def _number_or_name(text: str) -> int | str:
    is_number = re.fullmatch(r"[-+−\s]*\d[\d\s.,_'’]*([eE][-+]?\d+)?", text)
    return whole_option(0, _MOST)(text) if is_number else text
