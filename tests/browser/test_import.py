import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, arrive, assert_accessible
from tests.monsters import CASES
from webapp.exchange.reading import read_monsters

ROSTER = "Name,Str,Ref,Health,Mind,Powers\nZap,6,6,7,4,Blast 4; Flying 6\nBlob,lots,1,1,1,"
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_choose_drop_answer_mend_save_and_export(phone):
    phone.goto("/import")
    assert_accessible(phone)
    phone.get_by_label("Choose files").set_input_files(CASES / "club-roster.csv")
    arrive(phone.get_by_role("status").filter(has_text="3 monsters are ready"))
    phone.get_by_label("Keep Mudgon").uncheck()
    phone.evaluate(DROP, ROSTER)
    expect(phone.get_by_role("status")).to_contain_text("2 things need your help")
    assert_accessible(phone)

    phone.get_by_role("button", name="6 inches").tap()
    expect(phone.get_by_text("Fly 6 inches")).to_have_count(2)
    phone.get_by_role("link", name="Mend the text").tap()
    phone.locator("textarea:target").fill(ROSTER.replace("lots", "9"))
    phone.get_by_role("button", name="Read it again").tap()
    expect(phone.get_by_role("status")).to_contain_text("5 monsters are ready")
    phone.get_by_role("button", name="Save to my monsters").tap()
    expect(phone.get_by_text("4 monsters are here!")).to_be_visible()

    phone.goto("/export")
    assert_accessible(phone)
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Excel").tap()
    names = {monster.name for monster in read_monsters(download.value.path().read_bytes())}
    assert names == {"Crèmezaur", "Boltron", "Zap", "Blob"}


def test_pasting_works_without_javascript(open_page, site):
    page = open_page(site, DESKTOP, java_script_enabled=False)
    page.goto("/import")
    page.get_by_label("Or paste").fill((CASES / "stat-block.txt").read_text(encoding="utf-8"))
    page.get_by_role("button", name="See what’s inside").click()
    expect(page.get_by_text("Leap 9 inches")).to_be_visible()
    page.get_by_role("button", name="Save to my monsters").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("SNIPPERON")


@pytest.mark.parametrize("scripts", [True, False])
def test_back_after_saving_never_asks_to_send_the_form_again(open_page, site, scripts):
    page = open_page(site, java_script_enabled=scripts)
    page.goto("/import")
    page.get_by_label("Or paste").fill((CASES / "stat-block.txt").read_text(encoding="utf-8"))
    page.get_by_role("button", name="See what’s inside").click()
    page.get_by_role("button", name="Save to my monsters").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("SNIPPERON")
    page.go_back()
    expect(page.locator("#import")).to_be_visible()


def test_a_guess_is_changed_with_a_tap_and_an_update_shows_what_differs(phone):
    answers = CASES / "pasted" / "form-answers.csv"
    phone.goto("/import")
    phone.get_by_label("Choose files").set_input_files(answers)
    phone.get_by_role("button", name="Save to my monsters").tap()
    expect(phone.get_by_text("2 monsters are here!")).to_be_visible()

    phone.goto("/import")
    phone.get_by_label("Choose files").set_input_files(answers)
    alien = phone.get_by_role("group", name="Space").get_by_role("button", name="Alien")
    alien.tap()
    expect(alien).to_have_attribute("aria-pressed", "true")
    expect(alien).to_be_in_viewport()
    expect(phone.locator(".changes ins")).to_have_text("Now: Alien")
    assert_accessible(phone)
    phone.get_by_role("button", name="Save to my monsters").tap()
    expect(phone.get_by_text("We updated 1 monster.")).to_be_visible()
