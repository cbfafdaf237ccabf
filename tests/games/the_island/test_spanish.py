"""The Island in Spanish: what a child types, and what a Spanish sheet or spreadsheet says."""

import pytest

from tests.castaways import combatant
from tests.twins import SPANISH, twins, wordless
from webapp.exchange.reading import read_monsters
from webapp.games.the_island import GAME
from webapp.games.the_island.document import Style, Weapon
from webapp.games.the_island.rules import WEAPON_LIST, attacks_of, attacks_with, read_weapon
from webapp.i18n import english, speaking

MUSKET = {"name": "Mosquete", "damage": "2d6", "style": "firearm"}


def test_starters_and_surprises_differ_only_in_their_words():
    for one, twin in twins(GAME):
        assert one.name != twin.name
        assert wordless(one.to_data()) == wordless(twin.to_data())
        assert GAME.features(one) == GAME.features(twin)
        listed = [[each.name for each in it.weapons if not each.damage] for it in (one, twin)]
        assert listed[0] == listed[1]
        ways = [[(a.damage, a.style, a.reach) for a in attacks_of(it)] for it in (one, twin)]
        assert ways[0] == ways[1]


def test_each_listed_weapon_may_be_typed_as_its_label():
    for attack in WEAPON_LIST:
        with speaking(SPANISH):
            typed = str(attack.label)
        assert attack in attacks_with(Weapon(name=typed)), typed


def test_a_listed_weapon_is_translated_but_a_players_own_name_is_not():
    castaway = combatant("Ana", "Axe", {"name": "Rock", "damage": "1d12"})
    with speaking(SPANISH):
        assert [str(each.label) for each in attacks_of(castaway)] == ["Hacha", "Rock"]


def test_the_words_that_the_help_gives_are_read():
    with speaking(SPANISH):
        example, advice = str(GAME.attack_example), str(GAME.attack_help)
    assert read_weapon(example) == Weapon(name="Mordisco", damage="2d6+1")
    for word, style in (("arma de fuego", Style.FIREARM), ("explosión", Style.BLAST)):
        assert f"“{word}”" in advice
        assert read_weapon(f"{example}, {word.capitalize()}").style is style


def test_a_slip_for_a_spanish_weapon_is_guessed():
    with speaking(SPANISH):
        (problem,) = GAME.problems(combatant("Ana", "Dinamitaa"))
    assert "¿Querías decir “Dinamita”?" in problem.message


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nTipo: Bestia\nNivel 3, Agilidad 10, Puntería 19, Defensa 12, Vida 20\n"
        "Armas: Hacha, Escopeta Winchester (2d8, hasta 40 pies), Mosquete (2d6, arma de fuego)",
        "Ana\nTipo: bestia\n3 NIVEL 10 AGILIDAD 19 PUNTERIA\n20 VIDA 12 DEFENSA\n"
        "Armas: hacha y escopeta, Mosquete, 2d6 de daño, arma de fuego",
        "Nombre,Tipo,Nivel,Agilidad,Puntería,Defensa,Vida,Armas\n"
        'Ana,Bestia,3,10,19,12,20,"Hacha; Escopeta; Mosquete (2d6, arma de fuego)"',
    ],
)
def test_spanish_labels_are_read(text):
    (ana,) = read_monsters(text.encode())
    assert (ana.name, ana.kind, ana.notes) == ("Ana", "beast", "")
    assert list(ana.scores.values()) == [3, 10, 19, 12, 20]
    names = [english(attack.name) for attack in attacks_of(ana)]
    assert names == ["Axe", "Winchester shotgun", "Mosquete"]
    assert ana.weapons[2] == Weapon.read(MUSKET)
