from tests.monsters import island_monster, power
from webapp.games.monster_island.paper.sheet import blank_sheet, sheet_of


def rows(sheet):
    return {row.label: (row.to_hit, row.damage) for row in sheet.actions}


def test_each_action_has_this_monsters_numbers():
    claws, web = power("hand-to-hand", action="grab"), power("entangle", 4, name="Web")
    assert rows(sheet_of(island_monster((7, 1, 6, 3), claws, web))) == {
        "Strike": ("3d6 + 1", "4d6"),
        "Grab": ("3d6 − 1", "6d6"),
        "Piledriver": ("3d6 − 1", "5d6"),
        "Ram": ("3d6 − 1", "5d6"),
        "Shove": ("3d6 − 1", ""),
        "Trip": ("3d6 + 1", ""),
        "Throw": ("3d6 + 1", "4d6"),
        "Entangle: Web": ("3d6 + 1", "4d6"),
        "Block": ("3d6 + 3", ""),
    }


def test_movement_adds_up_powers_bought_twice():
    powers = power("flying", 1), power("flying", 2), power("running", 1)
    moves = sheet_of(island_monster((6, 5, 8, 1), *powers)).moves
    assert [(verb, inches) for _, verb, inches, _ in moves] == [("Walk", 10), ("Fly", 9)]


def test_boxes_are_only_for_what_the_monster_can_do():
    soaks = power("absorption", 2, element="heat"), power("absorption", 3, element="acid")
    sheet = sheet_of(island_monster((6, 5, 8, 1), *soaks))
    assert sheet.energy == (("Stored energy (heat)", 2), ("Stored energy (acid)", 3))
    assert "Blast recharging" not in dict(sheet.conditions)


def test_extra_heads_attack_more_often():
    sheet = sheet_of(island_monster((2, 4, 6, 1), power("extra-heads", 2)))
    assert "attack 3 times" in sheet.turn


def test_the_range_table_is_the_rules():
    assert blank_sheet().ranges == (
        ("0–5″", "0"),
        ("6–10″", "−1"),
        ("11–15″", "−2"),
        ("16–20″", "−3"),
        ("21–25″", "−4"),
    )


def test_a_blank_sheet_has_all_ten_actions_as_formulas():
    actions = rows(blank_sheet())
    assert len(actions) == 10
    assert actions["Ram"] == ("3d6 + Ref − 2", "Yours + 1d6")
