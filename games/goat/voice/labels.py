"""The label of each choice."""

from games.core import Choice, Decision, Label
from games.goat.terms import ACCEPT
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
            return Label(site_name(choice.id, words), loot)
    player = view.players[choice.value]
    detail = words("choice-player", coins=player.coins, tokens=player.token_count)
    if decision.kind == "target":
        detail = words("choice-target", wealth=detail, hats=player.hats)
    return Label(words.seat(choice.value), detail)
