"""One seat's picture: what it needs for the decision in hand, or with none, where it stands."""

from collections import Counter
from collections.abc import Callable

from PIL.Image import Image

from games.art import icons
from games.bantam.content.atlas import outside
from games.bantam.formulas import prices, queries
from games.bantam.picture import fight, props, scenes, shelves, symbols, things, travel
from games.bantam.picture.shelves import ART, Tile
from games.bantam.terms import ids
from games.bantam.view import BantamView, Moment
from games.bantam.voice import labels, names
from games.bantam.voice.names import BantamWords
from games.core import Decision

_WAYS = {"douse": "malice", "skirt": "agility", "tame": "persuasion"}


def draw(
    view: BantamView, decision: Decision | None, moment: Moment | None, words: BantamWords
) -> Image:
    if decision and (picture := _off_the_map(view, decision, words)):
        return picture
    fighting = view.board.fight and any(it.seat == view.seat for it in view.board.fight.sides)
    # The cards are put away for the looting, while the fight is still on the board.
    if fighting and view.hand_sizes:
        return fight.for_a_fighter(view, decision, moment, words)
    return travel.draw(view, decision, moment, words)


def _off_the_map(view: BantamView, decision: Decision, words: BantamWords) -> Image | None:
    board, content, me, about = view.board, words.content, view.me, decision.about
    here = names.place(me.at, words)
    match decision.kind:
        case "reroll":
            return scenes.reroll(view, about, words)
        case "enemy":
            return scenes.enemy(view, about, words)
        case "shop":
            return shelves.wares(view, here, prices.on_show(board, content, me), words)
        case "browse":
            seen = [card for card in view.stacks[about][: prices.BROWSED] if card]
            return shelves.wares(view, here, seen, words)
        case "search":
            hands = [choice.id for choice in decision.choices if choice.id != ids.NONE]
            return shelves.wares(view, here, hands, words)
        case "steal" | "spoils":
            tiles = [shelves.of_thing(view, choice.id, words) for choice in decision.choices]
            return shelves.draw(view, "", tiles, words)
        case "pack":
            return shelves.draw(view, words("title-pack"), _pack(view, decision, words), words)
        case "cabin":
            return shelves.draw(view, "", _cabin(view, decision, words), words)
        case "event":
            title = words.name(content.events[about])
            return shelves.draw(view, title, _choices(view, decision, words), words)
        case "outcome" if about != "burn":
            return shelves.draw(view, "", _choices(view, decision, words), words)
        case "fire" | "raise" | "loot" | "bail":
            return shelves.draw(view, "", _choices(view, decision, words), words)
    return None


def _choices(view: BantamView, decision: Decision, words: BantamWords, *verbs: str) -> list[Tile]:
    """A button shows no detail, so each is set out here: all of them, or those with these verbs."""
    found = []
    for choice in decision.choices:
        if not verbs or choice.id.partition(":")[0] in verbs:
            label = labels.in_full(view, decision, choice, words)
            found.append(Tile(_art(view, decision, choice.id, words), label.text, label.detail))
    return found


def _art(view: BantamView, decision: Decision, choice: str, words: BantamWords) -> Image:
    content, (verb, *arguments) = words.content, choice.split(":")
    if decision.kind == "event":
        response = content.events[decision.about].responses[choice]
        if response.effects:
            return things.effect(ART, response.effects[0], content)
        return icons.die(ART, 5) if response.rolls else icons.hat(ART)
    if decision.kind == "outcome" and choice.isdigit():
        return props.figure(ART, int(choice))
    if decision.kind == "raise":
        return symbols.skill(ART, choice)
    for key in (*arguments, verb):
        if key in content.things or queries.is_trophy(key):
            return things.thing(ART, key, content)
    if verb in _WAYS:
        return symbols.skill(ART, _WAYS[verb])
    signs: dict[str, Callable[[int], Image]] = {
        ids.CASH: icons.coin,
        ids.ENDURE: props.heart,
        ids.SPARE: icons.hat,
        "goods": icons.sack,
        "plunder": icons.sack,
        "jail": lambda size: props.storefront(size, "jail"),
        "climb": lambda size: symbols.skill(size, "agility"),
        "force": lambda size: symbols.skill(size, "strength"),
    }
    return signs.get(verb, props.cabin)(ART)


def _pack(view: BantamView, decision: Decision, words: BantamWords) -> list[Tile]:
    me, offered = view.me, [choice.id for choice in decision.choices]
    held = Counter((*me.goods, *me.trophies, *me.items, *queries.company(me)))
    unused = [key for key in held if f"use:{key}" not in offered]
    tiles = [shelves.of_thing(view, key, words, held[key]) for key in unused]
    return _choices(view, decision, words, "study", "use", "take") + tiles


def _cabin(view: BantamView, decision: Decision, words: BantamWords) -> list[Tile]:
    verbs = ("build", "claim", "craft", "tunnel", "climb", "force", "pick", "mend", "plunder")
    tiles = _choices(view, decision, words, *verbs)
    if cabin := view.board.cabins.get(outside(view.me.at)):
        art = props.cabin(ART, cabin.owner, cabin.locked)
        title = words("picture-cabin", locked=cabin.locked)
        tiles.insert(
            0, Tile(art, title, words("picture-store", things=names.things(cabin.store, words)))
        )
    return tiles
