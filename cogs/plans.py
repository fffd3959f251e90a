"""The buttons and menus of plans and standing orders."""

from bot.interactions import planning, playing
from bot.interactions.request import Request
from bot.referee import plans
from bot.screens.actions import Action, is_number


async def route(request: Request, click: Action, values: list[str]) -> bool:
    table_id = click.table_id
    match [click.verb, *click.arguments]:
        case ["plan", first, *others]:
            await playing.play(request, table_id, plans.accept, first, *others)
        case ["plan-skip"]:
            await playing.play(request, table_id, plans.skip)
        case ["orders"]:
            await planning.open_plans(request, table_id)
        case ["plan-open", plan]:
            await planning.open_plans(request, table_id, plan)
        case ["plan-list"]:
            await planning.turn_to(request, table_id)
        case ["plan-page", plan, page] if is_number(page):
            await planning.turn_to(request, table_id, plan, int(page))
        case ["plan-set", plan, case, page] if is_number(page):
            await planning.change(request, table_id, plan, case, int(page), values)
        case ["plan-use", plan, shown]:
            await planning.act(request, table_id, plan, 0, plans.accept, shown)
        case ["plan-stop", plan]:
            await planning.act(request, table_id, plan, 0, plans.stop, plan)
        case ["plan-stop"]:
            await planning.act(request, table_id, "", 0, plans.stop)
        case ["set-orders", *typed]:
            await planning.act(request, table_id, "", 0, plans.set_orders, [*typed, *values])
        case _:
            return False
    return True
