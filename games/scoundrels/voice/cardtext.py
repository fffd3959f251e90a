"""The rules of cards, written from the same data that the game plays."""

from collections.abc import Sequence

from games.scoundrels.content import CARD_VERBS, SLOTS, ZERO, Ability, Effect, Timed, Trait
from games.scoundrels.voice.names import GameWords, scoundrel_name

_MOSTLY_AT_DUSK = ("dusk", "gained-reputation", "lost-reputation", "jailed")


def timing(card: Timed, words: GameWords) -> str:
    moment = _moment(card, words)
    if isinstance(card, Trait) and card.eager:
        return words("when-eager", moment=moment)
    if card.only_if:
        return words("when-if", moment=moment, condition=words(f"if-{card.only_if}"))
    return moment


def _moment(card: Timed, words: GameWords) -> str:
    if card.slots == (ZERO,):
        return words("when-zero")
    if len(card.slots) == len(SLOTS):
        return words("when-any-slot")
    if card.slots:
        return words("when-slot", slots=words.either(card.slots))
    if card.arrows:
        sides = words.either(words(f"side-{side}") for side in card.arrows)
        return words("when-arrow", sides=sides, count=len(card.arrows))
    return words(f"when-{card.when}")


def effects(abilities: Sequence[Ability], words: GameWords, *, icons: bool = True) -> str:
    """What using these together costs and does. Modifier icons count only if `icons`."""
    traits = [each for each in abilities if isinstance(each, Trait) and icons]
    lines = [
        words("needs", condition=words(f"if-{each.needs}")) for each in abilities if each.needs
    ]
    lines += [words("icon-bonus", amount=trait.bonus) for trait in traits if trait.bonus]
    if pay := sum(each.pay for each in abilities):
        lines.append(words("price-money", amount=pay))
    if reputation := sum(each.lose_reputation for each in abilities):
        lines.append(words("price-reputation", amount=reputation))
    if henchmen := sum(each.jail_henchman for each in abilities):
        lines.append(words("price-henchman", amount=henchmen))
    lines += [words("price-mark") for each in abilities if each.spend_mark]
    lines += [words("price-hand") for each in abilities if each.show_hand]
    lines += [_effect(effect, words) for each in abilities for effect in each.does]
    lines += [words("icon-twice") for trait in traits if trait.twice]
    if any(each.discard for each in abilities):
        lines.append(words("price-discard"))
    return " ".join(lines)


def scoundrel_rules(card: tuple[str, str], words: GameWords) -> str:
    job, trait = words.content.jobs[card[0]], words.content.traits[card[1]]
    when = words("when-never") if words.content.never_acts_alone(*card) else timing(trait, words)
    rules = words("card-rules", timing=when, effects=effects((trait, job), words))
    if trait.when in _MOSTLY_AT_DUSK and any(e.do in CARD_VERBS for e in trait.does + job.does):
        return f"{rules} {words('not-at-dusk')}"
    return rules


def strategy_rules(key: str, words: GameWords) -> str:
    card = words.content.strategies[key]
    return words("card-rules", timing=timing(card, words), effects=effects((card,), words))


def slot_rules(slot: str, words: GameWords) -> str:
    return effects((words.content.board.slots[slot],), words) or words("slot-empty")


def slot_gist(slot: str, words: GameWords, *, idle: bool = False) -> str:
    """What a slot does, in a word. It is `idle` if it sets off none of the player's cards."""
    if slot == ZERO:
        return words("gist-zero")
    ability = words.content.board.slots[slot]
    if not ability.does:
        return words("gist-idle" if idle else "gist-none")
    effect, *more = ability.does
    key = f"gist-{effect.do}"
    plain = ability.is_free and not more and not effect.per and words.has(key)
    return words(key if plain else "gist-other", amount=effect.amount)


def offer_line(card: tuple[str, str], words: GameWords) -> str:
    """A scoundrel that is for hire, in full."""
    return words(
        "card-offer",
        name=scoundrel_name(card, words),
        cost=words.content.cost(*card),
        tech=words.content.tech(*card),
        rules=scoundrel_rules(card, words),
    )


def _effect(effect: Effect, words: GameWords) -> str:
    count = effect.amount if effect.do == "look" else 1
    if effect.zone:
        zone = words.noun(words.content.zones[effect.zone])
        safes = words("safes-zone", count=count, zone=zone)
    else:
        safes = words(f"safes-{effect.safes}", count=count)
    key = f"do-gain-per-{effect.per}" if effect.per else f"do-{effect.do}"
    return words(key, amount=effect.amount, safes=safes)
