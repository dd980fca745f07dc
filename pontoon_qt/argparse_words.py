"""argparse's own texts, which Python has in English only."""

import argparse

from pontoon_qt.model.sentences import ENGLISH, say_as, speaking


def translate_argparse() -> None:
    with speaking(ENGLISH):
        english = _texts()
    ours = dict(zip(english, _texts(), strict=True))
    vars(argparse)["_"] = lambda text: ours.get(text, text)


def _texts() -> tuple[str, ...]:
    """Those that our options can lead to."""
    return (
        say_as("argparse", "usage: "),
        say_as("argparse", "positional arguments"),
        say_as("argparse", "options"),
        say_as("argparse", "show this help message and exit"),
        say_as("argparse", "argument %(argument_name)s: %(message)s"),
        say_as("argparse", "unrecognized arguments: %s"),
        say_as("argparse", "not allowed with argument %s"),
        say_as("argparse", "ignored explicit argument %r"),
        say_as("argparse", "the following arguments are required: %s"),
        say_as("argparse", "one of the arguments %s is required"),
        say_as("argparse", "expected one argument"),
        say_as("argparse", "expected at least one argument"),
        say_as("argparse", "ambiguous option: %(option)s could match %(matches)s"),
        say_as("argparse", "invalid %(type)s value: %(value)r"),
        say_as("argparse", "invalid choice: %(value)r (choose from %(choices)s)"),
    )
