"""An old tablet shows a page long before its scripts run. What is done meanwhile still counts."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.fighting import start_fight
from tests.sites import stored
from tests.web.fights.ringside import APE, SNAIL


@contextmanager
def before_script(page, name, address):
    """Open a page, and hold back one script, and so all those after it, until the block ends."""
    script, held = f"**/js/{name}.js*", []
    page.route(script, lambda route: held.append(route), times=1)
    with page.expect_request(script):
        page.goto(address, wait_until="commit")
    page.wait_for_function("() => document.readyState === 'interactive'")
    yield
    held[0].continue_()


def test_the_wizard_saves_what_was_typed(site, phone, slugmaw):
    monster_id = site.add(slugmaw)
    with (
        phone.expect_response(lambda answer: answer.request.method == "POST"),
        before_script(phone, "wizard", f"/monsters/{monster_id}/build/dossier"),
    ):
        phone.get_by_label("Notes").fill("Fears salt.")
    assert stored(site.app, monster_id).notes == "Fears salt."


def test_a_worksheet_adds_up_and_stops_a_huge_photo(phone, tmp_path):
    huge = tmp_path / "drawing.jpg"
    with before_script(phone, "worksheet", "/worksheet"):
        for score, value in {"Strength": 8, "Reflexes": 5, "Health": 8, "Mind": 2}.items():
            phone.get_by_label(score, exact=True).fill(str(value))
        photo = phone.get_by_label("A photo of just the drawing")
        huge.write_bytes(bytes(int(photo.get_attribute("data-most-bytes")) + 1))
        photo.set_input_files(huge)
    expect(phone.locator("#entry-sums")).to_contain_text("23/30")
    expect(phone.locator("#photo-notes")).to_have_text(photo.get_attribute("data-too-big"))
    expect(photo).to_have_value("")


def test_the_dice_show_the_chosen_monster_and_the_typed_odds(site, phone, slugmaw):
    site.add(slugmaw)
    with before_script(phone, "dice", "/dice"):
        phone.get_by_label("Monster", exact=True).select_option(label="Slugmaw")
        phone.get_by_label("Dice", exact=True).fill("4d6")
    expect(phone.get_by_role("group", name="Acid Spit")).to_be_visible()
    expect(phone.locator("#odds-answer")).to_contain_text("Average 14, from 4 to 24")


def test_whoever_chose_to_play_the_computer_gets_a_map(phone):
    with before_script(phone, "fight-line-up", f"/fights?monster={APE}&monster={SNAIL}"):
        phone.get_by_label("Computer plays").nth(1).tap()
    expect(phone.locator("#map-name")).to_have_text("Volcano")


def test_an_attacks_odds_follow_its_ticked_boxes(site, phone, slugmaw):
    start_fight(phone, [site.add(slugmaw), site.add(slugmaw)])
    with before_script(phone, "fight", phone.url):
        phone.locator("[data-offer=strike]").tap()
        phone.locator("[open]").get_by_label("From behind?").tap()
    expect(phone.locator("[open] output")).to_contain_text("hits 5 times in 6")  # 8 or more


def test_a_place_on_the_map_is_named(phone):
    start_fight(phone, [APE, APE], map="volcano")
    me = phone.locator(".figure.acting").get_attribute("data-seat")
    with before_script(phone, "map", phone.url):
        phone.locator(f"[for=hand-{me}]:visible").last.tap()
        place = phone.locator(".places input:visible").first
        place.tap()
    expect(phone.locator("[data-choice]:visible")).to_contain_text(place.get_attribute("value"))
