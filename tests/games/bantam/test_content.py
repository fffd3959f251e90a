"""The shipped map holds together, and broken content is refused with its file and entry."""

import shutil

import pytest

from games.bantam.content import Content
from games.core.content import read_folder
from games.core.errors import BadContent
from tests.games.bantam.scene import CONTENT, GAME


@pytest.mark.parametrize("scenario", CONTENT.atlases)
def test_every_plot_can_be_reached_without_a_key(scenario):
    atlas, found = CONTENT.atlases[scenario], ["gallows"]
    for plot in found:
        found += [to for to in atlas.open_neighbours(plot) if to not in found]
    assert set(atlas.plots) - set(found) == {"doctor", "jail"}


def test_each_terrain_has_about_fifteen_plots_and_its_own_resource():
    terrains = {"mountains": "silver", "wetland": "herbs", "dryland": "wood", "plains": "hides"}
    for tile, goods in terrains.items():
        plots = [plot for plot in CONTENT.plots.values() if plot.tile == tile]
        assert 14 <= len(plots) <= 16
        assert {plot.resource for plot in plots} == {None, goods}


def test_no_two_combat_cards_of_one_deck_or_of_the_rack_are_alike():
    for deck in (CONTENT.weapons, *(who.deck for who in CONTENT.characters.values())):
        faces = [CONTENT.combat_cards[key].model_dump_json(exclude={"name"}) for key in deck]
        assert len(set(faces)) == len(faces)


FAULTS = [
    ("plots", '["west_end"]', '["nowhere"]', "plots.toml: mine_road: nowhere is not in plots.toml"),
    ("plots", '["west_end"]', '["mine_road"]', "plots.toml: mine_road: a trail leads back"),
    ("plots", 'trails = ["west_end"]\nbuilding', "building", "plots.toml: gunsmith: nothing leads"),
    ("plots", 'release = "west_end"', "", "plots.toml: doctor: give a release"),
    ("plots", '["west_end"]', '["west_end", "jail"]', "plots.toml: jail: nobody walks into"),
    ("plots", "[2.25, 0]", "[1.2, 0]", "plots.toml: gunsmith: it would be drawn over mine_road"),
    ("plots", "[2.25, 0]", "[200, 0]", "plots.toml: gunsmith.position.0: .* less than"),
    ("plots", 'building = "bank"', "", "scenarios.toml: welcome_a: its map has no bank"),
    ("plots", '"Gunsmith"', '"Saloon"', "plots.toml: saloon: gunsmith has the same name"),
    ("plots", 'sight = ["red"]', 'sight = ["blue"]', "plots.toml: mine_road: no trail within"),
    ("crossings", '"pool"', '"cairn"', "scenarios.toml: welcome_a: players could be put on cairn"),
    ("crossings", 'key = "light"', "", "crossings.toml: tunnel: give it a test"),
    ("cards", 'icon = "gun"', 'icon = "laser"', "cards.toml: colt.icon: Input should be 'brawl'"),
    ("cards", 'icon = "gun"', 'icon = "dodge"', "cards.toml: colt: set cancels to gun"),
    ("cards", '"Old Colt"', f'"{"o" * 29}"', "cards.toml: colt: .* Cut it to 28"),
    ("weapons", "[torch]", "[truce]", "weapons.toml: truce: the rules keep this id"),
    ("weapons", "[torch]", "[colt]", "weapons.toml: colt: cards.toml has the same id"),
    ("items", '"heal"', '"push"', "items.toml: tonic: only a combat card"),
    ("characters", '"quick_draw"', '"colt"', "characters.toml: levi: a card is in the deck twice"),
    ("enemies", '"predator"', '"dragon"', "enemies.toml: wolf: dragon is not in decks.toml"),
    ("enemies", "loot = []", 'loot = [{ kind = "jail" }]', "enemies.toml: wolf.backs.1: loot does"),
    ("chests", '"silver"', '"gold"', "chests.toml: ingots: goods cannot be about 'gold'"),
    ("chests", "amount = 2", "amount = -2", "chests.toml: ingots: goods cannot be taken away"),
    ("tasks", "gather-silver = 3", "gather-wood = 3", "tasks.toml: prospector: gather-wood cannot"),
    ("tasks", "hire = 2", "hire = 3", "tasks.toml: boss: nobody can hire so often"),
    ("figures", "calendar = [", "calendar = [[]] # ", "tasks.toml: hunter: beat cannot be done"),
    ("scenarios", "goal = 4", "goal = 5", "scenarios.toml: welcome_a: its goal is more tasks"),
    ("goods", "[gem]", "[jewel]", "goods.toml: gem: the rules need this entry"),
    ("manual", "hand = 4", "hand = 5", "manual.toml: hand: .* less than or equal to 4"),
]


@pytest.mark.parametrize(("file", "good", "bad", "fault"), FAULTS, ids=[f[3] for f in FAULTS])
def test_a_fault_is_refused_at_load(tmp_path, file, good, bad, fault):
    folder = shutil.copytree(GAME.folder / "content", tmp_path / "content")
    path = folder / f"{file}.toml"
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    text = "".join(line for line in lines if not line.startswith("#"))
    assert good in text
    path.write_text(text.replace(good, bad, 1), encoding="utf-8")
    with pytest.raises(BadContent, match=fault):
        read_folder(Content, folder)
