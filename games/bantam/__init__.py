"""Bantam West: work, trade, build, fight and burn your way to notoriety on an open map."""

from pathlib import Path

from games.bantam import events, guide, redeal, setup, view
from games.bantam.content import SEATS, Content, Options
from games.bantam.picture import table as table_picture
from games.bantam.rules import audit, turn
from games.bantam.state import Bantam
from games.bantam.strategy import easy, estimate, plans
from games.bantam.voice import hand, labels, manual, prompts, story, table
from games.core import Game, Voice

GAME = Game(
    id="bantam",
    seats=SEATS,
    revision=2,
    folder=Path(__file__).parent,
    state=Bantam,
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
    guide=guide.GUIDE,
    orders=plans.ORDERS,
    characters=lambda content: tuple(content.characters),
)
