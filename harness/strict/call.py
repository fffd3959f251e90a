"""One request to Discord's API."""

from dataclasses import dataclass, field


@dataclass
class Call:
    method: str
    path: str
    body: object = None
    files: list = field(default_factory=list)
    arrived_at: float = 0

    @property
    def route(self):
        """The method and the parts of the path, for a `match` statement. Ids are integers."""
        parts = self.path.strip("/").split("/")
        return [self.method, *(int(part) if part.isdecimal() else part for part in parts)]

    @property
    def is_an_answer(self):
        """To an interaction, whose token stands in for the bot's."""
        return self.path.startswith(("/interactions/", "/webhooks/"))

    @property
    def posts_a_message(self):
        return self.method == "POST" and self.path.endswith("/messages")

    @property
    def written_channel(self):
        """The id of the channel in which this posts or edits a message, if it does."""
        match self.route:
            case ["POST", "channels", channel_id, "messages"]:
                return channel_id
            case ["PATCH", "channels", channel_id, "messages", int()]:
                return channel_id
        return None
