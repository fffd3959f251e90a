"""The ids of choices and of face-down piles. Saves and records hold them, so none may change."""

# The day
MOVE, END, SLEEP, DONE = "move", "end", "sleep", "done"
MENUS = ("shop", "cabin", "fight", "arson", "pack")
"""Each is a choice on the day's menu, and the kind of the decision that it opens."""
SAFE, RISKY = "go", "cut"
"""A route that crosses nothing, and one with a test or a key on it."""
SNEAK, STAND = "sneak", "stand"
KEEP, REROLL = "keep", "reroll"
ENDURE, CASH, NONE = "endure", "cash", "none"

# A fight
TRUCE, AGREE, REFUSE, PASS = "truce", "agree", "refuse", "pass"
ALL, SPECIAL, STAY, SPARE = "all", "special", "stay", "spare"
NO_CARD = "nothing"
"""What a fighter with no cards plays. It can only be used to move 1."""

# The shops' piles
RACK, MOUNTS, HANDS = "rack", "mounts", "hands"

# Plans, their cases and their answers
DEFENCE, BRAWL, NIGHT, SPREAD = "defence", "brawl", "night", "spread"
STANCE, LEAD, PRIZE = "stance", "lead", "prize"
TO_THE_END, WARILY, RUN = "fight", "warily", "run"
BEST, SPARE_WILL = "best", "spare-will"

HITS_HARD = "hits-hard"
"""The habit of playing one of one's hardest cards."""
