"""Whole sentences with named fields, so that they can be translated."""

import ast
from pathlib import Path
from string import Formatter

import pytest

import pontoon_qt

PACKAGE = Path(pontoon_qt.__file__).parent
TEMPLATES = {"say": 1, "say_as": 2, "say_count": 2, "say_count_as": 3}
SURGERY = {
    *("capitalize", "casefold", "lower", "title", "upper"),
    *("removeprefix", "removesuffix", "replace", "rsplit", "split"),
}


def called(node):
    return (
        getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        if isinstance(node, ast.Call)
        else None
    )


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def bad_templates(tree):
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda)]
    at_run_time = {node for function in functions for node in ast.walk(function)}
    for call in ast.walk(tree):
        if called(call) in TEMPLATES:
            templates = call.args[: TEMPLATES[called(call)]]
            if call not in at_run_time or not all(map(is_text, templates)):
                yield call
                continue
            fields = {part[1] for text in templates for part in Formatter().parse(text.value)} - {None}
            free = {"count"} if called(call).startswith("say_count") else set()
            if fields - free != {keyword.arg for keyword in call.keywords} - free:
                yield call


def surgery(tree):
    formats = {node.format_spec for node in ast.walk(tree) if isinstance(node, ast.FormattedValue)}
    formats |= {node.args[-1] for node in ast.walk(tree) if called(node) == "figure"}
    for node in ast.walk(tree):
        glued = []
        if isinstance(node, ast.JoinedStr) and node not in formats:
            glued = node.values
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            glued = [
                getattr(side, way, side) for side in (node.left, node.right) for way in ("body", "orelse")
            ]
        if any(is_text(part) and any(map(str.isalpha, part.value)) for part in glued):
            yield node
        # A key is a letter on the keyboard, not something said.
        if (
            called(node) in SURGERY
            and isinstance(node.func, ast.Attribute)
            and called(node.func.value) != "move_key"
            and not (called(node) == "title" and node.args)
        ):
            yield node


@pytest.mark.parametrize(
    ("check", "files"),
    [(bad_templates, "**/*.py"), (surgery, "**/*words.py"), (surgery, "narration/**/*.py")],
)
def test_what_is_said_is_said_whole(check, files):
    paths = [path for path in PACKAGE.glob(files) if path != PACKAGE / "model" / "sentences.py"]
    faults = [
        f"{path}:{node.lineno}: {ast.unparse(node)}"
        for path in paths
        for node in check(ast.parse(path.read_text(encoding="utf-8")))
    ]
    assert paths
    assert faults == []


@pytest.mark.parametrize(
    ("check", "code"),
    [
        (bad_templates, "TITLE = say('Cash')"),
        (bad_templates, "lambda: say(template)"),
        (bad_templates, "lambda: say(f'Bet {bet}')"),
        (bad_templates, "lambda: say('Bet {bet}', amount=1)"),
        (bad_templates, "lambda: say('Bet', bet=1)"),
        (bad_templates, "lambda: say_count('{count} card', '{count} cards of {suit}', 2)"),
        (surgery, "f'{verb}s'"),
        (surgery, "noun + ('' if one else 's')"),
        (surgery, "name.removeprefix('a ')"),
        (surgery, "caption.split()[1]"),
    ],
)
def test_the_checks_catch_each_fault(check, code):
    assert list(check(ast.parse(code)))
