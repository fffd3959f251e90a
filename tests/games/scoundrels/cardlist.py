"""The card list in the docs, written from the content."""

from pathlib import Path

from games.scoundrels.voice.cardtext import strategy_rules
from games.scoundrels.voice.manual import job_rules, trait_rules
from harness.scoundrels.census import CONTENT, GAME

PATH = Path(__file__).parents[3] / "docs" / "scoundrels-cards.md"
INTRODUCTION = """\
# 3000 Scoundrels: the cards

A scoundrel is one trait and one job. It costs the trait's cost less the job's bullet holes, or
nothing. [The manual](scoundrels.md) has the rules.

| source | means |
|---|---|
| rulebook | the rulebook shows what the card does |
| reconstructed | the rulebook names the card, and we wrote it so that all of its notes hold |
| original | we made it up |

Costs, bullet holes, colours and levels are ours on every card, and so is each strategy card's
leader. This page is written from `games/scoundrels/content`: after changing that, run
`python -m tests.games.scoundrels.cardlist`.
"""


def page():
    words = GAME.words()
    jobs = [
        (words.name(job), job.colour, job.holes, job_rules(job, words), job.source)
        for job in CONTENT.jobs.values()
    ]
    traits = [
        (
            words.name(trait),
            "I" * trait.level,
            f"${trait.cost}",
            trait_rules(trait, words),
            trait.source,
        )
        for trait in CONTENT.traits.values()
    ]
    strategies = [
        (
            words.name(card),
            words.name(CONTENT.leaders[card.leader]),
            strategy_rules(key, words),
            card.source,
        )
        for key, card in CONTENT.strategies.items()
    ]
    return "\n".join(
        [
            INTRODUCTION,
            _table("Jobs", ("job", "colour", "holes", "what it does", "source"), jobs),
            _table("Traits", ("trait", "level", "cost", "when it acts", "source"), traits),
            _table("Strategy cards", ("card", "leader", "rules", "source"), strategies),
        ]
    )


def _table(title, heads, rows):
    lines = [f"| {' | '.join(map(str, row))} |" for row in (heads, *rows)]
    lines.insert(1, "|---" * len(heads) + "|")
    return "\n".join([f"## {title}", "", *lines, ""])


if __name__ == "__main__":
    PATH.write_text(page(), encoding="utf-8")
