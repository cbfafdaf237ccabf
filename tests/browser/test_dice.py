import re

from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, assert_accessible, button


def type_roll(page, text):
    page.get_by_label("Or type a roll").fill(text)
    page.keyboard.press("Enter")


def faces(page):
    labels = [die.get_attribute("aria-label") for die in page.locator("#dice-tray .die").all()]
    return [int(label.split()[1]) for label in labels]


def test_tapping_rolling_and_reloading_on_a_phone(phone):
    phone.goto("/dice")
    history, total = phone.locator(".past-roll"), phone.locator("#dice-total")
    for key in ("d6", "d6", "d20", "+1", "+1", "−1"):
        button(phone, key).tap()
    expect(phone.get_by_label("Or type a roll")).to_have_value("2d6+1d20+1")
    button(phone, "Roll").tap()
    expect(history).to_have_count(1)
    expect(total).to_have_text(str(sum(faces(phone)) + 1))
    expect(phone.locator("#dice-said")).to_contain_text(f"{total.inner_text()}. 2d6+d20+1 rolled")

    phone.get_by_text("Save your last roll").tap()
    phone.get_by_label("Its name").fill("<b>Tail</b>")
    button(phone, "Save").tap()
    button(phone, "Remove <b>Tail</b>").tap()
    button(phone, "Undo").tap()
    expect(button(phone, "Sound")).to_have_attribute("aria-pressed", "false")
    button(phone, "Sound").tap()
    button(phone, "Roll again").tap()
    expect(history).to_have_count(2)
    before = total.inner_text()

    phone.reload()
    expect(total).to_have_text(before)
    expect(history).to_have_count(2)
    expect(button(phone, "Sound")).to_have_attribute("aria-pressed", "true")
    button(phone, "<b>Tail</b> 2d6+1d20+1").tap()
    expect(history.first).to_contain_text("<b>Tail</b>")

    button(phone, "d8").tap()
    expect(phone.get_by_label("Or type a roll")).to_have_value("1d8")
    type_roll(phone, "3d6+")
    expect(phone.get_by_text("3d6+ ← something is missing here")).to_be_in_viewport()
    expect(history).to_have_count(3)
    assert_accessible(phone)

    phone.context.set_offline(True)
    type_roll(phone, "3d6")
    expect(phone.get_by_text("We can’t reach Stompsheet")).to_be_in_viewport()


def test_a_monsters_rolls_and_their_odds(site, open_page, slugmaw):
    ref = site.add(slugmaw)
    page = open_page(site, color_scheme="dark", reduced_motion="reduce")
    page.goto("/dice")
    page.get_by_label("Monster", exact=True).select_option(label="Slugmaw")
    expect(page.get_by_role("button", name="Initiative")).to_be_in_viewport()
    page.get_by_role("group", name="Acid Spit").get_by_role("button", name="Damage").tap()
    expect(page.locator("#dice-total")).to_be_in_viewport()
    expect(button(page, "Roll again")).to_be_in_viewport()
    assert len(faces(page)) == 6
    assert page.url.endswith(f"/dice?monster={ref}")

    page.get_by_role("link", name="Odds", exact=True).tap()
    answer = page.locator("#odds-answer")
    expect(answer).to_contain_text("Average 21, from 6 to 36")
    page.get_by_label("Dice", exact=True).fill("2d6")
    page.get_by_label("Compare with").fill("d12")
    expect(answer).to_contain_text("Beats d12: 50%")
    page.locator(".odds-chart [data-total='7']").tap()
    expect(answer).to_contain_text("58.3% to roll at least 7")
    page.get_by_text("Show the numbers").tap()
    assert_accessible(page)


def test_the_space_bar_rolls_even_where_nothing_can_be_stored(site, open_page):
    page = open_page(site, DESKTOP)
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.goto("/dice?roll=2d4")
    history = page.locator(".past-roll")
    expect(page).to_have_url(re.compile("/dice$"))
    page.keyboard.press("Space")
    expect(history).to_have_count(2)
    button(page, "d12").click()
    page.keyboard.press("Space")
    expect(history).to_have_count(3)
    expect(history.first).to_contain_text("1d12")


def test_with_javascript_off(site, open_page, slugmaw):
    site.add(slugmaw)
    page = open_page(site, java_script_enabled=False)
    page.goto("/dice")
    page.get_by_label("Monster", exact=True).select_option(label="Slugmaw")
    button(page, "Choose").click()
    page.get_by_label("How many d6").fill("5")
    page.get_by_label("Modifier").fill("+2")
    button(page, "Roll d6s").click()
    expect(page.locator("#dice-tray .die")).to_have_count(5)
    expect(page.locator("#dice-total")).to_have_text(str(sum(faces(page)) + 2))
    type_roll(page, "2d1*4")
    expect(page.locator("#dice-total")).to_have_text("8")
    page.get_by_role("button", name="Initiative").click()
    expect(page.locator("#dice-tray header")).to_contain_text("Initiative d6+1")
    page.get_by_label("At least").fill("18")
    button(page, "Show odds").click()
    expect(page.locator("#odds-answer")).to_contain_text("0.5% to roll at least 18")


def test_the_plus_and_minus_keys_change_the_number_that_is_there(phone):
    phone.goto("/dice?roll=3d6%2B2")
    box = phone.get_by_label("Or type a roll")
    for count, (key, built) in enumerate([("+1", "3d6+3"), ("−1", "3d6+2")], 2):
        button(phone, key).tap()
        expect(box).to_have_value(built)
        button(phone, "Roll").tap()
        expect(phone.locator(".past-roll")).to_have_count(count)
    for typed, key, built in [
        ("3d6+2+1-1", "+1", "3d6+3"),
        ("d20 − 1", "+1", "d20"),
        ("3d6+2", "d8", "3d6+1d8+2"),
        ("3d6+", "d8", "3d6+1d8"),
        ("4d6kh3", "+1", "4d6kh3+1"),
        ("d6+1*2", "−1", "d6+1*2-1"),
        ("(d6+1)*-2", "+1", "(d6+1)*-2+1"),
    ]:
        box.fill(typed)
        expect(box).to_have_value(typed)
        button(phone, key).tap()
        expect(box).to_have_value(built)


def test_a_key_adjusts_a_roll_and_leaves_its_comment_at_the_end(phone):
    phone.goto("/dice")
    type_roll(phone, "4dF>-1 [#1] # claw +2")
    expect(phone.locator("#dice-total")).to_have_text("4")
    button(phone, "+1").tap()
    expect(phone.get_by_label("Or type a roll")).to_have_value("4dF>-1 [#1]+1 # claw +2")
