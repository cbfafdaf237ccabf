"""Cards and rosters of games whose numbers are nothing like Monster Island's."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests import pdfs
from tests.art.photos import block
from tests.monsters import island_monster
from tests.paper import assert_fits_the_paper, printed
from webapp.core.report import Stat, Summary
from webapp.games.registry import all_games, game_of
from webapp.printing.layouts import glance

LINE = "H 40, D 12, Soak 6, bite 3d10 with a grab"


class Wordy:
    title = "Wordy Game"

    def summary(self, monster):
        names = ("Agility", "Smarts", "Spirit", "Strength", "Vigor", "Luck")
        return Summary("", tuple((name, "d12+17") for name in names), ())

    def printables(self):
        return SimpleNamespace(icons_of=lambda monster: {})

    def report(self, monster):
        stats = (Stat("line", "Line", LINE), Stat("toughness", "Toughness", "49 (20)"))
        return replace(game_of(monster).report(monster), derived=stats)


@pytest.mark.parametrize("layout", ["card", "roster"])
def test_long_values_are_all_there_beside_another_games(layout, slugmaw, monkeypatch):
    wordy = island_monster(name="Wordy", picture=block(50, 60))
    monkeypatch.setattr(glance, "game_of", lambda each: Wordy() if each is wordy else game_of(each))
    pdf = printed([wordy, slugmaw], layout, paper="a4")
    (text,) = pdfs.page_texts(pdf)
    assert text.split().count("d12+17") == 6
    assert all(words in text for words in (LINE, "49 (20)", "Wordy Game", "Acid Spit"))
    assert_fits_the_paper(pdf, "a4")


@pytest.mark.parametrize("layout", ["figures", "card", "roster"])
def test_one_job_may_mix_every_game(layout):
    monsters = [game.starters[0].monster for game in all_games()]
    pdf = printed(monsters, layout)
    letters = "".join(char["text"] for page in pdfs.pages(pdf) for char in page.chars)
    assert all(pdfs.squeezed(each.title) in pdfs.squeezed(letters) for each in monsters)
    assert_fits_the_paper(pdf, "letter")
