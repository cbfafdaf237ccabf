"""Titans in Spanish: effects that the rules read, and what a Spanish sheet or spreadsheet says."""

import pytest

from tests.twins import SPANISH, twins, wordless
from webapp.exchange.reading import read_monsters
from webapp.games.odd_titans import GAME
from webapp.games.odd_titans.document import Attack, Manoeuvre, Place, Score, read_attacks
from webapp.games.odd_titans.fight import TitanReferee
from webapp.games.odd_titans.rules.effects import Brace, SaveOr, rearmed, save_against, workings_of
from webapp.i18n import gettext, speaking


def armed(*attacks, effect):
    titan = rearmed(GAME.blank("Tor"), Place.LIMBS, [Attack.read(each) for each in attacks])
    return titan.changed(manoeuvres=[{"name": "Zas", "effect": effect}])


def played(manoeuvre, titan):
    workings = workings_of(manoeuvre, titan)
    if workings is None or isinstance(workings, Brace):
        return workings
    return workings.count, workings.attack.die, workings.attack.blast


def in_spanish(message):
    with speaking(SPANISH):
        return gettext(message)


def test_starters_and_surprises_differ_only_in_their_words():
    def rules_of(titan):
        return (
            wordless(titan.to_data()),
            GAME.features(titan),
            [save_against(each.effect) for each in titan.attacks],
            [played(each, titan) for each in titan.manoeuvres],
            [problem.field for problem in GAME.problems(titan)],
        )

    for one, twin in twins(GAME, 150):
        assert one.name != twin.name
        assert rules_of(one) == rules_of(twin), twin.name
        assert all(played(each, twin) for each in twin.manoeuvres)


def test_spanish_starters_fight_as_the_english_do():
    english, spanish = zip(*twins(GAME, 0), strict=True)
    results = [TitanReferee(each).play_out(["smart"] * 5, "7", {}) for each in (english, spanish)]
    assert results[0] == results[1]


@pytest.mark.parametrize(
    ("effect", "meant"),
    [
        (in_spanish("d10 to all in reach"), (1, "d10", True)),
        ("d8 de daño a un objetivo.", (1, "d8", False)),
        ("¡d12 a todos en linea!", (1, "d12", True)),
        ("Tres golpes con sus cañones contra un solo rival", (3, "d10", False)),
        ("2 ataques de canon a todos al alcance", (2, "d10", True)),
        ("+3 armadura para todas las unidades hasta que pierda PV", Brace(3)),
        ("Dos golpes con la cola a un objetivo", None),
        ("Baila hasta el amanecer", None),
    ],
)
def test_a_manoeuvre_may_be_typed_in_spanish(effect, meant):
    titan = armed({"name": "Cañón", "die": "d10"}, effect=effect)
    assert played(titan.manoeuvres[0], titan) == meant


@pytest.mark.parametrize(
    ("effect", "meant"),
    [
        (in_spanish("DEX save or knocked over"), SaveOr(Score.DEX, paralyses=False)),
        ("salvacion de fuerza o se paraliza", SaveOr(Score.STR, paralyses=True)),
        ("Salvación VOL, o paralisis", SaveOr(Score.WIL, paralyses=True)),
        ("No hay salvación", None),
    ],
)
def test_a_save_may_be_typed_in_spanish(effect, meant):
    assert save_against(effect) == meant


@pytest.mark.parametrize(
    ("name", "effect"),
    [
        ("La maza", "Dos golpes con La maza a un objetivo"),
        ("", "Dos golpes con Ataque a un objetivo"),
    ],
)
def test_a_spanish_manoeuvre_follows_its_attack_in_spanish(name, effect):
    titan = armed({"name": "Espada", "die": "d10"}, effect="Dos golpes de espada a un objetivo")
    titan = rearmed(titan, Place.LIMBS, [Attack(name=name, die="d6")])
    assert titan.manoeuvres[0].effect == effect
    assert played(titan.manoeuvres[0], titan) == (2, "d6", False)


def test_the_examples_in_the_help_are_read():
    titan = GAME.with_attack(GAME.blank("Tor"), in_spanish(GAME.attack_example))
    assert titan.units.head.attacks == (Attack(name="Mirada láser", die="d10", blast=True),)
    for place in Place:
        line = f"{in_spanish(place.label)}: Rayo d6 {in_spanish('ranged')}"
        assert GAME.with_attack(titan, line).unit(place).attacks[-1].ranged
    tank = read_attacks(in_spanish("Cannon d8 Blast, Guns d6"))
    assert [(each["die"], each["blast"]) for each in tank] == [("d8", True), ("d6", False)]


@pytest.mark.parametrize(
    "text",
    [
        "Tor\nTipo: Meca\n"
        "Cabeza control\n4 PV, FUE 9, DES 12, VOL 16, Chillido: Salvación de VOL o parálisis\n"
        "Corazón\n10 PV, 2 Armadura, FUE 10, DES 8, VOL 10, Cañón d10 en área a distancia\n"
        "Extremidades\n8 PV, 1 Armadura, FUE 12, DES 12, VOL 10, Puño d10 y Espada d8\n"
        "Maniobras\nLuces: d12 a todos en una línea. Necesita Cabeza y Corazón.",
        "Nombre,Tipo,PV Cabeza,FUE Cabeza,DES Cabeza,VOL Cabeza,Ataques Cabeza,"
        "PV Corazón,Armadura Corazón,FUE Corazón,DES Corazón,VOL Corazón,Ataques Corazón,"
        "Extremidades PV,Extremidades Armadura,Extremidades FUE,Extremidades DES,"
        "Extremidades VOL,Extremidades Ataques,Maniobras\n"
        "Tor,Meca,4,9,12,16,Chillido (Salvación de VOL o parálisis),"
        "10,2,10,8,10,Cañón d10 en área a distancia,8,1,12,12,10,Puño d10; Espada d8,"
        "Luces (Cabeza y Corazón): d12 a todos en una línea",
    ],
)
def test_spanish_labels_are_read(text):
    (tor,) = read_monsters(text.encode())
    assert (tor.name, tor.kind, tor.notes) == ("Tor", "mecha", "")
    numbers = [(unit.hp, unit.armour, *unit.scores.values()) for _, unit in tor.units]
    assert numbers == [(4, 0, 9, 12, 16), (10, 2, 10, 8, 10), (8, 1, 12, 12, 10)]
    assert tor.attacks == [
        Attack(name="Chillido", effect="Salvación de VOL o parálisis"),
        Attack(name="Cañón", die="d10", blast=True, ranged=True),
        Attack(name="Puño", die="d10"),
        Attack(name="Espada", die="d8"),
    ]
    beam = Manoeuvre(name="Luces", needs=("head", "heart"), effect="d12 a todos en una línea")
    assert tor.manoeuvres == (beam,)
