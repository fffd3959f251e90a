"""Deadwood's public table, in words."""

from games.core import Section
from games.deadwood.terms import STRANGER
from games.deadwood.view import DeadwoodView, Ending
from games.deadwood.voice.names import (
    DeadwoodWords,
    card_names,
    everyone,
    fight_line,
    gun_on,
    home_name,
    lives,
    safe_effect,
    safe_name,
    safe_names,
    stage_title,
    who,
    yes,
)


def table(view: DeadwoodView, words: DeadwoodWords) -> list[Section]:
    sections = [Section(stage_title(view, words), _news(view, words))]
    sections += [_establishment(view, home, words) for home in view.homes]
    if view.ending:
        sections.append(Section(words("title-secrets"), _secrets(view.ending, words)))
    return sections


def _news(view: DeadwoodView, words: DeadwoodWords) -> list[str]:
    if view.ending:
        winners = view.ending.winners
        return [words("table-winners", count=len(winners), players=everyone(winners, words))]
    if view.stage == "showdown":
        return [words("table-showdown")]
    lines = [words(f"table-{view.stage}", heists=view.heists_left)]
    if view.stage == "calls":
        if ahead := words.content.calls(view.options.mystery_safes)[view.calls :]:
            lines.append(words("table-uncalled", safes=safe_names(ahead, words)))
    elif view.stage == "turns":
        order = [seat for seat in view.players if seat != STRANGER]
        order = order[view.first :] + order[: view.first]
        if waiting := order[order.index(view.actor) + 1 :]:
            lines.append(words("table-next", players=", ".join(map(words.seat, waiting))))
    if view.prize:
        prize, effect = safe_name(view.prize, words), safe_effect(view.prize, words)
        lines.append(words("table-prize", safe=prize, effect=effect))
    if view.fight:
        lines.append(fight_line(view, words))
    return lines


def _establishment(view: DeadwoodView, home: str, words: DeadwoodWords) -> Section:
    team, name = view.homes[home], home_name(home, words)
    if view.stage == "showdown" and team:
        gold = sum(held.gold for figure in team if (held := view.players[figure].holdings))
        title = words("title-home-gold", home=name, gold=gold)
        return Section(title, [_opened(view, figure, words) for figure in team])
    capacity = words.content.formats[view.format].capacity
    title = words("title-home", home=name, room=capacity - len(team))
    return Section(title, [_guest(view, figure, words) for figure in team] or [words("empty")])


def _guest(view: DeadwoodView, figure: int, words: DeadwoodWords) -> str:
    player = view.players[figure]
    facts = [words("safes", count=len(player.safes))]
    places = list(enumerate(player.safes, start=1))
    if watched := [str(place) for place, safe in places if safe.watched]:
        facts.append(words("fact-watched", places=words.join(watched), count=len(watched)))
    facts += [
        words("fact-safe-holster", place=place, gun=gun_on(safe.holster, words))
        for place, safe in places
        if safe.holster
    ]
    if player.holster:
        facts.append(words("fact-holster", gun=gun_on(player.holster, words)))
    if player.called:
        facts.append(words("fact-called", safes=safe_names(player.called, words)))
    if player.dagger:
        facts.append(words("fact-dagger", sold=yes(player.dagger > 0)))
    if player.shown:
        facts.append(words("fact-shown", cards=card_names(player.shown, words)))
    return words("table-guest", player=who(figure, words), facts=" · ".join(facts))


def _opened(view: DeadwoodView, figure: int, words: DeadwoodWords) -> str:
    player = view.players[figure]
    faces = [safe.face for safe in player.safes if safe.face]
    facts = [safe_names([*faces, *player.called], words)]
    if player.dagger:
        facts.append(words("fact-dagger", sold=yes(player.dagger > 0)))
    if figure in view.finalists and (not view.ending or _fought(view)):
        facts.append(lives(view, figure, words))
    if player.spent and not view.ending:
        guns = ", ".join(gun_on(card, words) for card in player.spent)
        facts.append(words("fact-spent", guns=guns))
    return words("table-guest", player=who(figure, words), facts=" · ".join(facts))


def _fought(view: DeadwoodView) -> bool:
    return any(player.wounds for player in view.players.values())


def _secrets(ending: Ending, words: DeadwoodWords) -> list[str]:
    lines = [
        words("end-hand", player=words.seat(seat), cards=card_names(hand, words))
        for seat, hand in enumerate(ending.hands)
        if hand
    ]
    if ending.wrecked:
        lines.append(words("end-wrecked", safes=safe_names(ending.wrecked, words)))
    return [*lines, words("end-box", safes=safe_names(ending.box, words))]
