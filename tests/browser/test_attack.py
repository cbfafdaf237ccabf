from playwright.sync_api import expect

from tests.browser.chromium import assert_accessible
from tests.browser.fighting import start_fight, tap
from tests.monsters import island_monster, power


def test_an_attack_is_resolved_on_a_phone_and_survives_a_reload(site, phone, slugmaw):
    phone.goto(f"/dice?monster={site.add(slugmaw)}")
    phone.get_by_role("link", name="A whole attack").tap()
    phone.get_by_label("Target", exact=True).select_option(label="Gloopgullet")
    phone.get_by_label("Blast: Acid Spit").check()
    expect(phone.locator("#chance")).to_contain_text("hits 5 times in 8")
    phone.get_by_label("Inches away").fill("7")
    expect(phone.locator("#chance")).to_contain_text("hits 1 time in 2")

    phone.get_by_role("button", name="Attack!").tap()
    outcome = phone.locator("#outcome")
    expect(outcome).to_contain_text("− 1 range")
    told = outcome.text_content()
    phone.reload()
    expect(outcome).to_have_text(told)

    phone.get_by_text("I rolled real dice").tap()
    phone.get_by_label("To-hit dice").fill("11")
    phone.get_by_label("Damage or trap dice").fill("19")
    phone.get_by_role("button", name="Attack!").tap()
    expect(outcome).to_contain_text("−10 Life")
    expect(outcome).to_contain_text("is dazed")
    assert_accessible(phone)


def test_a_phone_can_type_and_step_part_of_an_inch(site, phone):
    ref = site.add(island_monster((6, 5, 8, 10), power("blast", element="acid")))
    phone.goto(f"/dice/attack?monster={ref}&action=blast")
    expect(phone.get_by_label("Inches away")).to_have_attribute("inputmode", "decimal")

    start_fight(phone, [ref, "monster-island.ape"])
    phone.locator('[data-offer="blast"]').click()
    sheet = phone.locator("#moves [open] > .sheet")
    box = sheet.locator('[name="q-inches"]')
    expect(box).to_have_attribute("inputmode", "decimal")
    less = {"7,5": "6,5", "0.5": "0"}
    more = {"7.5": "8.5", "7 1/2": "8 1/2", "1/2": "1 1/2", "199.5": "200", "far": "1", "9½": "10½"}
    for typed, stepped in (less | more).items():
        box.fill(typed)
        sheet.get_by_role("button", name=f"{'Less' if typed in less else 'More'}: How many").tap()
        expect(box).to_have_value(stepped)
    tap(phone, sheet.get_by_role("button", name="Go!"))
    expect(phone.locator("#news")).to_contain_text("− 2 range")
