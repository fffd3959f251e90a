"""The Good, the Bad and the Goat: offer a face-down card, and lie about it."""

from pathlib import Path

from games.core import Game, NoOptions, Voice
from games.goat import events, picture, redeal, rules, state, story, strategy, text, view
from games.goat.content import SEATS, Content
from games.goat.guide import GUIDE

GAME = Game(
    id="goat",
    seats=SEATS,
    folder=Path(__file__).parent,
    state=state.Goat,
    content=Content,
    options=NoOptions,
    events=events,
    setup=state.setup,
    turn=rules.turn,
    view=view.view,
    redeal=redeal.redeal,
    audit=state.audit,
    voice=Voice(
        table=text.table,
        hand=text.hand,
        prompt=text.prompt,
        label=text.label,
        story=story.story,
        rules=text.rules,
        picture=picture.draw,
    ),
    easy=strategy.easy,
    estimate=strategy.estimate,
    guide=GUIDE,
    orders=strategy.ORDERS,
)
