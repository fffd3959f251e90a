"""The grammar that the code produces in French and Italian, and the room that the words need."""

import itertools

import pytest

from games.art import canvas
from games.art.lettering import ELLIPSIS, fit
from games.core.words import LANGUAGES
from games.scoundrels import events
from games.scoundrels.terms import TOP
from games.scoundrels.view import Card
from games.scoundrels.voice.cardtext import effects, offer_line, strategy_rules
from games.scoundrels.voice.names import scoundrel_name
from harness.scoundrels.census import CONTENT, GAME
from harness.scoundrels.positions import give, scene
from tests.games.scoundrels.released import RELEASED

CARDS = list(itertools.starmap(Card, itertools.product(CONTENT.jobs, CONTENT.traits)))
each_language = pytest.mark.parametrize("language", LANGUAGES)


def speaking(language):
    return GAME.words(["**Élise**", "**Bob**"], language=language)


@pytest.mark.parametrize(
    ("job", "trait", "french", "italian"),
    [
        # The four that the rulebooks picture.
        ("dog", "smelly", "Chien crasseux", "Cane Puzzolente"),
        ("outlaw", "cybernetic", "Hors-la-loi cybernétique", "Fuorilegge Cibernetico"),
        ("banker", "venerable", "Banquier décati", "Banchiere Venerabile"),
        ("prospector", "helpful", "Chercheur d’or serviable", "Prospettore Disponibile"),
        ("cow", "lazy", "Vache paresseuse", "Mucca Pigra"),
        ("cow", "steam-powered", "Vache à vapeur", "Mucca a Vapore"),
        ("abomination", "curious", "Abomination curieuse", "Abominio Curioso"),
        ("test-subject", "curious", "Cobaye curieux", "Cavia Curiosa"),
    ],
)
def test_a_trait_follows_its_job_and_agrees_with_it(job, trait, french, italian):
    assert scoundrel_name((job, trait), speaking("fr")) == french
    assert scoundrel_name((job, trait), speaking("it")) == italian


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("fr", {"Vache", "Servante", "Abomination", "Commère", "Voyante", "Nonne"}),
        ("it", {"Mucca", "Cameriera", "Cavia", "Vedetta", "Pettegola", "Cartomante", "Suora"}),
    ],
)
def test_the_feminine_jobs_are_marked(language, names):
    feminine = [job for job in CONTENT.jobs.values() if job.gender.get(language) == "feminine"]
    assert {job.name.say(language) for job in feminine} == names


def test_every_trait_that_declines_has_its_feminine():
    for trait in CONTENT.traits.values():
        french, italian = trait.name.fr, trait.name.it
        if french.endswith("e") or french.startswith("à "):
            assert not trait.feminine.get("fr")
        else:
            assert trait.feminine.get("fr").endswith("e"), french
        if italian.endswith(("o", "one")):
            assert trait.feminine.get("it") == italian[:-1] + "a"
        else:
            assert not trait.feminine.get("it")


def test_a_trait_on_its_own_has_a_capital():
    names = {card.id: card.name for card in GAME.guide.cards(speaking("fr"))}
    assert (names["selfish"], names["steam-powered"]) == ("Égoïste", "À vapeur")


@pytest.mark.parametrize(
    ("language", "card", "start"),
    [
        ("fr", ("maid", "lazy"), "**Servante paresseuse** (1\xa0$). Sur l’emplacement 6\xa0: "),
        ("fr", ("gossip", "lazy"), "**Commère paresseuse** (gratuite)."),
        ("fr", ("dog", "lazy"), "**Chien paresseux** (gratuit)."),
        ("it", ("outlaw", "cybernetic"), "**Fuorilegge Cibernetico** (5\u00a0$, vale 1 punto)."),
        ("it", ("outlaw", "atomic"), "**Fuorilegge Atomico** (8\u00a0$, vale 2 punti)."),
    ],
)
def test_a_cost_agrees(language, card, start):
    assert offer_line(card, speaking(language)).startswith(start)


@pytest.mark.parametrize(
    ("language", "job", "rules"),
    [
        ("fr", "maid", "Regarde dans 2 coffres de la Propriété."),
        ("fr", "train-robber", "Vole un coffre des Entrepôts."),
        ("it", "maid", "Guarda in 2 casseforti della Tenuta."),
        ("it", "train-robber", "Ruba una cassaforte del Deposito."),
    ],
)
def test_a_zone_has_its_own_article(language, job, rules):
    assert effects((RELEASED.content.jobs[job],), speaking(language)) == rules


@pytest.mark.parametrize(
    ("event", "french", "italian"),
    [
        (
            events.Discarded("cow", "lazy"),
            "Vache paresseuse est défaussée.",
            "Mucca Pigra viene scartata.",
        ),
        (
            events.Discarded("dog", "lazy"),
            "Chien paresseux est défaussé.",
            "Cane Pigro viene scartato.",
        ),
        (
            events.Suspected(0, 1, "A"),
            "Élise soupçonne l’A de Bob.",
            "Élise sospetta dell’A di Bob.",
        ),
        (
            events.Suspected(1, 0, "5"),
            "Bob soupçonne le 5 d’Élise.",
            "Bob sospetta del 5 di Élise.",
        ),
        (events.Shuffled(1, 1), "Bob mélange son paquet.", "Bob mescola il suo mazzo."),
        (
            events.Peeked(1, 0, TOP),
            "Bob regarde la première carte du paquet d’Élise.",
            "Bob guarda la prima carta del mazzo di Élise.",
        ),
        (
            events.Looked(1, ("lab-a", "lab-b")),
            "Bob regarde dans les coffres Laboratoire A et Laboratoire B.",
            "Bob guarda nelle casseforti Laboratorio A e Laboratorio B.",
        ),
    ],
)
def test_the_story_agrees_and_elides(event, french, italian):
    told = [GAME.narrate(event, speaking(language)).replace("*", "") for language in ("fr", "it")]
    assert told == [french, italian]


@each_language
def test_all_3000_have_their_own_name_and_words_that_fit_discord(language):
    words = speaking(language)
    names = sorted({scoundrel_name(card, words) for card in CARDS}, key=len)
    assert len(names) == 3000
    assert max(len(effects((job,), words)) for job in CONTENT.jobs.values()) <= 100
    assert max(len(strategy_rules(key, words)) for key in CONTENT.strategies) <= 100
    assert len(words("choice-trade", name=names[-1], other=names[-2])) <= 80


@each_language
def test_nothing_in_a_crowded_picture_is_cut_short(language, monkeypatch):
    drawn = []

    def watched(*room):
        drawn.append(fit(*room)[0])
        return fit(*room)

    match = scene(
        "compassionate bounty-hunter",
        "holographic con-artist",
        seats=4,
        saloon=("fibbing headhunter", "atomic safecracker", "lazy dog"),
        days=3,
        day=3,
        then=lambda state: give(state, 0, "lab-a", "depot-a", "estate-a"),
    )
    monkeypatch.setattr(canvas, "fit", watched)
    words = GAME.words(["Ann", "Bob", "Cy", "Di"], language=language)
    GAME.pictures.table(match.view(None), None, words)
    assert scoundrel_name(("headhunter", "fibbing"), words) in " ".join(drawn)
    assert [text for text in drawn if text.endswith(ELLIPSIS)] == []
