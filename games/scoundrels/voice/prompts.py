"""What a player is asked, and why a public button is not for them."""

from typing import Any

from games.core import Decision
from games.scoundrels.content import LEADER, TURNS_A_DAY
from games.scoundrels.terms import PASS, SUSPECT, About, read_spot
from games.scoundrels.view import PlayView, View
from games.scoundrels.voice.cardtext import offer_line, slot_rules
from games.scoundrels.voice.names import GameWords, commas, safe_name, scoundrel_name

# The questions that are about what is in the Saloon, and so list it.
_SALOON_KINDS = ("hire", "hire-saloon", "swap-jobs", "swap-traits", "evict")


def prompt(view: View, decision: Decision, words: GameWords) -> str:
    lines = [_question(view, decision, words)]
    if decision.kind in _SALOON_KINDS:
        lines[:0] = [words("ask-saloon"), *(offer_line(card, words) for card in view.saloon), ""]
    elif decision.kind == "hire-discard":
        lines[:0] = [offer_line(view.discards[0], words), ""]
    about = decision.about
    if isinstance(about, About) and about.card != LEADER and decision.kind != "dilemma":
        content = words.content
        card = content.jobs.get(about.card) or content.strategies[about.card]
        lines.insert(0, words("ask-using", card=words.name(card)))
    return "\n".join(lines)


def refusal(view: View, kind: str, about: str | None, words: GameWords) -> str | None:
    if kind != SUSPECT or view.seat is None:
        return None
    owner, play = _button_target(view, about)
    if play is None:
        return words("refuse-late-slow" if view.late_suspicion else "refuse-late")
    if owner == view.seat:
        return words("refuse-own-card")
    if view.seat in play.henchmen:
        return words("refuse-repeated")
    if play.face_up:
        return words("refuse-face-up")
    if view.seat == view.warned and view.me.free and owner == view.active:
        return words("refuse-warned")
    if view.seat not in play.open_to:
        return words("refuse-late-slow")
    return words("refuse-answered" if view.me.free else "refuse-no-henchman")


def _button_target(view: View, about: str | None) -> tuple[int, PlayView | None]:
    if about is not None:
        owner, slot = read_spot(about)
        return owner, view.players[owner].play(slot)
    if view.phase == "played" and not view.late_suspicion:
        # The turn's window also ends at the last chance, and once everyone has used it.
        play = view.players[view.active].played[-1]
        if view.closing or len(play.henchmen) == len(view.players) - 1:
            return view.active, play
    return view.active, None


def _question(view: View, decision: Decision, words: GameWords) -> str:
    kind, me = decision.kind, view.me
    subject: Any = decision.about.subject if isinstance(decision.about, About) else None
    match kind:
        case "suspect" | "warning":
            owner, slot = read_spot(decision.about)
            key = "ask-suspect-last" if kind == SUSPECT and decision.blocking else f"ask-{kind}"
            claim = words(
                "ask-claim", player=words.seat(owner), slot=slot, rules=slot_rules(slot, words)
            )
            return "\n".join([claim, *_clues(view, owner, slot, words), words(key, free=me.free)])
        case "last-call":
            count = sum(choice.id != PASS for choice in decision.choices)
            return words("ask-last-call", count=count, free=me.free)
        case "play":
            turn = len(me.played) + 1
            cards = commas(view.hand)
            return words("ask-play", turn=turn, turns=TURNS_A_DAY, cards=cards, money=me.money)
        case "use":
            return words(f"ask-use-{subject}", money=me.money, count=len(decision.choices) - 1)
        case "number":
            value = view.safes[subject].value
            key = "ask-number-blind" if value is None else "ask-number"
            return words(key, safe=safe_name(subject, words), value=value or 0)
        case "move-mark":
            return words("ask-move-mark", safe=safe_name(subject, words))
        case "steal" | "mark-steal":
            full = len(view.held(view.seat)) >= view.day
            return words(f"ask-{kind}") + (f" {words('ask-at-limit')}" if full else "")
        case "abandon":
            return words("ask-abandon", limit=view.day)
        case "look":
            return words("ask-look", count=subject.amount)
        case "place" | "rearrange":
            card = view.find(subject)
            key = "ask-place-full" if kind == "place" and all(me.gang) else f"ask-{kind}"
            if words.content.traits[card.trait].when == "hired":
                key = "ask-rearrange-only"
            return "\n".join([offer_line(card, words), *_layout(view, words), words(key)])
        case "shuffle":
            top = view.players[subject].memories[-1].cards or ""
            return words("ask-shuffle", card=top, owner=words.seat(subject))
        case "dilemma" | "plant":
            return words(f"ask-{kind}", player=words.seat(subject))
        case "replace":
            return words("ask-replace", slot=subject)
    return words(f"ask-{kind}", money=me.money)


def _layout(view: View, words: GameWords) -> list[str]:
    names = [scoundrel_name(card, words) if card else words("empty") for card in view.me.gang]
    return [
        words("ask-top-row", names=commas(names[:3])),
        words("ask-bottom-row", names=commas(names[3:])),
    ]


def _clues(view: View, owner: int, slot: str, words: GameWords) -> list[str]:
    """What the seat has seen that bears on one claim."""
    player = view.players[owner]
    for play in player.played:
        if play.slot == slot and play.card:
            return [words("clue-seen", card=play.card)]
        if play.card == slot:
            return [words("clue-elsewhere", card=slot, slot=play.slot)]
    for memory in player.memories:
        if memory.kind == "play" and memory.day == view.day - 1:
            if memory.cards == slot:
                return [words("clue-shown", card=slot)]
            if memory.slot == slot and not memory.cards:
                return [words("clue-claimed", card=slot)]
    return []
