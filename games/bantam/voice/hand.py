"""One player's private screen: their character, inventory, tasks and combat cards."""

from games.bantam.content.schema import SKILLS
from games.bantam.formulas import fighters, frontier, queries
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player
from games.bantam.view import BantamView
from games.bantam.voice import names, table
from games.bantam.voice.names import BantamWords
from games.core import Section


def hand(view: BantamView, words: BantamWords) -> list[Section]:
    me = view.me
    character = words.content.characters[me.character]
    title = words("title-you", name=words.name(character), role=words.name(character.role))
    you = Section(title, _character(view.board, me, words))
    if view.hand:
        cards = [
            words(
                "hand-chosen" if card == view.chosen else "hand-card",
                name=names.thing(card, words),
                card=names.card(card, words, fighters.aim_in_fight(view.board, words.content, me)),
            )
            for card in view.hand
        ]
        return [you, Section(words("title-combat-hand"), cards)]
    score = words("title-your-tasks", score=table.score(view.board, me, words))
    return [
        you,
        Section(words("title-pack"), _pack(view.board, me, words) + _seen(view, words)),
        Section(score, _tasks(view.board, me, words)),
    ]


def _character(board: Board, me: Player, words: BantamWords) -> list[str]:
    content = words.content
    skills = [
        words("hand-skill", skill=names.skill(key, words), level=level)
        for key in SKILLS
        if (level := queries.skill(content, me, key))
    ]
    lines = [
        words(
            "hand-stats",
            vigor=me.vigor,
            most=me.max_vigor,
            will=me.will,
            grit=me.grit,
            steps=board.today.steps * (board.active == me.seat),
            speed=queries.speed(content, me),
        ),
        words("hand-skills", skills=names.listed(skills, words)),
    ]
    trades = [
        words(
            "hand-trade",
            trade=words.name(content.enterprises[key]),
            level=queries.level(content, me, key),
            left=queries.to_next_level(content, me, key),
        )
        for key in me.studied
    ]
    if trades:
        lines.append(words("hand-trades", trades=names.listed(trades, words)))
    return lines


def _pack(board: Board, me: Player, words: BantamWords) -> list[str]:
    content = words.content
    lines = [
        words(
            "hand-goods",
            cash=me.cash,
            goods=names.things(me.goods, words),
            count=len(me.goods),
            slots=queries.slots(content, me),
        )
    ]
    for key in (*dict.fromkeys(me.items), *queries.company(me)):
        name = names.thing(key, words, me.items.count(key) or 1)
        lines.append(words("hand-card", name=name, card=names.description(key, words)))
    if content.frontiers[board.scenario]:
        lines.append(words("hand-note", dollars=me.note, most=frontier.note_limit(content, me)))
    groups = {
        "trophies": me.trophies,
        "weapons": queries.weapons(content, me),
        "exhausted": [key for key in me.exhausted if key in me.cards or key in me.items],
    }
    lines += [words(f"hand-{k}", list=names.things(v, words)) for k, v in groups.items() if v]
    for event, nights in me.keepsakes.items():
        nightly = names.effects(content.events[event].nightly, words)
        lines.append(words("effect-keepsake", amount=nights, what=nightly))
    return lines


def _seen(view: BantamView, words: BantamWords) -> list[str]:
    """Mounts only: the stable's pile is short enough for its order to matter."""
    pile = view.stacks[ids.MOUNTS]
    if view.me.mount or not any(pile):
        return []
    cards = (names.thing(card, words) if card else words("unknown-card") for card in pile)
    return [words("hand-mounts-seen", list=names.listed(cards, words))]


def _tasks(board: Board, me: Player, words: BantamWords) -> list[str]:
    content, lines = words.content, []
    scenario = content.scenarios[board.scenario]
    for key in queries.tasks(board, content):
        task = content.tasks[key]
        if key in me.tasks:
            lines.append(words("hand-task-done", task=words.name(task)))
            continue
        goals = [
            words(
                "hand-goal",
                deed=names.deed(deed, need, words),
                done=min(me.deeds.get(deed, 0), need),
                need=need,
            )
            for deed, need in task.goals.items()
        ]
        first = next(deed for deed, need in task.goals.items() if me.deeds.get(deed, 0) < need)
        hint = names.hint(board, first, words)
        lines.append(words("hand-task", task=words.name(task), goals=words.join(goals), hint=hint))
    if scenario.race == "notoriety":
        step = content.figures.wall_dollars
        lines.append(words("hand-race", step=step, wall=me.wall))
    return lines
