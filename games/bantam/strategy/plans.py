"""Decisions made ahead, for the questions that come on another player's day or at night."""

from collections.abc import Sequence

from games.bantam.content import Content
from games.bantam.formulas import fighters, queries
from games.bantam.rules import wildfire
from games.bantam.strategy import easy
from games.bantam.strategy.outlook import Outlook
from games.bantam.strategy.tactics import Tactics
from games.bantam.terms import ids
from games.bantam.view import BantamView
from games.core import Answers, Case, Chance, Decision, Plan

_MOST_ANSWERS, _LEADS = 24, 3
_PRIZES = (ids.BEST, ids.CASH, "goods", "card", "jail")


def _today(view: BantamView, content: Content, case: str, answer: str) -> str:
    return str(view.board.day)


def _leads(view: BantamView, content: Content) -> list[Case]:
    aim = fighters.Aim(view.me)
    cards = sorted(view.me.cards, key=lambda card: -aim.damage(content, card))[:_MOST_ANSWERS]
    return [Case(ids.LEAD, tuple(cards), tuple(cards[:_LEADS]), several=True)] if cards else []


def _defences(view: BantamView, content: Content, chance: Chance) -> list[Case]:
    """Once rivals have had time to meet."""
    board = view.board
    if not board.pvp or queries.is_solo(board) or board.day == 1:
        return []
    stance = Case(ids.STANCE, (ids.TO_THE_END, ids.WARILY, ids.RUN), (ids.WARILY,))
    return [stance, *_leads(view, content), Case(ids.PRIZE, _PRIZES, (ids.BEST,))]


def _defend(
    view: BantamView, decision: Decision, content: Content, answers: Answers
) -> Sequence[str]:
    if not view.board.fight or view.board.active in (None, view.seat):
        return ()
    if decision.kind != "loot":
        return _fight(view, decision, content, answers)
    [prize] = answers.get(ids.PRIZE, ("",))
    wanted = [it.id for it in decision.choices if prize in (ids.BEST, it.id.partition(":")[0])]
    return [max(wanted, key=_tactics(view, content).loot)] if wanted else ()


def _brawls(view: BantamView, content: Content, chance: Chance) -> list[Case]:
    """For a player who has reached the goal, and might be caught up."""
    board = view.board
    if not board.pvp or queries.is_solo(board) or view.seat not in board.reached or board.fight:
        return []
    return [Case(ids.STANCE, (ids.TO_THE_END,), (ids.TO_THE_END,)), *_leads(view, content)]


def _brawl(
    view: BantamView, decision: Decision, content: Content, answers: Answers
) -> Sequence[str]:
    fight = view.board.fight
    return _fight(view, decision, content, answers) if fight and fight.brawl else ()


def _tactics(view: BantamView, content: Content) -> Tactics:
    return Tactics(Outlook(view.board, content, view.me))


def _fight(
    view: BantamView, decision: Decision, content: Content, answers: Answers
) -> Sequence[str]:
    """With a stance it answers whatever the hand holds, and with none, nothing."""
    if ids.STANCE not in answers:
        return ()
    tactics, choices = _tactics(view, content), [choice.id for choice in decision.choices]
    # The hand is in the seed, so that a rival cannot work out how ties are broken.
    chance = Chance.seeded(f"{view.hand}{fighters.current(view.board).clashes}")
    if answers[ids.STANCE] != (ids.WARILY,):
        tactics.losing = answers[ids.STANCE] == (ids.RUN,)
    match decision.kind:
        # There is nothing left to save an item for.
        case "clash" if fighters.current(view.board).brawl and (
            item := tactics.before_a_card(choices)
        ):
            return [item]
        case "clash":
            cards = [it for it in choices if it in view.hand] or [ids.NO_CARD]
            leads = [
                card
                for card in cards
                if card in answers.get(ids.LEAD, ())
                and fighters.in_range(content.combat_cards[card], tactics.gap)
            ]
            return [tactics.card(leads or cards, choices, chance)]
        case "truce":
            return [ids.REFUSE if answers[ids.STANCE] == (ids.TO_THE_END,) else ids.AGREE]
        case "use" | "step":
            return [max(choices, key=tactics.use if decision.kind == "use" else tactics.step)]
    return easy.easy(view, decision, content, chance)


def _nights(view: BantamView, content: Content, chance: Chance) -> list[Case]:
    """For a player who is out in weather that takes a test."""
    weather = queries.weather_at(content, view.me.at)
    if not (weather and weather.test and view.me.will) or queries.is_solo(view.board):
        return []
    return [Case(ids.NIGHT, (ids.SPARE_WILL, ids.REROLL, ids.KEEP), (ids.SPARE_WILL,))]


def _night(
    view: BantamView, decision: Decision, content: Content, answers: Answers
) -> Sequence[str]:
    if decision.kind != "reroll" or decision.about.failed.purpose != "weather":
        return ()
    if answers.get(ids.NIGHT) == (ids.SPARE_WILL,):
        return [ids.REROLL if view.me.will > 1 else ids.KEEP]
    return answers.get(ids.NIGHT, ())


def _spreads(view: BantamView, content: Content, chance: Chance) -> list[Case]:
    ways = wildfire.spreads(view.board, content, view.me.seat)[:_MOST_ANSWERS]
    if len(ways) < 2 or view.board.active is None or queries.is_solo(view.board):
        return []
    outlook = Outlook(view.board, content, view.me)
    best = max(chance.shuffled(ways), key=lambda way: easy.spreading(outlook, way))
    return [Case(ids.SPREAD, tuple(ways), (best,))]


def _spread(
    view: BantamView, decision: Decision, content: Content, answers: Answers
) -> Sequence[str]:
    return answers.get(ids.SPREAD, ()) if decision.kind == "spread" else ()


PLANS: tuple[Plan[BantamView, Content], ...] = (
    Plan(ids.BRAWL, _brawls, _brawl, _today, replaces=("fight",)),
    Plan(ids.SPREAD, _spreads, _spread, _today, replaces=("night",)),
    Plan(ids.NIGHT, _nights, _night, replaces=("willpower",)),
    Plan(ids.DEFENCE, _defences, _defend, replaces=("fight",)),
)
