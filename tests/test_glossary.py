"""The program's sentences and forms keep to the words in docs/glossary.md."""

import ast
import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QTextEdit, QWidget

from tests.test_sentences import PACKAGE, TEMPLATES, called, is_text

ROOT = Path(__file__).parents[1]
COMMON, OWN, EXPERTS = (
    [[cell.strip() for cell in row.strip("|").split("|")] for row in table.splitlines()[2:]]
    for table in re.findall(r"(?m)(?:^\|.*\n)+", (ROOT / "docs/glossary.md").read_text(encoding="utf-8"))
)
PONTOON, BLACKJACK, _ = zip(*OWN, strict=True)
FOR_EXPERTS = re.compile("count|simulator|ramp|indices|^cli")
# A screen is a form with the room of the same name. These are shown on another room's screen.
SHOWN_IN = {
    "training/review": "review",
    "training/review_words": "review",
    "training/side_bets": "review",
    "narration/estimates": "house_rules",
}


def found(words, text):
    # The casinos' own name for a rule, which the glossary allows.
    text = text.replace("bets and busted bets only", "")
    return re.findall(rf"(?i)\b(?:{'|'.join(map(re.escape, words))})(?:s|ed|ing|ting)?\b", text)


def templates(tree):
    calls = (node for node in ast.walk(tree) if called(node) in TEMPLATES)
    texts = (text for call in calls for text in call.args[called(call).endswith("_as") : 3] if is_text(text))
    return [re.sub(r"{.*?}", "", text.value) for text in texts]


@cache
def modules():
    return {
        path.relative_to(PACKAGE).with_suffix("").as_posix(): ast.parse(path.read_text(encoding="utf-8"))
        for path in PACKAGE.rglob("*.py")
    }


@cache
def said():
    """By module or form, all that it says."""
    forms = {
        f"gui/{form.stem}": [
            text.text.replace("&", "")
            for text in ElementTree.parse(form).iter("string")
            if text.text and not text.get("notr")
        ]
        for form in (ROOT / "ui").glob("*.ui")
    }
    code = {name: templates(tree) for name, tree in modules().items()}
    return {name: "\n".join([*code.get(name, []), *forms.get(name, [])]) for name in code | forms}


@pytest.mark.parametrize(("word", "others"), [(row[0], row[2]) for row in COMMON])
def test_one_thing_has_one_word(word, others):
    assert found([word], "\n".join(said().values()))
    assert {name: uses for name, text in said().items() if (uses := found(others.split(", "), text))} == {}


def test_a_sentence_for_one_game_has_none_of_the_others_words():
    pairs = [
        node.args[1:] for tree in modules().values() for node in ast.walk(tree) if called(node) == "by_game"
    ]
    assert len(pairs) > 20
    of_the_house = [
        node.args[2:]
        for tree in modules().values()
        for node in ast.walk(tree)
        if called(node) == "by_opponent"
    ]
    pairs += [(ways[0], ways[-1]) for ways in of_the_house if len(ways) > 1]
    # At several boxes, Pontoon borrows that one word.
    for ways in (ways for ways in of_the_house if len(ways) == 3):
        assert found([*BLACKJACK, "computer"], "\n".join(templates(ways[1])).lower()) == ["dealer"]
    for pair in (pair for pair in pairs if len(pair) == 2):
        pontoon, blackjack = ("\n".join(templates(side)) for side in pair)
        assert found(BLACKJACK, pontoon) + found(PONTOON, blackjack) == []


@pytest.mark.parametrize(("word", "explanation"), [(row[0], row[2]) for row in EXPERTS])
def test_a_screen_explains_any_experts_word_that_it_uses(word, explanation):
    screens = {}
    for name, text in said().items():
        if not FOR_EXPERTS.search(name):
            screen = name.split("/")[1] if name.startswith("gui/") else SHOWN_IN.get(name, name)
            screens[screen] = f"{screens.get(screen, '')}\n{text}"
    assert [name for name, text in screens.items() if found([word], text) and explanation not in text] == []


def on_show(window):
    parts = [part for part in window.findChildren(QWidget) if part.isVisible()]
    return "\n".join(
        [
            *(part.text() for part in parts if isinstance(part, QLabel | QAbstractButton)),
            *(part.toPlainText() for part in parts if isinstance(part, QTextEdit)),
            *(part.toolTip() for part in parts),
        ]
    )


@pytest.mark.parametrize(
    ("game", "own", "others"),
    [
        ("pontoon", PONTOON, BLACKJACK),
        ("casino-pontoon", PONTOON, BLACKJACK),
        ("ace-jack", BLACKJACK, PONTOON),
    ],
)
def test_a_game_keeps_to_its_own_words_on_every_screen(desk, game, own, others):
    desk.window.settings.tips = True
    desk.sit(game, "8H 9C 8D 5C 2S 3D 4H")
    desk.choose("coach")
    seen = []
    for step in (" ", "hint", "t", "s", "rules", "statistics", "review", "chart", "leave"):
        (desk.press if len(step) == 1 else desk.choose)(step)
        desk.wait_for(lambda: not desk.is_working())
        seen.append(on_show(desk.window))
        for dialog in desk.dialogs():
            dialog.reject()
        desk.activate()
    assert found(own[:1], "\n".join(seen))
    assert {line for line in "\n".join(seen).splitlines() if found(others, line)} == set()
