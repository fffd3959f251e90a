"""The labels of the choices in a fight, and in the looting after it."""

from games.bantam.content import HERBS
from games.bantam.content.atlas import indoors
from games.bantam.formulas import fighters, prices, queries
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player
from games.bantam.voice import names, places
from games.bantam.voice.names import BantamWords
from games.core import Decision, Label
from games.core.words import LONGEST_LABEL

KINDS = ("use", "step", "renew", "truce", "interrupt", "loot")


def label(board: Board, me: Player, kind: str, choice: str, words: BantamWords) -> Label:
    match kind:
        case "use" if choice.startswith("step:"):
            return _step(board, me, choice.removeprefix("step:"), words)
        case "use" if choice != ids.STAND:
            mine, _ = fighters.pair(board, fighters.side_of(board, me.seat))
            return use(board, me, mine.card, choice, words)
        case "step" if choice != ids.STAY:
            return _step(board, me, choice, words)
        case "renew" if choice != ids.NONE:
            return Label(words("fight-keep", cards=names.things(choice.split("+"), words)))
        case "interrupt" if choice != ids.PASS:
            special = names.special(words.content.specials[choice], words)
            return Label(names.thing(choice, words), special)
        case "loot":
            return _loot(board, me, choice, words)
    return words.label(f"fight-{choice}")


def clash(board: Board, me: Player, choice: str, decision: Decision, words: BantamWords) -> Label:
    content = words.content
    if choice in (ids.TRUCE, ids.NO_CARD):
        return words.label(f"fight-{choice}")
    if choice.startswith("item:"):
        item = choice.removeprefix("item:")
        power = words("power-heal", amount=content.figures.herb_healing)
        if item != HERBS:
            power = names.special(content.specials[item], words)
        return words.label("fight-item", thing=names.thing(item, words), power=power)
    key, how = fighters.played(choice)
    name = names.thing(key, words)
    ways = sum(other.id.startswith(f"{key}+") for other in decision.choices)
    if ways > 1 and how:
        found = use(board, me, key, how, words)
        return Label(name, found.text)
    if ways and not how:
        name = words("fight-later", card=name)
    elif not fighters.in_range(content.combat_cards[key], fighters.distance(board, content)):
        name = words("fight-out-of-range", card=name)
    return Label(name, names.card(key, words, fighters.aim_in_fight(board, content, me)))


def use(board: Board, me: Player, key: str, how: str, words: BantamWords) -> Label:
    card = words.content.combat_cards[key]
    actions, special = fighters.parts(card, how)
    # Where they will stand after moving, and so whether cover counts, is not yet known.
    closing = fighters.moves_first(card, how)
    aim = fighters.Aim(me) if closing else fighters.aim_in_fight(board, words.content, me)
    parts = names.actions(key, actions, words, aim)
    text = words("card-then" if closing else "card-and").join(parts)
    if special:
        power = names.special(special, words)
        text = (
            words("fight-with-special", actions=text, power=power)
            if parts
            else words("fight-special", power=power)
        )
    detail = words("fight-exhausts") if special else ""
    return (
        Label(text, detail)
        if len(text) <= LONGEST_LABEL
        else Label(words("fight-everything"), text)
    )


def _step(board: Board, me: Player, to: str, words: BantamWords) -> Label:
    _, theirs = fighters.pair(board, fighters.side_of(board, me.seat))
    gap = queries.atlas(board, words.content).ranges[to].get(fighters.place(board, theirs))
    outcome = "forfeit" if fighters.current(board).brawl else "escape"
    result = words(f"fight-step-{outcome}") if gap is None else words("fight-step-range", range=gap)
    facts, risk = list[str](), ""
    if not indoors(to) and not indoors(me.at):
        facts += places.obstacles(board, me, (to,), words)
        risk = places.risk(board, me, (to,), words, enemies=False)
    if queries.fire_at(board, to):
        facts.append(words("fight-step-fire"))
    if queries.cover_at(words.content, to):
        facts.append(words("fight-step-cover"))
    text = words("fight-step", place=names.place(to, words), result=result, risk=risk)
    return Label(text, names.clauses(facts, words))


def _loot(board: Board, me: Player, choice: str, words: BantamWords) -> Label:
    content = words.content
    _, theirs = fighters.pair(board, fighters.side_of(board, me.seat))
    assert theirs.seat is not None
    loser = board.players[theirs.seat]
    kind, _, thing = choice.partition(":")
    match kind:
        case "goods":
            return words.label("loot-goods", things=names.things(loser.goods, words))
        case "cash":
            return words.label("loot-cash", dollars=min(loser.cash, content.manual.loot_cash))
        case "thing" if queries.is_trophy(thing):  # Its name has its price.
            return Label(words("loot-thing", thing=names.thing(thing, words)))
        case "thing" | "card":
            return Label(
                words("loot-thing", thing=names.thing(thing, words)),
                names.description(thing, words, me),
            )
        case "hand" | "mount":
            odds, about = (
                names.odds(content.figures.lure, me, words),
                names.description(thing, words),
            )
            found = words.label(
                "loot-lure", thing=names.thing(thing, words), odds=odds, about=about
            )
            return names.with_odds(found, content.figures.lure, me, words)
        case "jail":
            return words.label(
                "loot-jail",
                dollars=content.manual.bail * prices.can_pay_bail(board, content, loser),
            )
    return words.label("loot-spare")
