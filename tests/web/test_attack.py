import pytest

from tests.forms import form_fields
from tests.monsters import island_monster, power
from tests.sites import words

SNAIL, SLIME, ROBOT = (f"monster-island.{key}" for key in ("snail", "slime", "flying-robot"))


def attack(me, **arguments):
    return me.get("/dice/attack", query_string={"monster": SNAIL, "target": SNAIL, **arguments})


def test_the_chance_comes_first(me):
    # Reflexes 5 against Evade 15 needs 10 or more on 3d6: 135 in 216, which is 5 in 8.
    page = words(attack(me))
    assert "hits 5 times in 8" in page
    assert "To hit:" not in page


def test_real_dice_go_through_range_bonuses_toughness_and_absorption(me):
    # 9 + 6 Reflexes − 2 for 10.5″ − 1 for the air + 2 = 14, which is the slime's Evade.
    chosen = {"action": "blast", "inches": "10,5", "across_air": "on", "advantages": "behind"}
    typed = {"hit_roll": "9", "damage_roll": "15", "seed": "1"}
    page = words(attack(me, monster=ROBOT, target=SLIME, **chosen, **typed))
    assert "= 14, against Evade 14" in page
    assert "15 − 7 Toughness − 3 Absorption leaves 5 Life lost" in page
    assert "Miss!" in words(attack(me, monster=ROBOT, target=SLIME, **chosen, hit_roll=8, seed=1))


def test_stored_dice_go_only_into_the_attack_that_they_feed(me):
    # The slime's Absorption feeds its 5d6 Blast, and not its 4d6 Strike.
    sixes = {"monster": SLIME, "boost": "3", "hit_roll": "18", "seed": "1"}
    assert attack(me, action="blast", damage_roll="48", **sixes).status_code == 200
    assert attack(me, action="strike", damage_roll="25", **sixes).status_code == 422
    assert "boost" not in form_fields(attack(me, monster=SLIME, action="strike"), "attack")


def test_a_seed_tells_the_same_story_again(me):
    assert words(attack(me, seed="abc")) == words(attack(me, seed="abc"))
    assert len({words(attack(me, seed=seed)) for seed in "123456"}) > 1


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("inches", "far"),
        ("inches", "-3"),
        ("boost", "2.5"),
        ("boost", "4"),  # the slime's Absorption is level 3
        ("hit_roll", "19"),
        ("damage_roll", "1"),
    ],
)
def test_a_slip_is_shown_beside_its_field_as_typed(me, field, typed):
    fields = {"action": "blast", "hit_roll": "18", "seed": "1", field: typed}
    response = attack(me, monster=SLIME, **fields)
    assert response.status_code == 422
    assert form_fields(response, "attack")[field] == [typed]
    assert f"“{typed}”" in response.text.partition(f'id="{field}-notes"')[2][:200]


def test_the_wizard_shows_what_points_buy(me):
    # The typical starter has Reflexes 5, Evade 15 and Toughness 8; 2d6 pass 8 by a mean of 20/36.
    monster_id = me.add(island_monster((4, 5, 8, 1), power("armor", 30), pool=60))
    page = words(me.get(f"/monsters/{monster_id}/build/attributes"))
    # They pass it 10 times in 36, so just over one Strike in six does harm.
    assert f"Strike Long shot hits 62.5% {135 / 216 * 20 / 36:.1f} Life a try" in page
    assert "Its Strike No chance hits 62.5% 0.0 Life a try" in page


def test_the_wizard_says_what_one_more_point_gives(me):
    page = words(me.get(f"/monsters/{me.add(island_monster((4, 6, 8, 1)))}/build/attributes"))
    assert "Bargain! One more gives +1 Toughness +1 Damage Reflexes" in page
    assert "It can't go any higher. Health" in page
    assert "One more gives +5 Life +1 Toughness +1 Daze +1 Move Mind" in page
    assert "hit. One more gives +1 Daze" in page


@pytest.mark.parametrize(
    ("damage", "told", "untold"), [(5, "is dazed", "is out"), (6, "is out!", "daze")]
)
def test_a_monster_with_no_life_left_is_out_and_not_dazed(me, damage, told, untold):
    # Life 5, Toughness 1 and Daze 2, against the 4d6 of the snail's Piledriver.
    weakling = me.add(island_monster((1, 1, 1, 1)))
    rolls = {"hit_roll": 18, "damage_roll": damage, "seed": 1}
    page = words(attack(me, target=weakling, action="piledriver", **rolls))
    story = page.partition("To hit:")[2].partition("Attack!")[0]
    assert (told in story, untold in story) == (True, False)
    assert ("knocked down" in story) == (told == "is dazed")


def test_the_chance_to_daze_leaves_out_the_hits_that_end_the_fight(me):
    # The snail's Strike hits Evade 11 in 206 of 216. Its 3d6 daze on 4 or 5, and 6 takes all Life.
    page = words(attack(me, target=me.add(island_monster((1, 1, 1, 1)))))
    assert f"{206 / 216 * 9 / 216:.0%} to daze; {(206 / 216) ** 2:.0%} to knock out" in page
