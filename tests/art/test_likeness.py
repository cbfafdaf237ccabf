import pytest

from tests.castaways import combatant
from tests.monsters import island_monster, power
from webapp.art.likeness import with_fitting_body


@pytest.mark.parametrize(
    ("fields", "body"),
    [
        ({"name": "Rocky"}, "rock"),
        ({"name": "Sprintosaur"}, "lizard"),
        ({"name": "Rock Lobster"}, "crab"),
        ({"name": "Leech, Giant"}, "snail"),
        ({"name": "Behemoth"}, "beast"),
        ({"name": "Zib", "history": "A garden spider that ate a battery."}, "spider"),
        ({"name": "Zib", "powers": [power("entangle", name="Sticky Vines")]}, "plant"),
        ({"name": "Tyrant"}, None),
        ({"name": "Mecha Rex", "origins": ["robot"]}, None),  # which is drawn as a robot anyway
        ({"name": "Araña gigante"}, "spider"),
        ({"name": "Don Caracol"}, "snail"),
        ({"name": "Rocky", "looks": {"body": "moth"}}, "moth"),
    ],
)
def test_the_body_suits_the_words(fields, body):
    assert with_fitting_body(island_monster(**fields)).looks.body == body


def test_a_shell_and_a_trail_make_a_snail(slugmaw):
    assert with_fitting_body(slugmaw).looks.body == "snail"
    assert with_fitting_body(slugmaw.changed(name="Zib")).looks.body == "snail"


def test_a_person_stays_a_person():
    assert with_fitting_body(combatant("Rocky")).looks.body is None
