"""The controls that invite people to a table, and those on a table's bulletins."""

from bot.interactions import access, gathering, managing
from bot.interactions.request import Request
from bot.referee import lobby
from bot.screens.actions import Action


async def route(request: Request, click: Action, values: list[str]) -> bool:
    table_id = click.table_id
    match click.verb:
        case "ask":
            await gathering.offer_invitations(request, table_id)
        case "ask-in" if all(map(str.isdecimal, values)):
            await gathering.ask_in(request, table_id, [int(user) for user in values])
        case "rsvp":
            await managing.confirm(request, "joined", table_id, lobby.join)
        case "start-now":
            await access.require_permissions_at(request, table_id)
            await managing.confirm(request, "started", table_id, lobby.start)
        case "call-off":
            await managing.call_off(request, table_id)
        case _:
            return False
    return True
