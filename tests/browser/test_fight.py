import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, arrive, assert_accessible
from tests.browser.fighting import offers, play, set_gauge, start_fight, tap, type_roll, undo
from tests.monsters import island_monster
from tests.sites import Person
from tests.web.fights.ringside import APE, SNAIL
from tests.web.fights.siege import lay_siege
from webapp.core.fields import NAME_LIMIT


@pytest.fixture(autouse=True)
def _same_luck(monkeypatch):
    monkeypatch.setattr("webapp.web.fights.line_up.new_seed", lambda: 7)


def scores(page):
    return page.locator("#board .fighter > details > summary").all_inner_texts()


def test_three_monsters_fight_to_the_end_on_a_phone(site, phone):
    names = [f"{name} the Very Long in the Name" for name in ("Ada", "Bo", "Cy")]
    for name in names:
        site.add(island_monster((12, 5, 3, 2), name=name))
    phone.goto("/fights")
    for name in (*names[:2], "Thumpus", names[2]):
        phone.get_by_role("button", name=f"Add {name}", exact=True).tap()
    expect(phone.locator("#tally")).to_contain_text("4 in the ring")
    phone.get_by_role("button", name="Take out Thumpus").tap()
    expect(phone.locator("#tally")).to_contain_text("3 in the ring")
    assert_accessible(phone)
    phone.get_by_role("button", name="Fight!").tap()
    arrive(phone.locator("#fighter-2", has_text="Cy"))
    assert_accessible(phone)
    assert phone.locator("#clock").bounding_box()["height"] < 60

    phone.locator("[data-offer=strike]").tap()
    expect(phone.locator("[open] output")).to_contain_text("hits 5 times in 8")  # 10 or more
    phone.locator("[open]").get_by_label("From behind?").tap()
    expect(phone.locator("[open] output")).to_contain_text("hits 5 times in 6")  # 8 or more
    assert_accessible(phone)
    phone.keyboard.press("Escape")

    at_the_start = scores(phone)
    play(phone, "strike")
    undo(phone)
    assert scores(phone) == at_the_start

    for taps in range(60):
        if phone.locator(".ending").count():
            break
        for offer in phone.locator("#moves > div > .offers .offer").all():
            expect(offer).to_be_in_viewport(ratio=0.99)
        play(phone, next((key for key in ("take-hit", "strike") if key in offers(phone)), None))
        if taps == 1:
            midway = scores(phone)
            phone.reload()
            assert scores(phone) == midway
    expect(phone.locator("#prompt")).to_contain_text("wins!")
    expect(phone.locator(".crowned")).to_have_count(1)
    expect(phone.locator(".fighter.out")).to_have_count(2)
    assert_accessible(phone)
    phone.get_by_role("button", name="Rematch").tap()
    expect(phone.locator(".fighter.out")).to_have_count(0)


def test_teams_a_latecomer_and_a_leaver(phone):
    phone.goto(f"/fights?monster={APE}&monster={SNAIL}&monster={APE}")
    phone.get_by_text("Teams", exact=True).tap()
    for name in ("Thumpus", "Gloopgullet"):
        phone.get_by_label(f"{name}'s side").select_option("red")
    assert_accessible(phone)
    phone.get_by_role("button", name="Fight!").tap()
    expect(phone.locator(".tag.side-red")).to_have_count(2)

    phone.get_by_text("Options").tap()
    phone.get_by_role("link", name="Add a latecomer").tap()
    phone.get_by_role("button", name="Add Gloopgullet").tap()
    phone.get_by_label("Purple team").check()
    assert_accessible(phone)
    phone.get_by_role("button", name="Join!").tap()
    expect(phone.locator("#fighter-3 .tags")).to_have_text("Purple team")
    assert_accessible(phone)

    for seat in (2, 3):
        expect(phone.locator(".ending")).to_have_count(0)
        fighter = phone.locator(f"#fighter-{seat}")
        fighter.locator("summary").first.tap()
        tap(phone, fighter.get_by_role("button", name="Leave the fight"))
        expect(fighter.locator(".tags")).to_contain_text("Left")
    expect(phone.locator("#prompt")).to_have_text("Thumpus and Gloopgullet win together!")
    undo(phone)
    expect(phone.locator(".ending")).to_have_count(0)


def test_phones_at_a_table_keep_in_step_and_a_double_tap_acts_once(shared_site, open_page):
    host = Person(shared_site.app)
    table = host.start_table()
    host.post(f"/tables/{table}/controls", {"anyone_moves": "yes", "anyone_overrules": "yes"})
    join = host.links(f"/tables/{table}/settings")[0]
    phone, screen = open_page(shared_site), open_page(shared_site, DESKTOP, color_scheme="dark")
    for page in (phone, screen):
        page.goto(join)
    screen.goto(f"/fights?table={table}")
    phone.goto(f"/fights?table={table}&monster={SNAIL}&monster={APE}")
    phone.get_by_role("button", name="Fight!").tap()
    screen.get_by_role("link", name="Gloopgullet vs Thumpus").click()
    expect(screen.locator("#board")).to_be_visible()
    assert_accessible(screen)

    for life in (30, 20):
        set_gauge(phone, 0, "Life", life)
    expect(screen.locator("#fighter-0 > details > summary")).to_contain_text("20/40")
    phone.get_by_role("button", name="Undo").dblclick(delay=60)
    expect(screen.locator("#fighter-0 > details > summary")).to_contain_text("30/40")

    phone.context.set_offline(True)
    phone.locator("[data-offer=end]").tap()
    expect(phone.locator("#offline")).to_contain_text("can’t reach")
    phone.context.set_offline(False)
    set_gauge(screen, 1, "Life", 0)
    expect(phone.locator("#fighter-0 > details > summary")).to_contain_text("30/40")
    phone.get_by_role("button", name="Rematch").tap()
    expect(screen.locator("#fighter-1 > details > summary")).to_contain_text("40/40")
    expect(phone).to_have_url(screen.url)


def test_solo_play_with_real_dice_needs_no_javascript(site, open_page):
    page = open_page(site, PHONE, java_script_enabled=False, reduced_motion="reduce")
    page.goto(f"/fights?monster={APE}")
    page.get_by_role("button", name="Add Gloopgullet").click()
    page.get_by_label("Computer plays Gloopgullet").check()
    page.get_by_label("Real dice").check()
    page.get_by_role("button", name="Fight!").click()
    type_roll(page, 6)
    play(page, "strike", behind=True)
    expect(page.locator("#prompt")).to_have_text("Thumpus, roll 3 dice!")
    type_roll(page, 3)
    expect(page.locator("#news")).to_contain_text("Thumpus")
    page.locator("#story summary", has_text="Turn 1").click()
    expect(page.get_by_text("Thumpus: rolled 6 + 4 Mind = 10.")).to_be_visible()
    undo(page)
    expect(page.locator("#prompt")).to_have_text("Thumpus's go!")


def test_another_kind_of_game_fits_the_same_page(site, phone, monkeypatch):
    lay_siege(monkeypatch)
    longest_name = site.add(island_monster(name="W" * NAME_LIMIT))
    start_fight(phone, [longest_name, APE], real_dice=True, hero="Ann")
    assert_accessible(phone)
    type_roll(phone, "Red joker")
    play(phone, "volley", cry="Charge!")
    type_roll(phone, 2, 6, 5)
    expect(phone.locator("#news")).to_contain_text("Charge! The gate takes 6.")
    play(phone, "smash")
    tap(phone, phone.get_by_role("button", name="Roll this one for me"))
    set_gauge(phone, 1, "Heart STR", 3)
    expect(phone.locator("#fighter-1 .part").nth(1)).to_contain_text("STR 3")
    assert_accessible(phone)


def test_the_simulator_answers_after_its_pages_have_loaded(site, phone):
    host = Person(site.app)
    table = host.start_table()
    clumsy = host.add(island_monster((8, 4, 8, 6), name="Clumsy"), table)
    host.add(island_monster((1, 1, 2, 1), name="Wimp"), table)
    host.add(island_monster((8, 4, 8, 6), name="Twin"), table)
    phone.goto(f"/tables/{table}")
    phone.get_by_role("link", name="Is it fair?").tap()
    expect(phone.locator(".verdict")).to_contain_text("Not yet.")
    phone.get_by_text("Show who beats whom").tap()
    expect(phone.locator(".chart")).to_contain_text("Very likely", use_inner_text=True)
    expect(phone.locator(".chart")).not_to_contain_text("%", use_inner_text=True)
    assert_accessible(phone)
    phone.get_by_role("link", name="Clumsy beat Wimp").tap()
    expect(phone.locator(".verdict")).to_contain_text("Lopsided!")
    expect(phone.locator("#answer")).not_to_contain_text("%", use_inner_text=True)
    phone.get_by_role("link", name="Show the numbers").tap()
    expect(phone.locator(".standings")).to_contain_text("% ±", use_inner_text=True)
    assert_accessible(phone)

    phone.goto(f"/monsters/{clumsy}/build/review")
    phone.locator("#toughness").scroll_into_view_if_needed()
    tip = phone.get_by_role("button", name="Do it Spend a point on Reflexes")
    expect(tip).to_be_visible()
    assert_accessible(phone)
    tip.tap()
    expect(phone.locator(".flash")).to_contain_text("Done!")
