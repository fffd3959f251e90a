"""The text behind the Rules button, and the characters as the lobby offers them."""

from games.bantam.content.schema import SKILLS, Character, SkillTest
from games.bantam.formulas import queries
from games.bantam.voice import names, places
from games.bantam.voice.names import BantamWords
from games.core import Label, Section
from games.core.words import capitalised

_CHAPTERS = (
    "goal", "day", "tests", "work", "town", "cabins", "fights", "enemies", "fainting", "fire",
    "night", "map", "frontier",
)  # fmt: skip


def character(key: str, words: BantamWords) -> Label:
    entry = words.content.characters[key]
    title = words("title-you", name=words.name(entry), role=words.name(entry.role))
    return Label(title, words.name(entry.pitch))


def rules(words: BantamWords) -> list[Section]:
    content = words.content
    figures = content.manual.model_dump() | content.figures.model_dump()
    numbers = {key: value for key, value in figures.items() if isinstance(value, int)}
    tests = {
        key: names.printed_test(test, words)
        for key, test in content.cabin
        if isinstance(test, SkillTest)
    }
    facts: dict[str, str | int] = {
        **numbers,
        **tests,
        "vault": names.printed_test(content.figures.vault, words),
        "slots": content.cabin.slots,
        "squares": words.join(map(str, content.figures.skill_squares)),
        "prices": names.listed((_price(key, words) for key in content.goods), words),
        "enemies": "\n".join(enemy(key, words) for key in content.enemies),
        "trades": "\n".join(trade(key, words) for key in content.enterprises),
        "weather": "\n".join(_weather(words)),
    }
    sections = [words.section(f"rules-{chapter}", **facts) for chapter in _CHAPTERS]
    sections += [*_frontier(words), _solo(words)]
    for key, entry in content.characters.items():
        title = character(key, words).text
        sections.append(Section(title, character_sheet(entry, words), f"character-{key}"))
    lists = {
        "rules-weapons": tuple(content.weapons),
        "rules-wares": (*content.items, *content.mounts, *content.saddles, *content.drinks),
    }
    for name, keys in lists.items():
        sections.append(Section(words(name), [ware(key, words) for key in keys], name))
    atlas = max(content.atlases.values(), key=lambda it: len(it.plots))
    trails = [
        words("rules-trail", place=names.place(plot, words), list=places.trails(atlas, plot, words))
        for plot in atlas.plots
        if atlas.links[plot]
    ]
    half = len(trails) // 2  # Too long for one message.
    for part, lines in enumerate((trails[:half], trails[half:]), 1):
        sections.append(Section(words("rules-trails", part=part), lines, f"rules-trails-{part}"))
    return [*sections, words.section("rules-ours", **facts)]


def _frontier(words: BantamWords) -> list[Section]:
    if not (frontier := words.content.frontier):
        return []
    facts: dict[str, str | int] = {
        **{key: value for key, value in frontier if isinstance(value, int)},
        "beast_days": words.join(map(str, frontier.beast_days)),
        "note_limit": frontier.note_limits[0],
        "holdup": names.printed_test(frontier.holdup, words),
    }
    return [words.section(key, **facts) for key in ("rules-prizes", "rules-rivals")]


def _solo(words: BantamWords) -> Section:
    marks = "\n".join(
        words("rules-solo-mark", mode=words.name(it), last=it.solo_days, par=it.solo_par)
        for it in words.content.scenarios.values()
        if it.solo_days and it.solo_par
    )
    return words.section(
        "rules-solo", solo_point=queries.SOLO_POINT, solo_day=queries.SOLO_DAY, solo_marks=marks
    )


def _price(key: str, words: BantamWords) -> str:
    goods = words.content.goods[key]
    return words(
        "rules-price", goods=words.form(goods, "plural"), value=goods.value, price=goods.price
    )


def enemy(key: str, words: BantamWords) -> str:
    foe = words.content.enemies[key]
    return words(
        "rules-enemy",
        name=capitalised(words.name(foe)),
        temper=foe.temper,
        range=foe.range,
        vigor=foe.vigor,
        deck=words.name(words.content.decks[foe.deck]),
        stealth=foe.stealth.target if foe.stealth else 0,
    )


def _weather(words: BantamWords) -> list[str]:
    return [
        words(
            "rules-weather",
            tile=words.name(tile),
            weather=words.name(tile.weather.name),
            effects=names.effects(tile.weather.effects, words),
            test=names.printed_test(tile.weather.test, words) if tile.weather.test else "none",
        )
        for tile in words.content.tiles.values()
        if tile.weather
    ]


def ware(key: str, words: BantamWords) -> str:
    name, about = names.thing(key, words), names.description(key, words)
    if key in words.content.prices:
        return words("browse-card", name=name, dollars=words.content.prices[key], card=about)
    return words("hand-card", name=name, card=about)


def trade(key: str, words: BantamWords) -> str:
    enterprise = words.content.enterprises[key]
    novice, journeyman, master = enterprise.difficulty
    first, second = enterprise.lessons
    return words(
        "rules-trade",
        trade=capitalised(words.name(enterprise)),
        goods=names.goods_kind(key, words),
        novice=novice,
        journeyman=journeyman,
        master=master,
        first=first,
        second=second,
        skill=names.skill(enterprise.skill, words),
        perk=names.mastery(key, words),
    )


def character_sheet(entry: Character, words: BantamWords) -> list[str]:
    skills = (
        words("hand-skill", skill=names.skill(key, words), level=entry.skills[key])
        for key in SKILLS
    )
    return [
        words.name(entry.pitch),
        words("rules-character", vigor=entry.vigor, speed=entry.speed, cash=entry.cash),
        words("hand-skills", skills=names.listed(skills, words)),
        *(ware(card, words) for card in entry.deck),
    ]
