"""Every task must be possible on its scenario's map."""

import math
from collections.abc import Iterator

from games.bantam.content.files import SEATS, Files
from games.bantam.content.schema import MASTER


def faults(content: Files) -> Iterator[str]:
    for name, scenario in content.scenarios.items():
        most = _most_often(content, name)
        lists = content.lists.values() if content.frontiers[name] else ()
        for task in dict.fromkeys((*scenario.tasks, *(key for it in lists for key in it.tasks))):
            for deed, count in content.tasks[task].goals.items():
                where = f"tasks.toml: {task}"
                if not most.get(deed):
                    yield f"{where}: {deed} cannot be done in {name}. Take it out of its tasks"
                elif count > most[deed]:
                    yield f"{where}: nobody can {deed} so often. Ask for {most[deed]} at most"
        if scenario.race == "tasks" and scenario.goal > len(set(scenario.tasks)):
            yield f"scenarios.toml: {name}: its goal is more tasks than it has. Lower it"


def _most_often(content: Files, name: str) -> dict[str, float]:
    scenario, plots = content.scenarios[name], content.atlases[name].plots.values()
    enemies = [content.enemies[plot.lair] for plot in plots if plot.lair]
    sold = {item.special.kind for item in content.items.values() if item.price}
    burns = "fire" in sold and any(content.tiles[tile].intensity for tile in scenario.tiles)
    worked = any(plot.resource for plot in plots)
    builds = worked and content.manual.cabin_wood <= content.manual.goods_slots
    # A rival could otherwise take the last enemy or chest.
    returns = any("respawn" in icons for icons in content.figures.calendar)
    frontier = content.frontiers[name]
    possible = {
        **{f"gather-{plot.resource}": True for plot in plots},
        "earn": worked,
        "buy-weapon": bool(content.weapons),
        "buy-mount": len(content.mounts) >= SEATS[-1],
        "hire": scenario.hands and bool(content.hands),
        "beat": returns and bool(enemies),
        "sneak": returns and any(it.stealth and it.temper != "neutral" for it in enemies),
        "chest": returns and any(plot.chest for plot in plots),
        "build": builds,
        "sleep": builds,
        "ignite": burns,
        "face": burns,
        "mission": frontier and frontier.open_missions and content.missions,
        "buy-saddle": frontier and content.mounts and len(content.saddles) >= SEATS[-1],
        "train": frontier and frontier.hunter_cards,
    }
    caps = {"hire": content.figures.most_hands, "build": MASTER + 1}
    caps |= {"mission": len(content.missions), "buy-saddle": 1}
    caps["train"] = len(frontier.hunter_cards) if frontier else 0
    return {deed: caps.get(deed, math.inf) for deed, can in possible.items() if can}
