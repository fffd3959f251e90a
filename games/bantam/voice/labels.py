"""What each choice says on its button."""

from games.bantam.content.atlas import outside
from games.bantam.formulas import fires, queries
from games.bantam.terms import ids
from games.bantam.terms.board import Board, Player
from games.bantam.view import BantamView
from games.bantam.voice import day_labels, fight_labels, names, places, table
from games.bantam.voice.names import BantamWords
from games.core import Choice, Decision, Label
from games.core.words import capitalised


def label(view: BantamView, decision: Decision, choice: Choice, words: BantamWords) -> Label:
    # Lists of what is on a route or a plot put the most pressing first, and may run long.
    return in_full(view, decision, choice, words).trimmed()


def in_full(view: BantamView, decision: Decision, choice: Choice, words: BantamWords) -> Label:
    board = view.board
    me = board.players[decision.seat]  # The view may be a spectator's.
    if decision.kind == "day" and choice.id in ids.MENUS:
        found = day_labels.menu(choice.id, decision.about.menus[choice.id], words)
    elif decision.kind == "day" and (stop := decision.about.moves.get(choice.id)):
        found = day_labels.towards(board, me, choice.id, stop, words)
    elif decision.kind == "day" and choice.id == "work" and _offers(decision, "toil"):
        found = day_labels.label(board, me, "once", words)  # Short, to share a line with it.
    elif decision.kind == "renew" and choice == decision.choices[0] and "+" in choice.id:
        found = Label(words("fight-keep-all"))
    elif decision.kind == "shop" and choice.id.removeprefix("buy:") in words.content.weapons:
        found = day_labels.in_a_list(board, me, choice.id, words)  # So that two fit on a line.
    elif decision.kind == "clash":
        found = fight_labels.clash(board, me, choice.id, decision, words)
    elif decision.kind in ("day", ids.MOVE, *ids.MENUS):
        found = day_labels.label(board, me, choice.id, words)
    elif decision.kind in fight_labels.KINDS:
        found = fight_labels.label(board, me, decision.kind, choice.id, words)
    else:
        found = _other(view, decision, choice.id, words)
    return Label(capitalised(found.text), capitalised(found.detail))


def _offers(decision: Decision, action: str) -> bool:
    return any(choice.id == action for choice in decision.choices)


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
        case "outcome":
            return _outcome(board, me, about, choice, words)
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
            return words.label("choice-bail-cash", dollars=min(me.cash + me.note, about))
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


def _outcome(board: Board, me: Player, kind: str, choice: str, words: BantamWords) -> Label:
    content = words.content
    match kind:
        case "hurt" | "pass":
            rival = board.players[int(choice)]
            score = table.score(board, rival, words)
            standing = words("outcome-rival", score=score, vigor=rival.vigor, most=rival.max_vigor)
            return Label(words.seat(rival.seat), standing)
        case "burn":
            owner = board.players[board.cabins[choice].owner]
            place, name = names.place(choice, words), words.seat(owner.seat)
            text = words("outcome-cabin", place=place, owner=name)
            return Label(text, table.score(board, owner, words))
        case "lesson":
            trade, level = content.enterprises[choice], queries.level(content, me, choice) + 1
            chance = names.percent(queries.chance_of(trade.difficulty[level]))
            return Label(words.name(trade), words("outcome-lesson", level=level, percent=chance))
    return Label(names.thing(choice, words), names.description(choice, words))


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
    text, gain = names.response(response, words), names.gains(response, words)
    if response.test is None:
        harm = -sum(it.amount for it in response.effects if it.kind == "vigor")
        return Label(words("choice-fatal", text=text) if harm >= view.me.vigor else text, gain)
    odds, loss = names.odds(response.test, view.me, words), names.effects(response.failure, words)
    found = Label(text, words("choice-gamble", odds=odds, gain=gain, loss=loss))
    return names.with_odds(found, response.test, view.me, words)
