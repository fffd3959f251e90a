"""The Goat's table, hands and prompts, in words."""

from collections import Counter
from collections.abc import Iterable

from games.core import Choice, Decision, Label, Name, Section, Words
from games.goat.content import Content
from games.goat.rules import ACCEPT
from games.goat.view import Ending, GoatView

GoatWords = Words[Content]


def card_name(card: str, words: GoatWords) -> str:
    return words.name(words.content.characters[card])


def site_name(site: str, words: GoatWords) -> str:
    return words.name(words.content.locations[site])


def the_card(card: str, words: GoatWords, *, bold: bool = False) -> Name:
    return words.noun(words.content.characters[card], bold=bold)


def the_site(site: str, words: GoatWords) -> Name:
    return words.noun(words.content.locations[site])


def tokens(token: str, count: int, words: GoatWords) -> str:
    entry = words.content.tokens[token]
    return words("tokens", count=count, token=words.noun(entry), worth=entry.value * count)


def site_tokens(site: str, count: int, words: GoatWords) -> str:
    return tokens(words.content.locations[site].token, count, words)


def table(view: GoatView, words: GoatWords) -> list[Section]:
    if view.ending:
        return _ending(view, view.ending, words)
    sections = [
        Section(words("title-round", round=view.round, rounds=view.rounds), _players(view, words)),
        Section(words("title-town"), [_site(view, site, words) for site in view.sites]),
        Section(words("title-cards"), _cards(view, words)),
    ]
    if view.offer:
        offer = words(
            "table-offer",
            dealer=words.seat(view.dealer),
            target=words.seat(view.offer.target),
            claim=the_card(view.offer.claim, words, bold=True),
            effect=_effect(view, view.offer.claim, words),
        )
        sections.append(Section(words("title-offer"), [offer]))
    return sections


def hand(view: GoatView, words: GoatWords) -> list[Section]:
    assert view.seat is not None
    held = view.players[view.seat].tokens or ()
    sections = [Section(words("title-your-tokens"), [_token_list(held, words)])]
    if view.ending:
        return sections
    if view.dealing:
        cards = [card for card in view.dealing.hand if card != view.dealing.card]
        lines = [_names(cards, words)] if cards else []
        if view.dealing.card:
            lines.append(words("hand-offered", card=card_name(view.dealing.card, words)))
        sections.append(Section(words("title-your-cards"), lines))
    elif view.passed_on:
        sections.append(Section(words("title-passed-on"), [_names(view.passed_on, words)]))
    return sections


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
                effect=_effect(view, view.offer.claim, words),
                hats=view.players[decision.seat].hats,
                known=_names(view.known, words),
                size=view.hand_size,
            )
        case "swindle" | "serve":
            return words(f"ask-{decision.kind}", left=decision.about)
        case "gamble":
            return words("ask-gamble", card=decision.about)
    return words(f"ask-{decision.kind}")


def label(view: GoatView, decision: Decision, choice: Choice, words: GoatWords) -> Label:
    match decision.kind:
        case "card":
            return Label(card_name(choice.id, words), _effect(view, choice.id, words))
        case "claim":
            assert view.dealing
            key = "choice-truth" if choice.id == view.dealing.card else "choice-bluff"
            name = card_name(choice.id, words)
            return Label(words(key, card=name), _effect(view, choice.id, words))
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


def rules(words: GoatWords) -> list[Section]:
    content = words.content
    values = ", ".join(tokens(token, 1, words) for token in content.tokens)
    figures = content.figures.model_dump(exclude={"source"})
    parts = ("goal", "offer", "last", "town", "saloon", "ours")
    return [words.section(f"rules-{part}", values=values, **figures) for part in parts]


def _dealer_prompt(view: GoatView, kind: str, words: GoatWords) -> str:
    assert view.dealing
    if view.dealing.target is None:
        cards = (
            words("card-line", card=card_name(card, words), effect=_effect(view, card, words))
            for card in view.dealing.hand
        )
        return "\n".join([words("ask-target-cards"), *cards, "", words("ask-target")])
    target = words.seat(view.dealing.target)
    if kind == "claim":
        assert view.dealing.card
        return words("ask-claim", target=target, card=the_card(view.dealing.card, words))
    stage = "forced" if view.must_accept else "open" if view.last_active is None else "last"
    return words(f"ask-card-{stage}", target=target)


def _effect(view: GoatView, card: str, words: GoatWords) -> str:
    """What a character would do if it were played now."""
    character = words.content.characters[card]
    site = view.sites[character.location]
    place = the_site(character.location, words)
    if character.role == "tokens":
        loot = site_tokens(character.location, site.tokens, words)
        return words("effect-tokens", site=place, count=site.tokens, loot=loot)
    if character.role == "coins":
        return words("effect-coins", site=place, count=site.coins)
    figures = words.content.figures.model_dump(exclude={"source"})
    return words(f"effect-{character.role}", bottles=site.tokens, **figures)


def _players(view: GoatView, words: GoatWords) -> list[str]:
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


def _cards(view: GoatView, words: GoatWords) -> list[str]:
    lines = [
        words("table-owned", player=words.seat(seat), cards=_names(owned, words))
        for seat in range(len(view.players))
        if (owned := [card for card, owner in view.played.items() if owner == seat])
    ]
    if view.robbed_site:
        loot = site_tokens(view.robbed_site, view.robbed_tokens, words)
        lines.append(words("table-thief", loot=loot))
    if view.swindled:
        victims = words.seats(sorted(set(view.swindled)))
        lines.append(words("table-charlatan", count=len(view.swindled), victims=victims))
    lines.append(words("table-out", cards=_names([view.face_up, *view.discards], words)))
    lines.append(words("table-unseen", cards=_names(view.unseen, words)))
    if view.claimed:
        lines.append(words("table-claimed", cards=_names(view.claimed, words)))
    return lines


def _ending(view: GoatView, ending: Ending, words: GoatWords) -> list[Section]:
    ranked = sorted(
        enumerate(view.players),
        key=lambda item: (item[1].money, item[1].coins, item[1].token_count),
        reverse=True,
    )
    scores = [
        words(
            "end-score",
            player=words.seat(seat),
            money=player.money or 0,
            coins=player.coins,
            tokens=_token_list(player.tokens or (), words),
        )
        for seat, player in ranked
    ]
    if ranked[0][1].money == ranked[1][1].money:
        scores.append(words("end-tie"))
    secrets = [words("end-face-down", card=the_card(ending.face_down, words))]
    if ending.hand:
        secrets.append(words("end-hand", cards=_names(ending.hand, words)))
    secrets += [
        words(
            "end-draw",
            player=words.seat(taker),
            victim=words.seat(victim),
            token=tokens(token, 1, words),
        )
        for taker, victim, token in ending.draws
    ]
    return [Section(words("title-scores"), scores), Section(words("title-secrets"), secrets)]


def _token_list(held: Iterable[str], words: GoatWords) -> str:
    counted = [tokens(token, count, words) for token, count in Counter(held).items()]
    return words.join(counted) or words("no-tokens")


def _names(cards: Iterable[str], words: GoatWords) -> str:
    return ", ".join(card_name(card, words) for card in cards)
