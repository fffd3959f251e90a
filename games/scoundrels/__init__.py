"""3000 Scoundrels: bluff with poker cards, hire a gang and steal the best safes."""

from pathlib import Path

from games.core import Game, Voice
from games.scoundrels import events, guide, redeal, setup, state, view
from games.scoundrels.content import Content, Options
from games.scoundrels.picture.table import draw_table
from games.scoundrels.rules import audit, suspicion, turn
from games.scoundrels.strategy import easy, estimate, plans
from games.scoundrels.terms import SUSPECT
from games.scoundrels.voice import hand, labels, manual, prompts, story, table

GAME = Game(
    id="scoundrels",
    seats=range(2, 5),
    folder=Path(__file__).parent,
    state=state.Scoundrels,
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
        picture=draw_table,
        refusal=prompts.refusal,
        character=manual.leader,
    ),
    easy=easy.easy,
    estimate=estimate.estimate,
    guide=guide.GUIDE,
    windows={SUSPECT: suspicion.WINDOW},
    orders=plans.ORDERS,
    characters=lambda content: list(content.leaders),
)
