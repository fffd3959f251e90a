"""How long computer players' turns took at some tables, and how often hard ones fell back."""

from collections import Counter
from itertools import pairwise

from benchmarks.report import Row
from bot.opponents.tally import describe
from bot.opponents.turn_time import TURN_SECONDS
from harness.standin.audit import replay


def row(ledger, tables):
    """Of a bot that has stopped, and so has stored its counts."""
    turns = [seconds for table in tables for seconds in _turns(ledger, table.id)]
    counts = dict(ledger.read("SELECT way, sum(decisions) FROM thoughts GROUP BY way"))
    longest = max(turns, default=0)
    return Row(
        "a computer's whole turn, in that run",
        f"at most {longest:.1f} s, of {len(turns)} turns; {describe(counts)}",
        "none",
        f"at most {TURN_SECONDS} s",
        bool(turns) and longest <= TURN_SECONDS,
    )


def _turns(ledger, table_id):
    """For each of the game's turns, all the time that computer players' moves were awaited."""
    played = replay(ledger.record(table_id), ledger.moves(table_id))
    steps = [(move, match.turn) for move, match in played if move]
    seconds = Counter()
    for (earlier, turn), (move, _) in pairwise(steps):
        if move.made_by == "computer":
            seconds[turn] += move.made_at - earlier.made_at
    return seconds.values()
