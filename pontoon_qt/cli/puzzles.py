"""`pack solve`: a pack file's goal as a puzzle."""

import argparse
import json
from pathlib import Path

from pontoon_qt.challenges.solving import CLASSIC, MOST_ROUNDS, USUAL_ROUNDS, Solver
from pontoon_qt.cli.console import Commands
from pontoon_qt.model.sentences import say
from pontoon_qt.options import whole_option
from pontoon_qt.packs.files import read_pack_file


def add_action(actions: Commands) -> None:
    parser = actions.add_parser(
        "solve", help=say("print the most wins that a pack allows in classic Pontoon")
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument(
        "--rounds",
        type=whole_option(1, MOST_ROUNDS),
        default=USUAL_ROUNDS,
        metavar="N",
        help=say(
            "1 to {most_rounds}; {usual_rounds} if left out",
            most_rounds=MOST_ROUNDS,
            usual_rounds=USUAL_ROUNDS,
        ),
    )
    parser.add_argument("--json", action="store_true", help=say("print one line of JSON"))
    parser.set_defaults(run=_solve)


def _solve(arguments: argparse.Namespace) -> None:
    from pontoon_qt.challenges.words import best_line

    solver, rounds = Solver(read_pack_file(arguments.file, 1).cards), arguments.rounds
    best = solver.best(rounds)
    if arguments.json:
        print(json.dumps({"rounds": rounds, "wins": best.wins, "ways": best.ways, "moves": best.line}))
        return
    print(best_line(best))
    dealt = 0
    for number, moves in enumerate(best.line, 1):
        ending = next(each for each in solver.endings(dealt) if each.moves == moves)
        dealt, made = ending.dealt, ", ".join(move.word(CLASSIC) for move in moves) or say("no move to make")
        if ending.won:
            print(say("Round {number}, won: {moves}", number=number, moves=made))
        else:
            print(say("Round {number}, lost: {moves}", number=number, moves=made))
