"""The questions of Deadwood's plans, and their answers."""

from games.core import Label
from games.deadwood.terms import AGAINST, FOR, at_rank
from games.deadwood.view import DeadwoodView
from games.deadwood.voice.names import DeadwoodWords, card_name, home_name, safe_name, side


def plan_case(view: DeadwoodView, plan: str, case: str, words: DeadwoodWords) -> str:
    if plan == "defence" and case in words.content.safes:
        return words("case-safe", safe=safe_name(case, words))
    if plan == "showdown":
        return words("case-shot", shot=int(case))
    return words(f"case-{case.removeprefix('+')}")


def plan_answer(
    view: DeadwoodView, plan: str, case: str, answer: str, words: DeadwoodWords
) -> Label:
    if case in (FOR, AGAINST) and plan == "holster":
        assert view.seat is not None
        home = home_name(view.players[int(answer)].home, words)
        whose = words("side", side=side(view, view.seat, int(answer)), home=home)
        return Label(words.seat(int(answer)), whose)
    if plan == "holster":
        return Label(words(f"lend-{answer}"))
    if plan == "showdown":
        return Label(words(f"rank-{answer}"), words("rank-left"))
    now = words("rank-now", card=card_name(at_rank(view.hand, answer), words))
    return Label(words(f"rank-{answer}"), now)
