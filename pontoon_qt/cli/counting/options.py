"""The option that the counting commands share."""

import argparse

from pontoon_qt.counting.catalogue import DEFAULT_COUNT


def add_count_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--count",
        default=DEFAULT_COUNT,
        metavar="NAME|FILE.toml",
        help="hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves or a count file",
    )
