"""The question of each decision, and the facts that its picture shows."""

from games.core import Decision
from games.goat.view import GoatView
from games.goat.voice.names import GoatWords, card_name, card_names, effect, the_card
from games.goat.voice.table import card_lines, player_lines


def headline(view: GoatView, kind: str, words: GoatWords) -> str:
    if view.acting:
        return words("headline-acting", card=the_card(view.acting, words))
    return words(
        "headline-offer" if view.offer else "headline-deal", dealer=words.seat(view.dealer)
    )


def prompt(view: GoatView, decision: Decision, words: GoatWords) -> str:
    match decision.kind:
        case "card" | "claim":
            assert view.dealing and view.dealing.target is not None
            stage = "forced" if view.must_accept else "open" if view.last_active is None else "last"
            key = f"ask-card-{stage}" if decision.kind == "card" else "ask-claim"
            return words(key, target=words.seat(view.dealing.target))
        case "accept":
            assert view.offer
            return words(
                "ask-accept",
                dealer=words.seat(view.dealer),
                claim=the_card(view.offer.claim, words, bold=True),
                effect=effect(view, view.offer.claim, words),
                last=view.last_active is not None,
            )
        case "swindle" | "serve":
            return words(f"ask-{decision.kind}", left=decision.about)
        case "gamble":
            return words("ask-gamble", card=decision.about)
    return words(f"ask-{decision.kind}")


def facts(view: GoatView, decision: Decision, words: GoatWords) -> list[str]:
    standing = words("title-round", round=view.round, rounds=view.rounds)
    lines = [standing, *player_lines(view, words), *card_lines(view, words)]
    # The labels of the other questions tell what each card does.
    if decision.kind in ("target", "accept"):
        if view.offer:
            known = card_names(view.known, words)
            lines.append(words("fact-known", size=view.hand_size, known=known))
        lines += [
            words("card-line", card=card_name(card, words), effect=effect(view, card, words))
            for card in view.known
            if not view.offer or card != view.offer.claim
        ]
    return lines
