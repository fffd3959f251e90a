"""A tiny game with one of every sort of decision, for tests of the core and the screens.

On a turn: a window opens, the active seat picks from a menu and then picks a pair, the others
may block if they hold the shield, and everyone makes a sealed bid.
"""

import sys
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Literal

from PIL import Image

from games.core import Data, Event, Game, Label, News, Order, Pictures, Rank, Section, Voice, Window


class Figures(Data):
    turns: int


class Content(Data):
    figures: Figures


class Options(Data):
    menu: Literal[2, 21, 25, 26, 60] = 2


@dataclass(slots=True)
class State:
    shields: list[bool]
    scores: list[int]
    deck: list[int]
    turn: int = 0
    heckles: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Said(Event):
    text: str


def setup(given):
    shields = given.chance.shuffled([seat == 0 for seat in range(given.seats)])
    return State(shields, [0] * given.seats, given.chance.shuffled(range(9)))


async def turn(table):
    state = table.state
    active, *others = table.clockwise(state.turn)
    table.open_window("heckle", others)
    picked = await table.ask(active, "pick", lambda t, _: [f"n{n}" for n in range(t.options.menu)])
    table.tell(Said(f"picked {picked}"))
    if picked == "n1":
        table.draw(state.deck)
    await table.ask_many(active, "pair", lambda *_: "abc", range(1, 3))
    await table.ask_all(others, "block", _blocks, default="pass", public=("pass",))
    bids = await table.ask_all(table.seats, "bid", lambda *_: (1, 2, 3))
    table.close_window("heckle")
    for seat, bid in bids.items():
        state.scores[seat] += bid * (10 if table.revision >= 2 else 1)
    table.tell(Said(f"bids {list(bids.values())}"))
    state.turn += 1
    if state.turn == table.content.figures.turns:
        table.finish(seat for seat in table.seats if state.scores[seat] == max(state.scores))


def _blocks(table, seat):
    return ["pass", "block"] if table.state.shields[seat] else ["pass"]


def view(table, seat):
    state = table.state
    shield = None if seat is None else state.shields[seat]
    turns_begun = None if seat is None else (state.turn - seat) // len(table.seats)
    return {"shield": shield, "scores": list(state.scores), "turns": turns_begun}


def redeal(table, viewer, chance):
    state = table.state
    state.deck = chance.shuffled(range(9))[: len(state.deck)]
    if not state.shields[viewer]:
        holder = chance.pick([seat for seat in table.seats if seat != viewer])
        state.shields = [seat == holder for seat in table.seats]


def _draw(*given):
    *shown, _ = given
    return Image.frombytes("RGB", (8, 1), sha256(repr(shown).encode()).digest()[:24])


def _always(kind, choice):
    return lambda view, decision, *_: [choice] if decision.kind == kind else []


TOY = Game(
    id="toy",
    seats=range(2, 10),
    folder=Path(__file__).parent,
    state=State,
    content=Content,
    options=Options,
    events=sys.modules[__name__],
    setup=setup,
    turn=turn,
    view=view,
    redeal=redeal,
    audit=lambda table: [],
    voice=Voice(
        table=lambda view, words: [Section("Scores", [str(view["scores"])])],
        summary=lambda view, words: [f"Scores: {view['scores']}"],
        headline=lambda view, kind, words: f"time to {kind}",
        facts=lambda view, decision, words: [f"Facts for {decision.kind}"],
        news=lambda view, events, words: [News(Rank.TURN, event.text) for event in events],
        hand=lambda view, words: [Section("Shield", [str(view["shield"])])],
        prompt=lambda view, decision, words: f"Choose: {decision.kind}",
        label=lambda view, decision, choice, words: Label(choice.id),
        story=lambda event, words: event.text,
        rules=lambda words: [Section("Rules", ["Bid high."])],
    ),
    pictures=Pictures(
        moment=lambda view, events: events[-1:], table=_draw, decision=_draw, card=_draw
    ),
    easy=lambda view, decision, *_: [decision.choices[0].id] * decision.blocking,
    estimate=lambda table: [0] * len(table.seats),
    windows={
        "heckle": Window(
            choices=lambda table, seat, about: ["boo"],
            answer=lambda table, seat, about, choice: table.state.heckles.append(seat),
        )
    },
    orders=(
        Order("pass", _always("block", "pass"), "block", term=lambda view: str(view["turns"])),
        Order("low", _always("bid", "1"), "bid", once=True),
        Order("high", _always("bid", "3"), "bid"),
    ),
    objection=lambda options, seats: "menu-too-long" if options.menu == 60 and seats < 3 else None,
)
