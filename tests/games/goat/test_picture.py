import random
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from games import CATALOG, Match
from games.art import SEAT_COLOURS, TABLE_HEIGHT, WIDTH, canvas, to_png
from games.core.words import LANGUAGES
from games.goat.picture import decision, sprites
from games.goat.picture import table as table_picture
from games.goat.picture.portraits import SITTERS, portrait
from games.goat.view import OfferView, SiteView, Verdict
from harness.rig import state_of

GOAT = CATALOG["goat"]
CONTENT = GOAT.edition.content
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
WORDS = GOAT.words(NAMES)


def draw(view, words, verdict=None):
    return table_picture.draw(view, verdict, words)


def views(seats, seed=0):
    """The spectator's view at each step of a random game."""
    match, chance = Match.start("goat", seats=seats, seed=seed), random.Random(seed)
    yield match.view(None)
    while decisions := match.decisions():
        match.choose(decisions[0].id, chance.choice(decisions[0].choices).id)
        yield match.view(None)


@pytest.fixture
def lettering(monkeypatch):
    """Each piece of text as it is finally drawn, with its style."""
    drawn, stencil = [], canvas.stencil

    def spy(text, style):
        drawn.append((text, style))
        return stencil(text, style)

    monkeypatch.setattr(canvas, "stencil", spy)
    return drawn


@pytest.fixture
def table():
    """Five players in mid-round, with loot on the Thief and the Charlatan."""
    return replace(
        next(views(5)),
        dealer=0,
        face_up="kid",
        played={"thief": 1, "charlatan": 2, "banker": 3, "goat": 4},
        robbed_site="mine",
        robbed_tokens=1,
        swindled=(0, 0, 1),
        offer=OfferView(target=1, claim="sheriff"),
    )


def texts(lettering):
    return [text for text, _ in lettering]


def with_player(view, seat, **changes):
    players = list(view.players)
    players[seat] = replace(players[seat], **changes)
    return replace(view, players=tuple(players))


@pytest.mark.parametrize(("language", "seats"), list(zip(LANGUAGES, (2, 5, 5), strict=False)))
def test_no_word_of_any_kind_of_picture_is_cut_short(language, seats, lettering):
    words, kinds = GOAT.words(NAMES, language=language), set()
    match, chance = Match.start("goat", seats=seats, seed=2), random.Random(2)
    while match.result is None:
        asked = match.decisions()[0]
        if asked.kind not in kinds:
            kinds.add(asked.kind)
            decision.draw(match.view(asked.seat), asked, None, words)
        match.choose(asked.id, chance.choice(asked.choices).id)
    for view in (next(views(seats)), match.view(None)):
        assert draw(view, words).height <= TABLE_HEIGHT
    GOAT.pictures.card(max(GOAT.guide.cards(words), key=lambda card: len(card.text)), words)
    assert [text for text in texts(lettering) if "…" in text or not text] == []


def test_the_table_names_everyone_and_everything(table, lettering):
    draw(table, WORDS)
    named = [*CONTENT.characters.values(), *CONTENT.locations.values()]
    expected = {*NAMES, *map(WORDS.name, named), "Round 1 of 3", "“It’s the Sheriff.”"}
    assert expected <= set(texts(lettering))


def test_the_saloon_is_in_acting_order(table, lettering):
    draw(table, WORDS)
    order = ["Outlaw", "Sheriff", "Thief", "Charlatan", "Waitress", "Gambler", "Goat"]
    assert [text for text in texts(lettering) if text in order] == order


def test_a_townsperson_shows_the_worth_of_what_they_would_take(table, lettering):
    sites = table.sites | {"ranch": SiteView(coins=4, tokens=3)}
    draw(replace(table, sites=sites, face_up="kid", unseen=("farmer", "cowboy")), WORDS)
    drawn = texts(lettering)
    assert drawn[drawn.index("Farmer") + 1] == "$15"
    assert drawn[drawn.index("Cowboy") + 1] == "$4"


CHANGES = {
    "round": lambda view: replace(view, round=2),
    "dealer": lambda view: replace(view, dealer=2),
    "set aside": lambda view: replace(view, face_up="widow"),
    "discard": lambda view: replace(view, discards=("outlaw",)),
    "claim": lambda view: replace(view, offer=OfferView(1, "outlaw")),
    "target": lambda view: replace(view, offer=OfferView(2, "sheriff")),
    "owner in town": lambda view: replace(view, played=view.played | {"banker": 0}),
    "owner in the Saloon": lambda view: replace(view, played=view.played | {"goat": 0}),
    "owner of loot": lambda view: replace(view, played=view.played | {"thief": 0}),
    "kind of loot": lambda view: replace(view, robbed_site="bank"),
    "amount of loot": lambda view: replace(view, robbed_tokens=2),
    "swindled coins": lambda view: replace(view, swindled=(0,)),
    "bottles": lambda view: replace(view, sites=view.sites | {"saloon": SiteView(0, 3)}),
    "Saloon coins": lambda view: replace(view, sites=view.sites | {"saloon": SiteView(2, 1)}),
    "coins": lambda view: with_player(view, 4, coins=11),
    "tokens": lambda view: with_player(view, 4, token_count=5),
    "hats": lambda view: with_player(view, 4, hats=1),
}


@pytest.mark.parametrize("change", CHANGES)
def test_each_public_fact_shows_in_greyscale(table, change):
    before, after = (draw(view, WORDS).convert("L") for view in (table, CHANGES[change](table)))
    assert before.tobytes() != after.tobytes()


def test_a_players_own_view_draws_the_same_picture_as_a_spectators():
    match = Match.start("goat", seats=3, seed=1)
    for _ in range(6):
        pictures = {draw(match.view(seat), WORDS).tobytes() for seat in (None, 0, 1, 2)}
        assert len(pictures) == 1
        [decision] = match.decisions()
        match.choose(decision.id, decision.choices[0].id)


def test_a_long_name_is_cut_short_and_covers_no_figures(table):
    short, long = draw(table, WORDS), draw(table, GOAT.words(["W" * 32] * 5))
    figures = (0, short.height - 124, WIDTH, short.height)
    assert short.tobytes() != long.tobytes()
    assert short.crop(figures).tobytes() == long.crop(figures).tobytes()


@pytest.mark.parametrize(
    ("money", "winners", "heading", "order"),
    [
        ((10, 30, 20), (1,), "Winner", ["Bo", "Bo", "Cy", "Ann"]),
        ((30, 10, 30), (0, 2), "Winners", ["Ann", "Cy", "Ann", "Cy", "Bo"]),
    ],
)
def test_the_ending_names_the_winners_then_ranks_everyone(
    lettering, money, winners, heading, order
):
    *_, view = views(3)
    for seat, total in enumerate(money):
        view = with_player(view, seat, money=total, coins=2, token_count=4)
    draw(replace(view, ending=replace(view.ending, winners=winners)), WORDS)
    drawn = texts(lettering)
    assert heading in drawn
    assert [text for text in drawn if text in NAMES] == order
    assert [text for text in drawn if "$" in text] == [f"${n}" for n in sorted(money, reverse=True)]


def test_the_fullest_table_makes_a_small_png_with_true_seat_colours(table):
    png = to_png(draw(table, WORDS))
    assert len(png) < 200_000
    colours = {colour for _, colour in Image.open(BytesIO(png)).convert("RGB").getcolors(10**6)}
    assert colours >= set(SEAT_COLOURS[:5])


def test_all_the_content_has_art_of_its_own():
    assert set(SITTERS) == set(CONTENT.characters)
    assert set(sprites.TOKENS) == set(CONTENT.tokens)
    assert {*sprites.BUILDINGS, "saloon"} == set(CONTENT.locations)
    faces = [portrait(40, card).tobytes() for card in [*SITTERS, "unknown"]]
    assert all(one != other for one, other in combinations(faces, 2))


def test_a_pack_may_add_things_that_have_no_art(table, lettering):
    pack = CONTENT.model_copy(deep=True)
    pack.tokens["ticket"] = pack.tokens["gold"]
    pack.locations["depot"] = pack.locations["mine"].model_copy(update={"token": "ticket"})
    pack.characters["porter"] = pack.characters["miner"].model_copy(update={"location": "depot"})
    sites = {"depot": SiteView(1, 1), "saloon": SiteView(0, 1)}
    draw(replace(table, sites=sites), GOAT.words(NAMES, pack))
    assert {"Mine", "Miner", "$5"} <= set(texts(lettering))


@pytest.mark.parametrize(
    ("verdict", "said"),
    [
        (
            Verdict(0, 1, "kid", "goat", True, 1),
            ["Bluff! It was the Goat", "Bo accepted Ann\u2019s card"],
        ),
        (Verdict(0, 1, "kid", "kid", False, 0), ["True: the Kid", "Bo refused Ann\u2019s card"]),
        (Verdict(0, 1, None, "kid", True, 1), ["It was the Kid", "Bo had to take Ann\u2019s card"]),
    ],
)
def test_the_table_shows_how_the_latest_offer_ended(table, lettering, verdict, said):
    draw(replace(table, offer=None), WORDS, verdict)
    assert texts(lettering)[:2] == said


def first_offer():
    match = Match.start("goat", seats=4, seed=1)
    while (asked := match.decisions()[0]).kind != "accept":
        match.choose(asked.id, asked.choices[-(asked.kind == "claim")].id)
    return match, asked


def cards_named(lettering):
    names = {WORDS.name(card): key for key, card in CONTENT.characters.items()}
    return [names[text] for text in texts(lettering) if text in names]


def test_the_dealer_sees_every_card_of_the_hand(lettering):
    match = Match.start("goat", seats=4, seed=1)
    [asked] = match.decisions()
    decision.draw(match.view(asked.seat), asked, None, WORDS)
    assert cards_named(lettering) == state_of(match).hand
    assert "Round 1 of 3 · Your coins and tokens: $4" in texts(lettering)


def test_whoever_is_offered_a_card_sees_the_claim_and_not_the_card(lettering):
    match, asked = first_offer()
    decision.draw(match.view(asked.seat), asked, None, WORDS)
    assert cards_named(lettering) == [state_of(match).claim] != [state_of(match).offered]


def test_a_dealer_who_waits_for_the_answer_still_sees_the_hand(lettering):
    match, _ = first_offer()
    decision.draw(match.view(state_of(match).dealer), None, None, WORDS)
    assert cards_named(lettering) == state_of(match).hand
