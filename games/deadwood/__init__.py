"""Deadwood 1876: rob safes as a team, then shoot your teammates for the gold."""

from pathlib import Path

from games.core import Game, Voice
from games.deadwood import (
    events,
    hand,
    orders,
    picture,
    prompts,
    prospects,
    redeal,
    rules,
    state,
    story,
    strategy,
    text,
    view,
)
from games.deadwood.content import SEATS, Content, Options, objection
from games.deadwood.guide import GUIDE

GAME = Game(
    id="deadwood",
    seats=SEATS,
    folder=Path(__file__).parent,
    state=state.Deadwood,
    content=Content,
    options=Options,
    events=events,
    setup=state.setup,
    turn=rules.turn,
    view=view.view,
    redeal=redeal.redeal,
    audit=state.audit,
    voice=Voice(
        table=text.table,
        hand=hand.hand,
        prompt=prompts.prompt,
        label=prompts.label,
        story=story.story,
        rules=text.rules,
        picture=picture.draw,
        refusal=prompts.refusal,
        character=text.character,
    ),
    easy=strategy.easy,
    estimate=prospects.estimate,
    guide=GUIDE,
    orders=orders.ORDERS,
    characters=lambda content: tuple(content.characters),
    objection=objection,
)
