"""What the rules core raises."""


class IllegalMove(Exception):
    """The answer was refused, and nothing changed."""


class BadSetup(ValueError):
    """The game, the number of seats, an option or a character is not one that can be played."""


class BadContent(ValueError):
    """A content file is broken. The message names the file and the entry."""


class BadSave(ValueError):
    """A save is damaged, or was written by a newer release."""


class RulesError(Exception):
    """A game's rules have a bug. The match that raised this must be loaded again from a save."""
