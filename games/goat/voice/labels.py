"""The label of each choice."""

from games.core import Choice, Decision, Label, Step
from games.goat.formulas import token_worth
from games.goat.terms import ACCEPT, ALL, seat_in
from games.goat.view import GoatView
from games.goat.voice.names import GoatWords, card_name, effect, site_name, site_tokens


def label(view: GoatView, decision: Decision, choice: Choice, words: GoatWords) -> Label:
    match decision.kind:
        case "card":
            return Label(card_name(choice.id, words), effect(view, choice.id, words))
        case "claim":
            assert view.dealing
            key = "choice-truth" if choice.id == view.dealing.card else "choice-bluff"
            name = card_name(choice.id, words)
            return Label(words(key, card=name), effect(view, choice.id, words))
        case "accept":
            if choice.id == ACCEPT:
                return words.label("choice-accept")
            key = "choice-refuse" if view.last_active is None else "choice-refuse-last"
            return words.label(key, dealer=words.seat(view.dealer))
        case "rob":
            loot = site_tokens(choice.id, view.sites[choice.id].tokens, words)
            worth = token_worth(view, choice.id, words.content)
            return Label(
                words("choice-amount", name=site_name(choice.id, words), money=worth), loot
            )
    seat = seat_in(choice.id)
    name, coins = words.seat(seat), view.players[seat].coins
    if decision.kind == "swindle":
        money = min(coins, decision.about) if choice.id.endswith(ALL) else 1
        whole = words("choice-first") if choice.id.endswith(ALL) and coins < decision.about else ""
        return Label(words("choice-amount", name=name, money=money), whole)
    one_of_several = decision.kind == "serve" and decision.about > 1 and ALL not in choice.id
    return Label(words("choice-one-bottle", player=name) if one_of_several else name)


def step(view: GoatView, decision: Decision, choice: Choice, words: GoatWords) -> Step | None:
    """Where one tap settles all the coins or bottles, splitting them is a step of its own."""
    if choice.id.endswith(ALL) or not decision.choices[0].id.endswith(ALL):
        return None
    prompt = words(f"ask-{decision.kind}.split")
    return Step("split", words.label("choice-split"), prompt, label(view, decision, choice, words))
