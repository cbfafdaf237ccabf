from playwright.sync_api import expect

from tests.browser.chromium import assert_accessible, button
from tests.monsters import island_monster


def test_a_word_opens_over_the_wizard_and_gives_the_focus_back(site, phone):
    phone.goto(f"/monsters/{site.add(island_monster((4, 5, 8, 1)))}/build/attributes")
    address, health = phone.url, phone.get_by_role("link", name="Health")
    expect(phone.locator(".sparring .exact").first).to_be_hidden()
    health.dblclick()
    card = phone.get_by_role("dialog", name="Health")
    assert_accessible(phone)
    card.get_by_role("link", name="Life").tap()
    expect(phone.get_by_role("dialog", name="Life")).to_contain_text("Health × 5")
    phone.keyboard.press("Shift+Tab")
    expect(button(phone, "Got it")).to_be_focused()
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(health).to_be_focused()
    assert phone.url == address


def test_without_a_script_a_word_opens_in_another_tab(open_page, site):
    phone = open_page(site, java_script_enabled=False)
    phone.goto("/learn/hit")
    with phone.expect_popup() as opened:
        phone.get_by_role("link", name="Evade").tap()
    expect(opened.value.locator(":target")).to_contain_text("Reflexes + 10")


def test_a_lesson_is_accessible_in_the_dark(open_page, site):
    phone = open_page(site, color_scheme="dark")
    phone.goto("/learn/damage")
    assert_accessible(phone)
