"""The Goat's public table, in words."""

from games.core import Section
from games.goat.view import Ending, GoatView, ranked
from games.goat.voice.names import (
    GoatWords,
    card_names,
    effect,
    site_name,
    site_tokens,
    the_card,
    token_list,
    tokens,
)


def table(view: GoatView, words: GoatWords) -> list[Section]:
    if view.ending:
        return _ending(view, view.ending, words)
    sections = [
        Section(
            words("title-round", round=view.round, rounds=view.rounds), player_lines(view, words)
        ),
        Section(words("title-town"), [_site(view, site, words) for site in view.sites]),
        Section(words("title-cards"), card_lines(view, words)),
    ]
    if view.offer:
        sections.append(Section(words("title-offer"), summary(view, words)))
    return sections


def summary(view: GoatView, words: GoatWords) -> list[str]:
    if view.ending:
        return [
            words("end-total", player=words.seat(seat), money=view.players[seat].money or 0)
            for seat in ranked(view)
        ]
    if view.offer is None:
        return []
    offer = words(
        "table-offer",
        dealer=words.seat(view.dealer),
        target=words.seat(view.offer.target),
        claim=the_card(view.offer.claim, words, bold=True),
        effect=effect(view, view.offer.claim, words),
    )
    return [offer]


def secrets(view: GoatView, words: GoatWords) -> list[Section]:
    assert view.hidden and view.dealing
    lines = [
        words("table-owned", player=words.seat(seat), cards=token_list(player.tokens or (), words))
        for seat, player in enumerate(view.players)
    ]
    for key, cards in (("secret-hand", view.dealing.hand), ("secret-deck", view.hidden.deck)):
        lines += [words(key, cards=card_names(cards, words))] if cards else []
    lines.append(words("end-face-down", card=the_card(view.hidden.face_down, words)))
    return [Section(words("title-secrets"), lines)]


def player_lines(view: GoatView, words: GoatWords) -> list[str]:
    return [
        words(
            "table-player",
            player=words.seat(seat),
            dealer=seat == view.dealer,
            coins=player.coins,
            tokens=player.token_count,
            hats=player.hats,
        )
        for seat, player in enumerate(view.players)
    ]


def _site(view: GoatView, key: str, words: GoatWords) -> str:
    site = view.sites[key]
    goods = [site_tokens(key, site.tokens, words)] if site.tokens else []
    if site.coins:
        goods.append(words("coins", count=site.coins))
    return words(
        "table-site", site=site_name(key, words), goods=words.join(goods) or words("empty")
    )


def card_lines(view: GoatView, words: GoatWords) -> list[str]:
    lines = [
        words("table-owned", player=words.seat(seat), cards=card_names(owned, words))
        for seat in range(len(view.players))
        if (owned := [card for card, owner in view.played.items() if owner == seat])
    ]
    if view.robbed_site:
        loot = site_tokens(view.robbed_site, view.robbed_tokens, words)
        lines.append(words("table-thief", loot=loot))
    if view.swindled:
        victims = words.seats(sorted(set(view.swindled)))
        lines.append(words("table-charlatan", count=len(view.swindled), victims=victims))
    lines.append(words("table-out", cards=card_names([view.face_up, *view.discards], words)))
    lines.append(words("table-unseen", cards=card_names(view.unseen, words)))
    if view.goat_shown and "goat" in view.unseen:
        lines.append(words("story-goat-shown"))
    if view.claimed:
        lines.append(words("table-claimed", cards=card_names(view.claimed, words)))
    return lines


def _ending(view: GoatView, ending: Ending, words: GoatWords) -> list[Section]:
    first, second, *_ = standing = [(seat, view.players[seat]) for seat in ranked(view)]
    scores = [
        words(
            "end-score",
            player=words.seat(seat),
            money=player.money or 0,
            coins=player.coins,
            tokens=token_list(player.tokens or (), words),
        )
        for seat, player in standing
    ]
    if first[1].money == second[1].money:
        scores.append(words("end-tie"))
    hidden = [words("end-face-down", card=the_card(ending.face_down, words))]
    if ending.hand:
        hidden.append(words("end-hand", cards=card_names(ending.hand, words)))
    hidden += [
        words(
            "end-draw",
            player=words.seat(taker),
            victim=words.seat(victim),
            token=tokens(token, 1, words),
        )
        for taker, victim, token in ending.draws
    ]
    return [Section(words("title-scores"), scores), Section(words("title-secrets"), hidden)]
