"""Phrases for the pieces of the game, which every other text is built from."""

from collections import Counter
from collections.abc import Iterable

from games.bantam.content import HIDES, Content
from games.bantam.content.atlas import indoors, outside
from games.bantam.content.schema import Action, Effect, Response, Rest, SkillTest, Special
from games.bantam.formulas import fighters, prices, queries
from games.bantam.terms.board import MAX_WILL, Board, Player
from games.bantam.terms.rolls import Roll, Who
from games.core import Label, Noun, Words
from games.core.words import capitalised

BantamWords = Words[Content]


def listed(parts: Iterable[str], words: BantamWords) -> str:
    """Short facts in a row, with no "and"."""
    return words("list-separator").join(part for part in parts if part)


def clauses(parts: Iterable[str], words: BantamWords) -> str:
    """The same, for facts that may have commas of their own."""
    return words("clause-separator").join(parts)


def place(key: str, words: BantamWords) -> str:
    """Its name alone, for a list or a button."""
    plot = words.name(words.content.plots[outside(key)])
    return words("place-cabin", plot=plot) if indoors(key) else plot


def at(key: str, words: BantamWords) -> str:
    """Its name for a sentence that says "at" or "to" it."""
    plot = located(words.content.plots[outside(key)], words)
    return words("located-cabin", plot=plot) if indoors(key) else plot


def located(entry: Noun, words: BantamWords) -> str:
    return words.form(entry, "located")


def enemy(kind: str, words: BantamWords) -> str:
    return words.name(words.content.enemies[kind])


def who(fighter: Who, words: BantamWords, *, opening: bool = False) -> str:
    if isinstance(fighter, int):
        return words.seat(fighter)
    name = words.form(words.content.enemies[fighter], "definite")
    return capitalised(name) if opening else name


def thing(key: str, words: BantamWords, count: int = 1) -> str:
    content = words.content
    if key in content.goods:
        return words("goods", count=count, goods=words.noun(content.goods[key]))
    if queries.is_trophy(key):
        trophy = words.name(content.enemies[key.partition(".")[0]].trophy)
        name = words("trophy", trophy=trophy, dollars=queries.sale_value(content, key))
    else:
        name = words.name(content.things[key]) if key in content.things else words("no-card")
    return name if count == 1 else words("several", thing=name, count=count)


def things(keys: Iterable[str], words: BantamWords) -> str:
    return words.join(thing(key, words, n) for key, n in Counter(keys).items()) or words("nothing")


def goods_kind(key: str, words: BantamWords) -> str:
    return words.form(words.content.goods[key], "plural")


def skill(key: str | None, words: BantamWords) -> str:
    return words(f"skill-{key or 'luck'}")


def percent(share: float) -> int:
    return round(100 * share)


def odds(test: SkillTest, me: Player, words: BantamWords, extra: int = 0) -> str:
    """The chance of passing a test, and what failing it costs."""
    chance = percent(queries.odds(words.content, me, test, extra))
    penalty = test.penalty if test.penalty and chance < 100 else "none"
    return words("odds", percent=chance, skill=skill(test.skill, words), penalty=penalty)


def printed_test(test: SkillTest, words: BantamWords) -> str:
    """A test for nobody in particular."""
    name, penalty = skill(test.skill, words), test.penalty or "none"
    return words("printed-test", skill=name, target=test.target, penalty=penalty)


def rest(gains: Rest, words: BantamWords) -> str:
    return words.join(words(f"effect-{kind}", amount=n, sign="gain") for kind, n in gains if n)


def response(answer: Response, words: BantamWords) -> str:
    text = words.name(answer.label)
    return words("choice-priced", text=text, dollars=answer.price) if answer.price else text


def gains(answer: Response, words: BantamWords) -> str:
    """What a response brings if all goes well, or for each face of its die."""
    if not answer.rolls:
        return effects(answer.effects, words)
    found, low = [], 1
    for outcome in answer.rolls:
        faces = f"{low}–{outcome.up_to}" if low < outcome.up_to else str(low)
        found.append(words("event-roll", faces=faces, effects=effects(outcome.effects, words)))
        low = outcome.up_to + 1
    return clauses(found, words)


def mission_needs(key: str, words: BantamWords, me: Player | None = None) -> str:
    """With this player's odds, or else the test as printed."""
    card = words.content.missions[key]
    found = [things(card.goods, words)] if card.goods else []
    if card.test:
        found.append(odds(card.test, me, words) if me else printed_test(card.test, words))
    return listed(found, words) or words("nothing")


def mission_terms(key: str, words: BantamWords, me: Player | None = None) -> str:
    reward = effects(words.content.missions[key].reward, words)
    return words("mission-terms", needs=mission_needs(key, words, me), reward=reward)


def roll(made: Roll, words: BantamWords) -> str:
    if not made.dice:
        return words("roll-sure")
    return words(
        "roll" if made.skill else "roll-plain",
        skill=skill(made.skill, words),
        die=made.dice[-1],
        bonus=made.bonus,
        target=made.target,
        rerolls=len(made.dice) - 1,
    )


def effects(found: Iterable[Effect], words: BantamWords) -> str:
    return listed((_effect(effect, words) for effect in found), words) or words("no-effect")


def _effect(effect: Effect, words: BantamWords) -> str:
    content, what = words.content, ""
    match effect.kind:
        case "goods":
            return thing(effect.what, words, effect.amount)
        case "skill":
            what = words(f"skill-{effect.what or 'any'}")
        case "peace":
            what = enemy(effect.what, words)
        case "lesson" if effect.what:
            what = words.name(content.enterprises[effect.what])
        case "lesson":
            what = words("any-trade")
        case "card":
            what = thing(effect.what, words)
        case "will" if effect.amount >= MAX_WILL:
            return words("effect-full-will")
        case "keepsake":
            what = effects(content.events[effect.what].nightly, words)
    sign = "gain" if effect.amount > 0 else "loss"
    return words(f"effect-{effect.kind}", amount=abs(effect.amount), sign=sign, what=what)


def action(
    step: Action, words: BantamWords, aim: fighters.Aim | None = None, boost: int = 0
) -> str:
    """With its odds for one player and target, or else the test as printed."""
    blow = step.kind == "damage"
    text = words(f"action-{step.kind}", amount=step.amount + boost * blow)
    if aim and blow:
        chance = percent(aim.chance(words.content, step))
        return text if chance == 100 else words("action-odds", action=text, percent=chance)
    if step.test is None:
        return text
    return words(
        "action-test", action=text, skill=skill(step.test.skill, words), target=step.test.target
    )


def actions(
    key: str, steps: Iterable[Action], words: BantamWords, aim: fighters.Aim | None = None
) -> list[str]:
    boost = aim.boost if aim and words.content.combat_cards[key].icon == "gun" else 0
    return [action(step, words, aim, boost) for step in steps]


def opening(key: str, words: BantamWords, aim: fighters.Aim) -> str:
    """All that a card does as an ambush."""
    printed = words.content.combat_cards[key]
    steps = printed.primary[:1] if printed.either else printed.primary
    return words("card-and").join(actions(key, steps, words, aim))


def card(key: str, words: BantamWords, aim: fighters.Aim | None = None) -> str:
    """All that is printed on a combat card."""
    printed = words.content.combat_cards[key]
    joiner = words("card-or" if printed.either else "card-and")
    text = words(
        "card",
        icon=words(f"icon-{printed.icon}"),
        cancels=words(f"icon-{printed.cancels}.cancelled"),
        range="any" if printed.range is None else printed.range,
        actions=joiner.join(actions(key, printed.primary, words, aim)),
        first=printed.immediate,
    )
    if printed.special:
        return words("card-special", card=text, special=special(printed.special, words))
    return text


def description(key: str, words: BantamWords, me: Player | None = None) -> str:
    """What a thing is good for."""
    content = words.content
    if key in content.combat_cards:
        return card(key, words, fighters.Aim(me) if me else None)
    if key in content.items:
        item = content.items[key]
        return words(
            "item-once" if item.single_use else "item-daily", power=special(item.special, words)
        )
    if key in content.drinks:
        return effects(content.drinks[key].effects, words)
    if key in content.companions:
        helper = content.companions[key]
        boons = (
            words("boon-speed", amount=helper.speed) if helper.speed else "",
            words("boon-slots", amount=helper.slots) if helper.slots else "",
            words("boon-skill", skill=skill(helper.skill, words)) if helper.skill else "",
        )
        return listed(boons, words)
    return words("sells-for", dollars=queries.sale_value(content, key))


def on_sale(board: Board, me: Player, key: str, words: BantamWords) -> str:
    """Its description, with what the Frontier mode adds."""
    content, about = words.content, description(key, words, me)
    if not content.frontiers[board.scenario]:
        return about
    if key in content.legendaries:
        return clauses([words("effect-notoriety", amount=1, sign="gain"), about], words)
    if key in content.mounts and (lent := content.mounts[key].card):
        return listed([about, words("effect-card", what=thing(lent, words))], words)
    return about


def price(board: Board, me: Player, key: str, words: BantamWords) -> str:
    """What this player would pay for it here."""
    if hides := prices.in_hides(words.content, key):
        return thing(HIDES, words, hides)
    return words("dollars", dollars=prices.price(board, words.content, me, key))


def special(power: Special, words: BantamWords) -> str:
    text = words(f"power-{power.kind}", amount=power.amount, key=power.key or "")
    if power.interrupt:
        return words("power-interrupt", power=text)
    return words("power-after-hit", power=text) if power.after_hit else text


def mastery(enterprise: str, words: BantamWords) -> str:
    return words(f"mastery-{enterprise}", healing=words.content.figures.herb_healing)


def deed(key: str, count: int, words: BantamWords) -> str:
    return words(f"deed-{key}", count=count)


def hint(board: Board, key: str, words: BantamWords) -> str:
    """How to go about a deed, naming only what is on the map now."""
    content = words.content
    if key == "beat" and board.foes:
        foe = min(board.foes.values(), key=lambda it: content.enemies[it.kind].vigor - it.wounds)
        enemy = who(foe.kind, words, opening=True)
        return words("hint-weakest", enemy=enemy, place=at(foe.at, words))
    if key == "chest" and board.chests:
        return words("hint-chests", places=words.either(place(it, words) for it in board.chests))
    if key == "mission" and board.missions:
        sites = (place(content.missions[it].plot, words) for it in board.missions)
        return words("hint-chests", places=words.either(sites))
    if key in ("beat", "chest") or (key == "sneak" and not board.foes):
        return words("hint-none-left")
    return words(f"deed-{key}.hint")


def purpose(key: str, words: BantamWords) -> str:
    """A word or two for why one would go somewhere: see `Stop.purpose`."""
    verb, _, goods = key.partition("-")
    return goods_kind(goods, words) if verb == "gather" else words(f"purpose-{key}")


def with_odds(
    label: Label, test: SkillTest | None, me: Player, words: BantamWords, extra: int = 0
) -> Label:
    """A button shows no detail, so its own text has the odds, and a penalty as grave as jail."""
    if test is None:
        return label
    chance = percent(queries.odds(words.content, me, test, extra))
    jail = test.penalty == "jail" and chance < 100
    return Label(words("label-odds", text=label.text, percent=chance, jail=jail), label.detail)
