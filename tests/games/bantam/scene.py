"""Lays out a position of Bantam West, and plays on from it."""

from copy import deepcopy

from games import CATALOG
from games.bantam.terms import ids
from games.bantam.terms.board import Cabin, Fire, Foe
from harness.rig import offered, pending, rigged, state_of

GAME = CATALOG["bantam"]
CONTENT = GAME.edition.content
WORDS = GAME.words(["Ann", "Bob", "Cy", "Di"])
FRONTIER = {"mode": "frontier"}
SIDE_B = {"side": "b"}
MASTERED = 5
"""The goods that it takes to master an enterprise."""


def who(character, at="gallows", **fields):
    return character, {"at": at, **fields}


def fire(*tokens, arsonist=1, base=4, colours=(), number=1):
    return Fire(number, arsonist, base, list(tokens), list(colours))


def cabin(owner, *store, locked=True):
    return Cabin(owner, locked, list(store))


class Scene:
    """The first player is up, and everyone has $3. Only the enemies of `lairs` are out,
    each with its first back, and Frontier has no list, ruin or mission. Other keywords set
    fields of the board, and `secrets` may change what is hidden."""

    def __init__(self, *players, options=None, lairs=(), secrets=None, alone=False, **fields):
        if len(players) == 1 and not alone:
            players += (who("mika" if players[0][0] == "jericho" else "jericho", "alley"),)

        def arrange(table):
            board, hidden = table.state.board, table.state.hidden
            board.first = board.active = 0
            board.foes = {lair: Foe(CONTENT.plots[lair].lair, lair) for lair in lairs}
            hidden.backs = dict.fromkeys(lairs, 0)
            for plot in board.abandoned:
                board.chests.remove(plot)
                del hidden.chests[plot]
            board.task_list, board.abandoned, board.missions_posted = "", [], list(CONTENT.missions)
            for me, (_, changes) in zip(board.players, players, strict=True):
                me.cash = 3
                for name, value in changes.items():
                    setattr(me, name, deepcopy(value))
            for name, value in fields.items():
                setattr(board, name, value)
            if secrets:
                secrets(hidden)

        cast = dict(enumerate(character for character, _ in players))
        self.match = rigged("bantam", len(players), arrange, options=options, characters=cast)
        self.board, self.hidden = state_of(self.match).board, state_of(self.match).hidden
        self.me, self.rival = self.board.players[0], None if alone else self.board.players[1]
        self.events = list(self.match.events)

    def do(self, *picks):
        """Answer whichever decision comes first, once for each pick."""
        for pick, then in zip(picks, (*picks[1:], None), strict=True):
            if pick in ids.MENUS and pick not in self.offered and then in self.offered:
                continue  # The day's menu holds that action itself.
            assert pick in self.offered, f"{self.asked} offers only {self.offered}"
            self.match.choose(pending(self.match).id, pick)
            self.events += self.match.events
        return self

    def walk(self, plot, verb="go"):
        self.do("move")
        if f"{verb}:{plot}" not in self.offered:
            self.do(f"tile:{CONTENT.plots[plot].tile}")
        return self.do(f"{verb}:{plot}")

    def menu(self, name):
        """What one of the day's menus holds."""
        return pending(self.match).about.menus[name]

    def end_day(self):
        """End everyone's day, as far as the first question of the night or of the morning."""
        day = self.board.day
        while not self.match.result and self.asked[1] == "day" and self.board.day == day:
            self.do("end")
        return self

    def label(self, choice_id):
        decision = pending(self.match)
        [choice] = [choice for choice in decision.choices if choice.id == choice_id]
        return GAME.voice.label(self.match.view(decision.seat), decision, choice, WORDS)

    @property
    def asked(self):
        decision = pending(self.match)
        return decision.seat, decision.kind

    @property
    def offered(self):
        return offered(self.match)

    @property
    def story(self):
        return "\n".join(GAME.narrate(e, WORDS) for e in self.events if e.audience is None)


def duel(mine, theirs, *, me=None, rival=None, **fields):
    """Levi, with 6 vigor, has attacked Jericho, with 7, at the Gallows."""
    scene = Scene(
        who("levi", **{"cards": list(mine), **(me or {})}),
        who("jericho", **{"cards": list(theirs), "vigor": 7, "max_vigor": 7, **(rival or {})}),
        **fields,
    )
    return scene.do("fight", "attack:1")
