"""The 44 events, against the list at the back of the manual."""

import pytest

from games.bantam.content.schema import SKILLS
from games.bantam.formulas import queries
from tests.games.bantam.scene import CONTENT, FRONTIER, Scene, cabin, who

# By number: each outcome in the manual's order, and within one, each range of the die. `goods` is
# any goods or gem, `star` the card kept face down, and `kept` one kept face up.
MANUAL = {
    1: "cash+5 | malice+1 | will+2",
    2: "steps+2 | 1-2 vigor-2; 3-4 vigor-1 will+2; 5-6 star+1 | goods-1",
    3: "cash+3 | their_vigor-1 | star+1",
    5: "goods+2 | star+1 | malice+1",
    6: "star+1 | 1-2 vigor-1; 3-4 cash+3; 5-6 cash+5 goods+1 | in_bank+1 cash+3",
    7: "1-2 vigor-1; 3-4 speed-1; 5-6",
    8: "goods+2 | goods+2 | steps+2",
    9: "1-2 tomorrow-2; 3-6",
    10: "back+1 | 1-2 vigor-2; 3-5 star+1; 6-6 star+1 cash+3 | any_skill+1",
    11: "1-2 grit-1; 3-4 goods+1; 5-6 weapons+1 | will+2 | steps+2",
    12: "cash+5 | sneak+1 | grit+1",
    13: "will+2 | star+1 | hands+1",
    14: "hands+1 | cash+2 goods+2 | any_skill+1",
    15: "steps+1 vigor+3 | will+2 | cash+2",
    16: "kept+1 | 1-2 back+1; 3-6 kept+1 | will+2 back+1",
    17: "hands+1 | kept+1 | star+1 cash+3",
    19: "1-3 kept+1; 4-6",
    20: "hands+1 | goods+1 | any_skill+1",
    21: "will+2 | bandit+1 | cash+3",
    22: "hands+1 | star+1 | malice+1",
    24: "vigor+3 will+2 | star+1 | strength+1",
    26: "cash+1 will+2 | grit+1 | persuasion+1",
    27: "fires+1 | cash+3 | goods+1 | goods+3",
    28: "goods+2 | kept+1 | grizzly+1",
    29: "kept+1 | kept+1 | will+2 back+1",
    31: "mounts+1 | cash+4 | will+2 back+1",
    32: "goods+1 their_due+1 | goods+3 | levels+1",
    33: "1-1 jailed+1; 2-5 tomorrow-1 drinks+1; 6-6 drinks+1",
    35: "vigor+3 will+2 | cash+3 | goods+2 |",
    36: "1-4 vigor-1 will+2; 5-6 star+1 | cash+3 | drinks+1",
    37: "hands+1 | hands+1 | drinks+1",
    38: "hands+1 | goods+3 | mounts+1",
    39: "cash+3 | weapons+1 | any_skill+1",
    40: "star+1 | kept+1 | will+2",
    42: "weapons+1 | weapons+1 | cash+3 their_due+1",
    43: "vigor+3 will+2 | full_vigor+1 vigor+1 | vigor+1",
    44: "vigor-1 | 1-2 goods-1 cash-1; 3-4 goods-1; 5-6 bandit+1 | star+1",
    46: "goods+2 | goods+1 | goods+1 | cash+2",
    47: "strength+1 | star+1 | grit+1",
    49: "weapons+1 | agility+1 | grit+1",
    50: "kept+1 | 1-3 back+1; 4-6 kept+1 | will+2 back+1",
    51: "kept+1 | 1-2 back+1; 3-6 kept+1 | will+2 back+1",
    53: "will+2 | kept+1 | star+1",
    54: "grit+1 | kept+1 | wolf+1",
}
KEYS = {event.number: key for key, event in CONTENT.events.items()}


def outcomes():
    for number, text in MANUAL.items():
        for index, outcome in enumerate(text.split("|")):
            for row in map(str.split, outcome.split(";")):
                faces = row.pop(0).split("-") if row and row[0][0].isdigit() else [0]
                for die in dict.fromkeys(map(int, faces)):
                    yield number, index, die, {it[:-2]: int(it[-2:]) for it in row}


def meeting(key, rival=None, **fields):
    """Levi meets it, with 3 of 6 vigor, 1 willpower and a log, and Jericho has a cabin."""
    event = CONTENT.events[key]
    mine = {"vigor": 3, "will": 1, "goods": ["wood"], "cash": 9, "peak": 9} | fields

    def stack(hidden):
        hidden.events[event.deck].remove(key)
        hidden.events[event.deck].insert(0, key)
        hidden.stacks["rack"].cards.sort(key=CONTENT.legendaries.__contains__)
        hidden.stacks["mounts"].cards.sort(key=lambda mount: mount != "burro")

    return Scene(
        who("levi", "gallows" if event.deck == "town" else "crag", **mine),
        who("jericho", "alley", **(rival or {})),
        options=FRONTIER,
        day=2,
        cabins={"reeds": cabin(1)},
        secrets=stack,
    )


def figures(scene, key):
    me, asked = scene.me, scene.match.decisions()[0]
    deck = scene.hidden.events[CONTENT.events[key].deck]
    return {
        **{name: getattr(me, name) for name in ("cash", "vigor", "will", "grit")},
        **{skill: me.skills[skill] for skill in SKILLS},
        **{kind: kind in me.peace for kind in ("bandit", "grizzly", "wolf")},
        "full_vigor": me.max_vigor,
        "tomorrow": -me.drained,
        "speed": -me.slowed,
        "steps": scene.board.today.steps,
        "star": me.notoriety,
        "goods": len(me.goods),
        "weapons": len(queries.weapons(CONTENT, me)),
        "mounts": bool(me.mount),
        "hands": len(me.hands),
        "kept": key in me.keepsakes,
        "back": key in deck[:6],
        "levels": sum(queries.level(CONTENT, me, trade) for trade in CONTENT.enterprises),
        "jailed": me.status == "jailed",
        "in_bank": me.at == "bank",
        "any_skill": asked.kind == "raise",
        "drinks": asked.about == "drink",
        "fires": len(scene.board.fires),
        "their_vigor": scene.rival.vigor,
        "their_due": len(scene.rival.owed),
    }


def test_the_events_are_those_of_the_manual():
    assert len(MANUAL) == 44 and sorted(KEYS) == list(MANUAL)
    for number, text in MANUAL.items():
        assert len(CONTENT.events[KEYS[number]].responses) == len(text.split("|"))


@pytest.mark.parametrize(("number", "index", "die", "changes"), list(outcomes()))
def test_an_outcome(dice, number, index, die, changes):
    key = KEYS[number]
    responses = CONTENT.events[key].responses
    name, response = list(responses.items())[index]
    # The test or the price of a point of notoriety is ours.
    skills = dict.fromkeys(SKILLS, 3)
    before = figures(meeting("stash", skills=skills), key) | {"back": False}
    dice += [die or 6] * bool(die or response.test)
    scene = meeting(key, skills=skills)
    if len(responses) > 1:
        scene.do(name)
    while scene.asked == (0, "outcome") and not figures(scene, key)["drinks"]:
        scene.do(scene.offered[0])
    after = figures(scene, key)
    after["cash"] += response.price
    assert {k: after[k] - before[k] for k in after if after[k] != before[k]} == changes


def test_a_failed_test_brings_its_loss_and_no_notoriety(dice):
    dice += [1]
    me = meeting("holdup").do("stop", "keep").me
    assert (me.vigor, me.notoriety) == (1, 0)


def test_a_bad_fall_takes_the_mount_of_a_rider(dice):
    dice += [1]
    me = meeting("bad_fall", mount="pony").me
    assert (me.mount, me.vigor) == ("", 3)


def test_a_rival_takes_their_share_on_their_own_day():
    scene = meeting("talent").do("show", "herbs", "end")
    assert scene.asked == (1, "outcome")
    assert scene.do("silver").rival.goods == ["silver"]


def test_an_event_that_is_passed_on_is_met_by_the_rival():
    scene = meeting("sunken_box").do("sell", "end")
    assert (scene.asked, scene.match.decisions()[0].about) == ((1, "event"), "sunken_box")


def test_the_mob_can_knock_a_rival_out():
    assert meeting("mob", rival={"vigor": 1}).do("blame").rival.status == "fainted"


def test_a_response_that_you_cannot_pay_for_or_aim_is_not_offered():
    assert meeting("jewels", cash=3).offered == ["keep", "scatter"]
    assert meeting("mob", rival={"status": "jailed"}).offered == ["pockets", "calm"]


@pytest.mark.parametrize("key", [key for key, event in CONTENT.events.items() if event.nightly])
def test_a_kept_event_acts_each_night_until_it_runs_out(key):
    scene = Scene(who("levi", keepsakes={key: 1}, vigor=3, will=2, cash=5, grit=0))

    def holdings(me):
        return {"cash": me.cash, "vigor": me.vigor, "will": me.will, "goods": len(me.goods)}

    expected = holdings(scene.me)
    for effect in CONTENT.events[key].nightly:
        expected[effect.kind] += effect.amount
    assert (holdings(scene.end_day().me), scene.me.keepsakes) == (expected, {})


def test_a_hand_gained_from_an_event_counts_towards_the_gang():
    assert meeting("admirer", deeds={"hire": 1}).do("hire").me.tasks == ["boss"]


def test_peace_with_an_enemy_lasts():
    assert Scene(who("levi", "den", peace=["wolf"]), lairs=["den"]).do("end").asked == (1, "day")
