"""GSS in Spanish: moves that the rules read, and what a Spanish line or spreadsheet says."""

from dataclasses import replace

import pytest

from tests.twins import SPANISH, twins, wordless
from webapp.exchange.reading import read_monsters
from webapp.games.gss import GAME
from webapp.games.gss.document import Attack, Category, Entry, Role
from webapp.games.gss.rules.effects import Effect, Mark, effect_of, mark_in
from webapp.games.gss.rules.line import line_of
from webapp.i18n import english, gettext, speaking

TWINS = twins(GAME, 150)
BITE, FIRE = Attack(name="Mordisco", damage="2d6"), Attack(name="Aliento de ácido", damage="4d6")
DRAGON = GAME.blank("Dragón").changed(attacks=(BITE, FIRE))


def test_starters_and_surprises_differ_only_in_their_words():
    def rules_of(monster):
        effects = (effect_of(each, monster) for each in monster.abilities + monster.manoeuvres)
        return (
            wordless(monster.to_data() | {"stats": list(monster.stats.to_data().values())}),
            GAME.features(monster),
            [replace(each, attack=each.attack and each.attack.damage) for each in effects],
            [mark_in(attack.effect) for attack in monster.attacks],
            [problem.field for problem in GAME.problems(monster)],
        )

    for one, twin in TWINS:
        assert one.name != twin.name
        assert rules_of(one) == rules_of(twin), twin.name


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Derriba a dos héroes.", Effect(mark=Mark.SPRAWLING, targets=2)),
        ("atrapa a 3 enemigos", Effect(mark=Mark.HELD, targets=3)),
        ("Empuja a todos hacia atrás.", Effect(mark=Mark.APART, targets=None)),
        ("Muerde a un rival en el suelo.", Effect(attack=BITE, needs_fallen=True)),
        ("Usa su aliento de acido", Effect(attack=FIRE)),
        ("Hace 2d8+1 de daño.", Effect(attack=Attack(name="Zas", damage="2d8+1"))),
        ("Recupera 1d6 y se libera.", Effect(heals="1d6", frees=True)),
        ("Nadie puede verla.", Effect(hides=True)),
        ("Llama a tres esbirros.", Effect(minions=3)),
        ("No puede ser derribado.", Effect()),
        ("Se ríe de quien le ataca.", Effect()),
        ("It taunts all rivals, and 2 rivals are separate.", Effect()),
    ],
)
def test_a_move_may_be_typed_in_spanish(text, meant):
    assert effect_of(Entry(name="Zas", text=text), DRAGON) == meant


def test_the_examples_in_the_help_are_read():
    with speaking(SPANISH):
        example, swallow = str(GAME.attack_example), gettext("Swallow")
    meant = Attack(name="Mordisco", damage="2d6+3", to_hit="+5", effect="veneno")
    assert Attack.read(example) == meant
    assert Attack.read("Mordisco 2d6+3 de daño (+5 para acertar, veneno)") == meant
    assert effect_of(Entry(name=swallow), DRAGON).mark is Mark.HELD


def test_a_spanish_line_is_read_back():
    for _, monster in TWINS[:60]:
        with speaking(SPANISH):
            text = str(line_of(monster))
        (read,) = read_monsters(text.encode())
        assert (line_of(read), read.notes) == (line_of(monster), ""), text


@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize("category", Category)
def test_every_spanish_kind_is_read_back(category, role):
    with speaking(SPANISH):
        text = str(line_of(TWINS[0][1].changed(category=category, role=role)))
    (read,) = read_monsters(text.encode())
    assert (read.category, read.role, read.notes) == (category, role, ""), text


def test_the_line_is_spanish_to_a_reader_and_english_to_a_program():
    with speaking(SPANISH):
        line = next(each for each in GAME.derived(TWINS[1][0]) if each.key == "line")
        assert line.shown.startswith("Orc War Band: T3 humanoide, horda; PV 187, Def 9, Bli 0")
    assert english(line.value).startswith("Orc War Band: T3 humanoid horde; HP 187, Def 9, Soak 0")


@pytest.mark.parametrize(
    "text",
    [
        "Rex: T4 jefe no muerto; Salud 96, Defensa 14, Blindaje 5, Reacciones 3\n"
        "Ataques: Mordisco 2d6\nRasgo: Vuelo — Vuela.\nHabilidad: Coletazo (1 reacción) — Derriba.",
        "Nombre,Categoría,Papel,Inteligencia,Salud,Defensa,Blindaje,Reacciones,Ataques,Rasgos,"
        "Habilidades\nRex,No muerto,Jefe,T4,96,14,5,3,Mordisco 2d6,Vuelo: Vuela.,"
        "Coletazo (1): Derriba.",
    ],
)
def test_spanish_labels_are_read(text):
    (rex,) = read_monsters(text.encode())
    assert (rex.name, rex.category, rex.role, rex.notes) == ("Rex", "undead", "boss", "")
    assert rex.stats.to_data() == {"health": 96, "defense": 14, "soak": 5}
    assert (rex.intelligence, rex.reactions, rex.attacks) == (4, 3, (BITE,))
    assert rex.traits == (Entry(name="Vuelo", text="Vuela."),)
    assert [(it.name, it.cost, it.text) for it in rex.abilities] == [("Coletazo", 1, "Derriba.")]
