from pathlib import Path

from playwright.sync_api import expect

from tests import pdfs
from tests.browser.chromium import DESKTOP, assert_accessible
from tests.browser.fighting import play, start_fight, type_roll
from tests.kaiju import kaiju


def tap(page, name, times=1):
    for _ in range(times):
        page.get_by_role("button", name=name, exact=True).locator("visible=true").first.click()
        expect(page.locator("#wizard")).not_to_have_attribute("aria-busy", "true")


def go(page, step):
    assert_accessible(page)
    page.get_by_role("button", name=f"Next: {step}").click()
    page.wait_for_load_state()


def test_a_child_builds_rolls_and_prints_a_kaiju(site, phone):
    ref = site.add(kaiju())
    phone.goto(f"/monsters/{ref}/build")
    phone.get_by_label("Name", exact=True).fill("Żółwzor")
    tap(phone, "Living god")
    go(phone, "Body")
    tap(phone, "Flight")
    phone.get_by_text("Hard to hurt").click()
    tap(phone, "One more Armor +2", 2)
    expect(phone.locator("#stat-toughness b").first).to_have_text("57 (34)")
    expect(phone.locator("#left-abilities")).to_have_text("11")
    tap(phone, "Choose for me")
    expect(phone.locator("#left-abilities")).to_have_text("0")
    go(phone, "Flaws")
    tap(phone, "Heroic")
    go(phone, "Might")
    tap(phone, "More Agility", 2)
    go(phone, "Skills")
    tap(phone, "More Fighting", 3)
    expect(phone.locator("#left-skills")).to_have_text("9")
    go(phone, "Edges")
    tap(phone, "Empathic Connection")
    expect(phone.locator("#mine")).to_contain_text("Empathic Connection needs Spirit d6.")
    tap(phone, "Empathic Connection")
    tap(phone, "Luck")
    expect(phone.locator("#by-hindrances")).to_contain_text("paid for 1 Edge")
    go(phone, "Looks")
    go(phone, "Review")

    with phone.expect_download() as download:
        phone.get_by_role("link", name="Print the sheet").click()
    text = pdfs.text(Path(download.value.path()).read_bytes())
    assert all(words in text for words in ("Żółwzor", "Living god", "Luck", "3d12+16"))

    phone.get_by_role("link", name="Roll its dice").click()
    phone.get_by_role("link", name="Trait roll, with raises").click()
    phone.wait_for_load_state()  # or its script may miss the next change
    phone.get_by_label("Which trait?").select_option("spirit")
    expect(phone.locator("#chance")).to_have_text("62.5% to succeed")
    phone.get_by_role("radio", name="Attack").check()
    phone.get_by_role("radio", name="Slam").check()
    expect(phone.locator("#chances")).to_contain_text("d8−2 to hit, for 3d12+d6+16, AP 24")
    phone.get_by_role("button", name="Roll!").click()
    expect(phone.locator("#outcome")).to_contain_text("Żółwzor's Slam attack")
    assert_accessible(phone)


def test_a_game_master_adds_an_ability_and_runs_a_fight(site, open_page):
    page, ref = open_page(site, DESKTOP, color_scheme="dark"), site.add(kaiju(fighting="d8"))
    page.goto(f"/monsters/{ref}/build/abilities")
    assert_accessible(page)
    page.get_by_role("link", name="make up your own").click()
    page.get_by_label("Name", exact=True).fill("Lava Skin")
    page.get_by_label("Points").fill("2")
    page.get_by_label("It changes").first.select_option("armor")
    page.get_by_label("By", exact=True).first.fill("5")
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#stat-toughness b").first).to_have_text("58 (35)")

    start_fight(page, [ref, site.add(kaiju(name="Foe"))], real_dice=True)
    for card in ("Ace of spades", "2 of clubs"):
        type_roll(page, card)
    play(page, "attack-limbs", target=1)
    for roll in (3, 2, 21):
        type_roll(page, roll)
    expect(page.locator("#prompt")).to_contain_text("Foe: Soak 2 Wounds?")
    assert_accessible(page)


def test_an_entry_with_choices_is_picked_renamed_and_thrown_away(site, phone):
    entry = {"name": "Breath (Acid)", "cost": 3, "options": ["Wide", "Long"]}
    ref = site.add(kaiju(catalogue={"abilities": [entry]}))
    phone.goto(f"/monsters/{ref}/build/abilities")
    phone.locator("summary", has_text="Home-made").click()
    tap(phone, "Wide")
    expect(phone.locator("#left-abilities")).to_have_text("12")

    phone.goto(f"/savage-kaiju/catalogue/abilities?monster={ref}&entry=Breath (Acid)")
    phone.get_by_label("Name", exact=True).fill("Tail: Spiked")
    phone.get_by_role("button", name="Save").dblclick()
    phone.get_by_role("link", name="Change Tail: Spiked").click()
    phone.get_by_role("button", name="Throw away my version").click()
    expect(phone.locator("main")).to_contain_text("Testor has it.")
    assert_accessible(phone)
    phone.get_by_role("button", name="Throw it away").click()
    phone.get_by_role("link", name="Back").click()
    expect(phone.locator("#left-abilities")).to_have_text("15")
