"""The bridge to gettext, the choice of a language, and the catalogues."""

import struct
from datetime import datetime
from decimal import Decimal
from io import BytesIO
from threading import Thread

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from pontoon_qt.gui.packs.words import who_gets
from pontoon_qt.gui.toolkit.form_texts import texts_of, translated_form
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import Player, Role
from pontoon_qt.model.sentences import ENGLISH, Voice, figure, say, say_as, say_count, speak, speaking
from pontoon_qt.model.translation import Translation, fits
from pontoon_qt.narration.terms import money, short_title
from pontoon_qt.packs.draft import Seated
from pontoon_qt.storage import languages
from pontoon_qt.storage.paths import bundled
from pontoon_qt.storage.players import Players
from resources.languages import renew
from tests import made_up
from tests.helpers import cards


def compiled(code, texts):
    catalogue = Catalog(code, fuzzy=False)
    for english, translation in texts.items():
        context, _, bare = english.rpartition("|") if isinstance(english, str) else ("", "", english)
        catalogue.add(bare, translation, context=context or None)
    return renew.as_mo(catalogue)


def speak_from(code, texts, **marks):
    speak(Voice(Translation(code, compiled(code, texts)), **marks))


def test_a_context_tells_two_meanings_apart():
    speak_from("de", {"Deal": "Spiel", "verb|Deal": "Geben", "title|Double Deck": "Zwei Decks"})
    assert (say("Deal"), say_as("verb", "Deal"), say_as("other", "Deal")) == ("Spiel", "Geben", "Deal")
    assert (short_title("Double Deck"), short_title("Deal"), short_title("")) == ("Zwei Decks", "Deal", "")


@pytest.mark.parametrize(
    ("count", "said"),
    [(1, "karta"), (Decimal("1.0"), "karta"), (22, "22 karty"), (5, "5 kart"), (Decimal("1.5"), "1,5 karty")],
)
def test_a_language_has_its_own_plural_forms(count, said):
    forms = {("{count} card", "{count} cards"): ("karta", "{count} karty", "{count} kart")}
    speak_from("pl", forms, point=",")
    assert say_count("{count} card", "{count} cards", count) == said


@pytest.mark.parametrize(
    "translation",
    [
        *(
            "{bet.__class__}",
            "{bet:,} {bet[0]}",
            "{bet!r:,}",
            "{Einsatz:,}",
            "{bet:,} {}",
            "{bet:,",
            "{bet:%Y}",
        ),
        *("{bet:999999999999}", "{bet:{bet}}", "Einsatz", "\0{bet:,}", " "),
    ],
)
def test_a_translation_with_wrong_fields_gives_the_english(translation):
    speak_from("de", {"Bet {bet:,}": translation})
    assert say("Bet {bet:,}", bet=1500) == "Bet 1,500"


def test_argparses_fields_are_checked_too():
    assert fits("zu viel: %s", "too much: %s", "too much: %s", "argparse")
    assert not fits("100% zu viel: %s", "too much: %s", "too much: %s", "argparse")


def test_a_plural_rule_that_divides_by_zero_gives_the_english():
    data = compiled("de", {("a card", "cards"): ("Karte", "Karten")}).replace(b"(n != 1)", b"(n %  0)")
    speak(Voice(Translation("de", data)))
    assert (say_count("a card", "cards", 2), say("Deal")) == ("cards", "Deal")


def test_numbers_and_dates_follow_the_voice_but_texts_are_left_alone():
    texts = {"{number}%": "{number} %", "On {when:%b %d}": "Am {when:%d. %b}"}
    speak_from("de", texts, point=",", thousands=".", date_names=(("%b", ("Jan.", "Feb.", "März")),))
    assert (
        say("{a:,} {b:+.1%} {c} {d}", a=12345, b=0.125, c=Decimal("1.5"), d="1.5") == "12.345 +12,5 % 1,5 1.5"
    )
    assert say("On {when:%b %d}", when=datetime(2026, 3, 9)) == "Am 09. März"
    assert (money(Decimal("1012.5")), figure(1000)) == ("1.012,50", "1.000")


def test_english_for_a_file_leaves_other_threads_alone():
    speak_from("de", {"Deal": "Geben"})
    heard = []
    with speaking(ENGLISH):
        other = Thread(target=lambda: heard.append(say("Deal")))
        other.start()
        other.join()
        heard.append(say("Deal"))
    assert [*heard, say("Deal")] == ["Geben", "Deal", "Geben"]


def test_a_form_has_contexts_and_texts_that_are_left_alone():
    def form(*strings):
        return "".join(
            f'<property name="{name}">\n <string{rest}</string></property>' for name, rest in strings
        )

    left = ("text", ' notr="true">Deal'), ("role", ">Deal"), ("text", ">100%")
    english = form(("text", ' comment="verb" extracomment="Why">&amp;Deal'), *left)
    speak_from("de", {"verb|&Deal": "&Geben <1>", "Deal": "Spiel"})
    assert list(texts_of(english)) == [("verb", "&Deal", "Why")]
    assert translated_form(english) == english.replace("&amp;Deal", "&amp;Geben &lt;1&gt;")


@pytest.fixture
def folder(home):
    (home / "languages").mkdir(parents=True)
    for code in ("it", "pt_BR"):
        (home / "languages" / f"{code}.mo").write_bytes(compiled(code, {"Deal": code}))
    return home / "languages"


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "it_CH.UTF-8@euro"}, "it"),
        ({"LANGUAGE": "ja:pt-BR:it", "LANG": "it_IT"}, "pt_BR"),
        ({"LANGUAGE": "en_GB:it"}, None),
        ({"LANGUAGE": "ja", "LANG": "it_IT"}, None),
        ({"LANGUAGE": "", "LC_MESSAGES": "it_IT", "LANG": "en_GB"}, "it"),
        ({"LC_ALL": "C", "LANG": "it_IT"}, None),
        ({"LANGUAGE": "../languages/it"}, None),
        ({}, None),
    ],
)
def test_the_language_is_the_systems(monkeypatch, folder, home, variables, code):
    monkeypatch.setattr(languages.sys, "platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert getattr(languages.translation_for(languages.choice_of(home), home), "code", None) == code


def test_a_player_who_has_not_chosen_has_the_first_players_language(home):
    second = home / "players" / ("0" * 16)
    second.mkdir(parents=True)
    (home / "settings.json").write_text('{"language": "it"}')
    for stored, choice in (("[", "it"), ('{"language": 3}', "it"), ('{"language": "system"}', "system")):
        (second / "settings.json").write_text(stored)
        assert languages.choice_of(second) == choice


def test_when_the_first_player_is_removed_the_next_ones_language_counts(home):
    players = Players(home)
    second, third = players.add("North", "fox"), players.add("South", "owl")
    (second.folder / "settings.json").write_text('{"language": "it"}')
    assert languages.choice_of(home) == languages.choice_of(third.folder) == "system"
    with players.removing(players.named(None)):
        pass
    assert languages.choice_of(home) == languages.choice_of(third.folder) == "it"


def test_a_damaged_catalogue_is_passed_over(folder, home):
    whole = (folder / "it.mo").read_bytes()
    for data in (
        b"",
        b"text",
        whole[:40],
        whole.replace(b"utf-8", b"utf-9"),
        whole[:8] + struct.pack("9i", *[-1] * 9),
    ):
        (folder / "it.mo").write_bytes(data)
        assert languages.translation_for("it", home) is None
        assert {"it", "pt_BR"} & {each.code for each in languages.translations(home)} == {"pt_BR"}


def test_renewing_keeps_translations_and_names_those_that_do_not_fit(tmp_path, capsys, monkeypatch):
    english = Catalog()
    for text in ("Kept", "Round {number:,}", "New"):
        english.add(text)
    monkeypatch.setattr(renew, "template", lambda: english)
    (tmp_path / "it.po").write_text(
        'msgid "Kept"\nmsgstr "Tenuto"\n\nmsgid "Round {number:,}"\nmsgstr "Mano {numero}"\n\n'
        'msgid "Gone"\nmsgstr "Via"\n'
    )
    assert renew.main([], tmp_path) == 1
    assert capsys.readouterr().out == (
        "it.po: 1 of 3 still to translate\nit.po: the fields differ from those of 'Round {number:,}'\n"
    )
    assert '#~ msgstr "Via"' in (tmp_path / "it.po").read_text()
    assert Translation("it", (tmp_path / "it.mo").read_bytes()).text("", "Kept") == "Tenuto"


def test_the_catalogues_are_fresh_and_their_fields_are_the_englishs():
    """If not: python resources/languages/renew.py"""
    english = made_up.english()
    assert renew.misfits(english) == []
    assert english.get("Double Deck", "title") and english.get("&Language") and english.get("{number}%")
    for template in renew.HERE.glob(renew.TEMPLATE):
        assert template.read_bytes().splitlines() == renew.as_po(english).splitlines()
    for file in renew.HERE.glob("*.po"):
        catalogue = read_po(BytesIO(file.read_bytes()), abort_invalid=True)
        assert {(each.context, each.id) for each in catalogue} == {
            (each.context, each.id) for each in english
        }
        assert renew.misfits(catalogue) == renew.untranslated(catalogue) == []
        assert file.with_suffix(".mo").read_bytes() == renew.as_mo(catalogue)


def test_our_own_names_are_shown_translated_and_a_persons_is_not():
    players = [("Fox", Role.SHARP), ("Fox 2", Role.SHARP), ("Fox", Role.PERSON), ("Guest 2", Role.PERSON)]
    players += [("Player", Role.PERSON), ("Player One", Role.PERSON)]
    with speaking(Voice(Translation("de", bundled("resources", "languages", "de.mo").read_bytes()))):
        called = [Player(*each).called for each in players]
        assert who_gets({Seated(0, Player("Fox", Role.SHARP)): cards("AH")}, Rules()) == "Fuchs bekommt A♥."
    assert called == ["Fuchs", "Fuchs 2", "Fox", "Gast 2", "Spieler", "Player One"]
