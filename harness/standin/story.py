"""Checks that a thread's messages, one after another, tell all of a game's public events.

A message sums up a stretch of events, and does not say which. So this looks for stretches that
leave no gap, and that give each message word for word.
"""

from functools import cache

from bot.referee.snapshot import TableSnapshot
from bot.referee.transaction import ANNOUNCEMENT
from bot.screens.news import story_text
from bot.screens.size import TABLE_WORDS
from bot.screens.status import table_name


def events_told_twice(table, record, events, positions):
    """None if some are not told at all. `positions` has, for the deal and for each move, the
    number of its last event and the table as the public then saw it."""
    public = [row for row in events if row.audience is None]
    messages = [table.stories[one.id] for one in table.thread() if one.id in table.stories]
    announced = [row.number for row in public if row.kind.startswith(ANNOUNCEMENT)]
    ends = positions + [(n, _latest(positions, n)) for n in announced]
    ends.sort(key=lambda end: end[0])

    def between(start, end):
        return [row for row in public if start < row.number <= end]

    def tells(message, start, end, snapshot):
        content, words_beside = message
        story = story_text(snapshot, between(start, end), TABLE_WORDS - words_beside)
        greeting, _, rest = content.partition("\n")
        return (story or table_name(record)) == (rest if "<@" in greeting else content)

    @cache
    def repeats(index, start):
        """In the messages from `index` on, if the first of them begins after event `start`."""
        for end, snapshot in ends:
            if end < start or not tells(messages[index], start, end, snapshot):
                continue
            if index + 1 == len(messages):
                if not between(end, record.events):
                    return 0
                continue
            # An edit that landed just before a kill may be told again in the next message.
            for again in sorted({start, *(n for n, _ in ends if start < n <= end)}, reverse=True):
                if (later := repeats(index + 1, again)) is not None:
                    return later + len(between(again, end))
        return None

    return repeats(0, 0)


def seen_by_all(record, match):
    views = {None: match.view(None)}
    return TableSnapshot(record, match.game, 0, {}, match.edition.content, "", views=views)


def _latest(positions, number):
    return next((seen for last, seen in reversed(positions) if last <= number), positions[0][1])
