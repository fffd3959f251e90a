"""What one tab has been sent of the offline Discord, and what it is still to be sent."""

from bot.demo.messages import Json, describe
from bot.demo.visitor import Visitor


class Mirror:
    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor
        self._messages: dict[int, object] = {}
        self._channels: list[Json] = []

    def changes(self) -> Json | None:
        """The messages that are new or edited, and those that are gone, since the last call."""
        visitor = self._visitor
        before, self._messages = self._messages, {}
        changed = []
        for message in visitor.messages():
            state = message.content, message.embeds, message.components, message.attachments
            self._messages[message.id] = state
            if before.pop(message.id, None) != state:
                changed.append(describe(message, visitor))
        channels = [
            {"id": str(channel.id), "name": channel.name, "thread": channel.is_thread}
            for channel in visitor.channels()
        ]
        if not changed and not before and channels == self._channels:
            return None
        whole, self._channels = not self._channels, channels
        gone = [str(message_id) for message_id in before]
        return {"whole": whole, "channels": channels, "changed": changed, "gone": gone}
