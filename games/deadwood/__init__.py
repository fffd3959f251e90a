"""Deadwood 1876: rob safes as a team, then shoot your teammates for the gold."""

from pathlib import Path

from games.core import Game, Voice
from games.deadwood import events, redeal, setup, state, view
from games.deadwood.content import SEATS, Content, Options, objection
from games.deadwood.guide import GUIDE
from games.deadwood.picture import table as table_picture
from games.deadwood.rules import audit, turn
from games.deadwood.strategy import easy, estimate, plans
from games.deadwood.voice import hand, labels, manual, prompts, story, table

GAME = Game(
    id="deadwood",
    seats=SEATS,
    folder=Path(__file__).parent,
    state=state.Deadwood,
    content=Content,
    options=Options,
    events=events,
    setup=setup.setup,
    turn=turn.turn,
    view=view.view,
    redeal=redeal.redeal,
    audit=audit.audit,
    voice=Voice(
        table=table.table,
        hand=hand.hand,
        prompt=prompts.prompt,
        label=labels.label,
        story=story.story,
        rules=manual.rules,
        picture=table_picture.draw,
        refusal=prompts.refusal,
        character=manual.character,
    ),
    easy=easy.easy,
    estimate=estimate.estimate,
    guide=GUIDE,
    orders=plans.ORDERS,
    characters=lambda content: tuple(content.characters),
    objection=objection,
)
