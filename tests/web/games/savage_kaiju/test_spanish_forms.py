"""Forms show the game's own words in Spanish, and what they save is the English."""

import pytest

from tests.forms import form_fields
from tests.kaiju import kaiju
from tests.sites import Person, stored


@pytest.fixture
def me(app):
    person = Person(app)
    person.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "es"
    return person


def test_a_usual_origin_is_shown_translated_and_kept_in_english(app, me):
    ref = me.add(kaiju(origin="Bioweapon"))
    path = f"/monsters/{ref}/build/idea"
    shown = form_fields(me.get(path))
    assert shown["origin"] == ["Arma biológica"]
    me.post(path, shown | {"motivation": "Bailar"})
    assert (stored(app, ref).origin, stored(app, ref).motivation) == ("Bioweapon", "Bailar")


def test_a_correction_keeps_the_catalogues_keys(app, me):
    ref = me.add(kaiju())
    path, query = "/savage-kaiju/catalogue/edges", {"monster": ref, "entry": "Brawler"}
    shown = form_fields(me.get(path, query_string=query))
    assert (shown["name"], shown["damage"]) == (["Puños duros"], ["Patas+d4"])
    assert shown["needs"] == ["Fuerza d8, Vigor d8"]
    typed = {"needs": "Fuerza d8, sin Lentitud, Crueldad o Baba", "damage": "FUE+d6"}
    assert me.post(path, shown | typed, query_string=query).status_code == 303
    (entry,) = stored(app, ref).catalogue.edges
    assert (entry.name, entry.shelf, entry.damage) == ("Brawler", "Fighting", "Str+d6")
    assert entry.needs == ("Strength d8", "not Slow", "Bloodthirsty or Baba")
    assert entry.text.startswith("Toughness +1")


@pytest.mark.parametrize(
    ("typed", "kept"), [("Frio", "cold"), ("ácido", "acid"), ("hielo", "ice"), ("moco", "moco")]
)
def test_an_element_is_kept_as_the_word_that_the_picture_and_the_rules_know(app, me, typed, kept):
    ref = me.add(kaiju())
    path, query = "/savage-kaiju/catalogue/abilities", {"monster": ref, "entry": "Fire Breath"}
    shown = form_fields(me.get(path, query_string=query))
    assert shown["element"] == ["fuego"]
    assert me.post(path, shown | {"element": typed}, query_string=query).status_code == 303
    (entry,) = stored(app, ref).catalogue.abilities
    assert entry.element == kept
