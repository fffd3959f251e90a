"""What each choice says on its button."""

from games.bantam.content.atlas import outside
from games.bantam.formulas import fires, queries
from games.bantam.terms import ids
from games.bantam.view import BantamView
from games.bantam.voice import day_labels, fight_labels, names, places
from games.bantam.voice.names import BantamWords
from games.core import Choice, Decision, Label
from games.core.words import capitalised


def label(view: BantamView, decision: Decision, choice: Choice, words: BantamWords) -> Label:
    board = view.board
    me = board.players[decision.seat]  # The view may be a spectator's.
    if decision.kind == "day" and choice.id in ids.MENUS:
        found = day_labels.menu(choice.id, decision.about.menus[choice.id], words)
    elif decision.kind == "day" and (stop := decision.about.moves.get(choice.id)):
        found = day_labels.towards(board, me, choice.id, stop, words)
    elif decision.kind == "renew" and choice == decision.choices[0] and "+" in choice.id:
        found = Label(words("fight-keep-all"))
    elif decision.kind == "clash":
        found = fight_labels.clash(board, me, choice.id, decision, words)
    elif decision.kind in ("day", ids.MOVE, *ids.MENUS):
        found = day_labels.label(board, me, choice.id, words)
    elif decision.kind in fight_labels.KINDS:
        found = fight_labels.label(board, me, decision.kind, choice.id, words)
    else:
        found = _other(view, decision, choice.id, words)
    # Lists of what is on a route or a plot put the most pressing first, and may run long.
    return Label(capitalised(found.text), capitalised(found.detail)).trimmed()


def _other(view: BantamView, decision: Decision, choice: str, words: BantamWords) -> Label:
    board, content, about = view.board, words.content, decision.about
    me = board.players[decision.seat]
    match decision.kind:
        case "reroll" if choice == ids.KEEP:
            return words.label("choice-keep")
        case "reroll":
            chance = names.percent(queries.chance_of(about.needed))
            return words.label("choice-reroll", percent=chance, will=me.will)
        case "enemy" if choice == ids.SNEAK:
            return day_labels.label(board, me, f"sneak:{about}", words)
        case "enemy":
            return words.label("choice-stand")
        case "fire":
            return _facing(view, decision.seat, choice, words)
        case "event":
            return _response(view, about, choice, words)
        case "raise":
            return words.label(
                "choice-raise",
                skill=names.skill(choice, words),
                level=me.skills[choice] + 1,
                use=words(f"skill-{choice}.use"),
            )
        case "browse" | "search" if choice == ids.NONE:
            return words.label("choice-none")
        case "browse" | "search":
            verb = "buy" if decision.kind == "browse" else "hire"
            return day_labels.label(board, me, f"{verb}:{choice}", words)
        case "steal" | "spoils":
            return Label(names.thing(choice, words), names.description(choice, words))
        case "bail" if choice == ids.CASH:
            return words.label("choice-bail-cash", dollars=min(me.cash, about))
        case "bail":
            worth = queries.sale_value(content, choice)
            return words.label("choice-bail", thing=names.thing(choice, words), dollars=worth)
        case "spread":
            number, place = choice.split(":")
            fire = fires.numbered(board, int(number))
            origin = names.at(outside(fire.tokens[0]), words)
            facts = [words("choice-spread.origin", origin=origin)]
            facts += places.features(board, me, place, words)
            text = words("choice-spread", place=names.at(place, words))
            return Label(text, names.clauses(facts, words))
    return Label(
        names.place(choice, words), names.clauses(places.features(board, me, choice, words), words)
    )


def _facing(view: BantamView, seat: int, choice: str, words: BantamWords) -> Label:
    me = view.board.players[seat]
    way, _, tool = choice.partition(":")
    fire = queries.fire_at(view.board, me.at)
    if way == ids.ENDURE or fire is None:
        return words.label("choice-endure")
    extra = words.content.specials[tool].amount if tool else 0
    test = fires.test_to_face(fire, way, tamed=fire.number in me.tamed)
    odds = names.odds(test, me, words, extra)
    if tool:
        found = words.label("choice-douse-with", tool=names.thing(tool, words), odds=odds)
    else:
        found = words.label(f"choice-{way}", odds=odds)
    return names.with_odds(found, test, me, words, extra)


def _response(view: BantamView, event: str, choice: str, words: BantamWords) -> Label:
    response = words.content.events[event].responses[choice]
    text, gain = names.response(response, words), names.effects(response.effects, words)
    if response.test is None:
        return Label(text, gain)
    odds, loss = names.odds(response.test, view.me, words), names.effects(response.failure, words)
    found = Label(text, words("choice-gamble", odds=odds, gain=gain, loss=loss))
    return names.with_odds(found, response.test, view.me, words)
