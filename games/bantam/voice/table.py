"""The public table as text."""

from collections import Counter

from games.bantam.formulas import fighters, frontier, queries
from games.bantam.terms.board import Board, Fight, Player
from games.bantam.view import BantamView, Ending
from games.bantam.voice import names
from games.bantam.voice.names import BantamWords
from games.core import Section

_MOST_ARMS = 3


def table(view: BantamView, words: BantamWords) -> list[Section]:
    board = view.board
    if view.ending:
        scores = Section(words("title-scores", day=board.day), _scores(board, view.ending, words))
        return [scores, *secrets(view, words)]
    players = Section(heading(board, words), [_player(board, me, words) for me in board.players])
    if board.fight:
        return [Section(words("title-fight"), fight_lines(board, board.fight, words)), players]
    sections = [
        players,
        Section(words("title-tasks"), _tasks(board, words)),
        Section(words("title-prizes"), _prizes(board, words)),
        Section(words("title-map"), _map(board, words)),
    ]
    return [section for section in sections if section.lines]


def summary(view: BantamView, words: BantamWords) -> list[str]:
    board = view.board
    if view.ending:
        return _scores(board, view.ending, words)
    if board.fight and board.fight.brawl:
        return [words("fight-brawl")]
    if queries.is_solo(board):
        return [solo_aim(board, words)]
    if board.reached:
        return [
            words("table-reached", players=words.seats(board.reached), count=len(board.reached))
        ]
    return []


def heading(board: Board, words: BantamWords) -> str:
    scenario = words.content.scenarios[board.scenario]
    key = "solo-title" if queries.is_solo(board) else "title-day"
    last = queries.last_day(board, words.content)
    return words(key, day=board.day, last=last, race=scenario.race, goal=scenario.goal)


def solo_aim(board: Board, words: BantamWords) -> str:
    """The score to beat, as the last day on which reaching the goal beats it."""
    content = words.content
    last, par = queries.last_day(board, content), queries.solo_par(board, content)
    short = par - queries.SOLO_POINT * content.scenarios[board.scenario].goal
    day = last - (short // queries.SOLO_DAY + 1)
    return words("solo-aim", day=min(max(day, 1), last), par=par)


def score(board: Board, me: Player, words: BantamWords) -> str:
    scenario = words.content.scenarios[board.scenario]
    points = queries.score(board, words.content, me)
    return words("score", race=scenario.race, points=points, goal=scenario.goal)


def _player(board: Board, me: Player, words: BantamWords) -> str:
    content = words.content
    held = [*me.goods, *me.items, *me.trophies, *queries.company(me)]
    arms = queries.weapons(content, me)
    # A long game can leave someone with more weapons than a message has room for.
    gear = [names.thing(key, words, n) for key, n in Counter(held + arms[:_MOST_ARMS]).items()]
    if len(arms) > _MOST_ARMS:
        gear.append(words("more-weapons", count=len(arms) - _MOST_ARMS))
    if me.note:
        gear.append(words("table-note", dollars=me.note))
    return words(
        "table-player-with-gear" if gear else "table-player",
        gear=words.join(gear),
        player=words.seat(me.seat),
        character=words.name(content.characters[me.character].role),
        status=me.status,
        place=names.at(me.at, words),
        score=score(board, me, words),
        vigor=me.vigor,
        most=me.max_vigor,
        cash=me.cash,
    )


def _tasks(board: Board, words: BantamWords) -> list[str]:
    content, lines = words.content, []
    for key in queries.tasks(board, content):
        task = content.tasks[key]
        done = [me.seat for me in board.players if key in me.tasks]
        lines.append(
            words(
                "table-task-done" if done else "table-task",
                task=words.name(task),
                goals=words.join(names.deed(deed, n, words) for deed, n in task.goals.items()),
                players=words.seats(done),
            )
        )
    return lines


def _prizes(board: Board, words: BantamWords) -> list[str]:
    content, lines = words.content, []
    for key in board.missions:
        mission, terms = content.missions[key], names.mission_terms(key, words)
        where = names.at(mission.plot, words)
        lines.append(words("table-mission", mission=words.name(mission), place=where, terms=terms))
    if board.abandoned:
        sites = words.join(names.place(plot, words) for plot in board.abandoned)
        lines.append(words("table-abandoned", list=sites))
    if board.wanted is not None:
        bounty = frontier.figures(content).bounty
        lines.append(words("table-wanted", player=words.seat(board.wanted), dollars=bounty))
    return lines


def _map(board: Board, words: BantamWords) -> list[str]:
    content = words.content
    foes = [
        words(
            "table-enemy",
            enemy=names.enemy(foe.kind, words),
            place=names.at(foe.at, words),
            vigor=content.enemies[foe.kind].vigor - foe.wounds,
        )
        for foe in board.foes.values()
    ]
    fires = [
        words(
            "table-fire",
            places=words.join(names.place(place, words) for place in dict.fromkeys(fire.tokens)),
            intensity=fire.intensity,
        )
        for fire in board.fires[:6]
    ]
    groups = {
        "enemies": foes,
        "chests": [names.place(plot, words) for plot in board.chests],
        "fires": fires,
        "piles": [names.place(place, words) for place in list(board.piles)[:12]],
    }
    lines = [words(f"table-{k}", list=names.listed(v, words)) for k, v in groups.items() if v]
    for me in board.players:
        if homes := [_cabin(board, plot, words) for plot in queries.cabins_of(board, me)]:
            lines.append(words("table-cabins", player=words.seat(me.seat), list=words.join(homes)))
    if walker := queries.latest_walker(board):
        route = names.listed((names.place(plot, words) for plot in walker.trail[-12:]), words)
        lines.append(words("table-route", player=words.seat(walker.seat), list=route))
    if board.stock:
        stock = (
            words("choice-priced", text=names.thing(key, words), dollars=content.prices[key])
            for key in board.stock
        )
        lines.append(words("table-stock", list=words.join(stock)))
    if board.for_hire:
        lines.append(words("table-for-hire", hand=names.thing(board.for_hire, words)))
    return lines


def _cabin(board: Board, plot: str, words: BantamWords) -> str:
    cabin = board.cabins[plot]
    return words(
        "table-cabin",
        place=names.place(plot, words),
        door="locked" if cabin.locked else "open",
        stored=len(cabin.store),
    )


def fight_lines(board: Board, fight: Fight, words: BantamWords) -> list[str]:
    content = words.content
    lines = [
        words(
            "fight-side",
            fighter=names.who(fighters.who(board, fighter), words, opening=True),
            side=side,
            vigor=fighters.vigor(board, content, fighter),
            most=fighters.full_vigor(board, content, fighter),
            place=names.at(fighters.place(board, fighter), words),
        )
        for side, fighter in enumerate(fight.sides)
    ]
    gap = fighters.distance(board, content)
    if gap is not None:
        lines.append(words("fight-range", range=gap))
    if fight.brawl:
        lines.append(words("fight-brawl"))
    return lines


def _scores(board: Board, ending: Ending, words: BantamWords) -> list[str]:
    content = words.content
    lines = [
        words(
            "end-score",
            player=words.seat(me.seat),
            character=words.name(content.characters[me.character]),
            score=score(board, me, words),
        )
        for me in ranking(board, ending, words)
    ]
    return lines + _solo_result(board, words) if queries.is_solo(board) else lines


def _solo_result(board: Board, words: BantamWords) -> list[str]:
    content = words.content
    points, par = queries.solo_score(board, content), queries.solo_par(board, content)
    earned = queries.SOLO_POINT * queries.score(board, content, board.players[0])
    spare = (points - earned) // queries.SOLO_DAY
    result = words("solo-result", score=points, spare=spare, bonus=points - earned)
    verdict = words("solo-beaten", par=par) if points > par else solo_aim(board, words)
    lesson = f"solo-after-{board.scenario.replace('_', '-')}"
    return [
        f"{result} {verdict}",
        *([words(lesson)] if board.reached and words.has(lesson) else []),
    ]


def secrets(view: BantamView, words: BantamWords) -> list[Section]:
    board, content, shown = view.board, words.content, view.face_up
    assert shown
    lines = [
        words(
            "end-chest",
            place=names.at(plot, words),
            loot=names.effects(content.chests[key].loot, words),
        )
        for plot, key in shown.chests.items()
    ]
    for lair, index in shown.backs.items():
        kind = board.foes[lair].kind
        back = content.enemies[kind].backs[index]
        lines.append(
            words(
                "end-enemy",
                enemy=names.who(kind, words, opening=True),
                place=names.at(lair, words),
                dollars=back.trophy,
                loot=names.effects(back.loot, words),
            )
        )
    lines.append(words("end-boxed", weapons=names.things(shown.boxed, words)))
    for side, hand in zip(board.fight.sides if board.fight else (), shown.hands, strict=False):
        if side.seat is not None:
            cards = names.things(hand, words)
            lines.append(words("end-hand", player=words.seat(side.seat), cards=cards))
    return [Section(words("title-secrets"), lines)]


def ranking(board: Board, ending: Ending, words: BantamWords) -> list[Player]:
    def rank(me: Player) -> tuple[bool, int]:
        return me.seat not in ending.winners, -queries.score(board, words.content, me)

    return sorted(board.players, key=rank)
