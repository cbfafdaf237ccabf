from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.chromium import DESKTOP, PHONE, assert_accessible, button
from tests.sites import stored


def tap(page, name, times=1):
    for _ in range(times):
        button(page, name).tap()


def step(page, title):
    page.locator("#trail").get_by_role("button", name=title).tap()
    page.wait_for_url(f"**/{title.lower()}")


def expect_numbers(page, **numbers):
    for key, number in numbers.items():
        expect(page.locator(f"#stat-{key} summary b")).to_have_text(str(number))


def build_the_snails_body(page):
    page.goto("/")
    tap(page, "Build a monster")
    page.get_by_label("Name").fill("Slugmaw")
    page.get_by_label("Mutated beast").tap()
    step(page, "Attributes")


def give_the_snail_its_powers(page):
    step(page, "Powers")
    for power in ("Blast", "Armor", "Regeneration"):
        page.get_by_role("button", name=f"Add {power}").tap()
        expect(page.get_by_role("heading", name=power)).to_be_visible()
    page.get_by_role("button", name="acid").tap()
    tap(page, "More Blast", 5)
    tap(page, "More Armor")


def test_a_child_builds_the_snail_by_tapping(phone):
    build_the_snails_body(phone)
    phone.evaluate("window.samePage = true")
    tap(phone, "More Strength")
    tap(phone, "More Reflexes", 3)
    expect(phone.get_by_text("Too fast! Reflexes stops at 6 in a 30-point game.")).to_be_visible()
    tap(phone, "Less Reflexes", 2)
    tap(phone, "More Health", 3)
    tap(phone, "Less Mind")
    expect_numbers(phone, life=40, evade=15, toughness=7, daze=9, move=7, damage_dice="3d6")
    expect(phone.locator("#dashboard")).to_be_in_viewport(ratio=1)
    assert phone.evaluate("window.samePage")

    phone.reload()
    expect(phone.get_by_label("Health", exact=True)).to_have_value("8")
    give_the_snail_its_powers(phone)
    budget = phone.locator(".budget")
    expect(budget).to_have_text("0 points left")
    tap(phone, "More Regeneration")
    expect(budget).to_have_text("2 points over")
    tap(phone, "Less Regeneration")
    expect(budget).to_have_text("0 points left")
    phone.locator("#stat-toughness summary").tap()
    expect(phone.get_by_text("+ 2 Armor")).to_be_visible()

    phone.go_back()
    expect_numbers(phone, toughness=9)
    step(phone, "Review")
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Print the sheet").tap()
    sheet = pdfs.text(Path(download.value.path()).read_bytes())
    for words in ("slugmaw", "3d6+5", "6d6", "7+2armor"):
        assert words in "".join(sheet.lower().split())


def test_the_wizard_works_without_javascript(site, open_page):
    page = open_page(site, java_script_enabled=False)
    build_the_snails_body(page)
    for name, score in {"Strength": "6", "Reflexes": "5", "Health": "8"}.items():
        page.get_by_label(name, exact=True).fill(score)
    tap(page, "Less Mind")
    give_the_snail_its_powers(page)
    expect(page.locator(".budget")).to_have_text("0 points left")
    expect_numbers(page, life=40, evade=15, toughness=9, daze=9, move=7)


def test_typing_outlasts_a_lost_connection_and_cleared_cookies(site, phone, slugmaw):
    monster_id = site.add(slugmaw)
    phone.goto(f"/monsters/{monster_id}/build/dossier")
    phone.context.set_offline(True)
    phone.get_by_label("Its story").press_sequentially("It came by night. ")
    expect(phone.get_by_text("Not saved yet")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.get_by_text("Not saved yet")).to_be_hidden()
    expect(phone.get_by_label("Its story")).to_have_value("It came by night. ")
    assert stored(site.app, monster_id).history == "It came by night."

    phone.context.clear_cookies()
    phone.get_by_label("Notes").fill("Fears salt.")
    tap(phone, "Try again")
    expect(phone.get_by_label("Notes")).to_have_value("Fears salt.")


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_axe_finds_nothing(shared_site, open_page, device, scheme):
    page = open_page(shared_site, device, color_scheme=scheme)
    page.goto("/tables")
    button(page, "Start the table").click()
    page.wait_for_url("**/tables/*")
    table = page.url
    button(page, "Surprise me").click()
    page.wait_for_url("**/review")
    monster = page.url.removesuffix("/build/review")
    page.goto(f"{monster}/build/powers")
    page.get_by_role("button", name="Add Absorption").click()
    expect(page.locator(".budget")).to_have_text("2 points over")
    steps = ("concept", "attributes", "powers", "looks", "dossier", "review")
    for address in (
        *("/", "/games", "/starters", "/monsters", "/monsters?bin=1", "/keep", "/tables", "/lost"),
        *(table, f"{table}/settings", monster, f"{monster}/versions", f"{monster}/share"),
        *(f"{monster}/build/{slug}" for slug in steps),
    ):
        page.goto(address)
        assert_accessible(page)
