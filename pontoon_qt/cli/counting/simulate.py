"""`simulate`."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from pontoon_qt.cli.console import ProgressLine, complain
from pontoon_qt.cli.counting.index_option import add_indices_option, system_from
from pontoon_qt.counting import simulator_words as words
from pontoon_qt.counting.catalogue import count_for
from pontoon_qt.counting.count_text import parse_best, parse_ramp, ramp_to_text
from pontoon_qt.counting.counts import USUAL_INDICES, System
from pontoon_qt.counting.figures import Figures
from pontoon_qt.counting.playbook import playbook
from pontoon_qt.counting.ramps import Ramp
from pontoon_qt.counting.simulating import USUAL_ROUNDS, simulation
from pontoon_qt.model.amounts import AmbiguousAmountError, AmountError, read_amount
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import quoted, say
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
_LONGEST_TRIP = 1_000_000_000_000
_BANKROLL = amount_option("0.01", "1_000_000_000_000")


class _Asked(NamedTuple):
    bankroll: float | None
    risk: float | None
    trip: int | None


def add_options(parser: argparse.ArgumentParser) -> None:
    add_indices_option(
        parser,
        USUAL_INDICES,
        say(
            "play the N most valuable indices (default 18), a table of your own, or Don"
            " Schlesinger's; 0 is the plain chart, never insuring"
        ),
    )
    parser.add_argument(
        "--ramp",
        default=ramp_to_text(Ramp()),
        help=say(
            "COUNT:UNITS pairs, as in 0:1,1:2,2:4 or -4:1,0:4; or best:1-12 to find the best"
            " within those units (default: a flat 1)"
        ),
    )
    parser.add_argument(
        "--rounds",
        type=whole_option(1, _MOST_ROUNDS),
        default=USUAL_ROUNDS,
        metavar="N",
        help=say("play at least N rounds (default 10 million)"),
    )
    parser.add_argument(
        "--bankroll",
        type=lambda text: float(_BANKROLL(text)),
        metavar="N",
        help=say("in units, for the risk of ruin"),
    )
    parser.add_argument(
        "--risk",
        type=_risk,
        metavar="P",
        help=say("a risk of ruin such as 0.05 or 5%, for the bankroll that it needs"),
    )
    parser.add_argument(
        "--trip",
        type=whole_option(1, _LONGEST_TRIP),
        metavar="N",
        help=say("rounds, for the chance of losing the --bankroll within them"),
    )
    add_seed_option(parser)
    parser.add_argument("--json", action="store_true", help=say("print JSON"))
    parser.set_defaults(run=_simulate)


def _risk(text: str) -> float:
    figure = text.strip().removesuffix("%")
    try:
        risk = float(read_amount(figure) / (1 if figure == text.strip() else 100))
    except AmbiguousAmountError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    except AmountError:
        risk = 0
    if not 0 < risk < 1:
        raise argparse.ArgumentTypeError(
            say("{text} is not a chance above 0 and below 1, such as 0.05 or 5%", text=quoted(text))
        )
    return risk


def _simulate(arguments: argparse.Namespace) -> None:
    rules = house_rules_from(arguments)
    system = system_from(arguments, count_for(arguments.count, rules), rules)
    limits = parse_best(arguments.ramp)
    ramp = Ramp() if limits else parse_ramp(arguments.ramp)
    pricing = _run(rules, system, arguments.rounds, arguments.seed)
    figures = pricing.figures(pricing.best_ramp(*limits) if limits else ramp)
    if system.indices and not rules.shuffle_after_cards:
        complain(words.plays_the_chart())
    if figures.lumped:
        complain(words.lumped_warning(figures))
    if arguments.trip and arguments.bankroll is None:
        complain(say("The chance of ruin on a trip needs --bankroll too."))
    asked = _Asked(arguments.bankroll, arguments.risk, arguments.trip)
    if arguments.json:
        print(json.dumps(_record(pricing, figures, asked), allow_nan=False))
    else:
        print(*_lines(pricing, figures, rules, system, limits, asked), sep="\n")


def _run(rules: Rules, system: System, rounds: int, seed: int | None) -> "Pricing":
    progress = ProgressLine()
    with closing(simulation(rules, system, rounds, seed)) as run:
        for pricing in run:
            if sys.stderr.isatty() and pricing.rounds < rounds:
                progress(say("Simulating…"), pricing.rounds / rounds)
    return pricing


def _record(pricing: "Pricing", figures: Figures, asked: _Asked) -> dict[str, object]:
    bankroll, risk, trip = asked
    kelly, needed = figures.kelly_bankroll, figures.bankroll_needed(risk) if risk else None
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
        "kelly_bankroll": kelly.value if kelly else None,
        "bankroll_needed": needed.value if needed else None,
        "trip_ruin": figures.trip_ruin(bankroll, trip).value if bankroll and trip else None,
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
    asked: _Asked,
) -> Iterator[str]:
    yield words.units_sentence(figures, asked.bankroll)
    if outlook := words.outlook_sentence(figures, pricing.outlook(figures.ramp, limits), rules):
        yield outlook
    yield from words.bankroll_sentences(figures, *asked)
    indices = len(playbook(rules, system).indices)
    yield from ("", words.heading_line(figures, rules, system.count, indices))
    if depth := penetration(vars(rules)):
        yield depth
    yield words.alone_at_the_table()
    yield from words.figure_lines(figures, asked.bankroll)
    if figures.ramp.flat and not indices:
        yield from ("", edge_as_dealt(pricing.figures(Ramp()).ev), words.edge_off_the_top(edge(rules)))
    yield from ("", *words.count_lines(pricing.by_count, figures.ramp, system.count.divided(rules)))
