"""The strip that shows the fight in hand, or what has just happened."""

from PIL import Image

from games.art import BOLD, HEADING, SMALL_BOLD, Box, Canvas, colours, draw_moment, icons
from games.deadwood.formulas.odds import strongest
from games.deadwood.picture import buildings, guns, items, safes, town
from games.deadwood.terms import LIVES, Fight
from games.deadwood.view import Clash, DeadwoodView, Deed, Moment, Volley
from games.deadwood.voice.names import DeadwoodWords, gun_name, safe_gist, safe_name, who

_SIDE, _MARK, _NAME = 322, 36, 38
_SHOUT = HEADING.inked(colours.RED)


def draw(
    canvas: Canvas, box: Box, view: DeadwoodView, latest: Moment, words: DeadwoodWords
) -> None:
    if view.fight:
        _fight(canvas, box, view, view.fight, words)
    elif isinstance(latest, Clash):
        _clash(canvas, box, view, latest, words)
    elif isinstance(latest, Volley):
        _volley(canvas, box, view, latest, words)
    elif isinstance(latest, Deed):
        _deed(canvas, box, view, latest, words)
    elif view.stage == "showdown":
        line = words("picture-opened")
        draw_moment(canvas, box, line, [icons.sack(80)], [icons.revolver(64)])
    else:
        draw_moment(canvas, box, words("picture-aim"), [icons.nugget(72)], [icons.revolver(64)])


def draw_prize(canvas: Canvas, box: Box, face: str, words: DeadwoodWords) -> None:
    tile = safes.open_tile(124, 80, safes.contents(face, words.content))
    canvas.panel(box, paper=colours.CREAM)
    left, room = box.inset(26, 10).cut_left(tile.width, 16)
    canvas.paste(tile, left.centre)
    title, gist = room.rows(2)
    canvas.text(words("picture-heist", safe=safe_name(face, words)), title, _SHOUT, "centre")
    canvas.text(safe_gist(face, words), gist, BOLD, "centre")


def _sides(
    canvas: Canvas, box: Box, view: DeadwoodView, figures: tuple[int, int], words: DeadwoodWords
) -> tuple[Box, Box, Box]:
    """Name the two fighters. Returns the room under each name, and that between them."""
    canvas.panel(box, paper=colours.CREAM)
    left, rest = box.inset(26, 10).cut_left(_SIDE)
    right, middle = rest.cut_right(_SIDE)
    below = []
    for figure, side in zip(figures, (left, right), strict=True):
        line, room = side.cut_top(_NAME)
        name = words("picture-you") if figure == view.seat else who(figure, words)
        canvas.counter(town.mark(_MARK, figure), name, line, BOLD, "centre")
        below.append(room.cut_bottom(2)[1])
    return below[0], below[1], middle


def _fight(
    canvas: Canvas, box: Box, view: DeadwoodView, fight: Fight, words: DeadwoodWords
) -> None:
    content = words.content
    left, right, middle = _sides(canvas, box, view, (fight.attacker, fight.defender), words)
    arrow, deed = middle.cut_top(middle.height * 3 // 5)
    canvas.paste(icons.arrow(56), arrow.centre)
    canvas.text(_stake(fight.place, words), deed, SMALL_BOLD.inked(colours.RED), "centre")
    # A Holster that lay on the table is among the defender's dice before their gun is.
    answered = content.formats[view.format].holsters == "offered" and fight.defence
    defence = fight.defence if answered else ["", *fight.defence]
    for figure, dice, room in (
        (fight.attacker, fight.attack, left),
        (fight.defender, defence, right),
    ):
        gun, *holster = dice
        if not holster and (offers := fight.offered_to(figure)):
            holster = [content.cards[strongest(content, offers).card].gun]
        size = min(64, room.height)
        if holster:
            names = [gun_name(each, words) if each else "?" for each in (gun, *holster)]
            canvas.counter(items.holster_token(44), " + ".join(names), room, SMALL_BOLD, "centre")
        elif gun:
            image = guns.firearm(140, size, guns.grade(gun, content))
            canvas.counter(image, gun_name(gun, words), room, SMALL_BOLD.sized(30), "centre")
        else:
            canvas.paste(icons.card_back(size), room.centre)


def _clash(
    canvas: Canvas, box: Box, view: DeadwoodView, clash: Clash, words: DeadwoodWords
) -> None:
    attack, defence = clash.attack, clash.defence
    left, right, middle = _sides(canvas, box, view, (attack.figure, defence.figure), words)
    for throw, room in ((attack, left), (defence, right)):
        size = min(68, room.height)
        gun = guns.firearm(150, size - 4, guns.grade(throw.dice[0].gun, words.content))
        dice = [guns.rolled(die, size, words.content) for die in throw.dice]
        canvas.row([gun, *dice], room, "centre", gap=8)
    score, verdict = middle.cut_top(middle.height * 3 // 5)
    canvas.text(f"{attack.total}–{defence.total}", score, _SHOUT.sized(52), "centre")
    key = "picture-duel-over" if clash.place is None else "picture-robbery-over"
    canvas.text(words(key, won=attack.total > defence.total), verdict, SMALL_BOLD, "centre")


def _stake(place: int | None, words: DeadwoodWords) -> str:
    return words("picture-duels") if place is None else words("picture-robs", place=place)


def _volley(
    canvas: Canvas, box: Box, view: DeadwoodView, volley: Volley, words: DeadwoodWords
) -> None:
    canvas.panel(box, paper=colours.CREAM)
    caption, room = box.inset(24, 10).cut_top(_NAME)
    player, you = who(volley.marked, words), volley.marked == view.seat
    if volley.prize:
        line = words(
            "picture-heist-won", player=player, you=you, safe=safe_name(volley.prize, words)
        )
    else:
        dead = view.players[volley.marked].wounds == LIVES
        line = words("picture-hit", player=player, you=you, dead=dead)
    line = words("picture-tied", line=line) if volley.tied else line
    canvas.text(line, caption, BOLD, "centre")
    room = room.centred(min(room.width, 150 * len(volley.totals)), min(68, room.height - 2))
    for (figure, total), cell in zip(volley.totals, room.columns(len(volley.totals)), strict=True):
        marked = colours.GOLD if volley.prize else guns.PAINTS[-1]
        size = min(cell.height, cell.width - _MARK)
        body = marked if figure == volley.marked else colours.PARCHMENT
        die = guns.numbered_die(size, str(total), body)
        canvas.row([town.mark(_MARK, figure), die], cell, "centre", gap=0)


def _deed(canvas: Canvas, box: Box, view: DeadwoodView, deed: Deed, words: DeadwoodWords) -> None:
    after: list[Image.Image] = []
    if deed.kind == "blast":
        emblem = safes.emblem(80, safes.Contents("explosives", 0, ""))
    else:
        emblem = items.item(80, deed.kind)
    if deed.home:
        after = [buildings.building(88, list(words.content.establishments).index(deed.home))]
    for spot in deed.spots:
        after += [town.mark(44, spot.owner), safes.shut_tile(64, 60, spot.place, None, False)]
    line = words(f"picture-{deed.kind}", player=who(deed.seat, words), you=deed.seat == view.seat)
    draw_moment(canvas, box, line, [town.mark(52, deed.seat), emblem], after)
