"""People at a table on the stand-in, who use only the controls that they have been sent."""

import random
import re
from dataclasses import dataclass, replace

from simcord.backend.models import Message

from bot.screens.actions import action, parse
from bot.screens.controls import STEP
from harness.standin.interactions import Answer
from harness.standin.waiting import until
from harness.strict.moderator import Moderator

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Ida"]
CHOOSING = "move", "pick", "step"
"""The verbs of the controls that offer a decision."""


def text(message):
    return "\n".join([message.content, *(embed["description"] for embed in message.embeds)])


def controls(message, *verbs):
    found = [c for row in message.components for c in row["components"] if "custom_id" in c]
    return [c for c in found if not verbs or parse(c["custom_id"]).verb in verbs]


def decision_of(control):
    return parse(control["custom_id"]).arguments[0]


@dataclass
class Move:
    user_id: int
    message: Message
    custom_id: str
    values: list[str] | None
    answer: Answer | None = None

    @property
    def decision(self):
        return parse(self.custom_id).arguments[0]

    @property
    def picks(self):
        return self.values or list(parse(self.custom_id).arguments[1:])

    @property
    def opens_a_step(self):
        return parse(self.custom_id).verb == "step" or self.picks[0].startswith(STEP)

    @property
    def acknowledged(self):
        return self.answer.replaced


class Saloon:
    """A server with one channel, in which the bot has only what its invite link asks for."""

    def __init__(self, standin):
        self.standin = standin
        self.backend = standin.backend
        self.guild_id = self.backend.create_guild("Tinstar Gulch").id
        self.channel_id = self.backend.create_channel(self.guild_id, "saloon").id
        self.moderator = Moderator(self.backend, self.guild_id)

    def member(self, name):
        user_id = self.backend.make_user(name).id
        self.backend.add_member(self.guild_id, user_id)
        return user_id

    async def gather(self, game="goat", people=3, **options):
        """A lobby with everyone seated."""
        users = [self.member(name) for name in NAMES[:people]]
        lobby = await self.standin.interactions.command(
            users[0], self.channel_id, "table new", game=game, **options
        )
        if lobby.is_ephemeral:  # The bot was slow and had to defer. It posts the lobby afterwards.
            table_id = int(re.findall(r"\d+", text(lobby))[-1])
            lobby = await until(lambda: self._lobby(table_id), f"a lobby after {text(lobby)!r}")
        table = Table(
            self.standin, parse(controls(lobby)[0]["custom_id"]).table_id, users, lobby.id
        )
        table.lobby = lobby
        for user_id in users[1:]:
            await table.press(user_id, lobby, "join")
        return table

    async def deal(self, game="goat", people=3, **options):
        table = await self.gather(game, people, **options)
        await table.start()
        return table

    def _lobby(self, table_id):
        for message in self.backend.messages[self.channel_id].values():
            if any(c["custom_id"] == action("join", table_id) for c in controls(message)):
                return message
        return None


class Table:
    def __init__(self, standin, table_id, users, thread_id):
        self.id = table_id
        self.users = users
        self.thread_id = thread_id
        self.lobby = None
        self.moves = []
        self.stories = standin.stories
        self.random = random.Random(table_id)
        self._backend = standin.backend
        self._interactions = standin.interactions
        self._written = standin.last_written
        self._tried = set()

    async def add_computer(self, *, hard=False):
        await self.press(self.users[0], self.lobby, "hard" if hard else "computer")

    async def start(self):
        said = text(await self.press(self.users[0], self.lobby, "start"))
        await until(lambda: not controls(self.lobby, "start"), f"the start after {said!r}")

    def press(self, user_id, message, verb, *values):
        custom_id = controls(message, verb)[0]["custom_id"]
        return self._interactions.click(user_id, message, custom_id, list(values) or None)

    def command(self, user_id, name, **options):
        return self._interactions.command(user_id, self.thread_id, name, **options)

    def thread(self):
        """The thread's public messages, oldest first."""
        messages = self._backend.messages.get(self.thread_id, {}).values()
        return [message for message in messages if not message.is_ephemeral]

    def boards(self):
        """The messages that show the table and its buttons. There should be one."""
        return [m for m in self.thread() if m.embeds and controls(m, "hand", "rematch")]

    def dms(self, user_id):
        channel_id = self._backend.dm_channels.get(user_id)
        return [m for m in self._backend.messages.get(channel_id, {}).values() if m.components]

    def hand(self, user_id):
        """The newest DM. Nobody here sits at two tables."""
        return self._written.get(self._backend.dm_channels.get(user_id))

    def prompts(self):
        """Each (user, DM) that offers a decision which nobody has clicked yet."""
        hands = ((user_id, self.hand(user_id)) for user_id in self.users)
        return [(user_id, hand) for user_id, hand in hands if hand and self._untried(hand)]

    def is_over(self):
        latest = self._written.get(self.thread_id)
        boards = [latest] if latest and latest.components else self.boards()
        return any(controls(board, "rematch") for board in boards)

    async def pick_move(self, user_id, message):
        """An answer to the first decision on a screen, at random, with any step opened on the way.

        None if the decision has closed meanwhile.
        """
        if not (offered := self._untried(message)):
            return None
        decision = decision_of(offered[0])
        while offered := [c for c in controls(message, *CHOOSING) if decision_of(c) == decision]:
            control, values = self.random.choice(offered), None
            if options := control.get("options"):
                count = self.random.randint(control["min_values"], control["max_values"])
                values = [option["value"] for option in self.random.sample(options, count)]
            move = Move(user_id, message, control["custom_id"], values)
            if not move.opens_a_step:
                return move
            if await self._click(move) is not message:
                break
        self._tried.add(decision)
        return None

    async def answer(self, user_id, message):
        """Answer a prompt. Returns the move if the bot took it: a DM may offer a closed window."""
        move = await self.pick_move(user_id, message)
        if move is not None and await self.send(move).answer is None:
            self._tried.discard(move.decision)  # The bot was too late, so they will try again.
        return move if move and move.acknowledged else None

    def click_again(self, move):
        """What someone does whose click was never answered."""
        return self.send(replace(move))

    async def move(self):
        """Make a move that the bot takes. None if the game is over."""
        while True:
            await until(lambda: self.prompts() or self.is_over(), f"a prompt at table {self.id}")
            if not (prompts := self.prompts()):
                return None
            if move := await self.answer(*self.random.choice(prompts)):
                return move

    def send(self, move):
        move.answer = self._click(move)
        self._tried.add(move.decision)
        self.moves.append(move)
        return move

    def _click(self, move):
        return self._interactions.click(move.user_id, move.message, move.custom_id, move.values)

    def _untried(self, message):
        return [c for c in controls(message, *CHOOSING) if decision_of(c) not in self._tried]
