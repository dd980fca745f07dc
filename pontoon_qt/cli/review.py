"""`review`: the history, graded."""

import argparse
import json

from pontoon_qt.cli.console import Commands, add_last_option
from pontoon_qt.cli.history import opened_history
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.sentences import ENGLISH, say, speaking
from pontoon_qt.narration.tables import told_apart
from pontoon_qt.narration.terms import rounds_text
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.grading import Grader, Review
from pontoon_qt.training.review import review_games

_LEAKS_SHOWN = 5


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("review", help=say("grade the history: house edge, mistakes and luck"))
    add_last_option(parser)
    parser.add_argument("--json", action="store_true", help=say("print a JSON line for each round"))
    parser.set_defaults(run=_review)


def _review(arguments: argparse.Namespace) -> None:
    with opened_history(arguments) as history:
        selection = history.last(arguments.last, Selection(family=False, without_puzzles=True))
        (_print_rounds if arguments.json else _print_games)(history, selection)


def _print_rounds(history: History, selection: Selection) -> None:
    for reviews, _ in Grader(history).reviews(selection):
        for review in reviews:
            print(json.dumps(_record(review)))


@speaking(ENGLISH)
def _record(review: Review) -> dict[str, object]:
    line: dict[str, object] = {
        "game": review.row.title,
        "net": review.row.net_hundredths / 100,
        "expected": review.expected,
        "mistakes": review.mistakes,
        "luck": review.luck,
        "decisions": [
            decision._asdict() | {"situation": str(decision.situation)} for decision in review.decisions
        ],
    }
    if review.side_bets:
        line["side_bets"] = {name: tally._asdict() for name, tally in review.side_bets.items()}
    if method := review.method:
        line |= method.review_fields(review)
    return line


def _print_games(history: History, selection: Selection) -> None:
    games = finish(review_games(history, selection))
    if not games:
        print(say("There are no finished rounds to review."))
    for game in games:
        title = told_apart(game.latest, [each.latest for each in games])
        print(say("{game}, {rounds}", game=title, rounds=rounds_text(game.rounds)))
        print(f"  {game.sentence}\n  {game.edge_sentence}\n  {game.accuracy_sentence}")
        by_method = game.by_method.sentences if game.by_method else ()
        for sentence in filter(None, [*game.side_sentences, *by_method]):
            print(" ", sentence)
        for leak in game.costliest(_LEAKS_SHOWN):
            print(" ", leak.line)
