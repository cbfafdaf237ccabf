"""The game in another language: what is translated, what stays, and what is read."""

from io import BytesIO
from random import Random

import pytest
from pypdf import PdfWriter

from tests import pdfs
from tests.kaiju import GAME, STARTERS, kaiju
from tests.kaiju_fights import Fight
from webapp.art.drawing import looks_of
from webapp.core.fight.moves import Step
from webapp.exchange.reading import examine, read_monsters
from webapp.exchange.writing import FORMATS
from webapp.games.savage_kaiju.paper import sheet_of
from webapp.games.savage_kaiju.rules.catalogue import built_in
from webapp.games.savage_kaiju.rules.editing import read_attack
from webapp.games.savage_kaiju.rules.entries import Kind
from webapp.games.savage_kaiju.rules.traits import TRAITS, Rank, label_of
from webapp.games.savage_kaiju.rules.words import need_in_english, need_worded, worded
from webapp.games.savage_kaiju.text import spanish
from webapp.i18n import speaking
from webapp.i18n.languages import language_named
from webapp.printing.job import print_pdf
from webapp.printing.options import PrintOptions

SPANISH = language_named("es")
BLOCK = """Zampón
Origen: Arma biológica
Rango: Experimentado
Atributos: Agilidad d8, Astucia d4, Espiritu d6, Fuerza d12+16, Vigor d10
Habilidades: Atletismo d6, Pelear d8, Conocimientos generales d4
Paso: 6; Parada: 6; Dureza: 57 (34)
Desventajas: Fobia (Mayor, ratones), Tozuda
Ventajas: Mandíbula de hierro
Capacidades especiales:
• Armadura +34
• Tamaño 16 (Gigantesco)
• Mordisco: Colmillos enormes. Hacen un d4 más que una pata.
• Vuelo: Paso 12.
• Resistencia ambiental (Frío)
• Baba verde
"""
ENGLISH_BLOCK = """Zampón
Origin: Bioweapon
Rank: Seasoned
Attributes: Agility d8, Smarts d4, Spirit d6, Strength d12+16, Vigor d10
Skills: Athletics d6, Fighting d8, Common Knowledge d4
Pace: 6; Parry: 6; Toughness: 57 (34)
Hindrances: Phobia (Major, ratones), Stubborn
Edges: Iron Jaw
Special Abilities:
• Armor +34
• Size 16 (Gargantuan)
• Bite
• Flight: Paso 12.
• Environmental Resistance (Cold)
• Baba verde
"""


def read(text):
    (finding,) = examine(text.encode())
    return finding.monster


def test_a_spanish_stat_block_gives_the_kaiju_that_its_english_does():
    monster = read(ENGLISH_BLOCK)
    assert (monster.advances, monster.abilities[1].name) == (4, "Fast Flight")
    assert read(BLOCK) == monster
    with speaking(SPANISH):
        assert read(BLOCK) == read(ENGLISH_BLOCK) == monster


def test_a_spanish_foe_keeps_its_numbers_and_its_attacks():
    foe = read(
        "Cangrejo\nComodín\nAtributos: Agilidad d6, Astucia d4, Espíritu d8, Fuerza d12+2, Vigor d8"
        "\nHabilidades: Pelear d8\nPaso: 4; Parada: 6; Dureza: 14 (4)\nVentajas: Ninguna\n"
        "Capacidades especiales:\n• Tamaño 4\n• Pinzas: FUE+d8, PA 2.\n"
    )
    given = {"size": 4, "pace": 4, "toughness": 14, "armor": 4, "wild_card": True}
    assert given.items() <= foe.given.items()
    (claws,) = foe.catalogue.abilities
    assert (claws.name, claws.damage, claws.ap, foe.edges) == ("Pinzas", "Str+d8", 2, ())


def test_a_spreadsheet_with_the_spanish_sheets_labels_is_read():
    headings = "Nombre,Origen,Rango,Agilidad,Astucia,Espíritu,Fuerza,Vigor,Pelear,Capacidades"
    cells = "Zampón,Deidad viviente,Veteranía,d8,d4,d6,d12+16,d10,d10,Garras,Lentitud (Mayor)"
    (monster,) = read_monsters(f"{headings},Desventajas\n{cells}\n".encode())
    assert (monster.origin, monster.advances, monster.skills.fighting) == ("Living god", 8, "d10")
    assert monster.abilities[0].name == "Claws"
    assert monster.hindrances[0].to_data() == {"name": "Slow", "severity": "major"}


def test_every_name_that_is_shown_is_read_back():
    with speaking(SPANISH):
        for kind in Kind:
            for entry in built_in().of(kind):
                assert spanish.pick_in_english(str(worded(kind, entry.name)), kind) == entry.name
                assert all(need_in_english(need_worded(need)) == need for need in entry.needs)
        assert all(spanish.rank_named(str(rank.label)) is rank for rank in Rank)
        shown = {trait: str(label_of(trait)).lower() for trait in TRAITS}
        assert shown == spanish.ATTRIBUTES | spanish.SKILLS | {"vigor": "vigor"}
        example = read_attack(str(GAME.attack_example))
        assert (example.damage, example.ap, example.text) == ("4d12", 20, "")


def test_a_sheet_translates_the_catalogue_and_nothing_of_the_players():
    monster = kaiju(
        origin="Water",
        motivation="Nesting",
        abilities=["Bite", "Quick", "Environmental Weakness (Cold)"],
        hindrances=[{"name": "Phobia", "choice": "Cold", "note": "Crunchy."}],
        catalogue={"abilities": [{"name": "Quick", "text": "Weapons"}]},
    )
    with speaking(SPANISH):
        sheet = sheet_of(monster)
        picks = {str(label): str(it.text) for each in sheet.lists.values() for label, it in each}
        assert [str(fact) for _label, fact in sheet.facts] == ["Water", "Anidar", "Principiante"]
    assert list(picks) == ["Mordisco", "Quick", "Debilidad ambiental (Frío)", "Fobia (Menor, Cold)"]
    assert (picks["Quick"], picks["Fobia (Menor, Cold)"]) == ("Weapons", "Crunchy.")


@pytest.mark.parametrize("seed", range(2))
def test_a_seed_gives_the_same_build_under_another_name(seed):
    english = GAME.surprise(Random(seed))
    with speaking(SPANISH):
        other = GAME.surprise(Random(seed))
    assert other.name != english.name
    assert other.changed(name=english.name) == english
    assert looks_of(other) == looks_of(english)


def test_only_the_starters_words_change_and_their_stat_blocks_stay_english():
    written = FORMATS["txt"].write(STARTERS)
    with speaking(SPANISH):
        assert FORMATS["txt"].write(STARTERS) == written
        others = [each.monster for each in GAME.starters]
    for other, english in zip(others, STARTERS, strict=True):
        assert other.notes != english.notes
        assert other.changed(name=english.name, notes=english.notes) == english
        assert looks_of(other) == looks_of(english)


@pytest.mark.parametrize(("layout", "pages"), [("sheet", 4), ("half", 2)])
def test_the_starters_fit_their_pages_and_are_read_back_from_them(layout, pages):
    with speaking(SPANISH):
        monsters = [each.monster for each in GAME.starters]
        pdf = print_pdf(monsters, PrintOptions.read({"layout": layout})).pdf
    assert "Vuelo rápido" in pdfs.reader(pdf).pages[-1].extract_text()
    assert len(pdfs.pages(pdf)) == pages
    bare, file = PdfWriter(), BytesIO()
    bare.append(pdfs.reader(pdf))  # the pages, without the monster file
    bare.write(file)
    assert list(read_monsters(file.getvalue())) == [each.changed(looks={}) for each in monsters]


def army_fight():
    fight = Fight()
    steps = [fight.step]
    fight.play("add-army", kind="tank", count=2)
    steps.append(fight.step)
    fight.play("add-foe", name="Jet")
    steps.append(fight.step)
    fight.play("deal-damage", 20, target=3)
    return fight, [each.to_data() for each in (*steps, fight.step)]


def test_the_army_the_buildings_and_the_cards_are_stored_once_for_every_reader():
    fight, stored = army_fight()
    with speaking(SPANISH):
        assert army_fight()[1] == stored
        steps = [Step.read(each, fight.ring.referee.phrases) for each in stored]
        names = [str(each.name) for each in fight.view.fighters[2:]]
    assert names == ["Fila de casas", "Torre de oficinas", "Tanque", "Tanque 2", "Jet"]
    told = [line.text for step in steps for line in step.lines]
    assert "Rex: As de picas; Foe: 2 de tréboles." in told
    assert "¡Algo golpea a Torre de oficinas!" in told
    assert steps[-1].rolls[0].who == "Máster"


def test_a_small_foe_that_keeps_the_suggested_name_is_translated():
    fight = Fight()
    with speaking(SPANISH):
        fight.play("add-foe", name="Tanque")
        assert str(fight.view.fighters[-1].name) == "Tanque"
    assert str(fight.view.fighters[-1].name) == "Tank"
