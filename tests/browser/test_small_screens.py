"""Every page on the narrowest phone, upright and sideways, with the longest names."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.fighting import start_fight, tap
from tests.browser.tour import (
    FLAWS,
    blanks,
    every_path,
    game_night,
    home_link,
    keeper_of,
    own_paths,
)
from tests.monsters import island_monster
from webapp.core.fields import NAME_LIMIT
from webapp.games.registry import all_games

SCREENS = {"upright": {"width": 320, "height": 568}, "sideways": {"width": 568, "height": 320}}
LONG = "W" * NAME_LIMIT

LINES_CUT = """() => [...document.querySelectorAll("#said, .rolls")].flatMap((box) => {
  const edge = box.getBoundingClientRect().bottom;
  return [...box.querySelectorAll("li")].filter((line) => {
    const { top, bottom } = line.getBoundingClientRect();
    return top < edge - 1 && bottom > edge + 1;
  }).map((line) => line.textContent);
})"""


@pytest.fixture(params=SCREENS)
def screen(request, open_page, shared_site):
    """The phone of whoever runs a shared site."""
    page = open_page(shared_site, PHONE | {"viewport": SCREENS[request.param]})
    page.emulate_media(reduced_motion="reduce")
    page.goto(home_link(shared_site))
    page.get_by_role("main").get_by_role("button").click()
    return page


@pytest.fixture
def host(shared_site):
    return keeper_of(shared_site)


def flaws_of(page, paths):
    found = {}
    for path in paths:
        page.goto(path)
        page.evaluate("document.querySelectorAll('.fold').forEach((each) => (each.open = true))")
        if flaws := page.evaluate(FLAWS):
            found[path] = flaws
    return found


def test_every_page_fits(screen, host, slugmaw):
    nights = {game.key: game_night(host, game, LONG) for game in all_games()}
    ids = blanks(host, nights, slugmaw.changed(name=LONG))
    paths = (path for path in every_path(ids) if not path.startswith("/print.pdf"))
    pages = [path for path in paths if 'class="masthead"' in text_of(host, path)]
    assert len(pages) > 50
    assert flaws_of(screen, pages) == {}


def text_of(person, path):
    with person.get(path) as response:
        return response.text if response.mimetype == "text/html" else ""


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_each_games_own_pages_fit(screen, host, game):
    assert flaws_of(screen, own_paths(game, game_night(host, game, LONG))) == {}


@pytest.mark.parametrize("spent", [False, True])
def test_a_stepper_stays_under_the_finger_and_the_points_stay_in_view(screen, host, spent):
    monster = host.add(island_monster((6, 3, 8, 3), pool=20 - spent))
    screen.goto(f"/monsters/{monster}/build/attributes")
    for score in ("strength", "mind"):
        for way in ("less", "more") if spent else ("more", "less"):
            button = screen.locator(f"#attributes-{score}-{way}")
            button.scroll_into_view_if_needed()
            before, left = button.bounding_box()["y"], screen.locator(".budgets").inner_text()
            button.dispatch_event("click")
            expect(screen.locator(".budgets")).not_to_have_text(left, use_inner_text=True)
            assert button.bounding_box()["y"] == pytest.approx(before, abs=1)
            expect(screen.locator(".budgets")).to_be_in_viewport(ratio=1)


def test_the_news_is_never_cut_in_the_middle_of_a_line(screen):
    start_fight(screen, ["monster-island.snail", "monster-island.ape"] * 6)
    for _ in range(3):
        assert screen.evaluate(LINES_CUT) == []
        tap(screen, screen.locator("[data-offer=end]"))
    start_fight(screen, ["monster-island.snail", "monster-island.ape"] * 6)
    screen.get_by_role("button", name="Show all").tap()
    screen.locator(".rolls li").last.scroll_into_view_if_needed()
    assert screen.locator(".rolls").evaluate("box => box.scrollHeight <= box.clientHeight")
