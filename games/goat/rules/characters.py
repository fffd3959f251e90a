"""What each character does: at once when it is played, and in the Saloon."""

from collections.abc import Callable

from games.goat import events
from games.goat.content import SALOON, SALOON_ORDER
from games.goat.state import Gain, GoatTable, gain
from games.goat.terms import ALL, seat_in


async def play_character(table: GoatTable, card: str, owner: int) -> None:
    state, character = table.state, table.content.characters[card]
    place = character.location
    site = state.sites[place]
    state.acting = card
    match character.role:
        case "tokens":
            table.tell(events.TookTokens(owner, place, site.tokens))
            gain(state, owner, table.content.locations[place].token, site.tokens)
            site.tokens = 0
        case "coins":
            table.tell(events.TookCoins(owner, place, site.coins))
            state.players[owner].coins += site.coins
            site.coins = 0
        case "thief":
            await _rob(table, owner)
        case "charlatan":
            await _swindle(table, owner)
    state.acting = None


async def open_saloon(table: GoatTable) -> None:
    played = table.state.played
    if any(card in played for card in SALOON_ORDER):
        table.tell(events.SaloonOpened())
    if "outlaw" in played:
        _shoot_sheriff(table, played["outlaw"])
    if "sheriff" in played:
        _keep_the_peace(table, played["sheriff"])
    if "thief" in played:
        _keep_tokens(table, played["thief"])
    if "charlatan" in played:
        _keep_coins(table, played["charlatan"])
    if "waitress" in played:
        table.state.acting = "waitress"
        await _serve(table, played["waitress"])
    if "gambler" in played:
        table.state.acting = drawer = "waitress" if "waitress" in played else "gambler"
        await _gamble(table, drawer)
    table.state.acting = None


async def _rob(table: GoatTable, owner: int) -> None:
    state = table.state
    if not _sites_with_tokens(table, owner):
        table.tell(events.Idled(owner, "thief"))
        return
    place = await table.ask(owner, "rob", _sites_with_tokens, skip_forced=True)
    state.robbed_site, state.robbed_tokens = place, state.sites[place].tokens
    state.sites[place].tokens = 0
    table.tell(events.Robbed(owner, place, state.robbed_tokens))


async def _swindle(table: GoatTable, owner: int) -> None:
    state, wanted = table.state, table.content.figures.swindle
    within_reach = sum(state.players[seat].coins for seat in _opponents(table, owner))
    total, victim, in_one_go = min(wanted, within_reach), 0, False
    for left in range(total, 0, -1):
        if within_reach <= wanted:
            victim = _opponents_with_coins(table, owner)[0]
        elif not (in_one_go and state.players[victim].coins):
            victim, in_one_go = await _pick(
                table, owner, "swindle", _opponents_with_coins, left, first=left == total
            )
        state.players[victim].coins -= 1
        state.swindled.append(victim)
    victims = tuple(sorted(state.swindled))
    table.tell(events.Swindled(owner, victims) if victims else events.Idled(owner, "charlatan"))


def _shoot_sheriff(table: GoatTable, owner: int) -> None:
    if "sheriff" not in table.state.played:
        table.tell(events.Idled(owner, "outlaw"))
        return
    bounty = table.content.figures.outlaw_bounty
    table.state.players[owner].coins += bounty
    table.tell(events.SheriffShot(owner, _discard(table, "sheriff"), bounty))


def _keep_the_peace(table: GoatTable, owner: int) -> None:
    state, figures = table.state, table.content.figures
    sheriff = state.players[owner]
    sheriff.coins += figures.sheriff_wage
    table.tell(events.SheriffPaid(owner, figures.sheriff_wage))
    for card, reward in (("thief", figures.thief_reward), ("charlatan", figures.charlatan_reward)):
        if card in state.played:
            sheriff.coins += reward
            table.tell(events.Arrested(owner, _discard(table, card), card, reward))
    if state.robbed_site:
        state.sites[state.robbed_site].tokens += state.robbed_tokens
    for victim in state.swindled:
        state.players[victim].coins += 1
    state.robbed_site, state.robbed_tokens, state.swindled = None, 0, []


def _keep_tokens(table: GoatTable, owner: int) -> None:
    state = table.state
    if state.robbed_site:
        gain(state, owner, table.content.locations[state.robbed_site].token, state.robbed_tokens)
        table.tell(events.KeptTokens(owner, state.robbed_site, state.robbed_tokens))
        state.robbed_site, state.robbed_tokens = None, 0


def _keep_coins(table: GoatTable, owner: int) -> None:
    state = table.state
    if state.swindled:
        state.players[owner].coins += len(state.swindled)
        table.tell(events.KeptCoins(owner, len(state.swindled)))
        state.swindled = []


async def _serve(table: GoatTable, owner: int) -> None:
    saloon, guests = table.state.sites[SALOON], list[int]()
    guest, in_one_go = 0, False
    while saloon.tokens:
        if not in_one_go:
            guest, in_one_go = await _pick(
                table, owner, "serve", _opponents, saloon.tokens, first=not guests
            )
        saloon.tokens -= 1
        gain(table.state, guest, table.content.locations[SALOON].token)
        guests.append(guest)
    table.tell(events.Served(owner, tuple(sorted(guests))))


async def _pick(
    table: GoatTable,
    owner: int,
    kind: str,
    seats: Callable[[GoatTable, int], list[int]],
    left: int,
    *,
    first: bool,
) -> tuple[int, bool]:
    """The opponent for one coin or bottle, and whether they are also picked for the rest."""

    def choices(table: GoatTable, seat: int) -> list[int | str]:
        each = seats(table, seat)
        whole = first and left > 1 and len(each) > 1 and table.revision >= 2
        return [*(f"{other}{ALL}" for other in each if whole), *each]

    picked = await table.ask(owner, kind, choices, skip_forced=True, about=left)
    return seat_in(str(picked)), isinstance(picked, str)


async def _gamble(table: GoatTable, card: str) -> None:
    state = table.state
    owner = state.played[card]
    if not _opponents_with_tokens(table, owner):
        table.tell(events.Idled(owner, "gambler"))
        return
    victim = await table.ask(owner, "gamble", _opponents_with_tokens, skip_forced=True, about=card)
    token = table.roll(sorted(state.players[victim].tokens))
    state.players[victim].tokens.remove(token)
    state.players[owner].tokens.append(token)
    state.gains.append(Gain(owner, token, victim))
    table.tell(events.Gambled(owner, victim, card))
    table.reveal(events.TokenDrawn(token), to=[owner, victim])


def _discard(table: GoatTable, card: str) -> int:
    """Take a character out of play, and return who owned it."""
    table.state.discards.append(card)
    return table.state.played.pop(card)


def _sites_with_tokens(table: GoatTable, seat: int) -> list[str]:
    return [key for key, site in table.state.sites.items() if site.tokens and key != SALOON]


def _opponents(table: GoatTable, seat: int) -> list[int]:
    return [other for other in table.seats if other != seat]


def _opponents_with_coins(table: GoatTable, seat: int) -> list[int]:
    return [other for other in _opponents(table, seat) if table.state.players[other].coins]


def _opponents_with_tokens(table: GoatTable, seat: int) -> list[int]:
    return [other for other in _opponents(table, seat) if table.state.players[other].tokens]
