"""The question of each decision."""

from games.core import Decision
from games.goat.view import GoatView
from games.goat.voice.names import GoatWords, card_name, card_names, effect, the_card


def prompt(view: GoatView, decision: Decision, words: GoatWords) -> str:
    match decision.kind:
        case "target" | "card" | "claim":
            return _dealer_prompt(view, decision.kind, words)
        case "accept":
            assert view.offer
            return words(
                "ask-accept",
                dealer=words.seat(view.dealer),
                claim=the_card(view.offer.claim, words, bold=True),
                effect=effect(view, view.offer.claim, words),
                hats=view.players[decision.seat].hats,
                known=card_names(view.known, words),
                size=view.hand_size,
            )
        case "swindle" | "serve":
            return words(f"ask-{decision.kind}", left=decision.about)
        case "gamble":
            return words("ask-gamble", card=decision.about)
    return words(f"ask-{decision.kind}")


def _dealer_prompt(view: GoatView, kind: str, words: GoatWords) -> str:
    assert view.dealing
    if view.dealing.target is None:
        cards = (
            words("card-line", card=card_name(card, words), effect=effect(view, card, words))
            for card in view.dealing.hand
        )
        return "\n".join([words("ask-target-cards"), *cards, "", words("ask-target")])
    target = words.seat(view.dealing.target)
    if kind == "claim":
        assert view.dealing.card
        return words("ask-claim", target=target, card=the_card(view.dealing.card, words))
    stage = "forced" if view.must_accept else "open" if view.last_active is None else "last"
    return words(f"ask-card-{stage}", target=target)
