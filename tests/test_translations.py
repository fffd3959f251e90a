"""Every language says all that English says, and the bot's messages fit Discord's limits."""

import itertools
import math
import re
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, visitor

from bot.screens.screen import BLOCKS_LIMIT, CONTENT_LIMIT, MENU_LIMIT
from games import CATALOG
from games.core import Data, Entry, Phrase
from games.core.limits import MARKED_NAMES, PLAIN_NAMES, overruns
from games.core.words import ENGLISH, LANGUAGES, Messages

ROOT = Path(__file__).parent.parent
BOT, CORE = ROOT / "bot" / "locales", ROOT / "games" / "core" / "locales"
OTHERS = [language for language in LANGUAGES if language != ENGLISH]
GAMES = list(CATALOG.values())
FOLDERS = [BOT, CORE, *(game.folder / "locales" for game in GAMES)]

PLURAL = re.compile(r"zero|one|two|few|many|other|\d+")
# Terms and grammar are each language's own.
OWN = ("-", "form-", "grammar-")
GIVEN = re.compile(r"\$(\w+)(?: \(([^)]*)\))?")

# By message id; the first match counts. Any other message may be the content of a Discord message.
LIMITS = {
    "button-*": 80,
    "menu-*": 150,
    "command-* option-* notify-*": 100,
    "pace-* policy-* motion-* language-* table-language pack no-pack character-random": 100,
    "setup-hosts-language": 100,
    "table-name": 100,  # The name of a thread.
    "nameless erased-player demo-player": 32,
    "*-description recap-chart": 1024,  # The description of an attachment.
    "bulletin-*": CONTENT_LIMIT - 64 * 24,  # Sent after its mentions.
    "when-full-* queue-least queue-others replay-deal replay-turn": 100,
    "notice-*": 600,  # Sent with a mention, and with another notice.
    "help-*": BLOCKS_LIMIT // 10,  # Six parts and four games share a message.
    "closed-* paused-* game-over": 1000,  # Shown under a game's own 4,800 characters.
    "log-*": math.inf,  # In the attached page only, or cut to fit.
    "*": CONTENT_LIMIT,
}


@dataclass
class Uses:
    """What one text relies on, counting the messages that it refers to."""

    shown: set = field(default_factory=set)
    variants: dict = field(default_factory=dict)
    """The keys of each variable that selects, or that a comment says is also given."""
    words: str = ""
    unknown: set = field(default_factory=set)

    @property
    def variables(self):
        return self.shown | set(self.variants)


class Locale:
    """One language of one folder, by `message` or `message.attribute`."""

    def __init__(self, folder, language):
        self.patterns, self.given, self.faults = {}, {}, []
        for path in sorted((folder / language).glob("*.ftl")):
            group = None
            for entry in parse(path.read_text(encoding="utf-8")).body:
                if isinstance(entry, ast.Junk):
                    self.faults.append(f"{path.name}: cannot read {entry.content.strip()!r}")
                elif isinstance(entry, ast.GroupComment):
                    group = entry
                elif isinstance(entry, ast.Message | ast.Term):
                    self._add(entry, [comment for comment in (group, entry.comment) if comment])
        self.keys = {key for key in self.patterns if not key.startswith(OWN)}
        if folder != CORE:  # Any message may refer to the core's.
            self.patterns = Locale(CORE, language).patterns | self.patterns

    def _add(self, entry, comments):
        name = "-" * isinstance(entry, ast.Term) + entry.id.name
        given = [line for c in comments for line in re.findall("Also given:.*", c.content)]
        parts = [(name, entry.value), *((f"{name}.{a.id.name}", a.value) for a in entry.attributes)]
        for key, pattern in parts:
            if key in self.patterns:
                self.faults.append(f"{key}: is defined twice")
            if pattern:
                self.patterns[key], self.given[key] = pattern, GIVEN.findall(" ".join(given))

    def uses(self, key):
        reader = _Reader(self)
        reader.follow(key)
        return reader.uses


class _Reader(visitor.Visitor):
    def __init__(self, locale):
        self.locale, self.uses = locale, Uses()

    def follow(self, key):
        if key not in self.locale.patterns:
            self.uses.unknown.add(key)
        elif not key.startswith("-"):  # A term sees none of the message's variables.
            for name, keys in self.locale.given.get(key, ()):
                self.uses.variants.setdefault(name, set()).update(re.findall(r"[\w-]+", keys))
            self.visit(self.locale.patterns[key])

    def visit(self, node):
        match node:
            case ast.TextElement():
                self.uses.words += node.value
            case ast.VariableReference():
                self.uses.shown.add(node.id.name)
            case ast.MessageReference() | ast.TermReference():
                name = "-" * isinstance(node, ast.TermReference) + node.id.name
                self.follow(f"{name}.{node.attribute.name}" if node.attribute else name)
            case ast.FunctionReference(
                id=ast.Identifier(name="FORM"),
                arguments=ast.CallArguments(positional=[name, ast.StringLiteral(value=form)]),
            ):
                if f"form-{form}" not in self.locale.patterns:
                    self.uses.unknown.add(f"form-{form}")
                self.visit(name)
            case ast.SelectExpression(
                selector=ast.FunctionReference(
                    arguments=ast.CallArguments(positional=[ast.VariableReference(id=noun)])
                )
            ):
                self.uses.variants.setdefault(noun.name, set())
                self.visit(node.variants)
            case ast.SelectExpression(selector=ast.VariableReference(id=selector)):
                keys = {getattr(v.key, "name", None) or v.key.value for v in node.variants}
                self.uses.variants.setdefault(selector.name, set()).update(keys)
                self.visit(node.variants)
            case _:
                super().visit(node)


def differences(folder, language):
    english, other = Locale(folder, ENGLISH), Locale(folder, language)
    faults = [*english.faults, *other.faults]
    faults += [f"{key}: is missing" for key in sorted(english.keys - other.keys)]
    faults += [f"{key}: is not in English" for key in sorted(other.keys - english.keys)]
    shared = sorted(english.keys & other.keys)
    buttons = {
        f"**{english.uses(key).words}**": f"**{other.uses(key).words}**"
        for key in shared
        if key.startswith("button-")
    }
    for key in shared:
        faults += [f"{key}: {f}" for f in _compare(english.uses(key), other.uses(key), buttons)]
    return faults


def _compare(english, other, buttons):
    yield from (f"refers to {key}, which does not exist" for key in other.unknown)
    yield from (f"drops ${name}" for name in english.shown - other.shown)
    yield from (f"invents ${name}" for name in other.variables - english.variables)
    for name in english.variables & set(other.variants):
        new = other.variants[name] - english.variants.get(name, set())
        yield from (f"invents [{key}] for ${name}" for key in new if not PLURAL.fullmatch(key))
    for typed in set(re.findall("`[^`]*`", english.words)):
        if typed not in other.words:
            yield f"drops {typed}"
    for label, translated in buttons.items():
        if label in english.words and translated not in other.words:
            yield f"does not name the button {translated}"


def untranslated(value, place="content"):
    if isinstance(value, Phrase):
        return [f"{place}.{language}" for language in OTHERS if not value.get(language).strip()]
    if isinstance(value, Data | dict):
        parts = dict(value).items()
    else:
        parts = enumerate(value) if isinstance(value, list | tuple | set | frozenset) else ()
    return [fault for key, part in parts for fault in untranslated(part, f"{place}.{key}")]


def longest_variables(say):
    """Any variable that is not here, and is not a selector, is taken for a player's name."""
    table = say("table-name", game="W" * 24, table="9999999")
    mentions = say.join([f"<@&{10**19}>"] * MENU_LIMIT)
    permissions = [say(key) for key in Locale(BOT, ENGLISH).keys if key.startswith("permission-")]
    numbers = "count days hours least left length most needed page pages period place rated turn"
    return {
        **dict.fromkeys(numbers.split(), 999),
        **dict.fromkeys(["players", "winners"], say.join(MARKED_NAMES)),
        **dict.fromkeys(["channels", "roles", "people"], mentions),
        **dict.fromkeys(["line", "reason"], "W" * 1500),
        **dict.fromkeys(["move", "reaction"], "W" * 12),
        "table": table,
        "tables": say.join([table] * MENU_LIMIT),
        "permissions": say.join(permissions),
        "pick": say("menu-pick-some", least=MENU_LIMIT, most=MENU_LIMIT),
        "name": PLAIN_NAMES[0],
        "tip": "W" * 200,
        "pitch": "W" * 100,
    }


def measures(folder, language):
    """Every variant of every message of the bot's, at its longest."""
    say, locale = Messages(folder, language), Locale(folder, language)
    longest = longest_variables(Messages(BOT, language))
    for key in sorted(locale.keys):
        uses = locale.uses(key)
        variables = {name: longest.get(name, MARKED_NAMES[0]) for name in uses.shown}
        if key == "table-name":
            variables = {"game": "W" * 24, "table": "9999999"}
        most = next(
            limit
            for patterns, limit in LIMITS.items()
            if any(fnmatch(key.partition(".")[0], pattern) for pattern in patterns.split())
        )
        selectors = [
            [(name, value) for value in (*map(_selecting, keys), 1, 2, 999)]
            for name, keys in uses.variants.items()
        ]
        texts = [say(key, **variables | dict(mix)) for mix in itertools.product(*selectors)]
        yield key, max(texts, key=len), most


def _selecting(key):
    return int(key) if key.isdigit() else key


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_a_translation_says_all_that_english_says(folder, language):
    assert Locale(folder, ENGLISH).keys
    assert differences(folder, language) == []


def test_all_content_is_translated():
    assert [fault for game in GAMES for fault in untranslated(game.edition.content, game.id)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bots_messages_fit_discords_limits(language):
    assert overruns(measures(BOT, language)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_computer_players_can_fill_the_largest_table(language):
    names = Messages(BOT, language)("computer-names").split("\n")
    assert len(set(names)) >= max(game.seats[-1] for game in CATALOG.values())
    assert max(map(len, names)) <= 32


# Each check is shown a fault that it must find.

PICK = "a = { $x ->\n [%s] A\n *[%s] B\n}"
GENDER = "Also given: $x (masculine, feminine)\n"


def planted(folder, **texts):
    for language, text in texts.items():
        (folder / language).mkdir()
        (folder / language / "planted.ftl").write_text(f"{text}\n", encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("english", "french", "faults"),
    [
        ("a = A\nb = B", "a = A", ["b: is missing"]),
        ("a = A", "a = A\nb = B", ["b: is not in English"]),
        ("a = A\n .detail = D", "a = A", ["a.detail: is missing"]),
        ("a = A", "a = A\n .detail = D", ["a.detail: is not in English"]),
        ("a = A", "a = A\na = B", ["a: is defined twice"]),
        ("a = A", "a = A\n*B*", ["planted.ftl: cannot read '*B*'"]),
        ("a = A", "a = { -b }", ["a: refers to -b, which does not exist"]),
        ("a = { $x }", "a = A", ["a: drops $x"]),
        ("a = { $x }", PICK % ("one", "other"), ["a: drops $x"]),
        ("a = { b }\nb = { $x }", "a = A\nb = { $x }", ["a: drops $x"]),
        ("a = A", "a = { $x }", ["a: invents $x"]),
        ("a = A", PICK % ("feminine", "masculine"), ["a: invents $x"]),
        (PICK % ("game", "lobby"), PICK % ("jeu", "lobby"), ["a: invents [jeu] for $x"]),
        (f"# {GENDER}a = A", PICK % ("female", "masculine"), ["a: invents [female] for $x"]),
        (f"## {GENDER}\n## Next\n\na = A", "a = { $x }", ["a: invents $x"]),
        ("a = { $x }", 'a = { FORM($x, "odd") }', ["a: refers to form-odd, which does not exist"]),
        ("a = { $x }", 'a = { FORM($x, "odd") }\nform-odd = { $name }', []),
        ("a = `/hand`", "a = `/main`", ["a: drops `/hand`"]),
        (
            "a = **B**\nbutton-b = B",
            "a = **B**\nbutton-b = C",
            ["a: does not name the button **C**"],
        ),
        (PICK % ("one", "other"), "a = A", []),
        (PICK % ("one", "other"), PICK % ("0", "many"), []),
        (f"# {GENDER}a = A", PICK % ("feminine", "masculine"), []),
        (f"## {GENDER}\na = A", PICK % ("feminine", "masculine"), []),
        ("a = A", "a = { -b } { source-original }\n-b = B", []),
    ],
)
def test_a_planted_difference_is_found(tmp_path, english, french, faults):
    assert differences(planted(tmp_path, en=english, fr=french), "fr") == faults


def test_a_planted_empty_phrase_is_found():
    class Deck(Data):
        cards: dict[str, tuple[Entry, ...]]

    ace = Entry(name=Phrase(en="Ace", fr="As"), source="original")
    missing = [
        f"content.cards.high.0.name.{code}" for code in LANGUAGES if code not in ("en", "fr")
    ]
    assert sorted(untranslated(Deck(cards={"high": (ace,)}))) == sorted(missing)


@pytest.mark.parametrize(
    ("text", "room"),
    [
        ("command-a = %s", 100),
        ("command-a = A\n .option = %s", 100),
        ("notify-a = %s", 100),
        ("motion-a = A\n .detail = %s", 100),
        ("button-a = { $count ->\n [0] %s\n *[other] B\n}", 80),
        ("menu-a = { $subject }%s", 150 - len(MARKED_NAMES[0])),
        ("notice-a = %s", 600),
        ("refuse-a = %s", 2000),
    ],
)
@pytest.mark.parametrize("excess", [0, 1])
def test_a_planted_overrun_is_found(tmp_path, text, room, excess):
    folder = planted(tmp_path, fr=text % ("W" * (room + excess)))
    assert len(overruns(measures(folder, "fr"))) == excess
