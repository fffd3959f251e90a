"""What a decision's picture shows, for those who read it in words."""

from collections import Counter
from collections.abc import Iterator

from games.bantam.content.atlas import outside
from games.bantam.formulas import fighters, prices, queries
from games.bantam.terms import ids
from games.bantam.view import BantamView
from games.bantam.voice import names, places, table
from games.bantam.voice.names import BantamWords
from games.core import Decision

_IN_A_FIGHT = ("clash", "use", "step", "push", "renew", "truce", "interrupt")


def facts(view: BantamView, decision: Decision, words: BantamWords) -> list[str]:
    board, me = view.board, view.me
    match decision.kind:
        case kind if kind in _IN_A_FIGHT:
            return list(_fight(view, words))
        case "shop":
            return _wares(view, prices.on_show(board, words.content, me), words)
        case "browse":
            seen = view.stacks[decision.about][: prices.BROWSED]
            return _wares(view, [card for card in seen if card], words)
        case "cabin" if cabin := board.cabins.get(outside(me.at)):
            return [
                words(
                    "fact-cabin",
                    owner=words.seat(cabin.owner),
                    locked=cabin.locked,
                    store=names.things(cabin.store, words),
                )
            ]
        case "reroll":
            return [words("fact-roll", roll=names.roll(decision.about.failed, words))]
        case "day" | ids.MOVE | "fight" | "arson" | "enemy" | "skirt" | "stumble":
            return list(_surroundings(view, words))
    return []


def _surroundings(view: BantamView, words: BantamWords) -> Iterator[str]:
    board, me, content = view.board, view.me, words.content
    atlas = queries.atlas(board, content)
    tile = names.located(content.tiles[queries.plot_at(content, me.at).tile], words)
    yield words("fact-place", place=names.at(me.at, words), tile=tile)
    if here := names.clauses(places.features(board, me, me.at, words), words):
        yield words("fact-features", list=here)
    yield words("lookup-trails", list=places.trails(atlas, outside(me.at), words))
    if seen := [names.place(it, words) for it in atlas.ranges[me.at] if it in atlas.plots][1:]:
        yield words("fact-sight", list=words.join(seen))


def _wares(view: BantamView, wares: list[str], words: BantamWords) -> list[str]:
    return [
        words(
            "fact-ware",
            name=names.thing(ware, words),
            price=names.price(view.board, view.me, ware, words),
            about=names.on_sale(view.board, view.me, ware, words),
        )
        for ware in wares
    ]


def _fight(view: BantamView, words: BantamWords) -> Iterator[str]:
    board, content = view.board, words.content
    mine, theirs = fighters.pair(board, fighters.side_of(board, view.me.seat))
    yield from table.fight_lines(board, fighters.current(board), words)
    if theirs.card in content.combat_cards:
        name, card = names.thing(theirs.card, words), names.card(theirs.card, words)
        yield words("fact-their-card", name=name, card=card, cancelled=theirs.cancelled)
    if mine.card in content.combat_cards:
        name, card = names.thing(mine.card, words), names.card(mine.card, words)
        yield words("fact-your-card", name=name, card=card, cancelled=mine.cancelled)
    icons = Counter(
        content.combat_cards[it].icon for it in fighters.unplayed(board, content, theirs)
    )
    if icons:
        counts = (
            words("icon-count", icon=words(f"icon-{icon}.cancelled"), count=count)
            for icon, count in icons.most_common()
        )
        yield words("fight-unplayed", list=names.listed(counts, words))
    atlas = queries.atlas(board, content)
    yield words("lookup-trails", list=places.trails(atlas, outside(view.me.at), words))
