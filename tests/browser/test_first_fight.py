"""From an empty site to a first win, on a phone, by doing only what the screen says."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import assert_accessible, button
from tests.browser.fighting import tap

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
MOST_TAPS = 40


@pytest.fixture
def child(open_page, site):
    page = open_page(site, SMALL_PHONE)
    page.goto("/")
    page.get_by_role("link", name="Play now").click()
    page.get_by_role("link", name="Teach me!").click()
    return page


def obey_the_coach(page):
    """Press its button, or roll the dice that it asks for. Return the ideas that it brought in."""
    coach, skip, ideas = page.get_by_role("region", name="Coach"), button(page, "Skip"), []
    for _ in range(MOST_TAPS):
        if skip.is_visible():
            skip.dispatch_event("click")  # a real tap would wait, if the show ended just then
        if page.get_by_role("heading", name="wins!").count():
            return ideas
        ideas += coach.locator("p > b").first.all_inner_texts()
        said = coach.inner_text()
        if "Tap" in said:  # every die of this child's shows a 4
            key = button(page, str(4 * int(re.search(r"Roll (\d+) di", said)[1])))
        else:
            key = coach.get_by_role("button").last
        expect(key).to_be_in_viewport(ratio=1)
        tap(page, key)
    pytest.fail(f"No win after {ideas}")


def test_a_child_learns_on_the_map_and_goes_on_to_the_ladder(child):
    button(child, "On this screen").click()
    expect(child.get_by_role("region", name="Coach")).to_contain_text("You are Cinderchomp")
    assert_accessible(child)
    ideas = obey_the_coach(child)
    assert ideas[1:6] == ["Attack!", "Do you hit?", "A hit! Now damage", "A new turn", "Your power"]
    expect(child.get_by_role("heading", name="Cinderchomp wins!")).to_be_visible()
    expect(child.get_by_role("link", name="Print my prize")).to_be_visible()

    child.get_by_role("link", name="Next foe").click()
    assert_accessible(child)
    button(child, "Fight!").click()
    expect(child.get_by_role("button", name="End my go")).to_be_in_viewport(ratio=1)
    tap(child, button(child, "Send the coach away"))
    expect(child.get_by_role("region", name="Coach")).to_have_count(0)


def test_a_child_learns_on_the_kitchen_table(child):
    child.get_by_role("link", name="With real dice").click()
    expect(child.get_by_role("main")).to_contain_text("6 dice")
    button(child, "Ready!").click()
    expect(child.get_by_role("region", name="Coach")).to_contain_text("Move your toy")
    assert "Your power" in obey_the_coach(child)
    expect(child.get_by_role("heading", name="Cinderchomp wins!")).to_be_visible()
