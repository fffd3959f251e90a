"""Every scoundrel has a face of its own, and the longest rules fit on their pictures."""

import itertools

import pytest

from games.art import canvas
from games.art.lettering import ELLIPSIS, wrap
from games.core.words import LANGUAGES
from games.scoundrels.picture.figures.jobs import FIGURES
from games.scoundrels.picture.figures.traits import DRESSES
from games.scoundrels.voice.cardtext import scoundrel_rules
from harness.rig import pending
from harness.scoundrels.census import CONTENT, GAME
from harness.scoundrels.positions import on_six
from tests.games.scoundrels.released import RELEASED


def test_every_job_has_its_own_figure_and_every_trait_its_own_dress():
    assert set(FIGURES) == {*CONTENT.jobs, *RELEASED.content.jobs}
    assert set(DRESSES) == {*CONTENT.traits, *RELEASED.content.traits}
    assert len(set(FIGURES.values())) == len(FIGURES) and len(set(DRESSES.values())) == len(DRESSES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_three_wordiest_scoundrels_are_drawn_in_full(language, monkeypatch):
    words, drawn = GAME.words(["Ann", "Bob"], language=language), []

    def watched(*room):
        drawn.append(" ".join(wrap(*room)[0]))
        return wrap(*room)

    def length(job, trait):
        return len(scoundrel_rules((job, trait), words))

    jobs = sorted(CONTENT.jobs, key=lambda job: length(job, "nocturnal"))[-3:]
    traits = sorted(CONTENT.traits, key=lambda trait: length(jobs[-1], trait))[-3:]
    cards = list(itertools.starmap("{1} {0}".format, zip(jobs, traits, strict=True)))
    match = on_six(saloon=cards, money=20)
    monkeypatch.setattr(canvas, "wrap", watched)
    GAME.pictures.decision(match.view(0), pending(match), None, words)
    GAME.pictures.card(GAME.guide.combine(traits[-1], jobs[-1], words), words)
    assert [text for text in drawn if text.endswith(ELLIPSIS)] == []
    endings = [scoundrel_rules(card, words).split()[-1] for card in match.view(0).saloon]
    assert [text.split()[-1] for text in drawn if len(text) > 80] == [*endings, endings[-1]]
