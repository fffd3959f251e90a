"""Bantam West: work, trade, build, fight and burn your way to notoriety on an open map."""

from pathlib import Path

from games.bantam import events, guide, redeal, setup, view
from games.bantam.content import SEATS, Content, Options
from games.bantam.picture import cards, decision
from games.bantam.picture import table as table_picture
from games.bantam.rules import audit, turn
from games.bantam.state import Bantam
from games.bantam.strategy import bluffing, easy, estimate, hard, orders, plans
from games.bantam.voice import (
    advice,
    facts,
    hand,
    labels,
    manual,
    news,
    prompts,
    steps,
    story,
    table,
)
from games.bantam.voice import plans as plan_words
from games.core import Game, Length, Pictures, Voice

GAME = Game(
    id="bantam",
    seats=SEATS,
    revision=3,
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
        summary=table.summary,
        hand=hand.hand,
        headline=prompts.headline,
        prompt=prompts.prompt,
        facts=facts.facts,
        label=labels.label,
        step=steps.step,
        advice=advice.choice,
        story=story.story,
        news=news.news,
        rules=manual.rules,
        refusal=prompts.refusal,
        plan_case=plan_words.case,
        plan_answer=plan_words.answer,
        character=manual.character,
    ),
    pictures=Pictures(
        moment=view.moment, table=table_picture.draw, decision=decision.draw, card=cards.draw
    ),
    easy=easy.easy,
    bluffing=bluffing.BLUFFING,
    hard=hard.hard,
    estimate=estimate.estimate,
    guide=guide.GUIDE,
    plans=plans.PLANS,
    orders=orders.ORDERS,
    lengths={
        2: Length(days=3, minutes=20),
        3: Length(days=4, minutes=30),
        4: Length(days=6, minutes=45),
    },
    characters=lambda content: tuple(content.characters),
)
