"""The labels of the choices in a fight, and in the looting after it."""

from games.bantam.content import HERBS
from games.bantam.content.atlas import indoors
from games.bantam.formulas import fighters, prices, queries
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player
from games.bantam.voice import names, places
from games.bantam.voice.names import BantamWords
from games.core import Label

KINDS = ("clash", "use", "step", "renew", "truce", "interrupt", "loot")


def label(board: Board, me: Player, kind: str, choice: str, words: BantamWords) -> Label:
    match kind:
        case "clash":
            return _card(board, me, choice, words)
        case "use" if choice.startswith("step:"):
            return _step(board, me, choice.removeprefix("step:"), words)
        case "use" if choice != ids.STAND:
            return _use(board, me, choice, words)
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


def _card(board: Board, me: Player, choice: str, words: BantamWords) -> Label:
    content = words.content
    if choice in (ids.TRUCE, ids.NO_CARD):
        return words.label(f"fight-{choice}")
    if choice.startswith("item:"):
        item = choice.removeprefix("item:")
        power = words("power-heal", amount=content.figures.herb_healing)
        if item != HERBS:
            power = names.special(content.specials[item], words)
        return words.label("fight-item", thing=names.thing(item, words), power=power)
    name = names.thing(choice, words)
    if not fighters.in_range(content.combat_cards[choice], fighters.distance(board, content)):
        name = words("fight-out-of-range", card=name)
    return Label(name, names.card(choice, words, me))


def _use(board: Board, me: Player, choice: str, words: BantamWords) -> Label:
    mine, _ = fighters.pair(board, fighters.side_of(board, me.seat))
    actions, special = fighters.parts(words.content.combat_cards[mine.card], choice)
    parts = [names.action(action, words, me) for action in actions]
    if special:
        parts.append(names.special(special, words))
    text = words("fight-use", actions=words("card-and").join(parts))
    return Label(text, words("fight-exhausts") if special else "")


def _step(board: Board, me: Player, to: str, words: BantamWords) -> Label:
    _, theirs = fighters.pair(board, fighters.side_of(board, me.seat))
    gap = queries.atlas(board, words.content).ranges[to].get(fighters.place(board, theirs))
    if gap is not None:
        facts = [words("fight-step-range", range=gap)]
    else:
        facts = [
            words("fight-step-forfeit" if fighters.current(board).brawl else "fight-step-escape")
        ]
    if not indoors(to) and not indoors(me.at):
        facts += places.obstacles(board, me, (to,), words)
    if queries.fire_at(board, to):
        facts.append(words("fight-step-fire"))
    if queries.cover_at(words.content, to):
        facts.append(words("fight-step-cover"))
    return Label(words("fight-step", place=names.at(to, words)), names.clauses(facts, words))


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
            return words.label("loot-lure", thing=names.thing(thing, words), odds=odds, about=about)
        case "jail":
            return words.label(
                "loot-jail",
                dollars=content.manual.bail * prices.can_pay_bail(board, content, loser),
            )
    return words.label("loot-spare")
