"""`simulate`."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from pontoon_qt.cli.console import ProgressLine, complain
from pontoon_qt.counting import simulator_words as words
from pontoon_qt.counting.catalogue import load_count
from pontoon_qt.counting.count_text import parse_best, parse_ramp, ramp_to_text
from pontoon_qt.counting.counts import USUAL_INDICES, System
from pontoon_qt.counting.figures import Figures
from pontoon_qt.counting.playbook import playbook
from pontoon_qt.counting.ramps import Ramp
from pontoon_qt.counting.simulating import USUAL_ROUNDS, simulation
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.estimates import edge_as_dealt
from pontoon_qt.narration.rule_terms import penetration
from pontoon_qt.odds.solver import edge
from pontoon_qt.options import (
    add_seed_option,
    amount_option,
    house_rules_from,
    whole_option,
)

if TYPE_CHECKING:
    from pontoon_qt.counting.pricing import Pricing

_MOST_ROUNDS = 100_000_000_000
_MOST_INDICES = 1_000_000
_BANKROLL = amount_option("0.01", "1_000_000_000_000")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--indices",
        type=whole_option(0, _MOST_INDICES),
        default=USUAL_INDICES,
        metavar="N",
        help="play the N most valuable indices (default 18); 0 is the plain chart, never insuring",
    )
    parser.add_argument(
        "--ramp",
        default=ramp_to_text(Ramp()),
        help="COUNT:UNITS pairs, as in 0:1,1:2,2:4 or -4:1,0:4; or best:1-12 to find the best"
        " within those units (default: a flat 1)",
    )
    parser.add_argument(
        "--rounds",
        type=whole_option(1, _MOST_ROUNDS),
        default=USUAL_ROUNDS,
        metavar="N",
        help="play at least N rounds (default 10 million)",
    )
    parser.add_argument(
        "--bankroll",
        type=lambda text: float(_BANKROLL(text)),
        metavar="N",
        help="in units, for the risk of ruin",
    )
    add_seed_option(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=_simulate)


def _simulate(arguments: argparse.Namespace) -> None:
    rules, system = house_rules_from(arguments), System(load_count(arguments.count), arguments.indices)
    limits = parse_best(arguments.ramp)
    ramp = Ramp() if limits else parse_ramp(arguments.ramp)
    pricing = _run(rules, system, arguments.rounds, arguments.seed)
    figures = pricing.figures(pricing.best_ramp(*limits) if limits else ramp)
    if system.indices and not rules.shuffle_after_cards:
        complain(words.plays_the_chart())
    if figures.lumped:
        complain(words.lumped_warning(figures))
    if arguments.json:
        print(json.dumps(_record(pricing, figures, arguments.bankroll), allow_nan=False))
    else:
        print(*_lines(pricing, figures, rules, system, limits, arguments.bankroll), sep="\n")


def _run(rules: Rules, system: System, rounds: int, seed: int | None) -> "Pricing":
    progress = ProgressLine()
    with closing(simulation(rules, system, rounds, seed)) as run:
        for pricing in run:
            if sys.stderr.isatty() and pricing.rounds < rounds:
                progress(say("Simulating…"), pricing.rounds / rounds)
    return pricing


def _record(pricing: "Pricing", figures: Figures, bankroll: float | None) -> dict[str, object]:
    return {
        "rounds": figures.rounds,
        "ev": figures.ev.value,
        "ev_se": figures.ev.error,
        "sd": figures.sd.value,
        "average_bet": figures.average_bet.value,
        "ramp": ramp_to_text(figures.ramp),
        "n0": figures.n0.value if figures.n0 else None,
        "score": figures.score.value if figures.score else None,
        "ruin": None if bankroll is None else figures.ruin(bankroll).value,
        "counts": [
            {"count": each.at, "frequency": each.frequency, "ev": each.ev.value, "variance": each.variance}
            for each in pricing.by_count
        ],
    }


def _lines(
    pricing: "Pricing",
    figures: Figures,
    rules: Rules,
    system: System,
    limits: tuple[int, int] | None,
    bankroll: float | None,
) -> Iterator[str]:
    yield words.units_sentence(figures, bankroll)
    if outlook := words.outlook_sentence(figures, pricing.outlook(figures.ramp, limits), rules):
        yield outlook
    indices = len(playbook(rules, system).indices)
    yield from ("", words.heading_line(figures, rules, system.count, indices))
    if depth := penetration(vars(rules)):
        yield depth
    yield from words.figure_lines(figures, bankroll)
    if figures.ramp.flat and not indices:
        yield from ("", edge_as_dealt(pricing.figures(Ramp()).ev), words.edge_off_the_top(edge(rules)))
    yield from ("", *words.count_lines(pricing.by_count, figures.ramp, system.count.divided(rules)))
