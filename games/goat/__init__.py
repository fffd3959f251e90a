"""The Good, the Bad and the Goat: offer a face-down card, and lie about it."""

from pathlib import Path

from games.core import Game, Length, NoOptions, Pictures, Voice
from games.goat import events, redeal, setup, state, view
from games.goat.content import SEATS, Content
from games.goat.guide import GUIDE
from games.goat.picture import cards, decision
from games.goat.picture import table as table_picture
from games.goat.rules import audit, turn
from games.goat.strategy import bluffing, easy, estimate, hard, plans
from games.goat.voice import hand, labels, manual, news, prompts, story, table
from games.goat.voice import plans as plan_words

GAME = Game(
    id="goat",
    seats=SEATS,
    revision=2,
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
        summary=table.summary,
        hand=hand.hand,
        headline=prompts.headline,
        prompt=prompts.prompt,
        facts=prompts.facts,
        label=labels.label,
        step=labels.step,
        story=story.story,
        news=news.news,
        plan_case=plan_words.case,
        plan_answer=plan_words.answer,
        rules=manual.rules,
    ),
    pictures=Pictures(
        moment=view.latest_verdict,
        table=table_picture.draw,
        decision=decision.draw,
        card=cards.draw,
    ),
    easy=easy.easy,
    bluffing=bluffing.BLUFFING,
    hard=hard.hard,
    estimate=estimate.estimate,
    guide=GUIDE,
    plans=plans.PLANS,
    orders=plans.ORDERS,
    lengths={
        2: Length(days=5, minutes=25),
        3: Length(days=5, minutes=20),
        4: Length(days=6, minutes=25),
        5: Length(days=8, minutes=35),
    },
)
