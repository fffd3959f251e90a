"""What a player is asked, and why a public button is not for them."""

from typing import Any

from games.core import Decision
from games.scoundrels.content import LEADER, NONE, SLOTS, TURNS_A_DAY
from games.scoundrels.terms import CLAIM_KINDS, SUSPECT, About, read_spot
from games.scoundrels.view import PlayView, View
from games.scoundrels.voice.cardtext import offer_line, scoundrel_rules, slot_rules
from games.scoundrels.voice.names import GameWords, safe_name, scoundrel_name


def headline(view: View, kind: str, words: GameWords) -> str:
    played = view.players[view.active].played
    if kind == "strategy":
        return ""
    if kind == "first":
        return words("headline-dawn", day=view.day)
    if kind == "last-call" or view.phase == "dusk":
        return words("headline-dusk", day=view.day)
    if kind in (SUSPECT, "warning") and played:
        return words("headline-claim", player=words.seat(view.active), slot=played[-1].slot)
    turn = len(played) + (view.phase == "start")
    return words("headline-turn", day=view.day, days=view.days, turn=turn, turns=TURNS_A_DAY)


def prompt(view: View, decision: Decision, words: GameWords) -> str:
    question, about = _question(view, decision, words), decision.about
    if not isinstance(about, About) or about.card == LEADER or decision.kind == "dilemma":
        return question
    card = words.content.jobs.get(about.card) or words.content.strategies[about.card]
    return words("ask-using", card=words.name(card), question=question)


def facts(view: View, decision: Decision, words: GameWords) -> list[str]:
    """What a decision's picture shows that the table, the hand and the labels do not say."""
    kind, prices = decision.kind, words.content.board.prices
    if kind in CLAIM_KINDS:
        slot = read_spot(decision.about)[1]
        return [words("rules-slot", slot=slot, rules=slot_rules(slot, words))]
    if kind == "play":
        return [words("rules-slot", slot=slot, rules=slot_rules(slot, words)) for slot in SLOTS]
    if kind == "office":
        offers = {"information": prices.information, "bail": prices.bail, "bribe": prices.bribe}
        return [" ".join(words(f"picture-{key}", amount=n).split()) for key, n in offers.items()]
    if kind == "hire-discard":
        return [offer_line(view.discards[0], words)]
    if kind in ("hire-rival", "use-rival"):
        cards = [view.find(choice.id) for choice in decision.choices if choice.id != NONE]
        return [f"**{scoundrel_name(c, words)}**. {scoundrel_rules(c, words)}" for c in cards]
    if kind in ("place", "rearrange"):
        return [offer_line(view.find(decision.about.subject), words)]
    return [offer_line(view.find(decision.about.card), words)] if kind == "again" else []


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
    if kind in CLAIM_KINDS:
        owner, slot = read_spot(decision.about)
        if not decision.blocking:
            # Several may be open at once, and the stakes are told with one of them.
            first = view.open_claims()[:1] == [decision.about]
            return words("ask-window", owner=words.seat(owner), slot=slot, first=first)
        clues = _clues(view, owner, slot, words)
        return " ".join([*clues, words(f"ask-{kind}", owner=words.seat(owner), slot=slot)])
    match kind:
        case "use":
            return words(f"ask-use-{subject}", count=len(decision.choices) - 1)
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
            if words.content.traits[view.find(subject).trait].when == "hired":
                return words("ask-rearrange-only")
            return words("ask-place-full" if kind == "place" and all(me.gang) else f"ask-{kind}")
        case "shuffle":
            top = view.players[subject].memories[-1].cards or ""
            return words("ask-shuffle", card=top, owner=words.seat(subject))
        case "dilemma" | "plant":
            return words(f"ask-{kind}", player=words.seat(subject))
        case "call":
            owner, slot = read_spot(subject)
            asking = words("ask-call", owner=words.seat(owner), slot=slot)
            return " ".join([*_clues(view, owner, slot, words), asking])
        case "onto":
            return words("ask-onto", number=subject)
        case "replace":
            return words("ask-replace", slot=subject)
    return words(f"ask-{kind}")


def _clues(view: View, owner: int, slot: str, words: GameWords) -> list[str]:
    """What the seat has seen that bears on one claim."""
    player = view.players[owner]
    for play in player.played:
        if play.slot == slot and play.card:
            return [words("clue-seen", card=play.card)]
        if play.card == slot:
            return [words("clue-elsewhere", card=slot, slot=play.slot)]
    if view.hand_shows_bluff(owner, slot):
        return [words("clue-hand")]
    for memory in player.memories:
        if memory.kind == "play" and memory.day == view.day - 1:
            if memory.cards == slot:
                return [words("clue-shown", card=slot)]
            if memory.slot == slot and not memory.cards:
                return [words("clue-claimed", card=slot)]
    return []
