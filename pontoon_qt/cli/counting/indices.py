"""`indices`."""

import argparse
import json
from collections.abc import Sequence

from pontoon_qt.cli.console import complain, not_negative
from pontoon_qt.counting.catalogue import load_count
from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.index import ANY_SIZE, Index
from pontoon_qt.counting.playbook import indices
from pontoon_qt.counting.words import how_it_runs, index_name, no_indices, signed, sizes_label
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.options import house_rules_from


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--top", type=not_negative, metavar="N", help="only the N most valuable")
    parser.add_argument("--json", action="store_true", help="print a JSON line for each index")
    parser.set_defaults(run=_indices)


def _indices(arguments: argparse.Namespace) -> None:
    rules, count = house_rules_from(arguments), load_count(arguments.count)
    if not rules.shuffle_after_cards:
        (complain if arguments.json else print)(no_indices())
        return
    found = indices(rules, count)[: arguments.top]
    for line in map(_json, found) if arguments.json else _lines(found, count, rules):
        print(line)


def _json(index: Index) -> str:
    place = {"section": index.section, "hand": index.hand, "up": index.up}
    cards = {} if index.sizes == ANY_SIZE else {"cards": sizes_label(index.sizes)}
    return json.dumps(place | cards | {"at": index.at, "move": index.move, "else": index.otherwise})


def _lines(found: Sequence[Index], count: Count, rules: Rules) -> list[str]:
    heading = say(
        "{count} indices for {game}, most valuable first.",
        count=short_title(count.title),
        game=short_title(rules.title),
    )
    rows = [
        (
            index_name(each),
            signed(each.at),
            each.move.word(rules),
            each.otherwise.word(rules),
            f"{each.gain * 100:.4f}",
        )
        for each in found
    ]
    rows.insert(0, (say("Hand"), say("Index"), say("Or more"), say("Below"), say("Gain")))
    width = max(len(row[0]) for row in rows)
    lines = [
        f"{hand:<{width}}  {at:>5}  {move:<9}  {other:<9}  {gain:>6}" for hand, at, move, other, gain in rows
    ]
    note = say("The gain is in units for 100 rounds, at bets from 1 to 12 units.")
    return [heading, how_it_runs(count, rules), "", *lines, "", note]
