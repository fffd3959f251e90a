"""A server's settings."""

from collections.abc import Mapping

from bot.screens.actions import action
from bot.screens.screen import Item, Menu, Picker, Row, Screen, blocks, last_that_fit
from bot.screens.status import permission_names
from bot.text import say
from games.core.words import LANGUAGES
from storage.records import ServerSetup

HOSTS_LANGUAGE = "-"
_FAULTS_ROOM = 4200


def setup_screen(setup: ServerSetup, missing: Mapping[int, list[str]], *, can_call: bool) -> Screen:
    """`missing` has the permissions that the bot lacks, by channel. `can_call` is whether its
    mention of the chosen role would notify anyone."""
    channels = say.join(f"<#{channel}>" for channel in setup.channels) or say("setup-anywhere")
    roles = say.join(f"<@&{role}>" for role in setup.roles) or say("setup-anyone")
    languages = {code: say(f"language-{code}") for code in LANGUAGES}
    languages = {HOSTS_LANGUAGE: say("setup-hosts-language"), **languages}
    current = setup.language or HOSTS_LANGUAGE
    lines = [say("setup-summary", channels=channels, roles=roles, language=languages[current])]
    called = [setup.call_role] if setup.call_role else []
    role = f"<@&{setup.call_role}>" if called else say("setup-nobody")
    lines += [
        say("setup-call-role", role=role),
        *([] if can_call else [say("setup-role-silent")]),
        "",
    ]
    faults = [
        say("setup-missing", channel=f"<#{channel}>", permissions=permission_names(names))
        for channel, names in missing.items()
        if names
    ]
    items = [Item(code, name, chosen=code == current) for code, name in languages.items()]
    rows: list[Row] = [
        Picker("channel", action("setup", 0, "channels"), say("menu-channels"), setup.channels),
        Picker("role", action("setup", 0, "roles"), say("menu-roles"), setup.roles),
        Menu(action("setup", 0, "language"), say("menu-language"), items),
        Picker("role", action("setup", 0, "call"), say("menu-call-role"), called, most=1),
    ]
    checked = say.join(f"<#{channel}>" for channel in missing)
    lines += last_that_fit(faults, _FAULTS_ROOM) or [say("setup-permitted", channels=checked)]
    return Screen(say("setup-title"), blocks(lines), rows)
