import math
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.monsters import island_monster, power
from webapp.games.monster_island.rules.actions import maneuvers_of, range_penalty
from webapp.games.monster_island.web.advice import advice_on
from webapp.games.registry import game_named, notices_for, report_on

GAME = game_named("monster-island")

COSTS = {
    "absorption": 2, "armor": 1, "blast": 1, "entangle": 1, "extra-heads": 5, "flying": 1,
    "hand-to-hand": 1, "immunity": 5, "leaping": 1, "regeneration": 2, "running": 1,
    "swimming": 1, "teleporting": 2, "tunneling": 1,
}  # fmt: skip

# Strength, Reflexes, Health, Mind | powers | points, Life, Evade, Toughness, Daze, Move
WORKED_BUILDS = {
    "snail": "6 5 8 1 | blast 6, armor 2, regeneration 1 | 30 40 15 9 9 7",
    "irradiated-giant": "8 5 7 3 | absorption 2, regeneration 1, running 1 | 30 35 15 8 10 9",
    "mantis": "8 6 6 3 | armor 2, leaping 3, hand-to-hand 1, hand-to-hand 1 | 30 30 16 9 9 6",
    "tentacled-horror": "8 4 7 2 | teleporting 3, blast 3 | 30 35 14 8 9 6",
    "turtle": "6 4 8 2 | blast 5, flying 1, armor 3, swimming 1 | 30 40 14 10 10 6",
    "fire-lizard": "8 5 8 2 | blast 6, swimming 1 | 30 40 15 8 10 7",
    "lava-being": "7 4 6 2 | immunity 1, blast 4, tunneling 2 | 30 30 14 7 8 5",
    "pterosaur": "6 5 7 2 | hand-to-hand 1, blast 6, flying 3 | 30 35 15 7 9 6",
    "centipede": "6 5 6 2 | armor 2, hand-to-hand 1, running 1, blast 5, swimming 2 "
    "| 30 30 15 8 8 9",
    "squid": "8 5 7 2 | hand-to-hand 1, immunity 1, swimming 2 | 30 35 15 8 9 6",
    "butterfly": "3 6 6 4 | entangle 4, blast 5, flying 2 | 30 30 16 5 10 6",
    "ape": "10 6 8 4 | leaping 2 | 30 40 16 9 12 7",
    "triceratops": "6 5 7 2 | armor 3, hand-to-hand 1, blast 5 | 29 35 15 10 9 6",
    "anaconda": "7 6 7 2 | hand-to-hand 1, hand-to-hand 1, armor 3, swimming 3 | 30 35 16 10 9 7",
    "slime": "8 4 6 1 | absorption 3, blast 5 | 30 30 14 7 7 5",
    "three-headed-dragon": "2 4 6 1 | extra-heads 2, blast 5, flying 2 | 30 30 14 4 7 5",
    "flying-robot": "6 6 7 4 | blast 5, flying 2 | 30 35 16 7 11 7",
    "techno-alien": "8 5 6 5 | blast 4, armor 2 | 30 30 15 9 11 6",
    "rocket-robot": "8 5 8 2 | blast 6, armor 1 | 30 40 15 9 10 7",
}


def worked(kind):
    scores, powers, numbers = WORKED_BUILDS[kind].split("|")
    bought = [power(*each.split()) for each in powers.split(",")]
    return island_monster(scores.split(), *bought), [int(each) for each in numbers.split()]


def numbers_of(monster):
    data = report_on(monster).to_data()
    derived = [data["derived"][key] for key in ("life", "evade", "toughness", "daze", "move")]
    return [data["budgets"]["points"]["spent"], *derived]


def problems(monster, severity):
    found = report_on(monster).problems
    return {each.field: each.message for each in found if each.severity == severity}


@pytest.mark.parametrize("kind", WORKED_BUILDS)
def test_worked_build(kind):
    monster, expected = worked(kind)
    assert numbers_of(monster) == expected


def test_the_starters_are_the_worked_builds_with_every_point_spent():
    assert [starter.key for starter in GAME.starters] == list(WORKED_BUILDS)
    for starter in GAME.starters:
        build, expected = worked(starter.key)
        assert starter.monster.attributes == build.attributes
        assert [each.kind for each in starter.monster.powers] == [p.kind for p in build.powers]
        assert numbers_of(starter.monster) == [30, *expected[1:]]
        assert problems(starter.monster, "warning") == problems(starter.monster, "error") == {}


scores = st.tuples(*[st.integers(1, 10)] * 4)
purchases = st.lists(st.tuples(st.sampled_from(sorted(COSTS)), st.integers(1, 9)), max_size=6).map(
    lambda bought: [(kind, 1 if kind == "immunity" else level) for kind, level in bought]
)


@given(scores, purchases, st.integers(1, 120))
def test_a_build_is_legal_exactly_when_it_keeps_to_the_pool_and_the_cap(scores, bought, pool):
    monster = island_monster(scores, *(power(*each) for each in bought), pool=pool)
    spent = sum(scores) + sum(COSTS[kind] * level for kind, level in bought)
    data = report_on(monster).to_data()
    assert data["budgets"]["points"] == {"pool": pool, "spent": spent, "left": pool - spent}
    assert data["legal"] == (spent <= pool and (pool > 30 or scores[1] <= 6))
    assert ("points" in problems(monster, "warning")) == (spent < pool)


@given(scores, purchases)
def test_derived_values_follow_their_formulas(scores, bought):
    strength, reflexes, health, mind = scores
    levels = {kind: sum(level for each, level in bought if each == kind) for kind in COSTS}
    monster = island_monster(scores, *(power(*each) for each in bought))
    assert report_on(monster).to_data()["derived"] == {
        "life": health * 5,
        "evade": reflexes + 10,
        "toughness": math.ceil((strength + health) / 2) + levels["armor"],
        "daze": health + mind,
        "move": math.ceil((reflexes + health) / 2) + 3 * levels["running"],
        "damage_dice": math.ceil(strength / 2),
        "action_system_strength": strength * 3 + 20,
    }


def test_a_surprise_is_legal_spends_every_point_and_varies():
    monsters = [GAME.surprise(Random(seed)) for seed in range(150)]
    for monster in monsters:
        assert numbers_of(monster)[0] == 30
        assert problems(monster, "warning") == problems(monster, "error") == {}
    assert len({monster.looks.body for monster in monsters}) >= 10


@pytest.mark.parametrize(
    ("reflexes", "fields", "message"),
    [
        (7, {}, "Too fast! Reflexes stops at 6 in a 30-point game."),
        (7, {"pool": 31}, None),
        (8, {"reflexes_cap": 8}, None),
        (5, {"pool": 45, "reflexes_cap": 4}, "Too fast! Reflexes stops at 4 at this table."),
        (11, {"pool": 45}, "Too much! Reflexes stops at 10."),
        (0, {}, "Too low! Reflexes must be at least 1."),
    ],
)
def test_reflexes_cap(reflexes, fields, message):
    monster = island_monster((5, reflexes, 5, 1), **fields)
    assert problems(monster, "error").get("attributes.reflexes") == message


@pytest.mark.parametrize(
    ("powers", "severity", "field"),
    [
        ([power("immunity", element="Heat")], "error", "powers[0].element"),
        ([power("immunity", element="cold")], "error", "powers[0].element"),
        ([power("immunity", element="all energy")], "error", "powers[0].element"),
        ([power("immunity", element="Physical attacks")], "error", "powers[0].element"),
        ([power("immunity", 2, element="lava")], "error", "powers[0].level"),
        ([power("absorption", element="punches")], "error", "powers[0].element"),
        ([power("absorption", element="heat", feeds="blast")], "warning", "powers[0].feeds"),
        (
            [power("immunity", element="lightning"), power("immunity", element="electricity")],
            "warning",
            "powers[1].element",
        ),
        ([power("blast")], "warning", "powers[0].element"),
        ([power("armor", element="fire")], "warning", "powers[0].element"),
        ([power("leaping")], "hint", "powers[0].level"),
        ([power("swimming")], "hint", "powers[0].level"),
    ],
)
def test_a_problem_with_a_power_names_its_field(powers, severity, field):
    assert field in problems(island_monster((1, 1, 1, 1), *powers), severity)


def test_sound_choices_raise_no_problem():
    monster = island_monster(
        (2, 2, 2, 1),
        power("immunity", element="lava"),
        power("immunity", element="fire"),
        power("immunity", element="drowning"),
        power("leaping", 2),
        power("swimming"),
        power("absorption", element="heat", feeds="blast"),
        power("blast", 3, element="Custard"),
    )
    assert report_on(monster).problems == ()


def test_each_action_has_this_monsters_roll_and_damage():
    monster = island_monster(
        (7, 5, 6, 2),
        power("hand-to-hand", 1, action="strike"),
        power("hand-to-hand", 2, action="strike"),
        power("hand-to-hand", 1, action="ram"),
        power("blast", 3),
        power("entangle", 2),
    )
    assert {each.key: (each.to_hit, each.dice) for each in maneuvers_of(monster)} == {
        "strike": (5, 10), "grab": (3, 4), "piledriver": (3, 5), "ram": (3, 7), "shove": (3, 0),
        "trip": (5, 0), "throw": (5, 4), "blast": (5, 3), "entangle": (5, 2), "block": (7, 0),
    }  # fmt: skip
    rolls = {roll.label: roll.expression for roll in report_on(monster).rolls}
    assert (rolls["Initiative"], rolls["Escape a grab"], rolls["Alliance"]) == (
        "1d6+2", "4d6", "3d6+2",
    )  # fmt: skip


def test_range_penalty():
    inches = (0, 5, 5.5, 6, 10, 11, 15, 16, 20, 21, 25, 26)
    assert [range_penalty(each) for each in inches] == [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5]


def test_a_power_says_what_its_level_does():
    monster = island_monster((1, 1, 1, 1), power("flying", 3), power("extra-heads", 2))
    assert [each.effect for each in monster.powers] == [
        "Fly 9 inches",
        "3 heads, so 3 attacks a turn",
    ]


@pytest.mark.parametrize(
    ("scores", "attribute", "words", "gains"),
    [
        ((6, 5, 8, 1), "strength", "Bargain!", {"damage_dice": 1, "toughness": 1}),
        ((7, 5, 8, 1), "strength", "changes nothing by itself", {}),
        ((7, 5, 8, 1), "health", "One more gives", {"life": 5, "daze": 1}),
        ((6, 6, 8, 1), "reflexes", "can't go any higher", {}),
    ],
)
def test_advice_says_what_the_next_point_buys(scores, attribute, words, gains):
    advice = advice_on(island_monster(scores))[attribute]
    assert words in advice.next_point
    assert {each.key: each.amount for each in advice.gains} == gains
    assert advice.bargain == (words == "Bargain!")


def test_mixed_pools_get_a_notice():
    assert notices_for([island_monster(), island_monster()]) == []
    assert "30 and 45 points" in notices_for([island_monster(), island_monster(pool=45)])[0]
