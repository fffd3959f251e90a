"""Gender, articles and prepositions, ids, truths, and a language added as files alone."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import TypeAdapter, ValidationError

import games
from games.core import Id, Noun, Phrase, Words
from games.core.bundles import bundle_of, formatted


def noun(name, language, **grammar):
    given = {key: {language: value} for key, value in grammar.items()}
    return Noun(name={"en": "Thing", language: name}, source="original", **given)


@pytest.fixture
def speaking(tmp_path):
    def words(language, text=""):
        (tmp_path / language).mkdir()
        (tmp_path / language / "game.ftl").write_text(text, encoding="utf-8")
        return Words(tmp_path, None, (), language)

    return words


@pytest.mark.parametrize(
    ("language", "name", "grammar", "form", "expected"),
    [
        ("en", "Elk", {}, "indefinite", "an Elk"),
        ("fr", "Veuve", {"article": "la"}, "definite", "la Veuve"),
        ("fr", "Veuve", {"gender": "feminine"}, "definite", "la Veuve"),
        ("fr", "Écurie", {}, "definite", "l’Écurie"),
        ("fr", "Hôtel", {"article": " L’"}, "located", "à l’Hôtel"),
        ("fr", "Ranch", {"article": "le"}, "located", "au Ranch"),
        ("fr", "Gué", {}, "located", "à Gué"),
        ("fr", "Digue", {"article": "la", "located": "sur la Digue"}, "located", "sur la Digue"),
        ("fr", "Chutes", {"article": "les"}, "of", "des Chutes"),
        ("it", "Sceriffo", {"article": "lo"}, "of", "dello Sceriffo"),
        ("it", "Sceriffo", {"article": "lo"}, "indefinite", "uno Sceriffo"),
        ("it", "Emporio", {"article": "l'"}, "within", "nell’Emporio"),
        ("it", "Colt", {"gender": "feminine"}, "indefinite", "una Colt"),
    ],
)
def test_a_form_is_written_out_or_made_by_rule(speaking, language, name, grammar, form, expected):
    assert speaking(language).form(noun(name, language, **grammar), form) == expected


def test_a_message_inflects_and_agrees(speaking):
    words = speaking(
        "fr",
        'a = { CAPITAL(FORM($job, "definite")) } { FORM($trait, GENDER($job)) } '
        '{ FORM($player, "of") } est { GENDER($job) ->\n [feminine] partie\n *[other] parti\n}',
    )
    lazy = words.noun(noun("paresseux", "fr", feminine="paresseuse"))
    # Spelt alike, so that a cache which saw only the spelling would mix them up.
    him, her = (words.noun(noun("garde", "fr", gender=gender)) for gender in ("", "feminine"))
    assert words("a", job=him, trait=lazy, player="Bob") == "Le garde paresseux de Bob est parti"
    assert words("a", job=her, trait=lazy, player="Bob") == "La garde paresseuse de Bob est partie"
    assert words.form("**Émile**", "of") == "d’**Émile**"


def test_a_name_left_in_english_keeps_its_english_forms(speaking):
    ox = Noun(name={"en": "ox"}, plural={"en": "oxen"}, source="original")
    half = Noun(name={"en": "ox", "fr": "bœuf"}, plural={"en": "oxen"}, source="original")
    words = speaking("fr")
    assert [words.form(each, "plural") for each in (ox, half)] == ["oxen", "bœufs"]


def test_only_the_name_is_bold(speaking):
    words = speaking("fr")
    wolves = noun("loup", "fr"), noun("loup", "fr", definite="le loup")
    assert {words.form(words.noun(w, bold=True), "definite") for w in wolves} == {"le **loup**"}


def test_a_truth_selects_yes_or_no_and_a_number_stays_one(speaking):
    words = speaking("en", "a = { $x ->\n [yes] Y\n [no] N\n *[other] { $x }\n}")
    assert [words("a", x=x) for x in (True, False, 1, 0)] == ["Y", "N", "1", "0"]


@pytest.mark.parametrize(
    ("language", "grammar", "advice"),
    [
        ("fr", {"gender": "féminin"}, "use one of: masculine, feminine"),
        ("it", {"article": "les"}, "use one of: il, lo"),
        ("en", {"gender": "feminine"}, "leave it out"),
        ("fe", {}, "fe is not the code of a language"),
        ("FR", {}, "FR is not the code of a language"),
    ],
)
def test_a_slip_in_grammar_is_named(language, grammar, advice):
    with pytest.raises(ValidationError, match=advice):
        noun("Veuve", language, **grammar)


def test_content_may_speak_a_language_that_the_bot_does_not():
    assert [Phrase(en="Goat", nl="Geit").say(code) for code in ("nl", "it")] == ["Geit", "Goat"]


@pytest.mark.parametrize("key", ["", "a b", "a|b", "a.b", "é", "a" * 33, "a\n"])
def test_an_id_is_short_and_plain(key):
    assert TypeAdapter(Id).validate_python("Mine_road-2") == "Mine_road-2"
    with pytest.raises(ValidationError, match="up to 32 letters"):
        TypeAdapter(Id).validate_python(key)


GERMAN = """
grammar-genders = masculine feminine neuter
form-dative = { $gender ->
    [feminine] der { $name }
   *[other] dem { $name }
}
story-forced = { $dealer } zwingt { $target } zu { FORM($card, "dative") }.
"""
SPEAK = """
from bot.text import language_of
from games import CATALOG
from games.goat.events import Forced

words = CATALOG["goat"].words(["Ann", "Bo"], language=language_of("de"))
for card in ("widow", "farmer"):
    print(CATALOG["goat"].narrate(Forced(0, 1, card), words))
"""


def test_adding_a_language_touches_no_python(tmp_path):
    """German needs a gender and a case that no language of ours has."""
    for package in ("games", "bot"):
        shutil.copytree(Path(games.__file__).parent.parent / package, tmp_path / package)
    for english in list(tmp_path.glob("**/locales/en")):
        shutil.copytree(english, english.with_name("de"))
    for folder in ("core", "goat"):
        (tmp_path / f"games/{folder}/locales/de/a.ftl").write_text(GERMAN, encoding="utf-8")
    cards = tmp_path / "games/goat/content/characters.toml"
    text = cards.read_text(encoding="utf-8")
    for card, lines in {
        "[widow]": 'name.de = "Witwe"\ngender.de = "feminine"',
        "[farmer]": 'name.de = "Bauer"\nforms.dative.de = "dem Bauern"',
    }.items():
        text = text.replace(card, f"{card}\n{lines}")
    cards.write_text(text, encoding="utf-8")
    said = subprocess.check_output([sys.executable, "-c", SPEAK], cwd=tmp_path, text=True)
    assert said.replace("*", "").splitlines() == [
        "Ann zwingt Bo zu der Witwe.",
        "Ann zwingt Bo zu dem Bauern.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_messages_are_read_as_a_windows_editor_saves_them(tmp_path, encoding):
    (tmp_path / "fr").mkdir()
    (tmp_path / "fr/a.ftl").write_bytes("goat =\r\n    La\r\n    Chèvre\r\n".encode(encoding))
    assert formatted(bundle_of(tmp_path, "fr"), "goat") == "La\nChèvre"


def test_messages_in_another_encoding_are_refused_by_name(tmp_path):
    (tmp_path / "fr").mkdir()
    (tmp_path / "fr/a.ftl").write_bytes("goat = Chèvre".encode("cp1252"))
    with pytest.raises(ValueError, match=r"a\.ftl: is not UTF-8"):
        bundle_of(tmp_path, "fr")
