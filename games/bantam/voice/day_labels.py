"""The labels of the day's menus and actions."""

from collections.abc import Iterable

from games.bantam.content import HERBS
from games.bantam.content.atlas import indoors, inside, outside
from games.bantam.formulas import fighters, fires, prices, queries, routes
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player
from games.bantam.voice import names, places
from games.bantam.voice.names import BantamWords
from games.core import Label


def label(board: Board, me: Player, action: str, words: BantamWords) -> Label:
    verb, *arguments = action.split(":")
    for describe in (_travel, _work, _trade, _cabin, _violence):
        if found := describe(board, me, verb, arguments, words):
            return found
    if arguments:
        thing = arguments[0]
        return words.label(
            f"do-{verb}", thing=names.thing(thing, words), about=names.description(thing, words, me)
        )
    return words.label(f"do-{verb}")


def menu(name: str, actions: Iterable[str], words: BantamWords) -> Label:
    gist = dict.fromkeys(words(f"gist-{action.partition(':')[0]}") for action in actions)
    return Label(words(f"menu-{name}"), names.listed(gist, words))


def _travel(
    board: Board, me: Player, verb: str, arguments: list[str], words: BantamWords
) -> Label | None:
    content = words.content
    match verb, arguments:
        case ((ids.SAFE | ids.RISKY), [plot]):
            route = routes.route_of(board, content, me, verb, plot)
            grit = routes.grit_for(len(route), queries.speed(content, me), board.today.steps)
            facts = [
                *places.hazards(board, me, route, words),
                *places.features(board, me, plot, words),
            ]
            text = words(f"do-{verb}", place=names.place(plot, words), grit=grit)
            return Label(text, names.clauses(facts, words))
        case "tile", [tile]:
            return Label(
                words("do-tile", tile=words.name(content.tiles[tile])),
                words(f"scenery-{content.tiles[tile].scenery}"),
            )
        case ids.MOVE, []:
            return words.label("do-move", speed=queries.speed(content, me))
        case ((ids.END | ids.SLEEP), []):
            place = inside(me.at) if verb == ids.SLEEP else me.at
            return Label(
                words(f"do-{verb}"), names.clauses(places.tonight(board, me, place, words), words)
            )
        case "tunnel", [plot]:
            return words.label("do-tunnel", place=names.at(plot, words))
    return None


def _work(
    board: Board, me: Player, verb: str, arguments: list[str], words: BantamWords
) -> Label | None:
    content = words.content
    match verb, arguments:
        case (("work" | "rework"), []):
            goods = queries.plot_at(content, me.at).resource
            assert goods
            found = words.label(
                f"do-{verb}",
                goods=names.goods_kind(goods, words),
                percent=names.percent(queries.chance_of(queries.difficulty(content, me, goods))),
                will=me.will,
            )
            warnings = [words("warn-full")] * (not queries.has_room(content, me, goods))
            for lair in queries.squatters(board, content, me, outside(me.at)):
                warnings.append(
                    words("warn-squatter", enemy=names.who(board.foes[lair].kind, words))
                )
            return Label(found.text, " ".join([*warnings, found.detail]))
        case "study", [goods, count]:
            enterprise, level = content.enterprises[goods], queries.level(content, me, goods) + 1
            return words.label(
                "do-study",
                trade=words.name(enterprise),
                goods=names.thing(goods, words, int(count)),
                left=queries.to_next_level(content, me, goods) - int(count),
                level=level,
                percent=names.percent(queries.chance_of(enterprise.difficulty[level])),
            )
        case "use", [tool] if tool == HERBS:
            return words.label("do-use-herbs", amount=content.figures.herb_healing)
        case "use", [tool]:
            power = names.special(content.specials[tool], words)
            key = "do-use" if tool in content.items else "do-use-card"
            return words.label(key, thing=names.thing(tool, words), about=power)
        case "vault", _:
            extra = content.specials[arguments[0]].amount if arguments else 0
            odds = names.odds(content.figures.vault, me, words, extra)
            tool = names.thing(arguments[0], words) if arguments else ""
            return words.label("do-vault-with" if tool else "do-vault", tool=tool, odds=odds)
    return None


def _trade(
    board: Board, me: Player, verb: str, arguments: list[str], words: BantamWords
) -> Label | None:
    content = words.content
    shop = prices.shop_at(content, me.at)
    thing = arguments[0] if arguments else ""
    match verb:
        case "buy" | "hire":
            cost = (
                content.hands[thing].price
                if verb == "hire"
                else prices.price(board, content, me, thing)
            )
            about = names.description(thing, words, me)
            if thing in content.mounts and me.mount:
                about = words(
                    "trade-in", about=about, dollars=queries.sale_value(content, me.mount)
                )
            return Label(words(f"do-{verb}", thing=names.thing(thing, words), cost=cost), about)
        case "sell":
            return words.label(
                "do-sell",
                thing=names.thing(thing, words),
                dollars=queries.sale_value(content, thing),
            )
        case "sellall":
            held = (*me.goods, *me.trophies)
            dollars = sum(queries.sale_value(content, it) for it in held)
            return words.label("do-sellall", things=names.things(held, words), dollars=dollars)
        case "haggle" if shop:
            terms = content.shops[shop]
            return words.label(
                "do-haggle", odds=names.odds(terms.haggle, me, words), dollars=terms.discount
            )
        case "steal" if shop and (test := content.shops[shop].steal):
            return words.label("do-steal", odds=names.odds(test, me, words))
        case "browse":
            return words.label(f"do-browse-{shop}")
        case "hang":
            return words.label(
                "do-hang",
                thing=names.thing(thing, words),
                wall=me.wall,
                step=content.figures.wall_dollars,
            )
    return None


def _cabin(
    board: Board, me: Player, verb: str, arguments: list[str], words: BantamWords
) -> Label | None:
    content, card = words.content, words.content.cabin
    match verb, arguments:
        case "build", []:
            return words.label("do-build", wood=queries.cabin_cost(content, me))
        case "climb", []:
            key = "do-climb-out" if indoors(me.at) else "do-climb"
            return words.label(key, odds=names.odds(card.climb, me, words))
        case (("force" | "plunder"), []):
            test = card.force if verb == "force" else card.plunder
            return words.label(f"do-{verb}", odds=names.odds(test, me, words))
        case "pick", [tool, plot]:
            odds = names.odds(card.pick, me, words, content.specials[tool].amount)
            return words.label(
                "do-pick", tool=names.thing(tool, words), place=names.at(plot, words), odds=odds
            )
    return None


def _violence(
    board: Board, me: Player, verb: str, arguments: list[str], words: BantamWords
) -> Label | None:
    content = words.content
    match verb, arguments:
        case (("attack" | "ambush"), [target, *cards]):
            fighter = fighters.fighter_for(target)
            place = fighters.place(board, fighter)
            return words.label(
                f"do-{verb}",
                target=names.who(fighters.who(board, fighter), words),
                vigor=fighters.vigor(board, content, fighter),
                place=names.at(place, words),
                card=names.things(cards, words),
                blow=names.action(content.combat_cards[cards[0]].primary[0], words, me)
                if cards
                else "",
            )
        case "sneak", [lair]:
            foe = board.foes[lair]
            test = content.enemies[foe.kind].stealth
            assert test
            odds = names.odds(test, me, words)
            return words.label(
                "do-sneak",
                enemy=names.who(foe.kind, words),
                place=names.at(foe.at, words),
                odds=odds,
            )
        case "ignite", [tool, plot]:
            place = inside(plot) if plot in board.cabins else plot
            facts = [words("warn-own-plot")] * (place == me.at)
            if test := fires.test_to_light(board, content, plot):
                facts.append(names.odds(test, me, words, content.specials[tool].amount))
            text = words("do-ignite", place=names.at(place, words), tool=names.thing(tool, words))
            return Label(
                text, names.clauses([*facts, *places.features(board, me, plot, words)], words)
            )
    return None
