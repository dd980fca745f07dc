"""`indices`."""

import argparse
import json

from pontoon_qt.cli.console import Commands, complain, not_negative
from pontoon_qt.cli.counting.options import add_count_option
from pontoon_qt.counting.catalogue import load_count
from pontoon_qt.counting.playbook import ANY_SIZE, Index, indices
from pontoon_qt.counting.words import indices_lines, no_indices, sizes_label
from pontoon_qt.options import add_rules_options, house_rules_from


def add_commands(commands: Commands) -> None:
    summary = "the counts at which the best move changes"
    parser = commands.add_parser("indices", help=summary, description=summary)
    add_rules_options(parser)
    add_count_option(parser)
    parser.add_argument("--top", type=not_negative, metavar="N", help="only the N most valuable")
    parser.add_argument("--json", action="store_true", help="print a JSON line for each index")
    parser.set_defaults(run=_indices)


def _indices(arguments: argparse.Namespace) -> None:
    rules, count = house_rules_from(arguments), load_count(arguments.count)
    if not rules.shuffle_after_cards:
        (complain if arguments.json else print)(no_indices())
        return
    found = indices(rules, count)[: arguments.top]
    for line in map(_json, found) if arguments.json else indices_lines(found, count, rules):
        print(line)


def _json(index: Index) -> str:
    place = {"section": index.section, "hand": index.hand, "up": index.up}
    cards = {} if index.sizes == ANY_SIZE else {"cards": sizes_label(index.sizes)}
    return json.dumps(place | cards | {"at": index.at, "move": index.move, "else": index.otherwise})
