"""Monster Island speaks and reads Spanish, and its rules are the same as in English."""

from random import Random

import pytest

from tests.exchange.helpers import notes, question, read, refusal
from tests.fights import ring_of
from tests.monsters import island_monster, power
from tests.twins import SPANISH, twins
from webapp.core.text import Diagnostics
from webapp.exchange.writing import format_named
from webapp.games.monster_island import GAME
from webapp.games.monster_island.document import SCORE_LABELS, Origin, Threat
from webapp.games.monster_island.rules import elements
from webapp.games.monster_island.rules.islands import island
from webapp.games.monster_island.rules.odds import damage_chances
from webapp.games.monster_island.rules.powers import ATTACK_EXAMPLE, read_attack
from webapp.games.monster_island.text.lists import read_powers
from webapp.games.monster_island.text.powers import power_in_words
from webapp.i18n import speaking

BABOSA = island_monster(
    (6, 5, 8, 1),
    power("blast", 6, name="Escupitajo", element="acid"),
    power("armor", 2),
    power("regeneration"),
    name="Babosa",
    origins=["mutated-beast", "alien"],
    threat="high",
    first_appearance={"place": "Un huerto", "year": "1955"},
    history="Se comió todo.",
)
BLOCK = """Babosa
Origen: Bestia mutante y alienígena
Nivel de amenaza: Alta
Primera aparición: Un huerto, 1955
Puntos: 30 de 30
Atributos: Fuerza 6, Reflejos 5, Salud 8, Mente 1
Vida 40, Esquiva 15, Dureza 9, Aguante 9, Movimiento 7, Daño 3d6
Poderes:
- Escupitajo: Rayo 6d6 (ácido) (6 puntos)
- Armadura nivel 2
- Regeneración 1
Historia: Se comió todo.
"""
ROWS = """Nombre;Fuerza;Reflejos;Salud;Mente;Vida;Origen;Amenaza;Lugar;Año;Historia;Poderes
Babosa;6;5;8;1;40;Bestia mutante, Alienígena;Alta;Un huerto;1955;Se comió todo.;\
Escupitajo: Rayo 6d6 (ácido), Armadura 2 y Regeneración
"""


@pytest.fixture
def spanish():
    with speaking(SPANISH):
        yield


def build_of(monster):
    """All of it but its words."""
    powers = [each.changed(name="") for each in monster.powers]
    seen = monster.first_appearance.changed(place="")
    return monster.changed(name="", history="", powers=powers, first_appearance=seen)


def test_starters_and_surprises_differ_only_in_their_words():
    for english, spanish in twins(GAME):
        assert build_of(spanish) == build_of(english)
        assert GAME.features(spanish) == GAME.features(english)
        assert spanish.name != english.name


def test_an_invented_name_is_one_word_and_spends_the_same_luck():
    for seed in range(50):
        english, spanish = Random(seed), Random(seed)
        GAME.invent_name(english)
        with speaking(SPANISH):
            name = GAME.invent_name(spanish)
        assert (name.isalpha(), name.istitle(), spanish.random()) == (True, True, english.random())


def test_a_report_is_worded(spanish):
    monster = island_monster((6, 7, 8, 1), power("armor", 2), power("blast", 5, element="fire"))
    report = GAME.report(monster)
    assert [each.message for each in report.problems] == [
        "Te queda 1 punto. Sube un atributo o agrega un poder.",
        "¡Demasiado veloz! En un juego de 30 puntos, el máximo de Reflejos es 6.",
    ]
    assert report.derived[2].working == "7 + 2 de Armadura; 7 es (Fuerza 6 + Salud 8) ÷ 2"
    assert monster.powers[1].effect == "5d6 de daño de fuego a cualquier distancia"


def test_a_players_own_element_is_not_translated(spanish):
    (blast,) = island_monster((6, 5, 8, 1), power("blast", 2, element="Life")).powers
    assert blast.effect == "2d6 de daño de Life a cualquier distancia"


def test_what_is_remembered_serves_both_languages():
    foe = ring_of([BABOSA, BABOSA], 1).referee.contenders[0]

    def words():
        return damage_chances(foe, 1).line, str(island("volcano").name)

    assert words() == ("always hits; can't hurt it", "Volcano")
    with speaking(SPANISH):
        assert words() == ("siempre acierta; no le hace daño", "Volcán")


@pytest.mark.parametrize("name", sorted({*elements.BLASTS, *elements.ABSORBED, "drowning"}))
def test_the_rules_know_each_element_by_its_spanish_label(name, spanish):
    label = str(elements.label(name))
    assert elements.canonical(label) == elements.in_english(label) == name


@pytest.mark.parametrize("words", ["todo", "ataques físicos", "Energía", "fuego y hielo", "calor"])
def test_an_immunity_is_no_wider_for_being_in_spanish(words):
    assert not elements.may_be_immune_to(words)


def test_an_immunity_stops_its_element_in_either_language():
    assert elements.stops("el fuego", "fire")
    assert elements.stops("acid", "ÁCIDO")
    assert not elements.stops("fuego", "lava")


@pytest.mark.parametrize("text", [BLOCK, ROWS], ids=["block", "rows"])
@pytest.mark.parametrize("accents", [{}, str.maketrans("áéíñ", "aein")], ids=["typed", "bare"])
def test_spanish_is_read_while_english_is_spoken(text, accents):
    text = text.translate(accents).replace("ción", "cion" if accents else "ción")
    (monster,) = read(text)
    assert monster.changed(looks=BABOSA.looks) == BABOSA
    assert notes(text) == []


def test_every_label_that_spanish_pages_show_is_read_back(spanish):
    for number, starter in enumerate(GAME.starters):
        monster, origin, threat = starter.monster, [*Origin][number % 6], [*Threat][number % 3]
        scores = monster.attributes.scores
        lines = [monster.name, f"Origen: {origin.label}", f"Amenaza: {threat.label}"]
        lines += [", ".join(f"{SCORE_LABELS[name]} {score}" for name, score in scores.items())]
        lines += ["Poderes: " + "; ".join(map(power_in_words, monster.powers))]
        (back,) = read("\n".join(lines))
        assert (back.name, back.origins, back.threat) == (monster.name, (origin,), threat)
        assert (back.attributes, back.powers) == (monster.attributes, monster.powers)


@pytest.mark.parametrize(
    ("text", "powers"),
    [
        ("Ninguno", []),
        ("Rayo de fuego 5", [power("blast", 5, element="fire")]),
        ("Rayo 4 dados de hielo", [power("blast", 4, element="cold")]),
        ("Rayo 2 (patos de goma)", [power("blast", 2, element="patos de goma")]),
        ("aliento de fuego 5", [power("blast", 5, name="aliento de fuego", element="fire")]),
        ("Vuelo 9 pulgadas y Tunel nivel 2", [power("flying", 3), power("tunneling", 2)]),
        ("Cuerpo a cuerpo +4d6 (agarre)", [power("hand-to-hand", 2, action="grab")]),
        ("Cabezas extra (3 cabezas)", [power("extra-heads", 2)]),
        ("Inmune al ácido", [power("immunity", element="acid")]),
        (
            "Absorción 2 (calor, carga Rayo)",
            [power("absorption", 2, element="heat", feeds="blast")],
        ),
        ("Armadura 2; sin Vuelo", [power("armor", 2)]),
        ("Sin Blast 2", [power("blast", 2, name="Sin Blast")]),
    ],
)
def test_powers_are_read_as_people_write_them(text, powers):
    assert read_powers(text, island_monster((1, 1, 1, 1)).to_data(), Diagnostics()) == powers


def test_a_power_may_have_columns_of_its_own():
    heading = "Nombre,Fuerza,Reflejos,Salud,Mente,Poder 1,Nivel 1,Vuelo (pulgadas),Regeneración"
    (monster,) = read(f"{heading}\nRex,6,5,8,1,Armadura,2,6,sí\n")
    levels = [(each.kind, each.level) for each in monster.powers]
    assert levels == [("armor", 2), ("flying", 2), ("regeneration", 1)]


def test_the_reader_asks_and_refuses_in_spanish(spanish):
    scores = "Rex\nFuerza 6, Reflejos 5, Salud 8, Mente 1\nPoderes: "
    asked = question(scores + "Vuelo 6")
    assert asked.text == "¿De qué nivel es “Vuelo 6”?"
    assert asked.choices[1] == "Nivel 2 (6 pulgadas, 2 puntos)"
    assert "Vuelo no se cuenta en dados." in str(refusal(scores + "Vuelo 3d6"))


def test_an_attack_is_read_as_the_example_shows_it(spanish):
    assert read_attack(str(ATTACK_EXAMPLE)).element == "radiation"
    assert read_attack("Colmillos +4d6 agarre").action == "grab"


@pytest.mark.parametrize("name", ["text", "csv"])
def test_an_export_is_english_and_keeps_an_element_as_it_was_typed(name):
    monster = BABOSA.changed(powers=[power("blast", 6, name="Rayo Verde", element="fuego")])
    english = format_named(name).write([monster])
    with speaking(SPANISH):
        assert format_named(name).write([monster]) == english
    assert "“Rayo Verde”: Blast 6d6 (“fuego”)" in english.decode()
    assert read(english)[0].powers == monster.powers
