from pontoon_qt.model.sentences import Voice, speaking
from pontoon_qt.narration.terms import listed
from pontoon_qt.storage.languages import translation_for


def test_spanish_has_another_and_before_the_sound_i(tmp_path):
    names = ["Invitado", "Íñigo", "Hilda", "Hierro", "Luis"]
    with speaking(Voice(translation_for("es", tmp_path))):
        said = [listed(["Ana", name], "and") for name in names]
    assert said == ["Ana e Invitado", "Ana e Íñigo", "Ana e Hilda", "Ana y Hierro", "Ana y Luis"]
    assert listed(["Ana", "Isabel"], "and") == "Ana and Isabel"
