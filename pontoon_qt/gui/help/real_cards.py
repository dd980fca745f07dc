"""The family game's rules on one page, for playing with real cards."""

from html import escape

from PySide6 import QtGui
from PySide6.QtCore import QUrl

from pontoon_qt.gui.table.felt.card_art import ASPECT, card_image
from pontoon_qt.gui.table.rulebooks import family
from pontoon_qt.gui.toolkit.paper import document_of, fill_page
from pontoon_qt.model.cards import Card
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.rule_terms import odds_text
from pontoon_qt.narration.terms import short_title

_WIDTHS = range(700, 1200, 25)
_CARD_WIDTH, _DOTS_TO_A_PIXEL = 38, 6


def draw_rules(rules: Rules, page: "QtGui.QPagedPaintDevice") -> None:
    hands = _best_hands(rules)
    sections = [_section(*each) for each in family.with_real_cards(rules).items()]
    half = len(sections) // 2
    columns = (f'<td width="50%">{"".join(part)}</td>' for part in (sections[:half], sections[half:]))
    document = document_of(
        f"""<body style="color:#111111"><h1 align="center">{escape(short_title(rules.title))}</h1>
        <p align="center">{escape(family.setting_up(rules))}</p>
        <table width="100%" cellspacing="8" cellpadding="8"><tr>{"".join(_hand(*each) for each in hands)}</tr></table>
        <table width="100%" cellpadding="10"><tr>{"".join(columns)}</tr></table></body>"""
    )
    document.setIndentWidth(16)
    for code in " ".join(codes for codes, _, _ in hands).split():
        picture = card_image(Card.parse(code), _CARD_WIDTH * _DOTS_TO_A_PIXEL)
        document.addResource(document.ResourceType.ImageResource, QUrl(f"card-{code}"), picture)
    fill_page(page, document, _WIDTHS)


def _best_hands(rules: Rules) -> list[tuple[str, str, str]]:
    """Best first: an example, its name and what it pays."""
    partner = "K" if "K" in rules.natural_with else min(rules.natural_with)
    return [
        (f"AS {partner}H", say("Best: pontoon"), odds_text(rules.natural_pays)),
        ("2D 3S 4H 5C 6D", say("Next: five card trick"), odds_text(rules.trick_pays)),
        ("9C 7H 5S", say("Then: nearest to 21"), say("1 to 1")),
    ]


def _hand(codes: str, name: str, odds: str) -> str:
    size = f'width="{_CARD_WIDTH}" height="{round(_CARD_WIDTH * ASPECT)}"'
    cards = "&nbsp;".join(f'<img src="card-{code}" {size}>' for code in codes.split())
    pays = say("pays {odds}", odds=odds)
    return f'<td align="center" bgcolor="#eef3ec">{cards}<br><b>{escape(name)}</b><br>{escape(pays)}</td>'


def _section(heading: str, points: list[str]) -> str:
    items = "".join(f'<li style="margin-bottom:3px">{escape(point)}</li>' for point in points if point)
    return f'<h3 style="color:#14532d; margin-bottom:0">{escape(heading)}</h3><ul style="margin-top:4px">{items}</ul>'
