"""Deadwood's public table, in words."""

from games.core import Section
from games.deadwood import events
from games.deadwood.terms import LIVES, MOST_SAFES, Fight
from games.deadwood.view import DeadwoodView, Ending, Secrets
from games.deadwood.voice.names import (
    DeadwoodWords,
    card_names,
    everyone,
    fight_line,
    gun_name,
    gun_on,
    guns_in_fight,
    home_name,
    lives,
    safe_effect,
    safe_name,
    safe_names,
    stage_title,
    who,
    whom,
)
from games.deadwood.voice.story import story

_MOST_COMING = 3


def table(view: DeadwoodView, words: DeadwoodWords) -> list[Section]:
    sections = [Section(stage_title(view, words), _situation(view, words))]
    sections += [_establishment(view, home, words) for home in view.homes]
    if view.ending and view.secrets:
        sections.append(Section(words("title-secrets"), _secrets(view.secrets, words)))
    return sections


def summary(view: DeadwoodView, words: DeadwoodWords) -> list[str]:
    if view.ending:
        return _scores(view, view.ending, words)
    if view.fight:
        return [fight_line(view, words), *_offers(view.fight, words)]
    if view.stage in ("turns", "heist"):
        for seat in view.turn_order:
            if len(view.players[seat].safes) > MOST_SAFES:
                return [words("summary-spare", player=words.seat(seat))]
    if view.stage != "turns":
        return [words(f"table-{view.stage}")]
    rules = words.content.formats[view.format]
    if coming := _still_to_play(view)[:_MOST_COMING]:
        return [words("summary-next", players=", ".join(map(words.seat, coming)))]
    then = "heist" if view.round in rules.heists else "calls" if view.round == rules.rounds else ""
    return [words(f"summary-then-{then}")] if then else []


def secrets(view: DeadwoodView, words: DeadwoodWords) -> list[Section]:
    """Of a view with every secret face up."""
    assert view.secrets
    rows = [
        words("table-guest", player=who(figure, words), facts=safe_names(faces, words))
        for figure, player in view.players.items()
        for faces in [[safe.face for safe in player.safes if safe.face]]
    ]
    return [Section(words("title-secrets"), rows + _secrets(view.secrets, words))]


def _scores(view: DeadwoodView, ending: Ending, words: DeadwoodWords) -> list[str]:
    """A line for each team, the winner's first."""
    gold = {home: view.team_gold(home) or 0 for home, team in view.homes.items() if team}

    def standing(home: str) -> tuple[bool, int, int]:
        team = view.homes[home]
        return not set(team).isdisjoint(ending.winners), gold[home], -len(team)

    def guest(figure: int) -> str:
        shot = view.players[figure].wounds == LIVES
        return words("summary-shot", player=whom(figure, words)) if shot else whom(figure, words)

    lines = [
        words(
            "summary-team",
            home=home_name(home, words),
            gold=gold[home],
            team=", ".join(
                map(guest, sorted(view.homes[home], key=lambda f: f not in ending.winners))
            ),
        )
        for home in sorted(gold, key=standing, reverse=True)
    ]
    sizes = {len(view.homes[home]) for home in gold if gold[home] == max(gold.values())}
    return [*lines, words("summary-tied")] if len(sizes) > 1 else lines


def _still_to_play(view: DeadwoodView) -> list[int]:
    return view.turn_order[view.turn_order.index(view.actor) + 1 :]


def _fight(view: DeadwoodView, fight: Fight, words: DeadwoodWords) -> list[str]:
    lines = [fight_line(view, words)]
    # Where Holsters lie on the table, the fight ends with the defender's gun.
    if fight.defence and words.content.formats[view.format].holsters == "offered":
        gun = guns_in_fight(fight.defence, words)
        lines.append(words("table-defence", defender=who(fight.defender, words), gun=gun))
    elif fight.defence:
        lines.append(words("table-guarded", gun=gun_name(fight.defence[0], words)))
    for fighter in (fight.attacker, fight.defender):
        if offers := fight.offered_to(fighter):
            lines.append(story(events.HolstersOffered(fighter, offers), words))
    return lines


def _offers(fight: Fight, words: DeadwoodWords) -> list[str]:
    return [
        words("summary-offers", player=words.seat(fighter), count=len(offers))
        for fighter in (fight.attacker, fight.defender)
        if (offers := fight.offered_to(fighter))
    ]


def _situation(view: DeadwoodView, words: DeadwoodWords) -> list[str]:
    if view.ending:
        winners = view.ending.winners
        return [words("table-winners", count=len(winners), players=everyone(winners, words))]
    if view.stage == "showdown":
        return [words("table-showdown")]
    lines = [words(f"table-{view.stage}", heists=view.heists_left)]
    if view.stage == "calls":
        if ahead := words.content.calls(view.options.mystery_safes)[view.calls :]:
            lines.append(words("table-uncalled", safes=safe_names(ahead, words)))
    elif view.stage == "turns" and (waiting := _still_to_play(view)):
        lines.append(words("table-next", players=", ".join(map(words.seat, waiting))))
    if view.prize:
        prize, effect = safe_name(view.prize, words), safe_effect(view.prize, words)
        lines.append(words("table-prize", safe=prize, effect=effect))
    if view.fight:
        lines += _fight(view, view.fight, words)
    return lines


def _establishment(view: DeadwoodView, home: str, words: DeadwoodWords) -> Section:
    team, name = view.homes[home], home_name(home, words)
    if (gold := view.team_gold(home)) is not None:
        title = words("title-home-gold", home=name, gold=gold)
        return Section(title, [_opened(view, figure, words) for figure in team])
    capacity = words.content.formats[view.format].capacity
    title = words("title-home", home=name, room=capacity - len(team))
    return Section(title, [_guest(view, figure, words) for figure in team] or [words("empty")])


def _guest(view: DeadwoodView, figure: int, words: DeadwoodWords) -> str:
    player = view.players[figure]
    facts = [words("safes", count=len(player.safes))]
    if player.character:
        facts.insert(0, words.name(words.content.characters[player.character]))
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
        facts.append(words("fact-dagger", sold=player.dagger > 0))
    if player.shown:
        facts.append(words("fact-shown", cards=card_names(player.shown, words)))
    return words("table-guest", player=who(figure, words), facts=" · ".join(facts))


def _opened(view: DeadwoodView, figure: int, words: DeadwoodWords) -> str:
    player = view.players[figure]
    faces = [safe.face for safe in player.safes if safe.face]
    facts = [safe_names([*faces, *player.called], words)]
    if player.dagger:
        facts.append(words("fact-dagger", sold=player.dagger > 0))
    if figure in view.finalists and (not view.ending or _fought(view)):
        facts.append(lives(view, figure, words))
    if player.spent and not view.ending:
        guns = ", ".join(gun_on(card, words) for card in player.spent)
        facts.append(words("fact-spent", guns=guns))
    return words("table-guest", player=who(figure, words), facts=" · ".join(facts))


def _fought(view: DeadwoodView) -> bool:
    return any(player.wounds for player in view.players.values())


def _secrets(hidden: Secrets, words: DeadwoodWords) -> list[str]:
    lines = [
        words("end-hand", player=words.seat(seat), cards=card_names(hand, words))
        for seat, hand in enumerate(hidden.hands)
        if hand
    ]
    if hidden.pile:
        lines.append(words("end-pile", safes=safe_names(hidden.pile, words)))
    if hidden.wrecked:
        lines.append(words("end-wrecked", safes=safe_names(hidden.wrecked, words)))
    return [*lines, words("end-box", safes=safe_names(hidden.box, words))]
