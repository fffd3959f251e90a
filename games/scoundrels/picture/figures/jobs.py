"""How each job looks before a trait dresses it.

Some are of cards that only games and packs from release 0.1.0 hold, and so are some dresses.
"""

from dataclasses import dataclass

from games.art import Colour, icons
from games.art.colours import (
    BLUE,
    DARK_WOOD,
    GOLD,
    GREEN,
    IRON,
    LEATHER,
    RED,
    SAND,
    SKY,
    TAN,
    TIN,
    WOOD,
)
from games.scoundrels.picture.figures import clothes, hats, heads, tools
from games.scoundrels.picture.figures.sketch import (
    AZURE,
    BLACK,
    GREY,
    LIME,
    NAVY,
    ORANGE,
    PINK,
    PLUM,
    SCARLET,
    TEAL,
    WHITE,
    Dyed,
    Part,
)

PALE: Colour = (250, 214, 178)
TANNED: Colour = (226, 170, 120)
BROWN: Colour = (184, 124, 84)
DARK: Colour = (146, 96, 66)
GINGER: Colour = (196, 92, 40)


@dataclass(frozen=True, slots=True)
class Figure:
    tool: Part | None
    outfit: tuple[Dyed, Colour]
    hat: tuple[Dyed, Colour] | None = None
    skin: Colour = TANNED
    hair: tuple[Dyed, Colour] | None = None
    whiskers: Dyed | None = None
    """In the colour of the hair."""
    eyewear: Part | None = None
    head: Dyed = heads.human
    mouth_drop: int = 0
    """How much lower than a person's its mouth is."""


STRANGER = Figure(None, (clothes.kerchief, GREY), None, TIN)
"""A tailor's dummy, for showing a trait on its own."""

# fmt: off
FIGURES: dict[str, Figure] = {
    "automaton": Figure(
        tools.cog, (clothes.plating, IRON), None,
        TIN, head=heads.robot,
    ),
    "barber": Figure(
        tools.barber_pole, (clothes.bow_tie, WHITE), None,
        PALE, (heads.short, BLACK), heads.handlebar,
    ),
    "chef": Figure(
        tools.frying_pan, (clothes.kerchief, WHITE), (hats.toque, WHITE),
        TANNED, (heads.short, DARK_WOOD), heads.moustache,
    ),
    "cow": Figure(
        tools.pail, (clothes.collar, WHITE), None,
        WHITE, head=heads.cow, mouth_drop=2,
    ),
    "deputy": Figure(
        tools.handcuffs, (clothes.badge, LEATHER), (hats.stetson, TAN),
        PALE, (heads.short, GINGER),
    ),
    "dog": Figure(
        tools.bone, (clothes.collar, SAND), None,
        SAND, head=heads.dog, mouth_drop=1,
    ),
    "gambler": Figure(
        tools.dice, (clothes.waistcoat, RED), (hats.flat_brim, WHITE),
        BROWN, (heads.short, BLACK), heads.moustache,
    ),
    "horse": Figure(
        tools.shared(icons.horseshoe), (clothes.kerchief, LEATHER), None,
        LEATHER, head=heads.horse, mouth_drop=7,
    ),
    "investor": Figure(
        tools.chart, (clothes.suit, NAVY), (hats.bowler, GREY),
        DARK, (heads.short, BLACK), eyewear=heads.spectacles,
    ),
    "lawyer": Figure(
        tools.scales, (clothes.suit, BLACK), None,
        TANNED, (heads.curls, WHITE),
    ),
    "maid": Figure(
        tools.duster, (clothes.apron, BLACK), (hats.frill, WHITE),
        PALE, (heads.bun, WOOD),
    ),
    "pickpocket": Figure(
        tools.pocket_watch, (clothes.kerchief, GREEN), (hats.flat_cap, WOOD),
        PALE, (heads.short, GINGER),
    ),
    "porter": Figure(
        tools.suitcase, (clothes.uniform, RED), (hats.pillbox, RED),
        TANNED, (heads.short, WOOD),
    ),
    "prospector": Figure(
        tools.pickaxe, (clothes.overalls, RED), (hats.floppy, LEATHER),
        TANNED, (heads.short, TIN), heads.beard,
    ),
    "reporter": Figure(
        tools.newspaper, (clothes.suit, TAN), (hats.press_hat, WOOD),
        BROWN, (heads.curls, BLACK),
    ),
    "test-subject": Figure(
        tools.syringe, (clothes.cassock, SKY), (hats.electrodes, TIN),
        ORANGE, head=heads.guinea_pig,
    ),
    "abomination": Figure(
        tools.crystal_ball, (clothes.poncho, PLUM), None,
        LIME, head=heads.monster,
    ),
    "banker": Figure(
        tools.shared(icons.banknotes), (clothes.bow_tie, BLACK), (hats.top_hat, BLACK),
        PALE, (heads.short, TIN), heads.chops, eyewear=heads.monocle,
    ),
    "bouncer": Figure(
        tools.boot, (clothes.stripes, RED), None,
        BROWN, (heads.fringe, BLACK), heads.beard,
    ),
    "bounty-hunter": Figure(
        tools.wanted_poster, (clothes.poncho, GREEN), (hats.flat_brim, WOOD),
        TANNED, (heads.long, DARK_WOOD), heads.stubble,
    ),
    "brainwasher": Figure(
        tools.spiral, (clothes.dress, NAVY), (hats.stovepipe, PLUM),
        PALE, (heads.short, BLACK), heads.goatee,
    ),
    "cardsharp": Figure(
        tools.aces, (clothes.waistcoat, BLACK), (hats.visor, GREEN),
        PALE, (heads.short, BLACK), heads.moustache,
    ),
    "chemist": Figure(
        tools.flask, (clothes.suit, WHITE), (hats.goggles, LIME),
        DARK, (heads.bun, BLACK),
    ),
    "con-artist": Figure(
        tools.shared(icons.bottle), (clothes.bow_tie, ORANGE), (hats.flat_brim, GOLD),
        PALE, (heads.short, GINGER), heads.handlebar,
    ),
    "courier": Figure(
        tools.letter, (clothes.uniform, BLUE), (hats.kepi, BLUE),
        BROWN, (heads.braids, BLACK),
    ),
    "doctor": Figure(
        tools.medicine_bag, (clothes.bow_tie, WHITE), (hats.head_mirror, TIN),
        DARK, (heads.short, TIN), heads.moustache,
    ),
    "gravedigger": Figure(
        tools.shovel, (clothes.cassock, IRON), (hats.stovepipe, BLACK),
        PALE, (heads.long, GREY), heads.stubble,
    ),
    "impostor": Figure(
        tools.stage_mask, (clothes.suit, TEAL), (hats.bowler, PLUM),
        TANNED, (heads.curls, GINGER), eyewear=heads.false_nose,
    ),
    "innkeeper": Figure(
        tools.tankard, (clothes.apron, GREEN), None,
        PALE, (heads.fringe, GINGER), heads.chops,
    ),
    "lookout": Figure(
        tools.spyglass, (clothes.kerchief, SAND), (hats.coonskin, LEATHER),
        PALE, (heads.braids, GOLD),
    ),
    "mapmaker": Figure(
        tools.treasure_map, (clothes.waistcoat, TEAL), (hats.flat_cap, GREEN),
        BROWN, (heads.short, TIN), heads.beard, eyewear=heads.spectacles,
    ),
    "marshal": Figure(
        tools.shared(icons.tin_star, GOLD), (clothes.badge, NAVY), (hats.stetson, WHITE),
        DARK, (heads.short, TIN), heads.handlebar,
    ),
    "preacher": Figure(
        tools.bible, (clothes.cassock, BLACK), (hats.flat_brim, BLACK),
        PALE, (heads.short, GREY), heads.chops,
    ),
    "prisoner": Figure(
        tools.ball_and_chain, (clothes.stripes, BLACK), (hats.convict_cap, WHITE),
        PALE, (heads.short, WOOD), heads.stubble,
    ),
    "surveyor": Figure(
        tools.theodolite, (clothes.uniform, TAN), (hats.pith_helmet, WHITE),
        TANNED, (heads.short, WOOD), heads.moustache,
    ),
    "tailor": Figure(
        tools.scissors, (clothes.waistcoat, PLUM), None,
        BROWN, (heads.fringe, TIN), heads.moustache, eyewear=heads.spectacles,
    ),
    "tax-collector": Figure(
        tools.ledger, (clothes.suit, GREY), (hats.top_hat, GREEN),
        PALE, (heads.short, BLACK), eyewear=heads.spectacles,
    ),
    "train-robber": Figure(
        tools.locomotive, (clothes.kerchief, BLUE), (hats.stetson, WOOD),
        TANNED, (heads.long, GOLD), eyewear=heads.mask,
    ),
    "appraiser": Figure(
        tools.gem, (clothes.bow_tie, PLUM), (hats.pillbox, TEAL),
        TANNED, (heads.short, WHITE), heads.goatee, eyewear=heads.monocle,
    ),
    "arsonist": Figure(
        tools.torch, (clothes.overalls, BLACK), None,
        PALE, (heads.wild, ORANGE),
    ),
    "bank-robber": Figure(
        tools.shared(icons.sack), (clothes.stripes, NAVY), (hats.bowler, BLACK),
        TANNED, (heads.short, BLACK), heads.stubble, eyewear=heads.mask,
    ),
    "butcher": Figure(
        tools.cleaver, (clothes.apron, SCARLET), (hats.convict_cap, SCARLET),
        PALE, (heads.short, BLACK), heads.handlebar,
    ),
    "cat-burglar": Figure(
        tools.grapple, (clothes.cassock, BLACK), (hats.cat_ears, BLACK),
        PALE, (heads.long, GINGER), eyewear=heads.mask,
    ),
    "claim-jumper": Figure(
        tools.claim_flag, (clothes.overalls, GOLD), (hats.floppy, GREY),
        PALE, (heads.short, GINGER), heads.beard,
    ),
    "detective": Figure(
        tools.magnifier, (clothes.suit, LEATHER), (hats.deerstalker, TAN),
        PALE, (heads.short, DARK_WOOD),
    ),
    "dynamiter": Figure(
        tools.dynamite, (clothes.overalls, ORANGE), (hats.miner_helmet, GOLD),
        DARK, (heads.braids, BLACK),
    ),
    "fence": Figure(
        tools.goblet, (clothes.waistcoat, WOOD), (hats.hood, TEAL),
        TANNED, (heads.short, BLACK), heads.stubble,
    ),
    "gossip": Figure(
        tools.teacup, (clothes.dress, PINK), (hats.plumed, PLUM),
        PALE, (heads.curls, GOLD),
    ),
    "highwayman": Figure(
        tools.shared(icons.sack, "½"), (clothes.uniform, RED), (hats.tricorn, BLACK),
        PALE, (heads.long, BLACK), eyewear=heads.mask,
    ),
    "inventor": Figure(
        tools.bulb, (clothes.bow_tie, LEATHER), None,
        BROWN, (heads.wild, WHITE), heads.moustache, eyewear=heads.spectacles,
    ),
    "martyr": Figure(
        tools.candle, (clothes.cassock, WHITE), (hats.halo, GOLD),
        TANNED, (heads.long, WOOD),
    ),
    "mastermind": Figure(
        tools.chess_king, (clothes.cassock, PLUM), (hats.brain, PINK),
        PALE, (heads.fringe, BLACK), heads.goatee,
    ),
    "outlaw": Figure(
        tools.revolver, (clothes.kerchief, BLACK), (hats.stetson, BLACK),
        TANNED, (heads.short, BLACK), heads.moustache,
    ),
    "renegade": Figure(
        tools.knife, (clothes.uniform, GREY), (hats.headband, SCARLET),
        PALE, (heads.long, DARK_WOOD), heads.stubble,
    ),
    "saboteur": Figure(
        tools.bomb, (clothes.kerchief, IRON), (hats.beanie, NAVY),
        BROWN, (heads.short, BLACK), heads.goatee,
    ),
    "safecracker": Figure(
        tools.shared(icons.safe), (clothes.waistcoat, IRON), (hats.flat_cap, BLACK),
        DARK, (heads.curls, BLACK), eyewear=heads.spectacles,
    ),
    "schoolmarm": Figure(
        tools.slate, (clothes.dress, GREEN), None,
        PALE, (heads.bun, GREY), eyewear=heads.spectacles,
    ),
    "showman": Figure(
        tools.megaphone, (clothes.bow_tie, RED), (hats.top_hat, SCARLET),
        BROWN, (heads.short, BLACK), heads.handlebar,
    ),
    "time-traveler": Figure(
        tools.hourglass, (clothes.plating, TEAL), (hats.goggles, AZURE),
        TANNED, (heads.wild, AZURE),
    ),
    "witness": Figure(
        tools.shared(icons.eye), (clothes.dress, BLUE), (hats.bonnet, SKY),
        BROWN, (heads.braids, DARK_WOOD),
    ),
    "assayer": Figure(
        tools.nugget, (clothes.apron, LEATHER), (hats.visor, GOLD),
        BROWN, (heads.short, TIN), heads.chops, eyewear=heads.monocle,
    ),
    "fortune-teller": Figure(
        tools.tarot, (clothes.dress, PLUM), (hats.headband, GOLD),
        TANNED, (heads.curls, BLACK),
    ),
    "nun": Figure(
        tools.jail_keys, (clothes.cassock, BLACK), (hats.veil, BLACK),
        PALE,
    ),
    "forger": Figure(
        tools.quill, (clothes.waistcoat, GREY), (hats.beanie, RED),
        PALE, (heads.long, BLACK), heads.goatee, eyewear=heads.spectacles,
    ),
    "rodeo-clown": Figure(
        tools.red_flag, (clothes.overalls, PINK), (hats.floppy, LIME),
        WHITE, (heads.curls, SCARLET),
    ),
    "ventriloquist": Figure(
        tools.puppet, (clothes.bow_tie, TEAL), (hats.bowler, WOOD),
        DARK, (heads.short, BLACK), heads.moustache,
    ),
    "headhunter": Figure(
        tools.contract, (clothes.suit, RED), (hats.stetson, GOLD),
        BROWN, (heads.long, BLACK),
    ),
    "judge": Figure(
        tools.gavel, (clothes.cassock, SCARLET), None,
        DARK, (heads.curls, WHITE), eyewear=heads.spectacles,
    ),
    "magician": Figure(
        tools.wand, (clothes.bow_tie, NAVY), (hats.stovepipe, NAVY),
        TANNED, (heads.short, BLACK), heads.handlebar,
    ),
    "politician": Figure(
        tools.rosette, (clothes.suit, BLUE), (hats.flat_brim, SAND),
        PALE, (heads.short, GOLD), heads.chops,
    ),
    "rustler": Figure(
        tools.branding_iron, (clothes.poncho, ORANGE), (hats.stetson, LEATHER),
        BROWN, (heads.braids, BLACK), eyewear=heads.mask,
    ),
}
LEADERS: dict[str, Figure] = {
    "cain": Figure(
        tools.revolver, (clothes.suit, BLACK), (hats.stetson, GREY),
        TANNED, (heads.short, TIN), heads.beard,
    ),
    "zimmer": Figure(
        tools.flask, (clothes.bow_tie, WHITE), (hats.goggles, SCARLET),
        PALE, (heads.wild, GREY), heads.goatee,
    ),
    "goff": Figure(
        tools.gem, (clothes.waistcoat, GOLD), (hats.top_hat, WHITE),
        BROWN, (heads.short, BLACK), heads.chops,
    ),
    "boone": Figure(
        tools.aces, (clothes.dress, RED), (hats.plumed, BLACK),
        PALE, (heads.long, GINGER),
    ),
}
# fmt: on
