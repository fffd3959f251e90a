"""The controls of a server's queue."""

from bot.interactions import queueing
from bot.interactions.request import Request
from bot.screens.actions import Action
from bot.screens.queue import read_ticks


async def route(request: Request, click: Action, values: list[str]) -> bool:
    match [click.verb, *click.arguments]:
        case ["queue"]:
            await queueing.find_table(request)
        case ["queue-change"]:
            await queueing.tick(request)
        case ["queue-tick", menu, *ticks]:
            await queueing.tick(request, read_ticks(ticks, menu, values))
        case ["queue-enter", *ticks]:
            await queueing.enter(request, read_ticks(ticks))
        case ["queue-leave"]:
            await queueing.leave(request)
        case _:
            return False
    return True
