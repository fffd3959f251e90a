"""What a player is asked, and what is at stake. The picture has the rest, as has `facts`."""

from collections.abc import Iterator

from games.bantam.content.atlas import outside
from games.bantam.formulas import fighters, frontier, prices, queries
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player
from games.bantam.terms.rolls import Reroll
from games.bantam.view import BantamView
from games.bantam.voice import advice, day_labels, names, places, story, table
from games.bantam.voice.names import BantamWords
from games.core import Decision

_NEAR_THE_GOAL = 0.7


def prompt(view: BantamView, decision: Decision, words: BantamWords) -> str:
    board, content, me, about = view.board, words.content, view.me, decision.about
    match decision.kind:
        case "day":
            next_step = advice.for_the_day(view, decision, words).line
            outlawing = [words("warn-outlaw")] * _may_outlaw(view, decision, words)
            return "\n".join([*_warnings(board, me, words), *outlawing, next_step])
        case ids.MOVE:
            tile = names.located(content.tiles[about], words)
            return words("ask-move", tile=tile, speed=queries.speed(content, me))
        case "shop":
            shop = prices.shop_at(content, me.at)
            assert shop
            off = content.shops[shop].discount if shop in board.today.discounts else 0
            piled = [words("ask-shop-stable")] * (shop == "stable" and not me.mount)
            return " ".join([words("ask-shop", discount=off), *piled])
        case "cabin" if outside(me.at) not in board.cabins:
            return words("ask-build")
        case "reroll":
            return _reroll(about, words)
        case "enemy":
            return words("ask-enemy", enemy=names.who(board.foes[about].kind, words, opening=True))
        case "event":
            return words("ask-event", text=words.name(content.events[about].text))
        case "clash":
            return " ".join(_clash(view, words))
        case "fight" if day_labels.only_sneaking(it.id for it in decision.choices):
            return words("ask-sneak")
        case "fight" if _may_outlaw(view, decision, words):
            return f"{words('ask-fight')} {words('warn-outlaw')}"
        case "browse" if len(decision.choices) == 1:
            return words("ask-browse-dear")
        case "outcome":
            return words("ask-outcome", kind=about)
        case "use":
            return _use(board, me, words)
        case "loot":
            return words("ask-loot", rival=words.seat(about))
        case "bail" | "spoils" | "step":
            return words(f"ask-{decision.kind}", left=about)
    return words(f"ask-{decision.kind}")


def headline(view: BantamView, kind: str, words: BantamWords) -> str:
    board = view.board
    if board.fight:
        return words("headline-fight")
    if queries.is_solo(board):
        return words("solo-headline", day=board.day, last=queries.last_day(board, words.content))
    return words("headline-night" if board.active is None else "headline-day", day=board.day)


def refusal(view: BantamView, kind: str, about: str | None, words: BantamWords) -> str | None:
    key = f"refusal-{kind}"
    return words(key) if words.has(key) else None


def _may_outlaw(view: BantamView, decision: Decision, words: BantamWords) -> bool:
    """Whether one of the choices is an attack that would put the player on the poster."""
    attacks = [it.id for it in decision.choices if it.id.startswith(("attack:", "ambush:"))]
    targets = (fighters.fighter_for(action.split(":")[1]).seat for action in attacks)
    return any(frontier.is_unprovoked(view.board, words.content, view.seat, it) for it in targets)


def _warnings(board: Board, me: Player, words: BantamWords) -> Iterator[str]:
    content, plot = words.content, outside(me.at)
    if queries.is_solo(board) and board.day == 1 and not board.today.actions:
        yield table.solo_aim(board, words)
    yield from _threats(board, me, words)
    for key in board.missions:
        if (mission := content.missions[key]).plot == plot and me.grit:
            line = "day-mission" if frontier.is_untried(board, key) else "day-mission-tried"
            terms = names.mission_terms(key, words, me)
            yield words(line, mission=words.name(mission), terms=terms)
    workplace = content.plots[plot].resource and me.grit
    if workplace and not queries.room_to_work(board, content, me):
        yield words("warn-full")
    if workplace and (squatters := queries.squatters(board, content, me, plot)):
        yield words("warn-squatter", enemy=names.who(board.foes[squatters[0]].kind, words))
    # The weather only matters to someone who may have to stay.
    elif risks := list(places.night_risks(board, me, me.at, words, weather=me.grit <= 1)):
        yield words("day-tonight", list=risks[0])


def _threats(board: Board, me: Player, words: BantamWords) -> Iterator[str]:
    """From rivals, whom the picture does not show. Most are said once, as the day begins."""
    content, rivals = words.content, [it for it in board.players if it.seat != me.seat]
    if reached := [seat for seat in board.reached if seat != me.seat]:
        yield words("day-last-chance", players=words.seats(reached), count=len(reached))
    elif rivals and not board.today.actions:
        leader = max(rivals, key=lambda it: queries.score(board, content, it))
        goal = content.scenarios[board.scenario].goal
        if queries.score(board, content, leader) >= _NEAR_THE_GOAL * goal:
            score = table.score(board, leader, words)
            yield words("day-leader", player=words.seat(leader.seat), score=score)
        elif me.note and any(frontier.is_worth_holding_up(board, content, it) for it in rivals):
            yield words("day-note", dollars=me.note)


def _reroll(offer: Reroll, words: BantamWords) -> str:
    roll = offer.failed
    attempt = words(f"test-{roll.purpose}.attempt", subject=story.subject(roll, words))
    if roll.purpose == "weather" and (weather := words.content.tiles[roll.subject].weather):
        effects = names.effects(weather.effects, words)
        return words("ask-reroll-weather", attempt=attempt, effects=effects)
    return words("ask-reroll", attempt=attempt, penalty=offer.penalty or "none")


def _clash(view: BantamView, words: BantamWords) -> Iterator[str]:
    board, content = view.board, words.content
    yield words("ask-clash", brawl=fighters.current(board).brawl)
    gap = fighters.distance(board, content)
    if not any(fighters.in_range(content.combat_cards[key], gap) for key in view.hand):
        yield words("warn-too-far")
    if board.wanted is not None and frontier.is_bounty_fight(board):
        whose = "-yours" * (board.wanted == view.seat)
        yield words(f"warn-bounty-fight{whose}", player=words.seat(board.wanted))


def _use(board: Board, me: Player, words: BantamWords) -> str:
    mine, _ = fighters.pair(board, fighters.side_of(board, me.seat))
    card = words.content.combat_cards.get(mine.card)
    near = card and fighters.in_range(card, fighters.distance(board, words.content))
    return words("ask-use" if near else "ask-use-far", card=names.thing(mine.card, words))
