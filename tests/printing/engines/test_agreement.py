"""Every layout of every game comes out the same from both engines."""

import pytest

from tests.paper import assert_engines_agree
from webapp.games.registry import GAMES, game_named
from webapp.printing.engines import Engine
from webapp.printing.job import Job
from webapp.printing.options import Layout, PrintOptions

# A pack is only the other layouts, one after another.
LAYOUTS = [layout for layout in Layout if layout is not Layout.PACK]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("key", GAMES)
def test_a_layout(key, layout):
    game = game_named(key)
    if layout is Layout.BATTLEFIELD and not game.printables().pieces:
        pytest.skip("This game has no battlefield.")
    if layout is Layout.WORKSHEET and not game.printables().worksheet:
        pytest.skip("This game has no worksheet.")
    if layout is Layout.FIRST_GAME and not game.printables().first_rules:
        pytest.skip("Its first game has only sheets and figures.")
    options = PrintOptions(layout=layout, fillable=True, mat_pages=1)
    assert_engines_agree(Job.of([game.mascot.monster], options))


@pytest.mark.parametrize("layout", ["sheet", "half"])
@pytest.mark.parametrize("key", GAMES)
def test_a_blank_sheet(key, layout):
    options = PrintOptions(layout=layout, paper="a4", fillable=True)
    assert_engines_agree(Job.blank(game_named(key), options))


def test_letters_that_no_font_has(slugmaw):
    job = Job.of([slugmaw.changed(notes="Ящер \U000e1234 大 🦖 ☢ ไทย\u200b")], PrintOptions())
    assert job.pdf(engine=Engine.WEASYPRINT).warnings == job.pdf(engine=Engine.PLUTOPRINT).warnings
