"""What one seat holds, in words."""

from games.core import Section
from games.goat.view import GoatView
from games.goat.voice.names import GoatWords, card_name, card_names, token_list


def hand(view: GoatView, words: GoatWords) -> list[Section]:
    assert view.seat is not None
    held = view.players[view.seat].tokens or ()
    sections = [Section(words("title-your-tokens"), [token_list(held, words)])]
    if view.ending:
        return sections
    if view.dealing:
        cards = [card for card in view.dealing.hand if card != view.dealing.card]
        lines = [card_names(cards, words)] if cards else []
        if view.dealing.card:
            lines.append(words("hand-offered", card=card_name(view.dealing.card, words)))
        sections.append(Section(words("title-your-cards"), lines))
    elif view.passed_on:
        sections.append(Section(words("title-passed-on"), [card_names(view.passed_on, words)]))
    return sections
