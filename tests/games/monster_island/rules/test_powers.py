"""What every power must have. A new entry of `Kind` is tested here at once."""

from pathlib import Path
from random import Random

import pytest

from tests.island_fights import Table, plain
from webapp.games.monster_island import GAME
from webapp.games.monster_island.rules import surprise
from webapp.games.monster_island.rules.actions import Contender
from webapp.games.monster_island.rules.powers import MOVEMENTS, WALKING, Kind, Power

MANUAL = Path(__file__).parents[4] / "docs/games/monster-island.md"


@pytest.mark.parametrize("kind", Kind)
def test_a_power_changes_how_a_monster_fights(kind):
    changed = vars(Contender(plain(Power.as_bought(kind)))) != vars(Contender(plain()))
    assert changed, f"{kind} does nothing. Give it a formula, a maneuver or a part in Contender."


@pytest.mark.parametrize("kind", Kind)
def test_a_power_is_in_the_manual(kind):
    is_listed = f"`{kind}`" in MANUAL.read_text("utf-8")
    assert is_listed, f"Add `{kind}` to the kinds in {MANUAL.name}."


@pytest.mark.parametrize("form", [form for form in MOVEMENTS if form != WALKING])
def test_a_form_of_movement_can_be_used_and_is_on_the_sheet(form):
    monster = plain(Power.read({"kind": form, "level": 2}))
    assert "6 inches" in Table(monster, plain()).do("move", how=form).step.lines[0].text
    key, verb, inches, note = GAME.printables().sheet_of(monster).moves[-1]
    assert (key, verb, inches, bool(note)) == (form, MOVEMENTS[form].verb, 6, True)


def kinds_in_surprises():
    monsters = [GAME.surprise(Random(seed)) for seed in range(150)]
    assert all(each.severity == "hint" for m in monsters for each in GAME.problems(m))
    return {power.kind for monster in monsters for power in monster.powers}


def test_every_power_turns_up_in_surprises():
    assert kinds_in_surprises() == set(Kind)


def test_so_does_one_that_no_creature_names(monkeypatch):
    ideas = surprise._ideas()
    monkeypatch.setattr(surprise, "_ideas", lambda: ideas.changed(creatures=ideas.creatures[:1]))
    assert {Kind.TELEPORTING, Kind.ABSORPTION} <= kinds_in_surprises()
