import itertools
import json


class Client:
    """What a page does, without a browser: it asks, and keeps the messages that it is sent."""

    def __init__(self, socket):
        self.socket = socket
        self.language = "en"
        self.messages, self.channels, self.unplayed, self.now = {}, [], [], 0
        self.received = ""
        self._numbers = itertools.count()

    async def listen(self):
        text = await self.socket.receive_str(timeout=60)
        self.received += text
        news = json.loads(text)
        self.now, self.unplayed = news["now"], news.get("unplayed", self.unplayed)
        if changes := news["changes"]:
            self.channels = changes["channels"]
            self.messages |= {message["id"]: message for message in changes["changed"]}
            for gone in changes["gone"]:
                del self.messages[gone]
        return news

    async def send(self, kind, **fields):
        number, request = next(self._numbers), {"do": kind, **fields}
        await self.socket.send_json(
            {"number": number, "language": self.language, "request": request}
        )
        return number

    async def answer(self, kind, **fields):
        number = await self.send(kind, **fields)
        while (news := await self.listen()).get("number") != number:
            pass
        return news

    async def ask(self, kind, **fields):
        answer = await self.answer(kind, **fields)
        assert "problem" not in answer, answer["problem"]
        return answer["result"]

    async def deal(self, game="goat", **table):
        usual = {"players": 2, "people": 1, "level": "easy", "pace": "none"}
        await self.ask("deal", game=game, **usual | table)

    async def command(self, place, name, /, **options):
        """Returns the newest message there."""
        await self.ask("command", channel=self.channel(place), name=name, options=options)
        return self.read(place)[-1]

    async def use(self, message, verb, values=None):
        [control, *_] = controls(message, verb)
        await self.ask("use", message=message["id"], control=control["id"], values=values)

    def channel(self, place):
        return self.channels[{"channel": 0, "thread": -2, "dms": -1}[place]]["id"]

    def read(self, place):
        return [m for m in self.messages.values() if m["channel"] == self.channel(place)]


def controls(message, verb):
    return [one for row in message["rows"] for one in row if f"|{verb}|" in (one["id"] or "")]


def html(message):
    return message["content"] + "".join(embed["text"] for embed in message["embeds"])
