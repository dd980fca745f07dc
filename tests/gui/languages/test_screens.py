"""Every screen in a made-up language that is longer, in one from the right, and in each real one."""

from datetime import datetime
from itertools import combinations
from random import Random, SystemRandom

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QScreen
from PySide6.QtWidgets import QDialog, QLabel, QMenu, QPushButton, QWidget

from pontoon_qt.challenges import clock
from pontoon_qt.gui.toolkit.language import apply_language
from pontoon_qt.model.sentences import say, speak, voice
from pontoon_qt.model.translation import Translation
from pontoon_qt.storage.languages import translation_for
from pontoon_qt.storage.paths import bundled
from tests import made_up
from tests.gui.languages import tour
from tests.gui.languages.proofreader import Proofreader, access_key, with_access_keys
from tests.gui.toolkit.test_large_text import FORMS, LAPTOP, bare
from tests.helpers import on_request

SHIPPED = sorted(file.stem for file in bundled("resources", "languages").glob("*.mo"))
MADE_UP = (made_up.LONGER, made_up.FROM_THE_RIGHT)
USUAL = [*((made_up.LONGER, part) for part in tour.PARTS), (made_up.FROM_THE_RIGHT, tour.pontoon)]
OTHERS = [(code, part) for code in (*MADE_UP, "en", *SHIPPED) for part in tour.PARTS]
TOURS = dict.fromkeys([*USUAL, *on_request(OTHERS)])


@pytest.fixture(autouse=True)
def the_same_laptop_day_and_cards(monkeypatch):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: LAPTOP)
    monkeypatch.setattr(QScreen, "availableSize", lambda _: LAPTOP.size())
    monkeypatch.setattr(clock, "now", lambda: datetime(2026, 12, 30, 12))
    monkeypatch.setattr(SystemRandom, "getrandbits", Random(1).getrandbits)
    monkeypatch.setattr(Random.__init__, "__defaults__", (1,))


@pytest.mark.parametrize(("code", "part"), TOURS, ids=lambda each: getattr(each, "__name__", each))
def test_nothing_is_untranslated_or_cut_off(code, part, home, monkeypatch, request):
    monkeypatch.setenv("LANGUAGE", made_up.install(home, code) if code in MADE_UP else code)
    reader = Proofreader(monkeypatch, finds_english=code in MADE_UP)
    part(tour.Tour(request.getfixturevalue("desk"), reader))
    assert not reader.faults, reader.report()
    assert tour.PARTS[part] - reader.forms_seen == set()


@pytest.mark.parametrize("font", [("DejaVu Sans", 9)], indirect=True)
def test_nor_is_a_challenge_in_a_wide_font(font, home, monkeypatch, request):
    test_nothing_is_untranslated_or_cut_off(made_up.LONGER, tour.challenges, home, monkeypatch, request)


def test_the_tour_shows_every_form():
    assert set().union(*tour.PARTS.values()) == set(FORMS)


def test_the_proofreader_finds_each_kind_of_fault(qtbot, monkeypatch):
    class Sign(QWidget):
        def paintEvent(self, event):
            with QPainter(self) as painter:
                painter.drawText(QRect(0, 0, 300, 30), "Painted")
                painter.drawText(QRect(0, 0, 20, 30), made_up.made_up("Wide"))

    apply_language(Translation(made_up.LONGER, made_up.compiled(made_up.LONGER)))
    # Outside Linux the system's own marks would be used.
    speak(voice()._replace(point=","))
    reader = Proofreader(monkeypatch)
    qtbot.addWidget(dialog := QDialog())
    dialog.resize(2000, 300)
    QLabel(say("Key: {key}", key="spliced"), dialog, objectName="spliced", toolTip="2.75")
    QLabel(made_up.made_up("Long"), dialog, objectName="narrow").setFixedWidth(12)
    QPushButton("&Xç", dialog), QPushButton("é&x", dialog), Sign(dialog).resize(300, 30)
    dialog.show()
    reader.look(dialog, "here")
    assert set(reader.faults) == {
        "too large: 2000x300",
        "untranslated: spliced: spliced",
        "untranslated: painted: Painted",
        "English number: spliced: 2.75",
        f"cut off: narrow: {made_up.made_up('Long')}",
        f"cut off: painted: {made_up.made_up('Wide')}",
        "same access key: &Xç and é&x",
    }


def shared_access_keys(qtbot):
    """Pairs of controls, by their places in a form or menu."""
    shared = {}
    for name in FORMS:
        form = bare(name, qtbot)
        form.hide()
        menus = form.findChildren(QMenu)
        controls = [part for part in form.findChildren(QWidget) if part not in menus]
        for number, parts in enumerate((controls, *([menu] for menu in menus))):
            texts = [text for part in parts for text in with_access_keys(part)]
            for (first, one), (second, other) in combinations(enumerate(texts), 2):
                if access_key(one) and access_key(one) == access_key(other):
                    shared[name, number, first, second] = f"{name}: {one} and {other}"
    return shared


def clashes_in(translation, qtbot):
    """Those that share a key in English are never shown together, as the tour checks."""
    apply_language(None)
    in_english = shared_access_keys(qtbot)
    apply_language(translation)
    return [clash for place, clash in shared_access_keys(qtbot).items() if place not in in_english]


@pytest.mark.parametrize("code", SHIPPED)
def test_no_two_controls_of_a_form_or_menu_share_an_access_key(code, qtbot, home):
    assert clashes_in(translation_for(code, home), qtbot) == []


def test_a_shared_access_key_is_found(qtbot, monkeypatch):
    monkeypatch.setattr(f"{__name__}.FORMS", ["main_window"])
    monkeypatch.setattr(Translation, "text", lambda _, context, english: english.replace("&View", "&Gaze"))
    translation = Translation(made_up.LONGER, made_up.compiled(made_up.LONGER))
    assert clashes_in(translation, qtbot) == ["main_window: &Game and &Gaze"]
