"""A page that follows other phones keeps what is being typed, and says when it is cut off."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import Site, button
from tests.browser.fighting import set_gauge, start_fight, tap
from tests.sites import Person

PAIR = ["monster-island.snail", "monster-island.ape"]

NOTE_REVISIONS = """() => { window.revisions = []; new MutationObserver(() => {
  revisions.push(Number(clock.dataset.follow.split("=").pop()));
}).observe(clock, { attributeFilter: ["data-follow"] }); }"""


@pytest.fixture
def other(open_page, site, phone):
    start_fight(phone, PAIR)
    (other := open_page(site)).goto(phone.url)
    return other


def life_box(page):
    return page.locator("#fighter-0").get_by_label("Life", exact=True)


def assert_life(page, seat, life):
    expect(page.locator(f"#fighter-{seat} .gauge b").first).to_have_text(str(life))


def test_a_number_being_typed_outlasts_another_phones_move(phone, other):
    phone.locator("#fighter-0 > details > summary").tap()
    life_box(phone).fill("7")
    set_gauge(other, 1, "Life", 21)
    assert_life(phone, 1, 21)
    tap(phone, phone.get_by_role("button", name="Set Life"))
    assert_life(other, 0, 7)


def test_set_just_too_late_keeps_the_number_for_another_tap(phone, other):
    phone.route("**/*?seen=*", lambda route: route.fulfill(status=204))
    phone.locator("#fighter-0 > details > summary").tap()
    life_box(phone).fill("7")
    set_gauge(other, 1, "Life", 21)
    tap(phone, phone.get_by_role("button", name="Set Life"))
    expect(phone.get_by_text("didn't count")).to_be_in_viewport()
    tap(phone, phone.get_by_role("button", name="Set Life"))
    assert_life(other, 0, 7)


def test_a_number_that_was_given_up_does_not_linger(phone, other):
    phone.locator("#fighter-0 > details > summary").tap()
    life_box(phone).fill("7")
    set_gauge(other, 0, "Life", 21)
    assert_life(phone, 0, 21)
    phone.keyboard.press("Escape")
    expect(life_box(phone)).to_have_value("21")


def test_a_half_answered_attack_outlasts_an_overruling(phone, other):
    phone.locator("summary[data-offer=strike]").tap()
    sheet = phone.locator("#moves [open] > .sheet")
    sheet.get_by_role("checkbox").first.check()
    set_gauge(other, 1, "Life", 21)
    assert_life(phone, 1, 21)
    expect(sheet.get_by_role("checkbox").first).to_be_checked()


def test_a_slow_answer_to_a_tap_does_not_turn_the_fight_back(phone, other):
    held = []
    phone.route("**/move", lambda route: held.append((route, route.fetch())))
    phone.evaluate(NOTE_REVISIONS)
    phone.locator("[data-offer=end]").tap()
    expect(button(other, "Undo")).to_be_enabled()
    set_gauge(other, 1, "Life", 21)
    for _ in range(3):  # the first may have left too soon, and the last shows that one came back
        phone.wait_for_event("request", lambda request: "?seen=" in request.url)
    [(route, response)] = held
    route.fulfill(response=response)
    expect(phone.locator(".sending")).to_have_count(0)
    assert_life(phone, 1, 21)
    revisions = phone.evaluate("revisions")
    assert revisions == sorted(revisions)


def test_a_refused_tap_keeps_the_sound_switch(phone):
    start_fight(phone, PAIR, map="volcano")
    phone.locator("#fighter-0 > details > summary").tap()
    life_box(phone).fill("lots")
    button(phone, "Set Life").tap()
    expect(phone.get_by_text("Use a whole number")).to_be_visible()
    expect(button(phone, "Sound")).to_be_visible()


def test_a_follower_is_told_while_the_server_is_away_and_no_longer(phone, other):
    phone.context.set_offline(True)
    expect(phone.get_by_text("can’t reach")).to_be_in_viewport()
    phone.context.set_offline(False)
    expect(phone.get_by_text("can’t reach")).to_be_hidden()


def test_an_open_table_page_takes_its_new_name_and_rules(site, phone):
    host = Person(site.app)
    phone.goto(path := f"/tables/{host.start_table()}")
    host.post(f"{path}/settings", {"name": "Night owls", "pool": "45"})
    expect(phone.get_by_role("heading", level=1)).to_have_text("Night owls")
    expect(phone.get_by_text("Points for each monster: 45")).to_be_visible()
    expect(phone).to_have_title("Night owls · Stompsheet")


def test_two_ports_of_one_computer_keep_their_own_monsters(open_page, shared_site, tmp_path):
    phone = open_page(shared_site)
    with Site(tmp_path / "second", SHARED=True) as second:
        for each in (shared_site, second):
            phone.goto(each.url)
            phone.get_by_role("button", name="Surprise me").dblclick()
            phone.wait_for_url("**/review")
        for each in (shared_site, second):
            phone.goto(f"{each.url}/monsters")
            expect(phone.locator(".monster-card")).to_have_count(1)
