"""Which choices go behind a button of their own, so that no screen has more than a few."""

from games.bantam.formulas import fighters, queries, stops
from games.bantam.terms import ids
from games.bantam.view import BantamView
from games.bantam.voice import day_labels, fight_labels, labels, names
from games.bantam.voice.names import BantamWords
from games.core import Choice, Decision, Label, Step
from games.core.words import capitalised

SADDLES = "saddles"
_FEW = 3
"""So many of a kind need no step."""
_CROWDED = 6
"""With more choices than this, more of them are put aside."""
_SIDELINES = ("pack", "arson", "reflect", "drop", "discard")
_LISTS = ("buy", "sell", "drop", "discard", "store", "fetch", "take", "study", "train")


def step(view: BantamView, decision: Decision, choice: Choice, words: BantamWords) -> Step | None:
    match decision.kind:
        case "day" if _is_sideline(view, decision, choice.id, words):
            return _step("other", labels.label(view, decision, choice, words), words)
        case "shop" | "cabin" | "pack":
            return _listed(view, decision, choice, words)
        case "fight" if choice.id.startswith("ambush:") and len(decision.choices) > _FEW + 1:
            return _ambush(view, choice.id, words)
        case "arson" if choice.id != ids.DONE:
            _, tool, plot = choice.id.split(":")
            site = day_labels.fire_site(view.board, view.me, tool, plot, words)
            return _step("ignite", site, words, tool, tool=names.thing(tool, words))
        case "clash":
            return _clash(view, decision, choice.id, words)
        case "use":
            return _use(view, decision, choice, words)
        case "renew" if choice.id != ids.NONE:
            kept = choice.id.split("+")
            cards = Label(names.things(kept, words))
            return _step("keep", cards, words, str(len(kept)), count=len(kept))
    return None


def _step(name: str, choice: Label, words: BantamWords, of: str = "", **about: str | int) -> Step:
    label, prompt = words(f"step-{name}", **about), words(f"step-{name}.prompt", **about)
    shown = Label(capitalised(choice.text), capitalised(choice.detail)).trimmed()
    return Step(f"{name}:{of}" if of else name, Label(capitalised(label)), prompt, shown)


def _is_sideline(view: BantamView, decision: Decision, action: str, words: BantamWords) -> bool:
    me, verb = view.me, action.partition(":")[0]
    if verb == "ignite":
        return stops.needs(view.board, words.content, me).keys().isdisjoint(("ignite", "face"))
    if verb == "use":
        special = words.content.specials.get(action.partition(":")[2])
        return bool(me.grit) and (
            bool(special and special.kind != "heal") or me.vigor > stops.FRAIL
        )
    if action == "fight" and any(it.id.startswith("attack:") for it in decision.choices):
        return True
    if len(decision.choices) > _CROWDED:
        if action == ids.END:  # Sleeping in the cabin ends the day too, and better.
            return any(it.id == ids.SLEEP for it in decision.choices)
        if action == "rework":
            return me.will == 1  # The last point costs vigor.
        return verb in (*_SIDELINES, "cabin", "fight", "enter", "leave")
    if action == "pack" and (me.at in view.board.piles or _is_full(view, words)):
        return False
    return verb in _SIDELINES


def _is_full(view: BantamView, words: BantamWords) -> bool:
    return len(view.me.goods) >= queries.slots(words.content, view.me)


def _listed(
    view: BantamView, decision: Decision, choice: Choice, words: BantamWords
) -> Step | None:
    verb, _, rest = choice.id.partition(":")
    if verb not in _LISTS:
        return None
    alike = sum(other.id.startswith(f"{verb}:") for other in decision.choices)
    if verb in ("buy", "take", "fetch", "study") and alike <= _FEW:
        return None
    if verb == "buy":
        if rest in words.content.weapons:
            return None  # The Gunsmith has little else on offer.
        if rest in words.content.saddles:
            saddle = day_labels.in_a_list(view.board, view.me, choice.id, words)
            return _step(SADDLES, saddle, words)
        thing, _, count = rest.partition(":")
        wanted = stops.supplies(view.board, words.content, view.me)
        if thing in wanted and (count or all(it.id.count(":") < 2 for it in decision.choices)):
            return None
    return _step(verb, day_labels.in_a_list(view.board, view.me, choice.id, words), words)


def _ambush(view: BantamView, action: str, words: BantamWords) -> Step:
    _, target, card = action.split(":")
    board, fighter = view.board, fighters.fighter_for(target)
    aim = fighters.aim_at(board, words.content, view.me, fighter)
    shot = words(
        "step-ambush.choice", card=names.thing(card, words), blow=names.opening(card, words, aim)
    )
    enemy = names.who(fighters.who(board, fighter), words)
    covered = aim.cover is not None
    return _step("ambush", Label(shot), words, target, target=enemy, covered=covered)


def _clash(view: BantamView, decision: Decision, choice: str, words: BantamWords) -> Step | None:
    key, use = fighters.played(choice)
    ways = sum(other.id.startswith(f"{key}+") for other in decision.choices)
    if not ways or (ways == 1 and use):
        return None
    card = names.thing(key, words)
    if ways == 1:
        return _step("later", Label(card), words)
    how = fight_labels.use(view.board, view.me, key, use, words) if use else None
    return _step("card", how or Label(words("step-card.later")), words, key, card=card)


def _use(view: BantamView, decision: Decision, choice: Choice, words: BantamWords) -> Step | None:
    offered = [other.id for other in decision.choices]
    label = labels.label(view, decision, choice, words)
    if choice.id.startswith("step:") and len(offered) > _FEW + 1 and ":" not in offered[0]:
        return _step("step", label, words)
    if choice.id[0].isdigit() and ids.ALL in offered:
        return _step("halves", label, words)
    return None
