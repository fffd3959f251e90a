"""Deadwood 1876: rob safes as a team, then shoot your teammates for the gold."""

from pathlib import Path

from games.core import Game, Length, Pictures, Voice
from games.deadwood import events, redeal, setup, state, view
from games.deadwood.content import SEATS, Content, Options, objection
from games.deadwood.guide import GUIDE
from games.deadwood.picture import cards, decision
from games.deadwood.picture import table as table_picture
from games.deadwood.rules import audit, holsters, turn
from games.deadwood.strategy import bluffing, easy, estimate, hard, orders, plans
from games.deadwood.voice import hand, labels, manual, news, prompts, steps, story, table
from games.deadwood.voice.plans import plan_answer, plan_case

GAME = Game(
    id="deadwood",
    seats=SEATS,
    revision=2,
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
        summary=table.summary,
        hand=hand.hand,
        headline=prompts.headline,
        prompt=prompts.prompt,
        facts=prompts.facts,
        label=labels.label,
        step=steps.step,
        story=story.story,
        news=news.news,
        plan_case=plan_case,
        plan_answer=plan_answer,
        rules=manual.rules,
        refusal=prompts.refusal,
        character=manual.character,
    ),
    pictures=Pictures(
        moment=view.moment, table=table_picture.draw, decision=decision.draw, card=cards.draw
    ),
    easy=easy.easy,
    bluffing=bluffing.BLUFFING,
    hard=hard.hard,
    estimate=estimate.estimate,
    guide=GUIDE,
    windows=holsters.WINDOWS,
    plans=plans.PLANS,
    orders=orders.ORDERS,
    lengths={
        2: Length(days=3, minutes=10),
        3: Length(days=4, minutes=15),
        4: Length(days=5, minutes=20),
        5: Length(days=6, minutes=25),
        6: Length(days=7, minutes=35),
        7: Length(days=8, minutes=40),
        8: Length(days=7, minutes=35),
        9: Length(days=8, minutes=40),
    },
    slow_options={"early_holsters": True},
    characters=lambda content: tuple(content.characters),
    objection=objection,
)
