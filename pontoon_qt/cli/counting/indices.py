"""`indices`."""

import argparse
import json
from collections.abc import Sequence

from pontoon_qt.cli.console import complain, not_negative
from pontoon_qt.cli.counting.index_option import add_indices_option, system_from
from pontoon_qt.counting.catalogue import count_for
from pontoon_qt.counting.counts import MOST_INDICES, System
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.index_files import to_csv
from pontoon_qt.counting.index_rows import fields_of
from pontoon_qt.counting.playbook import in_force
from pontoon_qt.counting.words import how_it_runs, index_name, move_word, no_indices, signed
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.options import house_rules_from


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--top", type=not_negative, metavar="N", help=say("only the N most valuable"))
    add_indices_option(parser, MOST_INDICES, say("a table to show as this game plays it, in place of ours"))
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help=say("print a JSON line for each index"))
    form.add_argument("--csv", action="store_true", help=say("print a table that --indices reads"))
    parser.set_defaults(run=_indices)


def _indices(arguments: argparse.Namespace) -> None:
    rules = house_rules_from(arguments)
    system = system_from(arguments, count_for(arguments.count, rules), rules)
    found = in_force(rules, system)[: arguments.top]
    if has_none := system.table is None and not rules.shuffle_after_cards:
        (complain if arguments.json or arguments.csv else print)(no_indices())
    if arguments.csv:
        print(to_csv(found), end="")
    elif arguments.json:
        for index in found:
            print(json.dumps(fields_of(index)))
    elif not has_none:
        print(*_lines(found, system, rules), sep="\n")


def _lines(found: Sequence[Index], system: System, rules: Rules) -> list[str]:
    """Only ours have a gain."""
    count, game = short_title(system.count.title), short_title(rules.title)
    ours = system.table is None
    rows = [(say("Hand"), say("Index"), say("Or more"), say("Below"), say("Gain"))]
    for each in found:
        move, other = (move_word(move, each, rules) for move in each.moves)
        rows.append((index_name(each), signed(each.at), move, other, f"{each.gain * 100:.4f}"))
    hands, ats, moves, others, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    words = max(9, moves, others)
    lines = [
        f"{hand:<{hands}}  {at:>{ats}}  {move:<{words}}  {other:<{words}}  {gain * ours:>6}".rstrip()
        for hand, at, move, other, gain in rows
    ]
    how = how_it_runs(system.count, rules)
    if not ours:
        return [say("The table's indices, for {system} in {game}.", system=count, game=game), how, "", *lines]
    note = say("The gain is in units for 100 rounds, at bets from 1 to 12 units.")
    return [
        say("{system} indices for {game}, most valuable first.", system=count, game=game),
        how,
        "",
        *lines,
        "",
        note,
    ]
