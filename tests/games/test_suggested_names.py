"""A name that a fight's form suggests is the game's own word, until somebody changes it."""

import pytest

from tests.fights import ring_of
from tests.twins import SPANISH
from webapp.core.fight.moves import Move, Step
from webapp.games.registry import game_named
from webapp.i18n import speaking
from webapp.i18n.languages import ENGLISH


def sent_as_shown(language, ring, offer, **typed):
    """The step that comes of sending an offer's form with its boxes as they were filled in."""
    with speaking(language):
        start = ring.start({})
        (form,) = (each for each in ring.view(start).offers if each.key == offer)
        shown = {each.key: str(each.default) for each in form.questions}
        return ring.play(start, Move(offer, shown | typed)).to_data()


def read_in(language, ring, record):
    with speaking(language):
        step = Step.read(record, ring.referee.phrases)
        said = [words for line in step.lines for words in (line.text, *line.sums)]
        return " ".join(said + [f"{each.name} {each.note}" for each in ring.view(step).fighters])


@pytest.mark.parametrize(
    ("key", "offer", "box", "english", "spanish"),
    [
        ("gss", "party", "name2", "Hero 2", "Héroe 2"),
        ("gss", "add-threat", "threat", "Falling rocks", "Lluvia de rocas"),
        ("odd-titans", "detachment", "creature", "Tank", "Tanque"),
        ("odd-titans", "character", "attacks", "Musket d8", "Mosquete d8"),
    ],
)
def test_each_reader_has_it_in_their_own_language(key, offer, box, english, spanish):
    ring = ring_of([game_named(key).starters[0].monster], 1)
    record = sent_as_shown(SPANISH, ring, offer)
    assert record == sent_as_shown(ENGLISH, ring, offer)
    assert english in read_in(ENGLISH, ring, record)
    assert spanish in read_in(SPANISH, ring, record)

    record = sent_as_shown(SPANISH, ring, offer, **{box: "Peña d6"})
    assert "Peña d6" in read_in(ENGLISH, ring, record)
