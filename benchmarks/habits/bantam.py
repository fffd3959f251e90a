"""Habits in Bantam West. Whatever a habit has no view on is played as the easy player would."""

from games.bantam.formulas import fighters, queries, routes
from games.bantam.strategy.easy import easy


def _ids(decision):
    return [choice.id for choice in decision.choices]


def _at_rivals(actions):
    return [it for it in actions if it.startswith(("attack:", "ambush:")) and _target(it).isdigit()]


def _target(action):
    return action.split(":")[1]


def attacks_at_every_chance(view, decision, content, chance):
    if decision.kind not in ("day", "fight"):
        return None
    offered = _ids(decision)
    attacks = _at_rivals(decision.about.menus["fight"] if decision.kind == "day" else offered)
    if not attacks:
        return None
    aim = fighters.Aim(view.me)
    best = max(attacks, key=lambda it: sum(aim.damage(content, card) for card in it.split(":")[2:]))
    return [best if best in offered else "fight"]


def stalks_the_rival(view, decision, content, chance):
    """It goes out of its way for a weaker rival within one grit."""
    board, me = view.board, view.me
    if picks := attacks_at_every_chance(view, decision, content, chance):
        return picks
    if decision.kind not in ("day", "move") or me.grit < 2:
        return None
    reach = queries.atlas(board, content).routes(me.at.partition(".")[0], None)
    offered = [it for moves in routes.destinations(board, content, me).values() for it in moves]
    for rival in board.players:
        near = 0 < len(reach.get(rival.at, ())) <= queries.speed(content, me)
        if (
            near
            and rival.status == "up"
            and rival.vigor <= me.vigor
            and f"go:{rival.at}" in offered
        ):
            ways = (f"go:{rival.at}", f"tile:{content.plots[rival.at].tile}", "move")
            return [way for way in ways if way in _ids(decision)][:1] or None
    return None


def never_touches_a_rival(view, decision, content, chance):
    """It defends itself, and that is all."""
    return None if view.board.fight else easy(view, decision, content, chance, peaceful=True)


def follows_the_buttons(view, decision, content, chance):
    """It does what it can where it stands, and else takes the first move that the menu suggests."""
    if decision.kind != "day" or not decision.about.moves:
        return None
    [usual] = easy(view, decision, content, chance)
    return [next(iter(decision.about.moves))] if usual.startswith(("move", "go:", "cut:")) else None


def always_rerolls(view, decision, content, chance):
    return [it for it in _ids(decision) if it in ("reroll", "rework")] or None


def never_rerolls(view, decision, content, chance):
    if decision.kind == "reroll":
        return ["keep"]
    return ["toil"] if "toil" in _ids(decision) and "rework" in _ids(decision) else None


def steals_whenever_it_can(view, decision, content, chance):
    return [it for it in _ids(decision) if it.startswith(("steal", "vault"))][-1:] or None


def never_sneaks(view, decision, content, chance):
    return ["stand"] if decision.kind == "enemy" else None


def plays_its_hardest_card(view, decision, content, chance):
    if decision.kind != "clash" or not view.hand:
        return None
    gap, aim = fighters.distance(view.board, content), fighters.Aim(view.me)
    near = [card for card in view.hand if fighters.in_range(content.combat_cards[card], gap)]
    return [max(near, key=lambda card: aim.damage(content, card))] if near else None


HABITS = {
    habit.__name__.replace("_", " "): habit
    for habit in (
        attacks_at_every_chance,
        stalks_the_rival,
        follows_the_buttons,
        always_rerolls,
        never_rerolls,
        steals_whenever_it_can,
        never_sneaks,
        plays_its_hardest_card,
    )
}
