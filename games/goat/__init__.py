"""The Good, the Bad and the Goat: offer a face-down card, and lie about it."""

from pathlib import Path

from games.core import Game, NoOptions, Voice
from games.goat import events, redeal, setup, state, view
from games.goat.content import SEATS, Content
from games.goat.guide import GUIDE
from games.goat.picture import table as table_picture
from games.goat.rules import audit, turn
from games.goat.strategy import easy, estimate, plans
from games.goat.voice import hand, labels, manual, prompts, story, table
from games.goat.voice import plans as plan_words

GAME = Game(
    id="goat",
    seats=SEATS,
    folder=Path(__file__).parent,
    state=state.Goat,
    content=Content,
    options=NoOptions,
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
        plan_case=plan_words.case,
        plan_answer=plan_words.answer,
        rules=manual.rules,
        picture=table_picture.draw,
    ),
    easy=easy.easy,
    estimate=estimate.estimate,
    guide=GUIDE,
    plans=plans.PLANS,
    orders=plans.ORDERS,
)
