"""3000 Scoundrels: bluff with poker cards, hire a gang and steal the best safes."""

from pathlib import Path

from games.core import Game, Length, Pictures, Voice
from games.scoundrels import events, guide, redeal, setup, state, view
from games.scoundrels.content import Content, Options
from games.scoundrels.picture.cards import draw_card
from games.scoundrels.picture.decision import draw_decision
from games.scoundrels.picture.table import draw_table
from games.scoundrels.rules import audit, suspicion, turn
from games.scoundrels.strategy import easy, estimate, hard, orders, plans, spots
from games.scoundrels.terms import SUSPECT
from games.scoundrels.voice import hand, labels, manual, news, prompts, steps, story, table
from games.scoundrels.voice import plans as plan_words

GAME = Game(
    id="scoundrels",
    seats=range(2, 5),
    revision=2,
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
        summary=table.summary,
        hand=hand.hand,
        headline=prompts.headline,
        facts=prompts.facts,
        step=steps.step,
        news=news.news,
        prompt=prompts.prompt,
        label=labels.label,
        story=story.story,
        plan_case=plan_words.case,
        plan_answer=plan_words.answer,
        rules=manual.rules,
        refusal=prompts.refusal,
        character=manual.leader,
    ),
    pictures=Pictures(moment=view.moment, table=draw_table, decision=draw_decision, card=draw_card),
    easy=easy.easy,
    bluffing=spots.BLUFFING,
    hard=hard.hard,
    estimate=estimate.estimate,
    guide=guide.GUIDE,
    windows={SUSPECT: suspicion.WINDOW},
    orders=orders.ORDERS,
    lengths={
        2: Length(days=4, minutes=25),
        3: Length(days=6, minutes=40),
        4: Length(days=8, minutes=50),
    },
    plans=plans.PLANS,
    slow_options={"late_suspicion": True},
    characters=lambda content: list(content.leaders),
)
