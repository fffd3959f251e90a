"""How each trait dresses a figure."""

from dataclasses import dataclass

from games.art import Colour, icons
from games.art.colours import (
    BLUE,
    BRASS,
    GOLD,
    GREEN,
    INK,
    IRON,
    PARCHMENT,
    RED,
    SAND,
    SKY,
    TAN,
    darker,
    lighter,
)
from games.scoundrels.picture.figures import backdrops, faces, tools, trappings
from games.scoundrels.picture.figures.backdrops import scattered, sign
from games.scoundrels.picture.figures.sketch import (
    AZURE,
    BLACK,
    GREY,
    LIME,
    NAVY,
    ORANGE,
    PINK,
    PLUM,
    TEAL,
    Part,
)


@dataclass(frozen=True, slots=True)
class Dress:
    wall: Colour
    eyes: Part = faces.calm
    mouth: Part = faces.smile
    behind: Part | None = None
    on_head: Part | None = None
    on_body: Part | None = None
    held: Part | None = None
    skin: Colour | None = None
    tint: tuple[Colour, float] = INK, 0
    """Mixed into the whole figure."""
    tilt: int = 0
    heads: int = 1


PLAIN = Dress(TAN)
"""For showing a job on its own."""

ROSE, LEMON, MINT, LILAC, PEACH = (lighter(each, 0.5) for each in (PINK, GOLD, LIME, PLUM, ORANGE))

DRESSES: dict[str, Dress] = {
    "attractive": Dress(
        PINK, faces.lashes, faces.lips, behind=scattered(backdrops.sparkle), on_head=trappings.rose
    ),
    "boastful": Dress(LILAC, faces.asleep, faces.grin, on_body=trappings.medals, tilt=-9),
    "bold": Dress(SKY, faces.angry, faces.grin, behind=backdrops.cape),
    "charming": Dress(ROSE, faces.wink, faces.grin, behind=scattered(backdrops.heart), tilt=6),
    "clockwork": Dress(
        SKY,
        faces.wide,
        faces.level,
        behind=backdrops.wind_up_key,
        on_head=trappings.rivets,
        skin=lighter(BRASS, 0.3),
    ),
    "compassionate": Dress(
        MINT, faces.worried, faces.smile, on_head=trappings.tears, held=backdrops.heart
    ),
    "cruel": Dress(
        darker(RED), faces.angry, faces.fangs, behind=backdrops.forked_tail, on_head=trappings.horns
    ),
    "curious": Dress(LEMON, faces.wide, faces.gasp, behind=scattered(sign("?", BLUE)), tilt=12),
    "desperate": Dress(
        PEACH, faces.worried, faces.gasp, behind=scattered(backdrops.drop), on_body=trappings.barrel
    ),
    "doomed": Dress(
        GREY, faces.worried, faces.wobbly, behind=backdrops.rain, on_head=trappings.storm_cloud
    ),
    "drunken": Dress(
        LILAC,
        faces.crossed,
        faces.wobbly,
        behind=scattered(backdrops.bubble),
        on_head=trappings.red_nose,
        held=trappings.jug,
        tilt=-13,
    ),
    "dusty": Dress(
        darker(SAND),
        faces.sidelong,
        faces.level,
        behind=backdrops.cobweb,
        on_body=trappings.dust,
        tint=(SAND, 0.4),
    ),
    "fibbing": Dress(SKY, faces.sidelong, faces.smirk, on_head=trappings.long_nose),
    "fickle": Dress(ROSE, faces.crossed, faces.smirk, held=trappings.daisy, tilt=7),
    "grumpy": Dress(
        lighter(IRON),
        faces.angry,
        faces.frown,
        on_head=trappings.fumes,
        behind=scattered(sign("#", INK)),
    ),
    "helpful": Dress(AZURE, faces.happy, faces.grin, on_body=trappings.life_ring),
    "impatient": Dress(
        PEACH,
        faces.sidelong,
        faces.gritted,
        behind=scattered(sign("!", RED)),
        held=trappings.alarm_clock,
    ),
    "innocent": Dress(AZURE, faces.dewy, faces.smile, behind=backdrops.wings),
    "insatiable": Dress(LEMON, faces.wide, faces.tongue, held=trappings.drumstick),
    "irritating": Dress(
        MINT, faces.crossed, faces.level, behind=scattered(sign("!", PLUM)), on_head=trappings.bugle
    ),
    "jealous": Dress(
        darker(GREEN), faces.sidelong, faces.frown, skin=LIME, behind=scattered(sign("?", LIME))
    ),
    "lazy": Dress(
        LILAC, faces.asleep, faces.gasp, behind=backdrops.pillow, tilt=-14, on_head=trappings.snores
    ),
    "lively": Dress(GOLD, faces.happy, faces.laugh, behind=scattered(backdrops.note), tilt=9),
    "loyal": Dress(
        PARCHMENT, faces.dewy, faces.level, on_body=trappings.sash, behind=scattered(backdrops.star)
    ),
    "lucky": Dress(MINT, faces.wink, faces.grin, behind=scattered(backdrops.clover)),
    "mercenary": Dress(lighter(GREEN), faces.dollars, faces.smirk, held=trappings.price_tag),
    "nocturnal": Dress(NAVY, faces.wide, faces.level, behind=backdrops.night, tint=(BLUE, 0.22)),
    "nosy": Dress(MINT, faces.sidelong, faces.gasp, on_head=trappings.big_nose),
    "obedient": Dress(SKY, faces.dewy, faces.level, on_body=trappings.leash),
    "paranoid": Dress(BLACK, faces.wide, faces.gritted, behind=backdrops.watching_eyes),
    "rowdy": Dress(
        ORANGE,
        faces.angry,
        faces.gap_toothed,
        behind=scattered(backdrops.star),
        on_head=trappings.black_eye,
        tilt=-7,
    ),
    "selfish": Dress(LILAC, faces.sidelong, faces.smirk, held=trappings.hand_mirror),
    "selfless": Dress(ROSE, faces.happy, faces.smile, held=trappings.gift),
    "smelly": Dress(
        lighter(LIME, 0.25), faces.crossed, faces.wobbly, behind=backdrops.stink, tint=(GREEN, 0.15)
    ),
    "sneaky": Dress(SAND, faces.sidelong, faces.smirk, on_body=trappings.bush),
    "steam-powered": Dress(
        PEACH,
        faces.calm,
        faces.gritted,
        behind=backdrops.chimney,
        on_body=trappings.gauge,
        on_head=trappings.rivets,
    ),
    "talkative": Dress(TEAL, faces.happy, faces.laugh, behind=scattered(backdrops.speech)),
    "venerable": Dress(
        lighter(IRON, 0.45),
        faces.asleep,
        faces.level,
        on_head=trappings.white_beard,
        held=trappings.cane,
    ),
    "vengeful": Dress(
        darker(RED, 0.6),
        faces.angry,
        faces.gritted,
        behind=backdrops.flames,
        on_head=trappings.scar,
    ),
    "wealthy": Dress(
        PLUM,
        faces.asleep,
        faces.smirk,
        behind=scattered(tools.shared(icons.coin)),
        on_body=trappings.furs,
    ),
    "ambitious": Dress(
        AZURE, faces.angry, faces.smirk, scattered(backdrops.star), held=trappings.ladder, tilt=-6
    ),
    "bossy": Dress(ORANGE, faces.angry, faces.laugh, held=trappings.pointing_hand),
    "fashionable": Dress(
        MINT, faces.lashes, faces.lips, on_body=trappings.furs, held=trappings.parasol
    ),
    "forgetful": Dress(
        LILAC,
        faces.crossed,
        faces.gasp,
        behind=scattered(sign("?", PLUM)),
        held=trappings.knotted_string,
    ),
    "pious": Dress(LEMON, faces.asleep, faces.smile, backdrops.sunburst, held=trappings.rosary),
    "smug": Dress(TEAL, faces.asleep, faces.smirk, held=trappings.trophy, tilt=-10),
    "solitary": Dress(PEACH, faces.worried, faces.level, held=trappings.cactus),
    "transparent": Dress(SKY, faces.wide, faces.wobbly, held=trappings.open_hand, tint=(SKY, 0.72)),
    "atomic": Dress(
        darker(GREEN, 0.7), faces.wide, faces.grin, behind=backdrops.orbits, skin=(190, 255, 90)
    ),
    "cybernetic": Dress(
        NAVY, faces.angry, faces.level, behind=backdrops.circuits, on_head=trappings.metal_eye
    ),
    "electric": Dress(
        BLUE, faces.wide, faces.gritted, behind=backdrops.lightning, skin=(255, 240, 130)
    ),
    "holographic": Dress(
        darker(NAVY), faces.calm, faces.smile, on_body=trappings.scan_lines, tint=(AZURE, 0.62)
    ),
    "legendary": Dress(
        GOLD, faces.angry, faces.smirk, behind=backdrops.sunburst, on_head=trappings.laurel
    ),
    "light-fingered": Dress(
        lighter(TEAL, 0.4), faces.sidelong, faces.tongue, held=trappings.stolen_purse
    ),
    "magnetic": Dress(lighter(BLUE, 0.5), faces.wide, faces.smirk, held=trappings.magnet, tilt=-8),
    "tenacious": Dress(SAND, faces.angry, faces.gritted, on_head=trappings.arrows),
    "tireless": Dress(
        ORANGE, faces.wide, faces.grin, behind=backdrops.speed_lines, held=trappings.coffee_pot
    ),
    "two-headed": Dress(lighter(TEAL, 0.25), faces.calm, faces.grin, heads=2),
}
