"""What one seat needs to see for each kind of decision."""

from collections.abc import Callable

from PIL.Image import Image

from games.art import DECISION_HEIGHT, SMALL_BOLD, Box, Canvas, colours, icons
from games.core import Decision
from games.scoundrels.content import ALL, DONE, LEADER, NONE
from games.scoundrels.picture import pieces, players, poker, scoundrels
from games.scoundrels.picture.pieces import Poster, height_of, stacked
from games.scoundrels.picture.town import elsewhere, town
from games.scoundrels.terms import BRIBE, CLAIM_KINDS, MARK_KINDS, SAFE_KINDS, hiring_fee, read_spot
from games.scoundrels.view import Highlight, View
from games.scoundrels.voice.cardtext import effects, scoundrel_rules, slot_rules, strategy_rules
from games.scoundrels.voice.names import GameWords

Layout = Callable[[View, Decision, GameWords], list[Poster]]
"""The posters that a decision needs, the most needed first."""
_MOST_DESCRIBED = 4


def draw_decision(
    view: View, decision: Decision | None, latest: Highlight | None, words: GameWords
) -> Image:
    if decision is None:
        posters = _holdings(view, words)
    else:
        posters = _LAYOUTS.get(decision.kind, _boards)(view, decision, words)
    while height_of(posters) > DECISION_HEIGHT:
        posters.pop()
    return stacked(posters)


def _holdings(view: View, words: GameWords) -> list[Poster]:
    posters = [players.status(view, words), poker.hand(view, words, played=bool(view.me.played))]
    return [*posters, town(view, words, 76), *_claims(view, words), *_gang(view, words)]


def _gang(view: View, words: GameWords) -> list[Poster]:
    assert view.seat is not None
    return [scoundrels.lineup(view, view.seat, words)] if view.me.scoundrels() else []


def _claims(view: View, words: GameWords) -> list[Poster]:
    names = view.open_claims()
    return [poker.open_claims(view, names, words)] if names else []


def _play(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    own = [players.status(view, words), poker.slots(view, words), poker.hand(view, words)]
    return [*own, *_claims(view, words), scoundrels.saloon(view, words)]


def _own_cards(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    return [players.status(view, words), poker.slots(view, words), poker.hand(view, words)]


def _claim(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    name = decision.about.subject if decision.kind == "call" else decision.about
    board = players.board(view, read_spot(name)[0], words)
    return [poker.claim(view, name, words, 210), board, players.status(view, words)]


def _last_call(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    names = [choice.id for choice in decision.choices if ":" in choice.id]
    claims = [poker.claim(view, name, words, 130) for name in names]
    return [players.status(view, words), *claims]


def _boards(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    seats = range(len(view.players))
    return [players.board(view, seat, words, seat == view.seat) for seat in seats]


def _safes(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    if decision.kind == "number":
        keys = [decision.about.subject]
    else:
        parts = (part for choice in decision.choices for part in choice.id.split(":"))
        keys = [part for part in dict.fromkeys(parts) if part in view.safes]
    others = elsewhere(view, [key for key in keys if key not in view.held(None)], words)
    zones = town(view, words, 96 if len(others) < 3 else 76, keys)
    return [*others, zones, players.status(view, words)]


def _office(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    prices = words.content.board.prices
    bribes = [choice.id.split(":")[1] for choice in decision.choices if BRIBE in choice.id]
    services = (
        (icons.banknotes(84), words("picture-information", amount=prices.information)),
        (pieces.jail(76), words("picture-bail", amount=prices.bail)),
        (icons.safe(80), words("picture-bribe", amount=prices.bribe)),
    )

    def draw(canvas: Canvas, box: Box) -> None:
        for (icon, text), cell in zip(services, box.columns(3, 8), strict=True):
            art, below = cell.cut_top(86)
            canvas.paste(icon, art.centre)
            canvas.paragraph(text, below, SMALL_BOLD, "centre")

    assert view.seat is not None
    posters = [Poster(170, draw, colours.CREAM), players.board(view, view.seat, words)]
    return [*posters, town(view, words, 88, bribes) if bribes else scoundrels.saloon(view, words)]


def _hire(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    offered, cost = {choice.id for choice in decision.choices}, words.content.cost
    cards = view.discards[:1] if decision.kind == "hire-discard" else view.saloon
    offers = [
        scoundrels.scoundrel(
            card, scoundrel_rules(card, words), 130, words, cost(*card), dim=card.job not in offered
        )
        for card in cards
    ]
    return [players.status(view, words), *offers, *_gang(view, words)]


def _abilities(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    keys = [choice.id for choice in decision.choices if choice.id not in (ALL, DONE, NONE)]
    if decision.kind == "again":
        keys = [decision.about.card]
    size = 170 if len(keys) < 3 else 130 if len(keys) < 5 else 70
    described = [_ability(view, decision.kind, key, size, words) for key in keys]
    return [*described, players.status(view, words)]


def _ability(view: View, kind: str, key: str, size: int, words: GameWords) -> Poster:
    content = words.content
    if key == LEADER:
        slot = view.me.played[-1].slot
        art, name = pieces.poker(size, slot), words("card-slot.name", slot=slot)
        rules = slot_rules(slot, words)
    elif key in content.strategies:
        art, name = icons.horseshoe(size, colours.GOLD), words.name(content.strategies[key])
        rules = strategy_rules(key, words)
    else:
        card = view.find(key)
        parts = content.traits[card.trait], content.jobs[card.job]
        rules = effects(parts, words, icons=kind == "use")
        rules = scoundrel_rules(card, words) if kind == "sell" else rules
        return scoundrels.scoundrel(card, rules, size, words)
    return scoundrels.described(lambda c, box: c.paste(art, box.centre), name, rules, size)


def _rivals_scoundrels(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    """With their rules while there is room, and else as faces, which the labels describe."""
    cards = [view.find(choice.id) for choice in decision.choices if choice.id != NONE]
    if len(cards) > _MOST_DESCRIBED:
        owners = {view.owner_of(card.job) for card in cards}
        gangs = [scoundrels.lineup(view, s, words) for s in range(len(view.players)) if s in owners]
        return [*gangs, players.status(view, words)]
    if decision.kind == "use-rival":
        return _abilities(view, decision, words)
    fee, costs = hiring_fee(decision), words.content.cost
    offers = [
        scoundrels.scoundrel(card, scoundrel_rules(card, words), 110, words, costs(*card) + fee)
        for card in cards
    ]
    return [*offers, players.status(view, words)]


def _place(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    card = view.find(decision.about.subject)
    newcomer = scoundrels.scoundrel(card, scoundrel_rules(card, words), 130, words)
    return [newcomer, scoundrels.spaces(view, words)]


def _swap(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    offers = [
        scoundrels.scoundrel(card, scoundrel_rules(card, words), 110, words) for card in view.saloon
    ]
    return [*_gang(view, words), *offers]


def _everyone(view: View, decision: Decision, words: GameWords) -> list[Poster]:
    gangs = [
        scoundrels.lineup(view, seat, words)
        for seat, player in enumerate(view.players)
        if player.scoundrels()
    ]
    return [scoundrels.saloon(view, words), *gangs]


_LAYOUTS: dict[str, Layout] = {
    "play": _play,
    "office": _office,
    "last-call": _last_call,
    "swap-own-job": _everyone,
    **dict.fromkeys(("use-rival", "hire-rival"), _rivals_scoundrels),
    **dict.fromkeys((*CLAIM_KINDS, "call"), _claim),
    **dict.fromkeys((*SAFE_KINDS, "number", *MARK_KINDS), _safes),
    **dict.fromkeys(("switch", "replace", "testify", "flaunt", "lure", "decoy"), _own_cards),
    **dict.fromkeys(("hire", "hire-saloon", "hire-discard", "evict"), _hire),
    **dict.fromkeys(("strategy", "use", "again", "use-gang", "use-saloon", "sell"), _abilities),
    **dict.fromkeys(("place", "rearrange"), _place),
    **dict.fromkeys(("swap-jobs", "swap-traits"), _swap),
}
