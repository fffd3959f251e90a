"""Who runs this bot, which Discord's terms say that users must be able to find."""

import re
from dataclasses import replace

from bot.screens.screen import Block, Screen
from bot.settings import Settings
from bot.text import say

_LINK = re.compile(r"https?://[^\s<>]+")


def with_operator(screen: Screen, settings: Settings) -> Screen:
    contact, policy = settings.contact, settings.policy_url
    lines = [
        say("operator-contact", contact=_usable(contact)) if contact else say("operator-unknown")
    ]
    if policy:
        lines.append(say("operator-policy", link=_usable(str(policy))))
    return replace(screen, blocks=[*screen.blocks, Block("\n".join(lines))])


def _usable(address: str) -> str:
    """A link to tap, or else text to copy. Escaping would put a hidden character after an @."""
    return f"<{address}>" if _LINK.fullmatch(address) else f"`{address.replace('`', 'ˋ')}`"
