"""What the table learns of the two players when an offered card is turned over."""

from games.goat.formulas import HAT, cues, is_rich, worth
from games.goat.state import GoatTable, known_in_hand
from games.goat.terms import ACCEPTS, OFFERS_LIKE_THE_HAND, OFFERS_WELL, PICKS_MIDDLING


def note_offer(table: GoatTable, target: int, claim: str, card: str, accepted: bool) -> bool:
    """Returns whether the answer was the right one for that card."""
    state, content = table.state, table.content
    dealer, answerer = state.players[state.dealer], state.players[target]
    claim_is_good = worth(state, claim, content) >= HAT
    good = claim_is_good if card == claim else worth(state, card, content) >= HAT
    last = state.last_active is not None
    table.note(target, ACCEPTS, accepted, None, cues(claim_is_good, last, answerer.last_answered))
    table.note(state.dealer, OFFERS_WELL, good, None, cues(claim_is_good, last, dealer.last_dealt))
    # With more players, one deals to another too seldom for this to be learned.
    if len(state.players) == 2:
        known = {each: worth(state, each, content) for each in known_in_hand(state, target)}
        rich = is_rich(state, list(known), content)
        table.note(state.dealer, OFFERS_LIKE_THE_HAND, good, (target,), (rich,))
        if len(known) > 2:
            least, most = min(known.values()), max(known.values())
            middling = any(least < worth(state, each, content) < most for each in (card, claim))
            table.note(state.dealer, PICKS_MIDDLING, middling, (target,))
    dealer.last_dealt = answerer.last_answered = good, accepted
    return good == accepted
