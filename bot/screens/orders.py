"""A player's standing orders."""

from bot.referee.snapshot import TableSnapshot
from bot.screens.actions import action
from bot.screens.screen import Button, Item, Menu, Row, Screen, blocks
from bot.screens.status import table_name
from bot.text import say


def orders_screen(snapshot: TableSnapshot, number: int) -> Screen:
    record, held = snapshot.record, snapshot.record.seats[number].orders
    items = []
    for order in snapshot.game.orders:
        label = snapshot.plain.label(f"order-{order.id}")
        items.append(Item(order.id, label.text, label.detail, order.id in held))
    rows: list[Row] = [[Button(say("button-hand"), action("hand", record.id))]]
    if items:
        picks = range(len(items) + 1)
        rows.insert(0, Menu(action("set-orders", record.id), say("menu-orders"), items, picks))
    lines = [say("orders-help"), "", say("orders-held", count=len(held))]
    lines += [f"- {item.label}" for item in items if item.chosen]
    return Screen(say("orders-title", table=table_name(record)), blocks(lines), rows)
