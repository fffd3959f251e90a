"""What a player is asked, and what is at stake. The picture has the rest, as has `facts`."""

from collections.abc import Iterator

from games.bantam.content.atlas import outside
from games.bantam.formulas import fighters, frontier, prices, queries, stops
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player
from games.bantam.view import BantamView
from games.bantam.voice import names, places, story, table
from games.bantam.voice.names import BantamWords
from games.core import Decision


def prompt(view: BantamView, decision: Decision, words: BantamWords) -> str:
    board, content, me, about = view.board, words.content, view.me, decision.about
    match decision.kind:
        case "day":
            return "\n".join([*_warnings(board, me, words), _next_task(board, me, words)])
        case ids.MOVE:
            tile = names.located(content.tiles[about], words)
            return words("ask-move", tile=tile, speed=queries.speed(content, me))
        case "shop":
            shop = prices.shop_at(content, me.at)
            assert shop
            off = content.shops[shop].discount if shop in board.today.discounts else 0
            return words("ask-shop", discount=off)
        case "cabin" if outside(me.at) not in board.cabins:
            return words("ask-build")
        case "reroll":
            roll = about.failed
            attempt = words(f"test-{roll.purpose}.attempt", subject=story.subject(roll, words))
            return words("ask-reroll", attempt=attempt, penalty=about.penalty or "none")
        case "enemy":
            return words("ask-enemy", enemy=names.who(board.foes[about].kind, words, opening=True))
        case "event":
            return words("ask-event", text=words.name(content.events[about].text))
        case "clash":
            question = words("ask-clash", brawl=fighters.current(board).brawl)
            stake = [words("warn-bounty-fight")] * frontier.is_bounty_fight(board)
            return " ".join([question, *stake])
        case "fight" if any(_is_unprovoked(view, it.id, words) for it in decision.choices):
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


def _is_unprovoked(view: BantamView, action: str, words: BantamWords) -> bool:
    verb, *arguments = action.split(":")
    target = fighters.fighter_for(arguments[0]).seat if verb in ("attack", "ambush") else None
    return frontier.is_unprovoked(view.board, words.content, view.seat, target)


def _warnings(board: Board, me: Player, words: BantamWords) -> Iterator[str]:
    content, plot = words.content, outside(me.at)
    if queries.is_solo(board) and board.day == 1 and not board.today.actions:
        yield table.solo_aim(board, words)
    if rivals := [seat for seat in board.reached if seat != me.seat]:
        yield words("day-last-chance", players=words.seats(rivals), count=len(rivals))
    workplace = content.plots[plot].resource and me.grit
    if workplace and not queries.room_to_work(board, content, me):
        yield words("warn-full")
    if workplace and (squatters := queries.squatters(board, content, me, plot)):
        yield words("warn-squatter", enemy=names.who(board.foes[squatters[0]].kind, words))
    # The weather only matters to someone who may have to stay.
    elif risks := list(places.night_risks(board, me, me.at, words, weather=me.grit <= 1)):
        yield words("day-tonight", list=risks[0])


def _next_task(board: Board, me: Player, words: BantamWords) -> str:
    content = words.content
    if me.seat in board.reached:
        return words("day-goal-reached")
    if not (needs := stops.needs(board, content, me)):
        return words("ask-day")
    ahead = [stop for stop in stops.next_stops(board, content, me) if stop.deed in needs]
    deed = ahead[0].deed if ahead else next(iter(needs))
    task = words("day-next", deed=names.deed(deed, needs[deed], words))
    if not ahead:
        return f"{task} {names.hint(board, deed, words)}"
    purpose = ahead[0].purpose
    if purpose == "sell" and "earn" in needs:  # Selling is a task of its own.
        return words("day-next", deed=names.deed("earn", needs["earn"], words))
    if purpose == deed or (deed, purpose) == ("earn", "sell"):
        return task
    why = "gather" if purpose.startswith("gather-") else purpose
    return f"{task} {words('day-first', why=why, purpose=names.purpose(purpose, words))}"


def _use(board: Board, me: Player, words: BantamWords) -> str:
    mine, _ = fighters.pair(board, fighters.side_of(board, me.seat))
    card = words.content.combat_cards.get(mine.card)
    near = card and fighters.in_range(card, fighters.distance(board, words.content))
    return words("ask-use" if near else "ask-use-far", card=names.thing(mine.card, words))
