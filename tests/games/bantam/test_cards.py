"""Every card does in play what its entry says."""

import pytest

from games.bantam.content.schema import SKILLS
from games.bantam.formulas import queries
from tests.games.bantam.scene import CONTENT, Scene, cabin, duel, fire, who

pytestmark = pytest.mark.usefixtures("unshuffled")
CARDS = CONTENT.combat_cards
FILLER = ["bite", "claw", "pounce", "snap", "circle"]


def skilled(level):
    return dict.fromkeys(SKILLS, level)


def total(actions, kind):
    return sum(action.amount for action in actions if action.kind == kind)


def uses(card):
    if card.either:
        return [(str(index), [action]) for index, action in enumerate(card.primary)]
    return [("all", card.primary)]


def with_special(*kinds, interrupt=False):
    specials = CONTENT.specials.items()
    return [k for k, it in specials if it.kind in kinds and it.interrupt == interrupt]


def holding(tool):
    return {"items": [tool], "cards": []} if tool in CONTENT.items else {"cards": [tool]}


def test_the_box_holds_what_the_manual_lists():
    rarities = [weapon.rarity for weapon in CONTENT.weapons.values()]
    assert (len(rarities), rarities.count("legendary")) == (30, 7)
    assert [len(CONTENT.mounts), len(CONTENT.hands), len(CONTENT.chests)] == [7, 12, 5]
    assert [len(who.deck) for who in CONTENT.characters.values()] == [9] * 4
    assert [len(deck.cards) for deck in CONTENT.decks.values()] == [9] * 4
    assert sum(item.count for item in CONTENT.items.values() if not item.crafted) == 15
    assert len(CONTENT.events) == 44


@pytest.mark.parametrize("key", CARDS)
def test_a_cards_primary_actions(dice, key):
    # A sabre does 3, and cancels only melee. A bowie knife does 2, and cancels only tackles.
    blow, harm = ("bowie", 2) if CARDS[key].icon == "melee" else ("sabre", 3)
    for use, actions in uses(CARDS[key]):
        mine = {"vigor": 10, "max_vigor": 20, "skills": skilled(2)}
        scene = duel([key], [blow], me=mine, rival={"vigor": 20, "skills": skilled(9)})
        dice += [6] * sum(bool(action.test) for action in actions)
        scene.do(key, blow, use)
        steps = total(actions, "move")
        if steps:
            assert scene.match.decisions()[0].about == steps
            scene.do("stay")
        cancelled = CARDS[key].cancels == "melee"
        if not cancelled:
            scene.do("all")
        hurt = 0 if cancelled else max(harm - total(actions, "block"), 0)
        assert scene.rival.vigor == 20 - total(actions, "damage")
        assert scene.me.vigor == 10 + total(actions, "heal") - hurt


@pytest.mark.parametrize("key", [key for key, card in CARDS.items() if card.range is not None])
def test_a_cards_range(key):
    opener = "widowmaker" if key == "dead_eye" else "dead_eye"
    for gap, at in enumerate(["pool", "trailhead", "foothill", "pass"]):
        me = who("levi", "pool", cards=[opener, key], skills=skilled(9))
        scene = Scene(me, who("jericho", at, cards=[], vigor=20))
        scene.do("fight", f"ambush:1:{opener}", key, "nothing")
        assert (scene.offered[0] in ("all", "0")) == (gap <= CARDS[key].range)


def special_of(key, dice, at):
    """Play a card with its special, on a rival who does nothing."""
    card, here = CARDS[key], {"at": at}
    mine = {**here, "vigor": 1, "skills": skilled(9)}
    scene = duel([key, *FILLER], [], me=mine, rival={**here, "vigor": 20})
    if card.special.after_hit:
        dice += [6] * sum(bool(a.test and not a.test.skill) for a in card.primary)
    return scene.do(key, "nothing", "all+special" if card.special.after_hit else "special")


@pytest.mark.parametrize(
    "key",
    [k for k in with_special("damage", "heal", "move", "push", "renew", "fire") if k in CARDS],
)
def test_a_cards_special_in_a_fight(dice, key):
    special, scene = CARDS[key].special, special_of(key, dice, "reeds")
    assert scene.me.exhausted == [key]
    match special.kind:
        case "damage":
            assert scene.rival.vigor == 20 - total(CARDS[key].primary, "damage") - special.amount
        case "heal":
            assert scene.me.vigor == 1 + special.amount
        case "move":
            assert (scene.asked, scene.match.decisions()[0].about) == ((0, "step"), special.amount)
        case "push":
            assert scene.do("ford").rival.at == "ford"
        case "renew":
            assert scene.do("stand").asked == (0, "renew")
        case "fire":
            assert (scene.board.fires[0].tokens, scene.rival.vigor) == (["reeds"], 19)


@pytest.mark.parametrize(("key", "after"), [("derringer", (4, 6)), ("stove_door", (6, 7))])
def test_an_interrupt_is_played_from_the_hand_and_exhausted(key, after):
    scene = duel([key, "claw"], ["bowie"]).do("claw", "bowie", key, "stand", "all")
    assert ((scene.me.vigor, scene.rival.vigor), scene.me.exhausted) == (after, [key])


@pytest.mark.parametrize("tool", with_special("key"))
def test_a_key_opens_its_hidden_trail_even_in_a_fight(tool):
    light = CONTENT.specials[tool].key == "light"
    start, goal = ("boulders", "cave") if light else ("mossbank", "hollow")
    gear = {"skills": skilled(9), **holding(tool)}
    scene = Scene(who("hannah", start, **gear, slowed=2)).walk(goal, "cut")
    assert (scene.me.at, scene.me.exhausted) == (goal, [tool])
    if tool in CARDS:
        scene = duel([tool], [], me={"at": start, "skills": skilled(9)}, rival={"at": start})
        assert (scene.do(tool, "nothing", "special").me.at, scene.board.fight) == (goal, None)


@pytest.mark.parametrize("tool", with_special("pick", "douse", "fire"))
def test_a_tool_adds_its_figure_to_the_roll(dice, tool):
    """Each test here has a target of 7."""
    special = CONTENT.specials[tool]
    me = who("levi", "reeds", skills=skilled(1), **holding(tool))
    dice += [6 - special.amount]
    if special.kind == "douse":
        assert Scene(me, fires=[fire("reeds", base=7)]).do(f"douse:{tool}").board.fires == []
        return
    scene = Scene(me, cabins={"reeds": cabin(1)})
    if special.kind == "pick":
        assert not scene.do("cabin", f"pick:{tool}:reeds").board.cabins["reeds"].locked
    else:
        assert scene.do("arson", f"ignite:{tool}:reeds").board.fires[0].tokens == ["reeds.in"]


@pytest.mark.parametrize("key", [*CONTENT.mounts, *CONTENT.hands])
def test_a_mount_or_a_hired_hand(key):
    printed = CONTENT.companions[key]
    company = {"mount": key} if key in CONTENT.mounts else {"hands": [key]}
    scene = Scene(who("levi", skills=skilled(0), **company)).walk("west_end")
    assert scene.board.today.steps == 3 + printed.speed - 1
    assert queries.slots(CONTENT, scene.me) == 4 + printed.slots
    raised = [skill for skill in SKILLS if queries.skill(CONTENT, scene.me, skill)]
    assert raised == ([printed.skill] if printed.skill else [])
    assert printed.speed or printed.slots or printed.skill
