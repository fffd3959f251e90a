"""The labels of the day's menus and actions."""

from collections.abc import Iterable, Sequence

from games.bantam.content import HERBS
from games.bantam.content.atlas import indoors, inside
from games.bantam.content.schema import SkillTest
from games.bantam.formulas import fighters, fires, frontier, prices, queries, routes, stops
from games.bantam.terms import ids
from games.bantam.terms.board import MAX_WILL, Board, Player
from games.bantam.terms.menus import Stop
from games.bantam.voice import names, places
from games.bantam.voice.names import BantamWords
from games.core import Label


def label(board: Board, me: Player, action: str, words: BantamWords) -> Label:
    verb, *arguments = action.split(":")
    for describe in (_travel, _work, _trade, _frontier, _cabin, _violence):
        if found := describe(board, me, verb, arguments, words):
            return found
    if arguments:
        thing, *count = arguments
        name, about = (
            names.thing(thing, words, *map(int, count)),
            names.description(thing, words, me),
        )
        return words.label(f"do-{verb}", thing=name, about=about)
    return words.label(f"do-{verb}")


def only_sneaking(actions: Iterable[str]) -> bool:
    """Of the fight menu, as it is with no grit left."""
    return all(action.startswith("sneak:") or action == ids.DONE for action in actions)


def menu(name: str, actions: Sequence[str], words: BantamWords) -> Label:
    if name == "fight" and only_sneaking(actions):
        name = "sneak"
    verbs = (action.partition(":")[0].removesuffix("all") for action in actions)
    gist = dict.fromkeys(words(f"gist-{verb}") for verb in verbs)
    return Label(words(f"menu-{name}"), names.listed(gist, words))


def towards(board: Board, me: Player, move: str, stop: Stop, words: BantamWords) -> Label:
    """A move on the day's own menu, named for where it is heading and why."""
    verb, plot = move.split(":")
    route = routes.route_of(board, words.content, me, verb, plot)
    text = words(
        "do-head",
        place=names.place(stop.plot, words),
        arrives=plot == stop.plot,
        purpose=names.purpose(stop.purpose, words),
        grit=routes.grit_for(len(route), queries.speed(words.content, me), board.today.steps),
        risk=places.risk(board, me, route, words),
    )
    stopover = [words("do-head.stopover", place=names.at(plot, words))] * (plot != stop.plot)
    facts = [*stopover, label(board, me, move, words).detail]
    return Label(text, names.clauses(filter(None, facts), words))


def in_a_list(board: Board, me: Player, action: str, words: BantamWords) -> Label:
    """Among others of its verb, which need not be said again."""
    verb, thing, *count = action.split(":")
    whole, name = label(board, me, action, words), names.thing(thing, words, *map(int, count))
    if verb == "buy":
        dollars = prices.price(board, words.content, me, thing, *map(int, count))
    elif verb == "sell" and not queries.is_trophy(thing):
        dollars = queries.sale_value(words.content, thing)
    else:
        return Label(name, whole.detail)
    return Label(words("choice-priced", text=name, dollars=dollars), whole.detail)


def fire_site(board: Board, me: Player, tool: str, plot: str, words: BantamWords) -> Label:
    place = inside(plot) if plot in board.cabins else plot
    test, extra = (
        fires.test_to_light(board, words.content, plot),
        words.content.specials[tool].amount,
    )
    facts = [words("warn-own-plot")] * (place == me.at)
    facts += [names.odds(test, me, words, extra)] if test else []
    facts += places.features(board, me, plot, words)
    text = words("fire-site", place=names.place(place, words), here=place == me.at)
    return names.with_odds(Label(text, names.clauses(facts, words)), test, me, words, extra)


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
                *places.features(board, me, plot, words, pouncers=False),
            ]
            risk = places.risk(board, me, route, words)
            text = words(f"do-{verb}", place=names.place(plot, words), grit=grit, risk=risk)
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
            facts = list(places.tonight(board, me, place, words))
            if board.revision >= 2 and (points := min(me.grit, MAX_WILL - me.will)):
                facts.append(words("grit-to-will", amount=points))
            return Label(words(f"do-{verb}"), names.clauses(facts, words))
        case "tunnel", [plot]:
            return words.label("do-tunnel", place=names.at(plot, words))
    return None


def _work(
    board: Board, me: Player, verb: str, arguments: list[str], words: BantamWords
) -> Label | None:
    content = words.content
    match verb, arguments:
        case (("work" | "once" | "rework" | "toil"), []):
            goods = queries.plot_at(content, me.at).resource
            assert goods
            miss = 1 - queries.chance_of(queries.difficulty(content, me, goods))
            dice = 1 if verb == "rework" else queries.WORK_DICE
            return words.label(
                f"do-{verb}",
                work=words(f"work-{goods}"),
                goods=names.goods_kind(goods, words),
                percent=names.percent(1 - miss**dice),
                each=names.percent(1 - miss),
                will=me.will,
                wanted=f"gather-{goods}" in stops.needs(board, content, me),
            )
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
            found = words.label("do-vault-with" if tool else "do-vault", tool=tool, odds=odds)
            return names.with_odds(found, content.figures.vault, me, words, extra)
    return None


def _trade(
    board: Board, me: Player, verb: str, arguments: list[str], words: BantamWords
) -> Label | None:
    content = words.content
    shop = prices.shop_at(content, me.at)
    thing = arguments[0] if arguments else ""
    match verb:
        case "buy" | "hire":
            count = int(arguments[1]) if arguments[1:] else 1
            hired = content.hands.get(thing)
            cost = hired.price if hired else prices.price(board, content, me, thing, count)
            about = names.on_sale(board, me, thing, words)
            if thing in content.mounts and me.mount:
                about = words(
                    "trade-in", about=about, dollars=queries.sale_value(content, me.mount)
                )
            return Label(
                words(f"do-{verb}", thing=names.thing(thing, words, count), cost=cost), about
            )
        case "sell":
            return words.label(
                "do-sell",
                thing=names.thing(thing, words),
                dollars=queries.sale_value(content, thing),
            )
        case "sellall":
            held = (*me.goods, *me.trophies)
            dollars = prices.worth(content, held)
            return words.label("do-sellall", things=names.things(held, words), dollars=dollars)
        case "haggle" if shop:
            terms = content.shops[shop]
            odds = names.odds(terms.haggle, me, words)
            found = words.label("do-haggle", odds=odds, dollars=terms.discount)
            return names.with_odds(found, terms.haggle, me, words)
        case "steal" if shop and (test := content.shops[shop].steal):
            return _tested("do-steal", test, me, words)
        case "browse":
            return words.label(f"do-browse-{shop}")
        case "hang" | "hangall":
            return words.label(
                "do-hang",
                thing=names.thing(thing, words) if thing else words("all-trophies"),
                wall=me.wall,
                step=content.figures.wall_dollars,
            )
    return None


def _frontier(
    board: Board, me: Player, verb: str, arguments: list[str], words: BantamWords
) -> Label | None:
    content = words.content
    match verb, arguments:
        case "mission", [key]:
            found = Label(words("do-mission"), names.mission_terms(key, words, me))
            return names.with_odds(found, content.missions[key].test, me, words)
        case "withdraw", []:
            return words.label("do-withdraw", dollars=me.note)
        case "holdup", []:
            test, extra = frontier.figures(content).holdup, frontier.gun_bonus(content, me)
            return _tested("do-holdup", test, me, words, extra, dollars=frontier.haul(board, me))
        case "train", [card]:
            name, cost = names.thing(card, words), names.price(board, me, card, words)
            about = names.description(card, words, me)
            return Label(words("do-train", thing=name, cost=cost), about)
        case "attack", [target] if target == str(board.wanted):
            rival = board.players[int(target)]
            return words.label("do-bounty", target=words.seat(rival.seat), vigor=rival.vigor)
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
            return _tested(key, card.climb, me, words)
        case (("force" | "plunder"), []):
            test = card.force if verb == "force" else card.plunder
            return _tested(f"do-{verb}", test, me, words)
        case "pick", [tool, plot]:
            about = {"tool": names.thing(tool, words), "place": names.at(plot, words)}
            return _tested("do-pick", card.pick, me, words, content.specials[tool].amount, **about)
    return None


def _violence(
    board: Board, me: Player, verb: str, arguments: list[str], words: BantamWords
) -> Label | None:
    content = words.content
    match verb, arguments:
        case (("attack" | "ambush"), [target, *cards]):
            fighter = fighters.fighter_for(target)
            aim = fighters.aim_at(board, content, me, fighter)
            return words.label(
                f"do-{verb}",
                target=names.who(fighters.who(board, fighter), words),
                vigor=fighters.vigor(board, content, fighter),
                place=names.at(fighters.place(board, fighter), words),
                card=names.things(cards, words),
                blow=names.opening(cards[0], words, aim) if cards else "",
                covered=aim.cover is not None,
            )
        case "sneak", [lair]:
            kind = board.foes[lair].kind
            test = content.enemies[kind].stealth
            assert test
            return _tested("do-sneak", test, me, words, enemy=names.who(kind, words))
        case "ignite", [tool, plot]:
            site = fire_site(board, me, tool, plot, words)
            return Label(
                words("do-ignite", place=site.text, tool=names.thing(tool, words)), site.detail
            )
    return None


def _tested(
    key: str, test: SkillTest, me: Player, words: BantamWords, extra: int = 0, /, **about: str | int
) -> Label:
    found = words.label(key, odds=names.odds(test, me, words, extra), **about)
    return names.with_odds(found, test, me, words, extra)
