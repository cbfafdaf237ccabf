from playwright.sync_api import expect

from tests.browser.chromium import assert_accessible, button
from tests.monsters import island_monster


def test_a_change_of_language_keeps_the_page_and_what_was_typed(phone, site):
    phone.goto("/tables?system=monster-island")
    phone.get_by_label("What is the table called?").fill("Los Rex")
    button(phone, "Español").click()
    expect(phone.get_by_label("¿Cómo se llama la mesa?")).to_have_value("Los Rex")
    assert phone.url.endswith("/tables?system=monster-island")
    assert_accessible(phone)

    phone.goto(f"/monsters/{site.add(island_monster())}/build")
    step = phone.url
    phone.locator("#name").fill("Zog")
    button(phone, "English").click()
    expect(phone.locator("html")).to_have_attribute("lang", "en")
    expect(phone.locator("#name")).to_have_value("Zog")
    assert phone.url == step


def test_the_dice_pages_script_speaks_the_pages_language(open_page, site):
    phone = open_page(site, locale="es-MX")
    phone.goto("/dice?roll=2d6")
    phone.get_by_text("Guarda tu última tirada como favorita").click()
    phone.get_by_label("Su nombre").fill("{dice} $&")
    button(phone, "Guardar").click()
    expect(phone.get_by_text("Guardaste {dice} $&.")).to_be_visible()
