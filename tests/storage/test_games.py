import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pontoon_qt.model.rules import KEYS, RulesError
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.games.catalogue import BUILT_IN, Games, NamedGame, file_stem
from pontoon_qt.storage.games.rules_text import format_rules, parse_rules
from pontoon_qt.storage.reading import MAX_BYTES
from tests.helpers import any_rules, rules_of


@pytest.fixture
def games(home):
    return Games(home)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def refusal(games, name, *settings):
    with pytest.raises(RulesError) as caught:
        games.load(str(name), settings)
    return str(caught.value)


def own_titles(games):
    return [game.rules.title for game in games.all()[0] if game.own]


def test_the_built_in_games_need_no_data_folder(games, home):
    assert games.all() == (
        [
            NamedGame("built-in:" * (number > 3) + name, rules_of(name), False)
            for number, name in enumerate(BUILT_IN)
        ],
        [],
    )
    assert games.load(None).name == "pontoon"
    assert not home.exists()


@pytest.mark.parametrize("name", ["Casino-Blackjack", "casino blackjack"])
def test_a_game_is_found_by_name_or_title_in_any_case(games, name):
    assert games.load(name).name == "casino-blackjack"


def test_keys_left_out_come_down_the_chain(games, tmp_path, monkeypatch):
    write(games.folder / "mine.toml", 'based_on = "ACE-JACK"\npacks = 2\nmax_hands = 3')
    write(tmp_path / "club" / "base.toml", 'based_on = "mine"\npacks = 3')
    top = write(tmp_path / "club" / "top.toml", 'based_on = "base.toml"\nmin_stand = 5')
    monkeypatch.chdir(tmp_path)
    expected = rules_of("ace-jack", packs=3, max_hands=3, min_stand=5)
    assert games.load("club/top.toml") == NamedGame(str(top), expected, False)


@pytest.mark.parametrize("text", ["", "\n# packs = 2\n"])
def test_a_file_with_no_keys_is_refused_unless_it_is_an_own_game_already(games, tmp_path, text):
    file = write(tmp_path / "empty.toml", text)
    assert "no keys" in refusal(games, file, "packs=2")
    with pytest.raises(RulesError, match='based_on = "pontoon"'):
        games.import_file(file)
    write(games.folder / "mine.toml", text)
    write(games.folder / "child.toml", f'based_on = "{file.as_posix()}"')
    assert own_titles(games) == ["Child", "Mine"]
    assert games.load("mine").rules == games.load("child").rules == rules_of()


def test_all_settings_apply_before_the_check(games, tmp_path):
    file = write(tmp_path / "a.toml", "surrender = true\npacks = 99")
    loaded = games.load(str(file), ["packs=1", "dealer_peeks=true", "packs=2"])
    assert loaded.rules == rules_of(surrender=True, dealer_peeks=True, packs=2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("packs = 9", "packs must be a whole number from 1 to 8"),
        ('packs = "2"', "packs must be a whole number"),
        ("packs = true", "packs must be a whole number"),
        ("stakes = 1", "stakes must be true or false"),
        ("ties = []", "ties must be one of dealer, push"),
        ("title = 21", "title must be some text"),
        ('natural_with = "JQK"', "natural_with must be one or more of"),
        ("charlie = 5", "five_card_trick"),
        ("pakcs = 2", "Did you mean packs?"),
        ('based_on = "pontoom"', "Did you mean pontoon?"),
        ('based_on = "gone.toml"', "gone.toml"),
        ('based_on = "bad"', "circle"),
    ],
)
def test_an_error_names_the_file_and_stops_no_other_game(games, text, cause):
    file = write(games.folder / "bad.toml", text)
    write(games.folder / "good.toml", 'title = "Good"')
    message = refusal(games, "bad")
    assert message.startswith(f"{file}: ")
    assert cause in message
    assert (own_titles(games), games.all()[1]) == (["Good"], [message])


def test_an_error_names_where_the_value_came_from(games, tmp_path):
    base = write(tmp_path / "base.toml", "packs = 9")
    top = write(tmp_path / "top.toml", 'based_on = "base"')
    assert refusal(games, top).startswith(f"{top}, {base}: packs")
    assert refusal(games, top, "packs=two").startswith("--set: packs")


def test_what_cannot_be_read(games, tmp_path):
    assert "gone.toml" in refusal(games, tmp_path / "gone.toml")
    assert "folder" in refusal(games, tmp_path)
    assert "casino-pontoon" in refusal(games, "")
    (games.folder / "odd.toml").mkdir(parents=True)
    write(games.folder / "._hidden.toml", "\0")
    assert ["odd.toml" in problem for problem in games.all()[1]] == [True]


def test_listed_titles_and_names_are_distinct(games):
    write(games.folder / "friday_night.toml", "packs = 2")
    write(games.folder / "a-copy.toml", 'title = "Zoo"')
    write(games.folder / "zoo.toml", 'title = "Zoo"')
    write(games.folder / "pontoon.toml", "packs = 3")
    assert own_titles(games) == ["A copy", "Friday night", "Pontoon (2)", "Zoo"]
    assert [games.load(game.name).rules.packs for game in games.all()[0] if game.own] == [1, 2, 3, 1]


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("Zoë’s Game", "zoes-game"),
        ("../a:b", "a-b"),
        ("CON", "con-game"),
        ("二十一", "game"),
        ("x" * 300, "x" * 60),
    ],
)
def test_file_names_are_portable(title, stem):
    assert file_stem(title) == stem


def test_saving_never_replaces_another_game(games):
    saved = [games.save(rules_of(title=title)) for title in ("Pontoon!", "Pontoon?")]
    assert [game.name for game in saved] == ["pontoon-2", "pontoon-3"]
    assert [games.load(game.name) for game in saved] == saved
    for title in ("pontoon", "PONTOON!"):
        with pytest.raises(RulesError, match="already a game"):
            games.save(rules_of(title=title))


@pytest.mark.parametrize(
    ("stem", "text", "title"),
    [
        ("family-pontoon", 'title = "Family Pontoon"', "Family Pontoon"),
        ("family-pontoon", 'title = "Ours"', "Ours"),
        ("ours", 'title = "family  pontoon"', "family  pontoon"),
        ("family-pontoon", "", "Family pontoon"),
        ("family_pontoon", 'title = "Pontoon"', "Family pontoon"),
    ],
)
def test_an_own_game_keeps_a_name_or_title_that_a_later_built_in_game_has(games, stem, text, title):
    write(games.folder / f"{stem}.toml", f"packs = 3\n{text}")
    listed, problems = games.all()
    family, own = listed[4], listed[-1]
    assert (own.name, own.rules.title, own.featured_place, problems) == (stem, title, None, [])
    assert (family.name, family.rules.title, family.featured_place) == (
        "built-in:family-pontoon",
        "Family Pontoon",
        1,
    )
    assert (games.load(stem).rules.packs, games.load(title).rules.packs) == (3, 3)
    assert games.load(family.name) == family
    assert games.save(replace(own.rules, packs=2), stem).name == stem


def test_editing_keeps_the_name_and_changes_no_other_game(games):
    first = games.save(rules_of(title="First"))
    second = games.save(replace(first.rules, title="Second"))
    edited = games.save(rules_of(title="Renamed", packs=4), first.name)
    assert edited.name == first.name
    assert games.all()[0][len(BUILT_IN) :] == [edited, second]


BY_HAND = """\
# Fridays at Zoë's
based_on = 'casino-blackjack'  # the usual
title = "Friday"

packs   = 6    # all we own
natural_with = [
    "J",  # jacks only
]
surrender = no  # Tom's rule
# The end"""


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("cp1252", "\r\n"), ("utf-16", "\n")])
def test_saving_over_a_file_written_by_hand_changes_only_what_it_must(games, encoding, end):
    file = write(games.folder / "friday.toml", "")
    file.write_bytes(BY_HAND.replace("\n", end).encode(encoding))
    games.save(games.load("friday", ["packs=2", "natural_with=J,Q", "max_bet=50"]).rules, "friday")
    expected = BY_HAND.replace("= 6", "= 2").replace("= no", "= false")
    expected = expected.replace('"J",  # jacks only', '# jacks only\n    "J", "Q",') + "\nmax_bet = 50\n"
    assert file.read_bytes() == expected.replace("\n", end).encode()


@settings(max_examples=30)
@given(any_rules(), st.sampled_from(BUILT_IN), st.booleans(), st.booleans())
def test_a_file_that_is_written_over_means_exactly_the_new_rules(games, rules, base, family, exporting):
    file = write(games.folder / "friday.toml", "")
    file.write_bytes(BY_HAND.replace("casino-blackjack", base).encode())
    rules = replace(rules, title="New", bank="players" if family else "house")
    games.export(rules, file) if exporting else games.save(rules, "friday")
    assert games.load("friday").rules == rules
    assert re.findall("#.*", file.read_text("utf-8")) == re.findall("#.*", BY_HAND)
    assert parse_rules(file.read_bytes())["based_on"] == base
    assert not exporting or set(parse_rules(file.read_bytes())) >= set(KEYS)


@pytest.mark.parametrize("base", ['"gone.toml"', '"club"', '"""\ngone"""'])
def test_a_base_that_cannot_be_used_is_kept_only_as_a_comment(games, tmp_path, base):
    file = write(tmp_path / "club.toml", f"based_on = {base} # ours\nstakes = 1 # always")
    games.export(rules_of("ace-jack"), file)
    assert games.load(str(file)).rules == rules_of("ace-jack")
    assert re.match('# based_on = "[a-z.]+" # ours\nstakes = true # always\n', file.read_text())


@pytest.mark.parametrize("mistake", ["pakcs = 2", "packs = two\x7f", "title = 'Again'"])
def test_a_rules_file_with_a_mistake_is_kept_as_comments(games, tmp_path, mistake):
    file = write(tmp_path / "club.toml", f"# Ours\ntitle = 'Club'\n{mistake} # why")
    games.export(rules_of("ace-jack"), file)
    assert games.load(str(file)).rules == rules_of("ace-jack")
    assert re.search(f"\n# Ours\n# title = 'Club'\n# {mistake[:5]}.* # why$", file.read_text())


def test_a_file_is_not_grown_past_what_can_be_read(games):
    text = "#" * (MAX_BYTES - 10)
    file = write(games.folder / "full.toml", text)
    with pytest.raises(StorageError, match="too big"):
        games.save(rules_of(title="Full"), "full")
    assert file.read_text() == text


@pytest.mark.parametrize("text", ["", "Dear Jo,", "[project]\nname = 'x'", "\0"])
def test_an_export_over_what_is_no_rules_file_starts_afresh(games, tmp_path, text):
    file = write(tmp_path / "club.toml", text)
    games.export(rules_of(), file)
    assert file.read_text() == format_rules(rules_of())


def test_only_own_games_can_be_changed_or_deleted(games):
    games.delete(games.save(rules_of(title="Mine")).name)
    assert own_titles(games) == []
    with pytest.raises(RulesError, match="own games"):
        games.delete("pontoon")
    with pytest.raises(RulesError, match="own games"):
        games.save(rules_of(packs=2), "pontoon")


def test_files_based_on_a_game_are_known(games):
    games.save(rules_of(title="Mine"))
    write(games.folder / "child.toml", 'based_on = "mine"')
    assert (games.based_on("mine"), games.based_on("child")) == (["child.toml"], [])


def test_an_export_can_be_imported_again_and_again(games, tmp_path):
    file = tmp_path / "club_rules.toml"
    games.export(rules_of("casino-pontoon", title="Club"), file)
    imported = [games.import_file(file).rules for _ in range(3)]
    assert imported == [rules_of("casino-pontoon", title=t) for t in ("Club", "Club rules", "Club rules (2)")]


def test_a_data_folder_that_cannot_be_made(games, home):
    home.write_text("")
    assert own_titles(games) == []
    with pytest.raises(StorageError, match="rules"):
        games.save(rules_of(title="Mine"))


def test_a_built_in_file_may_leave_keys_to_their_defaults(games, tmp_path, monkeypatch):
    write(tmp_path / "ace-jack.toml", 'title = "Short"\npacks = 2')
    monkeypatch.setattr("pontoon_qt.storage.games.catalogue.bundled", lambda *parts: tmp_path / parts[-1])
    assert games.load("ace-jack").rules == rules_of(title="Short", packs=2)
    assert refusal(games, "ace-jack", "insurance=true") == "--set: insurance needs dealer_shows = 1"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title." + "a." * 2000 + "a = 1", "Line 1: Too much nesting"),
        ("shuffle_after_rounds = 0x" + "f" * 5000, "shuffle_after_rounds: A number is too long"),
        (f'based_on = "{"a/" * 5000}"', "no game called"),
        (r'based_on = "a\nb.toml"', "no game called"),
        (f"['{'a' * 5000}']\n" * 2, "Line 2 is not valid TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_an_outsize_file_and_one_based_on_it_are_left_out_with_one_short_line(games, text, cause):
    write(games.folder / "base.toml", text)
    write(games.folder / "top.toml", 'based_on = "base"')
    listed, problems = games.all()
    assert not any(game.own for game in listed) and len(problems) == 2
    for problem in problems:
        assert cause in problem and "\n" not in problem
        assert len(problem.replace(str(games.folder), "")) < 350


def test_a_long_circle_is_told_by_its_ends(games, tmp_path):
    for number in range(50):
        write(tmp_path / f"{number}.toml", f'based_on = "{(number + 1) % 50}.toml"')
    with pytest.raises(RulesError, match=r"3.toml -> \.\.\. -> 47.toml -> 48.toml -> 49.toml -> 0.toml$"):
        games.load(str(tmp_path / "0.toml"))


@pytest.mark.parametrize(("packs", "cut"), [(1, 39), (2, 78), (4, 156), (5, 234), (8, 234)])
def test_in_a_file_an_inherited_cut_is_scaled_only_when_it_no_longer_fits(games, tmp_path, packs, cut):
    write(tmp_path / "fewer.toml", f'based_on = "casino-blackjack"\npacks = {packs}')
    assert games.load(str(tmp_path / "fewer.toml")).rules.shuffle_after_cards == cut


@pytest.mark.parametrize(
    ("text", "settings", "cut"),
    [
        *(("", [f"packs={packs}"], 39 * packs) for packs in (1, 5, 6, 8)),
        ("", ["packs=1", "packs=8"], 312),
        ("", ["shuffle_after_cards=234", "packs=8"], 234),
        ("packs = 8", ["surrender=no"], 234),
        ("packs = 8", ["packs=7"], 204),
        ("shuffle_after_cards = 0", ["packs=8"], 0),
        ("shuffle_after_cards = 3", ["packs=1"], 1),
        ("shuffle_after_cards = 400", ["packs=8"], 400),
    ],
)
def test_with_a_setting_a_cut_that_is_not_given_keeps_its_share(games, tmp_path, text, settings, cut):
    file = write(tmp_path / "game.toml", f'based_on = "casino-blackjack"\n{text}')
    assert games.load(str(file), settings).rules.shuffle_after_cards == cut


def test_a_cut_that_is_given_outright_must_fit(games):
    assert "from 0 to 104" in refusal(games, "casino-blackjack", "packs=2", "shuffle_after_cards=234")


def test_a_nearby_file_keeps_a_name_that_a_later_built_in_game_has(games, tmp_path, monkeypatch):
    write(tmp_path / "double-deck.toml", 'based_on = "double-deck"\nnatural_pays = "6:5"')
    write(tmp_path / "sibling.toml", 'based_on = "double-deck"')
    assert games.load(str(tmp_path / "sibling.toml")).rules.natural_pays == "6:5"
    assert games.load("double-deck").rules.natural_pays == "3:2"
    monkeypatch.chdir(tmp_path)
    assert games.load("double-deck").rules.natural_pays == "6:5"
    assert [game.rules.natural_pays for game in games.all()[0] if game.name == "built-in:double-deck"] == [
        "3:2"
    ]


def test_only_a_new_title_makes_another_game_of_one_that_is_changed_for_the_day(games):
    changes = (["packs=2"], ["title=Pontoon"], ["title=Friday"])
    assert [games.load("pontoon", each).name for each in changes] == ["pontoon", "pontoon", "titled:Friday"]
