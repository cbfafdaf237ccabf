import re
from random import Random

import pytest

from tests.fights import random_fight, ring_of
from tests.island_fights import STARTERS, plain
from tests.monsters import island_monster, power
from tests.sites import words
from webapp.art.icons import icon_for
from webapp.games.monster_island.document import SCORE_LABELS
from webapp.games.monster_island.fight import MOVES
from webapp.games.monster_island.rules import elements
from webapp.games.monster_island.rules.actions import Action
from webapp.games.monster_island.rules.islands import MEANINGS, OPEN
from webapp.games.monster_island.rules.powers import Kind
from webapp.games.monster_island.rules.profile import FORMULAS
from webapp.games.monster_island.web.reference import reference
from webapp.i18n import speaking
from webapp.i18n.languages import language_for


def the_rules_keys():
    """Those in the rules' tables, and those that the scoreboard shows in a fight."""
    keys = {*Action, *Kind, *MOVES, *SCORE_LABELS, *MEANINGS.keys() - {OPEN}}
    keys |= {key for key, formula in FORMULAS.items() if formula.label}
    line_up = [STARTERS["slime"], STARTERS["butterfly"], plain(power("blast"), power("blast"))]
    for _, view in random_fight(ring_of(line_up, 1), Random(1), 40, overruling=0.3):
        for fighter in view.fighters:
            keys |= {each.key for each in (*fighter.gauges, *fighter.conditions)}
    # These three are listed only while they last.
    return keys | {"offended", "activity", "power-up", "blast-2"}


def test_every_word_of_the_rules_has_an_entry_and_a_picture():
    keys = the_rules_keys()
    assert {"dazed", "held-by-1", "charge-0", "go-flying", "lava"} <= keys
    assert {key for key in keys if not reference().get(key)} == set()
    keys |= {entry.key for entry in reference()}
    keys |= {*elements.BLASTS, *elements.ABSORBED, *elements.IMMUNITIES}
    assert {key for key in keys if not icon_for(key)} == set()


def test_no_key_has_two_entries_and_each_leads_to_real_ones():
    keys = [key for entry in reference() for key in (entry.key, *entry.also)]
    assert len(keys) == len(set(keys))
    assert {key for entry in reference() for key in entry.see} <= set(keys)


@pytest.mark.parametrize(
    ("key", "said"),
    [
        ("grab", "−2 to hit"),
        ("piledriver", "Damage dice, and 1 more die. It knocks the foe down."),
        ("ram", "at least 3 inches"),
        (
            "shove",
            "It does no damage. It knocks the foe down. It goes this many inches: Strength ÷ 2",
        ),
        ("block", "Roll 3 dice and add your Reflexes and 2 more."),
        ("blast", "It can’t be blocked."),
        ("teleporting", "Each level costs 2 points. At level 1: Teleport 3 inches."),
        ("immunity", "It costs 5 points."),
        ("talk", "14 or more"),
        ("geyser", "On 1 to 3 it erupts for 6d6"),
        ("quicksand", "over 15. Attacks on you get +2"),
        ("toughness", "(Strength + Health) ÷ 2 + Armor"),
        ("range", "The first 5 inches are free."),
    ],
)
def test_an_entry_has_the_books_numbers(key, said):
    assert said in " ".join(reference().get(key).details)


def test_each_reader_has_the_reference_in_their_own_language():
    assert reference().get("trip").gist == "Sweep a foe off its feet."
    with speaking(language_for("es")):
        assert reference().get("trip").gist == "Haz tropezar a un rival."


def test_next_leads_from_why_they_fight_to_a_first_fight(me):
    pages = [me.get("/learn")]
    while found := re.search(r'href="([^"]+)">Next', pages[-1].text):
        pages.append(me.get(found[1]))
    story = " ".join(map(words, pages))
    assert len(pages) == 7
    assert "they fight for the crown" in words(pages[0])
    # The fire lizard has Reflexes 5 and four dice, and the ape Evade 16 and Toughness 9.
    faces = [re.findall(r'aria-label="d6: (\d)"', page.text) for page in pages]
    to_hit, damage = ([int(face) for face in thrown] for thrown in faces if thrown)
    assert (len(to_hit), len(damage)) == (3, 4)
    assert sum(to_hit) + 5 >= 16
    assert f"+ 5 Reflexes = {sum(to_hit) + 5} Your foe’s Evade is 16." in story
    assert f"− 9 = {sum(damage) - 9}" in story
    assert {"/play", "/play/first", "/learn/words"} <= set(
        re.findall('href="(.+?)"', pages[-1].text)
    )
    assert me.get("/learn/nothing").status_code == 404


def test_the_home_page_leads_to_learning_and_playing(me):
    assert {"/learn", "/play"} <= set(re.findall('href="(.+?)"', me.get("/").text))


@pytest.mark.parametrize("page", ["", "/build/attributes", "/build/powers", "/build/review"])
def test_words_lead_to_their_entries_and_are_in_no_button(me, page):
    monster_id = me.add(island_monster((4, 5, 8, 1), power("blast", name="<i>Zap</i>")))
    html = me.get(f"/monsters/{monster_id}{page}").text
    asked = set(re.findall(r'href="/learn/words#(.+?)"', html))
    assert asked
    assert asked <= set(re.findall(r'<article id="(.+?)"', me.get("/learn/words").text))
    controls = re.findall(r"(?s)<(button|label|summary)\b(.*?)</\1>", html)
    assert not any("<a " in inside for _, inside in controls)
    assert "<i>" not in html


@pytest.mark.parametrize("page", ["", "/build/review"])
def test_a_finished_monster_leads_with_fight_and_print(me, page):
    text = words(me.get(f"/monsters/{me.add(island_monster((8, 6, 8, 8)))}{page}"))
    order = ("Pick a fight", "Print the sheet", "Legal", "Roll its dice", "Other formats")
    assert sorted(order, key=text.index) == list(order)
