"""The worksheet, and the pack for a first game."""

import pytest

from tests import pdfs
from tests.paper import assert_fits_the_paper, printed
from webapp.errors import Refusal


def missing_from(pdf, *phrases):
    text = pdfs.squeezed(pdfs.text(pdf))
    return [each for each in phrases if pdfs.squeezed(each) not in text]


def circles_on(page):
    """Those to cross off are the big ones, above the attributes."""
    round_ones = (each for each in page.curves if abs(each["width"] - each["height"]) < 0.1)
    (below,) = page.search("ATTRIBUTES")
    return sum(9 < each["width"] < 16 and each["bottom"] < below["top"] for each in round_ones)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_one_page_has_the_budget_the_prices_the_limits_and_the_sums(paper):
    pdf = printed([], "worksheet", paper=paper)
    (page,) = pdfs.pages(pdf)
    assert_fits_the_paper(pdf, paper)
    assert circles_on(page) == 30
    assert not missing_from(
        pdf,
        "Hit harder. 1 2 3 4 5 6 7 8 9 10",
        "Hit and dodge. 1 2 3 4 5 6 Health",
        "Blast 1 point = 1d6",
        "Hand-to-Hand Attack 1 point = +2d6",
        "Extra Heads 5 points",
        "Regeneration 2 points",
        "Immunity 5 points Pick",
        'Teleporting 2 points = 3"',
        "Health × 5 = Life",
        "Reflexes + 10 = Evade",
        "( Strength + Health ) ÷ 2 + Armor = Toughness",
        "( Reflexes + Health ) ÷ 2 + ( Running × 3 ) = Move",
    )


def test_it_follows_the_pool_of_any_monsters_and_carries_none_of_them(slugmaw):
    pdf = printed([slugmaw.changed(pool=45)], "worksheet")
    assert circles_on(pdfs.pages(pdf)[0]) == 45
    assert not missing_from(pdf, "Hit and dodge. 1 2 3 4 5 6 7 8 9 10")
    assert not pdfs.reader(pdf).attachments


def test_a_game_without_one_is_refused():
    with pytest.raises(Refusal, match="only for Monster Island"):
        printed([], "worksheet", game="gss")


def test_a_first_game_has_one_page_of_rules_then_sheets_and_figures(slugmaw):
    pdf = printed([slugmaw], "first-game")
    tops = [(title, page) for depth, title, page in pdfs.bookmarks(pdf) if not depth]
    assert tops == [("Your first fight", 0), ("Record sheet", 1), ("Fold-up figures", 2)]
    assert not missing_from(pdf, "Roll 3 dice", "16 beats Evade 14", "The foe loses 7 Life")
