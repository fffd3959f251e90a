"""What a player is asked, with the facts that the answer needs."""

from games.bantam.content.atlas import outside
from games.bantam.formulas import fighters, prices, queries
from games.bantam.terms import ids
from games.bantam.terms.rolls import Roll
from games.bantam.view import BantamView
from games.bantam.voice import names, places, story, table
from games.bantam.voice.names import BantamWords
from games.core import Decision


def prompt(view: BantamView, decision: Decision, words: BantamWords) -> str:
    board, content, me, about = view.board, words.content, view.me, decision.about
    match decision.kind:
        case "day":
            return "\n".join([*_whereabouts(view, words), words("ask-day")])
        case ids.MOVE:
            return words(
                "ask-move",
                tile=names.located(content.tiles[about], words),
                place=names.at(me.at, words),
                grit=me.grit,
                speed=queries.speed(content, me),
                steps=board.today.steps,
            )
        case "shop":
            return _shop(view, words)
        case "cabin":
            return _cabin(view, words)
        case "browse":
            return _browse(view, about, words)
        case "reroll":
            return _reroll(view, about.failed, words)
        case "enemy":
            return _enemy(view, about, words)
        case "fire":
            fire = queries.fire_at(board, me.at)
            assert fire
            return words(
                "ask-fire",
                place=names.at(me.at, words),
                intensity=fire.intensity,
                vigor=me.vigor,
            )
        case "event":
            event = content.events[about]
            return words("ask-event", title=words.name(event), text=words.name(event.text))
        case "clash" | "use" | "step" | "truce" | "interrupt":
            return _in_a_fight(view, decision, words)
        case "loot":
            return words("ask-loot", rival=words.seat(about))
        case "bail" | "spoils":
            return words(f"ask-{decision.kind}", left=about)
    return words(f"ask-{decision.kind}")


def refusal(view: BantamView, kind: str, about: str | None, words: BantamWords) -> str | None:
    key = f"refusal-{kind}"
    return words(key) if words.has(key) else None


def _whereabouts(view: BantamView, words: BantamWords) -> list[str]:
    board, me = view.board, view.me
    here = names.clauses(places.features(board, me, me.at, words), words)
    tile = words.content.tiles[queries.plot_at(words.content, me.at).tile]
    lines = [
        words("day-grit", day=board.day, grit=me.grit, steps=board.today.steps),
        words("day-place", place=names.at(me.at, words), tile=names.located(tile, words)),
    ]
    if here:
        lines.append(words("day-features", list=here))
    if rivals := [seat for seat in board.reached if seat != me.seat]:
        lines.append(words("day-last-chance", players=words.seats(rivals), count=len(rivals)))
    if board.day == 1 and me.grit == words.content.manual.grit:
        lines.append(words("day-first"))
    return lines


def _shop(view: BantamView, words: BantamWords) -> str:
    board, content, me = view.board, words.content, view.me
    shop = prices.shop_at(content, me.at)
    assert shop
    off = content.shops[shop].discount if shop in board.today.discounts else 0
    here = names.located(content.shops[shop], words)
    lines = [words("ask-shop", shop=here, cash=me.cash, discount=off)]
    costs = {key: prices.price(board, content, me, key) for key in board.stock}
    if shop == "gunsmith" and (dear := {k: cost for k, cost in costs.items() if cost > me.cash}):
        lines.append(words("shop-too-dear", list=names.priced(dear, words)))
    if shop == "stable":
        asked = [mount.price for mount in content.mounts.values()]
        lines.append(words("shop-mounts", least=min(asked, default=0), most=max(asked, default=0)))
    return "\n".join(lines)


def _cabin(view: BantamView, words: BantamWords) -> str:
    cabin = view.board.cabins.get(outside(view.me.at))
    if cabin is None:
        return words("ask-build")
    return words(
        "ask-cabin",
        owner=words.seat(cabin.owner),
        door="locked" if cabin.locked else "open",
        store=names.things(cabin.store, words),
    )


def _browse(view: BantamView, pile: str, words: BantamWords) -> str:
    board, me = view.board, view.me
    cards = [
        words(
            "browse-too-dear",
            name=names.thing(card, words),
            dollars=prices.price(board, words.content, me, card),
            card=names.description(card, words, me),
        )
        for card in view.stacks[pile][: prices.BROWSED]
        if card and not prices.affordable(board, words.content, me, card)
    ]
    return "\n".join([words("ask-browse", cash=me.cash), *cards])


def _reroll(view: BantamView, roll: Roll, words: BantamWords) -> str:
    return words(
        "ask-reroll",
        attempt=words(f"test-{roll.purpose}.attempt", subject=story.subject(roll, words)),
        roll=names.roll(roll, words),
        will=view.me.will,
    )


def _enemy(view: BantamView, lair: str, words: BantamWords) -> str:
    foe = view.board.foes[lair]
    return words(
        "ask-enemy",
        enemy=names.who(foe.kind, words, opening=True),
        place=names.at(foe.at, words),
        theirs=words.content.enemies[foe.kind].vigor - foe.wounds,
        yours=view.me.vigor,
    )


def _in_a_fight(view: BantamView, decision: Decision, words: BantamWords) -> str:
    board, content, kind = view.board, words.content, decision.kind
    mine, theirs = fighters.pair(board, fighters.side_of(board, decision.seat))
    lines = table.fight_lines(board, fighters.current(board), words)
    if kind == "clash":
        icons = [
            content.combat_cards[card].icon for card in fighters.unplayed(board, content, theirs)
        ]
        counts = [
            words("icon-count", icon=words(f"icon-{icon}.cancelled"), count=icons.count(icon))
            for icon in sorted(set(icons), key=lambda icon: (-icons.count(icon), icon))
        ]
        if counts:
            lines.append(words("fight-unplayed", list=names.listed(counts, words)))
    elif kind in ("use", "interrupt") and theirs.card in content.combat_cards:
        lines.append(
            words(
                "fight-their-cancelled" if theirs.cancelled else "fight-their-card",
                name=names.thing(theirs.card, words),
                card=names.card(theirs.card, words),
            )
        )
    card = content.combat_cards.get(mine.card)
    if kind == "use" and not (card and fighters.in_range(card, fighters.distance(board, content))):
        kind = "use-far"
    lines.append(words(f"ask-{kind}", card=names.thing(mine.card, words), left=decision.about or 0))
    return "\n".join(lines)
